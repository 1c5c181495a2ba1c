"""The drills that the course borrows. Each tells the course when it has been passed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tui_blackjack.engine.shoe import deck_of
from tui_blackjack.game.wording import rank_text
from tui_blackjack.practice.catalogue import DRILLS, STUDY, Drill
from tui_blackjack.practice.course import EXAM_PASS_MARK
from tui_blackjack.practice.course_counting import PASS_MARK
from tui_blackjack.practice.exam import Exam
from tui_blackjack.practice.scores import Score
from tui_blackjack.strategy.counting.ramp import USUAL_RAMP
from tui_blackjack.strategy.counting.systems import Counting, CountSystem, format_count
from tui_blackjack.ui.drawing.cards import MEDIUM, spread
from tui_blackjack.ui.drawing.sprite import Sprite
from tui_blackjack.ui.practice.countdown_page import CountdownPage
from tui_blackjack.ui.practice.counting_sprites import big_number
from tui_blackjack.ui.practice.drill_page import DrillPage
from tui_blackjack.ui.practice.hands_page import HandsPage
from tui_blackjack.ui.practice.number_pages import NumberPage, TrayPage, TrueCountPage
from tui_blackjack.ui.widgets.key_bar import KeyButton

HI_LO = Counting()  # whatever the settings say


class CourseDrill(DrillPage[Any]):
    """Once it is passed, Enter leads back to the course."""

    on_pass: Callable[[], object]
    pass_mark = PASS_MARK
    _passed = False

    def keep(self, score: Score) -> None:
        super().keep(score)
        if self.drill is STUDY:  # fixing an exam's misses does not pass it
            return
        self._passed = score.share >= self.pass_mark
        if self._passed:
            self.heading = f"{self.drill.title}: passed"
            self.on_pass()
        elif score.asked > 1:
            self.heading = f"{self.drill.title}: {self.pass_mark:.0%} passes"

    def all_buttons(self) -> Sequence[KeyButton]:
        return [
            replace(each, label="Go on", action=self.dismiss)
            if self._passed and each.label == "Go again"
            else each
            for each in super().all_buttons()
        ]


class _HiLoNumbers(CourseDrill, NumberPage):
    def work(self) -> Callable[[], Counting]:
        return lambda: HI_LO


class _Tags(_HiLoNumbers):
    def deal(self, counting: Counting) -> None:
        self._cards = self.rng.sample(deck_of(self.table.rules), 1 + len(self.marks) // 3)
        self.prompt = "This card's tag?" if len(self._cards) == 1 else "The sum of their tags?"

    def judge(self, number: float) -> tuple[bool, str]:
        tags = [HI_LO.system.tag(card) for card in self._cards]
        said = (
            f"{rank_text(c)} is {format_count(t)}" for c, t in zip(self._cards, tags, strict=True)
        )
        total = f": {format_count(sum(tags))} in all" * (len(tags) > 1)
        return number == sum(tags), f"{', '.join(said)}{total}."

    def picture(self, height: int) -> Sprite:
        return spread(self._cards, MEDIUM, self.look)


class _RampDrill(_HiLoNumbers):
    _counts: Sequence[int] = ()

    def deal(self, counting: Counting) -> None:
        if not self.marks:
            self._counts = self.rng.sample([-2, 0, 1, 2, 2, 3, 3, 4, 5, 7], self.length)
        self._count, self.prompt = self._counts[len(self.marks)], "How many units do you bet?"

    def judge(self, number: float) -> tuple[bool, str]:
        units = USUAL_RAMP.units(self._count)
        return number == units, f"At {format_count(self._count)} the ramp bets {units}."

    def picture(self, height: int) -> Sprite:
        return big_number("TRUE COUNT", format_count(self._count), self.look)


class _CountdownDrill(CourseDrill, CountdownPage):
    def work(self) -> Callable[[], CountSystem]:
        return lambda: HI_LO.system


class _Tray(_HiLoNumbers, TrayPage):
    pass


class _TrueCount(_HiLoNumbers, TrueCountPage):
    pass


class _ExamDrill(CourseDrill, HandsPage):
    pass_mark = EXAM_PASS_MARK


SCORED_PAGES: dict[str, Callable[[], CourseDrill]] = {
    "exam": lambda: _ExamDrill(DRILLS["exam"], lambda seat, report: Exam(seat)),
    "tags": lambda: _Tags(Drill("tags", "Counting", "The tags", "", "")),
    "running": lambda: _CountdownDrill(DRILLS["countdown"], at_a_time=1),
    "tray": lambda: _Tray(DRILLS["tray"]),
    "true": lambda: _TrueCount(DRILLS["true-count"]),
    "ramp": lambda: _RampDrill(Drill("ramp", "Counting", "A betting ramp", "", "")),
}


def scored_page(name: str, on_pass: Callable[[], object]) -> CourseDrill:
    page = SCORED_PAGES[name]()
    page.on_pass = on_pass
    return page
