"""Lists of index plays as CSV."""

import re
from collections.abc import Iterable
from pathlib import Path

from tui_blackjack.config.csv_files import csv_text, read_rows
from tui_blackjack.engine.cards import ACE, DECK, value_name
from tui_blackjack.engine.errors import Unreadable, naming, quoted
from tui_blackjack.engine.plays import Play
from tui_blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, ROWS, SOFT_ROWS, row_title, row_total
from tui_blackjack.strategy.chart_cells import CELL_LETTERS
from tui_blackjack.strategy.counting.index_choice import MOST_INDICES
from tui_blackjack.strategy.counting.index_plays import INSURANCE, IndexPlay
from tui_blackjack.strategy.counting.ramp import LARGEST_COUNT

COLUMNS = ("hand", "upcard", "index", "at_or_above", "below")

_HAND_NAMES = (
    {INSURANCE: INSURANCE}
    | {name.lower().replace(" ", ""): row for row in ROWS for name in (row, row_title(row))}
    | {row[1:]: row for row in HARD_ROWS}
    | {f"a,{row_total(row).points - 11}": row for row in SOFT_ROWS}
    | {"p10": "PT", "10,10": "PT"}
)
_UPCARD_NAMES = {card.rank: card.value for card in DECK} | {"10": 10}
_HAND_PLAYS = {name.lower(): play for play, code in CELL_LETTERS.items() for name in (play, code)}
_COVERS = {play.value: play for play in (Play.INSURE, Play.DECLINE)}


def fields_of(play: IndexPlay) -> dict[str, object]:
    values = play.row, value_name(play.upcard), play.index, play.at_or_above, play.below
    return dict(zip(COLUMNS, values, strict=True))


def index_csv(plays: Iterable[IndexPlay]) -> str:
    return csv_text([COLUMNS, *(fields_of(play).values() for play in plays)])


def read_index_file(path: Path) -> tuple[IndexPlay, ...]:
    """The columns may come in any order. Other columns, and titles above them, are left aside."""
    with naming(path):
        rows = read_rows(path) or [(1, [])]
        first, heading = max(rows, key=lambda row: len(set(_column_names(row[1])) & set(COLUMNS)))
        names, rows = _column_names(heading), [row for row in rows if row[0] > first]
        for column in COLUMNS:
            if names.count(column) != 1:
                raise Unreadable(
                    f"row {first} needs one column called {column};"
                    f" the headings are {','.join(COLUMNS)}"
                )
        if len(rows) > MOST_INDICES:
            raise Unreadable(f"a list has at most {MOST_INDICES} plays, not {len(rows):,}")
        plays = []
        settled: dict[object, int] = {}
        for number, cells in rows:
            with naming(f"row {number}"):
                if any(cells[len(names) :]):
                    raise Unreadable("it has more cells than there are headings; write T,T as PT")
                by_name = dict(zip(names, cells, strict=False))
                play = _read_play(*(by_name.get(column, "") for column in COLUMNS))
                if (earlier := settled.setdefault(play.question, number)) != number:
                    raise Unreadable(f"row {earlier} already gives the index for this play")
                plays.append(play)
        return tuple(plays)


def _column_names(heading: list[str]) -> list[str]:
    return [re.sub("[ -]", "_", name.lower()) for name in heading]


def _read_play(hand: str, upcard: str, index: str, *sides: str) -> IndexPlay:
    row = _HAND_NAMES.get("".join(hand.lower().split()))
    if row is None:
        raise Unreadable(f"{quoted(hand)} is not a hand; write H16, S18, P9, PT or insurance")
    value = _UPCARD_NAMES.get(upcard.upper() or "A" * (row == INSURANCE))
    if value is None:
        raise Unreadable(f"{quoted(upcard)} is not an upcard; write A, 2 to 9 or T")
    if row == INSURANCE and value != ACE:
        raise Unreadable("insurance is offered only against an ace")
    number = re.fullmatch(r"([+-]?[0-9]{1,3})([.,]0+)?", index.replace("−", "-"))
    if not number or abs(int(number[1])) > LARGEST_COUNT:
        raise Unreadable(
            f"the index cannot be {quoted(index)};"
            f" write a whole number from -{LARGEST_COUNT} to {LARGEST_COUNT}"
        )
    above, below = (_read_side(row, side) for side in sides)
    if above is below:
        raise Unreadable(f"both plays are {above}, so the index changes nothing")
    return IndexPlay(row, value, int(number[1]), above, below)


def _read_side(row: str, written: str) -> Play:
    known = _COVERS if row == INSURANCE else _HAND_PLAYS
    play = known.get(written.lower())
    if play is None:
        allowed = ", ".join(dict.fromkeys(known.values()))
        raise Unreadable(f"{quoted(written)} is not a play here; allowed: {allowed}")
    if play is Play.SPLIT and row not in PAIR_ROWS:
        raise Unreadable(f"{row_title(row)} cannot split; a pair is written as P8 or PT")
    return play
