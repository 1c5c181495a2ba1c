"""The sets of cards on which the dealer stops, whatever the shoe."""

from functools import cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.cards import VALUES
from tui_blackjack.engine.hands import BLACKJACK, Ending, is_blackjack
from tui_blackjack.engine.plays import dealer_draws
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.exact.draws import (
    NO_CARDS,
    NOWHERE,
    ONE_CARD,
    SIZES,
    Flags,
    Floats,
    Ints,
    by_total,
    orderings,
)

BUST = Ending(22)


class DealerHands(NamedTuple):
    """Sets of cards, the upcard among them."""

    draws: Ints
    orders: Floats  # [draw, upcard]: in how many orders the dealer can come by it

    def showing(self, upcards: tuple[int, ...]) -> "DealerHands":
        orders = self.orders[:, np.subtract(upcards, 1)]
        reached = orders.any(axis=1)
        return DealerHands(self.draws[reached], orders[reached])

    def among(self, possible: Flags) -> "DealerHands":
        held = possible[self.draws]
        return DealerHands(self.draws[held], self.orders[held])


@cache
def upcard_alone(upcards: tuple[int, ...]) -> DealerHands:
    return DealerHands(ONE_CARD, np.eye(len(VALUES))).showing(upcards)


@cache
def no_blackjack(hit_soft_17: bool, upcards: tuple[int, ...]) -> DealerHands:
    """Every upcard, less the blackjacks."""
    alone, blackjack = upcard_alone(upcards), finishes(hit_soft_17, upcards)[BLACKJACK]
    return DealerHands(
        np.append(alone.draws, blackjack.draws), np.vstack([alone.orders, -blackjack.orders])
    )


@cache
def finishes(hit_soft_17: bool, upcards: tuple[int, ...]) -> dict[Ending, DealerHands]:
    """The hands behind each ending but a bust, whose chance is whatever these leave."""
    return {ending: hands.showing(upcards) for ending, hands in _finishes(hit_soft_17).items()}


@cache
def _finishes(hit_soft_17: bool) -> dict[Ending, DealerHands]:
    rules = Rules(hit_soft_17=hit_soft_17)
    draws_on = by_total(NO_CARDS, lambda total: dealer_draws(rules, total))
    points = by_total(NO_CARDS, lambda total: total.points)
    natural = by_total(NO_CARDS, lambda total: is_blackjack(total, cards=2)) & (SIZES == 2)
    first = np.zeros((NOWHERE, len(VALUES)))
    first[ONE_CARD] = np.eye(len(VALUES))
    orders = orderings(first, draws_on[:, None])
    stops = ~draws_on & ~natural
    endings = {Ending(each): stops & (points == each) for each in set(points[stops].tolist())}
    return {
        ending: DealerHands(np.flatnonzero(chosen), orders[chosen])
        for ending, chosen in (endings | {BLACKJACK: natural}).items()
    }
