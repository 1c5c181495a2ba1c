"""The course's own page: every step, with the cursor on the one to take next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen

from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.lesson_table import FIRST_HANDS, GuidedController
from tui_blackjack.practice.course import EXAM_PASS_MARK, Lesson, as_taught, edges_of, lessons_of
from tui_blackjack.practice.course_counting import CountingStep, counting_steps
from tui_blackjack.practice.course_place import CoursePlace
from tui_blackjack.ui.course.counting_page import CountingPage
from tui_blackjack.ui.course.edge_ladder import edge_in_words
from tui_blackjack.ui.course.guided_screen import GuidedScreen
from tui_blackjack.ui.course.lesson_page import LessonPage
from tui_blackjack.ui.course.scored_pages import scored_page
from tui_blackjack.ui.course.teacher import stressed
from tui_blackjack.ui.drawing.gauges import progress_bar
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    beside,
    column,
    fitted,
    line,
    text,
)
from tui_blackjack.ui.look import FAINT, GOOD, MUTED, STRONG, TEXT
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.menu import Menu
from tui_blackjack.ui.widgets.solving_page import SolvingPage
from tui_blackjack.ui.widgets.top_line import say_on_top

_PLAYING, _COUNTING = "How to play", "Counting cards, if you wish"


class CourseStep(NamedTuple):
    group: str
    title: str
    about: str
    done: bool
    page: Callable[[], Screen[None]]
    why_not: str = ""


class StepMenu(Menu[CourseStep]):
    HEADINGS = True

    def group_of(self, item: CourseStep) -> str:
        return item.group

    def row(self, item: CourseStep, here: bool, width: int) -> Sprite:
        ink = STRONG if here else MUTED if item.why_not else TEXT
        return line(("✓ " if item.done else "  ", GOOD), (fitted([item.title], width - 2), ink))


def _both_courses(rules: Rules) -> tuple[list[Lesson], list[CountingStep]]:
    return lessons_of(rules), counting_steps(rules)


class CourseScreen(SolvingPage[tuple[list[Lesson], list[CountingStep]]]):
    """The first hands can be started while the lessons are still being worked out."""

    AUTO_FOCUS = "StepMenu"
    DEFAULT_CSS = """
    CourseScreen { align: center middle; }
    CourseScreen > Horizontal { max-width: 104; max-height: 22; }
    CourseScreen StepMenu { width: 1fr; height: 100%; }
    CourseScreen Drawing { width: 1fr; height: 100%; }
    """
    heading = "Learn to play"
    note = "no money is at stake"

    def __init__(self) -> None:
        super().__init__()
        self._about = Drawing(self._scene)
        self.menu = StepMenu(self._about.redraw, self._start)
        self._learnt = 0  # lessons

    def body(self) -> ComposeResult:
        yield Horizontal(self.menu, self._about)

    def work(self) -> Callable[[], tuple[list[Lesson], list[CountingStep]]]:
        return partial(_both_courses, self.table.rules)

    def on_screen_resume(self) -> None:
        super().on_screen_resume()
        self._list_steps(stay=True)

    def solved(self) -> None:
        self._list_steps(stay=False)

    def _list_steps(self, stay: bool) -> None:
        """The cursor goes to the next step to do: from where it is, or from the furthest done."""
        person = self.context.selected_person
        self.subheading = person.titled(self.table.title)
        self.place = CoursePlace(self.context.game.saved, person.name)
        self.place.save()  # the table's invitation has been answered
        steps = self._steps()
        furthest = max((n for n, step in enumerate(steps) if step.done), default=0)
        waiting = [n for n, step in enumerate(steps) if not step.done and not step.why_not]
        here = self.menu.cursor if len(self.menu.items) > 1 and stay else furthest
        self.menu.fill(steps, next((n for n in waiting if n >= here), here))
        self.redraw()

    def buttons(self) -> Sequence[KeyButton]:
        return [
            KeyButton(["enter", "space"], "Start", self._start),
            *self.menu.buttons("Choose"),
            self.person_button(self.solved),
        ]

    def _start(self) -> None:
        if self.menu.items and (step := self.menu.current).why_not:
            say_on_top(self, step.why_not)
        elif self.menu.items:
            self.app.push_screen(step.page())

    def _steps(self) -> list[CourseStep]:
        place, table, choices = self.place, self.table, self.context.choices
        about = (
            "*Never played? Start here.* A teacher deals you a few hands, and explains the cards, "
            "the aim and each choice as it comes up. About five minutes."
        )
        first = CourseStep(
            _PLAYING, "First hands", about, place.has_done(FIRST_HANDS),
            lambda: GuidedScreen(GuidedController(table, choices, place)),
        )  # fmt: skip
        if not self.content:
            return [first]
        lessons, counting = self.content
        undone = (n for n, each in enumerate(lessons) if not place.has_done(each.key))
        self._learnt = next(undone, len(lessons))
        return [
            first,
            *(self._lesson_step(lessons, each) for each in lessons),
            self._exam_step(lessons),
            *map(self._counting_step, counting),
        ]

    def _not_before(self, lesson: int) -> str:
        return f"Take lesson {self._learnt + 1} first." * (self._learnt < lesson)

    def _lesson_step(self, lessons: list[Lesson], lesson: Lesson) -> CourseStep:
        about = f"*{as_taught(lesson.rules[0])}*\nSee why, then try it. About two minutes."
        if len(lesson.rules) > 1:
            about = f"*{len(lesson.rules)} small rules.* Each saves only a little."
        about += " You may leave them, and take the exam." * (lesson.part > 1)
        return CourseStep(
            _PLAYING, f"{lesson.number} {lesson.title}", about, lesson.number <= self._learnt,
            partial(LessonPage, lessons, lesson, self.place), self._not_before(lesson.number - 1),
        )  # fmt: skip

    def _exam_step(self, lessons: list[Lesson]) -> CourseStep:
        key = " ".join(["exam", *sorted(each.key for each in lessons)])
        about = f"*Fifty hands, with no help.* Any rule may come up. {EXAM_PASS_MARK:.0%} passes."
        page = partial(scored_page, "exam", partial(self.place.finish, key))
        done = self.place.has_done(key)
        needed = sum(each.part <= 1 for each in lessons)
        return CourseStep(_PLAYING, "The exam", about, done, page, self._not_before(needed))

    def _counting_step(self, step: CountingStep) -> CourseStep:
        key = f"counting {step.name}"
        page = partial(CountingPage, step, partial(self.place.finish, key))
        about = f"*{step.about}*\nCounting pays only once the first course is second nature."
        return CourseStep(_COUNTING, step.title, about, self.place.has_done(key), page)

    def _scene(self, width: int, height: int) -> list[Placed]:
        if not self.menu.items:
            return []
        width -= 4
        parts = [stressed(self.menu.current.about, width), BLANK]
        if not self.content:
            parts.append(text("Working out this table's lessons…", MUTED))
        elif (lessons := self.content[0]) and (self._learnt or self.menu.cursor):
            bet = max(self.context.game.usual_bet, dollars(self.table.rules.min_bet))
            edges = edges_of(lessons)
            now, span = edges[self._learnt], edges[0] - edges[-1]
            bar = progress_bar(min(max((edges[0] - now) / span, 0), 1), max(width - 14, 1))
            start, end = (text(f"{edges[n]:.2%}", MUTED) for n in (0, -1))
            parts += [
                text(f"{self._learnt} of {len(lessons)} lessons done", STRONG),
                beside([start, bar, end], gap=1),
                BLANK,
                stressed(edge_in_words(now, bet), width),
            ]
        rule = column([text("│", FAINT)] * height)
        return [Placed(0, 0, rule), Placed(3, 1, column(parts, centred=False))]
