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

from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import RULES, Rules
from tui_blackjack.engine.shoe import deck_of
from tui_blackjack.strategy.chart import UPCARDS
from tui_blackjack.strategy.composition import full_shoe, without
from tui_blackjack.strategy.counting.indices import compute_indices
from tui_blackjack.strategy.counting.systems import Counting
from tui_blackjack.strategy.exact.advice import advise
from tui_blackjack.strategy.exact.solver import solve

RUNS = 5
VARIANTS = ["free-bet", "spanish-21", "blackjack-plus", "online-infinite"]
GAMES = [(1, 4), (6, 4), (8, 4), (6, "unlimited"), (8, "unlimited")]
# A new process, so that nothing is cached. Importing the solver builds tables, so it counts too.
COLD = """
import time, numpy, tui_blackjack.engine.round
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import Rules
start = time.process_time()
from tui_blackjack.strategy.exact.solver import solve
solve({})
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


def cold(rules):
    return min(float(output_of(sys.executable, "-c", COLD.format(rules))) for _ in range(RUNS))


def variants():
    for name in VARIANTS:
        print(f"whole game, {name}: {cold(f'PRESETS[{name!r}].rules') * 1e3:.1f} ms")


def pricing():
    for name in "standard", *VARIANTS:
        solution = solve(PRESETS[name].rules)
        own = solution.chart.changed({row: dict.fromkeys(UPCARDS, "H") for row in ("H17", "S19")})
        first, again = (seconds(solution.price, own) * 1e3 for _ in range(2))
        print(f"pricing a chart, {name}: {first:.1f} ms, and then {again:.1f} ms")


def whole_games(peer):
    for decks, hands in GAMES:
        ours = cold(f"Rules(hit_soft_17=True, decks={decks}, max_hands={hands!r})")
        line = f"whole game, decks={decks} max_hands={hands}: {ours * 1e3:.1f} ms"
        if peer:
            theirs = float(output_of(peer, str(decks)).split()[0])
            line += f"; peer (four hands) {theirs * 1e3:.1f} ms; ratio {ours / theirs:.2f}"
        print(line)


def decisions(name, rules):
    """Every two-card hand against every upcard, with a third of the shoe dealt."""
    decks, deck = rules.decks, deck_of(rules)
    rng, times = random.Random(1), {"no split": [], "with a split": []}
    ranks = "A23456789K"
    for hand, shown in product(combinations_with_replacement(ranks, 2), ranks):
        *cards, upcard = dealt = parse_cards(" ".join([*hand, shown]), decks)
        rest = list(deck * decks)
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
    print(f"one decision, {name}: {'; '.join(figures)}")


def neighbours():
    rules = Rules(decks=5)
    solve(rules)
    changes = [{key: value} for key, rule in RULES.items() for value in rule.choices]
    took = seconds(lambda: [solve(rules.changed(change)) for change in changes])
    print(f"every change of one rule from a solved table: {took * 1e3:.0f} ms in all")


def commands():
    edges = (["edge", "--preset", name] for name in ("standard", *VARIANTS))
    for call in *edges, ["advise", "2 2", "2"], ["presets"]:
        command = sys.executable, "-m", "tui_blackjack", *call
        took = seconds(output_of, *command, runs=3, clock=time.perf_counter)
        print(f"{' '.join(call)} as a whole process: {took:.3f} s by the clock")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # Compiled modules are kept, as they are in an installed program.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= {"TUI_BLACKJACK_HOME": folder, "PYTHONPYCACHEPREFIX": folder}
        whole_games(sys.argv[1] if sys.argv[1:] else None)
        variants()
        commands()
    for decks, hands in GAMES:
        rules = Rules(hit_soft_17=True, decks=decks, max_hands=hands)
        decisions(f"decks={decks} max_hands={hands}", rules)
    for name in VARIANTS:
        decisions(name, PRESETS[name].rules)
    pricing()
    neighbours()
    table = Rules(decks=8, surrender="late", max_hands="unlimited", hit_split_aces=True)
    print(f"all indices for a new table: {seconds(compute_indices, table, Counting()):.2f} s")
