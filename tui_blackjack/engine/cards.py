"""Cards and their notation."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from tui_blackjack.engine.errors import Unreadable, quoted

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_SYMBOLS = "♠♥♦♣"
ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)


class Card(NamedTuple):
    rank: str
    suit: str
    value: int  # an ace is 1

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(
    Card(rank, suit, min(number, TEN)) for suit in SUITS for number, rank in enumerate(RANKS, 1)
)
SPANISH_DECK = tuple(card for card in DECK if card.rank != "T")
CARDS = {str(card): card for card in DECK}

# Phones and chat programs put a variation selector after each suit.
_PLAIN = str.maketrans(SUIT_SYMBOLS + ",", SUITS + " ", "\ufe0e\ufe0f")


def parse_cards(text: str, decks: int = 8) -> list[Card]:
    """Read cards such as `8S, 10♥ k`, filling in missing suits from what the shoe still holds."""
    names = [_card_name(word) for word in text.translate(_PLAIN).split()]
    used = Counter(name for name in names if name in CARDS)
    for counts, most in (used, decks), (Counter(name[0] for name in names), decks * len(SUITS)):
        for name, count in counts.items():
            if count > most:
                raise Unreadable(f"too many {name}: {count}, and a {decks}-deck shoe holds {most}")
    cards = []
    for place, name in enumerate(names):
        if name not in CARDS:
            in_turn = (name + SUITS[(place + step) % len(SUITS)] for step in range(len(SUITS)))
            name = next(suited for suited in in_turn if used[suited] < decks)
            used[name] += 1
        cards.append(CARDS[name])
    return cards


def _card_name(word: str) -> str:
    name = word.upper().replace("10", "T", 1)
    if name in CARDS or (len(name) == 1 and name in RANKS):
        return name
    raise Unreadable(f"{quoted(word)} is not a card; write a rank and maybe a suit, as in A or TD")


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.rank + card.suit for card in cards])


def value_name(value: int) -> str:
    """`A`, `2` to `9`, or `T`."""
    return RANKS[value - 1]
