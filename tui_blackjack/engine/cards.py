"""Cards and their notation."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from tui_blackjack.engine.errors import Unreadable, quoted

RANKS = "A23456789TJQK"
SUITS = "SHDC"
RED_SUITS = "HD"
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
_SPACED = str.maketrans("♤♡♢♧,+/-", SUIT_SYMBOLS + "    ", "\ufe0e\ufe0f")
_LETTERS = str.maketrans(SUIT_SYMBOLS, SUITS)
_CARD = re.compile(f"([{SUIT_SYMBOLS}])([{RANKS}])|([{RANKS}])([{SUITS}{SUIT_SYMBOLS}]?)")


def parse_cards(text: str, decks: int = 8, deck: tuple[Card, ...] = DECK) -> list[Card]:
    """Read cards such as `8S, 10♥ k`, `AhKs` or `♠10`.

    Missing suits come from what the shoe still holds. Where the deck has no 10s, a plain `T` is
    any court card.
    """
    names = [name for word in text.translate(_SPACED).split() for name in _card_names(word)]
    if deck is SPANISH_DECK and len(names) <= decks * len(deck):
        for place in [place for place, name in enumerate(names) if name == "T"]:
            names[place] = min("KQJ", key=[name[0] for name in names].count)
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
    check_cards(cards, deck)
    return cards


def _card_names(word: str) -> list[str]:
    if word in CARDS:
        return [word]
    plain = word.upper().replace("10", "T")
    if _CARD.sub("", plain):
        raise Unreadable(
            f"{quoted(word)} is not a card; write a rank and maybe a suit, as in A or TD"
        )
    return [
        (rank + before + same_rank + after).translate(_LETTERS)
        for before, rank, same_rank, after in _CARD.findall(plain)
    ]


def check_cards(cards: Iterable[Card], deck: tuple[Card, ...]) -> None:
    """Refuse a card that this kind of deck does not hold."""
    if deck is not DECK and (strangers := set(cards).difference(deck)):
        raise Unreadable(f"a Spanish deck has no {min(strangers)}; its tens are J, Q and K")


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join([card.rank + card.suit for card in cards])


def value_name(value: int) -> str:
    """`A`, `2` to `9`, or `T`."""
    return RANKS[value - 1]
