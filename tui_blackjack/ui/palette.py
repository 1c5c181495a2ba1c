"""The menu on Ctrl+P: every screen, lesser command of the table, table and theme."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.fuzzy import Matcher
from textual.screen import Screen
from textual.widgets import Input

from tui_blackjack.config.keymap import ACTIONS
from tui_blackjack.config.pages import PAGES
from tui_blackjack.config.tables import all_tables
from tui_blackjack.config.themes import all_themes
from tui_blackjack.ui.chart.printed_card import write_card
from tui_blackjack.ui.context import context_of
from tui_blackjack.ui.drawing.sprite import Sprite, beside, fitted, text
from tui_blackjack.ui.look import ACCENT, MUTED, STRONG, TEXT
from tui_blackjack.ui.settings.screen import SettingsScreen
from tui_blackjack.ui.table.screen import TableScreen
from tui_blackjack.ui.widgets.dialogs import Dialog
from tui_blackjack.ui.widgets.key_bar import KeyButton, short_key_label
from tui_blackjack.ui.widgets.menu import Menu

# The most used first. Pages that are not named follow them.
_BY_USE = (
    "tour", "daily", "tournament", "learn", "chart", "practice", "progress", "history", "settings",
)  # fmt: skip
_GROUPS = ("This hand", "Go to", "This table", "More", "Tables", "Themes", "Not just now")
_TITLE_AND_KEY = 25  # cells


class _Entry(NamedTuple):
    group: str
    title: str
    about: str
    run: Callable[[], object]
    action: str = ""  # whose key it shows


def _entries(screen: Screen[Any]) -> Iterator[_Entry]:
    """For a menu that opens over this screen."""
    context = context_of(screen)
    if isinstance(screen, TableScreen):
        yield from _table_commands(screen)
        if screen.controller is not context.controller:
            yield _Entry("Go to", "Back", "Leave this table", screen.dismiss)
    for name in dict.fromkeys([*_BY_USE, *PAGES]):
        page = PAGES[name]
        yield _Entry("Go to", page.title, page.about, partial(context.open, name), name)
    about = "Save this table's chart, on one page"
    yield _Entry("More", "Card to print", about, partial(write_card, screen))
    yield _Entry("More", "Quit", "Your game is saved", screen.app.exit, "quit")
    change = screen.draft.edit if isinstance(screen, SettingsScreen) else context.change_settings
    for table in all_tables([]).values():
        sit = partial(change, table=table.name, rules=table.rules)
        yield _Entry("Tables", f"Table: {table.title}", table.description, sit)
    for theme in all_themes([]).values():
        yield _Entry("Themes", f"Theme: {theme.title}", "", partial(change, theme=theme.name))


def _table_commands(table: TableScreen) -> Iterator[_Entry]:
    table.hurry()
    commands, in_round = table.controller.commands(), table.controller.game.round
    for name, action in ACTIONS.items():
        if action.about and (command := commands.get(name)):
            group = "Not just now" if command.why_not else "This hand" if in_round else "This table"
            title = (in_round and command.label) or action.label
            yield _Entry(group, title, action.about, partial(table.run_command, name), name)


class _Entries(Menu[_Entry]):
    HEADINGS = True
    can_focus = False  # what is typed goes on to the search

    def group_of(self, item: _Entry) -> str:
        return item.group

    def row(self, item: _Entry, here: bool, width: int) -> Sprite:
        keys = context_of(self).keys.get(item.action)
        key = text(f" {short_key_label(keys[0])}" if keys else "", ACCENT)
        title = text(item.title, STRONG if here else TEXT)
        gap = text(" " * (_TITLE_AND_KEY - title.width - key.width), TEXT)
        start = beside([title, gap, key, text("  ", TEXT)])
        about = fitted([item.about], max(width - start.width, 1))
        return beside([start, text(about, TEXT if here else MUTED)])

    def clicked(self, index: int, x: int) -> None:
        self.cursor = index
        self.chosen()


class Palette(Dialog[Callable[[], object]]):
    """Its answer is the chosen action, for the app to run once the menu has closed."""

    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    Palette > Vertical { width: 110; height: 100%; max-height: 40; padding: 0; }
    Palette Input { margin: 0 1; }
    Palette _Entries { height: 1fr; max-height: 100%; margin-left: 1; }
    """

    def __init__(self, over: Screen[Any]) -> None:
        super().__init__("Menu")
        self._all = sorted(_entries(over), key=lambda entry: _GROUPS.index(entry.group))
        self._list = _Entries(self.redraw_bars, self._choose)

    def body(self) -> ComposeResult:
        search = Input(placeholder="Click a line, or type to find one", compact=True, max_length=40)
        search.cursor_blink = False
        yield from (search, self._list)

    def on_mount(self) -> None:
        self._list.fill(self._all)

    def on_input_changed(self, event: Input.Changed) -> None:
        words = event.value.strip()
        self._list.fill(self._found(words) if words else self._all, 0)
        self.redraw_bars()

    def _found(self, words: str) -> list[_Entry]:
        """By title, the closest first, and then by what is said about them."""
        matcher = Matcher(words)

        def score(entry: _Entry) -> float:
            return matcher.match(entry.title) or 0.01 * (words.lower() in entry.about.lower())

        found = sorted(filter(score, self._all), key=score, reverse=True)
        return [entry._replace(group="Found") for entry in found]

    def _choose(self) -> None:
        self.dismiss(self._list.current.run)

    def all_buttons(self) -> Sequence[KeyButton]:
        found = bool(self._list.items)
        return [
            KeyButton(["enter"], "Choose", self._choose, found, why_not="Nothing has that name."),
            *(self._list.buttons("More") if found else ()),
            KeyButton(["escape"], "Close", self.cancel, right=True),
        ]
