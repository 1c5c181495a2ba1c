"""Asks for a count. It is typed, or clicked on a row of digits."""

import re
from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Label

from tui_blackjack.ui.drawing.sprite import Placed, text
from tui_blackjack.ui.look import Ink
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.key_bar import KeyButton

_SIGNS = {"minus": "-", "plus": "+", "full_stop": ".", "comma": "."}
_KEYS = {digit: digit for digit in "0123456789"} | _SIGNS
_SO_FAR = r"[+-]?\d{0,3}(\.\d{0,2})?"


class _NumberInput(Input):
    """Leaves every key to the screen's buttons, so that letters keep their usual work."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return False

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()


class Keypad(Canvas):
    def __init__(self, press: Callable[[str], object], chars: str = "-0123456789.") -> None:
        super().__init__()
        self._press, self._chars = press, chars

    def scene(self, width: int, height: int) -> list[Placed]:
        scene = []
        for place, char in enumerate(self._chars):
            x = (width + 1) // 2 + 4 * place - 2 * len(self._chars)
            key = text(f" {char} ", Ink("text", "surface"))
            scene.append(self.clickable(Placed(x, 0, key), partial(self._press, char)))
        return scene


class NumberField(Vertical):
    """The screen calls `ask`, and gives `buttons` as its own until `entered` has the number."""

    DEFAULT_CSS = """
    NumberField { height: 3; }
    NumberField > Horizontal { height: 2; align-horizontal: center; }
    NumberField Label { padding: 0 2 0 0; text-style: bold; }
    NumberField Input, NumberField Input:focus {
        width: 10; margin: 0; padding: 0 1 !important; text-style: bold; background-tint: 0%;
    }
    """

    def __init__(self, changed: Callable[[], object], entered: Callable[[float], object]) -> None:
        super().__init__()
        self._changed, self._entered = changed, entered
        self._label = Label(markup=False)
        self._input = _NumberInput(restrict=_SO_FAR, compact=True, select_on_focus=False)
        self._input.cursor_blink = False
        self.visible = False

    def compose(self) -> ComposeResult:
        yield Horizontal(self._label, self._input)
        yield Keypad(self._type)

    def ask(self, question: str | None) -> None:
        """Start on a new number, or with None, go out of sight."""
        self._input.clear()
        if question and question != self._label.content:
            self._label.update(question)
        self.visible = question is not None
        self.screen.set_focus(self._input if self.visible else None)

    def buttons(self) -> list[KeyButton]:
        ready = any(char.isdigit() for char in self._input.value)
        return [
            KeyButton(["enter"], "Answer", self._enter, ready, why_not="Give a number first."),
            KeyButton(["backspace"], "Rub out", self._input.action_delete_left),
            *(
                KeyButton([key], "", partial(self._type, char), repeats=True)
                for key, char in _KEYS.items()
            ),
        ]

    def _type(self, char: str) -> None:
        typed = self._input.value
        typed = char + typed.lstrip("+-") if char in "+-" else typed + char  # a sign may come late
        if re.fullmatch(_SO_FAR, typed):
            self._input.value, self._input.cursor_position = typed, len(typed)
        self._changed()

    def _enter(self) -> None:
        self._entered(float(self._input.value))
