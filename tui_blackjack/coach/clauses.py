"""A block of a chart that one short sentence covers, and that sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TypeAlias

from tui_blackjack.engine.cards import ACE, TEN
from tui_blackjack.engine.hands import Trio
from tui_blackjack.engine.plays import Play
from tui_blackjack.strategy.chart import (
    HARD_ROWS,
    PAIR_ROWS,
    RESCUE_ROWS,
    SOFT_ROWS,
    TOKEN_ROWS,
    UPCARDS,
    is_rescue_row,
    money_row,
    row_total,
)
from tui_blackjack.strategy.chart_cells import Instruction
from tui_blackjack.words import listed

Square: TypeAlias = tuple[str, int]  # a row and an upcard

_VERBS = {Play.STAND: "stand on"}
TRIO_SUITS = {Trio.MIXED: "", Trio.SUITED: " in one suit", Trio.SPADES: " in spades"}


class CellPart(Enum):
    """The part of a cell that a clause settles."""

    PLAY = auto()  # whether to surrender, split or double; or else whether to hit or stand
    CARDS = auto()  # how many cards hit instead
    TRIO = auto()  # which chance of a bonus hits instead
    WHOLE = auto()  # all of it: a pair that is not played as its total, a token or a rescue


@dataclass(frozen=True)
class Clause:
    part: CellPart
    says: Instruction
    rows: tuple[str, ...]
    upcards: tuple[int, ...]
    exceptions: tuple[Square, ...] = ()
    unless: tuple[str, ...] = ()  # provisos for what other rules put first

    @property
    def play(self) -> Play:
        return self.says.plays[0]

    @cached_property
    def cells(self) -> tuple[Square, ...]:
        """The block, less its exceptions."""
        block = ((row, upcard) for row in self.rows for upcard in self.upcards)
        return tuple(cell for cell in block if cell not in self.exceptions)

    @property
    def lead(self) -> str:
        """`stand on`, or `with 4 or more cards, hit`."""
        if self.part is CellPart.CARDS:
            return f"with {self.says.hit_from} or more cards, hit"
        if self.part is CellPart.TRIO:
            return f"if one card can make 6-7-8{TRIO_SUITS[self.says.hit_for]}, hit"
        verb = _VERBS.get(self.play, str(self.play))
        if is_rescue_row(self.rows[0]) and self.play is Play.SURRENDER:
            verb = "rescue"
        if self.rows[0] in PAIR_ROWS and self.play is not Play.SPLIT:
            verb += " a pair of"
        return f"on a token, {verb}" if self.rows[0] in TOKEN_ROWS else verb

    @property
    def hands(self) -> str:
        """`hard 13 to 16 against 2 to 6`."""
        return f"{rows_in_words(self.rows)} against {upcards_in_words(self.upcards)}"

    @property
    def statement(self) -> str:
        """Without its exceptions."""
        if self.upcards != UPCARDS or self.part is not CellPart.PLAY:
            return f"{self.lead} {self.hands}"
        # A double or a surrender may come first, so only the "never" is always true.
        opening = {Play.HIT: "never stand on", Play.STAND: "never hit"}
        return f"{opening.get(self.play, f'always {self.lead}')} {rows_in_words(self.rows)}"

    @property
    def provisos(self) -> list[str]:
        """Each follows the statement after a comma."""
        provisos = [
            f"but not {f'{rows_in_words([row])} ' * (len(self.rows) > 1)}"
            f"against {upcards_in_words([upcard])}"
            for row, upcard in self.exceptions
        ]
        return [*provisos, *self.unless]

    def __str__(self) -> str:
        return ", ".join([self.statement, *self.provisos])


def rows_in_words(rows: Sequence[str]) -> str:
    """Pairs, or neighbouring totals of one kind: `aces and 8s`, `11 or less`, `soft 13 and 14`."""
    rows = [money_row(row) for row in rows]
    if rows[0] in PAIR_ROWS:
        values = sorted(UPCARDS[PAIR_ROWS.index(row)] for row in rows)
        if 0 < len(PAIR_ROWS) - len(rows) <= 2:
            return f"any pair but {rows_in_words([row for row in PAIR_ROWS if row not in rows])}"
        return listed(["aces" if value == ACE else f"{value}s" for value in values], "and")
    low, high = row_total(rows[0]).points, row_total(rows[-1]).points
    kind = "soft " if rows[0] in SOFT_ROWS else "hard " * (high > 11)
    if rows[0] in RESCUE_ROWS:
        return (
            f"a doubled {high} or less"
            if rows[0] == RESCUE_ROWS[0]
            else f"a doubled {_span(low, high)}"
        )
    if high == 21 and low < 20:
        return f"{kind}{low} or more"
    if rows[0] in (HARD_ROWS[0], SOFT_ROWS[0]) and len(rows) > 2:
        return f"{kind}{high} or less"
    return kind + _span(low, high)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} {'and' if high == low + 1 else 'to'} {high}"


def upcards_in_words(upcards: Sequence[int]) -> str:
    """`2 to 6`, `9, 10 or an ace` or `anything but an ace`."""
    if len(upcards) >= len(UPCARDS) - 1 and TEN in upcards:
        left = [upcard for upcard in UPCARDS if upcard not in upcards]
        return f"anything but {an_upcard(left[0])}" if left else "any card"
    words = []
    for run in runs_of(upcards):
        names = ["an ace" if upcard == ACE else str(upcard) for upcard in run]
        short = len(run) < (4 if ACE in run else 3)
        words += names if short else [f"{names[0]} to {names[-1].removeprefix('an ')}"]
    return listed(words, "or")


def an_upcard(upcard: int) -> str:
    return {ACE: "an ace", 8: "an 8"}.get(upcard, f"a {upcard}")


def runs_of(upcards: Sequence[int]) -> list[tuple[int, ...]]:
    """Upcards in stretches that lie side by side on a chart."""
    runs: list[tuple[int, ...]] = []
    for upcard in upcards:
        if runs and UPCARDS.index(upcard) == UPCARDS.index(runs[-1][-1]) + 1:
            runs[-1] += (upcard,)
        else:
            runs.append((upcard,))
    return runs
