"""The rows and columns of a strategy chart, whatever its cells show, as large as there is room."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from textual.geometry import Region

from tui_blackjack.coach.clauses import Square
from tui_blackjack.coach.names import upcard_name
from tui_blackjack.engine.cards import value_name
from tui_blackjack.game.chart_notes import margin_label
from tui_blackjack.strategy.chart import SECTIONS, UPCARDS
from tui_blackjack.ui.drawing.sprite import Cell, Placed, Sprite, text
from tui_blackjack.ui.look import ACCENT, MUTED, TEXT, Ink, Look

Sections: TypeAlias = Mapping[str, Sequence[str]]  # the rows under each title
Painter: TypeAlias = Callable[[Square, int], tuple[str, Ink]]  # a square's text, at that width

CURSOR = Ink("background", "text", bold=True)
_ON_THE_RIGHT = ("Soft", "Pairs")


def sections_of(rows: Collection[str]) -> Sections:
    held = {title: [row for row in every if row in rows] for title, every in SECTIONS.items()}
    return {title: found for title, found in held.items() if found}


class Grid(NamedTuple):
    columns: Sequence[Sections]
    size: int  # of a square, across
    pitch: int = 1  # and down: 2 draws half a line above and below its text
    gap: int = 1  # between the sections of a column

    @property
    def label(self) -> int:
        return max(6, *(len(title) + 1 for column in self.columns for title in column))

    @property
    def width(self) -> int:
        return len(self.columns) * self._step - self._between

    @property
    def height(self) -> int:
        return max(y + self._height(rows) for _, y, _, rows in self._blocks())

    @property
    def _between(self) -> int:
        return 1 if self.size in (2, 4) else 4  # those sizes are for where it is tight

    @property
    def _step(self) -> int:
        return self.label + self.size * len(UPCARDS) + self._between

    def _height(self, rows: Sequence[str]) -> int:
        return self.pitch * (len(rows) + 1)

    def _blocks(self) -> Iterator[tuple[int, int, str, Sequence[str]]]:
        for place, column in enumerate(self.columns):
            y = 0
            for title, rows in column.items():
                yield place * self._step, y, title, rows
                y += self._height(rows) + self.gap

    def regions(self, left: int, top: int) -> Iterator[tuple[Region, Square]]:
        for x, y, _, rows in self._blocks():
            for down, row in enumerate(rows, 1):
                for across, upcard in enumerate(UPCARDS):
                    corner = left + x + self.label + across * self.size, top + y + down * self.pitch
                    yield Region(*corner, self.size, self.pitch), (row, upcard)

    def draw(self, left: int, top: int, paint: Painter, picked: Square | None) -> list[Placed]:
        return [
            Placed(left + x, top + y, self._block(title, rows, paint, picked))
            for x, y, title, rows in self._blocks()
        ]

    def _block(
        self, title: str, rows: Sequence[str], paint: Painter, picked: Square | None
    ) -> Sprite:
        picked_row, picked_upcard = picked if picked and picked[0] in rows else (None, None)
        name, size = upcard_name if self.size > 2 else value_name, self.size
        upcards = [
            (padded(name(u), size), ACCENT if u == picked_upcard else MUTED) for u in UPCARDS
        ]
        lines = [self._line(title, ACCENT, upcards)]
        above = [("", TEXT)] * len(UPCARDS)
        for row in rows:
            squares = [paint((row, upcard), size) for upcard in UPCARDS]
            lines += self._seam(above, squares)
            lines.append(
                self._line(margin_label(row), ACCENT if row == picked_row else TEXT, squares)
            )
            above = squares
        lines += self._seam(above, [("", TEXT)] * len(UPCARDS))
        return Sprite(len(lines[0]), lines)

    def _line(self, label: str, ink: Ink, squares: Sequence[tuple[str, Ink]]) -> list[Cell | None]:
        parts = ((label.rjust(self.label - 1) + " ", ink), *squares)
        return [cell for part in parts for cell in text(*part).rows[0]]

    def _seam(
        self, above: Sequence[tuple[str, Ink]], below: Sequence[tuple[str, Ink]]
    ) -> list[list[Cell | None]]:
        """The line that two tall rows share, half each."""
        if self.pitch == 1:
            return []
        inks = (
            Ink(upper.bg or "background", lower.bg or "background")
            for (_, upper), (_, lower) in zip(above, below, strict=True)
        )
        halves = [((" " if ink.fg == ink.bg else "▀") * self.size, ink) for ink in inks]
        return [self._line("", TEXT, halves)]


def side_by_side(sections: Sections) -> list[Sections]:
    """Soft hands and pairs at the right, and the rest at the left."""
    return [
        {title: rows for title, rows in sections.items() if (title in _ON_THE_RIGHT) == right}
        for right in (False, True)
    ]


def largest(sections: Sections, least: int, width: int, height: int, look: Look) -> Grid | None:
    """The whole chart, in squares at least so wide, if it fits."""
    columns, halves = side_by_side(sections), not (look.ansi or look.ascii_only)
    grids = [Grid(columns, size, 2) for size in (7, 6, 5) if halves]
    grids += [Grid(columns, size, 1, gap) for gap in (1, 0) for size in range(5, least - 1, -1)]
    return next((each for each in grids if each.width <= width and each.height <= height), None)


def padded(words: str, size: int, mark: str = " ") -> str:
    """Words that start in the middle of a square, with the mark just before them."""
    indent = min((size - 1) // 2, size - len(words))
    return ((mark.rjust(indent) if indent else "") + words).ljust(size)
