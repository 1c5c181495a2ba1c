"""Progress: results against expectation, accuracy by hand and over time, and readiness."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from tui_blackjack.game.progress import read_progress, read_tables, titled_scopes
from tui_blackjack.practice.statistics import counted, leaks
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.storage.tallies import ALL_TIME, Scope
from tui_blackjack.ui.canvas import Canvas
from tui_blackjack.ui.choices import Picker, Tabs
from tui_blackjack.ui.drawing.sprite import Placed
from tui_blackjack.ui.keys import Button
from tui_blackjack.ui.page import Page
from tui_blackjack.ui.progress import accuracy, readiness, results

_TABS = RESULTS, ACCURACY, OVER_TIME, READINESS = "Results", "Accuracy", "Over time", "Readiness"


class ProgressScreen(Page):
    heading = "Progress"

    def __init__(self) -> None:
        super().__init__()
        self._saved = self.blackjack.game.saved
        self._people = [person.name for person in self.blackjack.game.people]
        self._person, self._scope = PLAYER, ALL_TIME
        self._tabs = Tabs(_TABS, partial(self.point_at, 0))
        self._sheet = _Sheet(self)
        self.cursor = 0
        self._read()

    @property
    def tab(self) -> str:
        return _TABS[self._tabs.chosen]

    def body(self) -> ComposeResult:
        yield from (self._tabs, self._sheet)

    def on_screen_resume(self) -> None:
        self._read()  # a drill may have changed it
        self.point_at(self.cursor)

    def _read(self) -> None:
        self.progress = self._saved.read(lambda db: read_progress(db, self._scope, self._person))
        self.tables = self._saved.read(lambda db: read_tables(db, self._person))
        self.leaks = leaks(self.progress.cells)
        this_sitting = self._scope == Scope("sitting", self._saved.sitting)
        self.subheading = "This sitting" if this_sitting else self.progress.title
        if len(self._people) > 1:
            self.subheading = f"{self._person}: {self.subheading}"
        rounds, decisions = self.progress.winnings.count, self.progress.answers.count
        self.note = f"{counted(rounds, 'round')}, {counted(decisions, 'decision')}"

    def buttons(self) -> Sequence[Button]:
        enter = Button(["enter"], "Drill leaks", self._drill, bool(self.leaks))
        if self.tab == READINESS:
            enter = Button(["enter"], "Its leaks", self._show_table, bool(self.tables))
        one = Button(["d"], "Drill one", self._drill_one, bool(self.leaks), spare=1)
        return [
            *self._tabs.buttons("View"),
            enter,
            *([one] if self.tab == ACCURACY else []),
            Button(["s"], "Scope", self._pick_scope),
            Button(["p"], "Person" * (len(self._people) > 1), self._next_person),
            Button(["up"], "", lambda: self.point_at(self.cursor - 1)),
            Button(["down"], "", lambda: self.point_at(self.cursor + 1)),
        ]

    def point_at(self, place: int) -> None:
        listed = self.tables if self.tab == READINESS else self.leaks
        self.cursor = max(min(place, len(listed) - 1), 0)
        self._sheet.redraw()
        self.redraw_bars()

    def _look_at(self, scope: Scope) -> None:
        self._scope = scope
        self._read()
        self.point_at(0)

    def _pick_scope(self) -> None:
        titled = self._saved.read(lambda db: titled_scopes(db, self._person, self._saved.sitting))
        scopes = list(titled)
        first = scopes.index(self._scope) if self._scope in scopes else 0
        picker = Picker("Progress over", list(titled.values()), first)
        picker.ask(self.app, lambda place: self._look_at(scopes[place]))

    def _next_person(self) -> None:
        self._person = self._people[self._people.index(self._person) + 1 - len(self._people)]
        self._look_at(self._scope)

    def _show_table(self) -> None:
        self._look_at(Scope("table", self.tables[self.cursor].table))
        self._tabs.choose(_TABS.index(ACCURACY))

    def _drill(self) -> None:
        self.blackjack.open("practice", cells=[(leak.row, leak.upcard) for leak in self.leaks])

    def _drill_one(self) -> None:
        leak = self.leaks[self.cursor]
        self.blackjack.open("practice", cells=[(leak.row, leak.upcard)])


class _Sheet(Canvas):
    DEFAULT_CSS = "_Sheet { height: 1fr; margin: 1 1 0 1; }"

    def __init__(self, page: ProgressScreen) -> None:
        super().__init__()
        self._page = page

    def scene(self, width: int, height: int) -> list[Placed]:
        page = self._page
        if page.tab == RESULTS:
            return results.draw_results(page.progress, width, height, self.look)
        if page.tab == OVER_TIME:
            return results.draw_form(page.progress, width, height, self.look)
        if page.tab == ACCURACY:
            scene, lines = accuracy.draw(page.progress, page.leaks, page.cursor, width, height)
        else:
            scene, lines = readiness.draw(page.tables, page.cursor, width, height)
        self.targets += [(at.region, partial(page.point_at, place)) for place, at in lines.items()]
        return [*scene, *lines.values()]
