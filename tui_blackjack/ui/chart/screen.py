"""The basic strategy chart of the current table, with the values behind each cell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult

from tui_blackjack.coach.citations import rule_book
from tui_blackjack.coach.clauses import Square
from tui_blackjack.coach.rules_of_thumb import RuleBook
from tui_blackjack.engine.cards import TEN
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.questions import Ask
from tui_blackjack.game.cell_words import cell_words
from tui_blackjack.game.chart_notes import exceptions_of
from tui_blackjack.game.coach_words import play_name
from tui_blackjack.strategy.chart import TOKEN_ROWS, UPCARDS, Chart
from tui_blackjack.strategy.chart_cells import instruction_of
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.strategy.long_run import dealt_edge
from tui_blackjack.ui.chart.cell_panel import CellPanel
from tui_blackjack.ui.chart.grid import CURSOR, Grid, Sections, largest, padded
from tui_blackjack.ui.chart.printed_card import write_card
from tui_blackjack.ui.chart.rules_screen import RulesOfThumbScreen
from tui_blackjack.ui.chart.squares import (
    UNLIT,
    ink_of,
    least_size,
    legend,
    short_legend,
    shown_sections,
)
from tui_blackjack.ui.drawing.sprite import BLANK, Placed, centred, column, paragraph, text
from tui_blackjack.ui.look import MUTED, PICKED, TEXT, Ink
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.picker import table_picker
from tui_blackjack.ui.widgets.solving_page import SolvingPage

_BESIDE, _BENEATH = 42, 11  # the least room for the picked cell's words and values
_ABOUT = {
    "Doubled": "After a double's one card you may stand, or rescue (R): give the hand up, lose "
    "the first bet and take the double back. Stand on any total that is not listed.",
    "Token": "The hand that a free split adds rides on a token, so it has nothing to lose and "
    "plays more boldly. Totals that are not listed play as usual.",
}


@dataclass(frozen=True)
class _Charts:
    book: RuleBook
    sections: Sections
    size: int
    edge: float
    other: Chart | None
    differing: list[Square]


class ChartScreen(SolvingPage[_Charts]):
    DEFAULT_CSS = "ChartScreen > Drawing { height: 1fr; }"
    heading = "Basic strategy"

    def __init__(self) -> None:
        super().__init__()
        self.other: Preset | None = None
        self.hand: Square | None = None
        self.cursor: Square = ("H16", TEN)
        self._hand_words = ""
        self._columns: Sequence[Sections] = ()  # as the arrows go through them
        self._sheet = Drawing(self._scene)

    def body(self) -> ComposeResult:
        yield self._sheet

    def depends_on(self) -> object:
        return super().depends_on(), self.other

    def work(self) -> Callable[[], _Charts]:
        table, other = self.table, self.other
        self.subheading, self.note = table.title, ""

        def charts() -> _Charts:
            book, theirs = rule_book(table.rules), solve(other.rules).chart if other else None
            sections = shown_sections(book.chart)
            shown = {row for rows in sections.values() for row in rows}
            differing = [c for c in book.chart.differences(theirs or book.chart) if c[0] in shown]
            edge = dealt_edge(table.rules)
            return _Charts(book, sections, least_size(book.chart), edge, theirs, differing)

        return charts

    def solved(self) -> None:
        assert self.content
        before = self.hand
        self._find_hand(self.content.book.chart)
        if self.hand and self.hand != before:
            self.cursor = self.hand
        if self.cursor[0] not in self._rows():
            self.cursor = ("H16", TEN)
        self.note = f"house edge {self.content.edge:.2%}"
        if self.other:
            differing = self.content.differing
            self.note = f"{len(differing) or 'no'} cells differ from {self.other.title}"
            if differing and self.cursor not in differing:
                self.cursor = differing[0]

    def _find_hand(self, chart: Chart) -> None:
        self.hand, self._hand_words = None, ""
        question = self.context.game_in_view.question
        if not question or not question.cards or question.rules != self.table.rules:
            return
        hand, asked = question.situation, question.kind in (Ask.PLAY, Ask.RESCUE)
        if asked and hand.hands > 1 and Play.SPLIT not in question.plays:
            hand = hand._replace(pair=False)
        if (row := chart.row_for(hand, question.plays)) in self._rows():
            self.hand = row, hand.upcard
            cell = instruction_of(chart.cell(*self.hand))
            if asked and (cell.hit_from or cell.hit_for):
                play = play_name(chart.play(hand, question.plays), row)
                self._hand_words = f"With your cards: {play}."

    def buttons(self) -> Sequence[KeyButton]:
        app, wide = self.context, self.size.width >= 110
        moves = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
        compare = KeyButton(["t"], "Compare" + " tables" * wide, self._compare)
        tab = KeyButton(["tab"], "", self._next_section)
        if self.other:
            compare = KeyButton(["t"], "Stop comparing", partial(self._compare_with, None))
            tab = KeyButton(["tab"], "Next change", self._next_difference)
        indices = "Index plays" if wide else "Indices"
        return [
            compare,
            tab,
            KeyButton(["enter"], "Drill" + " row" * wide, self._drill),
            KeyButton(app.keys["why"], "Rules" + " of thumb" * wide, self._show_rules, spare=1),
            KeyButton(["ctrl+s"], "Card", partial(write_card, self), spare=2),
            KeyButton(app.keys["count"], indices, partial(app.open, "indices"), spare=3),
            *(KeyButton([key], "", partial(self._move, *by)) for key, by in moves.items()),
        ]

    def point_at(self, cell: Square) -> None:
        self.cursor = cell
        self._sheet.redraw()

    def _rows(self) -> list[str]:
        sections = self.content.sections.values() if self.content else ()
        return [row for rows in sections for row in rows]

    def _move(self, across: int, down: int) -> None:
        if not (self.content and self._columns):
            return
        row, upcard = self.cursor
        columns = [[row for rows in each.values() for row in rows] for each in self._columns]
        side = next((place for place, rows in enumerate(columns) if row in rows), 0)
        place = (columns[side].index(row) + down) % len(columns[side])
        crossed, x = divmod(UPCARDS.index(upcard) + across, len(UPCARDS))
        rows = columns[(side + crossed) % len(columns)]
        self.point_at((rows[min(place, len(rows) - 1)], UPCARDS[x]))

    def _next_section(self) -> None:
        if self.content:
            each = list(self.content.sections.values())
            here = next(place for place, rows in enumerate(each) if self.cursor[0] in rows)
            self.point_at((each[(here + 1) % len(each)][0], self.cursor[1]))

    def _next_difference(self) -> None:
        if self.content and (differing := self.content.differing):
            cells = [(row, upcard) for row in self._rows() for upcard in UPCARDS]
            later = cells[cells.index(self.cursor) + 1 :]
            self.point_at(next((cell for cell in later if cell in differing), differing[0]))

    def _compare(self) -> None:
        table_picker("Compare with", self.table, self.table).ask(self.app, self._compare_with)

    def _compare_with(self, other: Preset | None) -> None:
        self.other = other
        self.solve_again()

    def _drill(self) -> None:
        self.context.open("practice", cells=[(self.cursor[0], upcard) for upcard in UPCARDS])

    def _show_rules(self) -> None:
        self.app.push_screen(RulesOfThumbScreen(self.cursor))

    def _scene(self, width: int, height: int) -> list[Placed]:
        if not (charts := self.content):
            return [centred(text("Working out the chart…", MUTED), width, height)]
        fit = partial(largest, charts.sections, charts.size, look=self.look)
        beside, beneath = fit(width - _BESIDE, height), fit(width - 2, height - _BENEATH)
        if beneath and not (beside and beside.pitch > 1):
            return self._panel_beneath(charts, beneath, width, height)
        if beside:
            return self._panel_beside(charts, beside, width, height)
        if (grid := fit(width - 2, height - 2)) and len(charts.sections) == charts.size == 3:
            return self._panel_in_gaps(charts, grid, width, height)
        return self._one_section(charts, width, height)

    def _panel_beneath(self, charts: _Charts, grid: Grid, width: int, height: int) -> list[Placed]:
        panel, third = self._panel(charts), (max(grid.width, min(width - 4, 116)) - 6) // 3
        left, y = (width - 3 * third - 6) // 2, (height - grid.height - _BENEATH + 1) // 2
        parts = panel.words(third, True), panel.values(third, False), legend(charts.book.chart)
        scene = self._grid(charts, grid, (width - grid.width) // 2, y)
        for place, part in enumerate(parts):
            x = min(left + place * (third + 3), width - part.width - 1)
            scene.append(Placed(x, y + grid.height + 1, part))
        return scene

    def _panel_beside(self, charts: _Charts, grid: Grid, width: int, height: int) -> list[Placed]:
        room = min(width - grid.width - 6, 56)
        x, y = (width - grid.width - room - 4) // 2, (height - grid.height) // 2
        words, key = self._panel(charts).upright(room, height - y), legend(charts.book.chart)
        scene = [*self._grid(charts, grid, x, y), Placed(x + grid.width + 4, y, words)]
        if words.height < (low := grid.height - key.height):
            scene.append(Placed(x + grid.width + 4, y + low, key))
        return scene

    def _panel_in_gaps(self, charts: _Charts, grid: Grid, width: int, height: int) -> list[Placed]:
        """The rule goes under the hard totals, and the values on the last two rows."""
        x, y = (width - grid.width) // 2, (height - grid.height - 2) // 2
        panel, foot = self._panel(charts), y + len(charts.sections["Hard"]) + 1
        return [
            *self._grid(charts, grid, x, y),
            Placed(x, foot, short_legend(charts.book.chart)),
            Placed(x, foot + 1, panel.rule(grid.width // 2, most=2)),
            Placed(x, y + grid.height, panel.two_lines(grid.width)),
        ]

    def _one_section(self, charts: _Charts, width: int, height: int) -> list[Placed]:
        """Where the whole chart does not fit: the cursor's section, under a tab for each."""
        row, upcard = self.cursor
        shown = {
            title: rows[max(rows.index(row) + 3 - height, 0) :]  # a long one scrolls
            for title, rows in charts.sections.items()
            if row in rows
        }
        grid, scene, x = Grid([shown], 4), [], 1
        for title, rows in charts.sections.items():
            tab = text(f" {title} ", PICKED if title in shown else TEXT._replace(bg="surface"))
            go_there = partial(self.point_at, (rows[0], upcard))
            scene.append(self._sheet.clickable(Placed(x, 0, tab), go_there))
            x += tab.width + 1
        scene.append(Placed(x + 1, 0, text("" if self.other else "Tab: next", MUTED)))
        top = 1 + (height > 21)
        cells = {each: charts.book.chart.cells[each] for rows in shown.values() for each in rows}
        about = paragraph(_ABOUT.get(next(iter(shown)), ""), grid.width - 1, MUTED)
        foot = column(
            [about, *[BLANK] * bool(about.height), short_legend(Chart(cells))], centred=False
        )
        low = top + grid.height
        scene.append(Placed(2, low + (low + foot.height < height), foot))
        scene += self._grid(charts, grid, 0, top)
        self._columns = [charts.sections]
        room = min(width - grid.width - 3, 56)
        words = self._panel(charts).upright(room, height - top)
        return [*scene, Placed(grid.width + 2, top, words)]

    def _grid(self, charts: _Charts, grid: Grid, x: int, y: int) -> list[Placed]:
        chart, differing = charts.book.chart, set(charts.differing)
        changed = "!" if "*" in exceptions_of(chart) else "*"

        def paint(square: Square, size: int) -> tuple[str, Ink]:
            cell, differs = chart.cell(*square), square in differing
            mark = "●" if square == self.hand else changed if differs else " "
            if square == self.cursor:
                return padded(cell, size, mark.replace(" ", "▸")), CURSOR
            unlit = charts.other and not differs
            return padded(cell, size, mark), UNLIT if unlit else ink_of(cell, mark != " ")

        self._columns = grid.columns
        self._sheet.targets += [(at, partial(self.point_at, c)) for at, c in grid.regions(x, y)]
        return grid.draw(x, y, paint, self.cursor)

    def _panel(self, charts: _Charts) -> CellPanel:
        aside = self._hand_words if self.cursor == self.hand else ""
        if self.cursor[0] in TOKEN_ROWS and not aside:
            aside = "A free split's hand has nothing to lose."
        if self.other and charts.other and self.cursor in charts.differing:
            words = cell_words(self.other.rules, charts.other, self.cursor)
            aside = f"At {self.other.title}: {words}."
        return CellPanel(charts.book, self.cursor, self.context.game.usual_bet, aside)
