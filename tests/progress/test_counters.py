"""What Progress expects a counter to win, against the simulator and against what they do win."""

import math
from collections import deque
from random import Random
from statistics import stdev

import pytest

from tests.random_tables import COUNTABLE
from tests.tools import luck
from tui_blackjack.coach.coach import Coach
from tui_blackjack.coach.results import BetTiming
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.config.preferences import Settings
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


def expected_of_a_counter(rules, shoes, seed=1):
    """Dollars in 100 rounds, their share of the money bet, and that share's standard error."""
    coach, timing = Coach(Settings(grade_against="indices"), rules), BetTiming()
    strategy, edge, rng = coach.strategy(), dealt_edge(rules), Random(seed)
    by_shoe, rounds = [], 0
    for _ in range(shoes):
        shoe, seen = Shoe.shuffled(rules, rng.getrandbits(64)), SeenCards(rules)
        expected = wagered = 0
        while not shoe.finished:
            bet = UNIT * RAMP.units(seen.count(coach.counting))
            timing.note(rules, seen, {"You": bet})
            round_ = Round(rules, shoe, [Bet(bet)])
            events = round_.events
            while True:
                for event in events:
                    seen.watch(event)
                if not (question := round_.question):
                    break
                hand = question.situation, question.plays
                chosen = strategy.play(*hand, seen.count(coach.counting))
                if chosen is not strategy.chart.play(*hand):  # only these plays need a price
                    expected -= bet * coach.assess(question, seen).verdict(chosen).shortfall
                events = round_.play(chosen)
            expected += timing.collect("You") - edge * bet
            rounds, wagered = rounds + 1, wagered + bet
        by_shoe.append((expected, wagered))
    expected, wagered = map(sum, zip(*by_shoe, strict=True))
    share = expected / wagered
    error = stdev(won - share * bet for won, bet in by_shoe) * shoes**0.5 / wagered
    return expected / rounds, share, error


def test_a_winning_count_is_expected_to_win_what_the_simulator_says():
    expected, _, _ = expected_of_a_counter(Rules(hit_soft_17=True, surrender="late"), shoes=120)
    # `simulate` gives $18.28 ± 0.28. The standard error over this many shoes is about $5.
    assert expected == pytest.approx(18.28, abs=12)


@pytest.mark.parametrize("seed", range(len(COUNTABLE)))
def test_a_counter_is_expected_to_win_what_the_simulator_finds_at_any_table(seed):
    pytest.importorskip("numba")
    from tui_blackjack.simulation.batch import prepare, simulate
    from tui_blackjack.simulation.projection import projection

    plan = Plan(COUNTABLE[seed], Counting(), rounds=5_000_000, seed=1)
    results = deque(simulate(plan, prepare(plan), 1), maxlen=1)[0]
    edge = projection(results, Stakes(UNIT, RAMP)).edge
    _, share, error = expected_of_a_counter(plan.rules, shoes=300)
    margin = 3 * math.hypot(error, edge.error)
    assert -share == pytest.approx(edge.value, abs=margin)
    assert dealt_edge(plan.rules) - edge.value > margin  # so leaving the gain out would show


def test_a_counters_luck_averages_zero_at_any_table_and_by_any_grading():
    sittings = [
        luck.play(luck.poor, 300, 1, Preset("Here", "Here", "", rules), RAMP, grade_against=against)
        for rules, against in zip(COUNTABLE, ("indices", "chart", "perfect"), strict=True)
    ]
    error = math.hypot(*map(deviation, sittings))
    assert abs(sum(parts_of(each).luck for each in sittings)) < 3 * error
    assert sum(parts_of(each).mistakes for each in sittings) < -3 * error
