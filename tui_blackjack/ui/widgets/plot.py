"""A small plot of lines, a band and bars, in the theme's colours."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from tui_blackjack.ui.drawing.sprite import RISING, Cell, Placed, Sprite, beside, fitted, text
from tui_blackjack.ui.look import MUTED, STRONG, Ink, Look

Points: TypeAlias = Sequence[tuple[float, float]]  # in order of x

_BAND = "background/muted/18"
_BRAILLE_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # by column, from the top


class Series(NamedTuple):
    points: Points
    label: str = ""
    role: str = "accent"
    dashed: bool = False


class Band(NamedTuple):
    low: Points
    high: Points
    label: str = ""


@dataclass(frozen=True)
class Figure:
    """Later lines lie on top. Bars stand at whole, consecutive x, and go without lines."""

    title: str = ""
    lines: Sequence[Series] = ()
    band: Band | None = None
    bars: Points = ()
    bar_roles: tuple[str, str] = ("good", "bad")  # above and below zero
    x_label: Callable[[float], str] = "{:,.0f}".format
    y_label: Callable[[float], str] = "{:,g}".format
    y_covers: Sequence[float] = ()  # values that the scale reaches, whatever the data
    empty: str = ""  # shown when there are no points

    @property
    def points(self) -> list[tuple[float, float]]:
        curves = [*(line.points for line in self.lines), *(self.band or ())[:2], self.bars]
        return [point for curve in curves for point in curve]


class Scale(NamedTuple):
    low: float
    high: float
    cells: int
    cells_per_tick: int = 0  # if they were made to fit

    @classmethod
    def for_lines(cls, low: float, high: float, rows: int) -> "Scale":
        """The tightest scale whose ticks fall in the middle of evenly spaced rows."""
        if high == low:
            low, high = low - 1, high + 1
        power = 10.0 ** math.floor(math.log10((high - low) / rows))
        spacings = range(1 + (rows > 5), max(rows // 3, 2) + 1)
        steps = [power * each for each in (1, 2, 5, 10, 20, 50, 100)]
        for per_row, spacing in sorted((step / n, n) for step in steps for n in spacings):
            bottom = math.floor(low / per_row + 0.5)
            spare = rows - 1 - (math.floor(high / per_row + 0.5) - bottom)
            if spare >= 0:
                # A scale that ends on a round figure, such as 0 or 100%, does not go past it.
                round_top = math.isclose(high / per_row, round(high / per_row))
                bottom -= 0 if not low else spare if round_top else spare // 2
                return cls((bottom - 0.5) * per_row, (bottom + rows - 0.5) * per_row, rows, spacing)
        return cls(low, high, rows)

    @classmethod
    def for_bars(cls, low: float, high: float, rows: int) -> "Scale":
        """Zero is at the edge of a row."""
        low, high = min(low, 0), max(high, 0) if low or high else 1
        below = min(max(round(rows * -low / (high - low)), low < 0), rows - (high > 0))
        per_row = max(-low / max(below, 1), high / max(rows - below, 1))
        return cls(-below * per_row, (rows - below) * per_row, rows)

    def place(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low) * self.cells

    def cell(self, value: float, parts: int = 1) -> int:
        return min(max(int(self.place(value) * parts + 1e-9), 0), self.cells * parts - 1)

    def value(self, place: float) -> float:
        return self.low + place / self.cells * (self.high - self.low)

    def ticks(self, cells_apart: float, least_step: float = 0) -> list[float]:
        """Multiples of 1, 2 or 5 times a power of ten."""
        least = max((self.high - self.low) / self.cells * cells_apart * (1 - 1e-9), least_step)
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * each for each in (1, 2, 5, 10) if power * each >= least)
        ends = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        return [round(number * step, 9) for number in range(ends[0], ends[1] + 1)]


def draw_figure(figure: Figure, width: int, height: int, look: Look) -> list[Placed]:
    """A title row, the plot with its scale at the left, and a row of x labels."""
    title = text(fitted([figure.title], width), STRONG)
    scene, points, rows = [Placed(0, 0, title)], figure.points, height - 2
    if not points or rows < 2:
        note = text(fitted([figure.empty], width), MUTED)
        return [*scene, Placed((width - note.width) // 2, height // 2, note)]
    heights = [*(y for _, y in points), *figure.y_covers]
    ys = (Scale.for_bars if figure.bars else Scale.for_lines)(min(heights), max(heights), rows)
    labels = _y_labels(figure, ys)
    left = max(map(len, labels.values()), default=0) + 2
    if width - left < 2:
        return scene
    margin = 0.5 if figure.bars else 0
    first, last = min(points)[0] - margin, max(points)[0] + margin
    columns = width - left
    if 0 < len(figure.bars) <= columns:
        columns -= columns % len(figure.bars)  # so that all the bars are as wide as each other
    xs = Scale(first, last if last > first else first + 1, columns)
    for row in range(rows):
        axis = f"{labels[row]} ┤" if row in labels else "│"
        scene.append(Placed(0, rows - row, text(axis.rjust(left), MUTED)))
    legend = _legend(figure, look)
    if title.width + legend.width + 2 <= width:
        scene.append(Placed(width - legend.width, 0, legend))
    scene.append(Placed(left, 1, _Area(xs, ys, look).draw(figure)))
    return scene + list(_x_labels(figure, xs, left, height - 1))


def _y_labels(figure: Figure, ys: Scale) -> dict[int, str]:
    ticks = ys.ticks(ys.cells_per_tick or (2 if ys.cells > 7 else 1))
    if len(ticks) < 2:
        ticks = ys.ticks(0.5)
    return {ys.cell(tick): figure.y_label(tick) for tick in sorted(ticks, key=abs, reverse=True)}


def _x_labels(figure: Figure, xs: Scale, left: int, y: int) -> Iterator[Placed]:
    widest = max(len(figure.x_label(end)) for end in (xs.low, xs.high))
    free_from = 0
    for tick in xs.ticks(widest + (1 if figure.bars else 4), least_step=1):
        label = text(figure.x_label(tick), MUTED)
        x = left + min(xs.cell(tick) - label.width // 2, xs.cells - label.width)
        if x >= free_from:
            free_from = x + label.width + 1
            yield Placed(x, y, label)


def _legend(figure: Figure, look: Look) -> Sprite:
    solid = "**" if look.ascii_only else "⠒⠒"
    keys = [
        (text("--" if line.dashed else solid, Ink(line.role, bold=True)), line.label)
        for line in reversed(figure.lines)
    ]
    if figure.band:
        swatch = text("  ", Ink(bg=_BAND)) if _shades(look) else text("··", MUTED)
        keys.append((swatch, figure.band.label))
    return beside([beside([key, text(label, MUTED)], gap=1) for key, label in keys if label], 2)


def _shades(look: Look) -> bool:
    return look.blocks and not look.ansi


def _height_at(points: Points, x: float) -> float:
    after = min(bisect_left(points, (x,)), len(points) - 1)
    (x0, y0), (x1, y1) = points[max(after - 1, 0)], points[after]
    return y1 if x1 == x0 else y0 + (y1 - y0) * min((x - x0) / (x1 - x0), 1)


class _Area:
    """The cells inside the axes. Rows count from the bottom."""

    def __init__(self, xs: Scale, ys: Scale, look: Look) -> None:
        self._xs, self._ys, self._look = xs, ys, look
        self._rows: list[list[Cell | None]] = [[None] * xs.cells for _ in range(ys.cells)]
        self._shaded: set[tuple[int, int]] = set()

    def draw(self, figure: Figure) -> Sprite:
        if figure.band:
            self._band(figure.band)
        for x, y in figure.bars:
            start, end = round(self._xs.place(x - 0.5)), round(self._xs.place(x + 0.5))
            for column in range(start, end - (end - start > 1)):
                self._fill(column, min(y, 0), max(y, 0), figure.bar_roles[y < 0])
        for line in figure.lines:
            if line.dashed:
                self._dashes(line.points, line.role)
            else:
                self._dots(line)
        return Sprite(self._xs.cells, self._rows[::-1])

    def _band(self, band: Band) -> None:
        for column in range(self._xs.cells):
            low, high = (_height_at(edge, self._xs.value(column + 0.5)) for edge in band[:2])
            if _shades(self._look):
                self._fill(column, low, high, _BAND)
            else:
                for edge in low, high:
                    self._put(column, self._ys.cell(edge), "·", "muted")

    def _fill(self, column: int, low: float, high: float, role: str) -> None:
        """Fill part of a column, to the nearest eighth of a cell."""
        bottom, top = round(self._ys.place(low) * 8), round(self._ys.place(high) * 8)
        for row in range(max(bottom // 8, 0), min(-(-top // 8), self._ys.cells)):
            start, end = max(bottom - 8 * row, 0), min(top - 8 * row, 8)
            if not self._look.blocks:
                cell = ("█" if end - start >= 4 else "_" if start == 0 else "-"), Ink(role)
            elif start > 8 - end or end - start == 8:
                cell = RISING[start], Ink("background", role)
            else:
                cell = RISING[end], Ink(role)
            self._rows[row][column] = cell
            if role == _BAND and end - start >= 4:
                self._shaded.add((column, row))

    def _dashes(self, points: Points, role: str) -> None:
        for column in range(self._xs.cells):
            row, quarter = divmod(self._ys.cell(_height_at(points, self._xs.value(column)), 4), 4)
            dot = chr(0x2800 + _BRAILLE_DOTS[0][3 - quarter])
            self._put(column, row, "-" if self._look.ascii_only else dot, role)

    def _dots(self, line: Series) -> None:
        """Braille gives each cell two dots across and four up."""
        dots = [(self._xs.cell(x, 2), self._ys.cell(y, 4)) for x, y in line.points]
        cells: dict[tuple[int, int], int] = {}
        for (x0, y0), (x1, y1) in pairwise([*dots[:1], *dots]):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(steps + 1):
                x, y = round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
                place = x // 2, y // 4
                cells[place] = cells.get(place, 0) | _BRAILLE_DOTS[x % 2][3 - y % 4]
        for (column, row), bits in cells.items():
            self._put(column, row, chr(0x2800 + bits), line.role, bold=True)

    def _put(self, column: int, row: int, char: str, role: str, bold: bool = False) -> None:
        behind = _BAND if (column, row) in self._shaded else None
        self._rows[row][column] = char, Ink(role, behind, bold)
