"""The questions that the rule model puts to the engine, and the form of the answers."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

from tui_blackjack.engine import payouts, plays
from tui_blackjack.engine.hands import Ending, Total
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.plays import Play, Situation
from tui_blackjack.engine.rules import Rules

# What the model takes for granted. tests/strategy/test_model.py holds the engine to all of it.
LOWEST, BUST = 16, 22  # a hand's lower totals are paid as the one, and its higher as the other
_LONGEST = 8  # no rule tells longer hands apart
_SAMPLE = 3  # one answer in so many shows whether another card changes anything
_MANY_HANDS = 9  # a box that may split past so many has no limit
_ANY_UPCARD = 2  # the upcard bears only on peeks, insurance and surrender

TOTALS = (*map(Total, range(4, 22)), *(Total(points, soft=True) for points in range(12, 22)))
_DIGIT = 10**6  # winnings are linear, so one question with amounts this far apart prices them all
_PLACES = tuple(_DIGIT**place for place in range(4))


class Turn(NamedTuple):
    """A hand that may hit or double, as far as the rules tell hands apart."""

    total: Total
    cards: int
    split: bool
    split_aces: bool


class Rights(NamedTuple):
    hit: bool
    double: bool
    free: bool  # the double


class Settling(NamedTuple):
    """What becomes of a hand that ends in some way."""

    cents: tuple[int, ...]  # by the dealer's ending: a dollar of each part of a holding, in digits
    live: bool
    rescue: bool


_RightsAndSettlings: TypeAlias = tuple[list[Rights], list[Settling]]


FINISHED = Rights(hit=False, double=False, free=False)


def per_bet(cents: int) -> tuple[float, ...]:
    """Takes the digits apart: what a bet wins as first, split or double money, or as a token."""
    lifted = cents + sum(_DIGIT // 2 * place for place in _PLACES)  # so that no digit is below 0
    return tuple((lifted // place % _DIGIT - _DIGIT // 2) / DOLLAR for place in _PLACES)


def answers_by_cards(rules: Rules, dealer: list[Ending]) -> list[_RightsAndSettlings]:
    """The answers for hands of two cards, of three, and so on until nothing more changes."""

    def answers(cards: int, every: int = 1) -> _RightsAndSettlings:
        rights = [_rights(rules, hand) for hand in _hands(cards)[::every]]
        return rights, [settling_of(rules, end, dealer[::every]) for end in endings_of(cards)]

    most, last = 3, answers(3, _SAMPLE)
    for cards in range(4, _LONGEST + 1):
        if set(last[0]) == {FINISHED}:
            break
        if (sample := answers(cards, _SAMPLE)) != last:
            most, last = cards, sample
    return [answers(cards) for cards in range(2, most + 1)]


def turns_of(cards: int) -> Iterator[Turn]:
    for hand in _hands(cards):
        yield Turn(hand.total, cards, hand.hands > 1, hand.split_aces)


@cache
def _hands(cards: int) -> list[Situation]:
    return [
        Situation(total, _ANY_UPCARD, cards, False, hands, aces)
        for total, (hands, aces) in product(TOTALS, ((1, False), (2, False), (2, True)))
    ]


@cache
def endings_of(cards: int) -> list[Ending]:
    return [
        Ending(points, False, False, cards, doubled, rescued)
        for points in range(LOWEST, BUST + 1)
        for doubled, rescued in ((False, False), (True, False), (True, True))
    ]


def _rights(rules: Rules, hand: Situation) -> Rights:
    double = not plays.refusal(rules, hand, Play.DOUBLE)
    free = double and plays.is_free(rules, hand, Play.DOUBLE)
    return Rights(not plays.refusal(rules, hand, Play.HIT), double, free)


def settling_of(rules: Rules, hand: Ending, dealer: list[Ending]) -> Settling:
    rescue = hand.doubled and plays.offers_rescue(rules, hand._replace(rescued=False))
    if hand.rescued and not rescue:
        return Settling((0,) * len(dealer), live=False, rescue=False)
    first, split, double, tokens = (DOLLAR * place for place in _PLACES)
    if hand.blackjack:
        split = tokens = 0
    double *= hand.doubled
    chips = first + split + double, first, double, tokens
    cents = tuple([payouts.winnings(rules, hand, end, *chips) for end in dealer])
    return Settling(cents, plays.is_live(rules, hand), rescue and not hand.rescued)


def most_hands_of(rules: Rules, pair: Situation) -> int | None:
    for hands in range(1, _MANY_HANDS + 1):
        hand = pair._replace(hands=hands, split_aces=hands > 1 and pair.total.soft)
        if plays.refusal(rules, hand, Play.SPLIT):
            return hands
    return None
