"""What a shoe holds, by card value."""

from collections.abc import Iterable
from typing import TypeAlias

from tui_blackjack.engine.cards import VALUES, value_name
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of

Counts: TypeAlias = tuple[int, ...]  # how many aces, twos ... nines and ten-value cards


def full_shoe(rules: Rules) -> Counts:
    values = [card.value for card in deck_of(rules)]
    return tuple(rules.decks * values.count(value) for value in VALUES)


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
