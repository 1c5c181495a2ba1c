"""A brief message over the title bar, where it hides no card: why a key did nothing."""

from typing import Any

from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Static

_SECONDS = 3


class TopLine(Static):
    ALLOW_SELECT = False
    DEFAULT_CSS = """
    TopLine {
        layer: top-line; dock: top; width: 100%; height: auto; padding: 0 1;
        color: $accent; background: $background; text-style: bold reverse;
    }
    """

    _timer: Timer | None = None

    def say(self, words: str) -> None:
        self.hide()
        self.update(words)
        self.display, self._timer = True, self.screen.set_timer(_SECONDS, self.hide)

    def hide(self) -> None:
        if self._timer:
            self._timer.stop()
            self.display, self._timer = False, None


def say_on_top(screen: Screen[Any], words: str) -> None:
    if not screen.query_children(TopLine):
        screen.mount(TopLine(markup=False))
    screen.query_children(TopLine).first().say(words)


def clear_top(screen: Screen[Any]) -> None:
    for line in screen.query_children(TopLine):
        line.hide()
