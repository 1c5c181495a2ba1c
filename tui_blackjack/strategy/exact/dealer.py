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
    Flags,
    Floats,
    Ints,
    Keys,
    by_total,
    orderings,
)
from tui_blackjack.strategy.model import Model

_WEAK = range(2, 7)


@cache
def strong_among(upcards: tuple[int, ...]) -> Flags:
    """Players draw on against these, so most long hands are met under them alone."""
    return np.array([upcard not in _WEAK for upcard in upcards])


class DealerHands(NamedTuple):
    """Sets of cards, the upcard among them."""

    keys: Keys
    orders: Floats  # [hand, upcard]: in how many orders the dealer can come by it
    endings: Ints  # places in `DealerRules.endings`; after the last, an upcard alone


class DealerRules(NamedTuple):
    draws_on: frozenset[Total]
    # The blackjack is first. The worst busts are left out: their chance is whatever remains.
    endings: tuple[Ending, ...]

    @classmethod
    def of(cls, model: Model) -> "DealerRules":
        told_apart = (ending for group in model.dealer_groups[:-1] for ending in group)
        return cls(model.dealer_draws_on, tuple(told_apart))


def dealer_hands(dealer: DealerRules, upcards: tuple[int, ...]) -> DealerHands:
    """Arranged so that the hands that any sum needs lie together.

    Those that a strong upcard can come to are first, from the lowest ending up, and then the
    blackjack and the upcards alone. The rest follow from the highest ending down.
    """
    keys, orders, endings = _finishes(dealer)
    orders, alone = orders[:, np.subtract(upcards, 1)], len(dealer.endings)
    height = np.where(endings == 0, alone, endings)
    strong = (orders @ strong_among(upcards) > 0) | (height == alone)
    order = np.argsort(np.where(strong, height, 2 * alone - height), kind="stable")
    order = order[(orders.sum(axis=1) > 0)[order] | (endings[order] == 0)]
    return DealerHands(keys[order], orders[order], endings[order])


@cache
def _finishes(dealer: DealerRules) -> DealerHands:
    draws_on = by_total(NO_CARDS, dealer.draws_on.__contains__)
    points = by_total(NO_CARDS, lambda total: total.points)
    natural = by_total(NO_CARDS, lambda total: is_blackjack(total, cards=2)) & (SIZES == 2)
    first = np.zeros((NOWHERE, len(VALUES)))
    first[ONE_CARD] = np.eye(len(VALUES))
    orders = orderings(first, draws_on[:, None])

    def hands(ending: Ending) -> tuple[Keys, Floats]:
        if not Total(ending.points).bust:
            stops = natural if ending == BLACKJACK else ~natural & (points == ending.points)
            return KEYS[stops & ~draws_on], orders[stops & ~draws_on]
        before = np.flatnonzero(draws_on & (ending.points - PIPS <= VALUES[-1]))
        last_card = KEYS[ONE_CARD[ending.points - PIPS[before] - 1]]
        keys, hand = np.unique(KEYS[before] + last_card, return_inverse=True)
        summed = np.zeros((len(keys), len(VALUES)))
        np.add.at(summed, hand, orders[before])
        return keys, summed

    keys, ways = zip(*map(hands, dealer.endings), (KEYS[ONE_CARD], first[ONE_CARD]), strict=True)
    endings = np.repeat(range(len(keys)), [len(each) for each in keys])
    return DealerHands(np.concatenate(keys), np.vstack(ways), endings)
