"""The saved game of an open table. Whatever goes wrong, play goes on and a notice says why."""

import sqlite3
import time
from collections import deque
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import msgspec

from tui_blackjack.storage import database, past_rounds, renaming, tallies
from tui_blackjack.storage.database import FAILURES, cause_of, is_damage
from tui_blackjack.storage.entries import DecisionEntry, RoundEntry
from tui_blackjack.storage.state import GameState
from tui_blackjack.storage.tallies import ALL_TIME, Ledger, Scope, Winnings

T = TypeVar("T")

MOST_WAITING = 200  # rounds held back while the disk is full; every save tries them again


class SavedGame:
    """Made by `open` or `in_memory`. `db` is for reading history and statistics."""

    db: sqlite3.Connection

    def __init__(self) -> None:
        self.notices: list[str] = []
        self.saving = False
        self.state: GameState | None = None
        self.sitting = 1
        self._path: Path | None = None  # set while this copy may write to the file
        self._lock: sqlite3.Connection | None = None
        self._waiting: deque[RoundEntry] = deque(maxlen=MOST_WAITING)

    @classmethod
    def in_memory(cls) -> "SavedGame":
        """For a practice game: it has its own history and statistics, until it is closed."""
        saved = cls()
        saved.db = database.open_temporary()
        return saved

    @classmethod
    def open(cls) -> "SavedGame":
        saved = cls()
        saved._open(database.database_path())
        return saved

    def save(self, state: GameState, *finished: RoundEntry | None) -> None:
        """Commit the state, together with any round that led to it."""
        entries = [*self._waiting, *filter(None, finished)]

        def write() -> None:
            self._write_state()
            ledger = Ledger(self.db, self.sitting)
            for entry in entries:
                past_rounds.add_round(self.db, entry)
                ledger.add_round(entry)
            ledger.flush()

        self.state = state
        self._waiting.clear()
        committed = self._commit(write)
        if self._path and not committed:
            self._waiting.extend(entries)
        elif self._path and not self.saving:
            self.saving = True
            self.notices.append("Saving again.")

    def save_drill(self, drill: str, table: str, entry: DecisionEntry) -> None:
        def write() -> None:
            ledger = Ledger(self.db, self.sitting)
            ledger.add_drill(drill, table, entry, time.time())
            ledger.flush()

        self._commit(write)

    def put_note(self, person: str, key: str, value: bytes) -> None:
        statement = "REPLACE INTO notes VALUES (?, ?, ?)"
        self._commit(lambda: self.db.execute(statement, (person, key, value)))

    def note(self, person: str, key: str) -> bytes | None:
        query = "SELECT value FROM notes WHERE person = ? AND key = ?"
        row = self.read(lambda db: db.execute(query, (person, key)).fetchone())
        return row[0] if row else None

    def accuracy(
        self, person: str, table: str | None = None
    ) -> dict[tuple[str, int], tuple[int, int]]:
        """(row, upcard): (asked, missed), at the table and in drills."""
        scope = ALL_TIME if table is None else Scope("table", table)
        cells = self.read(lambda db: tallies.read_cells(db, scope, person))
        return {(cell.row, cell.upcard): (cell.asked, cell.missed) for cell in cells}

    def sitting_summary(self, person: str) -> Winnings:
        scope = Scope("sitting", self.sitting)
        return self.read(lambda db: tallies.read_tally(db, Winnings, scope, person))

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Run a query. If the file is damaged or unreadable, the answer is a new player's."""
        try:
            return query(self.db)
        except FAILURES as error:
            if self._path and is_damage(error):
                self.set_aside(cause_of(error))
                return query(self.db)
            notice = f"The saved game cannot be read: {cause_of(error)}."
            if notice not in self.notices:
                self.notices.append(notice)
            with closing(database.open_temporary()) as empty:
                return query(empty)

    def set_aside(self, cause: str) -> None:
        """Keep a damaged file under another name, and start a new one from `state`."""
        if not (path := self._path):
            return
        self.db.close()
        try:
            self._replace_file(path, cause)
        except FAILURES as error:
            self._carry_on_unsaved(_not_saving(path, error))

    def rename_table(self, old: str, new: str) -> None:
        self._commit(lambda: renaming.rename_table(self.db, old, new))

    def leave_file(self, notice: str) -> None:
        """Go on as a practice game."""
        self.notices += filter(None, [self.close(), notice])
        self.db = database.open_temporary()

    def close(self) -> str | None:
        """Returns a line for the player if something could not be saved."""
        self._path, self.saving = None, False
        self.db.close()
        if self._lock:
            self._lock.close()
        return None

    def _open(self, path: Path) -> None:
        try:
            self._lock = database.take_lock(path)
            self._open_file(path)
        except database.InUse:
            self._carry_on_unsaved(
                "Another copy of the game is open, so this is a practice game: it is not saving, "
                "and your bankroll is untouched."
            )
        except database.NewerVersion as error:
            self._carry_on_unsaved(f"Not saving: {error}")
        except FAILURES as error:
            self._carry_on_unsaved(_not_saving(path, error), start_from=path)

    def _open_file(self, path: Path) -> None:
        try:
            self._load(database.open_for_writing(path))
        except FAILURES as error:
            if not is_damage(error):
                raise
            self._replace_file(path, cause_of(error))
        self._path, self.saving = path, True

    def _load(self, db: sqlite3.Connection) -> None:
        try:
            self.state = database.read_state(db)
            self.sitting = tallies.last_sitting(db) + 1
        except FAILURES:
            db.close()
            raise
        self.db = db

    def _replace_file(self, path: Path, cause: str) -> None:
        kept = database.move_aside(path)
        self.notices.append(f"The saved game was damaged ({cause}). It is kept as {kept}.")
        self.db = database.open_for_writing(path)
        with self.db:
            self._write_state()

    def _carry_on_unsaved(self, notice: str, start_from: Path | None = None) -> None:
        self.notices.append(notice)
        self._path, self.saving = None, False
        if start_from:
            try:
                self._load(database.open_for_reading(start_from))
                return
            except (database.NewerVersion, *FAILURES):
                pass
        self.db = database.open_temporary()

    def _write_state(self) -> None:
        if self.state:
            self.db.execute("REPLACE INTO game VALUES (1, ?)", (msgspec.json.encode(self.state),))

    def _commit(self, write: Callable[[], object], retry: bool = True) -> bool:
        try:
            with self.db:
                write()
        except FAILURES as error:
            if self._path and is_damage(error) and retry:
                self.set_aside(cause_of(error))
                return self._commit(write, retry=False)
            if self._path and self.saving:
                self.saving = False
                self.notices.append(_not_saving(self._path, error))
            return False
        return True


def _not_saving(path: Path, error: Exception) -> str:
    return f"Not saving: cannot write to {path}: {cause_of(error)}."
