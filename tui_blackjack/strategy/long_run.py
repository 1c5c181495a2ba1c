"""What a table costs as it is really dealt, how much it swings, and what a count gains at it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import burned, cards_before_cut
from tui_blackjack.strategy.average_round import NUDGE, AverageRound, average_round
from tui_blackjack.strategy.composition import Counts
from tui_blackjack.strategy.counting.count_spread import CountSpread
from tui_blackjack.strategy.counting.systems import Counting
from tui_blackjack.strategy.exact.draws import Floats
from tui_blackjack.strategy.exact.solver import Solution, solve
from tui_blackjack.strategy.model import model_of

_FITTED_CARDS = 5  # added to the shoe, since the theory is a tenth above the simulator at one deck


class Swing(NamedTuple):
    """Of a round played by the chart, in squared bets."""

    variance: float
    covariance: float  # of two hands in one round

    def of_bets(self, amounts: Sequence[int]) -> float:
        """A round's variance. Boxes move together, because they face the same dealer's hand."""
        apart = (self.variance - self.covariance) * sum(amount**2 for amount in amounts)
        return apart + self.covariance * sum(amounts) ** 2


def dealt_edge(rules: Rules) -> float:
    """The house's edge against the chart over whole shoes, as a share of the first bet."""
    return solve(rules).basic_edge + cut_card_effect(rules)


@lru_cache(maxsize=256)
def cut_card_effect(rules: Rules) -> float:
    """What the cut card adds to the edge off a fresh shoe.

    A fixed number of rounds would add nothing. But high cards make short rounds, so a shoe that
    has spent them is dealt more rounds. The effect is the covariance of those two things.
    """
    if rules.shuffle == "continuous":
        return 0.0
    average, shoe = _average(solve(rules)), np.array(model_of(rules).shoe)
    rounds = _rounds_begun(average.lengths, cards_before_cut(rules) - burned(rules))
    together = shoe / shoe.sum() @ (_slopes(average.result) * _slopes(rounds))
    return float(together / (shoe.sum() + _FITTED_CARDS) / rounds[0])


def shoe_advantage(rules: Rules, unseen: Counts) -> float:
    """How much better than `dealt_edge` the chart does from these cards, to first order."""
    return _gain_over_fresh(rules, unseen) + cut_card_effect(rules)


def swing(rules: Rules) -> Swing:
    average = _average(solve(rules))
    return Swing(average.variance, average.covariance)


@lru_cache(maxsize=256)
def counting_gain(rules: Rules) -> float:
    """What betting 1 to 8 units by Hi-Lo takes off the edge, as a share of the money bet."""
    if rules.shuffle == "continuous":
        return 0.0
    spread = CountSpread(rules, Counting())
    gains = np.array([_gain_over_fresh(rules, shoe) for shoe in spread.shoes])
    return float(spread.by_count(gains, np.zeros(1), 0).sum())


@lru_cache(maxsize=64)
def _average(solution: Solution) -> AverageRound:
    return average_round(solution.model, solution.chart)


def _gain_over_fresh(rules: Rules, shoe: Sequence[float]) -> float:
    fresh = np.array(model_of(rules).shoe)
    change = np.array(shoe) / max(sum(shoe), 1) - fresh / fresh.sum()
    return float(change @ _slopes(_average(solve(rules)).result))


def _rounds_begun(lengths: Floats, cards: int) -> Floats:
    """How many rounds begin within so many cards, on average, from each shoe."""
    longest = len(lengths) - 1
    begins = np.zeros((cards + longest, lengths.shape[1]))
    begins[0] = 1
    for at in range(cards):
        begins[at + 1 :][:longest] += begins[at] * lengths[1:]
    rounds: Floats = begins[:cards].sum(axis=0)
    return rounds


def _slopes(by_shoe: Floats) -> Floats:
    slopes: Floats = (by_shoe[1:] - by_shoe[0]) / NUDGE
    return slopes
