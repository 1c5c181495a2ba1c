"""Drills at the tables whose charts have more than the classic rows."""

from random import Random

import pytest

from tui_blackjack.engine.hands import Trio
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.questions import Ask
from tui_blackjack.practice.counting import deal_conversion, deal_tray
from tui_blackjack.practice.drills import ChangingDrill, DrillSeat
from tui_blackjack.practice.exam import Exam
from tui_blackjack.practice.hands import SPOTS, Spot, deal, kinds_of, spots_of
from tui_blackjack.strategy.counting.systems import Counting
from tui_blackjack.strategy.exact.solver import solve

SPANISH = PRESETS["spanish-21"].rules


@pytest.mark.parametrize("table", ["free-bet", "spanish-21", "online-infinite"])
def test_a_tables_own_cells_are_dealt_as_themselves(table):
    rules, rng = PRESETS[table].rules, Random(1)
    own = spots_of(rules)[len(SPOTS) :]
    assert own
    for spot in own:
        question = deal(rules, spot, 1000, rng, kinds_of(rules, spot)[-1])
        hand = question.situation._replace(pair=False)
        assert solve(rules).chart.row_for(hand, question.plays) == spot.row
        assert len(question.plays) > 1 and (question.kind is Ask.RESCUE) == spot.rescue


def test_hands_are_dealt_to_both_sides_of_a_cells_digit_and_mark():
    rng = Random(1)
    assert solve(SPANISH).chart.cell("H14", 6) == 'S5"'
    assert {len(deal(SPANISH, Spot("H14", 6, True), 1, rng).cards) for _ in range(30)} == {4, 5}
    trios = {deal(SPANISH, Spot("H14", 6), 1, rng).situation.trio for _ in range(30)}
    assert {Trio.NONE, Trio.SPADES} <= trios


def test_counting_drills_know_a_deck_of_48():
    tray = deal_tray(SPANISH, Counting(), Random(1))
    assert tray.decks_left == SPANISH.decks - tray.discards / 48 and tray.accepts(tray.answer)
    assert deal_conversion(SPANISH, Counting(), Random(1)).cards_unseen % 24 == 0


@pytest.mark.parametrize(
    ("table", "spot"),
    [("online-infinite", Spot("H14", 2, True)), ("free-bet", Spot("TH17", 7))]
    + [("spanish-21", each) for each in (Spot("D16", 10, True), Spot("H14", 6))],
)
def test_changing_casinos_deals_the_very_hands_that_a_variant_changes(table, spot):
    seat = DrillSeat(PRESETS[table].rules, 1000, rng=Random(1))
    drill = ChangingDrill(seat, PRESETS["standard"].rules, "Standard")
    assert spot in drill.spots
    for problem in (drill.problem(spot) for _ in range(5)):
        assert problem.aside == "At Standard you would stand."
        assert problem.assessment.best != "stand"


def test_an_exam_at_free_bet_asks_token_hands():
    exam = Exam(DrillSeat(PRESETS["free-bet"].rules, 1000, rng=Random(1)))
    assert 2 <= sum(exam.next().question.token for _ in range(exam.length)) <= 4
