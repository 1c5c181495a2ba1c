"""The rules of thumb are the chart, and each reason's rule is true."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests.random_tables import random_rules
from tui_blackjack.coach.citations import cite, rule_book
from tui_blackjack.coach.rules_of_thumb import RuleBook, RuleOfThumb
from tui_blackjack.coach.savings import savings
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import STANDARD
from tui_blackjack.practice.hands import SPOTS, deal, kinds_of, spots_of
from tui_blackjack.strategy.chart import HARD_ROWS, ROWS, UPCARDS
from tui_blackjack.strategy.chart_cells import instruction_of
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.strategy.long_run import cut_card_effect, dealt_edge

TABLES = {name: preset.rules for name, preset in PRESETS.items()} | {
    f"random-{seed}": random_rules(Random(seed)) for seed in range(4)
}


@pytest.mark.parametrize("table", TABLES)
def test_the_rules_rebuild_the_chart_and_every_hand_is_given_a_true_one(table):
    rules, rng = TABLES[table], Random(table)
    book = rule_book(rules)
    rebuilt = book.chart_of(book.rules)
    assert not rebuilt.differences(book.chart) and rebuilt.even_money == book.chart.even_money
    for spot in [*rng.sample(SPOTS, 50), *spots_of(rules)[len(SPOTS) :]]:
        question = deal(rules, spot, 1000, rng, rng.choice(kinds_of(rules, spot)))
        best = book.chart.play(question.situation, question.plays)
        for rival in question.plays - {best}:
            citation = cite(question, best, rival)
            assert citation, (question, rival)
            assert citation.play is (best if citation.made else rival)
            assert spot.upcard in {upcard for _, upcard in citation.cells}
            for cell in citation.cells:
                said = instruction_of(book.chart.cell(*cell))
                sometimes = {Play.HIT} if said.hit_from or said.hit_for else set()
                assert (citation.play in {*said.plays, *sometimes}) == citation.made


def test_any_chart_at_all_is_rebuilt():
    rng, usual = Random(1), rule_book(STANDARD).chart
    codes = ["H", "S", "Dh", "Ds", "Rh", "Rs", "S4", "Dh3", "S5'", "S*"]
    for _ in range(5):
        rows = [*rng.sample(ROWS, 12), "T" + rng.choice(HARD_ROWS)]
        cells = {row: {rng.choice(UPCARDS): rng.choice(codes)} for row in rows}
        chart = usual.changed(cells | {"D16": {10: "R"}, "P5": {6: "P", 7: "Rp"}})
        book = RuleBook(STANDARD, chart)
        assert not book.chart_of(book.rules).differences(chart)


def test_the_standard_table_is_told_as_a_teacher_would():
    told = [rule.in_full for rule in rule_book(STANDARD).rules]
    assert len(told) == 14 and not any(re.search(r"\bT\b|H\d", each) for each in told)
    assert {
        "Stand on hard 13 to 16 against 2 to 6.",
        "Double 11 against anything but an ace.",
        "Always split aces and 8s.",
        "Split 9s against 2 to 9, but not against 7.",
    } < set(told)


def test_savings_run_from_copying_the_dealer_down_to_the_chart_the_greatest_first():
    steps = savings(STANDARD)
    assert steps[0].edge_before - cut_card_effect(STANDARD) == pytest.approx(0.056756, abs=1e-5)
    assert steps[-1].edge_after == pytest.approx(dealt_edge(STANDARD))
    assert [step.points for step in steps] == sorted((step.points for step in steps), reverse=True)
    assert steps[0].rule.sentence == "Stand on hard 13 to 16 against 2 to 6."
    assert steps[0].an_hour(1000) == 2916


def without_exceptions(rule):
    return RuleOfThumb(tuple(replace(clause, exceptions=()) for clause in rule.clauses))


def test_twelve_short_sentences_without_exceptions_come_near_the_chart():
    first = [without_exceptions(step.rule) for step in savings(STANDARD)[:12]]
    assert all(len(rule.in_full) <= 45 and "but not" not in rule.in_full for rule in first)
    solution = solve(STANDARD)
    assert solution.price(rule_book(STANDARD).chart_of(first)) - solution.basic_edge < 0.0015
