"""Real rounds, graded by the coach and saved, to see what is left over as luck.

Run `python -m tests.tools.luck 100000` for a closer look than the suite takes.
"""

import math
import random
import sys
from unittest.mock import patch

from tests.controlling import play_round, practice_table
from tests.random_tables import random_rules
from tui_blackjack.coach.grading import Assessment
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import FIRST_TABLE, Preset
from tui_blackjack.progress.statistics import deviation, parts_of
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.strategy.counting.ramp import FLAT, Ramp


def perfect(assessment, rng):
    return assessment.best


def poor(assessment, rng):
    """Half of the time any play at all, though not a split, which is slow to value."""
    others = sorted(assessment.question.plays - {Play.SPLIT})
    return rng.choice(others) if rng.random() < 0.5 else assessment.best


@patch.object(Assessment, "_reason", lambda *_: "")  # words that nobody reads here are slow to find
def play(player, rounds, seed=1, table=FIRST_TABLE, ramp=FLAT, **preferences):
    """The sitting's running sums."""
    controller, rng = practice_table(seed=seed, table=table, **preferences), random.Random(seed)
    game = controller.game
    game.seating.people[PLAYER].bankroll = 10**12
    for _ in range(rounds):
        units = ramp.units(game.seen.count(controller.coach.counting))
        game.wagers.put(controller.betting.place, dollars(units * game.rules.min_bet))
        play_round(controller, lambda assessment: player(assessment, rng))
    winnings = game.saved.sitting_summary(PLAYER)
    game.saved.close()
    assert game.bankroll(PLAYER) == 10**12 + winnings.net
    return winnings


def counters(rounds):
    """Each way of grading at five random tables, betting 1 to 12 and playing well or badly."""
    rng, ramp = random.Random(1), Ramp.parse("1:1,2:4,3:8,4:12")
    for seed, against in enumerate(["chart", "perfect", "indices"] * 5):
        table = Preset("Here", "Here", "", random_rules(rng, shuffle="cut-card"))
        player = rng.choice([perfect, poor])
        yield play(player, rounds // 15, seed, table, ramp, grade_against=against)


def report(name, sittings):
    wagered = sum(each.wagered for each in sittings)
    parts = (sum(parts_of(each)[place] for each in sittings) / wagered for place in range(3))
    error = math.hypot(*map(deviation, sittings)) / wagered
    shares = "house edge {:+.2%}, mistakes {:+.2%}, luck {:+.2%}".format(*parts)
    print(f"{name}: {shares} (standard error {error:.2%})")


if __name__ == "__main__":
    for player in perfect, poor:
        report(player.__name__, [play(player, int(sys.argv[1]))])
    report("counters", list(counters(int(sys.argv[1]))))
