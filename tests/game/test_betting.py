"""Side bets, doubling, halving and ramps. With cards: you, the upcard, you, the hole card."""

from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from tests.controlling import play_round, practice_table, run
from tui_blackjack.cli.play import PlayOptions, make_controller
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.game import outputs as out


def offering(**rules):
    table = PRESETS["standard"]
    return replace(table, rules=table.rules.changed({"min_bet": 10, **rules}))


PAIRS = offering(side_perfect_pairs="25/12/6", side_21_plus_3="tiered")


def bets(table):
    return [
        (bet.amount // 100, *(a // 100 for _, a in bet.side)) for bet in table.game.wagers.standing
    ]


def said(outputs):
    return " ".join(each.words for each in outputs if isinstance(each, out.Remark | out.Refusal))


@pytest.mark.parametrize(
    ("commands", "after", "words"),
    [
        ("double_bet double_bet", (40,), ""),
        ("chip_25 halve_bet", (17,), ""),
        ("chip_5 halve_bet", (10,), ""),
        ("clear double_bet", (10,), ""),
        ("chip_500 double_bet", (1000,), ""),
        ("side chip_5 side chip_1 side chip_1", (11, 5, 1), ""),
        ("side chip_5 chip_1 undo", (10, 5), ""),
        ("side chip_5 double_bet chip_1", (10, 10), "at most the main bet, which is $10"),
        ("chip_25 side chip_25 side side halve_bet", (17, 17), "so it is now $17"),
        ("side chip_5 side side clear side chip_1", (0,), "needs a main bet"),
        ("side chip_5 side side chip_500 double_bet", (995, 5), ""),
    ],
)
def test_bets_keep_within_their_limits(commands, after, words):
    table = practice_table(table=offering(max_bet=5000, **PAIRS.rules.differences()), coach="off")
    assert words in said(run(table, *commands.split()))
    assert bets(table) == [after]


def test_a_hit_is_called_and_the_bet_stays_up():
    table = practice_table("9H 7C 9H TS", table=PAIRS)
    run(table, "side", "side", "chip_5", "deal", "stand")
    assert all("erfect pair" in each for each in table.shown.view.banner.split("\n")[:-1])
    assert (table.game.bankroll("You"), bets(table)) == (113_500, [(10, 5)])
    run(table, "chip_5")
    assert bets(table) == [(15, 5)]


def sitting(**flags):
    controller = make_controller(PlayOptions(changes=["side_buster=usual"], **flags))
    return controller, closing(controller.game.saved)


def test_the_price_is_said_once_and_the_bet_outlasts_a_stop_in_mid_round():
    table, saved = sitting()
    table.change_settings(table="standard", rules=table.game.rules)
    with saved:
        assert "Buster loses $" in said(run(table, "side", "chip_1"))
        assert not said(run(table, "chip_1", "clear", "chip_1"))
        while not table.game.question:
            run(table, "deal")
        question, money = table.game.question, table.purse().bankroll
    table, saved = sitting()
    with saved:
        assert (table.game.question, table.purse().bankroll) == (question, money)
        assert table.shown.view.boxes[question.box].side_stakes == {"buster": 100}
        while table.game.question:
            run(table, "decline", "stand")
        assert "Buster" not in said(run(table, "side", "chip_1"))
        assert bets(table) == [(10, 2)]


def test_the_bankroll_does_not_tell_of_the_hole_card():
    def seen(hole):
        rules = offering(side_lucky_ladies="usual", side_buster="usual")
        table = practice_table(f"QH AS QH {hole}", table=rules)
        run(table, "side", "chip_5", "side", "chip_5")
        return run(table, "deal"), table.purse(), table.shown.view.banner, table.shown.view.boxes

    assert seen("KD") == seen("5D")


@pytest.mark.parametrize(
    ("preferences", "told"),
    [({}, False), ({"count": "peek", "coach": "off"}, True), ({"grade_against": "perfect"}, True)],
)
def test_those_who_follow_the_cards_get_live_values(preferences, told):
    one_deck = offering(decks=1, side_perfect_pairs="25/12/6")
    table = practice_table("9H 9C 9D 9S", table=one_deck, **preferences)
    run(table, "deal", "stand")
    values = [each.work_out() for each in run(table, "values") if isinstance(each, out.SideValues)]
    # Twelve whole ranks are left: a card has one mate of its colour, and two of the other.
    exact = f"Perfect Pairs {(12 + 2 * 6 - 44) / 47:+.2%}"
    assert [exact in each for each in values] == [True] * told


def test_any_run_of_commands_leaves_bets_that_the_table_takes():
    rng = Random(2)
    names = ["side", "chip_1", "chip_25", "chip_500", "double_bet", "halve_bet", "undo", "clear"]
    names += ["repeat", "previous", "second_box", "new_shoe", "watch", *["deal", "stand"] * 2]
    table, rounds = practice_table(table=PAIRS, bots=2, coach="off"), []
    for _ in range(1500):
        for output in run(table, rng.choice([*names, "decline"])):
            rounds += output.events if isinstance(output, out.Cards) else ()
        game = table.game
        for bet in game.wagers.standing:
            assert all(amount <= bet.amount for _, amount in bet.side)
        assert sum(bet.with_side_bets for bet in game.wagers.standing) <= game.bankroll("You")
        assert game.round or table.purse().bankroll == game.bankroll("You")
    assert sum(isinstance(event, ev.SideSettled) for event in rounds) > 5


def test_a_step_of_two_hands_is_a_key_away_and_is_graded():
    table = practice_table("T T 8 9 9 T", ramp="0:2x2", grade_bets=True)
    assert table.commands()["second_box"].wanted
    assert "plays 2 hands of $20" in said(run(table, "double_bet", "deal"))
    while table.game.question:
        run(table, "stand")
    run(table, "second_box")
    assert bets(table) == [(20,), (20,)] and "ramp" not in said(play_round(table))
    run(table, "second_box")
    assert (bets(table), table.betting.place.box) == ([(20,)], 3)


def test_sitting_out_alone_moves_the_shoe_and_a_key_leaves_it():
    table = practice_table(ramp="0:0,9:1", grade_bets=True)
    assert not said(run(table, "watch", "watch"))
    assert len(table.game.seen.cards) >= 8 and table.game.bankroll("You") == 100_000
    assert list(table.game.seating.seats.values()) == ["You"]
    run(table, "new_shoe")
    assert (table.shown.seen.cards, table.shown.view.shoe.left) == ([], 312)
    assert table.run("watch")[0].shuffled


def test_a_streak_counts_unaided_right_plays():
    table = practice_table("2 T 2 7 2 2 2 2 2")
    ticks = []
    for commands in (["deal", "hit"], ["hit"], ["hint", "hit"], ["stand"]):
        run(table, *commands)
        ticks.append(table.purse().tick.partition("\n")[0])
    assert ticks == ["✓ Right", "✓ 2 in a row", "✓ 2 in a row", ""]
