"""Typing a count: digits, a sign and a point, and nothing else, so that other keys still work."""

from collections.abc import Callable
from functools import partial

from tui_blackjack.ui.drawing.sprite import Sprite, text
from tui_blackjack.ui.look import Ink
from tui_blackjack.ui.widgets.key_bar import KeyButton

_KEYS = {str(digit): str(digit) for digit in range(10)} | {
    "minus": "-",
    "plus": "+",
    "full_stop": ".",
    "comma": ".",
}
_LONGEST = 6


class NumberField:
    def __init__(self, changed: Callable[[], object], entered: Callable[[float], object]) -> None:
        self._changed, self._entered = changed, entered
        self.typed = ""

    @property
    def number(self) -> float | None:
        try:
            return float(self.typed)
        except ValueError:  # only a sign or a point so far
            return None

    def buttons(self) -> list[KeyButton]:
        return [
            KeyButton(["enter"], "Answer", self._enter, self.number is not None),
            KeyButton(
                ["backspace"], "Rub out", partial(self._set, self.typed[:-1]), bool(self.typed)
            ),
            *(
                KeyButton([key], "", partial(self._type, char), repeats=True)
                for key, char in _KEYS.items()
            ),
        ]

    def sprite(self) -> Sprite:
        return text(f" {self.typed}_".ljust(_LONGEST + 2), Ink("text", "surface", bold=True))

    def _type(self, char: str) -> None:
        if char in "+-":  # a sign may come at any time
            self._set(char + self.typed.lstrip("+-"))
        elif len(self.typed) < _LONGEST and not (char == "." and char in self.typed):
            self._set(self.typed + char)

    def _set(self, typed: str) -> None:
        self.typed = typed
        self._changed()

    def _enter(self) -> None:
        number, self.typed = self.number, ""
        if number is not None:
            self._entered(number)
