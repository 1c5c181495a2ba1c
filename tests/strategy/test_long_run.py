import json
from dataclasses import replace

import pytest
from pytest import approx

from tui_blackjack.engine.rules import STANDARD, Rules
from tui_blackjack.strategy.composition import full_shoe, without
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.strategy.long_run import (
    counting_gain,
    cut_card_effect,
    dealt_edge,
    shoe_advantage,
    swing,
)

# Wizard of Odds, blackjack appendix 4: six decks, with the variance and the covariance.
SEVERAL_HANDS = [
    ({"surrender": "late", "resplit_aces": True}, 1.303, 0.479),
    ({"double_after_split": False}, 1.295, 0.478),
    ({"hit_soft_17": True}, 1.346, 0.499),
]


@pytest.mark.parametrize(("changes", "variance", "covariance"), SEVERAL_HANDS)
def test_the_swing_is_the_published_one(changes, variance, covariance):
    assert swing(Rules(**changes)) == approx((variance, covariance), rel=0.01)


@pytest.mark.parametrize(("decks", "edge"), [(1, 0.17), (2, 0.46), (4, 0.60), (6, 0.64), (8, 0.66)])
def test_the_dealt_edge_is_the_wizard_of_odds_with_a_cut_card(decks, edge):
    assert 100 * dealt_edge(Rules(decks=decks, hit_soft_17=True)) == approx(edge, abs=0.02)


# By the simulator, from 300 million rounds each, with a standard error of 0.007.
@pytest.mark.parametrize(("cards", "points"), [(13, 0.125), (15, 0.069), (18, 0.146), (26, 0.103)])
def test_a_shallow_cut_card_costs_what_the_simulator_finds(cards, points):
    rules = Rules(decks=1, hit_soft_17=True, penetration=cards / 52)
    assert 100 * cut_card_effect(rules) == approx(points, abs=0.02)


def test_six_small_cards_from_six_decks_are_worth_half_a_point():
    unseen = without(full_shoe(STANDARD), [2, 3, 4, 5, 6, 5])
    assert shoe_advantage(STANDARD, unseen) == approx(0.0055, abs=0.0007)


def test_a_machine_has_no_cut_card_and_cannot_be_counted():
    machine = Rules(shuffle="continuous")
    assert (dealt_edge(machine), counting_gain(machine)) == (solve(machine).basic_edge, 0)


def test_a_counter_gains_by_a_deeper_cut_and_by_fewer_decks():
    shallow, usual, deep = (
        counting_gain(replace(STANDARD, penetration=p)) for p in (0.5, 0.75, 0.9)
    )
    assert 0 < shallow < usual < deep
    assert usual < counting_gain(Rules(decks=2))


def test_the_edge_command_shows_the_single_deck_as_it_is_dealt(cli):
    found = json.loads(cli("edge", "--preset", "single-deck", "--json").stdout)
    assert (found["basic_pct"], found["dealt_pct"]) == approx((0.19, 0.29), abs=0.01)
    assert "0.29%" in cli("edge", "--preset", "single-deck").stdout
