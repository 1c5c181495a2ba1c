"""The value of a double for less, or of part insurance."""

from collections.abc import Mapping

from tui_blackjack.engine.cards import ACE, TEN
from tui_blackjack.engine.hands import BLACKJACK, Ending
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.payouts import winnings
from tui_blackjack.engine.plays import Play, dealer_peeks
from tui_blackjack.engine.questions import Question
from tui_blackjack.strategy.composition import Counts

_COMPLETES_BLACKJACK = {ACE: TEN, TEN: ACE}


def value_for_amount(
    question: Question, unseen: Counts, values: Mapping[Play, float], play: Play, amount: Cents
) -> float:
    """`values` are for the most that each play may add."""
    most, stake, rules = question.amounts(play)[-1], question.stake, question.rules
    if play is Play.INSURE:
        return values[Play.DECLINE] + (values[play] - values[Play.DECLINE]) * amount / most
    if play is not Play.DOUBLE:
        return values[play]

    # The result grows with the stake, except for what a blackjack that is found late takes.
    upcard, chance = question.upcard.value, 0.0
    if upcard in _COMPLETES_BLACKJACK and not dealer_peeks(rules, upcard):
        chance = unseen[_COMPLETES_BLACKJACK[upcard] - 1] / sum(unseen)

    first_bet = stake if question.hand == 0 else 0

    def to_blackjack(added: Cents) -> float:
        return chance * winnings(rules, Ending(20), BLACKJACK, stake + added, first_bet) / stake

    otherwise = values[play] - to_blackjack(most)
    return to_blackjack(amount) + otherwise * (stake + amount) / (stake + most)
