"""What the tabs of the settings screen share: a list with a cursor, and details beneath it."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tui_blackjack.config.settings import Settings
from tui_blackjack.engine.rules import Rules
from tui_blackjack.ui.look import ACCENT, FAINT, MUTED, Ink
from tui_blackjack.ui.settings.lines import Line, Piece
from tui_blackjack.ui.widgets.choices import moved
from tui_blackjack.ui.widgets.key_bar import KeyButton

if TYPE_CHECKING:
    from tui_blackjack.ui.settings.screen import SettingsScreen


class Section:
    title = ""
    shows_edge = False

    def __init__(self, screen: "SettingsScreen") -> None:
        self.screen = screen
        self.cursor = 0
        self.page = 1  # how many lines showed last
        self._top = 0

    @property
    def draft(self) -> Settings:
        return self.screen.draft

    def groups(self) -> Sequence[str]:
        """The group of each row. Where there is room, a blank line parts the groups."""
        raise NotImplementedError

    def header(self, width: int) -> Line:
        return []

    def row(self, index: int, width: int, heads_group: bool) -> Line:
        raise NotImplementedError

    def details(self, width: int) -> list[Line]:
        raise NotImplementedError

    def buttons(self) -> Sequence[KeyButton]:
        return ()

    def wanted_edges(self) -> Iterable[Rules]:
        """The rules whose edges this tab shows, the most urgent first."""
        return ()

    def move(self, rows: int) -> None:
        self.select(moved(self.cursor, rows, len(self.groups())))

    def select(self, index: int) -> None:
        self.cursor = index
        self.screen.redraw()

    def lines(self, width: int, height: int) -> list[Line]:
        groups, room = self.groups(), max(height - 1, 1)
        self.page = room
        spaced = len(groups) + len(set(groups)) - 1 <= room
        self._top = min(max(self._top, self.cursor - room + 1), self.cursor)
        self._top = max(min(self._top, len(groups) - room), 0)
        lines: list[Line] = []
        for index in range(self._top, min(self._top + room, len(groups))):
            heads_group = index == self._top or groups[index] != groups[index - 1]
            if spaced and heads_group and lines:
                lines.append([])
            lines.append(self._bar(index, width - 2) + self.row(index, width - 2, heads_group))
        if len(groups) > room:
            for y, line in enumerate(lines):
                line.append(self._scroll_bar(width - 1, y, room, len(groups)))
        return [self.header(width - 2), *lines]

    def _bar(self, index: int, width: int) -> Line:
        if index == self.cursor:
            return [Piece(0, " " * (width + 1), Ink(bg="surface")), Piece(0, "▸", ACCENT)]
        return [Piece(0, " " * (width + 1), click=partial(self.select, index))]

    def _scroll_bar(self, x: int, y: int, room: int, count: int) -> Piece:
        index = round(y * (count - 1) / max(room - 1, 1))
        showing = self._top <= index < self._top + room
        return Piece(
            x, "┃" if showing else "│", MUTED if showing else FAINT, partial(self.select, index)
        )
