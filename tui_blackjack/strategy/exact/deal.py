"""What standing returns, for every hand that can follow from a start.

Figures include the chance of the cards. Nothing is conditional, so nothing is divided, and a hand
that the shoe cannot deal is simply 0.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.hands import BLACKJACK, Ending, Total
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.payouts import winnings
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.exact.dealer import BUST, finishes, no_blackjack, upcard_alone
from tui_blackjack.strategy.exact.draws import MOST_PIPS, NO_CARDS, Floats, Ints, by_total
from tui_blackjack.strategy.exact.factors import UNWEIGHTED, DealerSums, Factors, Weights


def paid_for(rules: Rules, hand: Ending, dealer: Ending, first_bet: bool = True) -> float:
    """What the engine pays, in stakes."""
    return winnings(rules, hand, dealer, DOLLAR, DOLLAR * first_bet) / DOLLAR


@cache
def _paid_back(dealer_wins_ties: bool, dealer: Ending) -> Floats:
    """The stake and its winnings, by the player's points."""
    rules = Rules(dealer_wins_ties=dealer_wins_ties)
    return np.array(
        [1 + paid_for(rules, Ending(points), dealer) for points in range(MOST_PIPS + 1)]
    )


class Returns(NamedTuple):
    """Each is [draw, case, upcard], for one order of the draw's cards."""

    dealt: Floats  # the chance of the draw and the upcard
    blackjack: Floats  # and of a blackjack for the dealer
    stand: Floats  # the stake and its winnings; nothing against a blackjack


class Deal:
    """Draws to the hand `start`, against some upcards, from a shoe that still holds those."""

    def __init__(
        self, rules: Rules, shoe: Sequence[float], upcards: tuple[int, ...], start: Total = NO_CARDS
    ) -> None:
        self._ties, self._upcards = rules.dealer_wins_ties, len(upcards)
        self._points = by_total(start, lambda total: total.points)
        endings = finishes(rules.hit_soft_17, upcards)
        hands = [upcard_alone(upcards), no_blackjack(rules.hit_soft_17, upcards), *endings.values()]
        self._factors = Factors(shoe, len(self._points), hands)
        self._dealt, self._no_blackjack, *blocks = self._factors.blocks
        self._endings = dict(zip(endings, blocks, strict=True))

    def returns(self) -> Returns:
        """For all the draws that the hand has room for."""
        draws = np.arange(len(self._points))
        return Returns(*self.chances(draws), self.standing(draws))

    def chances(self, draws: Ints, weights: Weights = UNWEIGHTED) -> tuple[Floats, Floats]:
        """`Returns.dealt` and `Returns.blackjack` for these draws."""
        chances = np.zeros((2, len(draws), len(weights.tables), self._upcards))
        held = np.flatnonzero(self._factors.possible[draws])
        sums = DealerSums(self._factors, draws[held], weights)
        for chance, block in zip(chances, (self._dealt, self._endings[BLACKJACK]), strict=True):
            chance[held] = sums.over(block).swapaxes(0, 1)
        return chances[0], chances[1]

    def standing(self, draws: Ints, weights: Weights = UNWEIGHTED) -> Floats:
        """`Returns.stand` for these draws."""
        returns = np.zeros((len(draws), len(weights.tables), self._upcards))
        counted = weights.tables.any(axis=0).take(weights.places(draws))
        order = np.flatnonzero(counted & self._factors.possible[draws])
        if not len(order):
            return returns
        # Lowest totals first: a dealer's total is as good as a bust to all the hands above it.
        order = order[np.argsort(self._points[draws[order]], kind="stable")]
        points = self._points[draws[order]]
        sums = DealerSums(self._factors, draws[order], weights)
        against_bust = _paid_back(self._ties, BUST)[points, None]
        paid = sums.over(self._no_blackjack) * against_bust
        for ending, block in self._endings.items():
            if not ending.blackjack:
                count = int(points.searchsorted(ending.points, side="right"))
                change = _paid_back(self._ties, ending)[points[:count], None] - against_bust[:count]
                paid[:, :count] += sums.over(block, count) * change
        returns[order] = paid.swapaxes(0, 1)
        return returns

    def finishes(self, draw: int = 0) -> dict[Ending, Floats]:
        """The chance of a draw with each upcard and each ending of the dealer's but a bust."""
        sums = DealerSums(self._factors, np.array([draw]))
        return {ending: sums.over(block)[0, 0] for ending, block in self._endings.items()}
