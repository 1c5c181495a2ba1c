"""How ready a person is for each table that they have played or drilled."""

from rich.cells import set_cell_size

from tui_blackjack.progress import statistics
from tui_blackjack.progress.reports import TableProgress
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, fitted, line, paragraph, text
from tui_blackjack.ui.look import FAINT, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.widgets.menu import Menu

_WHAT_IT_TAKES = (
    f"Ready means {statistics.READY_DECISIONS} decisions under a table's rules, on "
    f"{statistics.READY_CELLS} different hands, and of late {statistics.READY_ACCURACY:.0%} right "
    f"within {statistics.READY_SECONDS} seconds. Drills count, and hinted answers do not."
)
_FIXED_WIDTH = 48  # all but the table's name and the bar


class ReadinessList(Menu[TableProgress]):
    def row(self, item: TableProgress, here: bool, width: int) -> Sprite:
        return _line(item, here, *_widths(self.size.width))

    def heading(self, width: int, height: int) -> list[Placed]:
        name, bar = _widths(width)
        words = f"  {'Table':<{name}}{'Right':>7}{'Speed':>8}  {'Ready':<{bar + 7}}Next"
        if not self.items:
            words = "Each table that you play or drill is listed here."
        return [Placed(0, 0, text(words, MUTED))]


def what_it_takes(width: int) -> list[Placed]:
    return [Placed(0, 0, paragraph(_WHAT_IT_TAKES, width, MUTED))]


def _widths(width: int) -> tuple[int, int]:
    """Of a table's name, and of its bar."""
    name = min(max((width - _FIXED_WIDTH) * 2 // 3, 8), 28)
    return name, min(max(width - _FIXED_WIDTH - name, 4), 40)


def _line(table: TableProgress, picked: bool, name: int, bar: int) -> Sprite:
    answers, (share, advice) = table.answers, table.readiness
    right = statistics.percent(1 - answers.recent_missed) if answers.unaided else ""
    seconds = f"{answers.recent_seconds:.1f} s" if answers.timed else ""
    role, filled = "good" if table.readiness.ready else "accent", int(share * bar)
    return line(
        (set_cell_size(fitted([table.table], name), name), STRONG if picked else TEXT),
        (f"{right:>7}{seconds:>8}  ", TEXT),
        ("■" * filled, Ink(role)),
        ("·" * (bar - filled), FAINT),
        (f"{int(share * 100):>4}%  ", Ink(role, bold=True)),
        ((f"✓ {advice}" if table.readiness.ready else advice).ljust(22), MUTED),
    )
