"""What one cell of a chart says, and how that is written.

The letters are plays, of which the first that is open is made: `Dh` is double, else hit. A digit
after them means hit instead with so many cards or more. A mark means hit instead if one card can
still make a 6-7-8 or 7-7-7: in any suits (`*`), suited (`'`) or in spades (`"`). A cell
that splits has neither.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from tui_blackjack.engine.hands import Trio
from tui_blackjack.engine.plays import Play

# In the order in which a player considers them.
CELL_LETTERS = {
    Play.SURRENDER: "R",
    Play.SPLIT: "P",
    Play.DOUBLE: "D",
    Play.STAND: "S",
    Play.HIT: "H",
}
TRIO_MARKS = {Trio.MIXED: "*", Trio.SUITED: "'", Trio.SPADES: '"'}
LEGEND = {
    "H": "hit",
    "S": "stand",
    "Dh": "double, else hit",
    "Ds": "double, else stand",
    "P": "split",
    "Rh": "surrender, else hit",
    "Rs": "surrender, else stand",
    "Rp": "surrender, else split",
    "R": "give up the double",
}
TRIO_LEGEND = {
    Trio.MIXED: "hit if 6-7-8 or 7-7-7 can be made",
    Trio.SUITED: "hit if 6-7-8 or 7-7-7 can be made in one suit",
    Trio.SPADES: "hit if 6-7-8 or 7-7-7 can be made in spades",
}
CELL = re.compile(r"""([A-Za-z]+)([3-9]?)([*'"]?)""")
_PLAYS = {letter: play for play, letter in CELL_LETTERS.items()}
_TRIOS = {mark: trio for trio, mark in TRIO_MARKS.items()}


class Instruction(NamedTuple):
    """A cell, taken apart. `str` writes it again."""

    plays: tuple[Play, ...]
    hit_from: int = 0  # so many cards or more hit instead; 0 is never
    hit_for: Trio = Trio.NONE  # the chance of this trio, or of a better one, hits instead

    def plays_with(self, cards: int, trio: Trio = Trio.NONE) -> tuple[Play, ...]:
        hits = 0 < self.hit_from <= cards or Trio.NONE < self.hit_for <= trio
        return (Play.HIT,) if hits else self.plays

    def __str__(self) -> str:
        return f"{cell_of(self.plays)}{self.hit_from or ''}{TRIO_MARKS.get(self.hit_for, '')}"


@cache
def instruction_of(cell: str) -> Instruction:
    match = CELL.fullmatch(cell)
    assert match, cell
    letters, digit, mark = match.groups()
    plays = tuple(_PLAYS[letter] for letter in letters.upper())
    return Instruction(plays, int(digit or 0), _TRIOS.get(mark, Trio.NONE))


def plays_of(cell: str) -> tuple[Play, ...]:
    """`Dh` is double, else hit. A digit or mark is left aside."""
    return instruction_of(cell).plays


def cell_of(plays: Iterable[Play]) -> str:
    return "".join(CELL_LETTERS[play] for play in plays).capitalize()


def with_plays(cell: str, plays: Iterable[Play]) -> str:
    """The cell with other plays. It keeps its digit and mark, unless it now hits or splits."""
    changed = instruction_of(cell)._replace(plays=tuple(plays))
    plain = changed.plays == (Play.HIT,) or Play.SPLIT in changed.plays
    return cell_of(changed.plays) if plain else str(changed)
