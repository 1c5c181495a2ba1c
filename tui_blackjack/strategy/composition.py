"""What a shoe holds by card value: when full, less some cards, or on average at a count."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias, cast

from tui_blackjack.engine.cards import VALUES, value_name
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of

Counts: TypeAlias = tuple[int, ...]  # how many aces, twos ... nines and ten-value cards

_FEWEST_CARDS = 40  # fractions of a card stop making sense in a smaller shoe
_LEAST_OF_A_VALUE = 0.5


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


def average_shoe(fresh: Counts, unseen: Counts, tags: Sequence[float]) -> Counts:
    """The mean of all shoes with as many cards and the same count as `unseen`, in fractions.

    `fresh` is a full shoe less the hand and the upcard.
    """
    if unseen == fresh or not any(unseen):
        return fresh
    shares = [count / sum(fresh) for count in fresh]
    mean = _mean(shares, tags)
    spread = _mean(shares, [(tag - mean) ** 2 for tag in tags])
    tilt = (_mean(unseen, tags) - mean) / spread
    cards = max(sum(unseen), _FEWEST_CARDS)
    counts = (
        max(cards * share * (1 + tilt * (tag - mean)), _LEAST_OF_A_VALUE)
        for share, tag in zip(shares, tags, strict=True)
    )
    return cast(Counts, tuple(counts))


def _mean(weights: Sequence[float], values: Sequence[float]) -> float:
    return sum(w * value for w, value in zip(weights, values, strict=True)) / sum(weights)
