"""The cards of one shuffle, from the cut to the cut card."""

import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import shake_256

from tui_blackjack.engine.cards import DECK, SPANISH_DECK, Card, check_cards, parse_cards
from tui_blackjack.engine.rules import Rules


def deck_of(rules: Rules) -> tuple[Card, ...]:
    return SPANISH_DECK if rules.deck_type == "spanish" else DECK


def shoe_size(rules: Rules) -> int:
    return rules.decks * len(deck_of(rules))


def cards_before_cut(rules: Rules) -> int:
    """How many cards lie in front of the cut card, burns included."""
    # The nudge keeps a product such as 0.35 * 260 from landing just under its whole number.
    return int(rules.penetration * shoe_size(rules) + 1e-9)


def burned(rules: Rules) -> int:
    return rules.burn_cards if rules.shuffle == "cut-card" else 0


def shuffle(cards: Sequence[Card], seed: int | str) -> list[Card]:
    """Sort by 64-bit keys from SHAKE-256: uniform, unpredictable, and the same on every Python."""
    keys = struct.unpack(f"<{len(cards)}Q", shake_256(str(seed).encode()).digest(8 * len(cards)))
    return [cards[place] for place in sorted(range(len(cards)), key=keys.__getitem__)]


@dataclass
class Shoe:
    cards: list[Card]  # the next card is last
    until_cut_card: int | None = None  # negative once it is out; None in a shuffling machine
    discards: list[Card] = field(default_factory=list)
    seed: int = 0

    @classmethod
    def shuffled(cls, rules: Rules, seed: int, cut: int = 0, first: Sequence[Card] = ()) -> "Shoe":
        """Shuffle, move `cut` cards to the back, and burn. The cards of `first` then come first."""
        check_cards(first, deck_of(rules))
        order = shuffle(deck_of(rules) * rules.decks, seed)
        order = order[cut:] + order[:cut]
        for card in first:
            order.remove(card)
        burns, rest = order[: burned(rules)], order[burned(rules) :]
        until = cards_before_cut(rules) - len(burns) if rules.shuffle == "cut-card" else None
        return cls([*first, *rest][::-1], until, burns, seed)

    @classmethod
    def stacked(cls, cards: str | Iterable[Card]) -> "Shoe":
        """Just these cards, in this order."""
        return cls(list(parse_cards(cards) if isinstance(cards, str) else cards)[::-1])

    @property
    def finished(self) -> bool:
        """Whether a shuffle must come before the next round."""
        return bool(self.discards) if self.until_cut_card is None else self.until_cut_card <= 0

    def draw(self) -> Card:
        if self.until_cut_card is not None:
            self.until_cut_card -= 1
        return self.cards.pop()

    def shuffle_discards(self) -> None:
        self.cards, self.discards = shuffle(self.discards, f"{self.seed} discards"), []
