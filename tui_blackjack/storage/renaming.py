"""Giving a table's rounds, statistics and review schedules to its new title."""

import sqlite3
from itertools import count

from msgspec import json

from tui_blackjack.config.tables import EDITED

_SUMS = ("tallies", "trails", "cells")


def rename_table(db: sqlite3.Connection, old: str, new: str) -> None:
    for ending in ("", EDITED) if old != new else ():
        title = new + ending
        if _is_known(db, title) and _is_known(db, old + ending):  # of a table since deleted
            spares = (f"{title} (earlier {number})" for number in count(1))
            _move(db, title, next(each for each in spares if not _is_known(db, each)))
        _move(db, old + ending, title)


def _is_known(db: sqlite3.Connection, title: str) -> bool:
    query = "SELECT 1 FROM tallies WHERE kind = 'table' AND name = ?"
    return db.execute(query, (title,)).fetchone() is not None


def _move(db: sqlite3.Connection, old: str, new: str) -> None:
    for sums in _SUMS:
        statement = f"UPDATE OR REPLACE {sums} SET name = ? WHERE kind = 'table' AND name = ?"
        db.execute(statement, (new, old))
    was, now = (f'"table": {json.encode(title).decode()}' for title in (old, new))
    db.execute(
        "UPDATE rounds SET table_name = ?, line = CAST(replace(line, ?, ?) AS BLOB) "
        "WHERE table_name = ?",
        (new, was, now, old),
    )
    from tui_blackjack.config.systems import all_systems

    # A review schedule's key is "review TITLE", and for a counting drill, the system's name.
    systems = ["", *(f" {name}" for name in all_systems([]))]
    db.executemany(
        "UPDATE OR REPLACE notes SET key = ? WHERE key = ?",
        [(f"review {new}{each}", f"review {old}{each}") for each in systems]
        + [(f"rehearsal {new}", f"rehearsal {old}")],
    )
