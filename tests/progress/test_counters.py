"""What Progress expects a counter to win, against the simulator and against what they do win."""

import math
from collections import deque
from random import Random
from statistics import mean, stdev

import pytest

from tests.random_tables import random_rules
from tests.tools import luck
from tui_blackjack.coach.bet_timing import BetTiming
from tui_blackjack.coach.coach import Coach
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.config.settings import Settings
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.progress.statistics import deviation, parts_of
from tui_blackjack.simulation.plan import Plan, Stakes
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.strategy.counting.systems import Counting
from tui_blackjack.strategy.long_run import dealt_edge

RAMP, UNIT = Ramp.parse("1:1,2:4,3:8,4:12"), dollars(10)
# Two decks, dealt deep, so that the count's gain stands far out of a small sample.
COUNTABLE = {"shuffle": "cut-card", "decks": 2, "penetration": 0.7, "min_bet": 10, "max_bet": 1000}
TABLES = [random_rules(Random(seed), **COUNTABLE) for seed in range(3)]


def expected_in_100_rounds(rules, shoes, seed=1):
    """A counter's expected dollars, their standard error, and what the house edge alone gives."""
    coach, timing = Coach(Settings(grade_against="indices"), rules), BetTiming()
    strategy, edge, rng = coach.strategy(), dealt_edge(rules), Random(seed)
    by_shoe, rounds, wagered = [], 0, 0
    for _ in range(shoes):
        shoe, seen, expected = Shoe.shuffled(rules, rng.getrandbits(64)), SeenCards(rules), 0
        while not shoe.finished:
            bet = UNIT * RAMP.units(coach.count(seen))
            timing.note(rules, seen, {"You": bet})
            round_ = Round(rules, shoe, [Bet(bet)])
            events = round_.events
            while True:
                for event in events:
                    seen.watch(event)
                if not (question := round_.question):
                    break
                hand = question.situation, question.plays
                chosen = strategy.play(*hand, coach.count(seen))
                if chosen is not strategy.chart.play(*hand):  # only these plays need a price
                    expected -= bet * coach.assess(question, seen).verdict(chosen).shortfall
                events = round_.play(chosen)
            expected += timing.collect("You") - edge * bet
            rounds, wagered = rounds + 1, wagered + bet
        by_shoe.append(expected)
    scale = shoes / rounds
    return mean(by_shoe) * scale, stdev(by_shoe) / shoes**0.5 * scale, -edge * wagered / rounds


def test_a_winning_count_is_expected_to_win_what_the_simulator_says():
    expected, _, _ = expected_in_100_rounds(Rules(hit_soft_17=True, surrender="late"), shoes=120)
    # `simulate` gives $18.28 ± 0.28. The standard error over this many shoes is about $5.
    assert expected == pytest.approx(18.28, abs=12)


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_a_counter_is_expected_to_win_what_the_simulator_finds_at_any_table(seed):
    pytest.importorskip("numba")
    from tui_blackjack.simulation.projection import projection
    from tui_blackjack.simulation.runner import prepare, simulate

    plan = Plan(TABLES[seed], Counting(), rounds=5_000_000, seed=1)
    results = deque(simulate(plan, prepare(plan), 1), maxlen=1)[0]
    simulated = projection(results, Stakes(UNIT, RAMP)).hourly
    expected, error, without_the_count = expected_in_100_rounds(plan.rules, shoes=250)
    print(expected, error, without_the_count, simulated)
    margin = 3 * math.hypot(error, simulated.error)
    assert expected == pytest.approx(simulated.value, abs=margin)
    assert simulated.value - without_the_count > margin  # so leaving the gain out would show


def test_a_counters_luck_averages_zero_at_any_table_and_by_any_grading():
    sittings = [
        luck.play(luck.poor, 300, 1, Preset("Here", "Here", "", rules), RAMP, grade_against=against)
        for rules, against in zip(TABLES, ("indices", "chart", "perfect"), strict=True)
    ]
    error = math.hypot(*map(deviation, sittings))
    assert abs(sum(parts_of(each).luck for each in sittings)) < 3 * error
    assert sum(parts_of(each).mistakes for each in sittings) < -3 * error
