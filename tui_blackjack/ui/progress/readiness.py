"""How ready a person is for each table that they have played or drilled."""

from rich.cells import set_cell_size

from tui_blackjack.progress import statistics
from tui_blackjack.progress.readiness import (
    READY_ACCURACY,
    READY_CELLS,
    READY_DECISIONS,
    READY_REHEARSAL,
    READY_SECONDS,
)
from tui_blackjack.progress.reports import TableProgress
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, fitted, line, paragraph, text
from tui_blackjack.ui.look import FAINT, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.widgets.menu import Menu

_WHAT_IT_TAKES = (
    f"Ready means {READY_DECISIONS} decisions under a table's rules, on "
    f"{READY_CELLS} different hands, and of late {READY_ACCURACY:.0%} right "
    f"within {READY_SECONDS} seconds. Drills count, and hinted answers do not. "
    f"A card counter also needs {READY_REHEARSAL:.0%} in the latest dress rehearsal."
)
_FIXED_WIDTH = 48  # all but the table's name and the bar
_REHEARSAL = " Rehearsal"


class ReadinessList(Menu[TableProgress]):
    def row(self, item: TableProgress, here: bool, width: int) -> Sprite:
        return _line(item, here, self._rehearsed, *self._widths(self.size.width))

    @property
    def _rehearsed(self) -> bool:
        return any(table.rehearsal is not None for table in self.items)

    def _widths(self, width: int) -> tuple[int, int]:
        """Of a table's name, and of its bar."""
        room = width - _FIXED_WIDTH - len(_REHEARSAL) * self._rehearsed
        name = min(max(room * 2 // 3, 8), 28)
        return name, min(max(room - name, 4), 40)

    def heading(self, width: int, height: int) -> list[Placed]:
        name, bar = self._widths(width)
        rehearsal = _REHEARSAL * self._rehearsed
        words = f"  {'Table':<{name}}{'Right':>7}{'Speed':>8}{rehearsal}  {'Ready':<{bar + 7}}Next"
        if not self.items:
            words = "Each table that you play or drill is listed here."
        return [Placed(0, 0, text(words, MUTED))]


def what_it_takes(width: int) -> list[Placed]:
    return [Placed(0, 0, paragraph(_WHAT_IT_TAKES, width, MUTED))]


def _line(table: TableProgress, picked: bool, rehearsed: bool, name: int, bar: int) -> Sprite:
    answers, (share, advice) = table.answers, table.readiness
    right = statistics.percent(1 - answers.recent_missed) if answers.unaided else ""
    seconds = f"{answers.recent_seconds:.1f} s" if answers.timed else ""
    rehearsal = "" if table.rehearsal is None else f"{int(table.rehearsal * 100)}%"
    role, filled = "good" if table.readiness.ready else "accent", int(share * bar)
    return line(
        (set_cell_size(fitted([table.table], name), name), STRONG if picked else TEXT),
        (f"{right:>7}{seconds:>8}{rehearsal.rjust(len(_REHEARSAL) * rehearsed)}  ", TEXT),
        ("■" * filled, Ink(role)),
        ("·" * (bar - filled), FAINT),
        (f"{int(share * 100):>4}%  ", Ink(role, bold=True)),
        ((f"✓ {advice}" if table.readiness.ready else advice).ljust(22), MUTED),
    )
