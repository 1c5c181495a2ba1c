"""From what each play is worth to each row, to the chart."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.hands import Trio
from tui_blackjack.engine.plays import HAND_PLAYS, Play
from tui_blackjack.strategy.chart import ON_TOKEN, RESCUE_ROWS, ROWS, TOKEN_ROWS, UPCARDS, Chart
from tui_blackjack.strategy.chart_cells import TRIO_MARKS, cell_of, instruction_of, with_plays
from tui_blackjack.strategy.exact.draws import Floats, Ints
from tui_blackjack.strategy.exact.played import DOUBLE, HIT, SPLIT, STAND, SURRENDER, TIE
from tui_blackjack.strategy.exact.rows import ROW_PLACES, RowValues

_LETTERS = [[cell_of(dict.fromkeys((one, other))) for other in HAND_PLAYS] for one in HAND_PLAYS]
_ALWAYS_SHOWN = RESCUE_ROWS[:2]


class StakeRows(NamedTuple):
    """All that is known of the rows, for money or for a token."""

    first: RowValues
    trios: Mapping[Trio, RowValues]  # empty where the rules know nothing of these
    longer: Mapping[int, RowValues]
    rescue: RowValues | None


def first_choices(rows: RowValues) -> tuple[Ints, Ints]:
    """[row, upcard]: the best play, and the best where that is a double or surrender and shut."""

    def best(plays: int) -> Ints:
        places: Ints = np.where(rows.legal, rows.values, -np.inf)[:plays].argmax(axis=0)
        return places

    fallback = np.where((rows.values[HIT] > rows.values[STAND]) & rows.legal[HIT], HIT, STAND)
    first = np.where(best(len(HAND_PLAYS)) <= STAND, fallback, best(len(HAND_PLAYS)))
    first = np.where(rows.chances.any(axis=0), first, fallback)
    otherwise = np.where(best(SURRENDER) == SPLIT, SPLIT, fallback)
    return first, np.where((first == DOUBLE) | (first == SURRENDER), otherwise, first)


def chart_of(money: StakeRows, token: StakeRows | None, even_money: bool) -> Chart:
    cells = _cells(money)
    for row, own in _cells(token).items() if token else ():
        if token and ON_TOKEN + row in TOKEN_ROWS:
            doubles = row in ROW_PLACES and _ever_doubles(token, ROW_PLACES[row])
            usual = [_after_split(cell, doubles) if row in ROWS else cell for cell in cells[row]]
            if own != usual:
                cells[ON_TOKEN + row] = own
    return Chart(
        {
            row: {upcard: by_upcard[upcard - 1] for upcard in UPCARDS}
            for row, by_upcard in cells.items()
            if row not in RESCUE_ROWS or row in _ALWAYS_SHOWN or "R" in by_upcard
        },
        even_money,
    )


def _cells(rows: StakeRows) -> dict[str, list[str]]:
    first, otherwise = first_choices(rows.first)
    digits, marks = np.zeros((2, *first.shape), int)

    def hit_gain(some: RowValues) -> Floats:
        """Of hitting instead, over the first play of the cell that is open."""
        plays = np.where(np.take_along_axis(some.legal, first[None], axis=0)[0], first, otherwise)
        gain = some.values[HIT] - np.take_along_axis(some.values, plays[None], axis=0)[0]
        return np.where(some.legal[HIT] & (otherwise != SPLIT), gain, 0)

    gained = most = np.zeros(first.shape)
    for cards in sorted(rows.longer, reverse=True):
        gained = gained + hit_gain(rows.longer[cards])
        digits[gained > most + TIE * rows.longer[cards].chances.sum(axis=0)] = cards
        most = np.maximum(most, gained)
    for trio in sorted(rows.trios, reverse=True):
        marks[hit_gain(rows.trios[trio]) > 0] = trio
    cells = {
        row: [
            f"{_LETTERS[one][other]}{digit or ''}{TRIO_MARKS.get(mark, '')}"
            for one, other, digit, mark in zip(*by_upcard, strict=True)
        ]
        for row, *by_upcard in zip(
            ROWS, *(each.tolist() for each in (first, otherwise, digits, marks)), strict=True
        )
    }
    if rows.rescue:
        values, _, legal = rows.rescue
        given_up = legal[SURRENDER] & (values[SURRENDER] > values[STAND])
        cells |= dict(zip(RESCUE_ROWS, np.where(given_up, "R", "S").tolist(), strict=True))
    return cells


def _ever_doubles(rows: StakeRows, place: int) -> bool:
    return any(each.legal[DOUBLE, place].any() for each in (rows.first, *rows.longer.values()))


def _after_split(cell: str, doubles: bool) -> str:
    """The cell without the plays that a split hand cannot make."""
    shut = {Play.SURRENDER} if doubles else {Play.SURRENDER, Play.DOUBLE}
    return with_plays(cell, (play for play in instruction_of(cell).plays if play not in shut))
