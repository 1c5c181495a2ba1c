"""A tab of settings, each changed with the arrow keys or a click."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rich.cells import set_cell_size

from tui_blackjack.config.settings import Settings
from tui_blackjack.ui.drawing.sprite import fitted
from tui_blackjack.ui.look import ACCENT, MUTED, PICKED, STRONG, TEXT, Ink
from tui_blackjack.ui.settings.lines import Line, Piece, flowed, wrapped
from tui_blackjack.ui.settings.rows import Option, Row
from tui_blackjack.ui.settings.section import Section
from tui_blackjack.ui.widgets.choices import value_buttons
from tui_blackjack.ui.widgets.dialogs import Prompt
from tui_blackjack.ui.widgets.key_bar import KeyButton

if TYPE_CHECKING:
    from tui_blackjack.ui.settings.screen import SettingsScreen

GROUP_X, LABEL_X, VALUE_X, ASIDE_X = 2, 12, 37, 60
_VALUE_WIDTH = 18


class RowSection(Section):
    def __init__(
        self, screen: "SettingsScreen", title: str, make_rows: Callable[[], Iterable[Row]]
    ) -> None:
        super().__init__(screen)
        self.title, self._make_rows = title, make_rows
        self._rows: list[Row] = []
        self._made_for: Settings | None = None

    @property
    def rows(self) -> list[Row]:
        if self._made_for is not self.draft:
            self._rows, self._made_for = list(self._make_rows()), self.draft
        return self._rows

    def groups(self) -> list[str]:
        return [row.group for row in self.rows]

    def row(self, index: int, width: int, heads_group: bool) -> Line:
        row, here = self.rows[index], index == self.cursor
        label = Piece(LABEL_X, row.label, MUTED if row.moot else STRONG if here else TEXT)
        line = [Piece(GROUP_X, row.group if heads_group else "", Ink("accent")), label]
        if row.changed:
            line.append(Piece(label.end, "*", ACCENT))
        value = fitted([row.value], _VALUE_WIDTH)
        if row.moot:
            line.append(Piece(VALUE_X - 1, f"({value})", MUTED))
            reason = fitted([row.moot, "does not apply"], width - ASIDE_X)
            return [*line, Piece(ASIDE_X, reason, MUTED)]
        if here and row.options:
            value = set_cell_size(value, _VALUE_WIDTH)
        pill = Piece(VALUE_X - 1, f" {value} ", PICKED if here else STRONG)
        line.append(pill._replace(click=partial(self._use, index)))
        if here and row.options:
            # The arrows keep their places, so that one can be clicked again and again.
            line.append(Piece(VALUE_X - 3, " ◂", ACCENT, partial(self._step, -1)))
            line.append(Piece(VALUE_X + _VALUE_WIDTH + 1, "▸  ", ACCENT, partial(self._step, 1)))
        return line + self.aside(row, width)

    def aside(self, row: Row, width: int) -> Line:
        """What stands to the right of a value."""
        roomy = width - ASIDE_X >= 40 and (row.options or row.run)
        return [Piece(ASIDE_X, fitted([row.help], width - ASIDE_X), MUTED)] if roomy else []

    def details(self, width: int) -> list[Line]:
        row = self.rows[self.cursor]
        if row.moot:
            lines = wrapped(f"Does not apply. {row.moot}", width, ACCENT)
        elif row.is_scale:
            lines = wrapped("The arrows step it, and Space types any number.", width, MUTED)
        else:
            lines = flowed(1, width - 1, (self.phrase(row, each) for each in row.options), 1)
        return wrapped(row.help, width, most=max(3 - len(lines), 1)) + lines

    def phrase(self, row: Row, option: Option) -> Line:
        ink = PICKED if option.chosen else MUTED
        return [Piece(0, f" {option.words} ", ink, partial(self.screen.edit, option.settings))]

    def buttons(self) -> Sequence[KeyButton]:
        row = self.rows[self.cursor]
        change = "Change" if row.options else ""
        use = row.label.split()[0] if row.run else "Type" if row.read else ""
        return [
            *value_buttons(self._step, change, not row.moot),
            KeyButton(["space"], use, partial(self._use, self.cursor), not row.moot),
        ]

    def _step(self, direction: int) -> None:
        if option := self.rows[self.cursor].step(direction):
            self.screen.edit(option.settings)

    def _use(self, index: int) -> None:
        self.select(index)
        row = self.rows[index]
        if row.run and not row.moot:
            row.run()
        elif row.read and not row.moot:
            typed = "" if row.value in ("none", "table minimum") else row.value
            self.screen.ask(Prompt(row.label, row.question, row.read, typed), self.screen.edit)
        else:
            self._step(1)
