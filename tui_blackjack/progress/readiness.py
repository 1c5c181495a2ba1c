"""How ready a player is for a table, and their latest dress rehearsal at it."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.tables import all_tables, current_table
from tui_blackjack.storage.notes import read_note
from tui_blackjack.storage.tallies import Answers, CellTally
from tui_blackjack.strategy.chart import ROWS
from tui_blackjack.words import counted

READY_DECISIONS = 200
READY_CELLS = 120
READY_ACCURACY = 0.98
READY_SECONDS = 3
READY_REHEARSAL = 0.95


class Readiness(NamedTuple):
    share: float  # 1 is ready
    advice: str

    @property
    def ready(self) -> bool:
        return self.share == 1


def readiness(
    decisions: Answers, cells: Iterable[CellTally], rehearsal: float | None = None
) -> Readiness:
    """As ready as the weakest of four: enough practice, on enough hands, right, and quick.

    A counter has a fifth: `rehearsal`, the share right in their latest one, or 0 before the first.
    """
    met, unaided = sum(cell.row in ROWS for cell in cells), decisions.unaided
    right, seconds = 1 - decisions.recent_missed, decisions.recent_seconds
    marks = [
        (unaided / READY_DECISIONS, f"{READY_DECISIONS - unaided} more decisions"),
        (met / READY_CELLS, f"meet {counted(READY_CELLS - met, 'new hand')}"),
        # Three in four can be had by guessing.
        ((right - 0.75) / (READY_ACCURACY - 0.75), f"reach {READY_ACCURACY:.0%} right"),
        (READY_SECONDS / max(seconds, READY_SECONDS), f"decide within {READY_SECONDS} s"),
    ]
    if rehearsal is not None:
        advice = f"{READY_REHEARSAL:.0%} in a rehearsal" if rehearsal else "a dress rehearsal"
        marks.append(((1 + rehearsal / READY_REHEARSAL) / 2, advice))
    share, advice = min(marks, key=lambda mark: mark[0])
    return Readiness(1, "ready") if share >= 1 else Readiness(max(share, 0), advice)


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
