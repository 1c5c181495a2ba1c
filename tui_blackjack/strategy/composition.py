"""What a shoe holds, by card value."""

from collections.abc import Iterable
from typing import TypeAlias

from tui_blackjack.engine.cards import DECK, VALUES, value_name
from tui_blackjack.engine.errors import Unreadable

Counts: TypeAlias = tuple[int, ...]  # how many aces, twos ... nines and ten-value cards

_ONE_DECK = tuple(sum(card.value == value for card in DECK) for value in VALUES)


def full_shoe(decks: int) -> Counts:
    return tuple(decks * count for count in _ONE_DECK)


def without(counts: Counts, values: Iterable[int]) -> Counts:
    """What is left once cards of these values are taken out."""
    left = list(counts)
    for value in values:
        if not left[value - 1]:
            raise Unreadable(
                f"too many cards of value {value_name(value)}: the shoe holds {counts[value - 1]}"
            )
        left[value - 1] -= 1
    return tuple(left)
