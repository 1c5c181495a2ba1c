"""What screens may ask of the app. The app provides it, so no screen imports the app."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, cast

from textual.dom import DOMNode

from tui_blackjack.config.choices import Choices
from tui_blackjack.config.preferences import Settings
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.game import Game
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.ui.look import Look


class SelectedPerson:
    """Whose drills and progress are on show, where several people share the keyboard."""

    def __init__(self, game: Game) -> None:
        self.name, self._game = PLAYER, game

    @property
    def has_company(self) -> bool:
        return len(self._game.people) > 1

    def titled(self, title: str) -> str:
        return f"{self.name}: {title}" if self.has_company else title

    def select_next(self) -> None:
        names = [person.name for person in self._game.people]
        self.name = names[(names.index(self.name) + 1) % len(names)]


class Context(Protocol):
    @property
    def look(self) -> Look: ...

    @property
    def keys(self) -> Mapping[str, Sequence[str]]:
        """The keys of each action in `config.keymap`, with the player's changes."""

    @property
    def settings(self) -> Settings: ...

    @property
    def choices(self) -> Choices:
        """The saved settings and this run's flags, of which `settings` is the outcome."""

    @property
    def controller(self) -> Controller:
        """Of the player's own table."""

    @property
    def game(self) -> Game:
        """The player's own game."""

    @property
    def game_in_view(self) -> Game:
        """The game at the topmost table, which may be a past round played again."""

    @property
    def selected_person(self) -> SelectedPerson: ...

    def open(self, name: str, **details: Any) -> None:
        """Show one of `config.pages.PAGES`. The details go to its constructor."""

    def preview(self, settings: Settings | None) -> None:
        """Look as these settings would, or with None, as those in force."""

    def change_settings(self, **picked: Any) -> None:
        """Save what the player picked, put it in force and bring the table up to date."""


def context_of(node: DOMNode) -> Context:
    return cast(Context, node.app)
