"""One shoe after another, each from a seed of its own."""

import os
from collections.abc import Sequence
from hashlib import shake_256

from msgspec import Struct

from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine.cards import CARDS, Card, format_cards
from tui_blackjack.engine.rules import STANDARD, Rules
from tui_blackjack.engine.shoe import Shoe, shoe_size
from tui_blackjack.storage.state import ParkedShoe, SavedShoe

SEED_BYTES = 16
SHOE_RULES = ("decks", "deck_type", "shuffle", "penetration", "burn_cards", "face_down")


class KnownCards(Struct, frozen=True):
    """What the player has fixed about the cards. Any of it makes a practice game."""

    seed: int | None = None
    cut: int = 0
    cards: Sequence[Card] = ()


def same_shoe(one: Rules, other: Rules) -> bool:
    return all(getattr(one, key) == getattr(other, key) for key in SHOE_RULES)


class Shoes:
    """`shoe` is None from the end of one shoe until the next deal."""

    def __init__(self, rules: Rules, known: KnownCards | None = None) -> None:
        known = known or KnownCards()
        self.rules = rules
        self.shoe: Shoe | None = None
        self.seen = SeenCards(rules)
        self.cut = 0
        self.parked: ParkedShoe | None = None
        self._kept_for: Rules | None = None
        self._next_seed, self._first_cut, self._stack = known.seed, known.cut, list(known.cards)

    def shuffle(self, cut: int | None = None) -> Shoe:
        if (seed := self._next_seed) is None:
            seed = int.from_bytes(os.urandom(SEED_BYTES))
        else:
            self._next_seed = int.from_bytes(shake_256(f"{seed} next".encode()).digest(SEED_BYTES))
        self.cut = (self._first_cut or cut or 0) % shoe_size(self.rules)
        self._first_cut = 0
        self.shoe = Shoe.shuffled(self.rules, seed, self.cut, self._stack)
        return self.shoe

    def round_over(self, cards_dealt: int) -> None:
        del self._stack[:cards_dealt]
        if self.shoe and self.shoe.finished:
            self.retire()

    def change_rules(self, rules: Rules) -> None:
        before, self.rules = self.rules, rules
        if (rules.decks, rules.deck_type) != (before.decks, before.deck_type):
            self._stack = []  # another shoe may not hold them
        if same_shoe(before, rules):
            return
        if self._kept_for and same_shoe(before, self._kept_for) and (shoe := self.snapshot()):
            self.parked, self.shoe = ParkedShoe(before.differences(), shoe), None
        self.retire()
        if parked := self._parked_for(rules):
            self.restore(parked.shoe)
            self.parked = None

    def keep_for(self, usual: Rules, parked: ParkedShoe | None, *, visiting: bool) -> None:
        """The shoe of the player's own table waits for them while they visit another kind."""
        self._kept_for, self.parked = usual if visiting else None, parked
        self.parked = self._parked_for(usual)
        if self.parked:
            Shoes(usual).restore(self.parked.shoe)  # damage shows now, and not between rounds

    def _parked_for(self, rules: Rules) -> ParkedShoe | None:
        fits = self.parked and same_shoe(STANDARD.changed(self.parked.rules), rules)
        return self.parked if fits else None

    def retire(self) -> None:
        self.shoe, self.seen = None, SeenCards(self.rules)

    def snapshot(self) -> SavedShoe | None:
        if not (shoe := self.shoe):
            return None
        cards, discards, seen = map(format_cards, (shoe.cards, shoe.discards, self.seen.cards))
        return SavedShoe(str(shoe.seed), self.cut, cards, discards, shoe.until_cut_card, seen)

    def restore(self, saved: SavedShoe) -> None:
        cards, discards, seen = (
            [CARDS[name] for name in text.split()]
            for text in (saved.cards, saved.discards, saved.seen)
        )
        self.shoe = Shoe(cards, saved.until_cut_card, discards, int(saved.seed))
        self.seen, self.cut = SeenCards(self.rules, seen), saved.cut
