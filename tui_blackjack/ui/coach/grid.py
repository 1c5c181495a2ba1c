"""The rows and columns of a strategy chart, whatever its cells show."""

from collections.abc import Callable
from typing import TypeAlias

from tui_blackjack.coach.names import row_label, upcard_name
from tui_blackjack.engine.cards import value_name
from tui_blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UPCARDS
from tui_blackjack.ui.drawing.sprite import Sprite, beside, column, line, text
from tui_blackjack.ui.look import ACCENT, MUTED, TEXT, Ink

Square: TypeAlias = tuple[str, int]  # a row and an upcard

BLOCKS = {"Hard": HARD_ROWS[:-1], "Soft": SOFT_ROWS[:-1], "Pairs": PAIR_ROWS}  # 21 needs no row
LABEL_WIDTH = 6
CURSOR = Ink("background", "text", bold=True)


def block(title: str, size: int, draw: Callable[[Square], Sprite], picked: Square | None) -> Sprite:
    """One of `BLOCKS` under its upcards. `draw` gives each square, `size` columns wide."""
    rows = BLOCKS[title]
    picked_row, picked_upcard = picked if picked and picked[0] in rows else (None, None)
    name = upcard_name if size > 2 else value_name
    upcards = (
        (padded(name(upcard), size), ACCENT if upcard == picked_upcard else MUTED)
        for upcard in UPCARDS
    )
    lines = [line((_label(title), ACCENT), *upcards)]
    for row in rows:
        label = text(_label(row_label(row)), ACCENT if row == picked_row else TEXT)
        lines.append(beside([label, *(draw((row, upcard)) for upcard in UPCARDS)]))
    return column(lines)


def padded(words: str, size: int, mark: str = " ") -> str:
    """Words that start in the middle of a square, with the mark just before them."""
    indent = (size - 1) // 2
    return ((mark.rjust(indent) if indent else "") + words).ljust(size)


def _label(words: str) -> str:
    return words.rjust(LABEL_WIDTH - 1) + " "
