"""Notes: what drills, the course and tournaments keep in the saved game, by person and key."""

import sqlite3
from typing import Self

import msgspec


class Note(msgspec.Struct):
    """Every field has a default, so that a missing or spoilt note is a fresh start."""

    @classmethod
    def load(cls, saved: bytes | None) -> Self:
        try:
            return msgspec.json.decode(saved or b"{}", type=cls)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return cls()

    def dump(self) -> bytes:
        return msgspec.json.encode(self)


def read_note(db: sqlite3.Connection, person: str, key: str) -> bytes | None:
    query = "SELECT CAST(value AS BLOB) FROM notes WHERE person = ? AND key = ?"
    row = db.execute(query, (person, key)).fetchone()
    return row[0] if row else None
