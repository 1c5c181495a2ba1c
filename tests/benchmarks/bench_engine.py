"""One-box rounds a second through the engine, shuffles included.

python -m tests.benchmarks.bench_engine
"""

import time

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.strategy.exact.solver import solve

ROUNDS = 30_000


def rounds_per_second(rules):
    chart, bets = solve(rules).chart, [Bet(dollars(rules.min_bet))]
    shoe = Shoe.shuffled(rules, 0)
    start = time.process_time()
    for seed in range(ROUNDS):
        if shoe.finished:
            shoe = Shoe.shuffled(rules, seed)
        round_ = Round(rules, shoe, bets)
        while question := round_.question:
            round_.play(chart.play(question.situation, question.plays))
    return ROUNDS / (time.process_time() - start)


if __name__ == "__main__":
    for name in ("standard", "single-deck", "macau"):
        print(f"{name}: {rounds_per_second(PRESETS[name].rules):,.0f} rounds/s")
