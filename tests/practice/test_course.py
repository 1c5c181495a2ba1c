"""The course, with no screen."""

from random import Random

import pytest

from tests.controlling import run, shown
from tests.random_tables import random_rules
from tui_blackjack.config.choices import Choices
from tui_blackjack.config.preferences import Settings
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.game.lesson_table import FIRST_HANDS, GuidedController
from tui_blackjack.game.outputs import Refusal
from tui_blackjack.practice.course import EXAM_PASS_MARK, lessons_of
from tui_blackjack.practice.course_counting import counting_steps
from tui_blackjack.practice.course_place import CoursePlace
from tui_blackjack.practice.drills import DrillSeat
from tui_blackjack.practice.exam import Exam
from tui_blackjack.practice.lessons import MOST_HANDS, LessonDrill
from tui_blackjack.practice.lessons_words import slides_of
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.strategy.long_run import cut_card_effect, dealt_edge
from tui_blackjack.ui.course.teacher import ROWS, stressed

STANDARD = PRESETS["standard"].rules
RESULTS = {
    "The aim": "19 beats 17",
    "The dealer's hand": "dealer busts",
    "Busting": "24 busts",
    "Aces and soft hands": "18",
    "Blackjack": "Blackjack",
    "Doubling": "+$",
    "Splitting": "18 beats 17",
    "Surrender": "Surrendered",
    "Insurance": "20 beats 18",
    "Rescue": "rescued",
    "21 always wins": "21 always wins",
    "The Charlie": "Charlie",
    "The dealer's 22": "22 pushes",
    "Reading the upcard": "14 wins",
}


@pytest.mark.parametrize("name", PRESETS)
def test_the_guided_hands_end_as_the_teacher_says(name):
    table, place = PRESETS[name], CoursePlace(SavedGame.in_memory(), "You")
    guide = GuidedController(table, Choices(Settings(table.name, table.rules)), place)
    shown(guide, guide.carry_out(guide.opening))
    while not guide.finished:
        asked = f" Press H for {guide.awaited.label}." * bool(guide.speech.play)
        assert stressed(guide.speech.words + asked, 78).height <= ROWS
        if guide.speech is guide.hand.speeches[-1]:
            assert not guide.game.round
            assert RESULTS[guide.hand.title] in guide.shown.view.banner
        assert not any(isinstance(each, Refusal) for each in run(guide, guide.awaited.name))
    assert place.has_done(FIRST_HANDS)


def check_course(rules):
    lessons = lessons_of(rules)
    assert lessons[-1].edge_after == pytest.approx(dealt_edge(rules))
    for lesson in lessons:
        drill = LessonDrill(DrillSeat(rules, 1000, rng=Random(1)), lesson)
        assert all(stressed(each.words, 78).height <= ROWS for each in slides_of(drill))
        assert lesson.edge_after < lesson.edge_before
        for _ in range(length := drill.length):
            problem = drill.next()
            taught = lesson.chart.play(problem.question.situation, problem.question.plays)
            assert not drill.answer(problem, taught).mistake
        assert drill.length == length >= 6


@pytest.mark.parametrize("name", ["vegas-strip", "free-bet"])
def test_what_has_been_taught_is_never_wrong_and_reaches_the_chart(name):
    check_course(PRESETS[name].rules)


def test_a_table_of_random_rules_has_a_fair_course():
    check_course(random_rules(Random(1)))


def test_many_small_rules_are_spread_over_lessons():
    small = [each for each in lessons_of(PRESETS["spanish-21"].rules) if each.part]
    assert [len(each.rules) for each in small] == [7, 8, 8]
    assert small[-1].title == "The small rules, part 3"


def drill_of(title):
    rules = PRESETS["vegas-strip"].rules
    lesson = next(each for each in lessons_of(rules) if each.title.startswith(title))
    return LessonDrill(DrillSeat(rules, 1000, rng=Random(1)), lesson)


def test_a_rule_is_shown_on_a_hand_that_it_changes_and_set_against_the_old_habit():
    slide = next(each for each in slides_of(drill_of("Never stand")) if "The rule" in each.words)
    assert slide.hand.question.situation.total.points == 17
    assert "a hit lifts your chance" in slide.words


def test_the_first_lesson_speaks_only_of_hitting_and_standing():
    drill = drill_of("Stand on hard 13")
    for hand in drill.near:
        assert "a hit" in drill.why(hand)


def test_only_a_missed_hand_is_said_to_come_again():
    drill = drill_of("Double 9")
    drill.answer(missed := drill.next(), Play.STAND)
    again = [each for _ in range(drill.length - 1) if (each := drill.next()).review]
    assert [each.question for each in again] == [missed.question]


def test_the_first_lesson_alone_does_not_pass_the_exam():
    drill = drill_of("Stand on hard 13")
    exam = Exam(DrillSeat(drill.rules, 1000, rng=Random(1)))
    right = [
        drill.lesson.chart.play(each.question.situation, each.question.plays)
        is each.assessment.best
        for each in (exam.next() for _ in range(exam.length))
    ]
    assert sum(right) / exam.length < EXAM_PASS_MARK


def test_a_lesson_that_is_always_missed_grows_and_does_not_stick():
    lesson = lessons_of(STANDARD)[0]
    assert lesson.edge_before - cut_card_effect(PRESETS["standard"].rules) == pytest.approx(
        0.0568, abs=1e-4
    )
    drill, asked = LessonDrill(DrillSeat(STANDARD, 1000, rng=Random(1)), lesson), 0
    while asked < drill.length:
        problem, asked = drill.next(), asked + 1
        values = problem.assessment.values
        drill.answer(problem, min(values, key=values.get))
    assert (asked, drill.stuck) == (MOST_HANDS, False)


@pytest.mark.parametrize(
    ("name", "words"),
    [("standard", "So you win"), ("vegas-6-to-5", "you still lose"), ("macau", "Nothing")],
)
def test_counting_is_priced_at_the_table(name, words):
    assert words in " ".join(counting_steps(PRESETS[name].rules)[-1].words)
