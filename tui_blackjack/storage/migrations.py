"""Bringing an older saved game up to the present format.

Most additions need no step here. Stored structs take new fields last, with defaults that mean "as
before", and a new house rule's default is how the game was dealt without it. `stats` and `export`
read an older file as it is, so what they query must be there in every format.
"""

import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

# The script at index n takes format n + 1 to n + 2. A new file is schema.sql and then all of them.
STEPS = (
    # What could not be read is kept here before it is written over.
    "CREATE TABLE damaged (time REAL NOT NULL, value BLOB NOT NULL);",
)
FORMAT_VERSION = len(STEPS) + 1

PATIENCE = 0.5  # seconds of silence
_PAGES_AT_ONCE = 2048


class UpgradeReport:
    """Says how far a slow upgrade has come, in plain text: no screen is up yet."""

    def __init__(self) -> None:
        self._due = time.monotonic() + PATIENCE
        self._tenths: int | None = None

    def reached(self, share: float) -> None:
        if time.monotonic() < self._due or self._tenths == int(share * 10):
            return
        if self._tenths is None:
            self._say("Backing up your saved game and upgrading it:")
        self._tenths = int(share * 10)
        self._say(f" {self._tenths * 10}%")

    def end(self) -> None:
        if self._tenths is not None:
            self._say("\n")

    def _say(self, words: str) -> None:
        print(words, end="", file=sys.stderr, flush=True)


def create_tables(db: sqlite3.Connection) -> None:
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    _run(db, "\n".join([schema, *STEPS]), FORMAT_VERSION)


def upgrade(db: sqlite3.Connection, version: int, draft: Path, backup: Path) -> None:
    """Copy the file, then take each step in a transaction of its own."""
    report = UpgradeReport()
    try:
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")  # a draft that is cut short is thrown away
            db.backup(
                copy,
                pages=_PAGES_AT_ONCE,
                progress=lambda _, left, pages: report.reached(0.9 * (1 - left / pages)),
            )
        draft.replace(backup)
        for reached, script in enumerate(STEPS[version - 1 :], version + 1):
            _run(db, script, reached)
        report.reached(1)
    finally:
        report.end()
        draft.unlink(missing_ok=True)


def _run(db: sqlite3.Connection, script: str, version: int) -> None:
    with db:
        db.executescript(f"BEGIN IMMEDIATE; {script} PRAGMA user_version = {version}; COMMIT")
