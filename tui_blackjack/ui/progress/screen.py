"""Progress: results against expectation, accuracy by hand and over time, and readiness."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from tui_blackjack.progress.readiness import counted_tables
from tui_blackjack.progress.reports import read_progress, read_tables, titled_scopes
from tui_blackjack.progress.statistics import leaks
from tui_blackjack.storage.tallies import ALL_TIME, Scope
from tui_blackjack.ui.drawing.sprite import Placed
from tui_blackjack.ui.progress import accuracy, readiness, results
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.lists import list_buttons
from tui_blackjack.ui.widgets.page import Page
from tui_blackjack.ui.widgets.picker import Choice, Picker
from tui_blackjack.ui.widgets.tab_bar import TabBar
from tui_blackjack.words import counted

_TABS = RESULTS, ACCURACY, OVER_TIME, READINESS = "Results", "Accuracy", "Over time", "Readiness"
_PAGE = 10


class ProgressScreen(Page):
    DEFAULT_CSS = """
    ProgressScreen > Drawing { height: 1fr; margin: 0 1; }
    ProgressScreen > Vertical { height: 1fr; margin: 1 1 0 1; }
    ProgressScreen ReadinessList { height: 1fr; }
    ProgressScreen #ready { height: 4; }
    """

    heading = "Progress"

    def __init__(self) -> None:
        super().__init__()
        self._saved = self.context.game.saved
        self._person, self._scope = self.context.selected_person, ALL_TIME
        self._tabs = TabBar(_TABS, partial(self.point_at, 0))
        self._sheet = Drawing(self._scene)
        self._tables = tables = readiness.ReadinessList(self.redraw_bars, self._show_table)
        note = Drawing(lambda width, _: readiness.what_it_takes(width), "ready")
        self._readiness = Vertical(Drawing(tables.heading), tables, note)
        self.cursor = 0  # among the leaks
        self._read()

    @property
    def tab(self) -> str:
        return _TABS[self._tabs.chosen]

    def body(self) -> ComposeResult:
        yield from (self._tabs, self._sheet, self._readiness)

    def on_screen_resume(self) -> None:
        self._read()  # a drill may have changed it
        self.point_at(self.cursor)

    def _read(self) -> None:
        person = self._person.name
        self.progress = self._saved.read(lambda db: read_progress(db, self._scope, person))
        counted_at = counted_tables(self.context.settings)
        self._tables.fill(self._saved.read(lambda db: read_tables(db, person, counted_at)))
        self.leaks = leaks(self.progress.cells)
        this_sitting = self._scope == Scope("sitting", self._saved.sitting)
        self.subheading = self._person.titled(
            "This sitting" if this_sitting else self.progress.title
        )
        rounds, decisions = self.progress.winnings.count, self.progress.answers.count
        self.note = f"{counted(rounds, 'round')}, {counted(decisions, 'decision')}"

    def buttons(self) -> Sequence[KeyButton]:
        enter = KeyButton(["enter"], "Drill leaks", self._drill, bool(self.leaks))
        moves = list_buttons(lambda by: self.point_at(self.cursor + by), _PAGE)
        if self.tab == READINESS:
            moves = self._tables.buttons() if self._tables.items else []
            enter = KeyButton(["enter"], "Its leaks", self._show_table, bool(moves))
        one = KeyButton(["f"], "Fix this one", self._drill_one, bool(self.leaks), spare=1)
        return [
            *self._tabs.buttons("View"),
            enter,
            *([one] if self.tab == ACCURACY else []),
            KeyButton(["t"], "Scope", self._pick_scope),
            self.person_button(partial(self._look_at, self._scope)),
            *moves,
        ]

    def point_at(self, place: int) -> None:
        self.cursor = max(min(place, len(self.leaks) - 1), 0)
        listing = self._readiness.display = self.tab == READINESS
        self._sheet.display = not listing
        self.redraw()

    def _look_at(self, scope: Scope) -> None:
        self._scope = scope
        self._read()
        self.point_at(0)

    def _pick_scope(self) -> None:
        person, sitting = self._person.name, self._saved.sitting
        titled = self._saved.read(lambda db: titled_scopes(db, person, sitting))
        choices = [Choice(scope, title) for scope, title in titled.items()]
        Picker("Progress over", choices, self._scope).ask(self.app, self._look_at)

    def _show_table(self) -> None:
        self._look_at(Scope("table", self._tables.current.table))
        self._tabs.choose(_TABS.index(ACCURACY))

    def _drill(self) -> None:
        self.context.open("practice", cells=[(leak.row, leak.upcard) for leak in self.leaks])

    def _drill_one(self) -> None:
        leak = self.leaks[self.cursor]
        self.context.open("practice", cells=[(leak.row, leak.upcard)])

    def _scene(self, width: int, height: int) -> list[Placed]:
        if self.tab != ACCURACY:
            draw = results.draw_results if self.tab == RESULTS else results.draw_over_time
            plots = draw(self.progress, width, height - 1, self.look)
            return [Placed(x, y + 1, sprite) for x, y, sprite in plots]
        scene, lines = accuracy.draw(
            self.progress, self.leaks, self.cursor, width, height, self.look
        )
        for place, placed in lines.items():
            scene.append(self._sheet.clickable(placed, partial(self.point_at, place)))
        return scene
