import random
from statistics import pvariance

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tools import luck
from tui_blackjack.coach.results import result_of
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.presets import FIRST_TABLE
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.progress.readiness import readiness
from tui_blackjack.progress.statistics import (
    deviation,
    leaks,
    leaving_message,
    parts_of,
    percent,
    stretches,
)
from tui_blackjack.storage.tallies import Answers, CellTally, Winnings
from tui_blackjack.strategy.chart import ROWS, UPCARDS
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.strategy.long_run import dealt_edge


def test_luck_averages_zero_for_a_perfect_player():
    winnings = luck.play(luck.perfect, 500)
    parts = parts_of(winnings)
    assert parts.mistakes == 0
    assert parts.edge == -round(dealt_edge(FIRST_TABLE.rules) * winnings.wagered)
    assert abs(parts.luck) < 3 * deviation(winnings)


def test_luck_averages_zero_for_a_poor_player():
    winnings = luck.play(luck.poor, 1500)
    parts = parts_of(winnings)
    assert abs(parts.luck) < 3 * deviation(winnings)
    assert parts.mistakes < -7 * deviation(winnings)  # so the loss could not have hidden in luck


@pytest.mark.parametrize("boxes", [1, 3])
def test_the_band_is_as_wide_as_results_really_vary(boxes):
    rules, rng, nets = FIRST_TABLE.rules, random.Random(boxes), []
    chart, shoe = solve(rules).chart, None
    for _ in range(3000):
        shoe = shoe if shoe and not shoe.finished else Shoe.shuffled(rules, rng.getrandbits(64))
        round_ = Round(rules, shoe, [Bet(1000, box) for box in range(boxes)])
        while question := round_.question:
            round_.play(chart.play(question.situation, question.plays))
        nets.append(sum(round_.net.values()))
    one_round = Winnings(variance=result_of(round_, "", 0, 0).variance)
    assert pvariance(nets) ** 0.5 == pytest.approx(deviation(one_round), rel=0.05)


@given(st.integers(-(10**9), 10**9), st.floats(-1e7, 1e7), st.floats(-1e7, 1e7))
def test_the_parts_add_up_to_the_cent(net, edge, mistakes):
    assert sum(parts_of(Winnings(net=net, edge_cost=edge, mistake_cost=mistakes))) == net


def test_the_short_form_on_leaving():
    assert leaving_message(Winnings()) is None
    assert leaving_message(Winnings(count=40, net=2500, edge_cost=140.2, mistake_cost=310)) == (
        "+$25 in 40 rounds: house edge -$1.40, mistakes -$3.10, luck +$29.50."
    )
    assert leaving_message(Winnings(count=1, edge_cost=4, mistake_cost=-10)) == (
        "Even in 1 round: house edge -$0.04, good play +$0.10, luck -$0.06."
    )


def test_one_mistake_in_many_is_never_a_hundred_percent():
    assert [percent(share) for share in (1, 0.99999, 0.29, 0)] == ["100%", "99.9%", "29.0%", "0.0%"]


def test_leaks_are_ranked_by_cost_and_can_all_be_drilled():
    cells = [
        CellTally("H16", 10, 50, 40, 0.02, "hit"),
        CellTally("PT", 6, 2, 1, 0.3, "stand"),
        CellTally("H20", 6, 9, 0, 0, "stand"),
        CellTally("behind", 6, 9, 9, 5, "double"),
        CellTally("insurance", 1, 4, 4, 0.15, "decline"),
    ]
    assert [leak.row for leak in leaks(cells)] == ["PT", "insurance", "H16"]


def test_form_over_time_shows_a_player_who_learns():
    trail = [Answers(n, missed=min(n, 40) // 2, timed=n, seconds=2 * n) for n in range(81)]
    assert [each.accuracy for each in stretches(trail)] == [0.5] * 4 + [1] * 4
    assert {each.seconds for each in stretches(trail)} == {2}


@pytest.mark.parametrize(
    ("answers", "hands", "advice"),
    [
        (Answers(200, recent_missed=0.01, recent_seconds=3), 120, "ready"),
        (Answers(150), 120, "50 more decisions"),
        (Answers(900), 119, "meet 1 new hand"),
        (Answers(900, recent_missed=0.03), 200, "reach 98% right"),
        (Answers(900, recent_seconds=5), 200, "decide within 3 s"),
    ],
)
def test_readiness_names_what_is_missing(answers, hands, advice):
    cells = [CellTally(row, upcard, 1, 0, 0, "hit") for row in ROWS for upcard in UPCARDS][:hands]
    found = readiness(answers, cells)
    assert (found.advice, found.ready) == (advice, advice == "ready")
