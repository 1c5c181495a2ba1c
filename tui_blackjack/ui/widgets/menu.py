"""A list to choose from: Textual's `OptionList`, with rows drawn as sprites."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import groupby
from typing import Generic, TypeVar

from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui_blackjack.ui.context import context_of
from tui_blackjack.ui.drawing.sprite import BLANK, Placed, Row, Sprite, paint, text
from tui_blackjack.ui.look import ACCENT, Ink, Look
from tui_blackjack.ui.widgets.canvas import strip_of
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.lists import list_buttons

Item = TypeVar("Item")
MARGIN = 2  # columns for the cursor


class Menu(OptionList, Generic[Item]):
    """Subclasses give `row`, and may give `group_of`. The screen adds `buttons` to its own.

    The wheel scrolls and leaves the cursor alone. A click moves the cursor, and a click on the
    row that has it calls `chosen`.
    """

    DEFAULT_CSS = "Menu { background: $background; }"
    HEADINGS = False  # whether a group's name has a line of its own

    def __init__(
        self, changed: Callable[[], object], chosen: Callable[[], object] = lambda: None
    ) -> None:
        """`changed` is called when the player moves the cursor."""
        super().__init__(compact=True)
        self.items: list[Item] = []
        self.cursor = 0
        self.changed, self.chosen = changed, chosen
        self._layout: list[int | str] = []  # for each option, an item's index or a heading
        self._strips: dict[object, Strip] = {}

    def row(self, item: Item, here: bool, width: int) -> Sprite:
        raise NotImplementedError

    def group_of(self, item: Item) -> str:
        return ""

    @property
    def current(self) -> Item:
        return self.items[self.cursor]

    def fill(self, items: Iterable[Item], cursor: int | None = None) -> None:
        self.items = list(items)
        self.cursor = max(min(self.cursor if cursor is None else cursor, len(self.items) - 1), 0)
        self.redraw()
        self.on_resize()

    def on_resize(self) -> None:
        """Part the groups with blank lines, if they have headings or all of the list still fits."""
        names = [self.group_of(item) for item in self.items]
        groups = [(name, list(run)) for name, run in groupby(range(len(names)), names.__getitem__)]
        spaced = self.HEADINGS or len(names) + len(groups) - 1 <= self.size.height
        layout: list[int | str] = []
        for name, indices in groups:
            layout += [*[""] * (spaced and bool(layout)), *[name] * self.HEADINGS, *indices]
        if layout != self._layout:
            self._layout = layout
            self.set_options(Option(" ", disabled=isinstance(each, str)) for each in layout)
            self.redraw()
        self._show_cursor()

    def redraw(self) -> None:
        self._strips.clear()
        self.refresh()

    def watch_has_focus(self, _has_focus: bool) -> None:
        """It looks the same either way, so Textual need not style it again."""

    def buttons(self, label: str = "") -> list[KeyButton]:
        return list_buttons(self.move, max(self.size.height, 2), label)

    def move(self, rows: int) -> None:
        """One step wraps round the list, and a longer one stops at its end."""
        place, length = self.cursor + rows, len(self.items)
        self.go_to(place % length if abs(rows) == 1 else min(max(place, 0), length - 1))

    def go_to(self, index: int) -> None:
        self.cursor = index
        self._show_cursor()
        self.changed()

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        line = event.y + self.scroll_offset.y
        if line < len(self._layout) and isinstance(index := self._layout[line], int):
            self.clicked(index, event.x - MARGIN)

    def clicked(self, index: int, x: int) -> None:
        if index == self.cursor:
            self.chosen()
        else:
            self.go_to(index)

    def _show_cursor(self) -> None:
        if self.items:
            self.highlighted = self._layout.index(self.cursor)
            if not self.cursor and self.scroll_y:
                self.scroll_home(animate=False, immediate=True)  # for the first heading

    def render_lines(self, crop: Region) -> list[Strip]:
        if context_of(self).look.ascii_only or self.size != self.outer_size:
            return super().render_lines(crop)
        # With no padding or filter to apply, Textual's pass over each line is waste.
        top, width = self.scroll_offset.y, self.scrollable_content_region.width
        return [self._strip(top + y, width).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._strip(self.scroll_offset.y + y, self.scrollable_content_region.width)

    def _strip(self, line: int, width: int) -> Strip:
        entry = self._layout[line] if line < len(self._layout) else ""
        key = (entry, entry == self.cursor, width, context_of(self).look)
        if key not in self._strips:
            self._strips[key] = self._draw(*key)
        return self._strips[key]

    def _draw(self, entry: int | str, here: bool, width: int, look: Look) -> Strip:
        if isinstance(entry, str):
            row = text(entry, ACCENT)
        else:
            row = self.row(self.items[entry], here, width - MARGIN)
        return _painted(tuple(row.rows[0]) if row.rows else (), here, width, look)


@lru_cache(maxsize=256)
def _painted(row: Row, here: bool, width: int, look: Look) -> Strip:
    """Most rows come out of a redraw as they went in."""
    cells = [[(" ", Ink(bg="surface" if here else "background"))] * width]
    paint(cells, Placed(0, 0, text("▸", ACCENT) if here else BLANK))
    paint(cells, Placed(MARGIN, 0, Sprite(len(row), [row])))
    return strip_of(cells[0], look)
