"""The table's rules of thumb, each with what it saves, and the picked one lit on the chart."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from textual.app import ComposeResult

from tui_blackjack.coach.citations import rule_book
from tui_blackjack.coach.clauses import Square
from tui_blackjack.coach.savings import ROUNDS_AN_HOUR, Saving, savings
from tui_blackjack.engine.money import format_money
from tui_blackjack.game.cell_words import clause_for, otherwise
from tui_blackjack.game.wording import to_the_cent
from tui_blackjack.ui.chart.grid import Grid, Sections, largest, padded, sections_of
from tui_blackjack.ui.chart.printed_card import write_card
from tui_blackjack.ui.chart.squares import UNLIT, ink_of, least_size, shown_sections
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    centred,
    column,
    fitted,
    line,
    paragraph,
    text,
)
from tui_blackjack.ui.look import ACCENT, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.menu import MARGIN, Menu
from tui_blackjack.ui.widgets.solving_page import SolvingPage

_FIGURES = 17  # columns for the points and the dollars


class _SavingList(Menu[Saving]):
    bet = 0

    def row(self, item: Saving, here: bool, width: int) -> Sprite:
        room = width - _FIGURES
        words = fitted([item.rule.in_full, f"{item.rule.sentence[:-1]} …"], room).ljust(room)
        figures = f"{item.points:z7.3f}{to_the_cent(item.an_hour(self.bet)):>9}"
        return line((words, STRONG if here else TEXT), (figures, Ink("good")))


class RulesOfThumbScreen(SolvingPage[list[Saving]]):
    """It opens on the rule that covers `square`."""

    AUTO_FOCUS = "Menu"
    DEFAULT_CSS = """
    RulesOfThumbScreen { align-horizontal: center; }
    RulesOfThumbScreen > Drawing, RulesOfThumbScreen > Menu { max-width: 156; }
    RulesOfThumbScreen > Menu { height: 1fr; min-height: 7; overflow-y: scroll; }
    RulesOfThumbScreen > #sheet { height: 2fr; min-height: 12; }
    """
    heading = "Rules of thumb"

    def __init__(self, square: Square) -> None:
        super().__init__()
        self._square = square
        self._sheet = Drawing(self._scene, "sheet")
        self.list = _SavingList(self._sheet.redraw, self._drill)

    def body(self) -> ComposeResult:
        yield from (Drawing(self._heading), self.list, self._sheet)

    def work(self) -> Callable[[], list[Saving]]:
        self.subheading, self.list.bet = self.table.title, self.context.game.usual_bet
        self.note = f"{format_money(self.list.bet)} a round, {ROUNDS_AN_HOUR} rounds an hour"
        self.list.fill([])
        return partial(savings, self.table.rules)

    def solved(self) -> None:
        found, clause = self.content or [], clause_for(rule_book(self.table.rules), self._square)
        covering = (
            place
            for place, each in enumerate(found)
            if clause and each.rule.play is clause.play and clause.cells[0] in each.rule.cells
        )
        self.list.fill(found, next(covering, 0))

    def buttons(self) -> Sequence[KeyButton]:
        cells = bool(self.list.items and self.list.current.rule.cells)
        return [
            *(self.list.buttons("Choose") if self.list.items else ()),
            KeyButton(["enter"], "Drill this rule", self._drill, cells),
            KeyButton(["ctrl+s"], "Card to print", partial(write_card, self)),
            KeyButton(self.context.keys["why"], "", self.back),
        ]

    def _drill(self) -> None:
        if cells := self.list.current.rule.cells:
            self.context.open("practice", cells=cells)

    def _heading(self, width: int, height: int) -> list[Placed]:
        figures = text("points  an hour", MUTED)
        right = width - self.list.styles.scrollbar_size_vertical - figures.width - 1
        words = text("Copy the dealer, except for these. Each saves:", MUTED)
        return [Placed(MARGIN, 0, words), Placed(right, 0, figures)]

    def _scene(self, width: int, height: int) -> list[Placed]:
        if not self.list.items:
            return [centred(text("Working out what each rule saves…", MUTED), width, height)]
        saving, chart = self.list.current, rule_book(self.table.rules).chart
        lit, exceptions = set(saving.rule.cells), saving.rule.exceptions
        sections = shown_sections(chart)
        grid = largest(sections, least_size(chart), width - 36, height - 1, self.look)
        grid = grid or _around(sections, {row for row, _ in lit} or {"S20"}, height - 1)

        def paint(square: Square, size: int) -> tuple[str, Ink]:
            cell = chart.cell(*square)
            if square in lit:  # the mark is for screens without colour
                return padded(cell, size, "▸" if self.look.ansi else " "), ink_of(cell, True)
            return padded(cell, size, "✗" if square in exceptions else " "), UNLIT

        words = self._about(saving, min(width - grid.width - 4, 60))
        return [*grid.draw(1, 1, paint, None), Placed(grid.width + 3, 1, words)]

    def _about(self, saving: Saving, width: int) -> Sprite:
        hour = to_the_cent(saving.an_hour(self.list.bet))
        edges = f"{saving.edge_before:z.2%} to {saving.edge_after:z.2%}"
        worth = f"Saves {hour} an hour. Learnt in this order, it takes the edge from {edges}."
        parts = [paragraph(saving.rule.in_full, width, ACCENT), BLANK, paragraph(worth, width)]
        start = paragraph(otherwise(self.table.rules), width, MUTED)
        if sum(part.height for part in parts) + start.height < self._sheet.size.height - 1:
            parts += [BLANK, start]
        return column(parts, centred=False)


def _around(sections: Sections, rows: Collection[str], height: int) -> Grid:
    """These rows, and as many of their neighbours as fit."""
    for reach in range(16, -1, -1):
        near = {
            each
            for every in sections.values()
            for place, row in enumerate(every)
            if row in rows
            for each in every[max(place - reach, 0) : place + reach + 1]
        }
        grid = Grid([sections_of(near or rows)], 4, gap=0)
        if grid.height <= height:
            break
    return grid
