"""The daily shoe and the tour's map in a pseudo-terminal: key to frame, and idle CPU (Linux).

python -m tests.benchmarks.bench_tournament
"""

import os
import statistics
import tempfile
import time

from tests.benchmarks.bench_table import SIZE, cpu_seconds, time_key
from tests.terminal import COMMAND, Terminal
from tui_blackjack.config.paths import settings_file
from tui_blackjack.ui.widgets.key_guard import FIRST_REPEAT_SECONDS


def report(name, times, terminal):
    before = cpu_seconds(terminal.process.pid)
    time.sleep(3)
    idle = (cpu_seconds(terminal.process.pid) - before) / 3
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{name}, {len(times)} keys: median {median:.1f} ms, p95 {p95:.1f} ms; idle {idle:.2%}")


def main():
    settings_file().write_text('pace = "instant"\n', encoding="utf-8")
    with Terminal(COMMAND, "daily", "--date", "2025-03-14", size=SIZE) as terminal:
        terminal.wait_for("Against you")
        terminal.send("\r")
        terminal.wait_for("ROUNDS LEFT")
        time.sleep(1)
        times, last = [], None
        while "Results" not in (bar := terminal.text.split("\n")[-1]):
            if "Deal" in bar:
                keys = "0\r"
            else:
                keys = "n" if "Insure" in bar else "s"
                time.sleep(FIRST_REPEAT_SECONDS * (keys == last))  # or it looks held
            times += filter(None, [time_key(terminal, last := key) for key in keys])
        report("tournament", times, terminal)
        terminal.send("j")
        terminal.wait_for("Seattle")
        arrows = [time_key(terminal, key) for key in ("\x1b[C", "\x1b[D") * 20]
        report("map", list(filter(None, arrows)), terminal)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TUI_BLACKJACK_HOME"] = folder
        main()
