"""One lesson's hands: those that show its rules, and those that drill them.

A hand is dealt only if the rules taught so far and the whole chart play it the same way. So a
learner is never wrong for following the course, and has nothing to unlearn.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from tui_blackjack.coach.clauses import CellPart, Square
from tui_blackjack.coach.grading import RULE, Verdict, by_chart
from tui_blackjack.coach.rules_of_thumb import RuleOfThumb
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.practice.course import Lesson, as_taught, copying_the_dealer
from tui_blackjack.practice.drills import DrillSeat, HandDrill, Problem
from tui_blackjack.practice.hands import INSURANCE_SPOT, Spot, deal, kinds_of, spots_of
from tui_blackjack.strategy.chart import PAIR_ROWS, ROWS, UPCARDS, total_row

MOST_HANDS = 50  # a lesson that has not stuck by then starts again
_NEW, _NEAR, _EARLIER = 6, 4, 4  # hands of each kind, before any miss
_AGAIN_AFTER = 3  # hands
_TRIES = 40  # deals of a rule's cells, to find one that it decides
_NO_INSURANCE = "Never take insurance."


class LessonHand(NamedTuple):
    spot: Spot
    question: Question
    play: Play
    rule: RuleOfThumb | None  # that decides it; with none, the player copies the dealer
    play_before: Play  # the lesson

    @property
    def changed(self) -> bool:
        return self.play is not self.play_before


class LessonDrill(HandDrill):
    """A missed hand comes back, and brings another of the new rule's with it."""

    def __init__(self, seat: DrillSeat, lesson: Lesson) -> None:
        super().__init__(seat)
        self.lesson, self._taught = lesson, (*lesson.earlier, *lesson.rules)
        self.known_plays = {Play.HIT, Play.STAND, *(rule.play for rule in self._taught)}
        self._table_spots = set(spots_of(self.rules))
        self.hands = {rule: self._decided_by(rule) for rule in self._taught}
        self.near = self._near_misses()
        self._new = [hand for rule in lesson.rules for hand in self.hands[rule]]
        self.spots = {hand.spot: 1 for hand in self._new + self.near}
        self.start()

    def start(self) -> None:
        """Lay out a fresh set."""
        each = max(_NEW // len(self.lesson.rules), 1 + (len(self.lesson.rules) <= 2 * _NEW))
        new = [hand for rule in self.lesson.rules for hand in self._some(self.hands[rule], each)]
        new.sort(key=lambda hand: hand.spot.long)  # the set opens with a plain one
        known = [self.hands[rule] for rule in self.lesson.earlier if self.hands[rule]]
        picked = self.rng.sample(known, min(len(known), _EARLIER * (1 + self.lesson.last)))
        mixed = [*new[1:], *self._some(self.near, _NEAR), *map(self.rng.choice, picked)]
        if self.lesson.last and self.rules.insurance:
            mixed += list(self._fair([INSURANCE_SPOT]))
        self.rng.shuffle(mixed)
        self._waiting = [*new[:1], *mixed][:MOST_HANDS]
        self.length, self._seen = len(self._waiting), list[LessonHand]()
        self._owed: list[LessonHand] = []  # missed, and still to come back
        self.stuck = True  # false once a miss has had no room to come back

    def next(self) -> Problem:
        hand = self._waiting.pop(0)
        if again := hand in self._owed:
            self._owed.remove(hand)
        self._seen.append(hand)
        return Problem(hand.spot, hand.question, by_chart(hand.question, self.chart), again)

    def answer(self, problem: Problem, play: Play) -> Verdict:
        verdict = super().answer(problem, play)
        if verdict.mistake:
            self.ask_again()
            if self._new and self.length < MOST_HANDS:
                self._waiting.append(self.rng.choice(self._new))
                self.length += 1
        # The coach's own rule may speak of plays that are still to be taught.
        rule = self.rule_in_play.replace(". But", ", but")
        why = self.why(self._seen[-1]) if play is verdict.best else _why_in(verdict.reason)
        return replace(verdict, reason=f"{RULE}{rule[0].lower()}{rule[1:]} {why}")

    def ask_again(self) -> None:
        """Bring the hand on the felt back a little later."""
        if self._seen[-1] not in self._owed:
            self._owed.append(self._seen[-1])
        if self.length == MOST_HANDS:
            self.stuck = False
        elif self._seen[-1] not in self._waiting:
            self._waiting.insert(_AGAIN_AFTER, self._seen[-1])
            self.length += 1

    @property
    def rule_in_play(self) -> str:
        """The words that decide the hand on the felt."""
        hand = self._seen[-1]
        if hand.rule:
            return as_taught(hand.rule)
        if hand.spot == INSURANCE_SPOT:
            return _NO_INSURANCE
        if hand.question.kind is not Ask.PLAY:
            return "With no rule that says to give up, keep the hand."
        return copying_the_dealer(self.rules)

    def why(self, hand: LessonHand) -> str:
        """Why its play beats what would tempt this learner: the old habit, or the new rule."""
        assessment = by_chart(hand.question, self.chart)
        values = assessment.values
        near = [
            rule.play for rule in self.lesson.rules if not self.lesson.part and hand in self.near
        ]
        known = sorted(self.known_plays & values.keys(), key=lambda play: -values[play])
        if hand.question.kind is Ask.PLAY:
            for rival in hand.play_before, *near, *known:
                if rival in values and (verdict := assessment.verdict(rival)).mistake:
                    return _why_in(verdict.reason)
        return _why_in(assessment.reason)

    def _some(self, hands: list[LessonHand], many: int) -> list[LessonHand]:
        """Different ones, as far as they go, and first those that the lesson changes."""
        mixed = sorted(self.rng.sample(hands, len(hands)), key=lambda hand: not hand.changed)
        return (mixed * many)[:many]

    def _decided_by(self, rule: RuleOfThumb) -> list[LessonHand]:
        # A double or a split is learnt on two cards. Rescues are all long hands.
        long = rule.play not in (Play.DOUBLE, Play.SPLIT)
        spots = self._spots_at(rule.cells, long) if rule.clauses else [INSURANCE_SPOT]
        for _ in range(_TRIES):
            if hands := [hand for hand in self._fair(spots) if hand.rule == rule]:
                return hands
        return []

    def _near_misses(self) -> list[LessonHand]:
        """Hands just outside the new rules, so that both cards and upcard have to be read."""
        cells = {cell for rule in self.lesson.rules for cell in rule.cells}
        around = {
            (other, UPCARDS[x])
            for row, upcard in cells
            for other in _rows_beside(row)
            for x in range(len(UPCARDS))
            if abs(x - UPCARDS.index(upcard)) <= (2 if other == row else 0)
        }
        hands = self._fair(self._spots_at(sorted(around - cells), long=False))
        plays = {rule.play for rule in self.lesson.rules}
        others = [hand for hand in hands if hand.rule not in self.lesson.rules]
        return [hand for hand in others if hand.play not in plays] or others

    def _spots_at(self, cells: Iterable[Square], long: bool) -> list[Spot]:
        spots = (Spot(*cell, size) for cell in cells for size in (False, True)[: 1 + long])
        return [spot for spot in spots if spot in self._table_spots]

    def _fair(self, spots: Iterable[Spot]) -> Iterator[LessonHand]:
        for spot in spots:
            if (
                spot.row in PAIR_ROWS
                and Play.SPLIT not in self.known_plays
                and not self.lesson.last
            ):
                continue
            kinds = kinds_of(self.rules, spot)
            gives_up = self.lesson.chart.cell(spot.row, spot.upcard).startswith("R")
            question = deal(self.rules, spot, self.stake, self.rng, kinds[0 if gives_up else -1])
            play = self.lesson.chart.play(question.situation, question.plays)
            if play is self.chart.play(question.situation, question.plays):
                before = self.lesson.chart_before.play(question.situation, question.plays)
                yield LessonHand(spot, question, play, self._rule_for(spot, question, play), before)

    def _rule_for(self, spot: Spot, question: Question, play: Play) -> RuleOfThumb | None:
        hand = question.situation
        for row in (spot.row,) if spot.rescue else (spot.row, total_row(hand.total)):
            for rule in (each for each in self._taught if each.play is play):
                if not rule.clauses or any(
                    (row, spot.upcard) in clause.cells
                    and (clause.part is not CellPart.CARDS or hand.cards >= clause.says.hit_from)
                    and (clause.part is not CellPart.TRIO or hand.trio >= clause.says.hit_for)
                    for clause in rule.clauses
                ):
                    return rule
        return None


def _rows_beside(row: str) -> list[str]:
    """The row, and those above and below it of the same kind."""
    if row not in ROWS:
        return [row]
    place = ROWS.index(row)
    return [each for each in ROWS[max(place - 1, 0) : place + 2] if each[0] == row[0]]


def _why_in(reason: str) -> str:
    return reason.partition(". ")[2] if reason.startswith(RULE) else reason
