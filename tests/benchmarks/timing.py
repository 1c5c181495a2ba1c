"""Clocks for a program in a pseudo-terminal (Linux)."""

import compileall
import os
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.terminal import Terminal
from tui_blackjack.ui.widgets.key_guard import FIRST_REPEAT_SECONDS

SIZE = (120, 36)
UP, DOWN, RIGHT, LEFT, END, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[F", "\x1b"


@contextmanager
def profile(folder=None):
    """Play in this folder, or in a new one. The source is compiled first, as pip does."""
    compileall.compile_dir(Path(__file__).parents[2] / "tui_blackjack", quiet=1)
    with tempfile.TemporaryDirectory() as new:
        os.environ["TUI_BLACKJACK_HOME"] = str(folder or new)
        yield


def wait_for_first_frame(terminal):
    while b"Quit" not in terminal.output:  # the last word on the screen
        assert terminal.read(30), terminal.text


def first_frame(*command):
    """Milliseconds by the clock, and of CPU time."""
    with Terminal(*command, size=SIZE) as terminal:
        wait_for_first_frame(terminal)
        return 1000 * (time.perf_counter() - terminal.started), 1000 * cpu_seconds(terminal)


def time_key(terminal, key, quiet=0.08):
    """Milliseconds from the key to the last byte that it causes, or None if it causes none."""
    start = time.perf_counter()
    terminal.send(key)
    last = terminal.settle(quiet)
    return last and 1000 * (last - start)


class Player:
    """Presses keys at a table, and keeps their times.

    A key that follows itself closely waits about 100 ms, by design, to see whether it is held
    down. That wait is left out, by pausing before such a key.
    """

    def __init__(self, terminal):
        self.terminal, self.times, self._last = terminal, [], None

    @property
    def bar(self):
        return self.terminal.text.split("\n")[-1]

    def press(self, key):
        if key == self._last:
            time.sleep(FIRST_REPEAT_SECONDS)
        self._last = key
        self.terminal.settle(0)
        start = time.perf_counter()
        self.terminal.send(key)
        if self.terminal.read(5):
            first = time.perf_counter()
            self.times.append(1000 * ((self.terminal.settle(0.08) or first) - start))

    def answer(self):
        """Decline any offer, and otherwise hit and stand by turns."""
        if "Stand" not in (bar := self.bar):
            self.press("n")
        else:
            self.press("h" if self._last != "h" and " H  Hit" in bar else "s")


def spread(times):
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"{len(times)} keys: median {statistics.median(times):.1f} ms, p95 {p95:.1f} ms"


def cpu_seconds(terminal):
    tasks = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def at_rest(terminal, seconds):
    """Idle CPU over so many seconds, and the most memory so far."""
    before = cpu_seconds(terminal)
    time.sleep(seconds)
    idle = (cpu_seconds(terminal) - before) / seconds
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    peak = int(status.partition("VmHWM:")[2].split()[0]) / 1024
    return f"idle CPU {idle:.2%}, at most {peak:.0f} MiB"
