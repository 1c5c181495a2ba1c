import csv
import json
from itertools import permutations
from pathlib import Path
from statistics import fmean, pvariance

import pytest

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import DECK, parse_cards
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import FIRST_TABLE, PRESETS
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import STANDARD
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.engine.side_bets import SIDE_BETS
from tui_blackjack.strategy.side_bets import fresh_value, live_value

with (Path(__file__).parents[1] / "reference/side_bet_edges.csv").open() as file:
    EDGES = list(csv.DictReader(file))

# Six cards each: between them they meet every line but the longest busts.
TINY_SHOES = [
    ("21_plus_3", "QH QH QH KH AH QS", {}),
    ("21_plus_3", "AS 2S 3S 3D KS 9S", {}),
    ("perfect_pairs", "8H 8H 8D 8S KS QS", {}),
    ("lucky_ladies", "QH QH KH AS 9S KH", {}),
    ("lucky_ladies", "QH QH KS AS 9D TD", {"hole_card": "none"}),
    ("lucky_lucky", "7S 7S 7S 6S 8S 7H", {}),
    ("lucky_lucky", "AS 9S AH KS 8D 4S", {}),
    ("royal_match", "KS QS AS 9S KH QH", {}),
    ("match_the_dealer", "9H 9H 9H 9S KS KD", {}),
    ("buster", "3S 4S 6S 6H KS KH", {"hole_card": "none"}),
    ("buster", "AS 6S 6H 5S KS KH", {"hit_soft_17": True}),
]


@pytest.mark.parametrize("row", EDGES, ids=lambda row: f"{row['bet']} {row['pays']} {row['rules']}")
def test_reference_edge(row):
    changes = dict(change.split("=") for change in row["rules"].split())
    rules = STANDARD.changed(changes | {f"side_{row['bet']}": row["pays"]})
    edge = 100 * fresh_value(rules, row["bet"]).edge
    assert edge == pytest.approx(float(row["exact_pct"]), abs=1e-5)


def test_every_bet_has_a_tiny_shoe():
    assert {key for key, _, _ in TINY_SHOES} == set(SIDE_BETS)


@pytest.mark.parametrize(("key", "cards", "changes"), TINY_SHOES)
def test_every_order_of_a_tiny_shoe_through_the_engine(key, cards, changes):
    # Each line has its own odds, so that no two can be mistaken for each other.
    pays = "/".join(str(3**place) for place in range(len(SIDE_BETS[key].lines), 0, -1))
    rules, shoe = STANDARD.changed(changes | {f"side_{key}": pays}), parse_cards(cards)
    nets = []
    for order in set(permutations(shoe)):
        round_ = Round(rules, Shoe.stacked(order * 2), [Bet(500, side=((key, 100),))])
        while round_.question:
            round_.play(Play.STAND if Play.STAND in round_.legal_plays else Play.DECLINE)
        nets.append(round_.side_results[0].net / 100)
    value = live_value(rules, key, shoe)
    assert value.value == pytest.approx(fmean(nets))
    assert value.variance == pytest.approx(pvariance(nets))
    assert value.win_chance == pytest.approx(fmean(net > 0 for net in nets))


def test_a_shoe_short_of_two_suits_turns_a_bet_good():
    rules = STANDARD.changed({"side_royal_match": "usual"})
    unseen = [card for card in DECK * 6 if card.suit in "SH"]
    assert (
        fresh_value(rules, "royal_match").value < 0 < live_value(rules, "royal_match", unseen).value
    )


@pytest.mark.parametrize("key", SIDE_BETS)
def test_too_few_cards_for_a_round_are_worth_nothing(key):
    rules = STANDARD.changed({f"side_{key}": next(iter(SIDE_BETS[key].common))})
    assert live_value(rules, key, DECK[:3]).value == 0


def test_the_presets_side_bets_favour_the_house_and_leave_the_values_alone():
    assert not FIRST_TABLE.rules.side_bets
    for preset in PRESETS.values():
        rules = preset.rules
        assert all(0.02 < fresh_value(rules, key).edge < 0.25 for key in rules.side_bets)
        assert not rules.for_values().side_bets


def test_edge_gives_each_side_bet_and_its_cost(cli):
    table = ["--preset", "standard", "--set", "side_perfect_pairs=25/12/6"]
    table += ["--set", "side_royal_match=10/3/3"]
    side = json.loads(cli("edge", *table, "--json").stdout)["side_bets"]
    assert side == pytest.approx({"perfect_pairs": 6.109325, "royal_match": -1.113035}, abs=1e-5)
    said = cli("edge", *table).stdout
    assert "6.109%  Perfect Pairs costs $30.55 an hour" in said
    assert "Royal Match favours you, by $5.57 an hour" in said
