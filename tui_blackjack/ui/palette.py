"""The command palette: every screen, table and theme."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from tui_blackjack.config.tables import all_tables
from tui_blackjack.config.themes import all_themes

if TYPE_CHECKING:
    from tui_blackjack.ui.app import BlackjackApp

SCREENS = {
    "settings": ("Settings", "Tables, house rules, coach, themes and keys"),
    "chart": ("Strategy chart", "The right play for every hand at this table"),
    "indices": ("Index plays", "Where the count changes the right play"),
    "practice": ("Practice", "Drills for strategy and counting"),
    "progress": ("Progress", "Results, accuracy and your costliest leaks"),
    "history": ("History", "Past rounds, replayed card by card"),
    "simulate": ("Simulate", "What this table costs, and if it can be beaten"),
    "help": ("Help", "The game, the keys and this table's rules"),
}


class _Command(NamedTuple):
    title: str
    help: str
    run: Callable[[], object]

    def line(self, width: int) -> Content:
        """Not the palette's own help field, which would read a player's words as markup."""
        line = Content.assemble(self.title.ljust(26) + " ", (self.help, "not bold $text-muted"))
        return line.truncate(max(width - 6, 1), ellipsis=True)


class Palette(Provider):
    async def startup(self) -> None:
        self._commands = list(self._all_commands())

    async def discover(self) -> Hits:
        for command in self._commands:
            yield DiscoveryHit(command.line(self.app.size.width), command.run, text=command.title)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for command in self._commands:
            if score := matcher.match(command.title):
                yield Hit(score, command.line(self.app.size.width), command.run, text=command.title)

    @property
    def _blackjack(self) -> "BlackjackApp":
        return cast("BlackjackApp", self.app)

    def _all_commands(self) -> Iterator[_Command]:
        for name, (title, help) in SCREENS.items():
            yield _Command(title, help, partial(self._blackjack.open, name))
        if self.screen is self._blackjack.table_screen and self._blackjack.table_screen.can_bet:
            yield _Command("Seats", "More boxes, friends and computer players", self._seats)
        for table in all_tables([]).values():
            sit = partial(self._change, table=table.name, rules=table.rules)
            yield _Command(f"Table: {table.title}", table.description, sit)
        for theme in all_themes([]).values():
            yield _Command(f"Theme: {theme.title}", "", partial(self._change, theme=theme.name))
        yield _Command("Quit", "Your game is saved", self.app.exit)

    def _seats(self) -> None:
        self._blackjack.table_screen.betting.arrange_seats()

    def _change(self, **changes: Any) -> None:
        from tui_blackjack.ui.settings.screen import SettingsScreen

        if isinstance(self.screen, SettingsScreen):
            self.screen.edit(replace(self.screen.draft, **changes))
        else:
            self._blackjack.change_settings(replace(self._blackjack.settings, **changes))
