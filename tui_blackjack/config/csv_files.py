"""Reading and writing CSV files as spreadsheets save them."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from tui_blackjack.config.files import read_text
from tui_blackjack.engine.errors import Unreadable

_SEPARATORS = ",;\t"  # spreadsheets choose by the language


def read_rows(path: Path) -> list[tuple[int, list[str]]]:
    """Each row that is not blank, with its number in a spreadsheet. Wrap the call in `naming`."""
    text = read_text(path)
    separator = max(_SEPARATORS, key=text.count)
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        tidy = [[cell.strip() for cell in row] for row in rows]
    except csv.Error as error:
        raise Unreadable(f"row {rows.line_num} is not CSV: {error}") from None
    return [(number, row) for number, row in enumerate(tidy, 1) if any(row)]


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
