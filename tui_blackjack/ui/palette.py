"""The command palette: every screen, lesser command of the table, table and theme."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from tui_blackjack.config.keymap import ACTIONS, key_label
from tui_blackjack.config.pages import PAGES
from tui_blackjack.config.tables import all_tables
from tui_blackjack.config.themes import all_themes
from tui_blackjack.ui.coach.card import write_card
from tui_blackjack.ui.context import context_of
from tui_blackjack.ui.settings.screen import SettingsScreen
from tui_blackjack.ui.table.screen import TableScreen


class _Command(NamedTuple):
    title: str
    help: str
    run: Callable[[], object]
    key: str = ""

    def line(self, width: int) -> Content:
        """Not the palette's own help field, which would read a player's words as markup."""
        line = Content.assemble(
            self.title.ljust(25 - len(self.key)) + " ",
            (f"{self.key}  ", "$primary"),
            (self.help, "not bold $text-muted"),
        )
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
            if score := matcher.match(command.title) or 0.01 * (
                query.lower() in command.help.lower()
            ):
                yield Hit(score, command.line(self.app.size.width), command.run, text=command.title)

    def _all_commands(self) -> Iterator[_Command]:
        context, now, later = context_of(self.screen), *self._table_commands()
        pages = [
            _Command(page.title, page.about, partial(context.open, name), self._key(name))
            for name, page in PAGES.items()
        ]
        yield from [*now, *pages] if context.game_in_view.round else [*pages, *now]
        about = "Save this table's chart, on one page"
        yield _Command("Card to print", about, partial(write_card, self.screen))
        yield from later
        for table in all_tables([]).values():
            sit = partial(self._change, table=table.name, rules=table.rules)
            yield _Command(f"Table: {table.title}", table.description, sit)
        for theme in all_themes([]).values():
            yield _Command(f"Theme: {theme.title}", "", partial(self._change, theme=theme.name))
        yield _Command("Quit", "Your game is saved", self.app.exit, self._key("quit"))

    def _table_commands(self) -> tuple[list[_Command], list[_Command]]:
        """Those that apply now, and those that would say why not."""
        now: list[_Command] = []
        later: list[_Command] = []
        if isinstance(table := self.screen, TableScreen):
            table.hurry()
            commands = table.controller.commands()
            for name, action in ACTIONS.items():
                if action.about and name in commands:
                    run = partial(table.run_command, name)
                    in_round = table.controller.game.round and commands[name].label
                    entry = _Command(in_round or action.label, action.about, run, self._key(name))
                    (later if commands[name].why_not else now).append(entry)
        return now, later

    def _key(self, action: str) -> str:
        keys = context_of(self.screen).keys
        return key_label(keys[action][0]) if action in keys else ""

    def _change(self, **changes: Any) -> None:
        if isinstance(self.screen, SettingsScreen):
            self.screen.draft.edit(**changes)
        else:
            context = context_of(self.screen)
            context.change_settings(**changes)
