"""The command palette: every screen, table and theme."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from tui_blackjack.config.pages import PAGES
from tui_blackjack.config.tables import all_tables
from tui_blackjack.config.themes import all_themes
from tui_blackjack.ui.context import context_of
from tui_blackjack.ui.settings.screen import SettingsScreen
from tui_blackjack.ui.table.screen import TableScreen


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

    def _all_commands(self) -> Iterator[_Command]:
        for name, page in PAGES.items():
            yield _Command(page.title, page.about, partial(context_of(self.screen).open, name))
        if isinstance(self.screen, TableScreen) and self.screen.controller.can_bet:
            seats = partial(self.screen.run_command, "seating")
            yield _Command("Seats", "More boxes, friends and computer players", seats)
        for table in all_tables([]).values():
            sit = partial(self._change, table=table.name, rules=table.rules)
            yield _Command(f"Table: {table.title}", table.description, sit)
        for theme in all_themes([]).values():
            yield _Command(f"Theme: {theme.title}", "", partial(self._change, theme=theme.name))
        yield _Command("Quit", "Your game is saved", self.app.exit)

    def _change(self, **changes: Any) -> None:
        if isinstance(self.screen, SettingsScreen):
            self.screen.draft.edit(**changes)
        else:
            context = context_of(self.screen)
            context.change_settings(**changes)
