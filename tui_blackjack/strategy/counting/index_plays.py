"""Plays that change with the count."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tui_blackjack.engine.plays import Play, Situation
from tui_blackjack.strategy.chart import PAIR_ROWS, UPCARDS, Chart, row_total, total_row
from tui_blackjack.strategy.chart_cells import CELL_LETTERS, plays_of, with_plays

INSURANCE = "insurance"  # the row of the index for insurance
USUAL_INDICES, MOST_INDICES = 18, 200


@dataclass(frozen=True)
class IndexPlay:
    row: str
    upcard: int
    index: int
    at_or_above: Play
    below: Play
    gain: float = 0.0  # over the chart, in first bets a round

    def play(self, count: int) -> Play:
        return self.at_or_above if count >= self.index else self.below

    def rewrite(self, cell: str, count: int) -> str:
        """An index settles one question of a cell: surrender, split, double, or hit or stand.

        So an index for standing changes only the fallback of a cell that surrenders.
        """
        sides, chosen = {self.at_or_above, self.below}, self.play(count)
        plays = set(plays_of(cell))
        if sides == {Play.HIT, Play.STAND}:
            plays = plays - sides | {chosen}
        else:
            question = next(play for play in CELL_LETTERS if play in sides)
            plays = plays | {question} if chosen is question else plays - {question}
        return with_plays(cell, (play for play in CELL_LETTERS if play in plays))


def top_plays(ranked: Iterable[IndexPlay], many: int) -> list[IndexPlay]:
    """What a counter uses: the most valuable plays, and insurance even if it is not among them."""
    return [play for rank, play in enumerate(ranked) if rank < many or play.row == INSURANCE]


class Strategy:
    """A chart with index plays. Its count is the true count, or an unbalanced running count."""

    def __init__(self, chart: Chart, indices: Iterable[IndexPlay] = ()) -> None:
        self.chart = chart
        self.indices = tuple(indices)
        numbers = [each.index for each in self.indices] or [0]
        self.counts = range(min(numbers) - 1, max(numbers) + 1)  # beyond these nothing changes
        self._charts: dict[int, Chart] = {}

    def play(self, situation: Situation, legal: frozenset[Play], count: int) -> Play:
        """The answer to any question. A blackjack takes even money in place of insurance."""
        for cover in Play.EVEN_MONEY, Play.INSURE:
            if cover in legal and self.insures(count):
                return cover
        return self.chart_at(count).play(situation, legal)

    def insures(self, count: int) -> bool:
        return any(each.play(count) is Play.INSURE for each in self.indices)

    def chart_at(self, count: int) -> Chart:
        count = min(max(count, self.counts[0]), self.counts[-1])
        if count not in self._charts:
            self._charts[count] = self._rewritten(count)
        return self._charts[count]

    def _rewritten(self, count: int) -> Chart:
        usual = self.chart
        cells = {row: dict(by_upcard) for row, by_upcard in usual.cells.items()}
        for each in self.indices:
            if each.row in cells and each.row not in PAIR_ROWS:
                cells[each.row][each.upcard] = each.rewrite(cells[each.row][each.upcard], count)
        for row in PAIR_ROWS:  # a pair that is played as its total follows that total's indices
            total = total_row(row_total(row))
            for upcard in UPCARDS:
                if usual.cell(row, upcard) == usual.cell(total, upcard):
                    cells[row][upcard] = cells[total][upcard]
        for each in self.indices:
            if each.row in PAIR_ROWS:
                unsplit = cells[total_row(row_total(each.row))][each.upcard]
                cell = each.rewrite(cells[each.row][each.upcard], count)
                cells[each.row][each.upcard] = cell or unsplit
        return replace(usual, cells=cells)
