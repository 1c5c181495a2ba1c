"""Real rounds, graded by the coach and saved, to see what is left over as luck.

Run `python -m tests.tools.luck 100000` for a closer look than the suite takes.
"""

import random
import sys

from tests.controlling import play_round, practice_table
from tui_blackjack.engine.plays import Play
from tui_blackjack.progress.statistics import deviation, part_lines
from tui_blackjack.storage.state import PLAYER


def perfect(assessment, rng):
    return assessment.best


def poor(assessment, rng):
    """Half of the time any play at all, though not a split, which is slow to value."""
    others = sorted(assessment.question.plays - {Play.SPLIT})
    return rng.choice(others) if rng.random() < 0.5 else assessment.best


def play(player, rounds, seed=1):
    """The sitting's running sums."""
    controller, rng = practice_table(seed=seed), random.Random(seed)
    game = controller.game
    game.seating.people[PLAYER].bankroll = 10**12
    for _ in range(rounds):
        play_round(controller, lambda assessment: player(assessment, rng))
    winnings = game.saved.sitting_summary(PLAYER)
    game.saved.close()
    assert game.bankroll(PLAYER) == 10**12 + winnings.net
    return winnings


if __name__ == "__main__":
    for player in perfect, poor:
        winnings = play(player, int(sys.argv[1]))
        shares = [
            f"{name} {part / winnings.wagered:+.2%}" for name, part, _ in part_lines(winnings)
        ]
        error = deviation(winnings) / winnings.wagered
        print(f"{player.__name__}: {', '.join(shares)} (standard error {error:.2%})")
