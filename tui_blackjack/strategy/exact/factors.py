"""The solver's inner loop: chances of a player's draw and a dealer's hand, summed over the latter.

One order of given cards has the chance  Π falling(held, taken) / falling(shoe, all taken),  with a
factor for each value. The factors are gathered into three tables, so each pair of hands costs
three look-ups: the aces and twos, the other values, and the number of cards.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tui_blackjack.engine.cards import ACE, TEN
from tui_blackjack.strategy.exact.dealer import DealerRules, dealer_hands
from tui_blackjack.strategy.exact.draws import (
    KEYS,
    MOST_PIPS,
    Flags,
    Floats,
    Ints,
    Keys,
    counts_in,
    part_of,
)

MOST_CARDS = 2 * MOST_PIPS + 4  # and the most pips, in a draw and a dealer's hand together
_AT_ONCE = 24_000  # products in one step: few enough to stay in the processor's cache
_HALVES = (range(ACE, 3), range(3, TEN + 1))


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


UNWEIGHTED = Weights(0, np.ones((1, 1, MOST_CARDS + 1)))


class _Half(NamedTuple):
    """Thousands of hands share a few hundred sets of low cards, and of high cards."""

    counts: Ints  # [value - 1, set], in the order in which the hands first hold them
    of_hand: Ints

    def possible(self, shoe: Floats) -> Flags:
        return np.asarray((self.counts < shoe[:, None] + 1).all(axis=0))


class _Hands:
    """Sets of cards, taken apart for the three tables."""

    def __init__(self, keys: Keys) -> None:
        counts = counts_in(keys).T
        sizes = counts.sum(axis=0)
        # By `Weights.value`, places in a flattened table. Those of two hands add up.
        self.places = np.vstack([sizes, sizes + counts * (MOST_CARDS + 1)])
        self.halves = []
        for values in _HALVES:
            parts, first, part = np.unique(part_of(keys, values), True, True)
            order = first.argsort()
            self.halves.append(_Half(counts_in(parts[order]).T, order.argsort()[part]))


_DRAWS = _Hands(KEYS)


@cache
def _dealer(dealer: DealerRules, upcards: tuple[int, ...]) -> tuple[_Hands, Floats, list[int]]:
    """All the dealer's hands, their orders, and where each block of them begins."""
    keys, orders = zip(*dealer_hands(dealer, upcards), strict=True)
    bounds = np.cumsum([0, *map(len, keys)]).tolist()
    return _Hands(np.concatenate(keys)), np.vstack(orders), bounds


class Block(NamedTuple):
    """Some hands of the dealer's, with their factors for each half of a draw."""

    places: Ints
    orders: Floats
    halves: Floats  # [half, dealer's hand]


class Factors:
    """The tables for one shoe, for the first so many draws against each of `dealer_hands`."""

    def __init__(
        self, shoe: Sequence[float], draws: int, dealer: DealerRules, upcards: tuple[int, ...]
    ) -> None:
        theirs, orders, bounds = _dealer(dealer, upcards)
        held, ways = np.array(shoe), falling(shoe, MOST_CARDS)
        self.per_order = reciprocal(falling(sum(shoe), MOST_CARDS))
        lows, highs = (
            _Table(values, our, their, held, ways, draws)
            for values, our, their in zip(_HALVES, _DRAWS.halves, theirs.halves, strict=True)
        )
        self.possible = (lows.rows >= 0) & (highs.rows >= 0)
        self.low, self.high = lows.rows, highs.rows + len(lows.factors)  # a draw's rows in a block
        dealt = np.flatnonzero((lows.columns >= 0) & (highs.columns >= 0))
        # One allocation: with many, the system spends longer handing out pages than we do on them.
        rows = len(lows.factors) + len(highs.factors)
        space = np.empty(rows * len(dealt))
        self.blocks = []
        for start, end in pairwise(dealt.searchsorted(bounds).tolist()):
            hands, halves = dealt[start:end], space[rows * start : rows * end].reshape(rows, -1)
            low, high = halves[: len(lows.factors)], halves[len(lows.factors) :]
            lows.factors.take(lows.columns[hands], axis=1, out=low, mode="clip")
            highs.factors.take(highs.columns[hands], axis=1, out=high, mode="clip")
            self.blocks.append(Block(theirs.places[:, hands], orders[hands], halves))


class _Table:
    """The factors of some values, with each draw's row and each dealer's hand's column.

    Those are -1 for a hand that the shoe cannot deal.
    """

    def __init__(
        self, values: range, ours: _Half, theirs: _Half, shoe: Floats, ways: Floats, draws: int
    ) -> None:
        of_draw = ours.of_hand[:draws]
        ours = _Half(ours.counts[:, : of_draw.max() + 1], of_draw)
        (our, self.rows), (their, self.columns) = _dealt(ours, shoe), _dealt(theirs, shoe)
        self.factors = np.ones((our.shape[1], their.shape[1]))
        for value in values:
            taken = np.arange(MOST_PIPS // value + 1)[:, None] + their[value - 1]
            self.factors *= ways[value - 1].take(taken).take(our[value - 1], axis=0)


def _dealt(half: _Half, shoe: Floats) -> _Half:
    possible = half.possible(shoe)
    if possible.all():
        return half
    places = np.where(possible, possible.cumsum() - 1, -1)
    return _Half(half.counts[:, possible], places[half.of_hand])


class DealerSums:
    """For some possible draws, under some weights."""

    def __init__(self, factors: Factors, draws: Ints, weights: Weights = UNWEIGHTED) -> None:
        self._value = weights.value
        self._tables = (weights.tables * factors.per_order).reshape(len(weights.tables), -1)
        self._low, self._high = factors.low[draws], factors.high[draws]
        places = _DRAWS.places[weights.value].take(draws)
        used = np.bincount(places) > 0
        self._used, self._kind = np.flatnonzero(used)[:, None], (used.cumsum() - 1)[places]

    def over(self, block: Block, count: int | None = None) -> Floats:
        """[case, draw, upcard], for all the draws or the first so many."""
        count = len(self._low) if count is None else count
        sums = np.empty((len(self._tables), count, block.orders.shape[1]))
        tables = self._tables.take(self._used + block.places[self._value], axis=1)
        step = _AT_ONCE // max(len(block.orders), 1)
        for first in range(0, count, step):
            some = slice(first, min(first + step, count))
            cards = block.halves.take(self._low[some], axis=0)
            cards *= block.halves.take(self._high[some], axis=0)
            for table, out in zip(tables, sums, strict=True):
                product = table.take(self._kind[some], axis=0)
                product *= cards
                np.matmul(product, block.orders, out=out[some])
        return sums
