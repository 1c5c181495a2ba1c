"""A table to read and scroll, with no cursor."""

from typing import Self

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import DataTable

from tui_blackjack.ui.context import context_of


class TextTable(DataTable[Text]):
    """Keeps each line as it was drawn, so that scrolling draws only those that come into view."""

    def __init__(self) -> None:
        super().__init__(cursor_type="none")
        self._drawn: dict[object, Strip] = {}

    def clear(self, columns: bool = False) -> Self:
        self._drawn.clear()
        return super().clear(columns)

    def render_lines(self, crop: Region) -> list[Strip]:
        top, lines = self.scroll_offset.y, []
        conditions = (crop.x, crop.width, self.virtual_size, context_of(self).look)
        for y in crop.line_range:
            key = (y if y < self.header_height else top + y, conditions)
            if key not in self._drawn:
                [self._drawn[key]] = super().render_lines(Region(crop.x, y, crop.width, 1))
            lines.append(self._drawn[key])
        return lines
