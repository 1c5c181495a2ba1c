"""A strategy chart, and how to follow it when its first choice is not open."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from tui_blackjack.engine.cards import ACE, TEN, value_name
from tui_blackjack.engine.hands import Total
from tui_blackjack.engine.plays import Play, Situation

UPCARDS = (*range(2, TEN + 1), ACE)  # in the order of a chart's columns
HARD_ROWS = tuple(f"H{points}" for points in range(5, 22))
SOFT_ROWS = tuple(f"S{points}" for points in range(13, 22))
PAIR_ROWS = tuple(f"P{value_name(value)}" for value in UPCARDS)
ROWS = HARD_ROWS + SOFT_ROWS + PAIR_ROWS

# In the order in which a player considers them.
CELL_LETTERS = {
    Play.SURRENDER: "R",
    Play.SPLIT: "P",
    Play.DOUBLE: "D",
    Play.STAND: "S",
    Play.HIT: "H",
}
LEGEND = {
    "H": "hit",
    "S": "stand",
    "Dh": "double, else hit",
    "Ds": "double, else stand",
    "P": "split",
    "Rh": "surrender, else hit",
    "Rs": "surrender, else stand",
    "Rp": "surrender, else split",
}
_PLAYS = {letter: play for play, letter in CELL_LETTERS.items()}
# What is left when no play of the cell is open. Split aces that cannot draw do better to resplit.
_LAST_RESORTS = (Play.DECLINE, Play.RIDE_FIRST, Play.SPLIT, Play.STAND)


def total_row(total: Total) -> str:
    """Hard 4 and soft 12 are pairs; when they cannot be split they go by the next row."""
    return f"S{max(total.points, 13)}" if total.soft else f"H{min(max(total.points, 5), 21)}"


def row_of(situation: Situation) -> str:
    if not situation.pair:
        return total_row(situation.total)
    return f"P{value_name(ACE if situation.total.soft else situation.total.points // 2)}"


def row_total(row: str) -> Total:
    if row in PAIR_ROWS:
        value = UPCARDS[PAIR_ROWS.index(row)]
        return Total().plus(value).plus(value)
    return Total(int(row[1:]), soft=row in SOFT_ROWS)


def row_title(row: str) -> str:
    """`hard 16`, `soft 18` or `8,8`."""
    if row in PAIR_ROWS:
        return f"{row[1]},{row[1]}"
    return f"{'soft' if row in SOFT_ROWS else 'hard'} {row[1:]}"


@cache
def plays_of(cell: str) -> tuple[Play, ...]:
    """`Dh` is double, else hit."""
    return tuple(_PLAYS[letter] for letter in cell.upper())


def cell_of(plays: Iterable[Play]) -> str:
    return "".join(CELL_LETTERS[play] for play in plays).capitalize()


@dataclass(frozen=True)
class Chart:
    cells: Mapping[str, Mapping[int, str]]  # by row, then by the upcard's value

    def play(self, situation: Situation, legal: frozenset[Play]) -> Play:
        """The first legal play of the hand's cell; a pair that cannot split goes by its total.

        It answers offers too: early surrender, insurance (never), and bets behind.
        """
        for row in (row_of(situation), total_row(situation.total)):
            for play in plays_of(self.cells[row][situation.upcard]):
                if play in legal:
                    return play
                if play is Play.SPLIT and Play.DECLINE in legal:
                    return Play.DECLINE  # the split is still to come, so do not surrender
        return next(play for play in _LAST_RESORTS if play in legal)
