"""The hand that each draw makes of a start, and what the rules let it do."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.hands import Total
from tui_blackjack.strategy.engine_answers import LOWEST
from tui_blackjack.strategy.exact.draws import MOST_PIPS, SIZES, Flags, Ints, by_total
from tui_blackjack.strategy.model import Model

TOTAL_PLACES = 2 * (MOST_PIPS + 1)


class Origin(NamedTuple):
    """Where a hand came from."""

    split: bool = False
    aces: bool = False


UNSPLIT = Origin()


def total_place(total: Total) -> int:
    return 2 * total.points + total.soft


class Hands(NamedTuple):
    """Each array is by draw."""

    totals: Ints  # as `total_place`
    cards: Ints
    turns: Ints  # a number for each length and total
    endings: Ints  # places in `Terms.ends`
    hit: Flags
    double: Flags
    free: Flags  # the double

    def without_paid_doubles(self) -> "Hands":
        return self._replace(double=self.free)


@lru_cache(maxsize=256)
def hands_from(model: Model, start: Total, cards: int, origin: Origin) -> Hands:
    """`start` is the total of so many `cards`."""
    totals, sizes, turns, endings, told = _draws_to(start, cards, model.most_cards)
    return Hands(totals, sizes, turns, endings, *_rights(model)[origin].take(told, axis=1))


@lru_cache(maxsize=128)
def _draws_to(start: Total, cards: int, most: int) -> tuple[Ints, ...]:
    totals = by_total(start, total_place)
    sizes = SIZES[: len(totals)] + cards
    told = np.minimum(sizes, most)
    endings = np.maximum(totals // 2 - LOWEST, 0) * (most - 1) + np.maximum(told - 2, 0)
    return totals, sizes, sizes * TOTAL_PLACES + totals, endings, told * TOTAL_PLACES + totals


@lru_cache(maxsize=16)
def _rights(model: Model) -> dict[tuple[bool, bool], Flags]:
    """By origin, [hit, double or free, cards and total]."""
    rights = np.zeros((2, 2, (model.most_cards + 1) * TOTAL_PLACES, 3), bool)
    turns, answers = zip(*model.rights, strict=True)
    places = [
        (+it.split, +it.split_aces, it.cards * TOTAL_PLACES + total_place(it.total)) for it in turns
    ]
    rights[*zip(*places, strict=True)] = answers
    return {
        (split, aces): rights[+split, +aces].T for split in (False, True) for aces in (False, True)
    }
