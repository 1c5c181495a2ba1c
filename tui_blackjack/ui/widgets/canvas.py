"""A widget of cells that repaints only the rows that changed, with parts that can be clicked."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from tui_blackjack.ui.context import context_of
from tui_blackjack.ui.drawing.sprite import Cell, Placed, Sprite, paint
from tui_blackjack.ui.look import Ink, Look

Target: TypeAlias = tuple[Region, Callable[[], object]]
_TEXT, _INK = itemgetter(0), itemgetter(1)


def strip_of(row: Sequence[Cell], look: Look) -> Strip:
    style, runs = look.ink, groupby(row, _INK)
    return Strip([Segment("".join(map(_TEXT, run)), style(ink)) for ink, run in runs], len(row))


class Canvas(Widget):
    """Subclasses give `scene`, and call `redraw` when it would differ. It may fill `targets`."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "Canvas { height: 1; }"

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.targets: list[Target] = []
        self._rows: list[list[Cell]] = []
        self._strips: dict[int, Strip] = {}
        self._drawn_for: tuple[object, ...] = ()

    @property
    def look(self) -> Look:
        return context_of(self).look

    def scene(self, width: int, height: int) -> Sequence[Placed]:
        raise NotImplementedError

    def backdrop(self, width: int, height: int) -> Sequence[Sequence[Cell]]:
        return [[(" ", Ink(bg="background"))] * width] * height

    def clickable(self, placed: Placed, action: Callable[[], object]) -> Placed:
        """For `scene`: a click on this part of it runs `action`."""
        self.targets.append((placed.region, action))
        return placed

    def redraw(self) -> None:
        if self._drawn_for != (self.size, self.look):
            self._drawn_for = ()
            self.refresh()  # render_lines draws it, once the size is known
            return
        before, width = self._rows, self.size.width
        self._compose_rows()
        changed = [y for y, row in enumerate(self._rows) if row != before[y]]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def _compose_rows(self) -> None:
        self.targets, size = [], self.size
        self._rows = [list(row) for row in self.backdrop(*size)]
        for placed in self.scene(*size):
            paint(self._rows, placed)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != (self.size, self.look):
            self._drawn_for = (self.size, self.look)
            self._strips.clear()
            self._compose_rows()
        if self.look.ascii_only or crop != self.size.region or self.size != self.outer_size:
            return super().render_lines(crop)
        # With no padding, clipping or filter to apply, Textual's pass over each line is waste.
        return [self.render_line(y) for y in range(crop.height)]

    def render_line(self, y: int) -> Strip:
        if y >= len(self._rows):
            return Strip.blank(self.size.width)
        if y not in self._strips:
            self._strips[y] = strip_of(self._rows[y], self.look)
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        for region, action in self.targets:
            if region.contains(event.x, event.y):
                event.stop()
                action()
                return


class Drawing(Canvas):
    """A canvas whose scene is a function of its width and height."""

    def __init__(
        self, scene: Callable[[int, int], Sequence[Placed]], id: str | None = None
    ) -> None:
        super().__init__(id)
        self._scene = scene

    def scene(self, width: int, height: int) -> Sequence[Placed]:
        return self._scene(width, height)


class Sheet(Canvas):
    """A canvas as tall as its one sprite, which is drawn for the width between the margins."""

    DEFAULT_CSS = "Sheet { height: auto; }"

    def __init__(self, sprite: Callable[[int], Sprite], margin: int = 0) -> None:
        super().__init__()
        self._sprite, self._margin = sprite, margin

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._sprite(width - 2 * self._margin).height

    def scene(self, width: int, height: int) -> list[Placed]:
        return [Placed(self._margin, 0, self._sprite(width - 2 * self._margin))]
