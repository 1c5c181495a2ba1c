"""Ending the plain game on a signal: between two commands, and never inside a save."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

_ENDING = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]
_LOOK_EVERY = 0.5  # seconds


@contextmanager
def lines_until_signalled(stream: TextIO) -> Iterator[Iterator[str]]:
    """The stream's lines. A signal exits, with the shell's usual status, at the next wait."""
    status, waiting = 0, False

    def end(number: int, frame: object) -> None:
        nonlocal status
        status = 128 + number
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # so that a second one ends it at once
        if waiting:
            sys.exit(status)

    def lines() -> Iterator[str]:
        nonlocal waiting
        while True:
            with _looking_for_signals():  # outermost, so that no exit leaves its timer running
                try:
                    waiting = True
                    line = sys.exit(status) if status else stream.readline()
                except OSError:  # the terminal has gone
                    return
                finally:
                    waiting = False
            if not line:
                return
            yield line

    heeded = [each for each in _ENDING if signal.getsignal(each) is not signal.SIG_IGN]
    before = {number: signal.signal(number, end) for number in heeded}
    try:
        yield lines()
    finally:
        if not status:  # or else a second hang-up would cut the last save short
            for number, handler in before.items():
                signal.signal(number, handler)


@contextmanager
def _looking_for_signals() -> Iterator[None]:
    """Python misses a signal that comes just as a read begins, so a timer has it look again."""
    if sys.platform == "win32":
        yield
        return
    handler = signal.signal(signal.SIGALRM, lambda number, frame: None)
    timer = signal.setitimer(signal.ITIMER_REAL, _LOOK_EVERY, _LOOK_EVERY)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)
