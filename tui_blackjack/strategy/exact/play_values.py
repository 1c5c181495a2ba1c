"""From what hands return to what each play is worth under a table's rules."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.hands import BLACKJACK, Ending, Total
from tui_blackjack.engine.plays import (
    HAND_PLAYS,
    Play,
    Situation,
    dealer_peeks,
    refusal,
)
from tui_blackjack.engine.rules import STANDARD, Rules
from tui_blackjack.strategy.exact.deal import Returns, paid_for
from tui_blackjack.strategy.exact.dealer import BUST
from tui_blackjack.strategy.exact.draws import (
    Flags,
    Floats,
    Ints,
    by_total,
    one_more_card,
    play_out,
)

HIT, STAND, DOUBLE, SPLIT, SURRENDER = range(len(HAND_PLAYS))  # places along a plays axis
TIE = 1e-12  # of a stake: plays that are closer than this differ only by rounding
_SURRENDERED = Ending(16, surrendered=True)


class PlayReturns(NamedTuple):
    """Some hands' chances and returns, as in `Returns`. Upcards are the last axis."""

    dealt: Floats
    blackjack: Floats
    stand: Floats
    hit: Floats
    one_card: Floats

    def pick(self, index: object) -> "PlayReturns":
        return PlayReturns(*(part[index] for part in self))  # type: ignore[call-overload]


def options_of(returns: Returns, played: Floats, draws: Ints) -> PlayReturns:
    """`played` is what each draw returns when it is played on."""
    dealt, blackjack, stand = (part[draws] for part in returns)
    hit, one_card = (one_more_card(each, draws) for each in (played, returns.stand))
    return PlayReturns(dealt, blackjack, stand, hit, one_card)


@lru_cache(maxsize=32)
def may_hit(start: Total) -> Flags:
    """[draw, 1, 1]. No house rule bears on this, but for split aces."""
    return by_total(
        start, lambda total: refusal(STANDARD, Situation(total, 0), Play.HIT) is None
    ).reshape(-1, 1, 1)


def best_played(start: Total, returns: Returns) -> Floats:
    """What each draw returns under the best hitting and standing. A tie stands."""
    played = returns.stand.copy()
    play_out(played, may_hit(start), bar=returns.stand + TIE * returns.dealt)
    return played


class Exposure:
    """What the rules make of a dealer's blackjack, for each upcard."""

    def __init__(self, rules: Rules, upcards: tuple[int, ...]) -> None:
        self._rules = rules
        handed_back = paid_for(rules, Ending(20), BLACKJACK, first_bet=False) == 0
        self.peeks = np.array([dealer_peeks(rules, upcard) for upcard in upcards])
        self._spared = self.peeks | handed_back

    def first_bet(self, hands: PlayReturns) -> Floats:
        """The loss to a blackjack that only the first bet bears, whatever is played."""
        return np.where(self._spared, -hands.blackjack, 0)

    def values(self, hands: PlayReturns) -> Floats:
        """[play, ...]: net results times their chances, but for `first_bet`. Splits are left 0."""
        at_risk = hands.dealt + self.first_bet(hands)
        values = np.zeros((len(HAND_PLAYS), *hands.hit.shape))
        values[HIT] = hands.hit - at_risk
        values[STAND] = hands.stand - at_risk
        values[DOUBLE] = 2 * (hands.one_card - at_risk)
        values[SURRENDER] = (
            paid_for(self._rules, _SURRENDERED, BUST) * (hands.dealt - hands.blackjack)
            + paid_for(self._rules, _SURRENDERED, BLACKJACK) * hands.blackjack
            - self.first_bet(hands)
        )
        return values

    def natural(self, hands: PlayReturns) -> Floats:
        """The whole result of hands that are blackjacks, times their chances."""
        won, tied = (paid_for(self._rules, BLACKJACK, dealer) for dealer in (BUST, BLACKJACK))
        return won * (hands.dealt - hands.blackjack) + tied * hands.blackjack
