"""Tabs, and the keys and the cursor that all lists share."""

import sys
from collections.abc import Callable, Sequence
from functools import partial

from textual.widget import Widget

from tui_blackjack.ui.drawing.sprite import (
    Cell,
    Placed,
    Sprite,
    beside,
    line,
    text,
)
from tui_blackjack.ui.look import ACCENT, MUTED, PICKED, TEXT, Ink
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.key_bar import BOTH_ARROWS, KeyButton

TO_THE_END = sys.maxsize  # as a number of rows to move by


class TabBar(Canvas):
    def __init__(self, titles: Sequence[str], changed: Callable[[], object]) -> None:
        super().__init__()
        self.chosen = 0
        self._titles, self._changed = titles, changed

    def buttons(self, label: str, *, arrows: bool = True) -> list[KeyButton]:
        """Without `arrows`, the side arrows are left for the page's own rows."""
        on, back = (["tab", "right"], ["shift+tab", "left"]) if arrows else (["tab"], ["shift+tab"])
        return [
            KeyButton(on, label, lambda: self.choose(self.chosen + 1), spare=1),
            KeyButton(back, "", lambda: self.choose(self.chosen - 1)),
            *(
                KeyButton([str(place + 1)], "", partial(self.choose, place))
                for place in range(len(self._titles))
            ),
        ]

    def choose(self, place: int) -> None:
        self.chosen = place % len(self._titles)
        self.redraw()
        self._changed()

    def backdrop(self, width: int, height: int) -> Sequence[Sequence[Cell]]:
        return [[(" ", Ink(bg="surface"))] * width] * height

    def scene(self, width: int, height: int) -> list[Placed]:
        scene, x = [], 1
        for place, title in enumerate(self._titles):
            number, words = (PICKED, PICKED) if place == self.chosen else (MUTED, TEXT)
            scene.append(Placed(x, 0, line((f" {place + 1} ", number), (f"{title} ", words))))
            self.targets.append((scene[-1].region, partial(self.choose, place)))
            x = scene[-1].region.right + 1
        return scene


def list_row(row: Sprite, picked: bool) -> Sprite:
    """A line of a list, after two columns for the cursor. The picked one lies on a bar."""
    marked = beside([text("▸ " if picked else "  ", ACCENT), row])
    if not picked:
        return marked
    cells = (cell or (" ", TEXT) for cell in marked.rows[0])
    return Sprite(marked.width, [[(char, ink._replace(bg="surface")) for char, ink in cells]])


def list_buttons(move: Callable[[int], object], page: int, label: str = "") -> list[KeyButton]:
    """The keys of a list. `move` takes a number of rows, and `page` is how many are in sight."""
    rows = {"up": -1, "pageup": -page, "pagedown": page, "home": -TO_THE_END, "end": TO_THE_END}
    return [
        KeyButton(["down"], label, partial(move, 1)),
        *(KeyButton([key], "", partial(move, by)) for key, by in rows.items()),
    ]


def scroll_buttons(widget: Widget) -> list[KeyButton]:
    """The keys of text or a table that has no cursor. "More" shows only while there is more."""

    def scroll(rows: int) -> None:
        widget.scroll_to(y=widget.scroll_y + rows, animate=False, immediate=True)

    more = widget.scroll_y < widget.max_scroll_y
    return list_buttons(scroll, max(widget.size.height - 2, 1), "More" if more else "")


def moved(place: int, by: int, length: int) -> int:
    """One step wraps round a list, and a longer one stops at its end."""
    return (place + by) % length if abs(by) == 1 else min(max(place + by, 0), length - 1)


def value_buttons(
    step: Callable[[int], object], label: str, why_not: str | None = None
) -> list[KeyButton]:
    """The side arrows, which step through the values of a row."""
    return [
        KeyButton([BOTH_ARROWS, "right"], label, partial(step, 1), not why_not, why_not=why_not),
        KeyButton(["left"], "", partial(step, -1), not why_not, why_not=why_not),
    ]
