"""The decision that a round waits for, and which answers it takes."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tui_blackjack.engine import plays
from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.hands import has_blackjack
from tui_blackjack.engine.money import DOLLAR, INSURANCE_STEP, Cents, format_money
from tui_blackjack.engine.plays import HAND_PLAYS, Play, Situation
from tui_blackjack.engine.rules import Rules


class Ask(StrEnum):
    PLAY = "play"
    INSURANCE = "insurance"
    EARLY_SURRENDER = "early surrender"
    DOUBLE_BEHIND = "double behind"
    SPLIT_BEHIND = "split behind"
    RESCUE = "rescue"  # after a double's card: stand, or give up


ANSWERS = {
    Ask.PLAY: HAND_PLAYS,
    Ask.INSURANCE: (Play.INSURE, Play.EVEN_MONEY, Play.DECLINE),
    Ask.EARLY_SURRENDER: (Play.SURRENDER, Play.DECLINE),
    Ask.DOUBLE_BEHIND: (Play.DOUBLE, Play.DECLINE),
    Ask.SPLIT_BEHIND: (Play.SPLIT, Play.RIDE_FIRST, Play.RIDE_SECOND),
    Ask.RESCUE: (Play.STAND, Play.SURRENDER),
}


@dataclass(frozen=True)
class Question:
    rules: Rules
    kind: Ask
    cards: tuple[Card, ...]  # empty for a bet behind a hand that is still face down
    upcard: Card
    stake: Cents  # one bet: what the hand held before any double
    hands: int = 1
    funds: Cents | None = None  # chips not yet staked; None is no limit
    box: int = 0
    hand: int = 0
    bettor: str = ""
    token: bool = False  # the stake is a token, not money
    double: Cents = 0  # what the double added, at a rescue

    @cached_property
    def situation(self) -> Situation:
        return plays.situation_of(self.rules, self.cards, self.upcard, self.hands, self.token)

    @cached_property
    def allowed(self) -> frozenset[Play]:
        """The answers that the rules allow, whether or not the chips reach."""
        if self.kind is Ask.PLAY:
            return plays.legal_plays(self.rules, self.situation)
        return frozenset([play for play in ANSWERS[self.kind] if not self._forbidden(play)])

    @property
    def plays(self) -> frozenset[Play]:
        """The answers that are both legal and affordable."""
        if self.funds is None or self.funds >= self.stake:
            return self.allowed
        return frozenset([play for play in self.allowed if self.amounts(play)])

    def is_free(self, play: Play) -> bool:
        """Whether this answer is staked with a token."""
        return self.kind is Ask.PLAY and plays.is_free(self.rules, self.situation, play)

    def amounts(self, play: Play) -> range:
        """What a play may add to the table. It is empty if the chips do not reach."""
        if play is Play.INSURE:
            least, most, step = INSURANCE_STEP, self.stake // 2, INSURANCE_STEP
        elif play not in (Play.DOUBLE, Play.SPLIT) or self.is_free(play):
            return range(1)
        elif play is Play.DOUBLE and self.kind is Ask.PLAY and self.rules.double_for_less:
            least, most, step = DOLLAR, self.stake, DOLLAR
        else:
            least, most, step = self.stake, self.stake, DOLLAR
        return range(least, (most if self.funds is None else min(most, self.funds)) + 1, step)

    def refusal(self, play: Play, amount: Cents | None = None) -> str | None:
        """Why this answer is not allowed, or None. No amount means the most that is allowed."""
        if play not in self.allowed:
            return self._forbidden(play)
        if amount and self.is_free(play):
            return f"this {play} is free, so it takes no amount"
        amounts = self.amounts(play)
        if not amounts:
            return f"there are not enough chips to {play}"
        if amount is not None and amount not in amounts:
            least, most, step = map(format_money, (amounts[0], amounts[-1], amounts.step))
            allowed = f"{least} to {most}, in steps of {step}" if len(amounts) > 1 else most
            return f"cannot {play} for {format_money(amount)}; the amount must be {allowed}"
        return None

    def _forbidden(self, play: Play) -> str | None:
        if play not in ANSWERS[self.kind]:
            return f"the choice now is between {', '.join(ANSWERS[self.kind])}"
        if self.kind is Ask.PLAY:
            return plays.refusal(self.rules, self.situation, play)
        if play is Play.EVEN_MONEY:
            if not plays.offers_even_money(self.rules):
                return "even money is offered only where blackjack pays 3 to 2"
            if not has_blackjack(self.cards):
                return "only a blackjack can take even money"
        return None
