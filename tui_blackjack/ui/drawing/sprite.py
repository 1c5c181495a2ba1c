"""Small pictures made of cells, and the ways to put them together."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from tui_blackjack.ui.look import TEXT, Ink

Cell: TypeAlias = tuple[str, Ink]  # a wide character is followed by a cell with no text
Row: TypeAlias = Sequence[Cell | None]  # None shows what is beneath


class Sprite(NamedTuple):
    width: int
    rows: Sequence[Row]

    @property
    def height(self) -> int:
        return len(self.rows)


class Placed(NamedTuple):
    x: int
    y: int
    sprite: Sprite

    @property
    def region(self) -> Region:
        return Region(self.x, self.y, self.sprite.width, self.sprite.height)


NOTHING = Sprite(0, ())
BENEATH = ""  # as a role: the background of whatever the cell is painted over
RISING = " ▁▂▃▄▅▆▇█"


@lru_cache(maxsize=2048)
def text(words: str, ink: Ink) -> Sprite:
    cells: list[Cell] = []
    for char in words:
        if width := cell_len(char):
            cells += [(char, ink), ("", ink)][:width]
        elif cells and cells[-1][0] and char.isprintable():
            cells[-1] = (cells[-1][0] + char, ink)  # a combining accent
    return Sprite(len(cells), (cells,))


BLANK = text(" ", TEXT)


def picture(lines: Iterable[str], ink: Ink) -> Sprite:
    return column([text(line, ink) for line in lines])


def fitted(choices: Iterable[str], width: int) -> str:
    """The first wording that fits, or else the last one cut short."""
    words = ""
    for words in choices:
        if cell_len(words) <= width:
            return words
    return set_cell_size(words, max(width - 1, 0)) + "…"


def overlay(parts: Sequence[Placed]) -> Sprite:
    """One sprite from several; later ones lie on top."""
    width = max((x + sprite.width for x, _, sprite in parts), default=0)
    height = max((y + len(sprite.rows) for _, y, sprite in parts), default=0)
    rows: list[list[Cell | None]] = [[None] * width for _ in range(height)]
    for x, y, sprite in parts:
        for row, cells in zip(rows[y:], sprite.rows, strict=False):
            if None in cells:
                cells = [new or old for new, old in zip(cells, row[x:], strict=False)]
            row[x : x + len(cells)] = cells
    return Sprite(width, rows)


def column(sprites: Sequence[Sprite], *, centred: bool = True) -> Sprite:
    """One under another, centred or else flush left."""
    width = max((sprite.width for sprite in sprites), default=0)
    rows: list[Row] = []
    for sprite in sprites:
        left = (width - sprite.width) // 2 if centred else 0
        before, after = [None] * left, [None] * (width - sprite.width - left)
        rows += [[*before, *row, *after] for row in sprite.rows]
    return Sprite(width, rows)


def spaced(parts: Sequence[Sprite]) -> Sprite:
    """One under another, with an empty row between them."""
    return column([each for part in parts for each in (part, BLANK)][:-1], centred=False)


def beside(sprites: Sequence[Sprite], gap: int = 0) -> Sprite:
    """Side by side, standing on one line."""
    height = max((sprite.height for sprite in sprites), default=0)
    rows: list[list[Cell | None]] = [[] for _ in range(height)]
    x = right = 0
    for width, cells in sprites:
        if width:
            for row, more in zip(rows[height - len(cells) :], cells, strict=True):
                row += [None] * (x - len(row))
                row += more
            right, x = x + width, x + width + gap
    for row in rows:
        row += [None] * (right - len(row))
    return Sprite(right, rows if right else [])


def line(*parts: tuple[str, Ink]) -> Sprite:
    """One row of words in several inks."""
    return beside([text(words, ink) for words, ink in parts])


def paragraph(words: str, width: int, ink: Ink = TEXT, most: int | None = None) -> Sprite:
    """Wrapped, and cut short after `most` lines."""
    lines = wrap(words, max(width, 2), max_lines=most, placeholder=" …")
    return column([text(each, ink) for each in lines], centred=False)


def centred(sprite: Sprite, width: int, height: int) -> Placed:
    return Placed(max(width - sprite.width, 0) // 2, max(height - sprite.height, 0) // 2, sprite)


def centred_in(sprite: Sprite, region: Region, row: int = 0) -> Placed:
    """Centred across a region, on one of its rows."""
    return Placed(region.x + (region.width - sprite.width) // 2, region.y + row, sprite)


def paint(rows: list[list[Cell]], placed: Placed) -> None:
    """Draw onto full rows, clipped at their edges. An ink without a background takes theirs."""
    left, top, sprite = placed
    for y, cells in enumerate(sprite.rows, top):
        if 0 <= y < len(rows):
            row = rows[y]
            width = len(row)
            for x, cell in enumerate(cells, left):
                if cell and 0 <= x < width:
                    row[x] = (
                        cell if cell[1].bg and cell[1].fg else (cell[0], _over(cell[1], row[x][1]))
                    )


@lru_cache(maxsize=4096)
def _over(ink: Ink, beneath: Ink) -> Ink:
    return Ink(ink.fg or beneath.bg or "background", ink.bg or beneath.bg, ink.bold)
