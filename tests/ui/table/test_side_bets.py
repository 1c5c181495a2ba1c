"""Side bets and the keys on show, at 80 by 24."""

import re

from tests.playing import click, place_of, prefer, press, ready, screen_text, sit


async def test_a_side_bet_by_mouse_from_the_circle_to_playing_the_round_again():
    async with sit("8H 9H 7H 9S 5D", preset="vegas-6-to-5") as (app, _):
        prefer(app, count="peek")
        for words in ("21+3", "$5┇", "$1┇"):
            await click(app, *place_of(app, words))
        assert "21+3 loses $4.62 of every $100" in screen_text(app)
        await press(app, "dollar_sign")
        assert re.search(r"Straight flush +40 to 1 +1 in 484", screen_text(app))
        await press(app, "escape", "enter", "h", "s", "v")
        await ready(app)
        for words in ("Straight flush", "$1,250.00", "✓ 2 in a row", "Stand +$", "21+3 -4.75%"):
            assert words in screen_text(app)
        await press(app, "y")
        await ready(app)
        await press(app, "l")
        assert app.screen.controller.game.round.side_results[0].net == 24_000


def keys_on_show(app):
    shown = [each.label for each in app.screen.buttons() if each.label]
    assert all(label in screen_text(app) for label in shown if label != "Quit")  # if it fits
    return shown + ["chips"] * app.controller.can_bet


async def test_the_first_table_shows_ten_keys_at_most():
    async with sit("6 T 6 T 7") as (app, _):
        for key in ("2", "enter", "h", "s", "1"):
            assert len(shown := keys_on_show(app)) <= 10
            assert "Double for less" not in shown
            assert ("Hint" in shown) == bool(app.game.question)
            await press(app, key)


async def test_the_bankroll_is_set_in_settings():
    async with sit() as (app, _):
        await press(app, "o", "3", "end", "up", "space", "0", "enter")
        assert "from $1 to $10,000,000" in screen_text(app)
        await press(app, "backspace", *"20k", "enter")
        assert (app.game.bankroll("You"), app.controller.purse().won) == (2_000_000, 0)


async def test_an_empty_circle_says_what_it_is_and_a_lost_bet_shows_once():
    async with sit("5S 9D 6H 7C", preset="vegas-6-to-5", bots=0) as (app, _):
        assert screen_text(app).count("(side)") == 2
        await press(app, "f", "2", "enter")
        assert screen_text(app).count("-$5") == 1 and "(lost)" in screen_text(app)
