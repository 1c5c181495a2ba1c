"""The simulator's figures against published ones, the solver's, and sums done by hand."""

import math
from collections import deque
from dataclasses import replace
from functools import lru_cache

import pytest

pytest.importorskip("numba")

import numpy as np

from tests.strategy.test_long_run import SEVERAL_HANDS
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import Rules
from tui_blackjack.simulation.batch import prepare, simulate, strategy_for
from tui_blackjack.simulation.plan import Plan, Stakes
from tui_blackjack.simulation.projection import projection
from tui_blackjack.simulation.results import Results
from tui_blackjack.simulation.suggestion import suggest
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.strategy.counting.systems import Counting
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.strategy.long_run import dealt_edge, swing

FLAT = Stakes(dollars(10))
RAMPED = Stakes(dollars(10), Ramp.parse("1:1,2:4,3:8,4:12"))
COUNTER = Plan(Rules(), Counting(), rounds=30_000_000, seed=1)


prepared = lru_cache(maxsize=8)(prepare)


def played(plan, jobs=1):
    tables = prepared(replace(plan, rounds=1, seed=0))  # neither changes the tables
    return deque(simulate(plan, tables, jobs), maxlen=1)[0]


@pytest.fixture(scope="module")
def counted():
    return played(COUNTER)


def test_the_published_six_deck_edge_and_variance():
    seen = projection(played(Plan(Rules(hit_soft_17=True), rounds=100_000_000, seed=1)), FLAT)
    assert seen.edge.value == pytest.approx(0.0064, abs=3 * seen.edge.error)
    assert seen.sd.value**2 == pytest.approx(1.346, abs=0.001)


# One name for each game: presets that differ only in limits or the cut are the same here.
GAMES = {table.rules.for_values(): name for name, table in PRESETS.items()}.values()


@pytest.mark.parametrize("name", GAMES)
def test_a_continuous_shuffler_gives_the_solvers_edge(name):
    rules = replace(PRESETS[name].rules, shuffle="continuous")
    edge = projection(played(Plan(rules, rounds=5_000_000, seed=1)), FLAT).edge
    assert edge.value == pytest.approx(solve(rules).basic_edge, abs=3.5 * edge.error)


def test_standard_errors_match_the_scatter_between_seeds():
    plan = Plan(Rules(decks=2), Counting(), rounds=100_000)
    runs = [projection(played(replace(plan, seed=seed)), RAMPED) for seed in range(80)]
    for figure in ("edge", "sd", "hourly", "trip_low"):
        values, errors = np.array([getattr(run, figure) for run in runs]).T
        assert values.std() == pytest.approx(errors.mean(), rel=0.25), figure


def test_short_runs_reach_the_deep_part_of_the_shoe_as_often_as_long_ones(counted):
    plan = Plan(Rules(), Counting(), rounds=2000)
    short = [projection(played(replace(plan, seed=seed)), RAMPED) for seed in range(100)]
    usual = projection(counted, RAMPED).average_bet.value
    assert np.mean([run.average_bet.value for run in short]) == pytest.approx(usual, rel=0.05)


@pytest.mark.parametrize("rounds", [1, 1000, 5_000_001])
def test_a_seed_gives_the_same_rounds_on_any_number_of_cores(rounds):
    plan = Plan(Rules(), Counting(), rounds=rounds, seed=9)
    alone, together = (played(plan, jobs) for jobs in (1, 3))
    assert alone.rounds == rounds
    assert np.array_equal(alone.totals, together.totals)


def test_a_counter_insures_even_with_no_other_index():
    strategy = strategy_for(Plan(Rules(), Counting(), indices=0))
    assert [play.row for play in strategy.indices] == ["insurance"]


def test_a_true_count_is_worth_about_half_a_point(counted):
    advantage = {row.at: row.advantage for row in counted.by_count}
    assert (advantage[3] - advantage[-1]) / 4 == pytest.approx(0.005, abs=0.001)
    assert projection(counted, RAMPED).edge.value < 0 < projection(counted, FLAT).edge.value


