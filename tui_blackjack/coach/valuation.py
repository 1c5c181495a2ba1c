"""What each answer to a question is worth, from one shoe."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Question
from tui_blackjack.strategy.composition import Counts, full_shoe, without

if TYPE_CHECKING:
    from tui_blackjack.strategy.exact.advice import Advice

TIE = 1e-9  # of a stake
UnseenCards: TypeAlias = tuple[tuple[Card, int], ...]  # each card, and how many of it are left


@dataclass(frozen=True)
class Valuation:
    """Values are in stakes. A play that adds chips adds as many as it can."""

    question: Question
    shoe: Counts
    advice: Advice
    suits: UnseenCards = ()  # where a bonus goes by suit; without them, the suits are even

    @property
    def values(self) -> dict[Play, float]:
        return self.advice.values

    def value(self, play: Play, amount: Cents | None = None) -> float:
        if amount is None:
            return self.values[play]
        # An amount is worth the same by choice as for lack of chips.
        return valued(replace(self.question, funds=amount), self.shoe, self.suits).values[play]

    def is_best(self, play: Play) -> bool:
        return self.values[play] >= max(self.values.values()) - TIE


def fresh_shoe_for(question: Question) -> Counts:
    """A full shoe less the hand and the upcard."""
    shown = (card.value for card in (*question.cards, question.upcard))
    return without(full_shoe(question.rules), shown)


def valued_if_possible(
    question: Question, shoe: Counts, suits: UnseenCards = ()
) -> Valuation | None:
    """None if the shoe has too few cards."""
    try:
        return valued(question, shoe, suits)
    except BlackjackError:
        return None


@lru_cache(maxsize=8)
def valued(question: Question, shoe: Counts, suits: UnseenCards = ()) -> Valuation:
    from tui_blackjack.strategy.exact.advice import advise  # NumPy waits for the first frame

    return Valuation(question, shoe, advise(question, shoe, dict(suits) or None), suits)
