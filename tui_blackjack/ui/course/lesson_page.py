"""A lesson: its rule on the felt, a drill, and then the house edge that is left."""

from collections.abc import Sequence
from dataclasses import replace

from rich.text import Text
from textual.app import ComposeResult

from tui_blackjack.coach.savings import an_hour
from tui_blackjack.config.keymap import action_for
from tui_blackjack.engine.cards import ACE
from tui_blackjack.engine.hands import total_of
from tui_blackjack.engine.money import Cents
from tui_blackjack.game.coach_words import play_name
from tui_blackjack.game.wording import to_the_cent
from tui_blackjack.practice.catalogue import Drill
from tui_blackjack.practice.course import Lesson
from tui_blackjack.practice.course_place import CoursePlace
from tui_blackjack.practice.lessons import LessonDrill
from tui_blackjack.practice.lessons_words import Slide, slides_of
from tui_blackjack.ui.course.edge_ladder import edge_in_words, ladder
from tui_blackjack.ui.course.teacher import Teacher, stressed
from tui_blackjack.ui.drawing.sprite import BLANK, Placed, centred, column, fitted, text
from tui_blackjack.ui.look import GOOD, MUTED
from tui_blackjack.ui.practice.drill_felt import DrillFelt, view_of
from tui_blackjack.ui.practice.hands_page import HandsPage
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.words import capital

_ON = ["enter", "space"]
_REMINDED = 3  # the first hands have the new rule under them


class LessonPage(HandsPage):
    def __init__(self, lessons: Sequence[Lesson], lesson: Lesson, place: CoursePlace) -> None:
        drill = Drill("lesson", "Course", f"Lesson {lesson.number} of {len(lessons)}", "", "")
        super().__init__(drill, lambda seat, report: LessonDrill(seat, lesson))
        self._lessons, self.lesson, self._place = lessons, lesson, place
        self._slides: list[Slide] = []
        self._slide = 0
        self._reminded = False
        self.teacher = Teacher(lambda: self.slide.words if self.slide else "", self._read_on)

    @property
    def slide(self) -> Slide | None:
        return self._slides[self._slide] if self._slide < len(self._slides) else None

    @property
    def hands(self) -> LessonDrill:
        assert isinstance(self.content, LessonDrill)
        return self.content

    def refuses(self, page: str) -> str | None:
        return "Leave the lesson first, with Esc." if page == "settings" else None

    def body(self) -> ComposeResult:
        parts = list(super().body())
        self._drill_rows = [each for each in parts if not isinstance(each, DrillFelt)]
        yield from (*parts, self.teacher)

    def solved(self) -> None:
        self.hands.start()
        self.problem, self.finished = None, False
        self._slides, self._slide = slides_of(self.hands), 0

    def redraw(self) -> None:
        slide = self.slide if self.content else None
        self.teacher.display = bool(slide)
        for row in self._drill_rows:
            row.display = self.playing
        super().redraw()
        if slide:
            question, upcard = slide.hand.question, slide.hand.question.upcard.value
            view = view_of(question)
            facing = f"{total_of(question.cards)} against {'an ace' if upcard == ACE else upcard}"
            play = f": {play_name(slide.hand.play, slide.hand.spot.row)}" * slide.answered
            view.say(capital(facing) + play, "offer" if play else "")
            self.query_one(DrillFelt).show(view)

    def buttons(self) -> Sequence[KeyButton]:
        if self.content and (slide := self.slide):
            label = "Try it" if slide is self._slides[-1] else "Next"
            its_key = self.context.keys[action_for(slide.hand.play)]
            return [
                KeyButton([*_ON, *its_key], label, self._read_on, guarded=True),
                KeyButton(["backspace"], "Previous" * bool(self._slide), self._read_back),
            ]
        if self.finished:
            if not self.hands.stuck:
                return [KeyButton(_ON, "Go again", self.go_again, guarded=True)]
            return [KeyButton(_ON, "Go on", self.dismiss, guarded=True)]
        if not self.playing:
            return []
        # A play that no lesson has used yet still works, but is not advertised.
        taught = set(map(action_for, self.hands.known_plays))
        keys = self.context.keys
        hidden = [keys[name] for name in ("double", "split", "surrender") if name not in taught]
        plays = [replace(b, label="") if b.keys in hidden else b for b in super().buttons()]
        if self.correcting:
            return plays
        # Beside five plays, 80 columns hold only one of Why and Remind me.
        plays = [replace(b, spare=1) if b.keys == keys["why"] else b for b in plays]
        return [*plays, KeyButton(keys["hint"], "Remind me", self._remind)]

    def answered(self, right: bool) -> float:
        self.length = self.hands.length
        return super().answered(right)

    def _read_on(self) -> None:
        self._slide += 1
        if not self.slide:
            super().solved()
        self.redraw()

    def _read_back(self) -> None:
        self._slide = max(self._slide - 1, 0)
        self.redraw()

    def _remind(self) -> None:
        """A hand that needed a reminder has not stuck, so it comes back."""
        self._reminded = self.looked_up = True
        self.hands.ask_again()
        self.length = self.hands.length
        self.redraw()

    def deal_next(self) -> None:
        self._reminded = False
        super().deal_next()
        self.note = "this one again" if self.note else ""

    def go_on(self) -> None:
        super().go_on()
        if self.finished and self.hands.stuck:
            self._place.finish(self.lesson.key)

    def coach_text(self, width: int) -> Text:
        if self.playing and self._reminded and not self.correcting:
            return Text(self.hands.rule_in_play, self.look.style("accent"))
        if self.playing and not self.answers:
            words = (
                "Your turn: press the key for your play. Take all the time that you need.\n"
                "Older rules are mixed in, and a hand that you get wrong comes back."
            )
            return Text(words, self.look.style("muted"))
        return super().coach_text(width)

    def footnote(self, width: int, height: int) -> list[Placed]:
        if not self.playing or len(self.marks) >= _REMINDED or len(self.lesson.rules) > 1:
            return []
        return [centred(text(fitted([f"New: {self.lesson.key}"], width), MUTED), width, 0)]

    def instead_of_felt(self, width: int, height: int) -> list[Placed]:
        if not self.content:
            return super().instead_of_felt(width, height)
        if not self.finished:
            return []
        room, lesson, bet = min(width - 4, 100), self.lesson, self.hands.stake
        if not self.hands.stuck:
            words = "This one has not stuck yet. Look at the rule once more, and try again."
            return [centred(stressed(words, room), width, height)]
        before, after = f"{lesson.edge_before:.2%}", f"{lesson.edge_after:.2%}"
        fall = "only a little" if before == after else f"from {before} to {after}"
        saving: Cents = an_hour(lesson.edge_before, bet) - an_hour(lesson.edge_after, bet)
        onward = "You know the whole chart: the exam is next. " * lesson.last
        parts = [
            text(
                f"✓ Your house edge falls {fall}, which saves {to_the_cent(saving)} an hour.", GOOD
            ),
            BLANK,
            ladder(self._lessons, lesson.number, bet, room),
            BLANK,
            stressed(onward + edge_in_words(lesson.edge_after, bet), room),
        ]
        return [centred(column(parts, centred=False), width, height)]
