"""The latest dress rehearsal at each table, and who needs one to be ready."""

import sqlite3

import msgspec

from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.tables import all_tables, current_table
from tui_blackjack.storage.notes import read_note


def rehearsal_note(table: str, share: float) -> dict[str, bytes | None]:
    return {f"rehearsal {table}": msgspec.json.encode(share)}


def read_rehearsal(db: sqlite3.Connection, person: str, table: str) -> float | None:
    """The share of it that was right."""
    note = read_note(db, person, f"rehearsal {table}")
    try:
        return msgspec.json.decode(note, type=float) if note else None
    except msgspec.DecodeError:
        return None


def counted_tables(settings: Settings) -> set[str]:
    """For someone whose settings are a counter's, the titles of the tables with a shoe to count."""
    if settings.count == "off" and settings.grade_against != "indices" and not settings.ramp:
        return set()
    tables = [*all_tables([]).values(), current_table(settings)]
    return {table.title for table in tables if table.rules.shuffle == "cut-card"}
