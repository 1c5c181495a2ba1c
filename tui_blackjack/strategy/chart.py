"""A strategy chart, and how to follow it when its first choice is not open.

Every chart has `ROWS`. A table with rescues adds rows for a doubled hand (`D16`, `D17`), and a
table with tokens adds a row (`TH17`, `TS18`, `TD16`) wherever a token hand plays otherwise.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from tui_blackjack.engine.cards import ACE, TEN, VALUES, value_name
from tui_blackjack.engine.hands import Total, Trio
from tui_blackjack.engine.plays import Play, Situation
from tui_blackjack.strategy.chart_cells import instruction_of

UPCARDS = (*range(2, TEN + 1), ACE)  # in the order of a chart's columns
HARD_ROWS = tuple(f"H{points}" for points in range(5, 22))
SOFT_ROWS = tuple(f"S{points}" for points in range(13, 22))
PAIR_ROWS = tuple(f"P{value_name(value)}" for value in UPCARDS)
ROWS = HARD_ROWS + SOFT_ROWS + PAIR_ROWS
RESCUE_ROWS = tuple(f"D{points}" for points in range(16, 21))  # the first is for 16 or less
ON_TOKEN = "T"  # before a row's name
TOKEN_ROWS = tuple(ON_TOKEN + row for row in HARD_ROWS + SOFT_ROWS + RESCUE_ROWS)
ALL_ROWS = ROWS + RESCUE_ROWS + TOKEN_ROWS
RESCUE_PLAYS = frozenset({Play.STAND, Play.SURRENDER})  # no hand's turn offers just these
SECTIONS = {
    "Hard": HARD_ROWS,
    "Soft": SOFT_ROWS,
    "Pairs": PAIR_ROWS,
    "Doubled": RESCUE_ROWS,
    "Token": TOKEN_ROWS,
}
# What is left when no play of the cell is open. Split aces that cannot draw do better to resplit.
_LAST_RESORTS = (Play.DECLINE, Play.RIDE_FIRST, Play.SPLIT, Play.STAND)


@cache
def total_row(total: Total) -> str:
    """Hard 4 and soft 12 are pairs; when they cannot be split they go by the next row."""
    return f"S{max(total.points, 13)}" if total.soft else f"H{min(max(total.points, 5), 21)}"


def rescue_row(total: Total) -> str:
    return f"D{min(max(total.points, 16), 20)}"


def row_of(situation: Situation) -> str:
    """The hand's row among `ROWS`. `Chart.row_for` knows the other rows too."""
    if not situation.pair:
        return total_row(situation.total)
    return f"P{value_name(ACE if situation.total.soft else situation.total.points // 2)}"


def money_row(row: str) -> str:
    """The row that a token's row stands in for. Any other row is its own."""
    return row.removeprefix(ON_TOKEN)


def is_rescue_row(row: str) -> bool:
    return money_row(row) in RESCUE_ROWS


def row_total(row: str) -> Total:
    row = money_row(row)
    if row in PAIR_ROWS:
        value = UPCARDS[PAIR_ROWS.index(row)]
        return Total().plus(value).plus(value)
    return Total(int(row[1:]), soft=row in SOFT_ROWS)


def row_title(row: str) -> str:
    """`hard 16`, `soft 18`, `8,8`, `doubled 17` or `hard 17 on a token`."""
    if row in TOKEN_ROWS:
        return f"{row_title(money_row(row))} on a token"
    if row in RESCUE_ROWS:
        return f"doubled {row[1:]}" + " or less" * (row == RESCUE_ROWS[0])
    if row in PAIR_ROWS:
        return f"{row[1]},{row[1]}"
    return f"{'soft' if row in SOFT_ROWS else 'hard'} {row[1:]}"


