"""A chart as a CSV file: the upcards across the top, and a hand at the start of each row."""

import re
from pathlib import Path

from tui_blackjack.config.csv_files import csv_text, read_rows
from tui_blackjack.engine.cards import ACE, TEN, value_name
from tui_blackjack.engine.errors import Unreadable, naming, quoted
from tui_blackjack.engine.plays import Play
from tui_blackjack.strategy.chart import (
    ALL_ROWS,
    PAIR_ROWS,
    SOFT_ROWS,
    UPCARDS,
    Chart,
    is_rescue_row,
    row_title,
)
from tui_blackjack.strategy.chart_cells import CELL, LEGEND, plays_of, with_plays

_UPCARDS = {value_name(upcard): upcard for upcard in UPCARDS} | {"10": TEN, "ACE": ACE}
_CURLY_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")  # spreadsheets put these in
_ON_A_TURN = {code: code for code in LEGEND} | {"D": "Dh", "R": "Rh"}
_AT_A_RESCUE = {"S": "S", "R": "R", "Rs": "R"}


def _plain(name: str) -> str:
    return re.sub(r"[\s,-]", "", name.upper()).replace("10", "T")


# A row goes by its name (`S18`), its title (`soft 18`) or its label on the card (`A,7` and `16`).
_ROWS = {
    _plain(name): row
    for row in ALL_ROWS
    for name in (
        row,
        row_title(row),
        f"A{int(row[1:]) - 11}" if row in SOFT_ROWS else row.removeprefix("H"),
    )
}


def chart_csv(chart: Chart) -> str:
    lines = ([row, *(chart.cells[row][upcard] for upcard in UPCARDS)] for row in chart.rows)
    return csv_text([["hand", *map(value_name, UPCARDS)], *lines])


def read_chart(path: Path, table_chart: Chart) -> Chart:
    """Rows and cells that the file leaves out are the table's own."""
    cells: dict[str, dict[int, str]] = {}
    columns: dict[int, int] = {}
    with naming(path):
        for number, line in read_rows(path):
            if heading := _columns(line):
                columns = heading
            elif columns:
                with naming(f"row {number}"):
                    _read_line(line, columns, cells)
        if not columns:
            raise Unreadable("no row names the ten upcards, as in: hand,2,3,4,5,6,7,8,9,T,A")
        if not cells:
            raise Unreadable("there is no hand under the row of upcards")
    return table_chart.changed(cells)


def _columns(line: list[str]) -> dict[int, int]:
    """The upcard in each column, if this is a heading. A chart may have one for each section."""
    found = {at: _UPCARDS[name.upper()] for at, name in enumerate(line) if name.upper() in _UPCARDS}
    return found if sorted(found.values()) == sorted(UPCARDS) else {}


def _read_line(line: list[str], columns: dict[int, int], cells: dict[str, dict[int, str]]) -> None:
    first, last = min(columns), max(columns)
    written = {upcard: line[at] for at, upcard in columns.items() if at < len(line) and line[at]}
    name = next(filter(None, reversed(line[:first])), "")
    if not written:
        return  # a section's title, or a note
    if (row := _ROWS.get(_plain(name))) is None:
        raise Unreadable(f"{quoted(name)} is not a hand; write one such as H16, S18 or P8")
    if row in cells:
        raise Unreadable(f"{row_title(row)} is given twice")
    if len(line) <= last or _is_play(line[last + 1 :]):
        raise Unreadable(f"{row_title(row)} does not have one cell for each of the ten upcards")
    cells[row] = {upcard: _read_cell(cell, row, upcard) for upcard, cell in written.items()}


def _is_play(beyond: list[str]) -> bool:
    """A note may follow the last column, but a play there means that the row has slipped."""
    return any(cell.capitalize() in _ON_A_TURN for cell in beyond[:1])


def _read_cell(written: str, row: str, upcard: int) -> str:
    where = f"{row_title(row)} against {value_name(upcard)} cannot be {quoted(written)}"
    match = CELL.fullmatch(written.translate(_CURLY_QUOTES))
    letters, digit, mark = match.groups() if match else ("", "", "")
    if is_rescue_row(row):
        if digit or mark or letters.capitalize() not in _AT_A_RESCUE:
            raise Unreadable(f"{where}; write S to stand, or R to give up the double")
        return _AT_A_RESCUE[letters.capitalize()]
    if (code := _ON_A_TURN.get(letters.capitalize())) is None:
        allowed = ", ".join(code for code in LEGEND if code != "R")
        raise Unreadable(f"{where}; write one of {allowed}, and maybe a digit from 3 to 9")
    if Play.SPLIT in plays_of(code) and row not in PAIR_ROWS:
        raise Unreadable(f"{where}; only a pair can be split")
    if Play.SPLIT in plays_of(code) and (digit or mark):
        raise Unreadable(f"{where}; a split takes no digit or mark")
    return with_plays(code + digit + mark, plays_of(code))
