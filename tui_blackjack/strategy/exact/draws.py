"""Every set of cards that can be drawn without passing 21, and how one leads to the next.

A draw is a row of these tables. They are sorted by pips (an ace is one), so the draws that a hand
has room for are always the first so many, whatever it already holds.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tui_blackjack.engine.cards import ACE, VALUES
from tui_blackjack.engine.hands import Total

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]
Keys: TypeAlias = NDArray[np.int64]  # sets of cards; adding two keys joins their cards

MOST_PIPS = 21
NO_CARDS = Total()
_BITS = 5  # a draw's key holds the count of each value in this many bits
_SHIFTS = _BITS * np.arange(len(VALUES), dtype=np.int64)

# The C library hands large blocks back to the system, and gets new pages each time, until it has
# seen a larger one freed. It keeps the second of these, for which NumPy asks for huge pages, and
# the solver's arrays then come out of that. Neither is touched, so they cost nothing.
for _ in range(2):
    np.empty(20 << 20, np.uint8)


def _all_draws() -> tuple[Keys, Ints]:
    keys, pips = np.zeros(1, np.int64), np.zeros(1, np.intp)
    for value in reversed(VALUES):
        draw, copies = np.nonzero(pips[:, None] + value * np.arange(MOST_PIPS + 1) <= MOST_PIPS)
        keys, pips = keys[draw] + (copies << _SHIFTS[value - 1]), pips[draw] + value * copies
    order = np.argsort(pips, kind="stable")
    return keys[order], pips[order]


def counts_in(keys: Keys) -> Ints:
    """[set of cards, value - 1]"""
    return ((keys[:, None] >> _SHIFTS) & ((1 << _BITS) - 1)).astype(np.intp)


def part_of(keys: Keys, values: range) -> Keys:
    """Just the cards of these values."""
    return keys & ((1 << _BITS * values[-1]) - (1 << _BITS * (values[0] - 1)))


KEYS, PIPS = _all_draws()
NOWHERE = len(KEYS)  # the row of a draw that does not exist
COUNTS = counts_in(KEYS)
SIZES: Ints = COUNTS.sum(axis=1)
_STARTS = np.searchsorted(PIPS, np.arange(MOST_PIPS + 2))
_FIRST_WITH: list[int] = _STARTS.tolist()
_TOTAL_KINDS = 2 * PIPS + (COUNTS[:, ACE - 1] > 0)


def _links() -> tuple[Ints, Ints]:
    more, fewer = np.full((2, len(VALUES), NOWHERE), NOWHERE)
    for value in VALUES:
        # Draws with this card, in order, are just the draws with room for it, in order.
        holding = np.flatnonzero(COUNTS[:, value - 1])
        more[value - 1, : len(holding)] = holding
        fewer[value - 1, holding] = np.arange(len(holding))
    return more, fewer


WITH_CARD, _WITHOUT_CARD = _links()  # [value - 1, draw]
ONE_CARD: Ints = WITH_CARD[:, 0]
TWO_CARDS: Ints = WITH_CARD[:, ONE_CARD]


def room_in(start: Total) -> int:
    """How many more pips a hand can take."""
    return MOST_PIPS - start.points + 10 * start.soft


def draws_within(pips: int) -> int:
    return _FIRST_WITH[pips + 1]


def by_total(start: Total, ask: Callable[[Total], Any]) -> NDArray[Any]:
    """An answer for the total that each draw makes of `start`, asking once for each total."""
    room = room_in(start)
    answers = [
        ask(total)
        for pips in range(room + 1)
        for total in (start.plus(pips), start.plus(ACE).plus(pips - 1) if pips else start)
    ]
    return np.array(answers)[_TOTAL_KINDS[: draws_within(room)]]


def orderings(first: Floats, goes_on: Flags | Floats) -> Floats:
    """In how many orders each draw is reached from those in `first`, drawing where `goes_on`."""
    reached = first.copy()
    leaving = np.zeros((NOWHERE + 1, *first.shape[1:]))
    for pips in range(1, MOST_PIPS + 1):
        level = slice(_FIRST_WITH[pips], _FIRST_WITH[pips + 1])
        reached[level] += leaving.take(_WITHOUT_CARD[:pips, level], axis=0).sum(axis=0)
        np.multiply(reached[level], goes_on[level], out=leaving[level])
    return reached


def spread(reached: Ints, goes_on: Ints) -> None:
    """As `orderings`, for whether a draw is reached at all: each bit is a question of its own."""
    leaving = np.zeros(NOWHERE + 1, np.intp)
    for pips in range(1, PIPS[len(reached) - 1] + 1):
        level = slice(_FIRST_WITH[pips], _FIRST_WITH[pips + 1])
        reached[level] |= np.bitwise_or.reduce(leaving.take(_WITHOUT_CARD[:pips, level]))
        np.bitwise_and(reached[level], goes_on[level], out=leaving[level])


def play_out(returns: Floats, hits: Flags, bar: Floats | None = None) -> None:
    """Turn what each draw returns by standing into what it returns by hitting where `hits`.

    Returns are weighted by the chance of the cards, so a hit is a plain sum and a bust is nothing.
    With a `bar`, `hits` is first cleared wherever a hit returns no more than that.
    """
    room, each = PIPS[len(returns) - 1], hits[0].size
    hitting = np.logical_or.reduceat(hits.ravel(), _STARTS[: room + 1] * each).tolist()
    for pips in reversed(range(room)):
        level = slice(_FIRST_WITH[pips], _FIRST_WITH[pips + 1])
        if hitting[pips]:
            hit = returns.take(WITH_CARD[: room - pips, level], axis=0).sum(axis=0)
            if bar is not None:
                hits[level] &= hit > bar[level]
            np.copyto(returns[level], hit, where=hits[level])


def one_more_card(returns: Floats, draws: Ints) -> Floats:
    """What these draws return after one more card."""
    after = WITH_CARD[:, draws]
    by_card = returns.take(after, axis=0, mode="clip")
    by_card[after >= len(returns)] = 0
    total: Floats = by_card.sum(axis=0)
    return total
