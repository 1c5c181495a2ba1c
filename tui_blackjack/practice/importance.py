"""How much each hand matters to a learner, from the exact values."""

from collections.abc import Mapping
from functools import lru_cache
from math import exp
from typing import NamedTuple

from tui_blackjack.coach.valuation import fresh_shoe_for
from tui_blackjack.engine.cards import ACE, CARDS
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import Rules
from tui_blackjack.practice.hands import INSURANCE_SPOT, SPOTS, Spot, example, kinds_of, spots_of
from tui_blackjack.strategy.chart import HARD_ROWS, ROWS, UPCARDS, Chart
from tui_blackjack.strategy.composition import full_shoe, without
from tui_blackjack.strategy.exact.advice import advise
from tui_blackjack.strategy.exact.solver import solve

# What is assumed of a player who has not yet met a hand: the closer its two best plays, the
# likelier a miss. The guess counts for as much as a few answers.
_MISSES_A_TOSS_UP = 0.25
_MISSES_ANYTHING = 0.0005
_PLAIN_GAP = 0.08
_WEIGHT_OF_GUESS = 3
_TOKEN_FREQUENCY = 2e-4  # a guess, for a cell that the solver's frequencies leave out
_LEAST_COST = 0.02  # even a toss-up is worth learning


class Importance(NamedTuple):
    frequency: float  # a round
    gap: float  # between the best play and the next, in bets
    doubt: float = 1  # how much harder or easier it is than its gap suggests

    @property
    def difficulty(self) -> float:
        return _MISSES_ANYTHING + self.doubt * _MISSES_A_TOSS_UP * exp(-self.gap / _PLAIN_GAP)

    def leak(self, asked: int = 0, missed: int = 0) -> float:
        """The bets a round that a player with this record can expect to lose to the hand."""
        rate = (missed + self.difficulty * _WEIGHT_OF_GUESS) / (asked + _WEIGHT_OF_GUESS)
        return self.frequency * max(self.gap, _LEAST_COST) * rate


@lru_cache(maxsize=4)
def importance_of_spots(rules: Rules) -> Mapping[Spot, Importance]:
    solution, table = solve(rules), {}
    for spot in SPOTS:
        cell = spot.row, spot.upcard
        gap = _gap(solution.cell_values(*cell))
        table[spot] = Importance(solution.cell_frequency(*cell), gap, _doubt(solution.chart, *cell))
    for spot in spots_of(rules)[len(SPOTS) :]:
        question = example(rules, spot, kinds_of(rules, spot)[-1])
        gap = _gap(advise(question, fresh_shoe_for(question)).values)
        frequency = solution.cell_frequency(spot.row, spot.upcard)
        table[spot] = Importance(frequency or _TOKEN_FREQUENCY, gap)
    if rules.insurance:
        shoe = full_shoe(rules)
        offer = Question(rules, Ask.INSURANCE, (), CARDS["AS"], DOLLAR)
        values = advise(offer, without(shoe, [ACE])).values
        table[INSURANCE_SPOT] = Importance(shoe[ACE - 1] / sum(shoe), _gap(values))
    return table


def _doubt(chart: Chart, row: str, upcard: int) -> float:
    """Players slip where the chart changes from one cell to the next, and on the rarer hands."""
    y, x = ROWS.index(row), UPCARDS.index(upcard)
    around = {
        chart.cells[near_row][near_upcard]
        for near_row in ROWS[max(y - 1, 0) : y + 2]
        for near_upcard in UPCARDS[max(x - 1, 0) : x + 2]
    }
    return 0.1 if len(around) == 1 else 1 if row in HARD_ROWS else 3


def _gap(values: Mapping[Play, float]) -> float:
    best, *others = sorted(values.values(), reverse=True)
    return best - max(others, default=best)
