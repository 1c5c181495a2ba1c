"""What a split is worth, when each new hand is played as the same cards would be unsplit."""

from functools import cache
from typing import TypeAlias

import numpy as np

from tui_blackjack.engine.cards import VALUES
from tui_blackjack.engine.plays import HAND_PLAYS, Play, Situation, legal_plays
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import Chart
from tui_blackjack.strategy.exact.deal import Deal
from tui_blackjack.strategy.exact.draws import (
    COUNTS,
    ONE_CARD,
    SIZES,
    WITH_CARD,
    Flags,
    Floats,
    Ints,
    one_more_card,
    play_out,
)
from tui_blackjack.strategy.exact.factors import Weights
from tui_blackjack.strategy.exact.play_values import DOUBLE, TIE, PlayReturns
from tui_blackjack.strategy.exact.resplits import (
    ONCE,
    PAIRED,
    UNPAIRED,
    Splitting,
    split_hand,
    split_weights,
)

PlaysLeft: TypeAlias = list[tuple[Situation, frozenset[Play]]]


def split_options(
    deal: Deal, holding: Ints, split: Splitting, held: float, cards: float, hits: Flags
) -> PlayReturns:
    """[second card, way of playing, case, upcard], summed over all the hands of a split.

    `holding` are the deal's draws that make each draw to one card of the pair, and `hits` is
    [such a draw, way of playing, upcard]. `held` and `cards` are as for `split_weights`.
    """
    weights = split_weights(split, held, cards)
    if holding[0]:  # the deal counts the first card of the pair among those it takes
        weights = np.roll(weights, (1, 1), axis=(1, 2))
    # A hand is reached only by a hit, or as the first two cards or a double on them.
    reached = np.append(SIZES <= 2 if split.may_hit else SIZES <= 1, False)  # the last is NOWHERE
    if split.may_hit:
        reached[WITH_CARD[:, np.flatnonzero(hits.any(axis=(1, 2)))]] = True
    rows = np.flatnonzero(reached[: len(holding)])
    paired = rows[COUNTS[rows, split.value - 1] > 0]
    stand = np.zeros((len(holding), 1, len(weights), hits.shape[-1]))
    for some, cases in (rows, slice(PAIRED)), (paired, slice(PAIRED, None)):
        stand[some, 0, cases] = deal.standing(holding[some], Weights(split.value, weights[cases]))
    played = stand.repeat(hits.shape[1], axis=1)
    if split.may_hit:
        play_out(played, hits[:, :, None])
    dealt, blackjack = deal.chances(holding[ONE_CARD], Weights(split.value, weights))
    hit, one_card = (one_more_card(each, ONE_CARD) for each in (played, stand))
    return PlayReturns(dealt[:, None], blackjack[:, None], stand[ONE_CARD], hit, one_card)


def plays_left(rules: Rules, value: int) -> PlaysLeft:
    """What a split hand may do with each second card, if it does not split again."""
    hands = (split_hand(value, second) for second in VALUES)
    return [(hand, legal_plays(rules, hand) - {Play.SPLIT}) for hand in hands]


def best_after_split(left: PlaysLeft, unsplit: Floats) -> Ints:
    """[second card, upcard]: the best of the plays left, by `unsplit`, which has a plays axis."""
    values = unsplit[: DOUBLE + 1]
    legal = [[[play in plays] for _, plays in left] for play in HAND_PLAYS[: DOUBLE + 1]]
    # Ties go to standing and then to hitting, so that rounding never picks the play.
    handicap = np.multiply.outer([1, 0, 2], TIE * np.abs(values).max(axis=0))
    best: Ints = np.where(legal, values - handicap, -np.inf).argmax(axis=0)
    return best


def chart_after_split(chart: Chart, left: dict[int, PlaysLeft]) -> dict[int, Ints]:
    """For each pair, [second card, upcard]: the chart's play."""

    @cache
    def by_upcard(hand: Situation, legal: frozenset[Play]) -> list[int]:
        hands = (Situation(hand.total, upcard, *hand[2:]) for upcard in VALUES)
        return [HAND_PLAYS.index(chart.play(each, legal)) for each in hands]

    return {value: np.array([by_upcard(*each) for each in left[value]]) for value in left}


def split_values(value: int, values: Floats, plays: Ints) -> tuple[Floats, Floats]:
    """Splitting once and resplitting whenever allowed, for each upcard.

    `values` is [play, second card, case, upcard], and `plays` is [second card, upcard].
    """
    played = np.take_along_axis(values, plays[None, :, None], axis=0)[0]
    once = played[:, ONCE].sum(axis=0)
    if played.shape[1] == 1:
        return once, once
    paired = played[value - 1]
    return once, played[:, UNPAIRED].sum(axis=0) - paired[UNPAIRED] + paired[PAIRED]