@dataclass(frozen=True)
class Chart:
    cells: Mapping[str, Mapping[int, str]]  # by row, then by the upcard's value
    even_money: bool = False

    def play(self, situation: Situation, legal: frozenset[Play]) -> Play:
        """The first legal play of the hand's cell; a pair that cannot split goes by its total.

        It answers the other questions too: a rescue, early surrender, insurance (never), even
        money, and bets behind.
        """
        if self.even_money and Play.EVEN_MONEY in legal:
            return Play.EVEN_MONEY
        return self.plays_across(situation, legal)[situation.upcard - 1]

    def plays_across(self, situation: Situation, legal: frozenset[Play]) -> tuple[Play, ...]:
        """What the hand's cells say against each upcard, from the ace to the ten."""
        total = self._own(total_row(situation.total), situation.token)
        own, by_total = self._lines[self.row_for(situation, legal)], self._lines[total]
        return _plays_across(own, by_total, situation.cards, situation.trio, legal)

    def row_for(self, situation: Situation, legal: frozenset[Play] = frozenset()) -> str:
        """The row that the hand's player looks at first. `legal` tells a rescue from a turn."""
        row = rescue_row(situation.total) if legal == RESCUE_PLAYS else row_of(situation)
        return self._own(row, situation.token)

    def cell(self, row: str, upcard: int) -> str:
        """For any of `ALL_ROWS`. A missing token row plays as money does, and no rescue stands."""
        found = self.cells.get(row) or self.cells.get(money_row(row))
        return found[upcard] if found else "S"

    def changed(self, cells: Mapping[str, Mapping[int, str]]) -> "Chart":
        """This chart with some other cells, or whole rows."""
        rows = {
            row: {upcard: self.cell(row, upcard) for upcard in UPCARDS} | dict(by_upcard)
            for row, by_upcard in cells.items()
        }
        return replace(self, cells={**self.cells, **rows})

    def differences(self, other: "Chart") -> list[tuple[str, int]]:
        """The row and upcard of each cell that `other` writes otherwise."""
        rows = [row for row in ALL_ROWS if row in self.cells or row in other.cells]
        cells = ((row, upcard) for row in rows for upcard in UPCARDS)
        return [cell for cell in cells if self.cell(*cell) != other.cell(*cell)]

    @cached_property
    def rows(self) -> tuple[str, ...]:
        return tuple(row for row in ALL_ROWS if row in self.cells)

    @cached_property
    def sections(self) -> dict[str, tuple[str, ...]]:
        """The rows under each heading: Hard, Soft, Pairs, and maybe Doubled and Token."""
        held = {
            title: tuple(r for r in rows if r in self.cells) for title, rows in SECTIONS.items()
        }
        return {title: rows for title, rows in held.items() if rows}

    @cached_property
    def most_cards(self) -> int:
        """Longer hands are played as hands of so many cards."""
        cells = {cell for row in self.cells.values() for cell in row.values()}
        return max([3, *(instruction_of(cell).hit_from for cell in cells)])

    def _own(self, row: str, token: bool) -> str:
        return ON_TOKEN + row if token and ON_TOKEN + row in self.cells else row

    @cached_property
    def _lines(self) -> dict[str, tuple[str, ...]]:
        rows = (*self.cells, *RESCUE_ROWS)
        return {row: tuple([self.cell(row, upcard) for upcard in VALUES]) for row in rows}


@lru_cache(maxsize=8192)
def _plays_across(
    own: tuple[str, ...], by_total: tuple[str, ...], cards: int, trio: Trio, legal: frozenset[Play]
) -> tuple[Play, ...]:
    return tuple(
        [_first_open(*cells, cards, trio, legal) for cells in zip(own, by_total, strict=True)]
    )


@lru_cache(maxsize=8192)
def _first_open(own: str, by_total: str, cards: int, trio: Trio, legal: frozenset[Play]) -> Play:
    # An offer is answered by the hand's own cell alone: a pair has yet to meet its turn.
    cells = (own,) if Play.DECLINE in legal else (own, by_total)
    wanted = [play for cell in cells for play in instruction_of(cell).plays_with(cards, trio)]
    return next(play for play in (*wanted, *_LAST_RESORTS) if play in legal)
