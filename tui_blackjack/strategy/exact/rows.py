"""Which hands make up each row of the chart, and what each play is worth to a row."""

from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.cards import VALUES, value_name
from tui_blackjack.engine.hands import Trio
from tui_blackjack.engine.plays import HAND_PLAYS
from tui_blackjack.strategy.chart import RESCUE_ROWS, ROWS, row_of, total_row
from tui_blackjack.strategy.engine_answers import LOWEST
from tui_blackjack.strategy.exact.deal import Returns
from tui_blackjack.strategy.exact.draws import (
    NO_CARDS,
    NOWHERE,
    SIZES,
    TWO_CARDS,
    Flags,
    Floats,
    Ints,
    by_total,
    orderings,
)
from tui_blackjack.strategy.exact.openings import Openings
from tui_blackjack.strategy.exact.played import STAND, SURRENDER, Played, legal_at

ROW_PLACES = {row: place for place, row in enumerate(ROWS)}
TOTAL_ROW: Ints = by_total(NO_CARDS, lambda total: ROW_PLACES[total_row(total)])  # of each draw
PAIR_ROW: Ints = np.array([ROW_PLACES[f"P{value_name(value)}"] for value in VALUES])
FIRST_ROW: Ints = TOTAL_ROW[TWO_CARDS]  # [first card, second card]
np.fill_diagonal(FIRST_ROW, PAIR_ROW)
_SELDOM = 1e-6  # the weight of a hand that good play never reaches

_MEMBERS = (FIRST_ROW.ravel() == np.arange(len(ROWS))[:, None]).astype(float)
_MEMBERS[ROW_PLACES["H20"]] = _MEMBERS[ROW_PLACES["PT"]]  # two tens are the only hard 20


def by_row(two_cards: Floats) -> Floats:
    """[first card, second card, ...] summed to [row, ...]."""
    summed: Floats = _MEMBERS @ two_cards.reshape(FIRST_ROW.size, -1)
    return summed.reshape(len(ROWS), *two_cards.shape[2:])


def longer_by_row(by_draw: Floats) -> Floats:
    """[draw, upcard] summed to [row, upcard], each draw going by its total."""
    summed: Floats = (np.arange(len(ROWS))[:, None] == TOTAL_ROW).astype(float) @ by_draw
    return summed


def hit_orders(two_cards: Floats | float, hits: Flags) -> Floats:
    """[draw, upcard]: in how many orders a draw is held, if two-card hands hit by these shares."""
    first, goes_on = np.zeros(hits.shape), hits.astype(float)
    np.add.at(first, TWO_CARDS, 1)
    goes_on[TWO_CARDS] = two_cards
    return orderings(first, goes_on)


class RowValues(NamedTuple):
    """Sums over some hands of each row. A row with no such hand has no chance."""

    values: Floats  # [play, row, upcard]
    chances: Floats  # [no blackjack or one, row, upcard]
    legal: Flags  # [play, row, upcard]


def _summed(
    rows: Ints,
    weights: Floats,
    values: Floats,
    chances: Floats,
    legal: Flags,
    many: int = len(ROWS),
) -> RowValues:
    """`weights` are [hand, upcard], and the rest is by hand where `RowValues` is by row."""
    members = (np.arange(many)[:, None] == rows).astype(float)
    summed = RowValues(
        np.zeros((len(HAND_PLAYS), many, len(VALUES))),
        members @ (chances[:, :, 0].swapaxes(0, 1) * weights),
        np.zeros((len(HAND_PLAYS), many, len(VALUES)), bool),
    )
    summed.values[: len(values)] = members @ (values * weights)
    summed.legal[: len(legal)] = members @ legal > 0
    return summed


def two_card_rows(
    openings: Openings, values: Floats, chances: Floats, legal: Flags, trio: Trio = Trio.NONE
) -> RowValues:
    """Of the hands that hope for this trio. Two sevens always hope for the least."""
    hands = openings.hands
    rows = np.array([ROW_PLACES[row_of(hand)] for hand in hands])
    wanted = np.array([hand.trio == (trio or hand.pair * min(hand.trio, 1)) for hand in hands])
    # A pair or a trio is alone in its row, so only the orders of the cards count.
    orders = np.bincount(TWO_CARDS.ravel())[openings.draws[wanted], None].astype(float)
    return _summed(rows[wanted], orders, values[:, wanted], chances[wanted], legal[:, wanted])


def longer_rows(returns: Returns, played: Played, most_cards: int) -> dict[int, RowValues]:
    """By the number of cards, with each hand as often as the best play comes to it."""
    every = np.arange(NOWHERE)
    values, chances = played.values(every)[:, :, 0, 0], returns.chances()
    first = values[:, TWO_CARDS].argmax(axis=0) != STAND
    weights = hit_orders(first.astype(float), played.policy.hits[:, 0, 0])
    weights += _SELDOM * hit_orders(1, np.ones((NOWHERE, 1), bool))
    legal, cards = legal_at(played.hands, every)[:, :, None], np.minimum(SIZES, most_cards)
    found = {}
    for count in range(3, most_cards + 1):
        of = np.flatnonzero(cards == count)
        found[count] = _summed(TOTAL_ROW[of], weights[of], values[:, of], chances[of], legal[:, of])
    return found


def rescue_rows(returns: Returns, played: Played) -> RowValues:
    """By `RESCUE_ROWS`, over the doubles of two-card hands."""
    points = played.hands.totals // 2
    draws = np.flatnonzero((SIZES == 3) & (points >= 12))
    values = np.zeros((len(HAND_PLAYS), len(draws), len(VALUES)))
    values[[STAND, SURRENDER]] = played.doubled_values(draws)[:, :, 0, 0]
    legal = np.zeros((len(HAND_PLAYS), len(draws), 1), bool)
    legal[STAND], legal[SURRENDER, :, 0] = True, played.terms.rescues[played.hands.endings[draws]]
    weights = hit_orders(1, np.zeros((NOWHERE, 1), bool))[draws]
    rows = np.maximum(points[draws] - LOWEST, 0)
    return _summed(rows, weights, values, returns.chances(draws), legal, len(RESCUE_ROWS))


def with_hard_21(rows: RowValues, returns: Returns, played: Played) -> RowValues:
    """No two cards make it, so three stand in."""
    draws = np.flatnonzero((ROW_PLACES["H21"] == TOTAL_ROW) & (SIZES == 3))
    values, legal = played.values(draws)[:, :, 0, 0], legal_at(played.hands, draws)[:, :, None]
    more = _summed(TOTAL_ROW[draws], np.ones(1), values, returns.chances(draws), legal)
    return RowValues(
        rows.values + more.values, rows.chances + more.chances, rows.legal | more.legal
    )
