"""The chart as a heat map of one person's accuracy, beside their costliest leaks."""

from collections.abc import Sequence

from tui_blackjack.coach.names import cell_name
from tui_blackjack.engine.plays import Play
from tui_blackjack.game.coach_words import play_name
from tui_blackjack.game.wording import capital
from tui_blackjack.progress.reports import Progress
from tui_blackjack.storage.tallies import Cell
from tui_blackjack.ui.coach.grid import BLOCKS, CURSOR, LABEL_WIDTH, Square, block, padded
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    beside,
    column,
    fitted,
    line,
    paragraph,
    text,
)
from tui_blackjack.ui.look import ACCENT, FAINT, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.widgets.choices import list_row

# The least share right, its sign, its colour and its words.
_GRADES = (
    (0.95, "✓", Ink("good", "background/good/20"), "95%+"),
    (0.75, "~", Ink("auto", "background/accent/70"), "75%+"),
    (0, "✗", Ink("auto", "bad"), "under 75%"),
)
_LEAKS_WIDTH = 24


def draw(
    progress: Progress, leaks: Sequence[Cell], cursor: int, width: int, height: int
) -> tuple[list[Placed], dict[int, Placed]]:
    """The view, and the line of each leak."""
    cells = {(cell.row, cell.upcard): cell for cell in progress.cells}
    size = min(max((width - _LEAKS_WIDTH - 2 * LABEL_WIDTH - 2) // 20, 2), 5)
    picked = leaks[cursor] if leaks else None
    gap = [BLANK] if height > 21 else []

    cursor_at = (picked.row, picked.upcard) if picked else None

    def square(at: Square) -> Sprite:
        return _cell(cells.get(at), size, at == cursor_at)

    hard, soft, pairs = (block(title, size, square, cursor_at) for title in BLOCKS)

    left = column([hard, BLANK, *gap, _legend(size)], centred=False)
    right = column([soft, *gap, pairs])
    step = right.width + (1 if size < 5 else 3)
    margin = max(width - 2 * step - _LEAKS_WIDTH, 0) // 2
    x, y = margin + 2 * step, max(height - right.height, 0) // 3
    heading = line(("  Costliest leaks", ACCENT), ("missed".rjust(7), MUTED))
    scene = [Placed(margin, y, left), Placed(margin + step, y, right), Placed(x, y, heading)]
    scene.append(Placed(x + 2, y + len(leaks) + 2, _about(picked, bool(cells))))
    return scene, {
        place: Placed(x, y + 1 + place, _leak_line(leak, leak is picked))
        for place, leak in enumerate(leaks)
    }


def _cell(cell: Cell | None, size: int, picked: bool) -> Sprite:
    """Where there is room, a cell that is not perfect gives its percentage."""
    if not cell:
        return text(padded("·", size), FAINT)
    right = cell.asked - cell.missed
    _, sign, ink, _ = next(grade for grade in _GRADES if right / cell.asked >= grade[0])
    words = str(100 * right // cell.asked) if cell.missed and size > 2 else sign
    return text(padded(words, size), CURSOR if picked else ink)


def _legend(size: int) -> Sprite:
    keys = [
        line((padded(sign, size), ink), (f" {words}", MUTED)) for _, sign, ink, words in _GRADES
    ]
    keys.append(line((padded("·", size), FAINT), (" not met", MUTED)))
    halves = [column(keys[:2], centred=False), column(keys[2:], centred=False)]
    return beside(halves, gap=2)


def _leak_line(leak: Cell, picked: bool) -> Sprite:
    name = cell_name(leak.row, leak.upcard).replace(" or less", "")
    brief = name.replace("hard ", "").replace(" on a token", " token")
    name = fitted([name, brief], 16)
    return list_row(text(f"{name:<16}{leak.missed:>6,}", STRONG if picked else TEXT), picked)


def _about(leak: Cell | None, played: bool) -> Sprite:
    width = _LEAKS_WIDTH - 2
    if not leak:
        hope = "The hands that you miss, at the table or in drills, are listed here."
        return paragraph(
            "None: nothing that you played has cost you." if played else hope, width, MUTED
        )
    play = f"{cell_name(leak.row, leak.upcard)}: {play_name(Play(leak.best), leak.row)}."
    record = f"Missed {leak.missed:,} of {leak.asked:,}, at a cost of {leak.cost:,.2f} bets."
    parts = [paragraph(capital(play), width, STRONG), paragraph(record, width, MUTED)]
    return column(parts, centred=False)
