"""What each draw returns against the dealer: the planes, summed over the dealer's hands."""

from collections.abc import Sequence

import numpy as np

from tui_blackjack.engine.hands import Total
from tui_blackjack.strategy.engine_answers import LOWEST
from tui_blackjack.strategy.exact.dealer import DealerRules, strong_among
from tui_blackjack.strategy.exact.draws import COUNTS, Floats, Ints, by_total
from tui_blackjack.strategy.exact.factors import UNWEIGHTED, DealerSum, Factors, Weights
from tui_blackjack.strategy.exact.payoffs import Planes


class DealerSums:
    """For the draws to `start`. It holds megabytes of factors."""

    def __init__(
        self,
        dealer: DealerRules,
        planes: Planes,
        shoe: Sequence[float],
        upcards: tuple[int, ...],
        start: Total,
    ) -> None:
        self._points = by_total(start, lambda total: max(total.points - LOWEST, 0))
        self._factors = Factors(shoe, len(self._points), dealer, upcards)
        _, self._orders, self._endings = self._factors.dealer
        self._strong = strong_among(upcards)
        # [points, ending, plane, upcard]. The upcard alone is paid as for the worst bust, and each
        # ending adds only how it differs from that: nothing, to a hand that beats it.
        returns = np.array(planes.returns).swapaxes(1, 2)[..., None].repeat(len(upcards), axis=-1)
        returns[:, 0] *= [upcard in planes.exposed for upcard in upcards]
        returns[:, :-1] -= returns[:, -1:]
        self._returns = returns
        self._known: dict[tuple[int, bool], tuple[slice, Floats]] = {}

    def planes(self, draws: Ints, weights: Weights, strong: bool) -> tuple[Ints, Floats]:
        """The places of the draws that are possible, and [draw, case, plane, upcard] for them.

        The upcards are all, or just the `strong`.
        """
        order = np.flatnonzero(self._factors.possible[draws])
        points, held = self._points[draws[order]], COUNTS[draws[order], weights.value - 1]
        order = order[np.lexsort((-held, points))]
        counts = [
            np.bincount(points[held >= fewest], minlength=len(self._returns)).tolist()
            for fewest in weights.fewest
        ]
        parts = [
            DealerSum(by_case, *self._against(at, strong))
            for at, by_case in enumerate(zip(*counts, strict=True))
            if by_case[0]
        ]
        shape = len(order), len(weights.tables), self._returns.shape[2], -1
        if not parts:
            return order, np.zeros((*shape[:-1], 1))
        return order, self._factors.sums(draws[order], weights, parts).reshape(shape)

    def chances(self, draws: Ints, weights: Weights) -> Floats:
        """[draw, no blackjack or one, case, upcard]"""
        counts = np.zeros((self._returns.shape[1], 2))
        counts[0], counts[-1] = (-1, 1), (1, 0)
        return self._sums(draws, weights, counts).swapaxes(1, 2)

    def finishes(self, draw: int) -> Floats:
        """[ending, upcard]"""
        each_ending = np.eye(self._returns.shape[1])[:, :-1]
        finishes: Floats = self._sums(np.array([draw]), UNWEIGHTED, each_ending)[0, 0]
        return finishes

    def _sums(self, draws: Ints, weights: Weights, counts: Floats) -> Floats:
        """[draw, case, column, upcard], where `counts` is [ending, column]."""
        held = np.flatnonzero(self._factors.possible[draws])
        sums = np.zeros((len(draws), len(weights.tables), counts.shape[1], len(self._strong)))
        if len(held):
            every_case = [len(held)] * len(weights.tables)
            part = DealerSum(every_case, *self._counted(counts[..., None], strong=False))
            sums[held] = self._factors.sums(draws[held], weights, [part]).reshape(
                -1, *sums.shape[1:]
            )
        return sums

    def _against(self, points: int, strong: bool) -> tuple[slice, Floats]:
        if (points, strong) not in self._known:
            self._known[points, strong] = self._counted(self._returns[points], strong)
        return self._known[points, strong]

    def _counted(self, counts: Floats, strong: bool) -> tuple[slice, Floats]:
        """The run of hands that count for anything, by `counts` as [ending, column, upcard]."""
        orders, wanted = self._orders, np.take(counts.any(axis=(1, 2)), self._endings)
        if strong:
            counts, orders = counts[..., self._strong], orders[:, self._strong]
            wanted &= orders.sum(axis=1) > 0
        places = np.flatnonzero(wanted).tolist() or [0, -1]
        hands = slice(places[0], places[-1] + 1)
        counted = counts[self._endings[hands]] * orders[hands, None]
        return hands, counted.reshape(len(counted), counted.shape[1] * counted.shape[2])
