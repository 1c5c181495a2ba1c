"""Each screen in a pseudo-terminal: the time to open it, and from a key to the answer (Linux).

python -m tests.benchmarks.bench_screens [--preset NAME] [--profile FOLDER] [SCREEN...]

Opening is timed until the screen's key bar has been written, and a key until its first output.
The settings are timed while their figures are still being worked out.
"""

import time
from argparse import ArgumentParser

from tests.benchmarks import timing
from tests.benchmarks.timing import DOWN, END, LEFT, RIGHT, UP
from tests.terminal import COMMAND, Terminal

# The keys that lead to it, the key that opens it, words that it ends with, and keys to time.
SCREENS = {
    "help": ("", "?", "Next topic", ["\t"] * 12),
    "tables": ("", "o", "Rename", [DOWN] * 17 + [UP] * 13),
    "rules": ("o", "2", "Change in", [RIGHT, DOWN] * 4 + [UP] * 5 + [RIGHT, UP] * 7),
    "side-bets": ("o", "7", "Pay table", [RIGHT, RIGHT, LEFT, LEFT, DOWN] * 6),
    "tabs": ("", "o", "Rename", ["\t"] * 21),
    "practice": ("", "x", "Back", [DOWN] * 30),
    "numbers": ("x" + END + UP * 2, "\r", "Rub out", ["1", "\x7f"] * 15),
    "chart": ("", "g", "Back", [DOWN] * 30),
    "indices": ("g", "k", "Systems", [DOWN] * 15 + [UP] * 15),
    "seats": ("", "t", "New person", [DOWN, RIGHT] * 15),
    "simulator": ("", "m", "Change", [DOWN, DOWN, DOWN, RIGHT] * 7),
    "history": ("", "y", "Back", ["\t"] * 12),
    "progress": ("", "u", "Back", ["\t"] * 12),
    "learn": ("", "\x0c", "Back", [DOWN, UP] * 15),
    "tour": ("", "j", "Back", [RIGHT, LEFT] * 15),
}


def time_until(terminal, key, words=""):
    start, seen = time.perf_counter(), len(terminal.output)
    terminal.send(key)
    while terminal.read(5 if words else 1):
        if words.encode() in terminal.output[seen:]:
            return 1000 * (time.perf_counter() - start)
    return None


def measure(command, name, before, opener, words, keys):
    with Terminal(*command, size=timing.SIZE) as terminal:
        timing.wait_for_first_frame(terminal)
        terminal.settle(0.6)
        if before:
            time_until(terminal, before[0], "Esc")
            terminal.settle(0.1)
            terminal.send(before[1:])
            terminal.settle(0.3)
        opened = time_until(terminal, opener, words)
        assert opened, f"no {words!r} in:\n{terminal.text}"
        terminal.settle(1 if name in ("indices", "learn") else 0.1)
        times = []
        for key in keys:
            times += filter(None, [time_until(terminal, key)])
            terminal.settle(0.03)
    print(f"{name:<10} opens in {opened:3.0f} ms; {timing.spread(times)}", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("--preset", default="standard")
    parser.add_argument("--profile")
    parser.add_argument("screens", nargs="*", default=SCREENS)
    args = parser.parse_args()
    for name in args.screens:
        with timing.profile(args.profile):
            measure((COMMAND, "--preset", args.preset), name, *SCREENS[name])
