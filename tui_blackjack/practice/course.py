"""A table's course: its rules of thumb as lessons, the greatest saving first."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tui_blackjack.coach.rules_of_thumb import RuleOfThumb
from tui_blackjack.coach.savings import savings
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import Chart

MOST_LESSONS = 8  # of one rule each, before the one that gathers the rest
_LEAST_POINTS = 0.03  # that a rule must save to have a lesson to itself


class Lesson(NamedTuple):
    """Edges are the house's, as the table is dealt."""

    number: int
    rules: tuple[RuleOfThumb, ...]
    earlier: tuple[RuleOfThumb, ...]
    chart: Chart  # of a player who has had this lesson and those before it
    edge_before: float
    edge_after: float
    last: bool

    @property
    def title(self) -> str:
        return self.rules[0].sentence.rstrip(".") if len(self.rules) == 1 else "The small rules"

    @property
    def key(self) -> str:
        """What it teaches, so that it counts at every table that has the same lesson."""
        return " ".join(map(as_taught, self.rules))


def lessons_of(rules: Rules) -> list[Lesson]:
    """It is slow: call it from a thread."""
    found = savings(rules)
    alone = min(sum(each.points >= _LEAST_POINTS for each in found), MOST_LESSONS)
    starts = range(min(alone + 1, len(found)))
    order = tuple(each.rule for each in found)
    return [
        Lesson(
            start + 1, order[start:end], order[:start], found[end - 1].chart,
            found[start].edge_before, found[end - 1].edge_after, end == len(found),
        )
        for start, end in zip(starts, [*starts[1:], len(found)], strict=False)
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
