"""The chart as a heat map of one person's accuracy, beside their costliest leaks."""

from collections.abc import Sequence

from tui_blackjack.coach.clauses import Square
from tui_blackjack.coach.names import cell_name
from tui_blackjack.engine.plays import Play
from tui_blackjack.game.coach_words import play_name
from tui_blackjack.progress.reports import Progress
from tui_blackjack.storage.tallies import CellTally
from tui_blackjack.strategy.chart import ROWS
from tui_blackjack.ui.chart.grid import (
    CURSOR,
    Grid,
    Sections,
    largest,
    padded,
    sections_of,
    side_by_side,
)
from tui_blackjack.ui.chart.squares import UNLIT
from tui_blackjack.ui.drawing.sprite import (
    Placed,
    Sprite,
    beside,
    column,
    fitted,
    line,
    paragraph,
    text,
)
from tui_blackjack.ui.look import ACCENT, FAINT, MUTED, STRONG, TEXT, Ink, Look
from tui_blackjack.ui.widgets.lists import list_row
from tui_blackjack.words import capital

# The least share right, its sign, its colour and its words.
_GRADES = (
    (0.95, "✓", Ink("good", "background/good/20"), "95%+"),
    (0.75, "~", Ink("auto", "background/accent/70"), "75%+"),
    (0, "✗", Ink("auto", "bad"), "under 75%"),
)
_LEAKS_WIDTH = 24


def draw(
    progress: Progress, leaks: Sequence[CellTally], cursor: int, width: int, height: int, look: Look
) -> tuple[list[Placed], dict[int, Placed]]:
    """The view, and the line of each leak."""
    cells = {(cell.row, cell.upcard): cell for cell in progress.cells}
    picked = leaks[cursor] if leaks else None
    cursor_at = (picked.row, picked.upcard) if picked else None
    sections = sections_of({*ROWS} - {"H21", "S21"} | {row for row, _ in cells})
    grid = largest(sections, 2, width - _LEAKS_WIDTH - 1, height - 1, look)
    grid = grid or _part(sections, picked.row if picked else "")
    room = min(max(width - grid.width - 2, _LEAKS_WIDTH), 44)
    left, top = max(width - grid.width - room - 1, 0) // 2, max(height - grid.height + 1, 0) // 2

    def paint(at: Square, size: int) -> tuple[str, Ink]:
        return _cell(cells.get(at), size, at == cursor_at)

    scene = grid.draw(left, top, paint, cursor_at)
    if grid.height > height:  # the pairs share the heading of the soft hands
        x, y, pairs = scene.pop()
        scene.append(Placed(x, y, pairs._replace(rows=pairs.rows[1:])))
    x = left + grid.width + 1
    heading = line(("  Costliest leaks", ACCENT), ("missed".rjust(room - 17), MUTED))
    about = Placed(x + 2, top + len(leaks) + 2, _about(picked, bool(cells), room - 2))
    scene += [Placed(x, top, heading), about]
    key, foot = (
        _legend(min(grid.size, 3)),
        max(each.region.bottom for each in scene if each.x == left),
    )
    if foot + key.height <= height:
        scene.append(Placed(left + 1, foot + (foot + key.height < height), key))
    elif about.region.bottom + key.height <= height:
        scene.append(Placed(x, height - key.height, _legend(1)))
    return scene, {
        place: Placed(x, top + 1 + place, _leak_line(leak, leak is picked, room))
        for place, leak in enumerate(leaks)
    }


def _part(sections: Sections, row: str) -> Grid:
    """Where not all fits, the doubled hands and tokens stand in for the hard ones when picked."""
    left, right = side_by_side(sections)
    rare = {title: rows for title, rows in left.items() if title != "Hard"}
    shown = rare if any(row in rows for rows in rare.values()) else {"Hard": left["Hard"]}
    return Grid([shown, right], 2, gap=0)


def _cell(cell: CellTally | None, size: int, picked: bool) -> tuple[str, Ink]:
    """Where there is room, a cell that is not perfect gives its percentage."""
    if not cell:
        return padded("·", size), UNLIT if size > 2 else FAINT
    right = cell.asked - cell.missed
    _, sign, ink, _ = next(grade for grade in _GRADES if right / cell.asked >= grade[0])
    words = f"{100 * right // cell.asked}{'%' * (size > 3)}" if cell.missed and size > 2 else sign
    return padded(words, size), CURSOR if picked else ink


def _legend(size: int) -> Sprite:
    keys = [
        line((padded(sign, size), ink), (f" {words}", MUTED)) for _, sign, ink, words in _GRADES
    ]
    keys.append(line((padded("·", size), FAINT), (" not met", MUTED)))
    halves = [column(keys[:2], centred=False), column(keys[2:], centred=False)]
    return beside(halves, gap=2)


def _leak_line(leak: CellTally, picked: bool, width: int) -> Sprite:
    name = cell_name(leak.row, leak.upcard).replace(" or less", "")
    brief = name.replace("hard ", "").replace(" on a token", " token")
    name = fitted([name, brief], width - 8)
    return list_row(
        text(f"{name:<{width - 8}}{leak.missed:>6,}", STRONG if picked else TEXT), picked
    )


def _about(leak: CellTally | None, played: bool, width: int) -> Sprite:
    if not leak:
        hope = "The hands that you miss, at the table or in drills, are listed here."
        return paragraph(
            "None: nothing that you played has cost you." if played else hope, width, MUTED
        )
    # The play is that of one hand: with other cards or at another table, the cell may differ.
    name = capital(cell_name(leak.row, leak.upcard))
    record = (
        f"Missed {leak.missed:,} of {leak.asked:,}, costing {leak.cost:,.2f} bets. "
        f"Last time you had to {play_name(Play(leak.best), leak.row)}."
    )
    parts = [paragraph(name, width, STRONG), paragraph(record, width, MUTED)]
    return column(parts, centred=False)
