"""A ramp to suit a bankroll, from the advantage measured at each count."""

import math
from dataclasses import replace

import numpy as np

from tui_blackjack.engine.money import DOLLAR, dollars
from tui_blackjack.engine.rules import Rules
from tui_blackjack.simulation.plan import Plan, Stakes
from tui_blackjack.simulation.projection import Projection, projection
from tui_blackjack.simulation.results import Results
from tui_blackjack.strategy.counting.ramp import LARGEST_COUNT, Ramp, RampStep

ENOUGH_ROUNDS = 1_000_000  # with fewer, the best ramp would be fitted to luck
RISK = 0.05
_RUNGS = (1, 2, 4, 6, 8, 12, 16, 24, 32)  # few enough to remember at the table
_CHIPS = {100: 200, 25: 50, 5: 5, 1: 0}  # each with the least unit that is made of it
_LEAST_PLAYED = 0.05  # of the rounds, by a ramp that sits out


def widest_spread(rules: Rules, wanted: int) -> int:
    return min(wanted, rules.max_bet // rules.min_bet)


def suggest(
    plan: Plan, results: Results, stakes: Stakes, spread: int, sit_out: bool = False
) -> Projection | None:
    """The ramp with the best SCORE on half of the shoes, and what it brings on the other half.

    Its unit is the largest that risks ruin by no more than `RISK`, but never below the table's
    minimum. None if the ramp does not win.
    """
    rules, (fitted, unseen) = plan.rules, results.halves()
    ramp = _best_ramp(plan, fitted, widest_spread(rules, spread), sit_out)
    sums = unseen.betting(ramp).sums
    if sums.won <= 0:
        return None
    bankroll_in_units = -math.log(RISK) * sums.variance / (2 * sums.mean)
    top = max(step.units for step in ramp.steps)
    most = min(stakes.bankroll / DOLLAR / bankroll_in_units, rules.max_bet / top)
    chip = next(chip for chip, least in _CHIPS.items() if most >= least)
    unit = max(int(most) // chip * chip, rules.min_bet)
    return projection(unseen, replace(stakes, unit=dollars(unit), ramp=ramp))


def _best_ramp(plan: Plan, results: Results, spread: int, sit_out: bool) -> Ramp:
    rows = results.by_count
    at, _, frequency, advantage, variance, hands = np.array(rows).T
    below, nameable = frequency.cumsum() - frequency, abs(at) < LARGEST_COUNT
    # Bets rise only in the upper half of the counts: a rare low one may look good by luck.
    may_raise = (below > 0.5) & nameable
    kelly = np.maximum.accumulate(may_raise * advantage / np.maximum(hands * variance, 1))
    scales = np.geomspace(10, 1000 * spread, 400)[:, None]
    rungs = np.array([*(rung for rung in _RUNGS if rung < spread), spread])
    units = np.unique(rungs[np.searchsorted((rungs[1:] + rungs[:-1]) / 2, scales * kelly)], axis=0)
    if sit_out:
        entries = at[nameable & (below < 1 - _LEAST_PLAYED)]
        units = np.concatenate([units, *(units * (at >= entry) for entry in entries)])
    bets = units * hands
    means = (bets * frequency * advantage).sum(axis=1)
    variances = (bets**2 * frequency * (variance + advantage**2)).sum(axis=1) - means**2
    best = units[np.argmax(means / np.sqrt(variances))].tolist()
    best = [each // math.gcd(*best) for each in best]
    steps = [
        RampStep(row.at, bet, plan.spreading.step(row.at).hands if bet else 1)
        for row, bet in zip(rows, best, strict=True)
    ]
    return Ramp.joined(steps)
