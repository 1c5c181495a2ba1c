import pytest
from pytest import approx

from tests.strategy.figures import advice_for, rows_of, rules_of
from tui_blackjack.engine.cards import RANKS, value_name
from tui_blackjack.engine.hands import BLACKJACK, Ending
from tui_blackjack.engine.plays import Play
from tui_blackjack.strategy.chart import UPCARDS
from tui_blackjack.strategy.composition import full_shoe
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.strategy.exact.tree import Tree
from tui_blackjack.strategy.model import model_of

PLAYS = ("stand", "hit", "double", "split")


def test_optimal_edges_match_the_exact_analyser():
    for row in rows_of("exact_edges"):
        ours, theirs = 100 * solve(rules_of(row["rules"])).optimal_edge, float(row["optimal_pct"])
        assert theirs - 0.002 < ours < theirs + 1e-6, row  # declining a resplit can only help


def test_edges_match_the_published_calculators():
    for row in rows_of("published_edges"):
        ours = 100 * getattr(solve(rules_of(row["rules"])), f"{row['play']}_edge")
        within = {"optimal": 0.003, "basic": 0.006}[row["play"]]
        assert ours == approx(float(row["hoppe_pct"]), abs=within), row


@pytest.mark.parametrize(("name", "within"), [("exact_hands", 1e-8), ("unpeeked_hands", 2e-6)])
def test_values_of_hands(name, within):
    for row in rows_of(name):
        shoe = tuple(map(int, row.get("shoe", "").split()))
        advice = advice_for(rules_of(row["rules"]), row["hand"], row["upcard"], shoe)
        published = {Play(play): float(row[play]) for play in PLAYS if row.get(play)}
        assert advice.values == approx(published, abs=within), row


def test_dealer_totals():
    for row in rows_of("dealer_totals"):
        rules, upcard = rules_of(row["rules"]), RANKS.index(row["upcard"]) + 1
        shoe = full_shoe(rules)
        finishes = Tree(model_of(rules), shoe, (upcard,)).deal.finishes()
        ours = {end: each.item() * sum(shoe) / shoe[upcard - 1] for end, each in finishes.items()}
        published = {Ending(points): float(row[f"p{points}"]) for points in range(17, 22)}
        assert ours == approx(published | {BLACKJACK: float(row["p_blackjack"])}, abs=1e-9)
        assert 1 - sum(ours.values()) == approx(float(row["p_bust"]), abs=1e-9)


def test_charts():
    differing = {}
    for row in rows_of("charts"):
        solution = solve(rules_of(row["rules"]))
        for upcard in UPCARDS:
            ours, theirs = solution.chart.cells[row["hand"]][upcard], row[value_name(upcard)]
            if ours != theirs:
                cell = row["rules"], row["hand"], value_name(upcard)
                differing[cell] = ours, theirs, solution.cell_values(row["hand"], upcard)
    assert differing == {}


@pytest.mark.parametrize(
    ("base", "change", "effect"),
    [
        ("", "hit_soft_17=true", 0.2),
        ("", "blackjack_pays=6:5", 1.4),
        ("", "blackjack_pays=1:1", 2.3),
        ("max_hands=2 double_after_split=false", "double_after_split=true", -0.12),
        ("double_after_split=false", "double_after_split=true", -0.14),
        ("decks=1", "resplit_aces=true", -0.03),
        ("", "resplit_aces=true", -0.07),
        ("decks=1", "hit_split_aces=true", -0.13),
        ("", "hit_split_aces=true", -0.18),
        ("", "hole_card=none dealer_blackjack_takes=all", 0.11),
        ("", "hole_card=none", 0),
        ("decks=8", "double_on=9-11", 0.09),
        ("decks=1", "double_on=9-11", 0.15),
        ("decks=8", "double_on=10-11", 0.17),
        ("decks=1", "double_on=10-11", 0.29),
        ("", "surrender=early", -0.63),
        ("", "surrender=early-not-ace", -0.24),
        ("", "dealer_wins_ties=true", 9),
    ],
)
def test_effects_of_single_rules(base, change, effect):
    before, after = (solve(rules_of(each)).basic_edge for each in (base, f"{base} {change}"))
    assert 100 * (after - before) == approx(effect, abs=0.5 if "ties" in change else 0.05)
