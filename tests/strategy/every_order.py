"""Plays every order of a tiny shoe through the engine, to see what each answer is really worth."""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import VALUES, Card
from tui_blackjack.engine.events import Peeked, Settled
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.strategy.exact.advice import advise

BET = 1000
FRONT, BEHIND = "Ann", "Bo"


def counts_of(cards):
    return tuple(sum(card.value == value for card in cards) for value in VALUES)


def advice_from(question, unseen):
    return advise(question, counts_of(unseen), Counter(unseen))


def play_round(rules, cards, strategy, bettors=(FRONT,), answers=()):
    """These answers first, and then the strategy's."""
    round_ = Round(rules, Shoe.stacked(cards), [Bet(BET, 0, name) for name in bettors])
    for play in answers:
        if round_.question:
            round_.play(play)
    while round_.question:
        round_.play(strategy(round_.question))
    return round_


def every_round(play, left, dealt=(), alike=""):
    """Each finished round and its chance. A round that runs out is tried with each next card.

    The ranks that are `alike` differ in nothing until one is dealt, so one stands for all.
    """
    round_ = play(dealt)
    if not round_.events[-1].void:
        yield round_, 1.0
        return
    assert left, "this shoe can run dry"
    choices = left.copy()
    unmet = [card for card in left if card.rank in alike and card not in dealt]
    for card in unmet[1:]:
        choices[unmet[0]] += choices.pop(card)
    for card, count in choices.items():
        for finished, chance in every_round(play, left - Counter([card]), (*dealt, card), alike):
            yield finished, chance * count / left.total()


class Moment(NamedTuple):
    """A question, how the round came to it, and what is left to deal."""

    question: Question
    shown: tuple[Card, ...]  # in the order dealt, without the hole card
    answers: tuple[Play, ...]
    bettors: tuple[str, ...]
    unseen: tuple[Card, ...]
    alike: str = ""

    def paid(self):
        """What each answer wins on average. A split is the better of once and always."""
        again = any(card.value == self.question.cards[0].value for card in self.unseen)
        return {
            play: max(
                self._paid(play, resplit) for resplit in {False, again and play is Play.SPLIT}
            )
            for play in self.question.plays
        }

    def _paid(self, first, resplit):
        asked, rules = self.question, self.question.rules
        splits = asked.kind is Ask.SPLIT_BEHIND or first is Play.SPLIT
        own = Counter(self.unseen + asked.cards)

        @cache
        def best(question):
            """As if the hand's own cards alone had left the shoe."""
            values = advice_from(question, tuple((own - Counter(question.cards)).elements())).values
            if question.hands > 1 or asked.kind is not Ask.EARLY_SURRENDER:
                values.pop(Play.SPLIT, None)
            caution = [Play.DOUBLE, Play.SURRENDER, Play.SPLIT, Play.HIT, Play.STAND]
            return max(values, key=lambda play: (round(values[play], 11), caution.index(play)))

        def strategy(question):
            if question.kind not in (Ask.PLAY, Ask.RESCUE):
                follows = question.plays & {Play.DOUBLE, Play.SPLIT}
                return min(follows, default=Play.DECLINE)
            if resplit and Play.SPLIT in question.plays:
                return Play.SPLIT
            if question.hand != asked.hand and not splits:
                return Play.STAND
            hands, hand = min(question.hands, 2), min(question.hand, 1)
            return best(replace(question, hands=hands, hand=hand))

        def play(dealt):
            hole = rules.hole_card != "none"
            cards = (*self.shown[:3], *dealt[:hole], *self.shown[3:], *dealt[hole:])
            cards = cards if dealt or not hole else cards[:3]
            return play_round(rules, cards, strategy, self.bettors, (*self.answers, first))

        won = weight = 0
        for round_, chance in every_round(play, Counter(self.unseen), alike=self.alike):
            if asked.kind is Ask.EARLY_SURRENDER or Peeked(True) not in round_.events:
                weight += chance
                won += chance * sum(
                    event.net
                    for event in round_.events
                    if isinstance(event, Settled)
                    and event.bettor == asked.bettor
                    and (splits or event.hand == asked.hand)
                )
        return won / weight / BET
