"""Drills that are answered with a number: the discard tray, and the true count."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from textual.app import ComposeResult

from tui_blackjack.coach.coach import counting_of
from tui_blackjack.config.preferences import PREFERENCES
from tui_blackjack.practice.catalogue import Drill
from tui_blackjack.practice.counting import deal_conversion, deal_tray
from tui_blackjack.strategy.counting.systems import SYSTEMS, Counting, format_count, format_decks
from tui_blackjack.ui.drawing.sprite import BLANK, Placed, Sprite, beside, centred, line, text
from tui_blackjack.ui.look import BAD, GOOD, MUTED, TEXT
from tui_blackjack.ui.practice.counting_sprites import big_number, tray_sprite
from tui_blackjack.ui.practice.drill_felt import Mat
from tui_blackjack.ui.practice.drill_page import DrillPage
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.number_field import NumberField

SET_LENGTH = 10


class NumberPage(DrillPage[Counting]):
    """As with hands, a right answer moves on at once and a wrong one stays to be looked at."""

    DEFAULT_CSS = "NumberPage NumberField { margin: 0 0 1 0; }"

    def __init__(self, drill: Drill) -> None:
        super().__init__(drill)
        self.prompt = ""
        self._field = NumberField(self.redraw_bars, self._answer)
        self._verdict = BLANK

    def deal(self, counting: Counting) -> None:
        raise NotImplementedError

    def judge(self, number: float) -> tuple[bool, str]:
        """Whether it is right, and the working."""
        raise NotImplementedError

    def picture(self, height: int) -> Sprite:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Drawing(lambda width, height: [] if self.finished else self.score_line(width))
        yield Mat(self._scene, lambda: not self.finished)
        yield from (Drawing(self._last_answer), self._field)

    def work(self) -> Callable[[], Counting]:
        settings = self.context.settings
        return lambda: counting_of(settings)

    def solved(self) -> None:
        self.start_set(SET_LENGTH)
        self._verdict = BLANK
        self._go_on()

    def buttons(self) -> Sequence[KeyButton]:
        if not self.content:
            return []
        if self.finished:
            return [KeyButton(["enter", "space"], "Go again", self.solved)]
        if self.correcting:
            return [KeyButton(["enter", "space"], "Next", self._go_on, guarded=True)]
        return self._field.buttons()

    def _answer(self, number: float) -> None:
        right, working = self.judge(number)
        self.answered(right)
        mark = ("✓ ", GOOD) if right else (f"✗ Not {number:zg}. ", BAD)
        self._verdict, self.correcting = line(mark, (working, TEXT)), not right
        if right:
            self._go_on()
        else:
            self._field.ask(None)
            self.redraw()

    def _go_on(self) -> None:
        assert self.content
        self.correcting, self.finished = False, len(self.marks) == self.length
        if not self.finished:
            self.deal(self.content)
            self.asked()
        self._field.ask(None if self.finished else self.prompt)
        self.redraw()

    def _scene(self, width: int, height: int) -> list[Placed]:
        if not self.content:
            return []
        return [centred(self.summary() if self.finished else self.picture(height), width, height)]

    def _last_answer(self, width: int, height: int) -> list[Placed]:
        before = text("Last  " if self.marks and not self.correcting else "", MUTED)
        return [] if self.finished else [centred(beside([before, self._verdict]), width, 0)]


class TrayPage(NumberPage):
    def deal(self, counting: Counting) -> None:
        rules = self.table.rules
        self.tray = deal_tray(rules, counting, self.rng)
        step = {13: "a quarter", 26: "a half", 52: "a whole deck"}[self.tray.step]
        self.subheading = f"a shoe of {format_decks(rules.decks)}"
        self.prompt = f"Decks still to come, to {step}?"

    def judge(self, number: float) -> tuple[bool, str]:
        tray = self.tray
        return tray.accepts(number), (
            f"{tray.discards} cards in the tray: about {format_decks(tray.answer)} to come."
        )

    def picture(self, height: int) -> Sprite:
        return tray_sprite(self.tray, height - 2, self.look, ruled=self.correcting)


class TrueCountPage(NumberPage):
    def deal(self, counting: Counting) -> None:
        self.subheading, self.note = counting.system.title, ""
        if not counting.system.balanced:
            self.note = f"{counting.system.title} needs no true count"
            counting = replace(counting, system=SYSTEMS["hi-lo"])
            self.subheading = counting.system.title
        self.conversion = deal_conversion(self.table.rules, counting, self.rng)
        self.prompt = f"True count, rounded {PREFERENCES['rounding'].choices[counting.rounding]}?"

    def judge(self, number: float) -> tuple[bool, str]:
        asked = self.conversion
        exact = round(asked.running / asked.decks_left, 2)
        working = f"{format_count(asked.running)} ÷ {asked.decks_left:g} is {format_count(exact)}"
        rounded = f", which makes {format_count(asked.answer)}" if exact != asked.answer else ""
        return number == asked.answer, f"{working}{rounded}."

    def picture(self, height: int) -> Sprite:
        asked = self.conversion
        return beside(
            [
                big_number("RUNNING COUNT", format_count(asked.running), self.look),
                big_number("DECKS LEFT", f"{asked.decks_left:g}", self.look),
            ],
            gap=6,
        )
