"""A round's first decision: each hand that can be dealt, against each upcard."""

import numpy as np

from tui_blackjack.engine.cards import VALUES
from tui_blackjack.engine.hands import is_blackjack
from tui_blackjack.engine.plays import HAND_PLAYS
from tui_blackjack.strategy.exact.draws import Floats, Ints
from tui_blackjack.strategy.exact.openings import first_openings
from tui_blackjack.strategy.exact.played import (
    DOUBLE,
    HIT,
    SPLIT,
    SURRENDER,
    Played,
    against,
    legal_at,
)
from tui_blackjack.strategy.exact.resplits import splitting
from tui_blackjack.strategy.exact.tree import Tree
from tui_blackjack.strategy.model import FIRST_BET, pair_value


class FirstPlays:
    def __init__(self, tree: Tree) -> None:
        model, shoe = tree.model, tree.deal.shoe
        self.openings = openings = first_openings(model, shoe)
        self.chances = tree.deal.unsplit.chances(openings.draws)
        pairs = np.array([pair_value(hand.total) * hand.pair for hand in openings.hands])
        # Each way of splitting, and the openings that it is open to.
        self.splits = {
            splitting(model, value, shoe[value - 1]): np.flatnonzero(pairs == value)
            for value in VALUES
            if model.most_hands[value - 1] != 1
        }
        # [play, opening, upcard], an early surrender included
        self.legal = np.zeros((len(HAND_PLAYS), len(pairs), len(VALUES)), bool)
        self.legal[: DOUBLE + 1] = legal_at(tree.hands(), openings.draws)[:, :, None]
        for places in self.splits.values():
            self.legal[SPLIT, places] = True
        surrenders = [upcard in model.surrenders | model.surrenders_early for upcard in VALUES]
        self.legal[SURRENDER] = self.legal[HIT] & surrenders

        self._terms = tree.terms(FIRST_BET)
        self._natural = [is_blackjack(hand.total, 2) for hand in openings.hands].index(True)
        blackjack = self.chances[self._natural, None]
        self._declined = against(blackjack, self._terms.natural)[0, 0]
        offered = [model.even_money and upcard in model.insures for upcard in VALUES]
        self._even_money = np.where(offered, blackjack.sum(axis=(0, 1)), self._declined)
        self.even_money_pays = bool(self._even_money.sum() > self._declined.sum())

    def values(self, played: Played) -> Floats:
        """[play, opening, way of playing, upcard], with splits left for the caller to fill in."""
        drawn = played.opening_values(self.openings)[:, :, :, 0]
        values = np.zeros((len(HAND_PLAYS), *drawn.shape[1:]))
        values[: DOUBLE + 1] = drawn
        values[SURRENDER] = against(self.chances, self._terms.surrender)[:, :, 0]
        return values

    def edges(self, values: Floats, plays: Ints, even_money: list[bool]) -> Floats:
        """[way of playing, upcard]: each upcard's part of the house edge under these plays."""
        results = np.take_along_axis(values, plays[None], axis=0)[0]
        results[self._natural] = np.where(np.c_[even_money], self._even_money, self._declined)
        edges: Floats = -np.tensordot(self.openings.shares, results, axes=1)
        return edges
