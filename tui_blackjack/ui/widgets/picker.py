"""Choosing one of a list, in a dialog."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from textual.app import ComposeResult
from textual.widgets import Static

from tui_blackjack.config.tables import tables_with
from tui_blackjack.engine.presets import Preset
from tui_blackjack.ui.drawing.sprite import Sprite, fitted, text
from tui_blackjack.ui.look import STRONG, TEXT
from tui_blackjack.ui.widgets.dialogs import Dialog
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.menu import Menu

Value = TypeVar("Value")


class Choice(NamedTuple, Generic[Value]):
    value: Value
    title: str
    about: str = ""


class _ChoiceList(Menu[Choice[Any]]):
    def row(self, item: Choice[Any], here: bool, width: int) -> Sprite:
        return text(fitted([item.title], width), STRONG if here else TEXT)

    def clicked(self, index: int, x: int) -> None:
        self.go_to(index)
        self.chosen()


class Picker(Dialog[Value]):
    """It opens on `first`, if that is among the choices."""

    AUTO_FOCUS = "Menu"
    DEFAULT_CSS = """
    Picker Menu { max-height: 14; margin: 1; }
    Picker #about { height: 3; color: $text-muted; }
    """

    def __init__(self, heading: str, choices: Sequence[Choice[Value]], first: Value) -> None:
        super().__init__(heading)
        self._list = _ChoiceList(self._describe, self._choose)
        self._list.fill(choices, next((n for n, c in enumerate(choices) if c.value == first), 0))
        self._about = Static(self._list.current.about, id="about", markup=False)
        self._about.display = any(each.about for each in choices)

    def body(self) -> ComposeResult:
        yield from (self._list, self._about)

    def buttons(self) -> Sequence[KeyButton]:
        return [KeyButton(["enter"], "Choose", self._choose), *self._list.buttons()]

    def _describe(self) -> None:
        self._about.update(self._list.current.about, layout=False)

    def _choose(self) -> None:
        self.dismiss(self._list.current.value)


def table_picker(heading: str, first: Preset, leave_out: Preset | None = None) -> Picker[Preset]:
    """The presets and the player's own tables, with `first` even if its rules were edited."""
    tables = tables_with(first)
    choices = [Choice(each, each.title, each.description) for each in tables if each != leave_out]
    return Picker(heading, choices, first)
