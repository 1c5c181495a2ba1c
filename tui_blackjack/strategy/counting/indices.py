"""Index plays for any table and count system."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.cards import ACE, TEN, VALUES
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.payouts import insurance_winnings
from tui_blackjack.engine.plays import HAND_PLAYS, Play, offers_insurance
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import PAIR_ROWS, ROWS, row_total, total_row
from tui_blackjack.strategy.chart_cells import plays_of
from tui_blackjack.strategy.counting.count_spread import CountSpread
from tui_blackjack.strategy.counting.index_plays import INSURANCE, IndexPlay
from tui_blackjack.strategy.counting.systems import Counting
from tui_blackjack.strategy.exact.draws import COUNTS, SIZES, TWO_CARDS, Floats
from tui_blackjack.strategy.exact.played import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from tui_blackjack.strategy.exact.resplits import pair_share
from tui_blackjack.strategy.exact.rows import FIRST_ROW, by_row, longer_by_row
from tui_blackjack.strategy.exact.solver import Solution, solve
from tui_blackjack.strategy.model import model_of

LEAST_GAIN = 5e-7  # an index that gains less is not worth listing


class _Figures(NamedTuple):
    """Every cell on one shoe, [..., row, upcard]; or on each of several, along a first axis."""

    values: Floats  # by play
    first: Floats  # the two-card hands' chance, and their tags and cards weighted by it
    standing: Floats  # the gain over hitting, for all the hands that the chart hits or stands
    hit_or_stand: Floats  # as `first`, for those hands


def compute_indices(
    rules: Rules, counting: Counting, progress: Callable[[float], None] | None = None
) -> list[IndexPlay]:
    """Every index play, the greatest gain first. `progress` hears the share that is done.

    Indices are for the count as this player estimates and rounds it.
    """
    found = _found(model_of(rules), rules.penetration, counting)
    if not found:
        found.append(_ranked(rules, counting, progress or (lambda share: None)))
    return list(found[0])


@lru_cache(maxsize=8)
def _found(*key: object) -> list[list[IndexPlay]]:
    """A place for the answer, so that the caller's `progress` is no part of the key."""
    return []


def _ranked(rules: Rules, counting: Counting, progress: Callable[[float], None]) -> list[IndexPlay]:
    usual, spread = solve(rules), CountSpread(rules, counting)
    longer = usual.longer_hands()
    solved = []
    for shoe in spread.shoes:
        solved.append(_figures(usual, Solution(usual.model, shoe), longer, spread.tags))
        progress(len(solved) / (len(spread.shoes) + 1))
    figures = _Figures(*map(np.array, zip(*solved, strict=True)))
    plays = [
        play
        for row in ROWS
        for upcard in VALUES
        for play in _cell(usual, spread, figures, row, upcard)
    ]
    if offers_insurance(rules, ACE):
        plays += _insurance(spread)
    progress(1.0)
    return sorted(plays, key=lambda play: -play.gain)


def _figures(usual: Solution, counted: Solution, longer: Floats, tags: Floats) -> _Figures:
    values = counted.row_values
    every = counted.every_hand()
    # For each hand and upcard: 1, their tags and their number, to be averaged by chance.
    measures = np.array(np.broadcast_arrays(1, (COUNTS @ tags)[:, None] + tags, SIZES[:, None] + 1))
    sums = measures * every.dealt
    first = np.array([by_row(each[TWO_CARDS]) for each in sums])
    deciding = longer.copy()
    by_total = (usual.choice[FIRST_ROW] <= STAND) & ~np.eye(len(VALUES), dtype=bool)[:, :, None]
    np.add.at(deciding, TWO_CARDS, by_total)
    return _Figures(
        values,
        first,
        longer_by_row(deciding * (every.stand - every.hit)),
        longer_by_row(deciding * sums),
    )


def _cell(
    usual: Solution, spread: CountSpread, figures: _Figures, row: str, upcard: int
) -> Iterator[IndexPlay]:
    """An index for each question that the cell answers, down to the play that the chart makes."""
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
            yield from _index(spread, row, upcard, gains, first, plays, place == choice)
    if legal[HIT] and row not in PAIR_ROWS:
        stands = plays_of(cells[row][upcard])[-1] is Play.STAND
        yield from _index(
            spread, row, upcard, standing, hit_or_stand, (Play.STAND, Play.HIT), stands
        )


def _insurance(spread: CountSpread) -> Iterator[IndexPlay]:
    shoes = np.array(spread.shoes)
    cards = shoes.sum(axis=1)
    aces, tens = shoes[:, ACE - 1] / cards, shoes[:, TEN - 1] / (cards - 1)
    won, lost = (insurance_winnings(DOLLAR // 2, each) / DOLLAR for each in (True, False))
    gains = aces * (tens * won + (1 - tens) * lost)
    sums = np.outer(aces, [1, spread.tags[ACE - 1], 1])
    return _index(spread, INSURANCE, ACE, gains, sums, (Play.INSURE, Play.DECLINE), False)


def _index(
    spread: CountSpread,
    row: str,
    upcard: int,
    gains: Floats,
    sums: Floats,
    plays: tuple[Play, Play],
    chart_takes_first: bool,
) -> Iterator[IndexPlay]:
    """The best count at which to change plays, if the first gains on some shoes and not on all."""
    chance, tags, cards = sums.T
    if gains.max() <= 0 or gains.min() >= 0 or not chance.all():
        return
    by_count = spread.by_count(gains, tags / chance, cards / chance)
    below = np.concatenate([[0], np.cumsum(by_count)])
    rising = gains[-1] > gains[0]
    gained = (below[-1] - below if rising else below) - chart_takes_first * below[-1]
    place = int(gained.argmax())
    if gained[place] >= LEAST_GAIN and 0 < place < len(by_count):
        above, under = plays if rising else plays[::-1]
        yield IndexPlay(
            row, upcard, spread.lowest_count + place, above, under, float(gained[place])
        )
