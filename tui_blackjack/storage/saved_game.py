"""The saved game of an open table. Whatever goes wrong, play goes on and a notice says why."""

import sqlite3
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import msgspec

from tui_blackjack.storage import database, past_rounds, renaming, salvage, tallies
from tui_blackjack.storage.database import FAILURES, GARBLED, cause_of, is_damage
from tui_blackjack.storage.entries import DecisionEntry, RoundEntry
from tui_blackjack.storage.log_sync import LogSync
from tui_blackjack.storage.notes import read_note
from tui_blackjack.storage.state import GameState
from tui_blackjack.storage.tallies import ALL_TIME, Ledger, Scope, Winnings

T = TypeVar("T")

_LONG_QUEUE = 200  # writes; past this, trying them all at every key would slow the game
_RETRY_SECONDS = 10


class _Unwritten:
    """All that the next transaction will hold. It stays here until one succeeds."""

    def __init__(self) -> None:
        self.writes: list[Callable[[sqlite3.Connection, Ledger], object]] = []
        self.notes: dict[tuple[str, str], bytes | None] = {}
        self.state = b""
        self.rounds = 0

    def __bool__(self) -> bool:
        return bool(self.writes or self.notes or self.state)

    def write(self, db: sqlite3.Connection, sitting: int) -> None:
        for (person, key), value in self.notes.items():
            if value is None:
                db.execute("DELETE FROM notes WHERE person = ? AND key = ?", (person, key))
            else:
                db.execute("REPLACE INTO notes VALUES (?, ?, ?)", (person, key, value))
        for write in self.writes:
            ledger = Ledger(db, sitting)
            write(db, ledger)
            ledger.flush()
        if self.state:
            db.execute("REPLACE INTO game VALUES (1, ?)", (self.state,))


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
        self._sync: LogSync | None = None
        self._unwritten, self._last_state = _Unwritten(), b""
        self._failure, self._failed_at = "", 0.0
        self._was_rebuilt = False  # once only: a fault that comes back is not in the file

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
        entries = list(filter(None, finished))

        def write(db: sqlite3.Connection, ledger: Ledger) -> None:
            for entry in entries:
                past_rounds.add_round(db, entry)
                ledger.add_round(entry)

        self.state = state
        self._unwritten.state = self._last_state = msgspec.json.encode(state)
        self._unwritten.rounds += len(entries)
        self._unwritten.writes += [write] if entries else []
        self._commit()

    def commit(
        self,
        person: str,
        notes: Mapping[str, bytes | None],
        *,
        drill: str = "",
        table: str = "",
        decisions: Iterable[DecisionEntry] = (),
    ) -> None:
        """Commit notes and graded decisions together, leaving the bankroll and the rounds alone.

        A note of None is removed. The decisions count toward accuracy under `drill` at `table`.
        """
        graded, now = tuple(decisions), time.time()

        def write(db: sqlite3.Connection, ledger: Ledger) -> None:
            for decision in graded:
                ledger.add_drill(drill, table, decision, now)

        self._unwritten.notes |= {(person, key): value for key, value in notes.items()}
        self._unwritten.writes += [write] if graded else []
        self._commit()

    def save_drill(self, drill: str, table: str, entry: DecisionEntry) -> None:
        self.commit(entry.person, {}, drill=drill, table=table, decisions=[entry])

    def put_note(self, person: str, key: str, value: bytes) -> None:
        self.commit(person, {key: value})

    def note(self, person: str, key: str) -> bytes | None:
        if (person, key) in self._unwritten.notes:
            return self._unwritten.notes[person, key]
        return self.read(lambda db: read_note(db, person, key))

    def rename_table(self, old: str, new: str) -> None:
        self._unwritten.writes.append(lambda db, _: renaming.rename_table(db, old, new))
        self._commit()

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
        """Run a query. If it cannot be answered even after a repair, answer as for a new player."""
        try:
            return self._mending(lambda: query(self.db))
        except FAILURES as error:
            notice = f"The saved game cannot be read: {cause_of(error)}."
            if notice not in self.notices:
                self.notices.append(notice)
            with closing(database.open_temporary()) as empty:
                return query(empty)

    def report_damaged_state(self, loss: str) -> None:
        """Say what was lost, and keep the state that the next save would write over."""
        statement = "INSERT INTO damaged SELECT ?, state FROM game"
        self._unwritten.writes.append(lambda db, _: db.execute(statement, (time.time(),)))
        self.notices.append(
            f"Part of the saved game was damaged, so {loss}. Bankrolls and history are kept."
        )

    def leave_file(self, notice: str) -> None:
        """Go on as a practice game."""
        self.notices += filter(None, [self.close(), notice])
        self.db = database.open_temporary()

    def close(self) -> str | None:
        """Make a last save. Returns a line for the player if it failed."""
        loss = None
        if self._path and self._unwritten:
            self._failed_at = 0
            self.db.execute("PRAGMA busy_timeout = 1000")
            self._commit()
            if self._unwritten:
                rounds = self._unwritten.rounds
                what = {0: "changes", 1: "round"}.get(rounds, f"{rounds:,} rounds")
                loss = f"Your last {what} could not be saved: {self._failure}."
        self._path, self.saving, self._unwritten = None, False, _Unwritten()
        self._stop_syncing()
        self.db.close()
        if self._lock:
            self._lock.close()
        return loss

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
            self._carry_on_unsaved(f"Not saving: {_cannot_write(path, error)}.", start_from=path)

    def _open_file(self, path: Path) -> None:
        try:
            self._load(database.open_for_writing(path))
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            self._load(self._rebuilt(path, error))
        self._path, self.saving, self._sync = path, True, LogSync(path)

    def _load(self, db: sqlite3.Connection) -> None:
        try:
            self.sitting = tallies.last_sitting(db) + 1
            try:
                self.state = database.read_whole_state(db)
            except GARBLED:
                self.state = database.read_state(db)
                self.report_damaged_state("the seats, the bets and the shoe start afresh")
        except FAILURES:
            db.close()
            raise
        self.db = db

    def _rebuilt(self, path: Path, error: Exception) -> sqlite3.Connection:
        kept, self._was_rebuilt = salvage.rebuild(path), True
        self._unwritten.state = self._last_state
        self.notices.append(
            f"The saved game was damaged ({cause_of(error)}). All that could be read is carried "
            f"over, and the damaged file is kept as {kept}."
        )
        return database.open_for_writing(path)

    def _mending(self, work: Callable[[], T]) -> T:
        """Do some work, and if it shows the file to be damaged, once more on a rebuilt one."""
        try:
            return work()
        except sqlite3.Error as error:
            if not (path := self._path) or not is_damage(error) or self._was_rebuilt:
                raise
            self._stop_syncing()
            self.db.close()
            try:
                self.db, self._sync = self._rebuilt(path, error), LogSync(path)
            except FAILURES as failure:
                self._carry_on_unsaved(f"Not saving: {_cannot_write(path, failure)}.")
        return work()

    def _stop_syncing(self) -> None:
        if self._sync:
            self._sync.close()
            self._sync = None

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

    def _commit(self) -> None:
        def write() -> None:
            with self.db:
                self._unwritten.write(self.db, self.sitting)

        resting = self._failed_at and time.monotonic() < self._failed_at + _RETRY_SECONDS
        if resting and len(self._unwritten.writes) > _LONG_QUEUE:
            return
        try:
            self._mending(write)
        except FAILURES as error:
            if self._path:
                self._note_failure(_cannot_write(self._path, error))
                return
        self._unwritten, self._failed_at = _Unwritten(), 0
        if self._sync:
            self._sync.soon()
        if self._path and not self.saving:
            self.saving = True
            self.db.execute("PRAGMA busy_timeout = 1000")
            self.notices.append("Saving again.")

    def _note_failure(self, failure: str) -> None:
        self._failure, self._failed_at = failure, time.monotonic()
        if self.saving:
            self.saving = False
            self.db.execute("PRAGMA busy_timeout = 0")  # another program's lock delays no more keys
            self.notices.append(f"Not saving: {failure}.")


def _cannot_write(path: Path, error: Exception) -> str:
    return f"cannot write to {path}: {cause_of(error)}"
