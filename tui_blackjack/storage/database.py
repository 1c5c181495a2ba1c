"""The saved game's files: opening them, the lock on them, and putting them aside when damaged."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path, PurePath
from urllib.parse import quote

import msgspec

from tui_blackjack.config.paths import data_dir
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.storage import migrations, tallies
from tui_blackjack.storage.migrations import FORMAT_VERSION
from tui_blackjack.storage.state import GameState, Person, state_of

GARBLED = (msgspec.DecodeError, UnicodeDecodeError)  # from a stored value that makes no sense
FAILURES = (sqlite3.Error, OSError, *GARBLED)  # all that can go wrong with a read or a write


class NewerVersion(Unreadable):
    pass


class _ForeignFile(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_NOTADB


class InUse(Exception):
    """Another copy of the game holds the lock."""


def database_path() -> Path:
    return data_dir() / "game.sqlite"


def is_damage(error: Exception) -> bool:
    """Whether the fault is in the file's contents, and not in the disk or the folder."""
    if isinstance(error, sqlite3.Error):
        # A plain SQLITE_ERROR from our fixed statements means that a table or column is missing.
        return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return not isinstance(error, OSError)


def cause_of(error: Exception) -> str:
    if isinstance(error, OSError):
        return (error.strerror or str(error)).lower()
    causes = {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full or failing",
        sqlite3.SQLITE_READONLY: "it is read-only",
        sqlite3.SQLITE_CANTOPEN: "it is read-only or cannot be opened",
        sqlite3.SQLITE_BUSY: "another program is using it",
    }
    return causes.get(_code(error), str(error))


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_OK) & 0xFF


def take_lock(path: Path) -> sqlite3.Connection:
    """Hold an empty database exclusively: that works on every system, and ends with the process."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock_path = path.with_suffix(".lock")
    if lock_path.is_file() and lock_path.stat().st_size:
        lock_path.unlink()  # nothing is ever written to a real one
    lock = connect(lock_path, "mode=rwc", wait=0.1)
    try:
        lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if _code(error) == sqlite3.SQLITE_BUSY:
            raise InUse from None
        raise
    return lock


def open_for_writing(path: Path) -> sqlite3.Connection:
    """An older format is upgraded first."""
    version = _version(path)
    db = connect(path, "mode=rwc")
    try:
        db.executescript("PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL")
        # LogSync empties the log long before this, and off the thread that answers keys.
        db.executescript("PRAGMA wal_autocheckpoint = 8000; PRAGMA journal_size_limit = 2000000")
        if version == 0:
            migrations.create_tables(db)
        elif version < FORMAT_VERSION:
            backup = _spare_name(path, f"format-{version}")
            migrations.upgrade(db, version, fresh_draft(path), backup)
    except (sqlite3.Error, OSError):
        db.close()
        raise
    return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    if _version(path) == 0:
        return open_temporary()
    db = connect(path, "mode=rw")  # unlike mode=ro, this clears away its log files on closing
    try:
        db.executescript("PRAGMA query_only = ON; PRAGMA user_version")
    except sqlite3.OperationalError:
        db.close()
        return connect_without_a_trace(path)  # the folder is read-only or the disk is full
    return db


def open_temporary() -> sqlite3.Connection:
    """An empty database that is never kept. SQLite moves it from memory to a file as it grows."""
    db = sqlite3.connect("", check_same_thread=False)
    migrations.create_tables(db)
    return db


@contextmanager
def reading() -> Iterator[sqlite3.Connection]:
    """One unchanging view of the saved game for a command, even while a game is open."""
    path = database_path()
    try:
        with closing(open_for_reading(path)) as db:
            db.execute("BEGIN")
            yield db
    except (sqlite3.Error, msgspec.DecodeError, PermissionError) as error:
        problem = "is damaged" if is_damage(error) else "cannot be read"
        raise Unreadable(f"the saved game {path} {problem}: {cause_of(error)}") from None


def read_state(db: sqlite3.Connection) -> GameState | None:
    """The saved state. If it is damaged, a fresh one with the people and their bankrolls."""
    try:
        return read_whole_state(db)
    except GARBLED:
        return state_of(_people_in(db))


def read_whole_state(db: sqlite3.Connection) -> GameState | None:
    stored = stored_state(db)
    return msgspec.json.decode(stored, type=GameState) if stored else None


class _People(msgspec.Struct):
    people: list[Person]


def _people_in(db: sqlite3.Connection) -> list[Person]:
    with suppress(*GARBLED):
        return msgspec.json.decode(stored_state(db), type=_People).people
    names = db.execute("SELECT DISTINCT person FROM tallies WHERE kind = 'all'").fetchall()
    sums = {n: tallies.read_tally(db, tallies.Winnings, tallies.ALL_TIME, n) for (n,) in names}
    return [Person(name, each.bankroll) for name, each in sums.items() if each.count]


def stored_state(db: sqlite3.Connection) -> bytes:
    row = db.execute("SELECT CAST(state AS BLOB) FROM game").fetchone()
    return row[0] if row else b""


def fresh_draft(path: Path) -> Path:
    """A place to build a file, cleared of what a kill may have left."""
    draft = path.with_suffix(".draft")
    for ending in ("-wal", "-shm", ""):
        Path(f"{draft}{ending}").unlink(missing_ok=True)
    return draft


def _spare_name(path: Path, label: str) -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_stem(f"{path.stem}-{label}-{stamp}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def move_aside(path: Path) -> Path:
    """Rename a database and its log to a name that nothing else has."""
    kept = _spare_name(path, "damaged")
    for ending in ("-wal", "-shm", ""):
        if Path(f"{path}{ending}").exists():
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    return kept


def _version(path: Path) -> int:
    """The file's format, or 0 if nothing was saved yet. Looking changes nothing."""
    if not path.exists():
        return 0
    with closing(connect_without_a_trace(path)) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT_VERSION:
            raise NewerVersion(
                f"{path} was saved by a newer version (format {version}; this one reads "
                f"{FORMAT_VERSION}) and is left untouched. Upgrade tui-blackjack to use it."
            )
        if version < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise _ForeignFile("it is not a saved game")
    return version


def connect_without_a_trace(path: Path) -> sqlite3.Connection:
    # With nothing in its log the file is whole, and `immutable` keeps SQLite from starting one.
    try:
        logged = Path(f"{path}-wal").stat().st_size
    except FileNotFoundError:
        logged = 0
    return connect(path, "mode=ro" if logged else "immutable=1&mode=ro")


def connect(path: Path, options: str, wait: float = 1) -> sqlite3.Connection:
    uri = f"{uri_of(path.absolute())}?{options}"
    return sqlite3.connect(uri, uri=True, timeout=wait, check_same_thread=False)


def uri_of(path: PurePath) -> str:
    """Unlike `as_uri`, this leaves a network share's server in the path: SQLite refuses a host."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{name}" if name.startswith("/") else f"file:///{name}"
