"""A widget of cells that repaints only what changed, with parts that can be clicked."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, TypeAlias, cast

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui_blackjack.ui.drawing.sprite import Cell, Placed, paint
from tui_blackjack.ui.look import Ink, Look

if TYPE_CHECKING:
    from tui_blackjack.ui.app import BlackjackApp

Target: TypeAlias = tuple[Region, Callable[[], object]]


class Canvas(Widget):
    """Subclasses give `scene`, fill `targets` in it, and call `redraw` when it would differ."""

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
        return cast("BlackjackApp", self.app).look

    def scene(self, width: int, height: int) -> Sequence[Placed]:
        raise NotImplementedError

    def backdrop(self, width: int, height: int) -> Sequence[Sequence[Cell]]:
        return [[(" ", Ink(bg="background"))] * width] * height

    def redraw(self) -> None:
        if self._drawn_for != (self.size, self.look):
            self.refresh()  # render_lines draws it, once the size is known
            return
        before = self._rows
        self._compose_rows()
        changed = []
        for y, (old, new) in enumerate(zip(before, self._rows, strict=True)):
            if old != new:
                self._strips.pop(y, None)
                places = [x for x, cell in enumerate(new) if cell != old[x]]
                # A cell more on each side, so that no wide character is cut in two.
                left, right = max(places[0] - 1, 0), min(places[-1] + 2, len(new))
                changed.append(Region(left, y, right - left, 1))
        if changed:
            self.refresh(*changed)

    def _compose_rows(self) -> None:
        self.targets = []
        self._rows = [list(row) for row in self.backdrop(*self.size)]
        for placed in self.scene(*self.size):
            paint(self._rows, placed)

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._drawn_for != (self.size, self.look):
            self._drawn_for = (self.size, self.look)
            self._strips.clear()
            self._compose_rows()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if y >= len(self._rows):
            return Strip.blank(self.size.width)
        if y not in self._strips:
            style = self.look.ink
            runs = groupby(self._rows[y], key=itemgetter(1))
            segments = [
                Segment("".join([char for char, _ in run]), style(ink)) for ink, run in runs
            ]
            self._strips[y] = Strip(segments, len(self._rows[y]))
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        for region, action in self.targets:
            if region.contains(event.x, event.y):
                event.stop()
                action()
                return
