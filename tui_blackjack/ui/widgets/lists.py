"""The keys and the cursor that all lists share."""

import sys
from collections.abc import Callable
from functools import partial

from textual.widget import Widget

from tui_blackjack.ui.drawing.sprite import Sprite, beside, text
from tui_blackjack.ui.look import ACCENT, TEXT
from tui_blackjack.ui.widgets.key_bar import BOTH_ARROWS, KeyButton

TO_THE_END = sys.maxsize  # as a number of rows to move by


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


def value_buttons(
    step: Callable[[int], object], label: str, why_not: str | None = None
) -> list[KeyButton]:
    """The side arrows, which step through the values of a row."""
    return [
        KeyButton([BOTH_ARROWS, "right"], label, partial(step, 1), not why_not, why_not=why_not),
        KeyButton(["left"], "", partial(step, -1), not why_not, why_not=why_not),
    ]
