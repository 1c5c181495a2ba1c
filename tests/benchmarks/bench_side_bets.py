"""CPU time for each side bet's exact value off eight decks, with nothing cached.

python -m tests.benchmarks.bench_side_bets
"""

import time

from tui_blackjack.engine.cards import DECK
from tui_blackjack.engine.rules import STANDARD
from tui_blackjack.engine.side_bets import SIDE_BETS
from tui_blackjack.strategy.side_bets import live_value

if __name__ == "__main__":
    for key, bet in SIDE_BETS.items():
        rules = STANDARD.changed({f"side_{key}": next(iter(bet.common)), "hit_soft_17": True})
        start = time.process_time()
        live_value(rules, key, DECK * 8)
        print(f"{bet.title}: {1000 * (time.process_time() - start):.1f} ms")
