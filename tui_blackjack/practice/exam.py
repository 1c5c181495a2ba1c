"""An exam: a sample of the chart from which the cost of a player's whole game is estimated."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from tui_blackjack.coach.grading import Verdict
from tui_blackjack.practice.drills import DrillSeat, HandDrill, Problem
from tui_blackjack.practice.hands import Spot
from tui_blackjack.practice.importance import importance_of_spots
from tui_blackjack.strategy.chart import TOKEN_ROWS
from tui_blackjack.strategy.chart_cells import instruction_of
from tui_blackjack.strategy.long_run import dealt_edge

EXAM_LENGTH = 50
_TOKEN_SHARE = 0.06
_SLIPS = 0.03  # even a plain hand needs a fair chance to be asked, or one slip would count hugely
_PLAINEST = 0.2  # bets; a wider gap is asked no more often, or standing on 20 would fill the paper


@dataclass(frozen=True)
class ExamEdges:
    """The house's, as shares of a first bet."""

    by_chart: float
    as_played: float


class Exam(HandDrill):
    length = EXAM_LENGTH

    def __init__(self, seat: DrillSeat) -> None:
        super().__init__(seat)
        self._importance = importance_of_spots(self.rules)
        weights = {
            spot: each.leak() + _SLIPS * each.frequency * min(each.gap, _PLAINEST)
            for spot, each in self._importance.items()
            if (spot.rescue or not spot.long or self._counts_cards(spot)) and each.frequency
        }
        tokens = {spot: weight for spot, weight in weights.items() if spot.row in TOKEN_ROWS}
        if tokens:  # too rare to be asked by their weight alone
            scale = max(_TOKEN_SHARE * sum(weights.values()) / sum(tokens.values()), 1)
            weights |= {spot: weight * scale for spot, weight in tokens.items()}
        self.spots = _chances(weights, self.length)
        self._edge = dealt_edge(self.rules)
        self._paper: list[Spot] = []

    def _counts_cards(self, spot: Spot) -> bool:
        return bool(instruction_of(self.chart.cell(spot.row, spot.upcard)).hit_from)

    def next(self) -> Problem:
        if not self._paper:
            self._paper = _sample(self.spots, self.rng)
        return self.problem(self._paper.pop())

    def edges(self, answers: Sequence[tuple[Problem, Verdict]]) -> ExamEdges:
        """A miss stands for the like hands that were not asked: it counts over its chance."""
        losses = {problem.spot: self.cost_a_round(problem, verdict) for problem, verdict in answers}
        added = sum(loss / self.spots[spot] for spot, loss in losses.items())
        return ExamEdges(self._edge, self._edge + added)

    def cost_a_round(self, problem: Problem, verdict: Verdict) -> float:
        # Such a cell may be asked twice, with two cards and with more.
        share = 0.5 if self._counts_cards(problem.spot) else 1
        return share * self._importance[problem.spot].frequency * verdict.cost


def _chances(weights: Mapping[Spot, float], length: int) -> dict[Spot, float]:
    """Each hand's chance of being on the paper: as its weight, but never more than once."""
    scale = length / sum(weights.values())
    certain = {spot: 1.0 for spot, weight in weights.items() if weight * scale >= 1}
    if not certain:
        return {spot: weight * scale for spot, weight in weights.items()}
    rest = {spot: weight for spot, weight in weights.items() if spot not in certain}
    return certain | _chances(rest, length - len(certain))


def _sample(chances: Mapping[Spot, float], rng: Random) -> list[Spot]:
    """Lay the chances end to end and take a hand at every whole step, which spans the chart."""
    spots = sorted(chances)
    ends = list(accumulate((chances[spot] for spot in spots), initial=rng.random()))
    paper = [spot for spot, a, b in zip(spots, ends, ends[1:], strict=False) if int(a) != int(b)]
    rng.shuffle(paper)
    return paper
