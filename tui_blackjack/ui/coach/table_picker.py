"""Choosing one of the presets, or one of the player's own tables."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import OptionList, Static

from tui_blackjack.engine.presets import Preset
from tui_blackjack.storage.tables import all_tables
from tui_blackjack.ui.dialogs import Dialog
from tui_blackjack.ui.keys import Button


class TablePicker(Dialog[Preset]):
    """It opens on `first`, which is listed even if it is an edited table without a name."""

    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    TablePicker OptionList { height: auto; max-height: 15; margin: 0 1; background: $background; }
    TablePicker Static { height: 3; padding: 1 1 0 1; color: $text-muted; }
    """

    def __init__(self, heading: str, first: Preset, leave_out: Preset | None = None) -> None:
        super().__init__(heading)
        known = list(all_tables([]).values())
        tables = known if first in known else [first, *known]
        self._tables = [table for table in tables if table != leave_out]
        self._first = first

    def body(self) -> ComposeResult:
        options = OptionList(*(Text(f" {table.title}") for table in self._tables), compact=True)
        if self._first in self._tables:
            options.highlighted = self._tables.index(self._first)
        yield options
        yield Static(markup=False)

    def buttons(self) -> Sequence[Button]:
        return [Button(["enter"], "Choose", lambda: self.query_one(OptionList).action_select())]

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one(Static).update(self._tables[event.option_index].description)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self.is_active:
            self.dismiss(self._tables[event.option_index])
