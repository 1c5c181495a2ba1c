"""What the rounds played so far say, for any way of betting on them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_blackjack.simulation.nodes import BET
from tui_blackjack.strategy.counting.ramp import FLAT, Ramp


class Measure(NamedTuple):
    value: float
    error: float | None  # its standard error, once there are two shoes to compare


class AtCount(NamedTuple):
    """The rounds that began at one count, for one unit spread over their hands."""

    at: int
    rounds: int
    frequency: float
    advantage: float  # for the player
    variance: float
    hands: int = 1

    @property
    def error(self) -> float:
        """Of the advantage, taking the rounds at one count as independent."""
        return math.sqrt(self.variance / self.rounds)


class Sums(NamedTuple):
    """Totals in units. Each is a number, or an array with one for each group of shoes left out."""

    rounds: Any
    staked: Any
    won: Any
    squares: Any

    @property
    def mean(self) -> Any:
        return self.won / self.rounds

    @property
    def variance(self) -> Any:
        return np.maximum(self.squares / self.rounds - self.mean**2, 0)


class Sample:
    """The results of one ramp, in groups of whole shoes, which are independent of each other."""

    def __init__(self, groups: NDArray[np.float64]) -> None:
        whole = groups.sum(axis=1)
        self.sums = Sums(*whole)
        self._each_left_out = Sums(*(whole[:, None] - groups))

    def measure(self, statistic: Callable[[Sums], Any]) -> Measure | None:
        """A statistic with its jackknife error, or None where it has no finite value."""
        with np.errstate(all="ignore"):
            value, others = float(statistic(self.sums)), statistic(self._each_left_out)
            error = float(np.std(others) * np.sqrt(len(others) - 1))
        if not np.isfinite(value):
            return None
        return Measure(value + 0.0, error if len(others) > 1 and np.isfinite(error) else None)


@dataclass(frozen=True, eq=False)
class Results:
    counts: range
    totals: NDArray[np.int64]  # by count, group of shoes, and: rounds, cents won, their squares
    hands_at: Callable[[int], int] = lambda count: 1

    @cached_property
    def rounds(self) -> int:
        return int(self.totals[..., 0].sum())

    @cached_property
    def by_count(self) -> list[AtCount]:
        """Every count that came up, from the lowest."""
        rows = []
        for at, (rounds, won, squares) in zip(self.counts, self.totals.sum(axis=1), strict=True):
            if rounds:
                hands = self.hands_at(at)
                one = Sums(rounds, rounds, won / BET / hands, squares / (BET * hands) ** 2)
                share, mean = float(rounds / self.rounds), float(one.mean)
                rows.append(AtCount(at, int(rounds), share, mean, float(one.variance), hands))
        return rows

    def common_counts(self) -> list[AtCount]:
        """From the lowest to the highest of those that come at least once in 500 rounds."""
        common = [place for place, row in enumerate(self.by_count) if row.frequency >= 0.002]
        return self.by_count[common[0] : common[-1] + 1] if common else self.by_count

    def halves(self) -> tuple["Results", "Results"]:
        """Two independent samples, of every other group of shoes."""
        return replace(self, totals=self.totals[:, ::2]), replace(self, totals=self.totals[:, 1::2])

    def betting(self, ramp: Ramp = FLAT) -> Sample:
        units = np.array([ramp.units(count) for count in self.counts], float)[:, None]
        staked = units * [[self.hands_at(count)] for count in self.counts]
        rounds, won, squares = np.moveaxis(self.totals, -1, 0)
        by_count = rounds, staked * rounds, units * won / BET, units**2 * squares / BET**2
        groups = np.array([each.sum(axis=0) for each in by_count])
        return Sample(groups[:, groups[0] > 0])
