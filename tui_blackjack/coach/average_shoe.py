"""What a count alone says of the cards that are left."""

from collections.abc import Sequence
from typing import cast

from tui_blackjack.strategy.composition import Counts

_FEWEST_CARDS = 40  # fractions of a card stop making sense in a smaller shoe
_LEAST_OF_A_VALUE = 0.5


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
