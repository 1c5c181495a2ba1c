"""The table in a pseudo-terminal: first frame, key to frame, idle CPU and memory (Linux).

python -m tests.benchmarks.bench_table [FOLDER]

FOLDER is a profile to play in, as bench_history makes. Its settings are overwritten.
"""

import compileall
import os
import statistics
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path

from tests.terminal import COMMAND, Terminal
from tui_blackjack.config.paths import settings_file
from tui_blackjack.ui.widgets.key_guard import FIRST_REPEAT_SECONDS

BARE_APP = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Quit")
Bare().run()
"""
EVERYTHING_ON = """
grade_against = "indices"
count = "show"
ramp = "1:1,2:4,3:8"
grade_bets = true
hand_signals = true
"""
SIZE = (120, 36)
SCREENS = {"help": "?", "settings": "o", "chart": "g", "history": "y", "practice": "x",
           "progress": "u", "simulate": "m", "seats": "t"}  # fmt: skip


def first_frame(*command):
    with Terminal(*command, size=SIZE) as terminal:
        while b"Quit" not in terminal.output:  # the last word on the screen
            terminal.read(1)
        return time.perf_counter() - terminal.started


def time_key(terminal, key, quiet=0.08):
    """Milliseconds from the key to the last byte that it causes, or None if it causes none."""
    start = time.perf_counter()
    terminal.send(key)
    last = terminal.settle(quiet)
    return last and 1000 * (last - start)


def cpu_seconds(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def mebibytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def main():
    compileall.compile_dir(Path(__file__).parents[2] / "tui_blackjack", quiet=1)  # as pip does
    settings_file().write_text(EVERYTHING_ON, encoding="utf-8")
    pairs = [(first_frame(sys.executable, "-c", BARE_APP), first_frame(COMMAND)) for _ in range(15)]
    bare, ours = (1000 * statistics.median(each) for each in zip(*pairs, strict=True))
    print(f"first frame {ours:.0f} ms, bare Textual app {bare:.0f} ms: {ours / bare:.2f}x")

    with Terminal(COMMAND, "--bots", "6", "--pace", "instant", size=SIZE) as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        time.sleep(1)
        times, last = [], None
        for _, key in zip(range(400), cycle("\rnhs\rnds"), strict=False):
            if key == "\r" or "Deal " not in terminal.text.split("\n")[-1]:
                if key == last:
                    time.sleep(FIRST_REPEAT_SECONDS)  # or the guard waits to see if it is held
                times += filter(None, [time_key(terminal, last := key)])
        median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"key to frame, {len(times)} keys: median {median:.1f} ms, p95 {p95:.1f} ms")

        pid = terminal.process.pid
        before = cpu_seconds(pid)
        time.sleep(10)
        print(f"idle CPU {(cpu_seconds(pid) - before) * 10:.2f}%, at most {mebibytes(pid):.0f} MiB")

        while "Deal " not in terminal.text.split("\n")[-1]:
            time_key(terminal, "n"), time_key(terminal, "s"), time_key(terminal, "\r")
        for name, key in SCREENS.items():
            both = []
            for _ in range(2):
                both.append(time_key(terminal, key, quiet=0.3))
                time_key(terminal, "\x1b", quiet=0.4)
            print(
                f"{name}: finished drawing {both[0]:.0f} ms after its key, {both[1]:.0f} ms again"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TUI_BLACKJACK_HOME"] = sys.argv[1] if sys.argv[1:] else folder
        main()