def test_the_figures_of_a_game_that_can_be_worked_by_hand():
    # Half the rounds are sat out. Of the rest, at 2 units, 51% win and 49% lose.
    out, staked = [100, -5000, 1_000_000], [100, 200, 1_000_000]
    results = Results(range(2), np.array([[out] * 4, [staked] * 4]))
    seen = projection(results, Stakes(dollars(10), Ramp.parse("0:0,1:2"), dollars(1000), 100, 4))
    mean, variance = 0.02, 2 - 0.02**2
    assert seen.edge.value == pytest.approx(-0.02)
    assert seen.average_bet.value == 1
    assert seen.sd.value == pytest.approx(math.sqrt(variance))
    assert seen.hourly.value == pytest.approx(20)
    assert seen.n0.value == pytest.approx(variance / mean**2)
    assert seen.score.value == pytest.approx(1e6 / seen.n0.value)
    assert seen.ruin.value == pytest.approx(math.exp(-2 * mean * 100 / variance))
    assert seen.trip_high.value == pytest.approx(80 + 19.6 * math.sqrt(400 * variance), rel=1e-4)
    walks = np.random.default_rng(1).choice([-2, 0, 2], (4000, 400), p=[0.245, 0.5, 0.255])
    short = projection(results, replace(seen.stakes, bankroll=dollars(300)))
    broke = (walks.cumsum(axis=1).min(axis=1) <= -30).mean()
    assert short.trip_ruin.value == pytest.approx(broke, abs=0.02)


def test_a_losing_game_has_no_score_and_is_sure_to_ruin(counted):
    seen = projection(counted, replace(FLAT, bankroll=dollars(10**9)))
    assert (seen.score, seen.ruin.value, seen.trip_ruin.value) == (None, 1, 0)


@pytest.mark.parametrize("bankroll", [100, 10_000, 60_000, 10_000_000])
def test_a_suggested_ramp_fits_the_table_the_spread_and_the_bankroll(counted, bankroll):
    seen = suggest(COUNTER, counted, replace(FLAT, bankroll=dollars(bankroll)), spread=12)
    best = seen.stakes
    best.check(Rules())
    units = [step.units for step in best.ramp.steps]
    assert units == sorted(set(units)) and (units[0], units[-1]) == (1, 12)
    assert best.unit % dollars(5) == 0
    assert projection(counted, best).score.value >= 0.99 * projection(counted, RAMPED).score.value
    assert seen.ruin.value <= 0.05 or best.unit == dollars(Rules().min_bet)
    assert (best.unit > dollars(5)) == (bankroll > 10_000)


def test_no_ramp_is_suggested_where_none_wins():
    plan = Plan(PRESETS["charity"].rules, Counting(), rounds=2_000_000, seed=1)
    assert suggest(plan, played(plan), FLAT, spread=12) is None


def test_a_ramp_that_may_sit_out_does_and_scores_more(counted):
    stays, leaves = (suggest(COUNTER, counted, FLAT, 12, sit_out) for sit_out in (False, True))
    assert (stays.stakes.ramp.units(0), leaves.stakes.ramp.units(0)) == (1, 0)
    assert leaves.score.value > 1.3 * stays.score.value


def test_a_ramp_that_was_fitted_to_luck_is_found_out():
    lucky, usual = ([10**6, won * 10**6, 13_000 * 10**6] for won in (9, -1))
    totals = np.array([[usual, usual]] * 3 + [[lucky, usual]])
    assert suggest(COUNTER, Results(range(4), totals), FLAT, spread=12) is None


@pytest.mark.parametrize(("changes", "variance", "covariance"), SEVERAL_HANDS)
def test_the_published_variance_and_covariance_of_several_hands(changes, variance, covariance):
    one, four = (
        projection(played(Plan(Rules(**changes), rounds=3_000_000, seed=1, hands=hands)), FLAT)
        for hands in (1, 4)
    )
    assert one.sd.value**2 == pytest.approx(variance, rel=0.01)
    assert (four.sd.value**2 - 4 * one.sd.value**2) / 12 == pytest.approx(covariance, rel=0.01)
    assert four.average_bet.value == 4
    assert four.edge.value == pytest.approx(dealt_edge(Rules(**changes)), abs=4 * four.edge.error)


def test_leaving_cold_shoes_plays_fewer_rounds_at_low_counts(counted):
    leaving = played(replace(COUNTER, rounds=2_000_000, leave_at=-1))
    assert leaving.by_count[0].at == 0 > counted.by_count[0].at


def test_the_dealt_edge_and_the_variance_of_one_deck_are_the_simulators():
    rules = PRESETS["single-deck"].rules
    seen = projection(played(Plan(rules, rounds=100_000_000, seed=1)), FLAT)
    assert seen.edge.value == pytest.approx(dealt_edge(rules), abs=3 * seen.edge.error)
    assert seen.edge.value > solve(rules).basic_edge + 5 * seen.edge.error
    assert seen.sd.value**2 == pytest.approx(swing(rules).variance, rel=0.02)


def test_a_suggested_ramp_keeps_to_the_counts_that_a_ramp_can_name():
    rounds = 10**6
    totals = np.array([[[rounds, won * rounds, 13_000 * rounds]] * 2 for won in (0, 0, 0, 1, 2)])
    best = suggest(COUNTER, Results(range(496, 501), totals), FLAT, spread=12).stakes
    assert Ramp.parse(str(best.ramp)).steps[-1][0] == 499
