"""The tour's screens, by key and by mouse."""

import pytest

from tests.playing import click, place_of, prefer, press, ready, screen_text, sit
from tests.tournaments import best_play
from tui_blackjack.tournament.contests import STOPS
from tui_blackjack.tournament.scorecard import ContestRecord


def play_out(screen):
    """The rounds go through the screen's own commands, without a frame for each."""
    table = screen.controller
    while not table.game.over:
        screen.run_command(best_play(table) if table.game.question else "deal")


async def test_from_the_table_to_the_second_stop():
    async with sit() as (app, _):
        await press(app, "j", "right", "enter")
        assert "Get through Home Town first" in screen_text(app)
        await press(app, "left", "enter")
        await ready(app)
        assert "Rex bets big from the start" in screen_text(app)
        await press(app, "enter")
        assert "15 ROUNDS LEFT" in screen_text(app)
        await press(app, "enter", "escape")
        assert "waiting for you" in screen_text(app)
        await press(app, "enter")
        play_out(app.screen)
        await press(app, "enter")
        assert "takes you on to The Strip" in screen_text(app)
        await press(app, "enter")
        assert "▶ The Strip ◀" in screen_text(app) and "★ 3 of 30" in screen_text(app)
        await click(app, *place_of(app, "▶ The Strip"))
        await ready(app)
        assert "Surrender hard 15 against 10" in screen_text(app)
        assert app.game.bankroll("You") == 100_000


async def test_the_daily_shoe_cannot_be_given_up_and_ends_in_a_line_to_share():
    async with sit(start=("daily", {})) as (app, _):
        await press(app, "enter", "enter", "escape")
        await ready(app)
        assert "Resume" in screen_text(app) and "Give up" not in screen_text(app)
        await press(app, "enter")
        play_out(app.screen)
        await press(app, "enter", "c")
        assert app.clipboard.startswith("Blackjack daily") and app.clipboard in screen_text(app)


async def test_a_single_tournament_with_a_friend_can_be_given_up():
    async with sit(preset="reno", start=("tournament", {})) as (app, _):
        await press(app, "f", "b", "o", "enter", "enter")
        assert app.screen.controller.game.seating.humans == ["You", "bo"]
        assert app.screen.controller.game.rules.decks == 1
        await press(app, "escape", "delete", "enter")
        await ready(app)
        assert "bo plays at this keyboard" in screen_text(app) and "Play" in screen_text(app)


@pytest.mark.parametrize("size", [(80, 22), (200, 55)])
async def test_the_whole_map_and_the_longest_card_fit_in_ascii(size):
    async with sit(size=size) as (app, _):
        for stop in STOPS:
            app.game.saved.put_note("You", stop.record_key, ContestRecord(None, 2, 1, True).dump())
        prefer(app, ascii_only=True)
        await press(app, "j")
        shown = screen_text(app)
        assert shown.isascii() and "?" not in shown and shown.count("* * .") == len(STOPS)
        await press(app, "enter")
        await ready(app)
        shown = screen_text(app)
        assert "No 10s" in shown and "first 12 rounds" in " ".join(shown.split())
        for _ in range(8):
            if "6-7-8 in spades" not in screen_text(app):
                await press(app, "down")
        assert "6-7-8 in spades" in screen_text(app)
