"""Free Bet, Spanish 21 and Charlies, against figures from elsewhere."""

from dataclasses import replace

import pytest
from pytest import approx

from tests.strategy.figures import rows_of, rules_of
from tui_blackjack.engine.cards import value_name
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.strategy.chart import UPCARDS
from tui_blackjack.strategy.chart_cells import instruction_of
from tui_blackjack.strategy.exact.solver import solve

SPANISH = PRESETS["spanish-21"].rules
FREE_BET = replace(PRESETS["free-bet"].rules, surrender="late")
# The rules of each published chart, and what comes before the names of our rows.
CHARTS = {
    "spanish21_h17": (SPANISH, ""),
    "spanish21_s17": (replace(SPANISH, hit_soft_17=False), ""),
    "spanish21_rescue": (SPANISH, "D"),
    "free_bet_real_hand": (FREE_BET, ""),
    "free_bet_free_hand": (FREE_BET, "T"),
}


def test_optimal_edges():
    for row in rows_of("floor_edges"):
        ours = 100 * solve(rules_of(row["rules"])).optimal_edge
        assert ours == approx(float(row["optimal_pct"]), abs=float(row["within"])), row


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_s_chart_is_near_optimal_play(name):
    solution = solve(PRESETS[name].rules)
    # With one or two decks the exact cards of a hand count for more.
    within = 0.0004 if PRESETS[name].rules.decks > 2 else 0.001
    assert 0 <= solution.basic_edge - solution.optimal_edge < within


def our_row(published, prefix):
    kind, number = published.split()
    if prefix == "D":
        return f"D{max(int(number), 16)}"
    if kind == "pair":
        return "P" + number.replace("10", "T")
    return f"{prefix}{kind[0].upper()}{max(int(number), 5)}"


def differing_cells():
    """Published charts give no fallback for a double, and `$` is for a bonus that we lack."""
    for line in rows_of("floor_charts"):
        rules, prefix = CHARTS[line["chart"]]
        row, solution = our_row(line["row"], prefix), solve(rules)
        for upcard in UPCARDS:
            theirs = instruction_of(line[value_name(upcard)].lstrip("F").rstrip("$"))
            ours = instruction_of(solution.chart.cell(row, upcard))
            # A token hand has been split, so it takes the play after a surrender.
            plays = ours.plays[prefix == "T" and ours.plays[0] is Play.SURRENDER :]
            if ours._replace(plays=plays[: len(theirs.plays)]) != theirs:
                published = line[value_name(upcard)].replace("D", "Dh")
                yield (
                    (line["chart"], row, value_name(upcard), str(ours), published),
                    solution,
                    upcard,
                )


def test_charts_differ_only_in_cells_that_are_worth_next_to_nothing():
    found = list(differing_cells())
    assert [cell for cell, *_ in found] == [
        # Hitting and standing, or doubling, are within 0.001 of a bet for the hands in question.
        ("spanish21_h17", "H14", "6", 'S5"', 'S6"'),
        ("spanish21_h17", "H15", "6", "S6", "S"),  # six cards gain 0.008 by hitting
        ("spanish21_h17", "H16", "2", "S5", "S6"),
        ("spanish21_s17", "H11", "A", "Dh4", "Dh3"),
        ("spanish21_s17", "H15", "6", "S6", 'S6"'),  # 7-8 of spades loses 0.016 by hitting
        ("spanish21_s17", "S20", "T", "S", "S6"),  # a slip: six cards lose 0.33 by hitting
        ("spanish21_s17", "S21", "T", "S", "S6"),  # and 21 cannot hit
    ]
    for (_, row, _, _, published), solution, upcard in found:
        (cost,) = solution.cell_costs(solution.chart.changed({row: {upcard: published}})).values()
        assert -1e-8 < cost < 2e-6
