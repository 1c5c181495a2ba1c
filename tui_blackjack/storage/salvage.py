"""Rescuing what can still be read from a damaged saved game."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from tui_blackjack.storage import database

_LONGEST_GAP = 5000  # unreadable rounds in a row that mean the end, if the last is not known


def rebuild(path: Path) -> Path:
    """Put a sound file with every readable row in this one's place. Returns where it is kept."""
    draft = database.fresh_draft(path)
    try:
        with (
            closing(database.open_for_writing(draft)) as new,
            closing(database.connect_without_a_trace(path)) as old,
            new,
        ):
            old.execute("PRAGMA writable_schema = ON")  # reads a file that was cut short
            _copy(old, new)
        kept = database.move_aside(path)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return kept


def _copy(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    for (table,) in new.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        columns = new.execute(f"PRAGMA table_info({table})").fetchall()
        select = f"SELECT {', '.join(column[1] for column in columns)} FROM {table}"
        key = [column[1] for column in columns if column[5]] or ["rowid"]
        rows = _rounds(old, select) if table == "rounds" else _from_both_ends(old, select, key)
        places = ", ".join("?" * len(columns))
        new.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({places})", rows)


def _readable(db: sqlite3.Connection, query: str, *values: object) -> Iterator[Any]:
    with suppress(sqlite3.Error):
        yield from db.execute(query, values)


def _from_both_ends(db: sqlite3.Connection, select: str, key: list[str]) -> Iterator[Any]:
    try:
        yield from db.execute(select)
    except sqlite3.Error:
        yield from _readable(db, f"{select} ORDER BY {' DESC, '.join(key)} DESC")


def _rounds(db: sqlite3.Connection, select: str) -> Iterator[Any]:
    """One by one, so that a bad page costs only the rounds on it."""
    (last,) = next(_readable(db, "SELECT max(id) FROM rounds"), (0,))
    number = found = 0
    while number < (last or found + _LONGEST_GAP):
        number += 1
        for row in _readable(db, f"{select} WHERE id = ?", number):
            found = number
            yield row
