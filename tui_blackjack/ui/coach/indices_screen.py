"""The plays that change with the count at the current table, most valuable first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult

from tui_blackjack.coach.coach import counting_of
from tui_blackjack.coach.reasons import WORDS, cell_name
from tui_blackjack.config.systems import all_systems
from tui_blackjack.game.wording import capital
from tui_blackjack.strategy.counting.index_plays import IndexPlay
from tui_blackjack.strategy.counting.indices import compute_indices
from tui_blackjack.strategy.counting.systems import CountSystem, format_count
from tui_blackjack.ui.drawing.gauges import waiting
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    centred,
    column,
    fitted,
    line,
    text,
)
from tui_blackjack.ui.look import ACCENT, MUTED, TEXT, Ink
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.choices import list_buttons, value_buttons
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.solving_page import SolvingPage

_COLUMNS = "{:>3}  {:<15}{:>5}   {:<13}{:<11}{:>7}  "


class IndicesScreen(SolvingPage[list[IndexPlay]]):
    heading = "Index plays"

    def __init__(self) -> None:
        super().__init__()
        self.browsing: CountSystem | None = None  # another system than the player's own
        self.top = 0

    @property
    def system(self) -> CountSystem:
        return self.browsing or self._own

    def body(self) -> ComposeResult:
        yield _Listing(self)

    def depends_on(self) -> object:
        return super().depends_on(), counting_of(self.context.settings)

    def work(self) -> Callable[[], list[IndexPlay]]:
        table = self.table
        self._own = counting_of(self.context.settings).system
        self.subheading, self.note, self.top = f"{self.system.title} at {table.title}", "", 0
        self.progress = 0
        counting = replace(counting_of(self.context.settings), system=self.system)
        return partial(compute_indices, table.rules, counting, self.report)

    def solved(self) -> None:
        self.note = f"{len(self.content or ())} plays"

    def buttons(self) -> Sequence[KeyButton]:
        drill = partial(self.context.open, "practice", drill="indices")
        return [
            *list_buttons(self.scroll_by, self.query_one(_Listing).rows, "More"),
            *value_buttons(self._browse, "Other systems"),
            KeyButton(["enter"], "Drill", drill, enabled=self.system == self._own),
        ]

    def scroll_by(self, rows: int) -> None:
        last = len(self.content or ()) - self.query_one(_Listing).rows
        self.top = max(min(self.top + rows, last), 0)
        self.redraw()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.scroll_by(2)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.scroll_by(-2)

    def _browse(self, step: int) -> None:
        systems = all_systems([]) | {self.system.name: self.system}
        names = list(systems)
        self.browsing = systems[names[(names.index(self.system.name) + step) % len(names)]]
        self.solve_again()


class _Listing(Canvas):
    DEFAULT_CSS = "_Listing { height: 1fr; }"

    def __init__(self, page: IndicesScreen) -> None:
        super().__init__()
        self._page = page

    @property
    def rows(self) -> int:
        return max(self.size.height - 4, 1)

    def scene(self, width: int, height: int) -> list[Placed]:
        page, plays = self._page, self._page.content
        if not plays:
            working = waiting("Working out the indices…", page.progress)
            none = text("This count changes no play at this table.", MUTED)
            return [centred(working if plays is None else none, width, height)]
        header = _COLUMNS.format("", "Hand", "Index", "At or above", "Below", "Gain")
        room = min(width - len(header) - 3, 36)
        used = page.context.settings.indices
        rows = [
            _row(rank, play, rank <= used, round(room * play.gain / plays[0].gain))
            for rank, play in enumerate(plays[page.top : page.top + self.rows], page.top + 1)
        ]
        share = sum(play.gain for play in plays[:used]) / sum(play.gain for play in plays)
        summary = f"Your top {min(used, len(plays))} (▸) give {share:.0%} of the gain."
        summary += f" By {page.system.count_name}; gains in points of edge."
        if page.table.rules.shuffle == "continuous":
            summary = "A machine shuffles every round here, so the count can gain next to nothing."
        left = max(width - len(header) - room, 0) // 2
        listing = column([BLANK, text(header, ACCENT), *rows], centred=False)
        return [
            Placed(left, 0, listing),
            Placed(left, self.rows + 3, text(fitted([summary], width - left), MUTED)),
        ]


def _row(rank: int, play: IndexPlay, used: bool, bar: int) -> Sprite:
    words = _COLUMNS.format(
        f"{'▸' * used}{rank}", capital(cell_name(play.row, play.upcard)), format_count(play.index),
        WORDS[play.at_or_above], WORDS[play.below], f"{play.gain * 100:.4f}",
    )  # fmt: skip
    return line((words, TEXT if used else MUTED), ("■" * bar, Ink("accent" if used else "muted")))
