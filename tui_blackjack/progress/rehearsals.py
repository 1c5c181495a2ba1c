"""The latest dress rehearsal at each table, and who needs one to be ready."""

import sqlite3

import msgspec

from tui_blackjack.config.settings import Settings
from tui_blackjack.config.tables import all_tables, current_table


def rehearsal_note(table: str, share: float) -> dict[str, bytes | None]:
    return {f"rehearsal {table}": msgspec.json.encode(share)}


def read_rehearsal(db: sqlite3.Connection, person: str, table: str) -> float | None:
    """The share of it that was right."""
    query = "SELECT CAST(value AS BLOB) FROM notes WHERE person = ? AND key = ?"
    row = db.execute(query, (person, f"rehearsal {table}")).fetchone()
    try:
        return msgspec.json.decode(row[0], type=float) if row else None
    except msgspec.DecodeError:
        return None


def counted_tables(settings: Settings) -> set[str]:
    """For someone whose settings are a counter's, the titles of the tables with a shoe to count."""
    if settings.count == "off" and settings.grade_against != "indices" and not settings.ramp:
        return set()
    tables = [*all_tables([]).values(), current_table(settings)]
    return {table.title for table in tables if table.rules.shuffle == "cut-card"}
