"""The chance of a player's cards and the dealer's together, and so what standing returns.

One order of given cards has the chance  Π falling(held, taken) / falling(shoe, all taken),  with
a factor for each value. Nothing is conditional, so nothing is divided and an impossible hand is 0.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tui_blackjack.engine.cards import ACE, TEN
from tui_blackjack.engine.hands import BLACKJACK, Ending, Total
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.payouts import winnings
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.dealer import BUST, DealerHands, finishes, upcard_alone
from tui_blackjack.strategy.draws import (
    COUNTS,
    MOST_PIPS,
    NO_CARDS,
    SIZES,
    Floats,
    Ints,
    by_total,
    part_of,
)

MOST_CARDS = 2 * MOST_PIPS  # in two draws together
_AT_ONCE = 24_000  # products in one step: few enough to stay in the processor's cache


def falling(counts: ArrayLike, most: int, scale: float = 1) -> Floats:
    """n, n(n-1), n(n-1)(n-2) ... for 0 to `most` factors, along a new last axis."""
    factors = np.maximum(np.add.outer(counts, 1.0 - np.arange(most + 1)), 0) / scale
    factors[..., 0] = 1
    return np.cumprod(factors, axis=-1)


def worth(rules: Rules, hand: Ending, dealer: Ending, first_bet: bool = True) -> float:
    """What the engine pays, in stakes."""
    return winnings(rules, hand, dealer, DOLLAR, DOLLAR * first_bet) / DOLLAR


@cache
def _paid_back(dealer_wins_ties: bool, dealer: Ending) -> Floats:
    """The stake and its winnings, by the player's points."""
    rules = Rules(dealer_wins_ties=dealer_wins_ties)
    return np.array([1 + worth(rules, Ending(points), dealer) for points in range(MOST_PIPS + 1)])


