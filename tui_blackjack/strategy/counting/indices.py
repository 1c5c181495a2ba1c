"""Index plays for any table and count system."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.cards import ACE, TEN, VALUES
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.payouts import insurance_winnings
from tui_blackjack.engine.plays import HAND_PLAYS, Play
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import PAIR_ROWS, ROWS, row_total, total_row
from tui_blackjack.strategy.chart_cells import plays_of
from tui_blackjack.strategy.counting.count_spread import CountSpread
from tui_blackjack.strategy.counting.index_plays import INSURANCE, IndexPlay, stands_below
from tui_blackjack.strategy.counting.systems import Counting
from tui_blackjack.strategy.exact.draws import COUNTS, SIZES, TWO_CARDS, Floats
from tui_blackjack.strategy.exact.played import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from tui_blackjack.strategy.exact.resplits import pair_share
from tui_blackjack.strategy.exact.rows import FIRST_ROW, TOTAL_ROW, by_row, longer_by_row
from tui_blackjack.strategy.exact.solver import Solution, solve
from tui_blackjack.strategy.model import model_of

LEAST_GAIN = 5e-7  # an index that gains less is not worth listing


class _CellFigures(NamedTuple):
    """Every cell on one shoe, [..., row, upcard]; or on each of several, along a first axis."""

    values: Floats  # by play
    first: Floats  # the two-card hands' chance, and their tags and cards weighted by it
    standing: Floats  # the gain over hitting, for all the hands that the chart hits or stands
    hit_or_stand: Floats  # as `first`, for those hands


class _GainCurve(NamedTuple):
    """What one play gains over its rival, at each count from `lowest`."""

    row: str
    upcard: int
    play: Play
    rival: Play
    chart_takes_it: bool
    lowest: int
    gains: Floats
    turn: int  # 1 if it gains only at high counts, -1 if only at low ones, and else 0

    def gained(self, at_high_counts: bool) -> Floats:
        """Over the chart, by each index from `lowest` on."""
        below = np.concatenate([[0], np.cumsum(self.gains)])
        taken = below[-1] - below if at_high_counts else below
        gained: Floats = taken - self.chart_takes_it * below[-1]
        return gained

    def best(self) -> Iterator[IndexPlay]:
        """The best count at which to change plays, if there is one."""
        gained = self.gained(self.turn > 0)
        place = int(gained.argmax())
        if self.turn and gained[place] >= LEAST_GAIN and 0 < place < len(self.gains):
            above, below = (self.play, self.rival)[:: self.turn]
            index, gain = self.lowest + place, float(gained[place])
            yield IndexPlay(self.row, self.upcard, index, above, below, gain)


def compute_indices(
    rules: Rules, counting: Counting, progress: Callable[[float], None] | None = None
) -> list[IndexPlay]:
    """Every index play, the greatest gain first. `progress` hears the share that is done.

    Indices are for the count as this player estimates and rounds it.
    """
    plays = [play for curve in _curves(rules, counting, progress) for play in curve.best()]
    return sorted(plays, key=lambda play: -play.gain)


def priced(rules: Rules, counting: Counting, plays: Iterable[IndexPlay]) -> list[IndexPlay]:
    """The same plays, each with what its own index gains at this table. A loss is negative."""
    curves = {(c.row, c.upcard, c.play): c for c in _curves(rules, counting, None)}

    def gain(play: IndexPlay) -> float:
        if (curve := curves.get(play.question)) is None:  # the table never asks it
            return 0.0
        gained = curve.gained(play.at_or_above is curve.play)
        return float(gained[min(max(play.index - curve.lowest, 0), len(gained) - 1)])

    return [replace(play, gain=gain(play)) for play in plays]


def _curves(
    rules: Rules, counting: Counting, progress: Callable[[float], None] | None
) -> list[_GainCurve]:
    found = _cached_curves(model_of(rules), rules.penetration, counting.at(rules))
    if not found:
        found[:] = _solved_curves(rules, counting, progress or (lambda share: None))
    return found


@lru_cache(maxsize=8)
def _cached_curves(*key: object) -> list[_GainCurve]:
    """A list for the caller to fill, since caching the solve itself would key on `progress`."""
    return []


def _solved_curves(
    rules: Rules, counting: Counting, progress: Callable[[float], None]
) -> list[_GainCurve]:
    usual, spread = solve(rules), CountSpread(rules, counting)
    limits = [[stands_below(usual.chart, row, upcard) for upcard in VALUES] for row in ROWS]
    longer = usual.longer_hands() * (SIZES[:, None] < np.array(limits)[TOTAL_ROW])
    solved = {}
    # The fresh shoe is first, since it shares its sums with `usual`. Then those can go.
    for shoe in sorted(spread.shoes, key=lambda shoe: shoe != usual.model.shoe):
        solved[shoe] = _figures(usual, Solution(usual.model, shoe), longer, spread.tags)
        usual.make_room()
        progress(len(solved) / (len(spread.shoes) + 1))
    in_order = [solved[shoe] for shoe in spread.shoes]
    figures = _CellFigures(*map(np.array, zip(*in_order, strict=True)))
    curves = [
        curve
        for row in ROWS
        for upcard in VALUES
        for curve in _cell(usual, spread, figures, row, upcard)
    ]
    if ACE in usual.model.insures:
        curves += _insurance(spread)
    progress(1.0)
    return curves


def _figures(usual: Solution, counted: Solution, longer: Floats, tags: Floats) -> _CellFigures:
    values = counted.row_values
    every = counted.every_hand()
    # For each hand and upcard: 1, their tags and their number, to be averaged by chance.
    measures = np.array(np.broadcast_arrays(1, (COUNTS @ tags)[:, None] + tags, SIZES[:, None] + 1))
    sums = measures * every.dealt
    first = np.array([by_row(each[TWO_CARDS]) for each in sums])
    deciding = longer.copy()
    by_total = (usual.choice[FIRST_ROW] <= STAND) & ~np.eye(len(VALUES), dtype=bool)[:, :, None]
    np.add.at(deciding, TWO_CARDS, by_total)
    return _CellFigures(
        values,
        first,
        longer_by_row(deciding * (every.stand - every.hit)),
        longer_by_row(deciding * sums),
    )


def _cell(
    usual: Solution, spread: CountSpread, figures: _CellFigures, row: str, upcard: int
) -> Iterator[_GainCurve]:
    """A curve for each question that the cell answers."""
    cell = ROWS.index(row), upcard - 1
    values, first, standing, hit_or_stand = (part[..., *cell] for part in figures)
    legal, choice = usual.legal[:, *cell], usual.choice[cell]
    cells, total = usual.chart.cells, total_row(row_total(row))
    follows_total = row != total and cells[row][upcard] == cells[total][upcard]
    share = pair_share(usual.model, usual.model.shoe[-1]) if row == "PT" else 1
    for place in (SURRENDER, SPLIT, DOUBLE):
        if legal[place] and place >= choice and (place == SPLIT or not follows_total):
            rivals = np.where(legal[:place], values[:, :place], -np.inf)
            gains = share * (values[:, place] - rivals.max(axis=1))
            rival = rivals[np.abs(gains).argmin()].argmax()  # where the two come closest
            plays = HAND_PLAYS[place], HAND_PLAYS[rival]
            yield from _curve(spread, row, upcard, gains, first, plays, place == choice)
    if legal[HIT] and row not in PAIR_ROWS:
        stands = plays_of(cells[row][upcard])[-1] is Play.STAND
        yield from _curve(
            spread, row, upcard, standing, hit_or_stand, (Play.STAND, Play.HIT), stands
        )


def _insurance(spread: CountSpread) -> Iterator[_GainCurve]:
    shoes = np.array(spread.shoes)
    cards = shoes.sum(axis=1)
    aces, tens = shoes[:, ACE - 1] / cards, shoes[:, TEN - 1] / (cards - 1)
    won, lost = (insurance_winnings(DOLLAR // 2, each) / DOLLAR for each in (True, False))
    gains = aces * (tens * won + (1 - tens) * lost)
    sums = np.outer(aces, [1, spread.tags[ACE - 1], 1])
    return _curve(spread, INSURANCE, ACE, gains, sums, (Play.INSURE, Play.DECLINE), False)


def _curve(
    spread: CountSpread,
    row: str,
    upcard: int,
    gains: Floats,
    sums: Floats,
    plays: tuple[Play, Play],
    chart_takes_first: bool,
) -> Iterator[_GainCurve]:
    chance, tags, cards = sums.T
    if chance.all():
        turn = (gains.min() < 0 < gains.max()) * (1 if gains[-1] > gains[0] else -1)
        by_count = spread.by_count(gains, tags / chance, cards / chance)
        yield _GainCurve(
            row, upcard, *plays, chart_takes_first, spread.lowest_count, by_count, int(turn)
        )
