import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from pytest import approx

from tests.random_tables import random_rules
from tests.strategy.figures import advice_for, rules_of
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.rules import RULES, STANDARD, Rules
from tui_blackjack.strategy.chart import ROWS, UPCARDS
from tui_blackjack.strategy.chart_cells import LEGEND, cell_of, plays_of
from tui_blackjack.strategy.composition import full_shoe
from tui_blackjack.strategy.exact.solver import Solution, solve
from tui_blackjack.strategy.model import model_of


def from_nothing(rules):
    return Solution(model_of(rules), full_shoe(rules))


@pytest.mark.parametrize("hole_card", ["peek-ace", "no-peek", "none"])
@pytest.mark.parametrize("changes", ["", "decks=1 resplit_aces=true", "surrender=late"])
def test_original_bets_only_equals_a_peek(hole_card, changes):
    peek, late = solve(rules_of(changes)), solve(rules_of(f"{changes} hole_card={hole_card}"))
    assert late.chart == peek.chart
    assert (late.optimal_edge, late.basic_edge) == approx((peek.optimal_edge, peek.basic_edge))


def test_any_table_has_a_chart_of_its_best_plays():
    rng = random.Random(3)
    for _ in range(15):
        rules = random_rules(rng)
        solution = solve(rules)
        assert solution.basic_edge >= solution.optimal_edge
        if rules.charlie == "none" or rules.double_cards != "any":  # no cell doubles for a Charlie
            assert solution.basic_edge - solution.optimal_edge < 0.001
        for row in ROWS:
            for upcard in UPCARDS:
                cell, values = solution.chart.cells[row][upcard], solution.cell_values(row, upcard)
                assert cell_of(plays_of(cell)) in LEGEND
                assert plays_of(cell)[0] is max(values, key=values.get)


def test_no_figure_from_other_rules_survives_a_change():
    base = Rules(decks=1, hole_card="none")
    neighbours = [
        replace(base, **{key: value})
        for key, rule in RULES.items()
        for value in list(rule.choices)[-2:]
        if rule.bears_on_values
    ]
    with ThreadPoolExecutor(2) as pool:
        for rules, solution in zip(neighbours, pool.map(solve, neighbours), strict=True):
            alone = from_nothing(rules)
            assert (solution.chart, solution.basic_edge) == (alone.chart, approx(alone.basic_edge))


def test_more_hands_help_less_and_less():
    edges = [solve(Rules(decks=8, max_hands=most)).optimal_edge for most in (4, 6, 8, "unlimited")]
    assert edges == sorted(set(edges), reverse=True)
    assert edges[-2] - edges[-1] < 1e-6


@pytest.mark.parametrize("changes", ["surrender=late", "hole_card=none surrender=late"])
def test_a_pair_s_cell_holds_the_advice_for_it(changes):
    rules = rules_of(changes)
    assert solve(rules).cell_values("P8", 10) == approx(advice_for(rules, "8 8", "T").values)


def test_a_cell_with_an_early_surrender_is_valued_before_the_peek():
    rules = Rules(surrender="early")
    values = solve(rules).cell_values("P8", 1)
    offer = advice_for(rules, "8 8", "A", kind=Ask.EARLY_SURRENDER).values
    assert (values[Play.SURRENDER], values[Play.SPLIT]) == approx((-0.5, offer[Play.DECLINE]))


def test_how_often_cells_come_up():
    frequency = solve(STANDARD).cell_frequency
    assert frequency("P8", 6) == approx(24 * 23 * 24 / (312 * 311 * 310))
    assert frequency("P8", 1) == approx(frequency("P8", 6) * (1 - 96 / 309))
    # Against a 6 the chart draws to 16 only from small totals, and against a 7 from 12 to 15 too.
    assert frequency("H16", 7) > 1.3 * frequency("H16", 6)
    assert frequency("H21", 6) == frequency("S21", 6) == 0
