"""Each screen in a pseudo-terminal: the time to open it, and from a key to the answer.

python -m tests.benchmarks.bench_screens [SCREEN...]

Opening is timed until the screen's key bar has been written, and a key until its first output.
The settings are timed while their figures are still being worked out.
"""

import compileall
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.terminal import COMMAND, Terminal

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
# The keys that lead to it, the key that opens it, words that it ends with, and keys to time.
SCREENS = {
    "help": ("", "?", "Next topic", ["\t"] * 12),
    "tables": ("", "o", "Rename", [DOWN] * 17 + [UP] * 13),
    "rules": ("o", "2", "Change in", [RIGHT, DOWN] * 4 + [UP] * 5 + [RIGHT, UP] * 7),
    "side-bets": ("o", "7", "Pay table", [RIGHT, RIGHT, LEFT, LEFT, DOWN] * 6),
    "tabs": ("", "o", "Rename", ["\t"] * 21),
    "practice": ("", "x", "Index plays", [DOWN] * 30),
    "numbers": ("x\x1b[F" + UP, "\r", "Rub out", ["1", "\x7f"] * 15),
    "chart": ("", "g", "Drill row", [DOWN] * 30),
    "indices": ("g", "k", "Other systems", [DOWN] * 30),
    "seats": ("", "t", "New person", [DOWN, RIGHT] * 15),
    "simulator": ("", "m", "Change", [DOWN, DOWN, DOWN, RIGHT] * 7),
}


def time_until(terminal, key, words=""):
    start, seen = time.perf_counter(), len(terminal.output)
    terminal.send(key)
    while terminal.read(1):
        if words.encode() in terminal.output[seen:]:
            return 1000 * (time.perf_counter() - start)
    return None


def measure(name, before, opener, words, keys):
    with Terminal(COMMAND, size=(120, 36)) as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        time.sleep(0.6)
        terminal.send(before)
        terminal.settle(0.2)
        opened = time_until(terminal, opener, words)
        terminal.settle(1 if name == "indices" else 0.03)
        times = []
        for key in keys:
            times += filter(None, [time_until(terminal, key)])
            terminal.settle(0.03)
    median, p95 = (
        statistics.median(times),
        statistics.quantiles(times, n=20, method="inclusive")[-1],
    )
    print(f"{name:<10} opens in {opened:3.0f} ms; a key: median {median:.1f} ms, p95 {p95:.1f} ms")


if __name__ == "__main__":
    compileall.compile_dir(Path(__file__).parents[2] / "tui_blackjack", quiet=1)  # as pip does
    for name in sys.argv[1:] or SCREENS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["TUI_BLACKJACK_HOME"] = home
            measure(name, *SCREENS[name])
