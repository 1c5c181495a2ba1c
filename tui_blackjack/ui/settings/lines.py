"""Lines of text with parts that can be clicked: all that the settings screen is drawn from."""

import textwrap
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len

from tui_blackjack.ui.drawing.sprite import Placed, text
from tui_blackjack.ui.look import TEXT, Ink
from tui_blackjack.ui.widgets.canvas import Canvas


class Piece(NamedTuple):
    x: int
    words: str
    ink: Ink = TEXT
    click: Callable[[], object] | None = None

    @property
    def end(self) -> int:
        return self.x + cell_len(self.words)


Line: TypeAlias = list[Piece]  # later pieces lie on top


class Lines(Canvas):
    def __init__(self, lines: Callable[[int, int], Sequence[Line]], id: str) -> None:
        super().__init__(id=id)
        self._lines = lines

    def scene(self, width: int, height: int) -> list[Placed]:
        scene = []
        for y, line in enumerate(self._lines(width, height)):
            for piece in line:
                scene.append(Placed(piece.x, y, text(piece.words, piece.ink)))
                if piece.click:
                    self.targets.insert(0, (scene[-1].region, piece.click))
        return scene


def ending_at(x: int, words: str, ink: Ink = TEXT) -> Piece:
    return Piece(x - cell_len(words), words, ink)


def in_a_row(x: int, pieces: Iterable[Piece]) -> Line:
    """Pieces end to end from x. The x of each is the gap before it."""
    line: Line = []
    for piece in pieces:
        line.append(piece._replace(x=(line[-1].end if line else x) + piece.x))
    return line


def flowed(x: int, width: int, phrases: Iterable[Line], gap: int = 2) -> list[Line]:
    """Phrases side by side, going on to a new line where one would pass `width`."""
    lines: list[Line] = []
    for phrase in phrases:
        after = in_a_row(lines[-1][-1].end + gap, phrase) if lines else None
        if after and after[-1].end <= width:
            lines[-1] += after
        else:
            lines.append(in_a_row(x, phrase))
    return lines


def wrapped(words: str, width: int, ink: Ink = TEXT, most: int = 2) -> list[Line]:
    parts = textwrap.wrap(words, max(width - 2, 8), max_lines=most, placeholder=" …")
    return [[Piece(1, part, ink)] for part in parts]
