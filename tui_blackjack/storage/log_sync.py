"""Getting commits onto the disk itself, in the background, so that no key waits for it."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from threading import Event, Thread

from tui_blackjack.storage import database

DELAY = 0.5  # seconds, in which further commits share one sync
_LONG_LOG = 4_000_000  # bytes


class LogSync:
    """Syncs SQLite's log soon after each commit. Until then, a power cut could lose the commit."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._wanted, self._closing = Event(), Event()
        self._thread = Thread(target=self._run, name="log sync", daemon=True)
        self._thread.start()

    def soon(self) -> None:
        self._wanted.set()

    def close(self) -> None:
        self._closing.set()
        self._wanted.set()
        self._thread.join()

    def _run(self) -> None:
        last = False
        while not last:
            self._wanted.wait()
            self._closing.wait(DELAY)
            self._wanted.clear()
            last = self._closing.is_set()
            with suppress(OSError, sqlite3.Error):  # the next commit meets the fault, and tells
                self._sync()

    def _sync(self) -> None:
        # SQLite keeps no lock on the log, so closing it here releases none.
        with Path(f"{self._path}-wal").open("r+b") as log:
            os.fsync(log.fileno())
            if sys.platform == "darwin":  # there, fsync stops at the drive's cache
                import fcntl

                fcntl.fcntl(log, fcntl.F_FULLFSYNC)
            is_long = os.fstat(log.fileno()).st_size > _LONG_LOG
        if is_long:
            with closing(database.connect(self._path, "mode=rw")) as db:
                db.execute("PRAGMA wal_checkpoint(PASSIVE)")
