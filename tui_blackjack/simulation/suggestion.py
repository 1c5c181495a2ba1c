"""A ramp to suit a bankroll, from the advantage measured at each count."""

import math
from dataclasses import replace
from itertools import groupby

import numpy as np

from tui_blackjack.engine.money import DOLLAR, dollars
from tui_blackjack.engine.rules import Rules
from tui_blackjack.simulation.plan import Stakes
from tui_blackjack.simulation.results import AtCount, Results
from tui_blackjack.strategy.counting.ramp import LARGEST_COUNT, Ramp, RampStep

ENOUGH_ROUNDS = 1_000_000  # with fewer, the best ramp would be fitted to luck
RISK = 0.05
_RUNGS = (1, 2, 4, 6, 8, 12, 16, 24, 32)  # few enough to remember at the table
_CHIPS = {100: 200, 25: 50, 5: 5, 1: 0}  # each with the least unit that is made of it


def widest_spread(rules: Rules, wanted: int) -> int:
    return min(wanted, rules.max_bet // rules.min_bet)


def suggest(results: Results, rules: Rules, stakes: Stakes, spread: int) -> Stakes | None:
    """The ramp with the best SCORE, and the largest unit that risks ruin by no more than `RISK`.

    The unit is never below the table's minimum, whatever that risks. None if no such ramp wins.
    """
    spread = widest_spread(rules, spread)
    rows = results.by_count
    at, _, frequency, advantage, variance = np.array(rows).T
    # Bets rise only in the upper half of the counts: a rare low one may look good by luck.
    may_raise = (frequency.cumsum() - frequency > 0.5) & (abs(at) < LARGEST_COUNT)
    kelly = np.maximum.accumulate(may_raise * advantage / np.maximum(variance, 1))
    scales = np.geomspace(10, 1000 * spread, 400)[:, None]
    rungs = np.array([*(rung for rung in _RUNGS if rung < spread), spread])
    units = rungs[np.searchsorted((rungs[1:] + rungs[:-1]) / 2, scales * kelly)]
    means = (units * frequency * advantage).sum(axis=1)
    variances = (units**2 * frequency * (variance + advantage**2)).sum(axis=1) - means**2
    best = np.argmax(means / np.sqrt(variances))
    if means[best] <= 0:
        return None
    bankroll_in_units = -math.log(RISK) * variances[best] / (2 * means[best])
    most = min(stakes.bankroll / DOLLAR / bankroll_in_units, rules.max_bet / units[best].max())
    chip = next(chip for chip, least in _CHIPS.items() if most >= least)
    unit = max(int(most) // chip * chip, rules.min_bet)
    return replace(stakes, unit=dollars(unit), ramp=_ramp(rows, units[best].tolist()))


def _ramp(rows: list[AtCount], units: list[int]) -> Ramp:
    """Written as players do: the first step is the last count that bets the least."""
    runs = groupby(zip(rows, units, strict=True), key=lambda pair: pair[1])
    steps = [(next(run)[0].at, bet) for bet, run in runs]
    steps[0] = (steps[1][0] - 1 if steps[1:] else 0), steps[0][1]
    return Ramp(tuple(RampStep(*step) for step in steps))
