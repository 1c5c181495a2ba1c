"""What a hand wins."""

from enum import StrEnum

from tui_blackjack.engine.hands import BLACKJACK, Ending
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.rules import Rules


class Outcome(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"
    EVEN_MONEY = "even-money"


def outcome(rules: Rules, hand: Ending, dealer: Ending) -> Outcome:
    if hand.surrendered:
        too_late = dealer.blackjack and rules.surrender == "late"
        return Outcome.LOSE if too_late else Outcome.SURRENDER
    if hand.points > 21:
        return Outcome.BUST
    ours, theirs = (hand.points, hand.blackjack), (dealer.points, dealer.blackjack)
    if dealer.points > 21 or ours > theirs:
        return Outcome.BLACKJACK if hand.blackjack else Outcome.WIN
    return Outcome.PUSH if ours == theirs and not rules.dealer_wins_ties else Outcome.LOSE


def winnings(rules: Rules, hand: Ending, dealer: Ending, stake: Cents, first_bet: Cents) -> Cents:
    """The net result of `stake`, of which `first_bet` was down before the deal."""
    match outcome(rules, hand, dealer):
        case Outcome.BLACKJACK:
            paid, per = rules.blackjack_pays.split(":")
            return stake * int(paid) // int(per)
        case Outcome.WIN:
            return stake
        case Outcome.PUSH:
            return 0
        case Outcome.SURRENDER:
            return -stake // 2
    spared = dealer.blackjack and rules.dealer_blackjack_takes == "original"
    return -first_bet if spared else -stake


def hangs_on_blackjack(rules: Rules, hand: Ending, stake: Cents, first_bet: Cents) -> bool:
    """Whether a dealer's blackjack would change the result of a hand that is no longer live."""
    against = (winnings(rules, hand, each, stake, first_bet) for each in (BLACKJACK, Ending(21)))
    return len(set(against)) > 1


def insurance_winnings(stake: Cents, dealer_blackjack: bool) -> Cents:
    return 2 * stake if dealer_blackjack else -stake
