"""Whose drills and progress are on show, where several people share the keyboard."""

from collections.abc import Callable

from tui_blackjack.game.game import Game
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.ui.widgets.key_bar import KeyButton


class SelectedPerson:
    def __init__(self, game: Game) -> None:
        self.name, self._game = PLAYER, game

    def titled(self, title: str) -> str:
        return f"{self.name}: {title}" if len(self._game.people) > 1 else title

    def button(self, changed: Callable[[], object]) -> KeyButton:
        names = [person.name for person in self._game.people]

        def next_person() -> None:
            self.name = names[(names.index(self.name) + 1) % len(names)]
            changed()

        return KeyButton(["j"], "Person" if len(names) > 1 else "", next_person)
