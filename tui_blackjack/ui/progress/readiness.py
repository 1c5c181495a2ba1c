"""How ready a person is for each table that they have played or drilled."""

from collections.abc import Sequence

from rich.cells import set_cell_size

from tui_blackjack.progress import statistics
from tui_blackjack.progress.reports import TableProgress
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, centred, fitted, line, paragraph, text
from tui_blackjack.ui.look import FAINT, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.widgets.choices import list_row

_WHAT_IT_TAKES = (
    f"Ready means {statistics.READY_DECISIONS} decisions under a table's rules, on "
    f"{statistics.READY_CELLS} different hands, and of late {statistics.READY_ACCURACY:.0%} right "
    f"within {statistics.READY_SECONDS} seconds. Drills count, and hinted answers do not."
)
_FIXED_WIDTH = 48  # all but the table's name and the bar


def draw(
    tables: Sequence[TableProgress], cursor: int, width: int, height: int
) -> tuple[list[Placed], dict[int, Placed]]:
    """The view, and the line of each table in sight."""
    note = paragraph(_WHAT_IT_TAKES, width, MUTED)
    scene = [Placed(0, height - note.height - 1, note)]
    if not tables:
        empty = text("Each table that you play or drill is listed here.", MUTED)
        return [*scene, centred(empty, width, height - note.height)], {}
    name = min(max((width - _FIXED_WIDTH) * 2 // 3, 8), 28)
    bar = min(max(width - _FIXED_WIDTH - name, 4), 40)
    heading = f"  {'Table':<{name}}{'Right':>7}{'Speed':>8}  {'Ready':<{bar + 7}}Next"
    room = height - note.height - 3
    spacing = 2 if 2 * len(tables) <= room else 1
    first = max(cursor - room + 1, 0)
    return [*scene, Placed(0, 0, text(heading, MUTED))], {
        place: Placed(
            0, (place - first + 1) * spacing, _line(tables[place], place == cursor, name, bar)
        )
        for place in range(first, min(first + room, len(tables)))
    }


def _line(table: TableProgress, picked: bool, name: int, bar: int) -> Sprite:
    answers, (share, advice) = table.answers, table.readiness
    right = statistics.percent(1 - answers.recent_missed) if answers.unaided else ""
    seconds = f"{answers.recent_seconds:.1f} s" if answers.timed else ""
    role, filled = "good" if table.readiness.ready else "accent", int(share * bar)
    row = line(
        (set_cell_size(fitted([table.table], name), name), STRONG if picked else TEXT),
        (f"{right:>7}{seconds:>8}  ", TEXT),
        ("■" * filled, Ink(role)),
        ("·" * (bar - filled), FAINT),
        (f"{int(share * 100):>4}%  ", Ink(role, bold=True)),
        ((f"✓ {advice}" if table.readiness.ready else advice).ljust(22), MUTED),
    )
    return list_row(row, picked)
