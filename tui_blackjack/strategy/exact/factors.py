"""The solver's inner loop: chances of a player's draw and a dealer's hand, summed over the latter.

One order of given cards has the chance  Π falling(held, taken) / falling(shoe, all taken),  with a
factor for each value. The factors are gathered into three tables, so each pair of hands costs
three look-ups: the aces and twos, the other values, and the number of cards.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tui_blackjack.engine.cards import ACE, TEN
from tui_blackjack.strategy.exact.dealer import DealerHands
from tui_blackjack.strategy.exact.draws import (
    COUNTS,
    MOST_PIPS,
    SIZES,
    Flags,
    Floats,
    Ints,
    part_of,
)

MOST_CARDS = 2 * MOST_PIPS  # in two draws together
_AT_ONCE = 24_000  # products in one step: few enough to stay in the processor's cache
_HALVES = {values: part_of(values) for values in (range(ACE, 3), range(3, TEN + 1))}
_PLACES = np.vstack([SIZES, SIZES + COUNTS.T * (MOST_CARDS + 1)])


def falling(counts: ArrayLike, most: int, scale: float = 1) -> Floats:
    """1, n, n(n-1), n(n-1)(n-2) ... up to `most` factors, along a new last axis."""
    factors = np.maximum(np.add.outer(counts, 1.0 - np.arange(most + 1)), 0) / scale
    factors[..., 0] = 1
    return np.cumprod(factors, axis=-1)


def reciprocal(orders: Floats) -> Floats:
    """0 where there are no orders, because the shoe has too few cards."""
    return np.divide(1, orders, out=np.zeros_like(orders), where=orders > 0)


class Weights(NamedTuple):
    """Factors on a deal's chance that depend on how many cards it takes, and of one value."""

    value: int  # 0 if none is singled out
    tables: Floats  # [case, cards of that value, all cards]

    def places(self, draws: Ints) -> Ints:
        """Places in a flattened table. Those of two draws add up to that of both together."""
        places: Ints = _PLACES[self.value].take(draws)
        return places


UNWEIGHTED = Weights(0, np.ones((1, 1, MOST_CARDS + 1)))


class Block(NamedTuple):
    """Some hands of the dealer's, with their factors for each half of a draw."""

    draws: Ints
    orders: Floats
    halves: Floats  # [half, dealer's hand]


class Factors:
    """The tables for one shoe, for the first so many draws against each set of `hands`."""

    def __init__(self, shoe: Sequence[float], draws: int, hands: Sequence[DealerHands]) -> None:
        self.possible = np.ones(len(COUNTS), bool)
        for place, held in enumerate(shoe):
            if held < MOST_PIPS // (place + 1):
                self.possible &= COUNTS[:, place] < held + 1
        self.per_order = reciprocal(falling(sum(shoe), MOST_CARDS))
        hands = [each.among(self.possible) for each in hands]
        ways = falling(shoe, MOST_CARDS)
        (lows, low), (highs, high) = (
            _half(values, parts, ways, self.possible, draws) for values, parts in _HALVES.items()
        )
        self.low, self.high = low, high + len(lows)  # each draw's two rows of a block
        # One allocation: with many, the system spends longer handing out pages than we do on them.
        rows = len(lows) + len(highs)
        ends = np.cumsum([rows * len(each.draws) for each in hands])
        self.blocks = []
        for each, space in zip(hands, np.split(np.empty(ends[-1]), ends[:-1]), strict=True):
            halves = space.reshape(rows, len(each.draws))
            lows.take(low[each.draws], axis=1, out=halves[: len(lows)], mode="clip")
            highs.take(high[each.draws], axis=1, out=halves[len(lows) :], mode="clip")
            self.blocks.append(Block(*each, halves))


def _half(
    values: range, parts: Ints, ways: Floats, possible: Flags, draws: int
) -> tuple[Floats, Ints]:
    """Thousands of draws share a few hundred halves.

    Gives the factors of these values as [our half, their half], and each draw's half.
    """
    whole = (parts == np.arange(len(parts))) & possible
    theirs = COUNTS[whole]
    ours = theirs[: np.count_nonzero(whole[:draws])]
    product = np.ones((len(ours), len(theirs)))
    for value in values:
        taken = np.arange(MOST_PIPS // value + 1)[:, None] + theirs[:, value - 1]
        product *= ways[value - 1].take(taken).take(ours[:, value - 1], axis=0)
    return product, (whole.cumsum() - 1)[parts]


class DealerSums:
    """For some possible draws, under some weights."""

    def __init__(self, factors: Factors, draws: Ints, weights: Weights = UNWEIGHTED) -> None:
        self._weights = weights
        self._tables = (weights.tables * factors.per_order).reshape(len(weights.tables), -1)
        self._low, self._high = factors.low[draws], factors.high[draws]
        places = weights.places(draws)
        used = np.bincount(places) > 0
        self._used, self._kind = np.flatnonzero(used)[:, None], (used.cumsum() - 1)[places]

    def over(self, block: Block, count: int | None = None) -> Floats:
        """[case, draw, upcard], for all the draws or the first so many."""
        count = len(self._low) if count is None else count
        sums = np.empty((len(self._tables), count, block.orders.shape[1]))
        tables = self._tables.take(self._used + self._weights.places(block.draws), axis=1)
        step = _AT_ONCE // max(len(block.draws), 1)
        for first in range(0, count, step):
            some = slice(first, min(first + step, count))
            cards = block.halves.take(self._low[some], axis=0)
            cards *= block.halves.take(self._high[some], axis=0)
            for table, out in zip(tables, sums, strict=True):
                product = table.take(self._kind[some], axis=0)
                product *= cards
                np.matmul(product, block.orders, out=out[some])
        return sums
