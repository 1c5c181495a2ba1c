"""Index plays, asked at counts close to their number."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import isclose

from tui_blackjack.coach.grading import Verdict, by_chart, index_rule
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.practice.drills import DrillSeat, HandDrill, Problem
from tui_blackjack.practice.hands import INSURANCE_SPOT, SPOTS, Spot, example, kinds_of
from tui_blackjack.strategy.counting.index_plays import INSURANCE, IndexPlay, Strategy

_OFFSETS = (-3, -2, -1, -1, -1, 0, 0, 0, 1, 2)


class IndexDrill(HandDrill):
    """A count does not say which cards are gone, so answers are right or wrong, without a price."""

    def __init__(self, seat: DrillSeat, plays: Sequence[IndexPlay]) -> None:
        super().__init__(seat)
        self._strategy = Strategy(self.chart, plays)
        self._turns: dict[Spot, list[tuple[IndexPlay, Ask]]] = {}
        for each in plays:
            if found := self._where_it_matters(each):
                self._turns.setdefault(found[0], []).append((each, found[1]))
        self.spots = dict.fromkeys(self._turns, 1)

    def problem(self, spot: Spot, review: bool = False) -> Problem:
        turn, kind = self.rng.choice(self._turns[spot])
        count = turn.index + self.rng.choice(_OFFSETS)
        question = self.deal_until(partial(self._turns_at, turn.index), spot, kind)
        best = self._strategy.play(question.situation, question.plays, count)
        rule = index_rule(question, self._strategy, count)
        assessment = replace(by_chart(question, self.chart), best=best, index=rule)
        return Problem(spot, question, assessment, review, count)

    def answer(self, problem: Problem, play: Play) -> Verdict:
        asked = problem.assessment
        # Insuring a blackjack is the same as taking even money.
        mistake = not isclose(asked.values[play], asked.values[asked.best])
        self.learner.schedule.record(problem.spot, mistake)
        return Verdict(
            play, asked.best, mistake, 0, 0, asked.reason, {}, problem.spot.row, asked.hand,
            self.stake, assessment=asked,
        )  # fmt: skip

    def _where_it_matters(self, turn: IndexPlay) -> tuple[Spot, Ask] | None:
        """Where two cards would surrender, a stand index is met only with three or more."""
        if turn.row == INSURANCE:
            return INSURANCE_SPOT, Ask.INSURANCE
        for spot in (Spot(turn.row, turn.upcard, long) for long in (False, True)):
            for kind in kinds_of(self.rules, spot) if spot in SPOTS else ():
                if self._turns_at(turn.index, example(self.rules, spot, kind)):
                    return spot, kind
        return None

    def _turns_at(self, index: int, question: Question) -> bool:
        """It does not for a hand that hits at any count, for a bonus or for its many cards."""
        play = partial(self._strategy.play, question.situation, question.plays)
        return play(index - 1) is not play(index)
