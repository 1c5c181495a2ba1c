"""What each play is worth at each draw, when the hand is then played on in some way.

Arrays are [draw, way of playing, case, upcard], and hold results times the chance of their cards.
"""

from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.plays import HAND_PLAYS
from tui_blackjack.strategy.exact.deal import Returns
from tui_blackjack.strategy.exact.draws import (
    NOWHERE,
    WITH_CARD,
    Flags,
    Floats,
    Ints,
    one_more_card,
    play_out,
)
from tui_blackjack.strategy.exact.hands import Hands
from tui_blackjack.strategy.exact.openings import Openings
from tui_blackjack.strategy.exact.payoffs import FREE, PAID, RESCUED, STOOD, Terms

HIT, STAND, DOUBLE, SPLIT, SURRENDER = range(len(HAND_PLAYS))  # places along a plays axis
TIE = 1e-12  # of a stake: plays that are closer than this differ only by rounding


class Policy(NamedTuple):
    """What is done at each draw, in hands of three cards or more."""

    hits: Flags
    doubles: Flags
    rescues: Flags | None  # if the draw is where a paid double ends

    def at(self, draws: Ints) -> "Policy":
        rescues = None if self.rescues is None else self.rescues.take(draws, axis=0)
        return Policy(self.hits.take(draws, axis=0), self.doubles.take(draws, axis=0), rescues)


def against(chances: Floats, floor: Floats) -> Floats:
    """The worth of a result that hangs only on the dealer's blackjack."""
    worth: Floats = (chances * floor).sum(axis=1)[:, None]
    return worth


class Played:
    """By `policy`, or with none by the best. A tie stands, or else hits."""

    def __init__(
        self, returns: Returns, hands: Hands, terms: Terms, policy: Policy | None = None
    ) -> None:
        self._returns, self.hands, self.terms = returns, hands, terms
        self._stand = self._ending(STOOD)
        self._rescues = policy.rescues if policy else None
        if policy is None:
            self.policy = self._play_best()
            return
        self.policy = policy
        self._played = self._stand.repeat(policy.hits.shape[1], axis=1)
        if policy.doubles.any():
            rows = np.flatnonzero(policy.doubles.any(axis=(1, 2, 3)))
            doubled = np.where(policy.doubles[rows], self._double(rows), self._played[rows])
            self._played[rows] = doubled
        play_out(self._played, policy.hits)

    def _play_best(self) -> Policy:
        hands = self.hands
        tie = TIE * self._returns.chances().sum(axis=1)[:, None]
        if self.terms.rescues.any():
            offered = self.terms.rescues[hands.endings, None, None, None]
            self._rescues = offered & (self._ending(RESCUED) > self._ending(PAID) + tie)
        self._played, bar = self._stand.copy(), self._stand + tie
        doubles = np.zeros(bar.shape, bool)
        rows = np.flatnonzero(hands.double & (hands.cards > 2))
        if len(rows):
            double = self._double(rows)
            doubles[rows] = better = double > bar[rows]
            self._played[rows] = np.where(better, double, self._played[rows])
            bar[rows] = np.where(better, double - tie[rows], bar[rows])
        hits = np.broadcast_to(
            (hands.hit & (hands.cards > 2))[:, None, None, None], bar.shape
        ).copy()
        play_out(self._played, hits, bar)
        return Policy(hits, doubles & ~hits, self._rescues)

    def values(self, draws: Ints) -> Floats:
        """[hit, stand or double, draw, ...]: whole results, where the play is allowed."""
        chances = self._returns.chances(draws)
        values = np.zeros((DOUBLE + 1, len(draws), *self._played.shape[1:]))
        values[HIT], values[STAND] = one_more_card(self._played, draws), self._stand[draws]
        allowed = self.hands.double[draws]
        if allowed.any():
            values[DOUBLE, allowed] = self._double(draws[allowed], chances[allowed])
        values += against(chances, self.terms.floor)
        return values

    def opening_values(self, openings: Openings) -> Floats:
        """As `values`, with what a hit may make of a trio. Shares are left out."""
        values = self.values(openings.draws)
        hoping = np.flatnonzero(openings.completed < NOWHERE)
        if len(hoping):
            bonuses = openings.trios[hoping] @ self.terms.trios
            values[HIT, hoping] += _mixed(bonuses, self._returns.planes[openings.completed[hoping]])
        return values

    def doubled_values(self, draws: Ints) -> Floats:
        """[kept or given up, draw, ...]: whole results of paid doubles that have ended so."""
        floor = against(self._returns.chances(draws), self.terms.floor + self.terms.doubles[0])
        return np.array([self._ending(end, draws) + floor for end in (PAID, RESCUED)])

    def _ending(self, how: int | Ints, draws: Ints | slice = slice(None)) -> Floats:
        mixtures = self.terms.ends[how, self.hands.endings[draws]]
        return _mixed(mixtures, self._returns.planes[draws])

    def _double(self, draws: Ints, chances: Floats | None = None) -> Floats:
        """What doubling these draws returns, less what it takes off the floor."""
        free = self.hands.free[draws]
        # Draws are in order of pips, but these may not be: pair each with the cards that fit.
        place, card = np.nonzero(WITH_CARD.T[draws] < len(self._stand))
        after = WITH_CARD[card, draws[place]]
        ends = self._ending(np.where(free, FREE, PAID)[place], after)
        if self._rescues is not None:
            rescued = self._rescues[after] & ~free[place, None, None, None]
            ends = np.where(rescued, self._ending(RESCUED, after), ends)
        chances = self._returns.chances(draws) if chances is None else chances
        doubled: Floats = np.add.reduceat(ends, np.flatnonzero(card == 0))
        doubled += against(chances, self.terms.doubles[free.astype(int)])
        return doubled


def _mixed(mixtures: Floats, planes: Floats) -> Floats:
    mixed: Floats = mixtures[:, :1, None, None] * planes[:, :1]
    for plane in range(1, planes.shape[1]):
        mixed += mixtures[:, plane, None, None, None] * planes[:, plane, None]
    return mixed


def best_of(values: Floats, legal: Flags) -> Ints:
    """The best of hit, stand and double along the first axis. Rounding never picks the play."""
    handicap = np.multiply.outer([1, 0, 2], TIE * np.abs(values).max(axis=0))
    best: Ints = np.where(legal, values - handicap, -np.inf).argmax(axis=0)
    return best


def legal_at(hands: Hands, draws: Ints) -> Flags:
    """[hit, stand or double, draw]"""
    return np.array([hands.hit[draws], np.ones(len(draws), bool), hands.double[draws]])
