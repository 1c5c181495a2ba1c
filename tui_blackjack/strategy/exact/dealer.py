"""The sets of cards on which the dealer stops, whatever the shoe."""

from functools import cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.cards import VALUES
from tui_blackjack.engine.hands import BLACKJACK, Ending, Total, is_blackjack
from tui_blackjack.strategy.exact.draws import (
    KEYS,
    NO_CARDS,
    NOWHERE,
    ONE_CARD,
    PIPS,
    SIZES,
    Floats,
    Keys,
    by_total,
    orderings,
)
from tui_blackjack.strategy.model import Model


class DealerHands(NamedTuple):
    """Sets of cards, the upcard among them."""

    keys: Keys
    orders: Floats  # [hand, upcard]: in how many orders the dealer can come by it

    def showing(self, upcards: tuple[int, ...]) -> "DealerHands":
        orders = self.orders[:, np.subtract(upcards, 1)]
        reached = orders.any(axis=1)
        return DealerHands(self.keys[reached], orders[reached])


class DealerRules(NamedTuple):
    draws_on: frozenset[Total]
    # The blackjack is first. The worst busts are left out: their chance is whatever remains.
    endings: tuple[Ending, ...]

    @classmethod
    def of(cls, model: Model) -> "DealerRules":
        told_apart = (ending for group in model.dealer_groups[:-1] for ending in group)
        return cls(model.dealer_draws_on, tuple(told_apart))


def dealer_hands(dealer: DealerRules, upcards: tuple[int, ...]) -> list[DealerHands]:
    """Those for no blackjack, which is every upcard less the blackjacks, and for each ending."""
    endings = [each.showing(upcards) for each in _finishes(dealer)]
    alone, blackjack = DealerHands(KEYS[ONE_CARD], np.eye(len(VALUES))).showing(upcards), endings[0]
    keys, orders = np.append(alone.keys, blackjack.keys), [alone.orders, -blackjack.orders]
    return [DealerHands(keys, np.vstack(orders)), *endings]


@cache
def _finishes(dealer: DealerRules) -> list[DealerHands]:
    draws_on = by_total(NO_CARDS, dealer.draws_on.__contains__)
    points = by_total(NO_CARDS, lambda total: total.points)
    natural = by_total(NO_CARDS, lambda total: is_blackjack(total, cards=2)) & (SIZES == 2)
    first = np.zeros((NOWHERE, len(VALUES)))
    first[ONE_CARD] = np.eye(len(VALUES))
    orders = orderings(first, draws_on[:, None])

    def hands(ending: Ending) -> DealerHands:
        if not Total(ending.points).bust:
            stops = natural if ending == BLACKJACK else ~natural & (points == ending.points)
            return DealerHands(KEYS[stops & ~draws_on], orders[stops & ~draws_on])
        before = np.flatnonzero(draws_on & (ending.points - PIPS <= VALUES[-1]))
        last_card = KEYS[ONE_CARD[ending.points - PIPS[before] - 1]]
        keys, hand = np.unique(KEYS[before] + last_card, return_inverse=True)
        summed = np.zeros((len(keys), len(VALUES)))
        np.add.at(summed, hand, orders[before])
        return DealerHands(keys, summed)

    return [hands(ending) for ending in dealer.endings]
