"""Sums over the dealer's hands, for every hand that can follow from a start.

Figures include the chance of the cards. Nothing is conditional, so nothing is divided, and a hand
that the shoe cannot deal is simply 0. Nothing here depends on stakes or plays, so tables that
differ only in those share a `Deal`.
"""

from collections.abc import Sequence

import numpy as np

from tui_blackjack.engine.hands import Ending, Total
from tui_blackjack.strategy.exact.dealer import DealerRules
from tui_blackjack.strategy.exact.draws import (
    COUNTS,
    NO_CARDS,
    WITH_CARD,
    Flags,
    Floats,
    Ints,
    by_total,
    draws_within,
    room_in,
)
from tui_blackjack.strategy.exact.factors import UNWEIGHTED, DealerSums, Factors, Weights
from tui_blackjack.strategy.exact.payoffs import Planes
from tui_blackjack.strategy.exact.resplits import PAIRED, Splitting, split_weights
from tui_blackjack.strategy.model import LOWEST

_KEPT_SPLITS = 20  # enough for one table


class _Sums:
    """Does the summing for a `Deal`."""

    def __init__(
        self,
        dealer: DealerRules,
        planes: Planes,
        shoe: Sequence[float],
        upcards: tuple[int, ...],
        start: Total,
    ) -> None:
        self._points = by_total(start, lambda total: max(total.points - LOWEST, 0))
        self._arguments = shoe, len(self._points), dealer, upcards
        self._factors: Factors | None = None
        self.shape = len(planes.returns[0]), len(upcards)
        returns = np.array(planes.returns)
        # By block. A dealer's total counts only for how it differs from the worst bust.
        self._returns = [returns[..., -1], returns[..., 0]]
        self._returns += list(np.moveaxis(returns[..., 1:-1] - returns[..., -1:], -1, 0))
        self._exposed = np.array([upcard in planes.exposed for upcard in upcards])
        self._highest = [np.flatnonzero(each.any(axis=1)).max(initial=-1) for each in self._returns]

    def factors(self) -> Factors:
        self._factors = factors = self._factors or Factors(*self._arguments)
        return factors

    def release(self) -> None:
        self._factors = None

    def chances(self, draws: Ints, weights: Weights, blocks: slice = slice(2)) -> Floats:
        """[draw, block, case, upcard]"""
        factors = self.factors()
        wanted = factors.blocks[blocks]
        chances = np.zeros((len(draws), len(wanted), len(weights.tables), self.shape[1]))
        held = np.flatnonzero(factors.possible[draws])
        sums = DealerSums(factors, draws[held], weights)
        for place, block in enumerate(wanted):
            chances[held, place] = sums.over(block).swapaxes(0, 1)
        return chances

    def planes(self, draws: Ints, weights: Weights) -> tuple[Ints, Floats]:
        """The places of the draws that are possible, and [draw, plane, case, upcard] for them."""
        factors = self.factors()
        order = np.flatnonzero(factors.possible[draws])
        # Lowest totals first: a dealer's total is as good as a bust to all the hands above it.
        order = order[np.argsort(self._points[draws[order]], kind="stable")]
        points = self._points[draws[order]]
        sums = DealerSums(factors, draws[order], weights)
        paid = np.zeros((self.shape[0], len(weights.tables), len(order), self.shape[1]))
        counts = points.searchsorted(self._highest, side="right").tolist()
        for place, (block, count) in enumerate(zip(factors.blocks, counts, strict=True)):
            if count:
                chances = sums.over(block, count)
                if place == 1:
                    chances *= self._exposed
                paid[:, :, :count] += (
                    self._returns[place].T[:, None, points[:count], None] * chances
                )
        return order, paid.transpose(2, 0, 1, 3)


class Returns:
    """The sums for the draws to one hand, or to all the hands of a split. Each is made once."""

    def __init__(self, sums: _Sums, draws: Ints, weights: Weights = UNWEIGHTED) -> None:
        self._sums, self._weights = sums, weights
        self.draws = draws  # which of the deal's draws these are
        (planes, upcards), cases = sums.shape, len(weights.tables)
        self.planes = np.zeros((len(draws), planes, cases, upcards))  # where filled
        self._filled = np.zeros(len(draws), bool)
        self._chances: dict[bytes, Floats] = {}

    def fill(self, wanted: Flags | bool = True) -> "Returns":
        rows = np.flatnonzero(wanted & ~self._filled)
        value, tables = self._weights
        jobs = [(rows, slice(PAIRED))]
        if len(tables) > PAIRED:
            jobs.append((rows[COUNTS[rows, value - 1] > 0], slice(PAIRED, None)))
        for some, cases in jobs:
            if len(some):
                held, planes = self._sums.planes(self.draws[some], Weights(value, tables[cases]))
                self.planes[some[held], :, cases] = planes
        self._filled[rows] = True
        return self

    def chances(self, rows: Ints) -> Floats:
        """[draw, no blackjack or one, case, upcard], for one order of each draw's cards."""
        key, known = rows.tobytes(), self._chances
        if key not in known:
            known = dict(list(known.items())[-7:])
            known[key] = self._sums.chances(self.draws[rows], self._weights)
            self._chances = known
        return known[key]


class Deal:
    """Draws to the hand `start`, against some upcards, from a shoe that still holds those.

    Counts need not be whole: index plays are found on average shoes.
    """

    def __init__(
        self,
        dealer: DealerRules,
        planes: Planes,
        shoe: Sequence[float],
        upcards: tuple[int, ...],
        start: Total = NO_CARDS,
    ) -> None:
        self.shoe, self.upcards, self.start, self._endings = shoe, upcards, start, dealer.endings
        self._sums = _Sums(dealer, planes, shoe, upcards, start)
        self.unsplit = Returns(self._sums, np.arange(draws_within(room_in(start))))
        self._splits: dict[Splitting, Returns] = {}

    def split(self, split: Splitting) -> Returns:
        """For the draws to one card of the pair. The start is that card, or no card."""
        known = self._splits
        if split not in known:
            value, draws, to_come = split.value, self.unsplit.draws, self.start == NO_CARDS
            held, cards = self.shoe[value - 1] - to_come, sum(self.shoe) - to_come
            weights = split_weights(split, held, cards)
            if to_come:  # the deal counts the first card of the pair among those it takes
                weights = np.roll(weights, (1, 1), axis=(1, 2))
                draws = WITH_CARD[value - 1, : draws_within(room_in(NO_CARDS.plus(value)))]
            known = dict(list(known.items())[1 - _KEPT_SPLITS :])
            known[split] = Returns(self._sums, draws, Weights(value, weights))
            self._splits = known
        return known[split]

    def finishes(self, draw: int = 0) -> dict[Ending, Floats]:
        """The chance of a draw with each upcard and each of the dealer's `DealerRules.endings`."""
        chances = self._sums.chances(np.array([draw]), UNWEIGHTED, slice(1, None))
        return dict(zip(self._endings, chances[0, :, 0], strict=True))

    def release(self) -> None:
        """Frees the tables of factors, which take megabytes and are quick to make again."""
        self._sums.release()
