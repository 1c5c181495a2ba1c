"""The simulator's speed and its figures, with every run a whole process.

    python -m tests.benchmarks.bench_simulation [PART ...] [--rounds N] [--freebj PATH]

With no part named, all of them run. At the usual billion rounds that takes about a quarter of an
hour on two cores. freebj (github.com/kevin-lesenechal/freebj) is timed too, if its path is given.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.simulation.plan import parse_rounds

RUNS = 5
H17 = "--preset standard --set hit_soft_17=true"
COUNTING = "--system hi-lo --ramp 1:1,2:4,3:8"
FREEBJ = "-j1 -d6 --h17 --das --max-splits 4 --no-surr -p 75%"
# Wizard of Odds, as given in Wikipedia's article on blackjack: decks, share dealt, edge, allowance.
CUT_CARD = [
    (1, 0.5, 0.17, 0.035),
    (2, 0.75, 0.46, 0.02),
    (4, 0.75, 0.60, 0.02),
    (6, 0.75, 0.64, 0.02),
    (8, 0.75, 0.66, 0.02),
]


def timed(command, **environment):
    started = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True, env=os.environ | environment)
    return time.perf_counter() - started, done.stdout


def ours(arguments, **environment):
    command = [sys.executable, "-m", "tui_blackjack", *arguments.split(), "--json"]
    seconds, printed = timed(command, **environment)
    return seconds, json.loads(printed)


def simulate(arguments, rounds, **environment):
    return ours(f"simulate {arguments} --rounds {rounds} --seed 1", **environment)


def start(options):
    """A whole process that ends with its first figure."""
    with tempfile.TemporaryDirectory() as empty:
        for name, betting in ("flat", ""), ("counting", COUNTING):
            cache = {"NUMBA_CACHE_DIR": f"{empty}/{name}"}
            first, later = (simulate(f"{H17} {betting}", 10**6, **cache)[0] for _ in range(2))
            print(f"{name:9} first run ever {first:.2f} s, later runs {later:.2f} s")


def speed(options):
    rounds = options.rounds
    for name, betting, theirs in ("flat", "", ""), ("counting", COUNTING, "--hilo --deviations"):
        runs = [simulate(f"{H17} {betting} --jobs {jobs}", rounds)[0] for jobs in (1, 2) * RUNS]
        one, two = median(runs[::2]), median(runs[1::2])
        print(f"{name:9} one core {one:.2f} s, {rounds / one / 1e6:.1f}M a second")
        print(f"{name:9} two cores {two:.2f} s, {one / two:.2f}x one core")
        if options.freebj:
            fewer = rounds // 20  # it has no start-up to spread
            peer, _ = timed([options.freebj, "-n", str(fewer), *f"{FREEBJ} {theirs}".split()])
            rate = fewer / peer
            print(f"{name:9} freebj {rate / 1e6:.1f}M a second; ours is {rounds / one / rate:.1f}x")


def company(options):
    for name, betting in ("flat", ""), ("counting", COUNTING):
        _, found = simulate(f"{H17} {betting} --others 6 --jobs 1", options.rounds // 20)
        print(f"{name:9} a full table, {7 * found['rounds_per_s'] / 1e6:.1f}M hands a second")


def presets(options):
    rates = {
        name: simulate(f"--preset {name} --jobs 1", options.rounds // 10)[1]["rounds_per_s"]
        for name in PRESETS
    }
    for name, rate in rates.items():
        print(f"{name:19} {rate / 1e6:6.1f}M a second, {rates['standard'] / rate:.2f}x the time")


def memory(options):
    if os.name == "nt":
        print("not measured on Windows")
        return
    per_mib = 2**20 if sys.platform == "darwin" else 2**10
    for rounds in options.rounds // 100, options.rounds:
        arguments = f"-m tui_blackjack simulate {H17} {COUNTING} --rounds {rounds}".split()
        with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as child:
            peak = os.wait4(child.pid, 0)[2].ru_maxrss
        print(f"{rounds:>15,} rounds, at most {peak / per_mib:.0f} MiB")


def cut_card(options):
    for decks, share, published, allowance in CUT_CARD:
        _, found = simulate(f"{H17} --set decks={decks} --set penetration={share}", options.rounds)
        off = found["edge_pct"] - published
        print(
            f"{decks} decks, {share:.0%}: {found['edge_pct']:.3f} ±{found['stderr_pct']:.3f}%,"
            f" published {published:.2f}, {'within' if abs(off) <= allowance else 'NOT within'}"
            f" {allowance}; variance {found['sd'] ** 2:.4f}"
        )


def shuffler(options):
    dealt(options, "--set shuffle=continuous")


def dealt(options, change=""):
    for name in PRESETS:
        table = f"--preset {name} {change}"
        found, exact = simulate(table, options.rounds)[1], ours(f"edge {table}")[1]["dealt_pct"]
        edge, error = found["edge_pct"], found["stderr_pct"]
        off = (edge - exact) / error
        print(f"{name:19} {edge:.4f} ±{error:.4f}%, solver {exact:.4f}, {off:+.1f} errors apart")


PARTS = {
    part.__name__: part
    for part in (memory, start, speed, company, presets, cut_card, dealt, shuffler)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--rounds", type=parse_rounds, default=10**9)
    parser.add_argument("--freebj", metavar="PATH")
    options = parser.parse_args()
    if not set(options.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["TUI_BLACKJACK_HOME"] = home
        simulate(H17, 1)  # compiles the loop, if that is still to do
        for name, part in PARTS.items():
            if name in (options.parts or PARTS):
                print(f"\n{name}", flush=True)
                part(options)


if __name__ == "__main__":
    main()
