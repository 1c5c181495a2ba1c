"""The solver's inner loop: chances of a player's draw and a dealer's hand, summed over the latter.

One order of given cards has the chance  Π falling(held, taken) / falling(shoe, all taken),  with a
factor for each value. The factors are gathered into three tables, so each pair of hands costs
three look-ups: the aces and twos, the other values, and the number of cards.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tui_blackjack.engine.cards import ACE, TEN
from tui_blackjack.strategy.exact.dealer import DealerHands, DealerRules, dealer_hands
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
_AT_ONCE = 100_000  # products in one step: more would spill out of the cache, and fewer cost calls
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
    fewest: tuple[int, ...] = (0,)  # by case: draws with fewer cards of the value can do without it


UNWEIGHTED = Weights(0, np.ones((1, 1, MOST_CARDS + 1)))


class DealerSum(NamedTuple):
    """A sum over some of the dealer's hands, for some draws."""

    draws: Sequence[int]  # how many, by case: later cases may be for just the first few
    hands: slice
    orders: Floats  # [hand, column]: what each of those hands counts for


class _Half(NamedTuple):
    """Thousands of hands share a few hundred sets of low cards, and of high cards."""

    counts: Ints  # [value - 1, set]
    of_hand: Ints

    def possible(self, shoe: Floats) -> Flags:
        return np.asarray((self.counts < shoe[:, None] + 1).all(axis=0))


class _CardSets:
    """Sets of cards, taken apart for the three tables."""

    def __init__(self, keys: Keys) -> None:
        counts = counts_in(keys).T
        sizes = counts.sum(axis=0)
        # By `Weights.value`, places in a flattened table. Those of two hands add up.
        self.places = np.vstack([sizes, sizes + counts * (MOST_CARDS + 1)])
        self.halves = []
        for values in _HALVES:
            parts = part_of(keys, values)
            # A draw's half is a draw too, so theirs are in order of pips, as draws are.
            distinct = keys[parts == keys] if keys is KEYS else np.array(list(set(parts.tolist())))
            order = distinct.argsort()
            places = order[distinct[order].searchsorted(parts)]
            self.halves.append(_Half(counts_in(distinct).T, places))


_DRAWS = _CardSets(KEYS)


@cache
def _dealer(dealer: DealerRules, upcards: tuple[int, ...]) -> tuple[DealerHands, _CardSets]:
    hands = dealer_hands(dealer, upcards)
    return hands, _CardSets(hands.keys)


class Factors:
    """The tables for one shoe, for the first so many draws against the dealer's hands."""

    def __init__(
        self, shoe: Sequence[float], draws: int, dealer: DealerRules, upcards: tuple[int, ...]
    ) -> None:
        hands, theirs = _dealer(dealer, upcards)
        held, ways = np.array(shoe), falling(shoe, MOST_CARDS)
        self._per_order = reciprocal(falling(sum(shoe), MOST_CARDS))
        lows, highs = (
            _Table(values, our, their, held, ways, draws)
            for values, our, their in zip(_HALVES, _DRAWS.halves, theirs.halves, strict=True)
        )
        self.possible = (lows.rows >= 0) & (highs.rows >= 0)
        dealt = np.flatnonzero((lows.columns >= 0) & (highs.columns >= 0))
        self.dealer = DealerHands(hands.keys[dealt], hands.orders[dealt], hands.endings[dealt])
        self._places = theirs.places[:, dealt]
        self._low, self._high = lows.rows, highs.rows + len(lows.factors)
        # One allocation: with many, the system spends longer handing out pages than we do on them.
        self._halves = np.empty((len(lows.factors) + len(highs.factors), len(dealt)))
        for table, rows in zip(
            (lows, highs), np.split(self._halves, [len(lows.factors)]), strict=True
        ):
            table.factors.take(table.columns[dealt], axis=1, out=rows, mode="clip")

    def sums(self, draws: Ints, weights: Weights, parts: Sequence[DealerSum]) -> Floats:
        """[draw, case, column] for possible draws. Each of `parts` is for the next so many."""
        cases, columns = len(weights.tables), parts[0].orders.shape[1]
        places = _DRAWS.places[weights.value].take(draws)
        used = np.bincount(places) > 0
        kind, low, high = (used.cumsum() - 1)[places], self._low[draws], self._high[draws]
        first = min(part.hands.start for part in parts)
        last = max(part.hands.stop for part in parts)
        tables = (weights.tables * self._per_order).reshape(cases, -1)
        together = np.flatnonzero(used)[:, None] + self._places[weights.value, first:last]
        tables = tables.take(together, axis=1)  # [case, kind, dealer's hand]
        sums, done = np.zeros((cases, len(draws), columns)), 0
        for counts, hands, orders in parts:
            halves = self._halves[:, hands]
            sizes = tables[..., hands.start - first : hands.stop - first]
            step = _AT_ONCE // max(len(orders), 1)
            for start in range(done, done + counts[0], step):
                ends = [min(start + step, done + count) for count in counts]
                cards = halves[low[start : ends[0]]]
                cards *= halves[high[start : ends[0]]]
                for case, end in enumerate(ends):
                    product = sizes[case][kind[start:end]]
                    product *= cards[: len(product)]
                    product.dot(orders, out=sums[case, start:end])
                    del product  # so that the next has the same memory, which is in the cache
            done += counts[0]
        return sums.swapaxes(0, 1)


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
