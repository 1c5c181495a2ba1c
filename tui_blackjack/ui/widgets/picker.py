"""Choosing one of a list, in a dialog."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import OptionList, Static

from tui_blackjack.config.tables import all_tables
from tui_blackjack.engine.presets import Preset
from tui_blackjack.ui.look import ACCENT
from tui_blackjack.ui.widgets.dialogs import Dialog
from tui_blackjack.ui.widgets.key_bar import KeyButton

Value = TypeVar("Value")


class Choice(NamedTuple, Generic[Value]):
    value: Value
    title: str
    about: str = ""


class Picker(Dialog[Value]):
    """It opens on `first`, if that is among the choices."""

    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    Picker OptionList, Picker OptionList:focus {
        height: auto; max-height: 15; margin: 1; background: $background; background-tint: 0%;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    Picker OptionList:focus > .option-list--option-highlighted {
        background: $surface; color: $foreground; text-style: bold;
    }
    Picker #about { height: 2; color: $text-muted; }
    """

    def __init__(self, heading: str, choices: Sequence[Choice[Value]], first: Value) -> None:
        super().__init__(heading)
        self._choices = choices
        self._place = next((n for n, each in enumerate(choices) if each.value == first), 0)

    def body(self) -> ComposeResult:
        options = OptionList(*map(self._row, range(len(self._choices))), compact=True)
        options.highlighted = self._place
        yield options
        about = Static(id="about", markup=False)
        about.display = any(each.about for each in self._choices)
        yield about

    def buttons(self) -> Sequence[KeyButton]:
        return [KeyButton(["enter"], "Choose", lambda: self.query_one(OptionList).action_select())]

    def _row(self, place: int) -> Text:
        cursor = "▸ " if place == self._place else "  "
        return Text.assemble((cursor, self.look.ink(ACCENT)), self._choices[place].title)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        before, self._place = self._place, event.option_index
        for place in before, self._place:
            event.option_list.replace_option_prompt_at_index(place, self._row(place))
        self.query_one("#about", Static).update(self._choices[self._place].about)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.dismiss(self._choices[event.option_index].value)


def table_picker(heading: str, first: Preset, leave_out: Preset | None = None) -> Picker[Preset]:
    """The presets and the player's own tables, with `first` even if its rules were edited."""
    known = list(all_tables([]).values())
    tables = known if first in known else [first, *known]
    choices = [Choice(each, each.title, each.description) for each in tables if each != leave_out]
    return Picker(heading, choices, first)
