"""The solver's speed, on one thread: python -m tests.benchmarks.bench_solver [PEER]

PEER is a program that takes a number of decks, solves that game (H17, double after split, four
hands) and prints the seconds that it took. Times are CPU time, the least of several runs.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import combinations_with_replacement, product

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from tui_blackjack.engine.cards import DECK, parse_cards
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import RULES, Rules
from tui_blackjack.strategy.composition import full_shoe, without
from tui_blackjack.strategy.counting.indices import compute_indices
from tui_blackjack.strategy.counting.systems import Counting
from tui_blackjack.strategy.exact.advice import advise
from tui_blackjack.strategy.exact.solver import solve

RUNS = 7
GAMES = [(1, 4), (6, 4), (8, 4), (6, "unlimited"), (8, "unlimited")]
# A new process, so that nothing is cached. Importing the solver builds tables, so it counts too.
COLD = """
import time, numpy, tui_blackjack.engine.payouts, tui_blackjack.engine.plays
from tui_blackjack.engine.rules import Rules
start = time.process_time()
from tui_blackjack.strategy.exact.solver import solve
solve(Rules(hit_soft_17=True, decks={!r}, max_hands={!r}))
print(time.process_time() - start)
"""


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def seconds(work, *args, runs=1, clock=time.process_time):
    times = []
    for _ in range(runs):
        start = clock()
        work(*args)
        times.append(clock() - start)
    return min(times)


def whole_games(peer):
    for decks, hands in GAMES:
        script = COLD.format(decks, hands)
        ours = min(float(output_of(sys.executable, "-c", script)) for _ in range(RUNS))
        line = f"whole game, decks={decks} max_hands={hands}: {ours * 1e3:.1f} ms"
        if peer:
            theirs = float(output_of(peer, str(decks)).split()[0])
            line += f"; peer (four hands) {theirs * 1e3:.1f} ms; ratio {ours / theirs:.2f}"
        print(line)


def decisions(decks, hands):
    """Every two-card hand against every upcard, with a third of the shoe dealt."""
    rules = Rules(hit_soft_17=True, decks=decks, max_hands=hands)
    rng, times = random.Random(1), {"no split": [], "with a split": []}
    ranks = "A23456789T"
    for hand, shown in product(combinations_with_replacement(ranks, 2), ranks):
        *cards, upcard = dealt = parse_cards(" ".join([*hand, shown]), decks)
        rest = list(DECK * decks)
        for card in dealt:
            rest.remove(card)
        dealt += rng.sample(rest, len(rest) // 3)
        unseen = without(full_shoe(rules), (card.value for card in dealt))
        question = Question(rules, Ask.PLAY, tuple(cards), upcard, 1000)
        kind = "with a split" if Play.SPLIT in question.plays else "no split"
        times[kind].append(seconds(advise, question, unseen, runs=3) * 1e3)
    figures = (
        f"{kind} {statistics.median(each):.2f} ms, worst {max(each):.2f}"
        for kind, each in times.items()
    )
    print(f"one decision, decks={decks} max_hands={hands}: {'; '.join(figures)}")


def neighbours():
    rules = Rules(decks=5)
    solve(rules)
    changes = [{key: value} for key, rule in RULES.items() for value in rule.choices]
    took = seconds(lambda: [solve(rules.changed(change)) for change in changes])
    print(f"every change of one rule from a solved table: {took * 1e3:.0f} ms in all")


def commands():
    for call in ["edge"], ["advise", "2 2", "2"]:
        command = sys.executable, "-m", "tui_blackjack", *call
        took = seconds(output_of, *command, runs=RUNS, clock=time.perf_counter)
        print(f"{call[0]} as a whole process: {took:.3f} s by the clock")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # Compiled modules are kept, as they are in an installed program.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= {"TUI_BLACKJACK_HOME": folder, "PYTHONPYCACHEPREFIX": folder}
        whole_games(sys.argv[1] if sys.argv[1:] else None)
        commands()
    for game in GAMES:
        decisions(*game)
    neighbours()
    table = Rules(decks=8, surrender="late", max_hands="unlimited", hit_split_aces=True)
    print(f"all indices for a new table: {seconds(compute_indices, table, Counting()):.2f} s")
