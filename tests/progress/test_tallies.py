"""Side bets, records and hinted answers, from the table to Progress."""

import pytest

from tests.controlling import play_round, practice_table, run
from tests.saved_rounds import entry_of
from tui_blackjack.coach.results import BetTiming, result_of
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import STANDARD, Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.progress.readiness import readiness
from tui_blackjack.progress.reports import PersonalBests, read_progress
from tui_blackjack.progress.statistics import leaving_message, parts_of
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.storage.tallies import ALL_TIME, Winnings


def progress_at(table):
    progress = table.game.saved.read(lambda db: read_progress(db, ALL_TIME, PLAYER))
    table.game.saved.close()
    return progress


def test_side_bets_are_a_line_of_their_own_and_never_mistakes():
    bet = Bet(10_000, 0, PLAYER, side=(("perfect_pairs", 10_000),))
    round_ = Round(Rules(side_perfect_pairs="25/12/6"), Shoe.stacked("KS 9H KH 9D"), [bet])
    round_.play(Play.STAND)
    winnings = Winnings()
    winnings.add(result_of(round_, PLAYER, 0, 0), entry_of(round_))
    assert parts_of(winnings) == (-50, 0, 10_050, -611, 60_611)
    assert leaving_message(winnings) == (
        "+$700 in 1 round: house edge -$0.50, mistakes $0, luck +$100.50, side bets +$600."
    )


def test_records_are_kept():
    table = practice_table("A 9 K 9  T 6 T T 9  T 6 9 T 9  T 7 9 T 9  T 7 T T")
    for _ in range(3):
        play_round(table)
    play_round(table, lambda assessment: Play.HIT)
    play_round(table)
    assert progress_at(table).records == PersonalBests(1, 1500, 2, 3500)


def test_a_hinted_answer_is_right_but_makes_nobody_ready():
    table = practice_table("T 6 6 T 9  T 5 5 T 9")
    run(table, "deal", "hint", "stand", "deal", "stand")
    progress = progress_at(table)
    answers = progress.answers
    assert (answers.count, answers.missed, answers.unaided, answers.streak) == (2, 0, 1, 1)
    assert [cell.row for cell in progress.cells] == ["H15"]
    assert readiness(answers, progress.cells).advice == "199 more decisions"


def test_a_mistake_that_was_held_back_costs_nothing_but_is_a_miss_for_readiness():
    table = practice_table("T 6 6 T 9", coach="before")
    run(table, "deal", "hit", "stand")
    progress = progress_at(table)
    assert (progress.winnings.mistake_cost, progress.answers.recent_missed) == (0, 1)


def test_sitting_out_a_poor_shoe_gains_what_playing_it_would_cost():
    poor, timing = SeenCards(STANDARD, parse_cards("K Q J T A " * 6)), BetTiming()
    timing.note(STANDARD, SeenCards(STANDARD), {PLAYER: 10_000})
    timing.note(STANDARD, poor, {PLAYER: 0})
    assert timing.collect(PLAYER) == pytest.approx(290, rel=0.1)  # half a point a true count
    assert timing.collect(PLAYER) == 0
