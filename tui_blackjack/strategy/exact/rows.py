"""Which hands make up each row of the chart, and what each row may do."""

import numpy as np

from tui_blackjack.engine.cards import VALUES, value_name
from tui_blackjack.engine.plays import HAND_PLAYS, Situation, legal_plays, offers_surrender
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import PAIR_ROWS, ROWS, row_total, total_row
from tui_blackjack.strategy.exact.draws import NO_CARDS, TWO_CARDS, Flags, Floats, Ints, by_total
from tui_blackjack.strategy.exact.play_values import SURRENDER

ROW_PLACES = {row: place for place, row in enumerate(ROWS)}
TOTAL_ROW: Ints = by_total(NO_CARDS, lambda total: ROW_PLACES[total_row(total)])  # of each draw
PAIR_ROW: Ints = np.array([ROW_PLACES[f"P{value_name(value)}"] for value in VALUES])
FIRST_ROW: Ints = TOTAL_ROW[TWO_CARDS]  # [first card, second card]
np.fill_diagonal(FIRST_ROW, PAIR_ROW)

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


def first_plays(rules: Rules) -> Flags:
    """[play, row, upcard]: what a box's first two cards may do, early surrender included."""
    allowed = [
        legal_plays(rules, Situation(row_total(row), upcard=2, pair=row in PAIR_ROWS))
        for row in ROWS
    ]
    by_play = np.array([[play in plays for plays in allowed] for play in HAND_PLAYS])
    legal = by_play[:, :, None].repeat(len(VALUES), axis=2)
    # The upcard bears only on surrender.
    legal[SURRENDER] &= [offers_surrender(rules, upcard) for upcard in VALUES]
    return legal
