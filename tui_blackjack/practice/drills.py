"""Strategy drills: which hand comes next, and whether it was played rightly."""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from tui_blackjack.coach.citations import rule_book
from tui_blackjack.coach.grading import Assessment, Verdict, by_chart
from tui_blackjack.coach.names import WORDS
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import Rules
from tui_blackjack.practice.hands import (
    SPOTS,
    Spot,
    deal,
    example,
    kinds_of,
    kinds_of_hand,
    spots_of,
)
from tui_blackjack.practice.importance import importance_of_spots
from tui_blackjack.practice.review import Schedule
from tui_blackjack.strategy.chart import (
    HARD_ROWS,
    PAIR_ROWS,
    ROWS,
    SOFT_ROWS,
    UPCARDS,
    Chart,
    money_row,
)
from tui_blackjack.strategy.exact.solver import solve

SET_LENGTH = 20
_REVIEWS_IN_A_ROW = 3  # then something new, however much is waiting
_MOST_DEALS = 60  # in looking for a hand of some kind
_LONG_SHARE = 0.25
_PLAIN_HANDS = 0.01  # added to the chance of a miss, so that every hand turns up
_NEAR_SURRENDER = 0.12  # in bets


@dataclass(frozen=True)
class Problem:
    spot: Spot
    question: Question
    assessment: Assessment
    review: bool = False  # it was missed before
    count: int | None = None
    aside: str = ""  # said after a miss


@dataclass
class Learner:
    """What is known of the player. `record` is (asked, missed) for each (row, upcard)."""

    record: dict[tuple[str, int], tuple[int, int]] = field(default_factory=dict)
    schedule: Schedule = field(default_factory=Schedule)


@dataclass(frozen=True)
class DrillSeat:
    """Who is practising, at what table and for how much."""

    rules: Rules
    stake: Cents
    learner: Learner = field(default_factory=Learner)
    rng: Random = field(default_factory=Random)


class HandDrill:
    """Deals hands for ever. Subclasses choose them."""

    length = SET_LENGTH

    def __init__(self, seat: DrillSeat) -> None:
        self.rules, self.stake = seat.rules, seat.stake
        self.learner, self.rng = seat.learner, seat.rng
        self.chart = rule_book(self.rules).chart  # worked out now, so that no answer waits for it
        self.spots: Mapping[Spot, float] = {}  # how often to deal each
        self._recent: deque[Spot] = deque(maxlen=3)
        self._reviews = 0

    def weight(self, spot: Spot) -> float:
        return self.spots[spot]

    def next(self) -> Problem:
        schedule = self.learner.schedule
        due = schedule.due(self.spots) if self._reviews < _REVIEWS_IN_A_ROW else None
        self._reviews = self._reviews + 1 if due else 0
        spot = due or self._fresh_spot(schedule.waiting())
        self._recent.append(spot)
        return self.problem(spot, review=due is not None)

    def problem(self, spot: Spot, review: bool = False) -> Problem:
        question = deal(self.rules, spot, self.stake, self.rng, self.kind_for(spot))
        return Problem(spot, question, by_chart(question, self.chart), review)

    def deal_until(self, wanted: Callable[[Question], bool], spot: Spot, kind: Ask) -> Question:
        for _ in range(_MOST_DEALS):
            if wanted(question := deal(self.rules, spot, self.stake, self.rng, kind)):
                break
        return question

    def kind_for(self, spot: Spot) -> Ask:
        """An early surrender is offered for poor hands, so the offer gives no answer away."""
        kinds = kinds_of(self.rules, spot)
        if Ask.EARLY_SURRENDER in kinds:
            surrenders = self.chart.cell(spot.row, spot.upcard).startswith("R")
            if surrenders or (_near_surrender(self.rules, spot) and self.rng.random() < 0.5):
                return Ask.EARLY_SURRENDER
        return kinds[-1]

    def answer(self, problem: Problem, play: Play) -> Verdict:
        verdict = problem.assessment.verdict(play)
        cell = problem.spot.row, problem.spot.upcard
        asked, missed = self.learner.record.get(cell, (0, 0))
        self.learner.record[cell] = asked + 1, missed + verdict.mistake
        self.learner.schedule.record(problem.spot, verdict.mistake)
        return verdict

    def _fresh_spot(self, waiting: Collection[Spot]) -> Spot:
        """Not one that has just been seen or has a review to come, while there are others."""
        spots = (
            [spot for spot in self.spots if spot not in self._recent and spot not in waiting]
            or [spot for spot in self.spots if not self._recent or spot != self._recent[-1]]
            or list(self.spots)
        )
        weights = [self.weight(spot) * (_LONG_SHARE if spot.long else 1) for spot in spots]
        return self.rng.choices(spots, weights)[0]


