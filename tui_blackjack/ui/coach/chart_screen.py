"""The basic strategy chart of the current table, with the values behind each cell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region

from tui_blackjack.coach.names import WORDS, cell_name
from tui_blackjack.engine.cards import TEN
from tui_blackjack.engine.money import format_money
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.questions import Ask
from tui_blackjack.game.wording import capital
from tui_blackjack.strategy.chart import UPCARDS, Chart, row_of, total_row
from tui_blackjack.strategy.chart_cells import plays_of
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.strategy.long_run import dealt_edge
from tui_blackjack.ui.coach.grid import BLOCKS, CURSOR, LABEL_WIDTH, Square, block, padded
from tui_blackjack.ui.coach.values import value_bars, values_row
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    beside,
    centred,
    column,
    fitted,
    line,
    text,
)
from tui_blackjack.ui.look import ACCENT, FAINT, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.picker import table_picker
from tui_blackjack.ui.widgets.solving_page import SolvingPage

_SIDES = (("Hard",), ("Soft", "Pairs"))  # the blocks at the left, and at the right
_COLUMNS = [[row for title in side for row in BLOCKS[title]] for side in _SIDES]
_CELLS = [(row, upcard) for rows in _COLUMNS for row in rows for upcard in UPCARDS]
_GRID_HEIGHT = 20


@dataclass(frozen=True)
class _Charts:
    chart: Chart
    values: dict[Square, dict[Play, float]]
    edge: float
    other: Chart | None

    def differs(self, row: str, upcard: int) -> bool:
        return bool(self.other and self.other.cells[row][upcard] != self.chart.cells[row][upcard])


class ChartScreen(SolvingPage[_Charts]):
    heading = "Basic strategy"

    def __init__(self) -> None:
        super().__init__()
        self.other: Preset | None = None
        self.hand = self._hand_in_play()
        self.cursor: Square = self.hand or ("H16", TEN)

    def _hand_in_play(self) -> Square | None:
        question = self.context.game_in_view.question
        if not question or not question.cards or question.rules != self.table.rules:
            return None
        hand = question.situation
        unsplittable = (
            question.kind is Ask.PLAY and hand.hands > 1 and Play.SPLIT not in question.plays
        )
        cell = (total_row(hand.total) if unsplittable else row_of(hand), hand.upcard)
        return cell if cell in _CELLS else None

    def body(self) -> ComposeResult:
        yield _Sheet(self)

    def depends_on(self) -> object:
        return super().depends_on(), self.other

    def work(self) -> Callable[[], _Charts]:
        table, other = self.table, self.other
        self.subheading, self.note = table.title, ""

        def charts() -> _Charts:
            solution = solve(table.rules)
            values = {cell: solution.cell_values(*cell) for cell in _CELLS}
            theirs = solve(other.rules).chart if other else None
            return _Charts(solution.chart, values, dealt_edge(table.rules), theirs)

        return charts

    def solved(self) -> None:
        assert self.content
        self.note = f"house edge {self.content.edge:.2%}"
        if self.other:
            differing = self._differing()
            self.note = f"{len(differing) or 'no'} cells differ from {self.other.title}"
            if differing and self.cursor not in differing:
                self.cursor = differing[0]

    def buttons(self) -> Sequence[KeyButton]:
        app = self.context
        moves = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
        compare = KeyButton(["t"], "Compare tables", self._compare)
        if self.other:
            compare = KeyButton(["t"], "Stop comparing", partial(self._compare_with, None))
        return [
            compare,
            KeyButton(["tab"], "Next change" if self.other else "", self._next_difference),
            KeyButton(["enter"], "Drill row", self._drill),
            KeyButton(app.keys["count"], "Index plays", partial(app.open, "indices"), spare=1),
            *(KeyButton([key], "", partial(self._move, *by)) for key, by in moves.items()),
        ]

    def point_at(self, cell: Square) -> None:
        self.cursor = cell
        self.redraw()

    def _move(self, across: int, down: int) -> None:
        row, upcard = self.cursor
        side = int(row in _COLUMNS[1])
        place = (_COLUMNS[side].index(row) + down) % len(_COLUMNS[side])
        crossed, x = divmod(UPCARDS.index(upcard) + across, len(UPCARDS))
        rows = _COLUMNS[(side + crossed) % 2]
        self.point_at((rows[min(place, len(rows) - 1)], UPCARDS[x]))

    def _differing(self) -> list[Square]:
        return [cell for cell in _CELLS if self.content and self.content.differs(*cell)]

    def _next_difference(self) -> None:
        if differing := self._differing():
            here = _CELLS.index(self.cursor)
            self.point_at(next((c for c in differing if _CELLS.index(c) > here), differing[0]))

    def _compare(self) -> None:
        table_picker("Compare with", self.table, self.table).ask(self.app, self._compare_with)

    def _compare_with(self, other: Preset | None) -> None:
        self.other = other
        self.solve_again()

    def _drill(self) -> None:
        self.context.open("practice", cells=[(self.cursor[0], upcard) for upcard in UPCARDS])


class _Sheet(Canvas):
    DEFAULT_CSS = "_Sheet { height: 1fr; }"

    def __init__(self, page: ChartScreen) -> None:
        super().__init__()
        self._page = page

    def scene(self, width: int, height: int) -> list[Placed]:
        charts = self._page.content
        if not charts:
            return [centred(text("Working out the chart…", MUTED), width, height)]
        size = min(max((width - 18) // 20, 3), 5)
        across = LABEL_WIDTH + size * len(UPCARDS)
        gap = 4 if width < 2 * across + 10 else 6
        roomy = height >= _GRID_HEIGHT + 9
        left = max(width - 2 * across - gap, 0) // 2
        top = max(height - _GRID_HEIGHT - (9 if roomy else 2), 0) // 2
        scene = [Placed(left, top + _GRID_HEIGHT - 2 - (not roomy), _legend(self._page))]
        draw = partial(self._cell, charts, size=size)
        for side, titles in enumerate(_SIDES):
            x, y = left + side * (across + gap), top
            for title in titles:
                scene.append(Placed(x, y, block(title, size, draw, self._page.cursor)))
                self._add_targets(BLOCKS[title], x + LABEL_WIDTH, y + 1, size)
                y += scene[-1].sprite.height + roomy
        details = self._details(charts, 2 * across + gap, roomy)
        return [*scene, Placed(left, top + _GRID_HEIGHT + 2 * roomy, details)]

    def _add_targets(self, rows: Sequence[str], left: int, top: int, size: int) -> None:
        for y, row in enumerate(rows, top):
            for place, upcard in enumerate(UPCARDS):
                region = Region(left + place * size, y, size, 1)
                self.targets.append((region, partial(self._page.point_at, (row, upcard))))

    def _cell(self, charts: _Charts, cell: Square, size: int) -> Sprite:
        differs = charts.differs(*cell)
        mark = "●" if cell == self._page.hand else "*" if differs else " "
        ink = FAINT._replace(bg="surface") if charts.other and not differs else None
        if cell == self._page.cursor:
            mark, ink = mark.replace(" ", "▸"), CURSOR
        return _play_square(charts.chart.cells[cell[0]][cell[1]], size, mark, ink)

    def _details(self, charts: _Charts, width: int, roomy: bool) -> Sprite:
        page = self._page
        row, upcard = page.cursor
        cell, values = charts.chart.cells[row][upcard], charts.values[page.cursor]
        best, stake = plays_of(cell)[0], page.context.game.usual_bet
        name, play = f"{capital(cell_name(row, upcard))}: ", f"{_cell_words(cell)}. "
        aside = f"On average, for a bet of {format_money(stake)}:"
        if page.other and charts.other and charts.differs(row, upcard):
            aside = f"At {page.other.title}: {_cell_words(charts.other.cells[row][upcard])}."
        heading = line(
            (name, STRONG), (play, ACCENT), (fitted([aside], width - len(name + play)), MUTED)
        )
        if roomy:
            return column([heading, BLANK, value_bars(values, best, stake, 20)], centred=False)
        return column([heading, values_row(values, best, stake)], centred=False)


def _legend(page: ChartScreen) -> Sprite:
    def key(cell: str) -> Sprite:
        return beside([_play_square(cell, 3), text(WORDS[plays_of(cell)[0]], MUTED)], gap=1)

    fallback = line(("Dh", TEXT), (" double, else hit", MUTED))
    hand = line(("●", TEXT), (" your hand", MUTED)) if page.hand else BLANK
    rows = [[key("H"), key("S"), key("D")], [key("P"), key("R")], [fallback, hand]]
    return column([beside(row, gap=2) for row in rows], centred=False)


def _play_square(cell: str, size: int, mark: str = " ", ink: Ink | None = None) -> Sprite:
    colour = Ink("auto", str(plays_of(cell)[0]), bold=mark != " ")
    return text(padded(cell, size, mark), ink or colour)


def _cell_words(cell: str) -> str:
    return ", else ".join(WORDS[play] for play in plays_of(cell))
