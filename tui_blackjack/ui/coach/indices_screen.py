"""The plays that change with the count at the current table, most valuable first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import DataTable

from tui_blackjack.coach.coach import counting_of
from tui_blackjack.coach.reasons import WORDS, cell_name
from tui_blackjack.config.systems import all_systems
from tui_blackjack.game.wording import capital
from tui_blackjack.strategy.counting.index_plays import IndexPlay
from tui_blackjack.strategy.counting.indices import compute_indices
from tui_blackjack.strategy.counting.systems import CountSystem, format_count
from tui_blackjack.ui.drawing.gauges import waiting
from tui_blackjack.ui.drawing.sprite import (
    Placed,
    centred,
    fitted,
    text,
)
from tui_blackjack.ui.look import MUTED, TEXT, Ink
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.choices import scroll_buttons, value_buttons
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.solving_page import SolvingPage

# Heading: width, negative for a column that is set to the right.
_COLUMNS = {"": -4, "Hand": 15, "Index": -5, "At or above": 11, "Below": 10, "Gain": -6}


class IndicesScreen(SolvingPage[list[IndexPlay]]):
    AUTO_FOCUS = "DataTable"
    DEFAULT_CSS = """
    IndicesScreen { align-horizontal: center; }
    IndicesScreen > DataTable, IndicesScreen > Drawing { max-width: 104; }
    IndicesScreen > DataTable, IndicesScreen > DataTable:focus {
        height: 1fr; margin: 1 0; overflow-x: hidden; background: $background; background-tint: 0%;
        & > .datatable--header, & > .datatable--header-hover {
            color: $primary; background: $background; background-tint: 0%;
        }
    }
    IndicesScreen > #waiting { height: 1fr; }
    """
    heading = "Index plays"

    def __init__(self) -> None:
        super().__init__()
        self.browsing: CountSystem | None = None  # another system than the player's own
        self._list: DataTable[Text] = DataTable(cursor_type="none")

    @property
    def system(self) -> CountSystem:
        return self.browsing or self._own

    def body(self) -> ComposeResult:
        yield from (self._list, Drawing(self._waiting, "waiting"), Drawing(self._summary))

    def on_mount(self) -> None:
        self.redraw_bars_with(self._list)

    def depends_on(self) -> object:
        return super().depends_on(), counting_of(self.context.settings)

    def work(self) -> Callable[[], list[IndexPlay]]:
        table = self.table
        self._own = counting_of(self.context.settings).system
        self.subheading, self.note = f"{self.system.title} at {table.title}", ""
        self.progress = 0
        counting = replace(counting_of(self.context.settings), system=self.system)
        return partial(compute_indices, table.rules, counting, self.report)

    def solved(self) -> None:
        self.note = f"{len(self.content or ())} plays"
        self.on_resize()

    def on_resize(self) -> None:
        plays, used = self.content or [], self.context.settings.indices
        room = max(min(self.size.width, 104) - sum(abs(w) + 2 for w in _COLUMNS.values()) - 3, 1)
        self._list.clear(columns=True)
        for heading, width in (*_COLUMNS.items(), ("", room)):
            self._list.add_column(_cell(heading, width), width=abs(width))
        for rank, play in enumerate(plays, 1):
            words = (
                f"{'▸' * (rank <= used)}{rank}", capital(cell_name(play.row, play.upcard)),
                format_count(play.index), WORDS[play.at_or_above], WORDS[play.below],
                f"{play.gain * 100:.4f}",
            )  # fmt: skip
            ink, bar_ink = (TEXT, Ink("accent")) if rank <= used else (MUTED, MUTED)
            bar = Text("■" * round(room * play.gain / plays[0].gain), self.look.ink(bar_ink))
            cells = map(partial(_cell, style=self.look.ink(ink)), words, _COLUMNS.values())
            self._list.add_row(*cells, bar)

    def redraw(self) -> None:
        self._list.display = bool(self.content)
        self.query_one("#waiting").display = not self.content
        super().redraw()

    def buttons(self) -> Sequence[KeyButton]:
        drill = partial(self.context.open, "practice", drill="indices")
        own, why_not = self.system == self._own, "You drill the system chosen in the settings."
        return [
            *scroll_buttons(self._list),
            *value_buttons(self._browse, "Other systems"),
            KeyButton(["enter"], "Drill", drill, own, why_not=why_not),
        ]

    def _browse(self, step: int) -> None:
        systems = all_systems([]) | {self.system.name: self.system}
        names = list(systems)
        self.browsing = systems[names[(names.index(self.system.name) + step) % len(names)]]
        self.solve_again()

    def _waiting(self, width: int, height: int) -> list[Placed]:
        working = waiting("Working out the indices…", self.progress)
        none = text("This count changes no play at this table.", MUTED)
        return [centred(working if self.content is None else none, width, height)]

    def _summary(self, width: int, height: int) -> list[Placed]:
        plays, used = self.content, self.context.settings.indices
        if not plays:
            return []
        share = sum(play.gain for play in plays[:used]) / sum(play.gain for play in plays)
        words = f"Your top {min(used, len(plays))} (▸) give {share:.0%} of the gain."
        words += f" By {self.system.count_name}; gains in points of edge."
        if self.table.rules.shuffle == "continuous":
            words = "A machine shuffles every round here, so the count can gain next to nothing."
        return [Placed(1, 0, text(fitted([words], width - 1), MUTED))]


def _cell(words: str, width: int, style: Style | str = "") -> Text:
    return Text(words, style, justify="right" if width < 0 else "left", no_wrap=True)
