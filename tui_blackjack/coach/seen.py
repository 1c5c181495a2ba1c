"""The cards shown since the shuffle. The coach and the count know of no others."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.cards import VALUES, Card
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of

if TYPE_CHECKING:
    from tui_blackjack.strategy.composition import Counts
    from tui_blackjack.strategy.counting.systems import Counting, CountSystem


class SeenCards:
    """Make one at each shuffle. `cards` are those of earlier rounds, when a game is resumed."""

    def __init__(self, rules: Rules, cards: Iterable[Card] = ()) -> None:
        self.decks, self._deck = rules.decks, deck_of(rules)
        self.cards = list(cards)
        self._discarded = len(self.cards)

    def watch(self, event: ev.Event) -> None:
        match event:
            case (
                ev.CardDealt(card=Card() as card)
                | ev.DealerDealt(card=Card() as card)
                | ev.HoleCardTurned(card=card)
            ):
                self.cards.append(card)
            case ev.CardsShown(cards=cards):
                self.cards += cards
            case ev.DiscardsShuffled():
                # Only the cards on the felt stay out of the new shoe.
                del self.cards[: self._discarded]
                self._discarded = 0
            case ev.RoundEnded():
                self._discarded = len(self.cards)

    @property
    def unseen(self) -> Counts:
        """What may still come. Burns, the hole card and hidden hands are among them."""
        left = Counter(card.value for card in self._deck * self.decks)
        left.subtract(card.value for card in self.cards)
        return tuple(left[value] for value in VALUES)

    @property
    def unseen_by_card(self) -> Counter[Card]:
        """The same by rank and suit."""
        return Counter(self._deck * self.decks) - Counter(self.cards)

    @property
    def cards_unseen(self) -> int:
        return self.decks * len(self._deck) - len(self.cards)

    def running(self, system: CountSystem) -> float:
        return system.running(self.decks, self.cards)

    def count(self, counting: Counting) -> int:
        """The count that this player bets and plays by."""
        return counting.count(self.running(counting.system), self.cards_unseen)
