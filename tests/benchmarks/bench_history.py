"""A long history against an empty one: opening, screens, saving and commands (Linux).

python -m tests.benchmarks.bench_history [ROUNDS [FOLDER]]

A million rounds take about 1 GB. A FOLDER is filled once and can be used again.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from tests.benchmarks.timing import END, ESCAPE, SIZE, first_frame, time_key
from tests.saved_rounds import casual_round, fill_profile
from tests.terminal import COMMAND, Terminal
from tui_blackjack.storage.saved_game import SavedGame

KEYS = (
    ("open the history", "y"),
    ("its oldest round", END),
    ("mistakes", "\t"),
    ("splits", "\t"),
    ("biggest swings", "\t"),
    ("the smallest swing", END),
    ("replay", "\r"),
    ("", ESCAPE),
    ("", ESCAPE),
    ("open progress", "u"),
    ("accuracy", "\t"),
    ("sittings and tables", "t"),
)
CALLS = (
    "--help", "paths", "presets", "edge", "chart", "advise 8,8 T", "indices",
    "stats", "replay docs/example.jsonl", "simulate --rounds 1M", "export", "export --format csv",
    "--plain", "daily --plain", "tour --plain",
)  # fmt: skip


def use(folder):
    os.environ["TUI_BLACKJACK_HOME"] = str(folder)


def time_screens():
    """Each run is a new process, so the times include importing each screen."""
    runs = []
    for _ in range(3):
        with Terminal(COMMAND, size=SIZE) as terminal:
            terminal.wait_for("BLACKJACK PAYS")
            terminal.settle(1)
            runs.append([time_key(terminal, key, quiet=0.4) for _, key in KEYS])
    for (name, _), times in zip(KEYS, zip(*runs, strict=True), strict=True):
        if name:
            print(f"{name}: drawn {statistics.median(t or 0 for t in times):.0f} ms after its key")


def time_saves():
    rng, saved, times = random.Random(1), SavedGame.open(), []
    for entry in [casual_round(rng, "vegas-strip") for _ in range(1000)]:
        start = time.perf_counter()
        saved.save(saved.state, entry)
        times.append(1000 * (time.perf_counter() - start))
    saved.close()
    median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"saving a round: median {median:.2f} ms, p99 {p99:.1f} ms, worst {max(times):.1f} ms")


def time_command(*args):
    start, cpu, peak = time.perf_counter(), sum(os.times()[2:4]), 0
    with Popen([COMMAND, *args], stdin=DEVNULL, stdout=PIPE) as process:
        process.stdout.read(1)
        first = time.perf_counter() - start
        while process.stdout.read(1 << 22):
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *map(int, status.partition("VmHWM:")[2].split()[:1])])
    memory = f", peak {peak / 1024:.0f} MiB" if peak else ""
    took = f"{time.perf_counter() - start:.2f} s ({sum(os.times()[2:4]) - cpu:.2f} of CPU)"
    print(f"{' '.join(args)}: first byte in {first * 1000:.0f} ms, all in {took}{memory}")


def main(scratch, rounds=100_000, folder=None):
    full, new = Path(folder or scratch / "full"), scratch / "new"
    use(full)
    if not full.exists():
        fill_profile(int(rounds))
    print(f"{int(rounds):,} rounds, {(full / 'game.sqlite').stat().st_size / 1e6:.0f} MB")
    frames = {new: [], full: []}
    for home in [new, full] * 9:
        use(home)
        frames[home].append(first_frame(COMMAND)[0])
    empty, filled = map(statistics.median, frames.values())
    print(f"first frame {filled:.0f} ms, with no rounds {empty:.0f} ms: {filled / empty:.2f}x")
    time_screens()
    time_saves()
    for home in new, full:
        use(home)
        print("commands, with", "no rounds" if home is new else "the long history")
        for call in CALLS:
            time_command(*call.split())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *sys.argv[1:])
