"""What cards add up to."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from tui_blackjack.engine.cards import ACE, Card


class Total(NamedTuple):
    points: int = 0
    soft: bool = False  # an ace counts as 11

    @cache  # noqa: B019 (there are only a few dozen totals)
    def plus(self, value: int) -> "Total":
        return _best(self.points - 10 * self.soft + value, self.soft or value == ACE)

    @property
    def bust(self) -> bool:
        return self.points > 21

    def __str__(self) -> str:
        return f"soft {self.points}" if self.soft and self.points < 21 else str(self.points)


class Trio(IntEnum):
    """The suits of a 6-7-8 or a 7-7-7."""

    NONE = 0
    MIXED = 1
    SUITED = 2
    SPADES = 3


class Ending(NamedTuple):
    """How a hand finished, which is all that its settlement depends on."""

    points: int
    blackjack: bool = False
    surrendered: bool = False
    cards: int = 0
    doubled: bool = False
    rescued: bool = False
    trio: Trio = Trio.NONE


BLACKJACK = Ending(21, blackjack=True)
_TRIOS = ([6, 7, 8], [7, 7, 7], [6, 7], [6, 8], [7, 8], [7, 7])


@cache
def _best(hard: int, has_ace: bool) -> Total:
    return Total(hard + 10, True) if has_ace and hard <= 11 else Total(hard, False)


def total_of(cards: Iterable[Card]) -> Total:
    values = [card.value for card in cards]
    return _best(sum(values), ACE in values)


def trio_of(cards: Sequence[Card]) -> Trio:
    """The 6-7-8 or 7-7-7 that three cards are, or the best that two cards can still become."""
    if sorted([card.value for card in cards]) not in _TRIOS:
        return Trio.NONE
    suits = {card.suit for card in cards}
    return Trio.MIXED if len(suits) > 1 else Trio.SPADES if "S" in suits else Trio.SUITED


def is_blackjack(total: Total, cards: int, hands: int = 1) -> bool:
    """Ace and ten after a split is only 21."""
    return total.points == 21 and cards == 2 and hands == 1


def has_blackjack(cards: Sequence[Card], hands: int = 1) -> bool:
    return is_blackjack(total_of(cards), len(cards), hands)
