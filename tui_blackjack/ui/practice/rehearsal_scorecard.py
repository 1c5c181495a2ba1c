"""The scorecard of a dress rehearsal."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from tui_blackjack.game.wording import to_the_cent
from tui_blackjack.practice.rehearsal_marks import Miss, RehearsalMarks, Skill
from tui_blackjack.progress.readiness import READY_REHEARSAL
from tui_blackjack.ui.drawing.large_digits import large
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    beside,
    column,
    line,
    overlay,
    paragraph,
    picture,
    text,
)
from tui_blackjack.ui.look import ACCENT, BAD, FAINT, GOOD, MUTED, STRONG, TEXT
from tui_blackjack.ui.widgets.canvas import Sheet
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page
from tui_blackjack.words import counted

_SCORE_WIDTH = 23
_NAME_WIDTH = 17
_PRICE_WIDTH = 11


class RehearsalScorecard(Page):
    DEFAULT_CSS = """
    RehearsalScorecard { align-horizontal: center; }
    RehearsalScorecard > Sheet, RehearsalScorecard > VerticalScroll { max-width: 104; }
    RehearsalScorecard > VerticalScroll { height: 1fr; }
    """
    heading = "Scorecard"

    def __init__(self, marks: RehearsalMarks, whole: bool, again: Callable[[], object]) -> None:
        super().__init__()
        self.marks, self._whole, self._again = marks, whole, again
        self.subheading = f"{marks.terms.table.title}, {counted(marks.round, 'round')}"
        self.note = f"{marks.terms.counting.system.title} · {marks.terms.pace} pace"
        self._list = VerticalScroll(Sheet(self._misses, margin=1))

    def body(self) -> ComposeResult:
        yield from (Sheet(self._summary, margin=1), self._list)

    def on_mount(self) -> None:
        self._list.focus()
        self.redraw_bars_with(self._list)

    def buttons(self) -> Sequence[KeyButton]:
        misses = self._list
        more, less = misses.scroll_y < misses.max_scroll_y, misses.scroll_y > 0
        return [
            KeyButton(["enter"], "Another shoe", self._another),
            KeyButton(["down"], "More" * more, lambda: misses.scroll_relative(y=3, animate=False)),
            KeyButton(["up"], "Up" * less, lambda: misses.scroll_relative(y=-3, animate=False)),
        ]

    def _another(self) -> None:
        self.dismiss()
        self._again()

    def _summary(self, width: int) -> Sprite:
        marks = self.marks
        passed = self._whole and marks.share >= READY_REHEARSAL
        ink = GOOD if passed else ACCENT
        percent = 100 * marks.right // marks.asked.total()
        verdict = "Ready for the casino" if passed else f"A pass is {READY_REHEARSAL:.0%}"
        score = column(
            [
                beside([picture(large(str(percent), self.look), ink), text("%", ink)], gap=1),
                text(f"{marks.right} of {marks.asked.total()} right", STRONG),
                text(verdict if self._whole else "Unfinished: not kept", GOOD if passed else MUTED),
            ]
        )
        room = width - _SCORE_WIDTH
        lines = [self._line(skill, room) for skill in Skill]
        total = to_the_cent(sum(miss.price for miss in marks.misses))
        cost = line(("Your misses cost".rjust(room - _PRICE_WIDTH), MUTED), (_price(total), STRONG))
        skills = column([*lines, cost if marks.misses else BLANK], centred=False)
        parts = [
            Placed((_SCORE_WIDTH - 2 - score.width) // 2, 1, score),
            Placed(_SCORE_WIDTH, 1, skills),
            Placed(0, 8, text("─" * width, FAINT)),
        ]
        return overlay(parts)

    def _line(self, skill: Skill, width: int) -> Sprite:
        asked, misses = self.marks.asked[skill], self.marks.misses_of(skill)
        name = skill.ljust(_NAME_WIDTH)
        if not asked:
            unused = skill is Skill.DECKS and not self.marks.terms.counting.system.balanced
            return text(f"  {name}{'your count needs none' if unused else 'none came up'}", MUTED)
        right, bar = asked - len(misses), max(width - _NAME_WIDTH - _PRICE_WIDTH - 12, 0)
        filled = bar * right // asked
        price = to_the_cent(sum(miss.price for miss in misses)) if misses else ""
        return line(
            ("✗ ", BAD) if misses else ("✓ ", GOOD),
            (name, STRONG),
            ("■" * filled, GOOD),
            ("·" * (bar - filled), BAD),
            (f"{right} of {asked}".rjust(10), TEXT),
            (_price(price), BAD),
        )

    def _misses(self, width: int) -> Sprite:
        if not self.marks.misses:
            return column([BLANK, text("Not one miss.".center(width), GOOD)])
        rows = []
        for skill in Skill:
            if misses := self.marks.misses_of(skill):
                rows += [text(skill, ACCENT), *(_miss(each, width) for each in misses), BLANK]
        return column(rows[:-1], centred=False)


def _miss(miss: Miss, width: int) -> Sprite:
    return overlay(
        [
            Placed(1, 0, text(f"Round {miss.round}", MUTED)),
            Placed(11, 0, paragraph(miss.words, max(width - 11 - _PRICE_WIDTH, 10))),
            Placed(
                width - _PRICE_WIDTH,
                0,
                text(_price(to_the_cent(miss.price)), BAD if miss.price else MUTED),
            ),
        ]
    )


def _price(words: str) -> str:
    return words.rjust(_PRICE_WIDTH)
