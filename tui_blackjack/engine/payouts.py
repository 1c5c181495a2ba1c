"""What a hand wins."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.hands import BLACKJACK, Ending, Trio
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import wins_at_once
from tui_blackjack.engine.reading import odds_in_words
from tui_blackjack.engine.rules import Rules


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"
    EVEN_MONEY = "even-money"
    TWENTY_ONE = "twenty-one"  # won at once
    CHARLIE = "charlie"
    BONUS = "bonus"
    RESCUE = "rescue"
    DEALER_22 = "dealer-22"  # a push


_EITHER_TRIO = "6-7-8 or 7-7-7"


class Bonus(NamedTuple):
    name: str
    odds: str

    def called(self, cards: Sequence[Card]) -> str:
        """Its name for the hand that made it, and its odds: `suited 7-7-7 pays 2 to 1`."""
        trio = "-".join(sorted(card.rank for card in cards))
        return f"{self.name.replace(_EITHER_TRIO, trio)} pays {odds_in_words(self.odds)}"


_LONG_BONUSES = {
    5: Bonus("five-card 21", "3:2"),
    6: Bonus("six-card 21", "2:1"),
    7: Bonus("21 in seven cards or more", "3:1"),
}
_TRIO_BONUSES = {
    Trio.MIXED: Bonus(_EITHER_TRIO, "3:2"),
    Trio.SUITED: Bonus(f"suited {_EITHER_TRIO}", "2:1"),
    Trio.SPADES: Bonus(f"{_EITHER_TRIO} in spades", "3:1"),
}
BONUSES = (*_LONG_BONUSES.values(), *_TRIO_BONUSES.values())


def bonus_of(rules: Rules, hand: Ending) -> Bonus | None:
    """The bonus that this hand is paid if it wins."""
    if not rules.bonus_21 or hand.points != 21 or hand.doubled:
        return None
    return _TRIO_BONUSES.get(hand.trio) or _LONG_BONUSES.get(min(hand.cards, max(_LONG_BONUSES)))


def outcome(rules: Rules, hand: Ending, dealer: Ending) -> Outcome:
    if hand.surrendered:
        too_late = dealer.blackjack and rules.surrender == "late"
        return Outcome.LOSE if too_late else Outcome.SURRENDER
    if hand.rescued:
        return Outcome.RESCUE
    if hand.points > 21:
        return Outcome.BUST
    if wins_at_once(rules, hand):
        win = Outcome.CHARLIE if hand.cards == rules.charlie else Outcome.TWENTY_ONE
    elif dealer.points == 22 and rules.dealer_22_pushes and not hand.blackjack:
        return Outcome.DEALER_22
    else:
        ours, theirs = (hand.points, hand.blackjack), (dealer.points, dealer.blackjack)
        if dealer.points <= 21 and ours <= theirs:
            return Outcome.PUSH if ours == theirs and not rules.dealer_wins_ties else Outcome.LOSE
        win = Outcome.WIN
    return Outcome.BLACKJACK if hand.blackjack else Outcome.BONUS if bonus_of(rules, hand) else win


def winnings(
    rules: Rules, hand: Ending, dealer: Ending,
    stake: Cents, first_bet: Cents, double: Cents = 0, tokens: Cents = 0,
) -> Cents:  # fmt: skip
    """The net result of a hand that holds `stake` in money, and `tokens` by their face value.

    Of the money, `first_bet` was down before the deal and `double` was added by doubling.
    """
    result = outcome(rules, hand, dealer)
    match result:
        case Outcome.BLACKJACK:
            return _at_odds(stake, rules.blackjack_pays)
        case Outcome.WIN | Outcome.TWENTY_ONE | Outcome.CHARLIE | Outcome.BONUS:
            bonus = bonus_of(rules, hand)
            return _at_odds(stake + tokens, bonus.odds) if bonus else stake + tokens
        case Outcome.PUSH | Outcome.DEALER_22:
            return 0
        case Outcome.SURRENDER:
            return -stake // 2
    takes = rules.dealer_blackjack_takes if dealer.blackjack else "all"
    if takes == "original":
        return -first_bet
    if result is Outcome.RESCUE or (takes == "original-and-busted" and result is Outcome.LOSE):
        return double - stake
    return -stake


def _at_odds(stake: Cents, odds: str) -> Cents:
    paid, per = odds.split(":")
    return stake * int(paid) // int(per)


def hangs_on_blackjack(rules: Rules, hand: Ending, *chips: Cents) -> bool:
    """Whether a dealer's blackjack would change the result of a hand that is no longer live."""
    return winnings(rules, hand, BLACKJACK, *chips) != winnings(rules, hand, Ending(21), *chips)


def insurance_winnings(stake: Cents, dealer_blackjack: bool) -> Cents:
    return 2 * stake if dealer_blackjack else -stake