class LeakDrill(HandDrill):
    """Each hand comes in proportion to what it costs this player."""

    def __init__(self, seat: DrillSeat) -> None:
        super().__init__(seat)
        self._importance = importance_of_spots(self.rules)
        self.spots = dict.fromkeys(self._importance, 1)

    def weight(self, spot: Spot) -> float:
        record = self.learner.record.get((spot.row, spot.upcard), (0, 0))
        return self._importance[spot].leak(*record)


class FilteredDrill(HandDrill):
    """Part of the chart, with close calls dealt more often than plain ones."""

    def __init__(self, seat: DrillSeat, name: str) -> None:
        super().__init__(seat)
        importance = importance_of_spots(self.rules)
        self.spots = {
            spot: importance[spot].difficulty + _PLAIN_HANDS
            for spot in spots_of(self.rules)
            if FILTERS[name](self.rules, spot)
        }


class StudyDrill(HandDrill):
    """Chosen cells, mixed with those beside them so that the upcard has to be read."""

    def __init__(self, seat: DrillSeat, cells: Collection[tuple[str, int]]) -> None:
        super().__init__(seat)
        places = [(row, UPCARDS.index(upcard)) for row, upcard in cells]
        self.spots = {
            spot: 3 if spot[:2] in cells else 1
            for spot in importance_of_spots(self.rules)
            if any(
                row == spot.row and abs(UPCARDS.index(spot.upcard) - x) <= 1 for row, x in places
            )
        }


class ChangingDrill(HandDrill):
    """The hands that are played one way at the known table and another way at this one."""

    def __init__(self, seat: DrillSeat, known: Rules, title: str) -> None:
        super().__init__(seat)
        self._known, self._known_chart, self._title = known, solve(known).chart, title
        self._changes = changes_between(known, self.rules)
        finer = (  # by the number of cards, a bonus, a token or a rescue
            spot
            for spot in spots_of(self.rules)
            if self._is_special(spot) and any(map(self._differs, kinds_of_hand(self.rules, spot)))
        )
        self.spots = dict.fromkeys([*self._changes, *finer], 1)

    def kind_for(self, spot: Spot) -> Ask:
        kinds = kinds_of(self.rules, spot)
        return kinds[0 if Play.SURRENDER in self._changes.get(spot, ()) else -1]

    def problem(self, spot: Spot, review: bool = False) -> Problem:
        if not self._is_special(spot):
            dealt, before = super().problem(spot, review), self._changes[spot][0]
        else:
            question = self.deal_until(self._differs, spot, kinds_of(self.rules, spot)[-1])
            dealt = Problem(spot, question, by_chart(question, self.chart), review)
            before = self._before(question)
        return replace(dealt, aside=f"At {self._title} you would {WORDS[before]}.")

    def _is_special(self, spot: Spot) -> bool:
        cells = (chart.cell(spot.row, spot.upcard) for chart in (self.chart, self._known_chart))
        return spot not in SPOTS or not all(cell.isalpha() for cell in cells)

    def _before(self, question: Question) -> Play:
        there = replace(question, rules=self._known)
        return self._known_chart.play(there.situation, there.plays)

    def _differs(self, question: Question) -> bool:
        return self._before(question) is not self.chart.play(question.situation, question.plays)


def usual_play(rules: Rules, chart: Chart, spot: Spot) -> Play:
    for kind in kinds_of(rules, spot):
        question = example(rules, spot, kind)
        if (play := chart.play(question.situation, question.plays)) is not Play.DECLINE:
            break
    return play


def changes_between(known: Rules, new: Rules) -> dict[Spot, tuple[Play, Play]]:
    """The play at each table, where the two differ."""
    charts = [(rules, solve(rules).chart) for rules in (known, new)]
    plays = {spot: [usual_play(*each, spot) for each in charts] for spot in SPOTS}
    return {spot: (before, after) for spot, (before, after) in plays.items() if before is not after}


def _near_surrender(rules: Rules, spot: Spot) -> bool:
    if spot.row not in ROWS:
        return spot.rescue
    values = solve(rules).cell_values(spot.row, spot.upcard)
    gap = max(values.values()) - values.get(Play.SURRENDER, -2)
    return not spot.long and gap < _NEAR_SURRENDER


FILTERS: Mapping[str, Callable[[Rules, Spot], bool]] = {
    "all": lambda rules, spot: True,
    "hard": lambda rules, spot: money_row(spot.row) in HARD_ROWS and not spot.long,
    "soft": lambda rules, spot: money_row(spot.row) in SOFT_ROWS and not spot.long,
    "pairs": lambda rules, spot: spot.row in PAIR_ROWS,
    "surrender": _near_surrender,
    "long": lambda rules, spot: spot.long and not spot.rescue,
}