class _Half:
    """Thousands of draws share a few hundred low halves and high halves."""

    def __init__(self, values: range) -> None:
        parts = part_of(values)
        whole = parts == np.arange(len(parts))
        self.values = values
        self.draws = np.flatnonzero(whole)
        self.of_draw = (np.cumsum(whole) - 1)[parts]

    def products(self, ways: Floats, draws: int, dealer: Ints) -> Floats:
        """[half, dealer's hand]: the factors of these values, for the first so many draws."""
        ours = COUNTS[self.draws[self.draws < draws]]
        theirs = COUNTS[self.draws[: self.of_draw[dealer].max(initial=0) + 1]]
        product = np.ones((len(ours), len(theirs)))
        for place in np.subtract(self.values, 1):
            taken = np.arange(MOST_PIPS // (place + 1) + 1)[:, None] + theirs[:, place]
            product *= ways[place][taken].take(ours[:, place], axis=0)
        return product


_LOW, _HIGH = _Half(range(ACE, 3)), _Half(range(3, TEN + 1))


class Weights(NamedTuple):
    """Factors on a deal's chance that depend on how many cards it takes, and of one value."""

    value: int  # 0 if no value is singled out
    tables: Floats  # [case, cards of that value, all cards]


class Returns(NamedTuple):
    """Each is [draw, case, upcard], and includes the chance of the draw and the upcard."""

    dealt: Floats
    blackjack: Floats  # the dealer has one
    stand: Floats  # the stake and its winnings; nothing against a blackjack


class _Block(NamedTuple):
    hands: DealerHands
    low: Floats
    high: Floats


_PLAIN = Weights(0, np.ones((1, 1, MOST_CARDS + 1)))


class Deal:
    """Draws to the hand `start`, against some upcards, from a shoe that still holds those."""

    def __init__(
        self, rules: Rules, shoe: Sequence[float], upcards: tuple[int, ...], start: Total = NO_CARDS
    ) -> None:
        self._ties = rules.dealer_wins_ties
        self._points = by_total(start, lambda total: total.points)
        self._upcards = len(upcards)
        ways = falling(np.array(shoe, float), MOST_CARDS)
        orders = falling(sum(shoe), MOST_CARDS)
        self._per_order = np.divide(1, orders, out=np.zeros_like(orders), where=orders > 0)
        self._possible = np.all(np.ceil(shoe) >= COUNTS, axis=1)
        hands = {None: upcard_alone(upcards)} | finishes(rules.hit_soft_17, upcards)
        every = np.concatenate([each.draws for each in hands.values()])
        low, high = (half.products(ways, len(self._points), every) for half in (_LOW, _HIGH))
        self._blocks: dict[Ending | None, _Block] = {}
        for ending, (draws, orders) in hands.items():
            held = self._possible[draws]
            self._blocks[ending] = _Block(
                DealerHands(draws[held], orders[held]),
                low.take(_LOW.of_draw[draws[held]], axis=1),
                high.take(_HIGH.of_draw[draws[held]], axis=1),
            )

    def returns(self, draws: Ints | None = None, weights: Weights = _PLAIN) -> Returns:
        """For all the draws that the hand has room for, or just for these."""
        draws = np.arange(len(self._points)) if draws is None else draws
        # Lowest totals first: a dealer's total is as good as a bust to all the hands above it.
        order = np.argsort(self._points[draws], kind="stable")
        order = order[self._possible[draws[order]]]
        points = self._points[draws[order]]
        chances = _Chances(draws[order], weights.value, weights.tables * self._per_order)
        dealt = chances.of(self._blocks[None], len(order))
        blackjack = chances.of(self._blocks[BLACKJACK], len(order))
        against_bust = _paid_back(self._ties, BUST)[points]
        stand = (dealt - blackjack) * against_bust[:, None]
        for ending, block in self._blocks.items():
            if ending and not ending.blackjack:
                count = np.searchsorted(points, ending.points, side="right")
                change = (_paid_back(self._ties, ending)[points] - against_bust)[:count]
                stand[:, :count] += chances.of(block, int(count)) * change[:, None]
        placed = np.zeros((3, len(draws), len(weights.tables), self._upcards))
        for whole, part in zip(placed, (dealt, blackjack, stand), strict=True):
            whole[order] = part.swapaxes(0, 1)
        return Returns(*placed)

    def finishes(self, draw: int = 0) -> dict[Ending, Floats]:
        """The chance of a draw with each upcard and each ending of the dealer's but a bust."""
        chances = _Chances(np.array([draw]), _PLAIN.value, _PLAIN.tables * self._per_order)
        return {end: chances.of(block, 1)[0, 0] for end, block in self._blocks.items() if end}


class _Chances:
    """The inner loop: three factors for each draw and dealer's hand, summed over the latter."""

    def __init__(self, draws: Ints, value: int, tables: Floats) -> None:
        self._value = value
        self._tables = tables.reshape(len(tables), -1)
        self._low, self._high = _LOW.of_draw[draws], _HIGH.of_draw[draws]
        cells = self._cells(draws)
        used = np.bincount(cells) > 0
        self._used, self._kind = np.flatnonzero(used), (np.cumsum(used) - 1)[cells]

    def _cells(self, draws: Ints) -> Ints:
        """Places in a flattened table of weights. Those of two draws add up to that of both."""
        counted = COUNTS[draws, self._value - 1] if self._value else 0
        return SIZES[draws] + counted * (MOST_CARDS + 1)

    def of(self, block: _Block, count: int) -> Floats:
        """[case, draw, upcard] for the first so many draws."""
        draws, orders = block.hands
        chances = np.empty((len(self._tables), count, orders.shape[1]))
        tables = self._tables.take(self._used[:, None] + self._cells(draws), axis=1)
        step = _AT_ONCE // max(len(draws), 1)
        for first in range(0, count, step):
            some = slice(first, min(first + step, count))
            cards = block.low.take(self._low[some], axis=0)
            cards *= block.high.take(self._high[some], axis=0)
            for table, out in zip(tables, chances, strict=True):
                product = table.take(self._kind[some], axis=0)
                product *= cards
                np.matmul(product, orders, out=out[some])
        return chances
