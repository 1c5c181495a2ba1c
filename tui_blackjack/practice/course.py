"""A table's course: its rules of thumb as lessons, the greatest saving first."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from tui_blackjack.coach.citations import rule_book
from tui_blackjack.coach.rules_of_thumb import RuleOfThumb
from tui_blackjack.coach.savings import savings
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import Chart

MOST_LESSONS = 8  # of one rule each, before those that gather the rest
EXAM_PASS_MARK = 0.9  # so many hands are plain that the first lesson alone gets 80% right
_AT_A_SITTING = 8  # small rules
_MOST_PARTS = 3  # lessons of small rules: with more, the ladder of edges would not fit
_LEAST_POINTS = 0.03  # that a rule must save to have a lesson to itself


class Lesson(NamedTuple):
    """Edges are the house's, as the table is dealt."""

    number: int
    rules: tuple[RuleOfThumb, ...]
    earlier: tuple[RuleOfThumb, ...]
    chart_before: Chart
    chart: Chart  # of a player who has had this lesson and those before it
    edge_before: float
    edge_after: float
    part: int  # of the small rules, from 1; 0 for a rule that has a lesson to itself
    last: bool

    @property
    def title(self) -> str:
        if len(self.rules) == 1:
            return self.rules[0].sentence.rstrip(".")
        only = self.part == 1 and self.last
        return "The small rules" if only else f"The small rules, part {self.part}"

    @property
    def key(self) -> str:
        """What it teaches, so that it counts at every table that has the same lesson."""
        return " ".join(map(as_taught, self.rules))


def lessons_of(rules: Rules) -> list[Lesson]:
    """It is slow: call it from a thread."""
    found = savings(rules)
    alone = min(sum(each.points >= _LEAST_POINTS for each in found), MOST_LESSONS)
    small = len(found) - alone
    parts = min(ceil(small / _AT_A_SITTING), _MOST_PARTS)
    starts = [*range(alone), *(alone + small * part // parts for part in range(parts))]
    charts = [rule_book(rules).chart_of([]), *(each.chart for each in found)]
    order = tuple(each.rule for each in found)
    return [
        Lesson(
            number, order[start:end], order[:start], charts[start], charts[end],
            found[start].edge_before, found[end - 1].edge_after, max(number - alone, 0),
            end == len(found),
        )
        for number, (start, end) in enumerate(pairwise([*starts, len(found)]), 1)
    ]  # fmt: skip


def as_taught(rule: RuleOfThumb) -> str:
    """With its own exceptions, and no word of the rules that are still to come."""
    return RuleOfThumb(tuple(replace(clause, unless=()) for clause in rule.clauses)).in_full


def copying_the_dealer(rules: Rules) -> str:
    soft = " But hit soft 17." * rules.hit_soft_17
    return f"With no other rule, copy the dealer: hit 16 or less, stand on 17 or more.{soft}"


def edges_of(lessons: Sequence[Lesson]) -> list[float]:
    """After no lesson, after one, and so on."""
    return [lessons[0].edge_before, *(lesson.edge_after for lesson in lessons)]
