"""Resplitting, reduced to weights on one hand.

Whether a split hand exists, and whether it may split again, depends only on which of the second
cards before it made a pair. Every order of a shoe is equally likely, so those cards may as well be
dealt last, and their chance then depends only on how many cards, and pair cards, have gone.
"""

from enum import Enum
from functools import lru_cache
from math import ceil, comb, inf
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.cards import TEN
from tui_blackjack.strategy.exact.draws import Floats
from tui_blackjack.strategy.exact.factors import MOST_CARDS, falling, reciprocal
from tui_blackjack.strategy.model import Model

ONCE, UNPAIRED, PAIRED = range(3)  # the cases: no resplit; with resplits, by the second card


class Part(Enum):
    """Some hands of a split. The first keeps the stake of the hand that was split."""

    ALL = "all"
    FIRST = "first"
    ADDED = "added"


class Splitting(NamedTuple):
    """All that the rules say about the shape of a split."""

    value: int
    most_hands: int
    ranks: int  # that share the value, and do not pair with each other
    part: Part = Part.ALL


def splitting(
    model: Model, value: int, held: float, others: int = 0, most: int | None = None
) -> Splitting:
    """For a pair of `held` such cards, beside `others` in its box, with chips for `most` hands."""
    hands = min((model.most_hands[value - 1] or inf) - others, ceil(held), most or inf)
    return Splitting(value, max(int(hands), 2), model.ten_ranks if value == TEN else 1)


def pair_share(model: Model, tens: float) -> float:
    """The chance that two ten-value cards from a shoe of so many are a pair."""
    if model.ten_ranks == 1:
        return 1
    return max(tens / model.ten_ranks - 1, 0) / max(tens - 1, 1)


@lru_cache(maxsize=8)
def _histories(most_hands: int, part: Part) -> Floats:
    """How many hands follow each run of second cards, counting its orders.

    [below the limit or at it, cards of the run that made no pair, all its cards]
    """
    resplits = most_hands - 2
    histories = below, at_limit = np.zeros((2, most_hands, most_hands + resplits))
    orders = np.ones(1)
    for pairs in range(resplits):
        # A hand is waiting only while the unpaired cards are fewer than the hands.
        orders, unpaired = np.append(orders, 0).cumsum(), np.arange(pairs + 2)
        below[unpaired, unpaired + pairs] = orders
    at_limit[unpaired, unpaired + resplits] = orders * (most_hands - unpaired)
    first = np.zeros_like(histories)  # it follows only runs of pairs
    first[0, 0, :resplits] = first[1, 0, resplits] = 1
    return {Part.ALL: histories, Part.FIRST: first, Part.ADDED: histories - first}[part]


def _expected_hands(histories: Floats, matching: float, cards: float, taken: int) -> Floats:
    """[below the limit or at it, matching cards taken, all taken]: hands times their chances."""
    _, others, longest = histories.shape
    gone = np.arange(MOST_CARDS + 1)
    of_pairs, of_others, of_all = falling(
        np.subtract.outer([matching, cards - matching, cards], gone),
        longest - 1,
        scale=max(cards, 1),  # keeps products of hundreds of factors within a float
    )
    pairs = np.maximum(np.arange(longest) - np.arange(others)[:, None], 0)
    paired = histories[:, None] * of_pairs[:taken].take(pairs, axis=1)
    unpaired = of_others[np.maximum(gone - gone[:taken, None], 0), :others]
    expected: Floats = np.vecdot(unpaired @ paired, reciprocal(of_all))
    return expected


def split_weights(split: Splitting, held: float, cards: float) -> Floats:
    """[case, cards of the value taken, all taken]: how many such hands a split makes on average.

    The shoe has `cards`, `held` of them of the pair's value, with one of the pair already out.
    The chance that its mate came next is part of each weight.
    """
    gone = np.arange(MOST_CARDS + 1)
    taken = min(MOST_CARDS // split.value, max(ceil(held), 0)) + 1
    mate = np.maximum(held - gone[:taken, None], 0) / np.maximum(cards - gone, 1)
    weights = np.zeros((1 if split.most_hands == 2 else 3, MOST_CARDS + 1, MOST_CARDS + 1))
    weights[ONCE, :taken] = mate * (2 if split.part is Part.ALL else 1)
    if split.most_hands > 2:
        left = max(held - 1, 0)
        matching = left if split.ranks == 1 else max(round((held + 1) / split.ranks) - 2, 0)
        histories = _histories(split.most_hands, split.part)
        below, at_limit = _expected_hands(histories, matching, cards - 1, taken)
        unpaired, paired = below + at_limit, at_limit
        if split.ranks > 1:
            share, odd_second = _of_the_rank(matching, left, taken)
            unpaired, paired = share @ unpaired, share @ paired + (share * odd_second) @ below
        weights[UNPAIRED, :taken], weights[PAIRED, :taken] = mate * unpaired, mate * paired
    return weights


def _of_the_rank(matching: float, tens: float, taken: int) -> tuple[Floats, Floats]:
    """[tens taken, those of the pair's rank]: its chance, and that a given one is of another."""
    same, other, either = (falling(each, taken) for each in (matching, tens - matching, tens))
    share, odd = np.zeros((2, taken, taken))
    for count in range(taken):
        for alike in range(count + 1 if either[count] else 0):
            share[count, alike] = (
                comb(count, alike) * same[alike] * other[count - alike] / either[count]
            )
            odd[count, alike] = 1 - alike / max(count, 1)
    return share, odd
