"""What a ramp and a bankroll can expect. Money is in dollars, since these are averages."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import numpy as np

from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.simulation.plan import Stakes
from tui_blackjack.simulation.results import Measure, Results, Sums

LIKELY = 0.95  # the share of trips that end within the range
_REACH = NormalDist().inv_cdf((1 + LIKELY) / 2)


@dataclass(frozen=True)
class Projection:
    """A figure is None if it has no value: no bet was placed, or there is no advantage to score."""

    stakes: Stakes
    edge: Measure | None  # a share of the first bets, positive for the house
    average_bet: Measure | None  # in units, as is the next; both count unstaked rounds too
    sd: Measure | None
    hourly: Measure | None
    n0: Measure | None
    score: Measure | None
    ruin: Measure | None
    trip_mean: Measure | None
    trip_low: Measure | None
    trip_high: Measure | None
    trip_ruin: Measure | None


def projection(results: Results, stakes: Stakes) -> Projection:
    sample = results.betting(stakes.ramp)
    measure, hour = sample.measure, stakes.rounds_an_hour
    unit, bankroll = stakes.unit / DOLLAR, stakes.bankroll / stakes.unit
    trip = stakes.hours * hour
    return Projection(
        stakes,
        edge=measure(edge),
        average_bet=measure(lambda sums: sums.staked / sums.rounds),
        sd=measure(lambda sums: np.sqrt(sums.variance)),
        hourly=measure(lambda sums: unit * hour * sums.mean),
        n0=measure(lambda sums: sums.variance / sums.mean**2),
        score=measure(score) if sample.sums.mean > 0 else None,
        ruin=measure(lambda sums: np.exp(np.minimum(-2 * sums.mean * bankroll / sums.variance, 0))),
        trip_mean=measure(lambda sums: unit * trip * sums.mean),
        trip_low=measure(lambda sums: unit * likely_range(sums, trip)[0]),
        trip_high=measure(lambda sums: unit * likely_range(sums, trip)[1]),
        trip_ruin=measure(lambda sums: _ruin_within(sums, trip, bankroll)),
    )


def edge(sums: Sums) -> Any:
    return -sums.won / sums.staked


def score(sums: Sums) -> Any:
    return 1_000_000 * sums.mean**2 / sums.variance


def likely_range(sums: Sums, rounds: float) -> tuple[Any, Any]:
    """In units, by the normal approximation."""
    reach = _REACH * np.sqrt(rounds * sums.variance)
    return rounds * sums.mean - reach, rounds * sums.mean + reach


def _ruin_within(sums: Sums, rounds: int, bankroll: float) -> Any:
    """The chance that a random walk with this drift touches the bottom of the bankroll."""
    spread, drift = np.sqrt(rounds * sums.variance), rounds * sums.mean
    ends_broke = _below((-bankroll - drift) / spread)
    # In logarithms, since for a losing game one factor overflows as the other vanishes.
    recovers = np.log(_below((drift - bankroll) / spread)) - 2 * drift * bankroll / spread**2
    return np.minimum(ends_broke + np.exp(recovers), 1)


def _below(deviations: Any) -> Any:
    return np.vectorize(math.erfc)(-deviations / math.sqrt(2)) / 2
