"""Plays that change with the count."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tui_blackjack.engine.plays import Play, Situation
from tui_blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, UPCARDS, Chart, row_total, total_row
from tui_blackjack.strategy.chart_cells import CELL_LETTERS, instruction_of, plays_of, with_plays

INSURANCE = "insurance"  # the row of the index for insurance
_NO_LIMIT = 99  # cards


@dataclass(frozen=True)
class IndexPlay:
    row: str
    upcard: int
    index: int
    at_or_above: Play
    below: Play
    gain: float = 0.0  # over the chart, as a share of the money bet

    @property
    def asks(self) -> Play:
        """The play that it takes or leaves: the first of its two that a player considers."""
        sides = self.at_or_above, self.below
        return next(play for play in (Play.INSURE, *CELL_LETTERS) if play in sides)

    @property
    def question(self) -> tuple[str, int, Play]:
        """What it settles. A list has one index at most for each."""
        return self.row, self.upcard, self.asks

    def play(self, count: int) -> Play:
        return self.at_or_above if count >= self.index else self.below

    def rewrite(self, cell: str, count: int) -> str:
        """An index settles one question of a cell: surrender, split, double, or hit or stand.

        So an index for standing changes only the fallback of a cell that surrenders.
        """
        plays, chosen = set(plays_of(cell)), self.play(count)
        if self.asks is Play.STAND:
            plays = plays - {Play.HIT, Play.STAND} | {chosen}
        else:
            plays = plays | {chosen} if chosen is self.asks else plays - {self.asks}
        return with_plays(cell, (play for play in CELL_LETTERS if play in plays))


def stands_below(chart: Chart, row: str, upcard: int) -> int:
    """The number of cards from which a hand hits, whatever its index for standing says.

    That is the cell's own digit. A cell that always hits has none, so it takes the chart's lowest.
    """
    cell = instruction_of(chart.cell(row, upcard))
    if cell.hit_from or cell.plays[-1] is not Play.HIT:
        return cell.hit_from or _NO_LIMIT
    cells = {each for row in HARD_ROWS for each in chart.cells[row].values()}
    return min(instruction_of(each).hit_from or _NO_LIMIT for each in cells)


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
                cell = instruction_of(each.rewrite(cells[each.row][each.upcard], count))
                limit = stands_below(usual, each.row, each.upcard)
                if cell.plays[-1] is Play.STAND and limit != _NO_LIMIT:
                    cell = cell._replace(hit_from=limit)
                cells[each.row][each.upcard] = str(cell)
        for row in PAIR_ROWS:  # a pair that is played as its total follows that total's indices
            total = total_row(row_total(row))
            for upcard in UPCARDS:
                if usual.cell(row, upcard) == usual.cell(total, upcard):
                    cells[row][upcard] = cells[total][upcard]
        for each in self.indices:
            if each.row in PAIR_ROWS:
                unsplit = cells[total_row(row_total(each.row))][each.upcard]
                written = each.rewrite(cells[each.row][each.upcard], count)
                cells[each.row][each.upcard] = written or unsplit
        return replace(usual, cells=cells)
