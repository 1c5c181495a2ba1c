"""A step of the counting course: a picture and a few words, before its drill."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult

from tui_blackjack.practice.course_counting import CountingStep
from tui_blackjack.strategy.counting.ramp import USUAL_RAMP
from tui_blackjack.strategy.counting.systems import format_count
from tui_blackjack.ui.course.scored_pages import HI_LO, SCORED_PAGES, scored_page
from tui_blackjack.ui.course.teacher import stressed
from tui_blackjack.ui.drawing.sprite import BLANK, Placed, Sprite, centred, column, line
from tui_blackjack.ui.look import ACCENT, MUTED, TEXT
from tui_blackjack.ui.practice.counting_sprites import tags_sprite
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page


class CountingPage(Page):
    DEFAULT_CSS = "CountingPage > Drawing { height: 1fr; }"
    heading = "Counting cards"

    def __init__(self, step: CountingStep, on_pass: Callable[[], object]) -> None:
        super().__init__()
        self._step, self._on_pass, self.subheading = step, on_pass, step.title

    def body(self) -> ComposeResult:
        yield Drawing(self._scene)

    def buttons(self) -> Sequence[KeyButton]:
        label = "Try it" if self._step.name in SCORED_PAGES else "Finish"
        return [KeyButton(["enter", "space"], label, self._go_on, guarded=True)]

    def _go_on(self) -> None:
        if self._step.name in SCORED_PAGES:
            self.app.switch_screen(scored_page(self._step.name, self._on_pass))
        else:
            self._on_pass()
            self.dismiss()

    def _scene(self, width: int, height: int) -> list[Placed]:
        paragraphs = [stressed(each, min(width - 4, 76)) for each in self._step.words]
        words = column([part for each in paragraphs for part in (each, BLANK)], centred=False)
        picture = {
            "tags": tags_sprite(HI_LO.system),
            "running": tags_sprite(HI_LO.system),
            "ramp": _ramp_sprite(),
        }.get(self._step.name, BLANK)
        return [centred(column([words, picture]), width, height)]


def _ramp_sprite() -> Sprite:
    ends = {USUAL_RAMP.steps[0]: " or less", USUAL_RAMP.steps[-1]: " or more"}
    rows = [
        line(
            (f"{format_count(step.at)}{ends.get(step, '')}".ljust(13), TEXT),
            (f"{step.units} {'■' * 2 * step.units}", ACCENT),
        )
        for step in USUAL_RAMP.steps
    ]
    return column([line(("True count   Units", MUTED)), *rows], centred=False)
