"""Two ways to choose what a page shows: a row of tabs, and a list in a dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import OptionList

from tui_blackjack.ui.canvas import Canvas
from tui_blackjack.ui.dialogs import Dialog
from tui_blackjack.ui.drawing.sprite import Placed, text
from tui_blackjack.ui.keys import Button
from tui_blackjack.ui.look import PICKED, Ink


class Tabs(Canvas):
    def __init__(self, titles: Sequence[str], changed: Callable[[], object]) -> None:
        super().__init__()
        self.chosen = 0
        self._titles, self._changed = titles, changed

    def buttons(self, label: str) -> list[Button]:
        return [
            Button(["tab", "right"], label, lambda: self.choose(self.chosen + 1)),
            Button(["shift+tab", "left"], "", lambda: self.choose(self.chosen - 1)),
        ]

    def choose(self, place: int) -> None:
        self.chosen = place % len(self._titles)
        self.redraw()
        self._changed()

    def scene(self, width: int, height: int) -> list[Placed]:
        scene, x = [], 1
        for place, title in enumerate(self._titles):
            ink = PICKED if place == self.chosen else Ink("muted", "surface")
            scene.append(Placed(x, 0, text(f" {title} ", ink)))
            self.targets.append((scene[-1].region, partial(self.choose, place)))
            x = scene[-1].region.right + 1
        return scene


class Picker(Dialog[int]):
    """Answers with the place of the chosen line."""

    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    /* With no width at all, an OptionList fails on Page Down. */
    Picker OptionList {
        min-width: 10; height: auto; max-height: 16; margin: 1; background: $background;
    }
    """

    def __init__(self, heading: str, lines: Sequence[str], first: int = 0) -> None:
        super().__init__(heading)
        self._lines, self._first = lines, first

    def body(self) -> ComposeResult:
        options = OptionList(*(Text(f" {line}") for line in self._lines), compact=True)
        options.highlighted = self._first
        yield options

    def buttons(self) -> Sequence[Button]:
        return [Button(["enter"], "Choose", lambda: self.query_one(OptionList).action_select())]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.dismiss(event.option_index)
