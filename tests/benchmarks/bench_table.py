"""The table in a pseudo-terminal: first frame, key to frame, idle CPU and memory (Linux).

python -m tests.benchmarks.bench_table [--preset NAME] [--profile FOLDER] [PART...]

The parts are start, first-keys and play. FOLDER is a profile to play in, as bench_history makes.
Its settings are overwritten.
"""

import sys
import time
from argparse import ArgumentParser
from statistics import median

from tests.benchmarks import timing
from tests.terminal import COMMAND, Terminal
from tui_blackjack.config.paths import settings_file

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
pace = "instant"
"""


def start(command):
    programs = ((sys.executable, "-c", BARE_APP), command)
    runs = [[timing.first_frame(*each) for each in programs] for _ in range(15)]
    for clock, name in enumerate(("first frame", "its CPU time")):
        bare, ours = (median(run[program][clock] for run in runs) for program in (0, 1))
        ratio = median(run[1][clock] / run[0][clock] for run in runs)
        print(f"{name} {ours:.0f} ms, bare Textual app {bare:.0f} ms: {ratio:.2f}x")


def first_keys(command):
    """Chips from the first frame on, while the coach is solving; and a round begun at once."""
    chips = []
    for _ in range(2):
        with Terminal(*command, size=timing.SIZE) as terminal:
            timing.wait_for_first_frame(terminal)
            terminal.settle(0.03)
            player = timing.Player(terminal)
            for key in "23\x7f\x7f" * 4:
                player.press(key)
            chips += player.times
    print(f"the first two seconds, {timing.spread(chips)}")
    with Terminal(*command, "--seed", "2", size=timing.SIZE) as terminal:
        timing.wait_for_first_frame(terminal)
        player = timing.Player(terminal)
        for key in "\rs":
            time.sleep(0.5)
            player.press(key)
        print("Deal after half a second {:.0f} ms, then Stand {:.0f} ms".format(*player.times))


def play(command, keys=120):
    with Terminal(*command, size=timing.SIZE) as terminal:
        timing.wait_for_first_frame(terminal)
        terminal.settle(3)
        player = timing.Player(terminal)
        while len(player.times) < keys or "Deal " not in player.bar:
            if any(word in player.bar for word in ("Deal ", "Rebuy")):
                player.press("\r")
            else:
                player.answer()
        print(f"key to frame, {timing.spread(player.times)}")
        print(timing.at_rest(terminal, 5))


PARTS = {"start": start, "first-keys": first_keys, "play": play}

if __name__ == "__main__":
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("--preset", default="standard")
    parser.add_argument("--profile")
    parser.add_argument("parts", nargs="*", default=PARTS)
    args = parser.parse_args()
    with timing.profile(args.profile):
        settings_file().write_text(EVERYTHING_ON, encoding="utf-8")
        for part in args.parts:
            PARTS[part]((COMMAND, "--preset", args.preset, "--bots", "6"))
