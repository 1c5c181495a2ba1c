"""Counting down a deck against the clock."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from textual.app import ComposeResult
from textual.timer import Timer

from tui_blackjack.coach.coach import counting_of
from tui_blackjack.practice.catalogue import DRILLS, Drill
from tui_blackjack.practice.counting import HELD_BACK, MARKS, Countdown
from tui_blackjack.practice.scores import Score
from tui_blackjack.strategy.counting.systems import CountSystem, format_count
from tui_blackjack.ui.drawing.cards import LARGE, MEDIUM, spread
from tui_blackjack.ui.drawing.gauges import progress_bar
from tui_blackjack.ui.drawing.inks import BRIGHT
from tui_blackjack.ui.drawing.sprite import BLANK, Placed, Sprite, beside, centred, column, text
from tui_blackjack.ui.look import BAD, GOOD, MUTED, STRONG
from tui_blackjack.ui.practice.counting_sprites import tags_sprite
from tui_blackjack.ui.practice.drill_felt import Mat
from tui_blackjack.ui.practice.drill_page import DrillPage
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.number_field import NumberField

_TURN = ["space", "enter", "right"]
SPEEDS = (0, 60, 45, 35, 30, 25, 20, 15)  # seconds for a deck that turns itself; 0 is by hand


class CountdownPage(DrillPage[CountSystem]):
    DEFAULT_CSS = "CountdownPage #answer { height: 5; } CountdownPage NumberField { margin: 1 0; }"

    def __init__(self, drill: Drill, at_a_time: int) -> None:
        super().__init__(drill)
        self.heading, self._at_a_time = DRILLS["countdown"].title, at_a_time
        self.stage: Literal["ready", "turning", "asking", "judged"] = "ready"
        self._turned, self._took, self._given = 0, 0.0, 0.0
        self._field = NumberField(self.redraw_bars, self._answer)
        self.speed = 0
        self._dealer: Timer | None = None

    def body(self) -> ComposeResult:
        yield Drawing(self._clock, id="clock")
        yield Mat(self._scene)
        yield from (Drawing(self._words, id="answer"), self._field)

    def on_mount(self) -> None:
        self._ticking = self.set_interval(
            0.25, self.query_one("#clock", Drawing).redraw, pause=True
        )

    def work(self) -> Callable[[], CountSystem]:
        settings = self.context.settings
        return lambda: counting_of(settings).system

    def solved(self) -> None:
        assert self.content
        self.subheading = f"{self.content.title}, {self._at_a_time} at a time"
        self.deck = Countdown(self.content, self._at_a_time, self.rng)
        self.stage, self._turned, self._took = "ready", 0, 0
        self._stop_clocks()
        self.start_set(1)
        self.redraw()

    def buttons(self) -> Sequence[KeyButton]:
        if not self.content:
            return []
        if self.stage == "asking":
            return self._field.buttons()
        if self.stage == "judged":
            return [KeyButton(["enter", "space"], "Go again", self.solved), *self._speed_buttons()]
        if self.stage == "ready":
            return [KeyButton(_TURN, "Start", self._turn), *self._speed_buttons()]
        over = KeyButton(["backspace"], "Start over", self.solved)
        return [over] if self.speed else [KeyButton(_TURN, "Turn", self._turn), over]

    def _speed_buttons(self) -> list[KeyButton]:
        place = SPEEDS.index(self.speed)
        faster = "Faster" if place else "Turn by itself"
        slower = "Slower" if place > 1 else "By hand"
        return [
            KeyButton([key], label, partial(self._set_speed, SPEEDS[to]))
            for key, label, to in (("up", faster, place + 1), ("down", slower, place - 1))
            if 0 <= to < len(SPEEDS)
        ]

    def _set_speed(self, seconds: int) -> None:
        self.speed = seconds
        self.solved()

    def _stop_clocks(self) -> None:
        self._ticking.pause()
        if self._dealer:
            self._dealer.stop()

    def on_screen_suspend(self) -> None:
        """Cards must not go by behind another screen."""
        if self.speed and self.stage == "turning":
            self.solved()

    def redraw(self) -> None:
        asking = self.stage == "asking"
        if asking != self._field.display:
            self._field.display, self.query_one("#answer").display = asking, not asking
            self._field.ask("Your running count?" if asking else None)
        super().redraw()

    def _turn(self) -> None:
        if self.stage == "ready":
            self.asked()
            self._ticking.resume()
            if self.speed:
                self._dealer = self.set_interval(self.speed / len(self.deck.groups), self._turn)
        if self._turned < len(self.deck.groups):
            self.stage, self._turned = "turning", self._turned + 1
        else:
            self.stage, self._took = "asking", self.speed or self.thinking
            self._stop_clocks()
        self.redraw()

    def _answer(self, number: float) -> None:
        self.stage, self._given = "judged", number
        self.keep(Score(int(number == self.deck.answer), 1, self._took))
        self.redraw()

    def _clock(self, width: int, height: int) -> list[Placed]:
        if not self.content:
            return []
        seconds = f"{self.thinking:.0f}" if self.stage == "turning" else f"{self._took:.1f}"
        clock = text(f"{seconds} s", STRONG)
        bar = progress_bar(self._turned / len(self.deck.groups), max(width - 12, 0))
        return [Placed(1, 0, bar), Placed(width - clock.width - 1, 0, clock)]

    def _scene(self, width: int, height: int) -> list[Placed]:
        if not self.content:
            return []
        size = LARGE if height >= LARGE.height + 4 else MEDIUM
        if self.stage == "ready":
            sprite = column(
                [text(self.content.title.upper(), BRIGHT), BLANK, tags_sprite(self.content)]
            )
        elif self.stage == "turning":
            # Every other turn lands a little aside, so that two like cards are seen to be two.
            cards = spread(self.deck.groups[self._turned - 1], size, self.look)
            x, y, _ = centred(cards, width, height)
            return [Placed(x + self._turned % 2, y, cards)]
        else:
            shown = self.deck.held_back if self.stage == "judged" else [None] * HELD_BACK
            sprite = column([text("HELD BACK", BRIGHT), BLANK, spread(shown, size, self.look)])
        return [centred(sprite, width, height - 1)]

    def _words(self, width: int, height: int) -> list[Placed]:
        if not self.content or self.stage in ("turning", "asking"):
            return []
        if self.stage == "ready":
            how = "Each press turns the next."
            if self.speed:
                how = f"The cards turn by themselves: the deck takes {self.speed} s."
            start = text(f"Start from {format_count(self.deck.start)}. {how}", STRONG)
            rows = [start, self._marks()]
        else:
            rows = [self._result(), self._marks()]
        return [centred(column([BLANK, *rows]), width, 0)]

    def _result(self) -> Sprite:
        answer = format_count(self.deck.answer)
        if self._given != self.deck.answer:
            return text(f"✗ The count was {answer}, not {format_count(self._given)}.", BAD)
        beaten = [mark for mark in MARKS if self._took <= mark]
        pace = f" Inside the {min(beaten)} s mark." if beaten else ""
        return text(
            f"✓ {answer} in {self._took:.1f} s.{pace}{' A new best.' * self.new_best}", GOOD
        )

    def _marks(self) -> Sprite:
        best = self.scores.best
        parts = [
            text(f"✓ {mark} s", GOOD)
            if best and best.seconds <= mark
            else text(f"○ {mark} s", MUTED)
            for mark in MARKS
        ]
        record = text(f"your best {best.seconds:.1f} s" if best else "", MUTED)
        return beside([text("Marks", MUTED), *parts, record], gap=3)
