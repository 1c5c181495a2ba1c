"""A hand card by card, remembering only what the rules or the chart can tell apart."""

from functools import cache
from typing import NamedTuple

from tui_blackjack.engine.cards import ACE, Card
from tui_blackjack.engine.hands import Ending, Total, Trio, is_blackjack, trio_of
from tui_blackjack.engine.plays import Play, Situation
from tui_blackjack.strategy.chart import Chart
from tui_blackjack.strategy.model import FIRST_BET, Holding, Model


class HandState(NamedTuple):
    holding: Holding = FIRST_BET
    split: bool = False
    split_aces: bool = False
    total: Total = Total()
    cards: int = 0
    held: tuple[Card, ...] = ()  # a lone card, a pair, or two cards toward a trio
    pair: bool = False
    trio: Trio = Trio.NONE
    doubled: bool = False

    def situation(self, upcard: int, hands: int = 0) -> Situation:
        """Only a pair needs the `hands` in its box."""
        hands, token = hands or 1 + self.split, self.holding.tokens > 0
        return Situation(
            self.total, upcard, self.cards, self.pair, hands, self.split_aces, token, self.trio
        )

    def ending(self, given_up: bool = False) -> Ending:
        """Giving up is a surrender, or after a double a rescue."""
        return Ending(
            self.total.points,
            is_blackjack(self.total, self.cards, 1 + self.split),
            given_up and not self.doubled,
            self.cards,
            self.doubled,
            given_up and self.doubled,
            self.trio if self.cards > 2 else Trio.NONE,
        )


class HandSteps:
    """How one state leads to the next, at one table and for one chart."""

    def __init__(self, model: Model, chart: Chart) -> None:
        self._model = model
        self._most_cards = max(model.most_cards, chart.most_cards)
        self.plus = cache(self._plus)

    def doubled(self, hand: HandState) -> HandState:
        """Before its card."""
        free = self._model.is_free(hand.situation(ACE), Play.DOUBLE)
        return HandState(
            hand.holding.doubled(free), hand.split, total=hand.total, cards=hand.cards, doubled=True
        )

    def halves(self, pair: HandState) -> tuple[HandState, HandState]:
        """The two hands of a split, with one card each."""
        first, second = pair.held
        kept = HandState(pair.holding, True, first.value == ACE)
        added = kept._replace(holding=self._model.split_holding(first.value))
        return self.plus(kept, first), self.plus(added, second)

    def may_rescue(self, hand: HandState) -> bool:
        return hand.holding.double > 0 and self._model.offers_rescue(hand.ending())

    def _plus(self, hand: HandState, card: Card) -> HandState:
        held, pair, trio = (*hand.held, card), False, Trio.NONE
        if hand.cards == 1:
            two = self._model.situation(held, ACE)
            pair, trio = two.pair, two.trio
            held = held if pair else tuple(sorted(held)) if trio else ()
        elif hand.cards > 1:
            held, trio = (), trio_of(held) if hand.trio and hand.cards == 2 else Trio.NONE
        cards = min(hand.cards + 1, self._most_cards)
        return HandState(
            *hand[:3], hand.total.plus(card.value), cards, held, pair, trio, hand.doubled
        )
