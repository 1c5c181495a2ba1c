"""Two-card hands, told apart by ranks and suits where the rules do that."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache, reduce
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

import numpy as np

from tui_blackjack.engine.cards import CARDS, SUITS, TEN, VALUES, Card, value_name
from tui_blackjack.engine.hands import Total, Trio, trio_of
from tui_blackjack.engine.plays import Situation
from tui_blackjack.strategy.exact.draws import NOWHERE, ONE_CARD, TWO_CARDS, WITH_CARD, Floats, Ints
from tui_blackjack.strategy.exact.resplits import pair_share
from tui_blackjack.strategy.model import Model

Suits: TypeAlias = Mapping[Card, float]  # how many of each card are unseen
_Starts: TypeAlias = Sequence[tuple[Card, ...]]  # the cards that are known; each as likely
_OF_VALUE = {value: [CARDS[value_name(value) + suit] for suit in SUITS] for value in VALUES}


class Opening(NamedTuple):
    hand: Situation  # against no upcard in particular
    draw: int
    share: float  # of the draw's chance
    completed: int = NOWHERE  # the draw that is its trio
    trios: tuple[float, ...] = (0,) * len(Trio)  # the chance of each, given that draw


class Openings(NamedTuple):
    """Several of `Opening`, as arrays."""

    hands: tuple[Situation, ...]
    draws: Ints
    shares: Floats
    completed: Ints
    trios: Floats

    @classmethod
    def of(cls, openings: Sequence[Opening]) -> "Openings":
        hands, *others = zip(*openings, strict=True)
        return cls(hands, *map(np.array, others))

    def among(self, draws: Ints) -> "Openings":
        """As draws of another deal, in which ours are `draws`."""
        completed = np.where(
            self.completed < NOWHERE, draws.take(self.completed, mode="clip"), NOWHERE
        )
        return self._replace(draws=draws[self.draws], completed=completed)


def even_suits(shoe: Sequence[float], shown: Sequence[Card] = ()) -> Suits:
    """Each value's cards spread evenly over the suits, before those `shown` left the shoe."""
    values = [card.value for card in shown]
    return {
        card: (shoe[value - 1] + values.count(value)) / len(SUITS) - shown.count(card)
        for value, cards in _OF_VALUE.items()
        for card in cards
    }


def first_openings(model: Model, shoe: Sequence[float]) -> Openings:
    """Every hand that can be dealt. A share counts both orders of its cards."""
    tens = pair_share(model, shoe[TEN - 1])
    return _first_openings(tuple(shoe) if model.trios else None, tens)


@lru_cache(maxsize=8)
def _first_openings(suited_shoe: tuple[float, ...] | None, tens: float) -> Openings:
    suits = even_suits(suited_shoe) if suited_shoe else None
    found: list[Opening] = []
    for values in combinations_with_replacement(VALUES, 2):
        pair = values[0] == values[1]
        hand = _hand(values)._replace(pair=pair)
        opening = Opening(hand, TWO_CARDS[values[0] - 1, values[1] - 1], 2 - pair)
        if values == (TEN, TEN):
            found.append(opening._replace(share=tens))
            opening = opening._replace(hand=hand._replace(pair=False), share=1 - tens)
        found += _by_suits(opening, values, [()], suits)
    return Openings.of(found)


def split_openings(value: int, firsts: Sequence[Card], suits: Suits | None) -> Openings:
    """The hands that a second card makes. `firsts` are the split cards, if they are known."""
    if suits is None or not any(_third((value, second)) for second in VALUES):
        return _plain_split_openings(value)
    starts: _Starts = [(card,) for card in firsts] or [()]
    plain = zip(VALUES, _plain_split_openings(value).hands, ONE_CARD, strict=True)
    return Openings.of(
        [
            opening
            for second, hand, draw in plain
            for opening in _by_suits(Opening(hand, draw, 1), (value, second), starts, suits)
        ]
    )


@cache
def _plain_split_openings(value: int) -> Openings:
    hands = [_hand((value, second))._replace(hands=2, split_aces=value == 1) for second in VALUES]
    return Openings.of([Opening(*each, 1) for each in zip(hands, ONE_CARD, strict=True)])


def held_opening(hand: Situation, cards: tuple[Card, ...], draw: int, suits: Suits) -> Openings:
    """The one hand that is held, which may be a longer one."""
    values = tuple(card.value for card in cards)
    opening = Opening(hand, draw, 1)
    return Openings.of(_by_suits(opening, values, [cards], suits) if hand.trio else [opening])


def _hand(values: tuple[int, ...]) -> Situation:
    return Situation(reduce(Total.plus, values, Total()), upcard=0)


@cache
def _third(values: tuple[int, ...]) -> int | None:
    """The value that makes a trio of these two."""
    cards = [_OF_VALUE[value][0] for value in values]
    return next((value for value in VALUES if trio_of([*cards, _OF_VALUE[value][0]])), None)


def _by_suits(
    opening: Opening, values: tuple[int, ...], starts: _Starts, suits: Suits | None
) -> list[Opening]:
    """One opening for each trio that the hand may be hoping for."""
    if suits is None or not (third := _third(values)):
        return [opening]
    chances = np.zeros((len(Trio), len(Trio)))
    for start in starts:
        for cards, chance in _suited((*values, third)[len(start) :], suits):
            hand = (*start, *cards)
            chances[trio_of(hand[:2]), trio_of(hand)] += chance / len(starts)
    completed = WITH_CARD[third - 1, opening.draw]
    situation, draw, whole, *_ = opening
    return [
        Opening(situation._replace(trio=trio), draw, whole * share, completed, tuple(each / share))
        for trio, each in zip(Trio, chances, strict=True)
        if (share := each.sum())
    ]


def _suited(
    values: tuple[int, ...], suits: Suits, drawn: tuple[Card, ...] = ()
) -> Iterator[tuple[tuple[Card, ...], float]]:
    """Each way that cards of these values can be suited, and its chance."""
    if not values:
        yield drawn, 1
        return
    cards = _OF_VALUE[values[0]]
    left = [max(suits.get(card, 0) - drawn.count(card), 0) for card in cards]
    for card, count in zip(cards, left, strict=True):
        if share := count / sum(left) if any(left) else 1 / len(cards):
            for hand, chance in _suited(values[1:], suits, (*drawn, card)):
                yield hand, share * chance
