"""Sums over the dealer's hands, for every hand that can follow from a start.

Figures include the chance of the cards. Nothing is conditional, so nothing is divided, and a hand
that the shoe cannot deal is simply 0. Nothing here depends on stakes or plays, so tables that
differ only in those share a `Deal`.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from tui_blackjack.engine.hands import Ending, Total
from tui_blackjack.strategy.exact.dealer import DealerRules, strong_among
from tui_blackjack.strategy.exact.dealer_sums import DealerSums
from tui_blackjack.strategy.exact.draws import (
    NO_CARDS,
    WITH_CARD,
    Flags,
    Floats,
    Ints,
    draws_within,
    room_in,
)
from tui_blackjack.strategy.exact.factors import UNWEIGHTED, Weights
from tui_blackjack.strategy.exact.payoffs import Planes
from tui_blackjack.strategy.exact.resplits import Splitting, split_weights

_KEPT_CHANCES = 8
_WORTH_APART = 100  # draws: fewer are not worth a pass of their own under the strong upcards


class _Summing:
    """Makes the `DealerSums` when they are wanted, so that they can be let go in between."""

    def __init__(self, make: Callable[[], DealerSums]) -> None:
        self._make = make
        self._sums: DealerSums | None = None

    def __call__(self) -> DealerSums:
        self._sums = sums = self._sums or self._make()
        return sums

    def release(self) -> None:
        self._sums = None


class Returns:
    """The sums for the draws to one hand, or to all the hands of a split. Each is made once."""

    def __init__(
        self, sums: _Summing, planes: int, strong: Flags, draws: Ints, weights: Weights = UNWEIGHTED
    ) -> None:
        self._sums, self._strong, self._weights = sums, np.flatnonzero(strong), weights
        self.draws = draws  # which of the deal's draws these are
        cases = len(weights.tables)
        self.planes = np.zeros((len(draws), planes, cases, len(strong)))  # where filled
        self._filled = np.zeros((2, len(draws)), bool)
        self._chances: dict[bytes, Floats] = {}
        self._every_chance: Floats | None = None

    def fill(self, wanted: Flags | bool = True) -> "Returns":
        """`wanted` is [under a weak upcard or a strong, draw]."""
        weak, strong = wanted & ~self._filled
        strong_alone = strong & ~weak
        if np.count_nonzero(strong_alone) >= _WORTH_APART and len(self._strong):
            self._fill(np.flatnonzero(strong_alone), strong=True)
        else:
            weak |= strong
        if weak.any():
            self._fill(np.flatnonzero(weak), strong=False)
        return self

    def _fill(self, rows: Ints, strong: bool) -> None:
        held, planes = self._sums().planes(self.draws[rows], self._weights, strong)
        if strong:
            self.planes[rows[held, None], :, :, self._strong] = planes.transpose(0, 3, 2, 1)
        else:
            self.planes[rows[held]] = planes.swapaxes(1, 2)
        self._filled[int(strong) :, rows] = True

    def chances(self, rows: Ints | None = None) -> Floats:
        """[draw, no blackjack or one, case, upcard], for one order of each draw's cards."""
        if rows is None or self._weights is UNWEIGHTED:
            if self._every_chance is None:
                self._every_chance = self._sums().chances(self.draws, self._weights)
            return self._every_chance if rows is None else self._every_chance[rows]
        key, known = rows.tobytes(), self._chances
        if key not in known:
            known = dict(list(known.items())[1 - _KEPT_CHANCES :])
            known[key] = self._sums().chances(self.draws[rows], self._weights)
            self._chances = known
        return known[key]


class Deal:
    """Draws to the hand `start`, against some upcards, from a shoe that still holds those.

    Counts need not be whole: index plays are found on average shoes. The sums of a split take
    up to a megabyte, so just the last `kept_splits` are kept.
    """

    def __init__(
        self,
        dealer: DealerRules,
        planes: Planes,
        shoe: Sequence[float],
        upcards: tuple[int, ...],
        start: Total = NO_CARDS,
        kept_splits: int = 2,
    ) -> None:
        self.shoe, self.upcards, self.start, self._endings = shoe, upcards, start, dealer.endings
        self._sums = _Summing(partial(DealerSums, dealer, planes, shoe, upcards, start))
        self._returns = partial(Returns, self._sums, len(planes.returns[0]), strong_among(upcards))
        self.unsplit = self._returns(np.arange(draws_within(room_in(start))))
        self._splits: dict[Splitting, Returns] = {}
        self._kept_splits = kept_splits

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
            # A new dictionary, since another thread may be reading the old one.
            known = dict(list(known.items())[1 - self._kept_splits :])
            fewest = (0, 0, 1 + to_come)[: len(weights)]  # the last case has a second card to pair
            known[split] = self._returns(draws, Weights(value, weights, fewest))
            self._splits = known
        return known[split]

    def finishes(self, draw: int = 0) -> dict[Ending, Floats]:
        """The chance of a draw with each upcard and each of the dealer's `DealerRules.endings`."""
        return dict(zip(self._endings, self._sums().finishes(draw), strict=True))

    def forget_splits(self) -> None:
        self._splits = {}

    def release(self) -> None:
        """Frees the tables of factors, which take megabytes and are quick to make again."""
        self._sums.release()
