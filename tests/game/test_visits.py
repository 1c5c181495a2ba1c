"""A flag changes nothing for good, and a choice is always kept."""

import json
from dataclasses import replace
from random import Random

import pytest

from tests.playing import prefer, press, screen_text, sit
from tests.random_tables import random_answer
from tui_blackjack.config.settings import read_settings
from tui_blackjack.config.tables import save_table
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.presets import FIRST_TABLE, PRESETS
from tui_blackjack.game.history import rename_played_table
from tui_blackjack.game.retry import practice_round
from tui_blackjack.game.startup import StartFlags, open_game
from tui_blackjack.storage.record import BetRecord, RoundRecord

VISIT = StartFlags(instead_of=FIRST_TABLE.rules)


def play_out(game):
    if not game.round:
        game.deal()
    while game.question:
        game.play(*random_answer(Random(1), game.question))


def with_minimum(least):
    return replace(FIRST_TABLE, rules=replace(FIRST_TABLE.rules, min_bet=least, max_bet=least))


def bankroll(cli):
    return json.loads(cli("stats", "--json").stdout)["bankroll"]


def test_a_table_beyond_the_bankroll_is_a_practice_game(cli):
    game = open_game(with_minimum(1_000_000), flags=VISIT)
    assert game.practice and "practice game" in game.saved.notices[0]
    game.rebuy("You")
    play_out(game)
    game.saved.close()
    assert bankroll(cli) == 1000


def test_going_broke_at_a_dearer_table_keeps_the_loss_and_not_the_rebuy(cli):
    game = open_game(with_minimum(1000), flags=VISIT)
    assert not game.practice
    game.seating.people["You"].bankroll = 500
    game.save()
    game.rebuy("You")
    game.saved.close()
    assert (game.practice, bankroll(cli)) == (True, 5)


@pytest.mark.parametrize("quits_in_a_round", [True, False])
def test_the_usual_shoe_waits_out_visits_and_its_seed_stays_secret(quits_in_a_round, cli):
    game = open_game(FIRST_TABLE)
    play_out(game)
    shoe = game.shoes.snapshot()
    for name in "reno", "macau":
        game.saved.close()
        game = open_game(PRESETS[name], flags=VISIT)
        play_out(game)
        play_out(game)
        while quits_in_a_round and not game.question:
            game.deal()
        assert shoe.seed not in cli("export").stdout
    game.saved.close()
    game = open_game(FIRST_TABLE)
    if game.round:
        play_out(game)
    assert (game.shoes.snapshot(), game.shoes.parked) == (shoe, None)
    game.saved.close()


def test_a_renamed_table_keeps_its_rounds_apart_from_a_deleted_namesakes(cli):
    for title, rounds in ("Joe's", 1), ('The "Old"', 2):
        game = open_game(replace(FIRST_TABLE, title=title))
        for _ in range(rounds):
            play_out(game)
        game.saved.put_note("You", f"review {title}", title.encode())
        rename_played_table(game, title, "Joe's")
        game.saved.close()
    game = open_game(replace(FIRST_TABLE, title="Joe's"))
    play_out(game)
    assert game.saved.note("You", "review Joe's") == b'The "Old"'
    game.saved.close()
    tables = json.loads(cli("stats", "--json").stdout)["tables"]
    assert {each["table"]: each["rounds"] for each in tables} == {
        "Joe's": 3,
        "Joe's (earlier 1)": 1,
    }
    titles = [json.loads(line)["table"] for line in cli("export").stdout.splitlines()]
    assert titles == ["Joe's (earlier 1)", *["Joe's"] * 3]


async def test_renaming_a_visited_table_on_screen_leaves_the_usual_one(cli):
    save_table("Mine", FIRST_TABLE.rules)
    async with sit(preset="mine") as (app, _):
        play_out(app.game)
        await press(app, "o", "f2", *"Yours", "enter", "escape")
        assert "Yours" in screen_text(app)
    assert read_settings().table == FIRST_TABLE.name
    (table,) = json.loads(cli("stats", "--json").stdout)["tables"]
    assert table["table"].endswith("Yours")


async def test_the_settings_screen_mends_a_table_that_is_gone(home, cli):
    home.mkdir()
    (home / "settings.toml").write_text('table = "gone"')
    assert cli("advise", "T 6", "T").exit_code == 2
    async with sit() as (app, _):
        await press(app, "o", "enter")
    assert read_settings(with_table=True).table == FIRST_TABLE.name


async def test_choosing_more_seats_keeps_them_and_not_the_bots_flag():
    async with sit(bots=0) as (app, _):
        prefer(app, seats=2)
    async with sit() as (app, _):
        seating = app.game.seating
        assert (len(seating.boxes_of("You")), len(seating.computer_boxes)) == (2, 2)


async def test_picking_in_the_palette_what_flags_chose_keeps_it():
    async with sit(preset="reno", theme="blue") as (app, _):
        for words in "Reno", "Riviera":
            await press(app, "ctrl+p", *words)
            await press(app, "enter")
    assert (read_settings().table, read_settings().theme) == ("reno", "blue")


async def test_closing_the_settings_does_not_keep_a_flag(home):
    async with sit(preset="reno", theme="blue") as (app, _):
        await press(app, "o", "enter")
    assert not (home / "settings.toml").exists()


@pytest.mark.parametrize("in_front", [[], [BetRecord(Bet(1000, 3, "You"), "S")]])
def test_a_round_is_played_again_with_a_friend_who_only_bet_behind(in_front):
    bets = (BetRecord(Bet(1000, 1, "Ana"), "S"), BetRecord(Bet(1500, 1, "Zoe")), *in_front)
    cards = "T T 9 T T 9" if in_front else "T 9 T 9"
    game = practice_round(
        RoundRecord(FIRST_TABLE.rules, tuple(parse_cards(cards)), bets), ("Ana",), ""
    )
    game.deal()
    if game.question:
        game.play(max(game.question.plays - {"surrender"}))
    assert game.won["Zoe"] == 1500
