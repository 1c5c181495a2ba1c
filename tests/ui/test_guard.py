"""Every key and click counts, once. Events carry given times, so a busy machine changes nothing."""

from time import monotonic

import pytest
from textual.widgets import Input

from tests.playing import click, drawn, key_event, place_of, press, ready, screen_text, send, sit

SMALL_CARDS = "2 8 2 T 2 2 2 2 2 2 3 3"
AUTO_REPEAT = [(0.66, 0.04), (0.5, 0.03), (0.5, 0.083), (0.25, 0.033)]


async def strike(app, keys, gaps):
    """The first key, then each of the others after its gap."""
    for key, gap in zip(keys, [1, *gaps], strict=True):
        send(app, key_event(key), gap)
    await drawn(app)


async def hold(app, key, delay=0.5, interval=0.03, repeats=6):
    await strike(app, [key] * (1 + repeats), [delay] + [interval] * (repeats - 1))


def cards(app):
    return len(app.game.question.cards)


def top_line(app):
    return screen_text(app).split("\n")[0]


async def test_a_held_key_plays_once_however_the_system_repeats_it():
    async with sit(SMALL_CARDS) as (app, _):
        await press(app, "enter")
        for held, (delay, interval) in enumerate(AUTO_REPEAT, 1):
            await hold(app, "h", delay, interval)
            assert cards(app) == 2 + held
        await hold(app, "р")
        assert cards(app) == 7


async def test_keys_count_where_events_are_stamped_by_another_clock(monkeypatch):
    monkeypatch.setattr("textual._time.get_time", lambda: monotonic() - 10**6)  # as on Windows
    async with sit(SMALL_CARDS) as (app, _):
        await press(app, "enter")
        await hold(app, "h")
        await press(app, "h")
        assert cards(app) == 4


@pytest.mark.parametrize("pace", ["instant", "slow"])
async def test_deliberate_presses_each_play(pace):
    async with sit(SMALL_CARDS, pace=pace) as (app, _):
        await press(app, "enter", "a")  # any key finishes the deal
        await strike(app, "hhhh", [0.15, 0.15, 0.4])
        assert cards(app) == 6
        await strike(app, "hs", [0.15])
        assert not app.game.question


async def test_a_held_key_does_not_carry_over_to_the_next_screen():
    async with sit(SMALL_CARDS) as (app, _):
        await hold(app, "b")
        assert app.screen.query_one(Input).value == ""
        await press(app, "2", "5")
        await hold(app, "enter")
        assert app.screen is app.table_screen and not app.game.round
        assert app.game.wagers.standing[0].amount == 2500


async def test_typing_and_arrows_repeat():
    async with sit(SMALL_CARDS) as (app, _):
        await press(app, "b")
        await hold(app, "1")
        await hold(app, "backspace", repeats=2)
        await hold(app, "left", repeats=2)
        field = app.screen.query_one(Input)
        assert (field.value, field.cursor_position) == ("1111", 1)
        await press(app, "escape", "o")
        await press(app, *["down"] * 4)
        pressed = place_of(app, "▸ ")
        await press(app, "home")
        assert place_of(app, "▸ ") != pressed
        await hold(app, "down", repeats=3)
        assert place_of(app, "▸ ") == pressed


async def test_a_burst_goes_to_the_screens_that_it_opens():
    async with sit() as (app, _):
        await press(app, "t")
        await strike(app, ["plus", *"Quinn", "enter"], [0] * 6)
        assert app.return_code is None
        assert "Quinn" in screen_text(app) and "Seats" in screen_text(app)


async def test_a_key_that_came_before_its_hand_was_drawn_says_so():
    async with sit(SMALL_CARDS) as (app, _):
        for event in [key_event("enter"), key_event("h")]:
            event.time -= 1
            app.post_message(event)
        await drawn(app)
        assert cards(app) == 2
        assert "before this was on the screen" in top_line(app)


async def test_a_key_that_does_nothing_says_why():
    async with sit(SMALL_CARDS) as (app, _):
        for keys, words in (
            ("f9", "F9 does nothing just now"),
            ("é", "hold Shift"),
            ("ampersand", "hold Shift"),
            ("η", "Switch your keyboard to Latin letters"),
            ("question_mark f9", "F9 does nothing just now"),
            ("escape t f9", "F9 does nothing just now"),
        ):
            await press(app, *keys.split())
            assert words in top_line(app)
        await press(app, "escape", "1", "left_shift")
        assert "does nothing" not in screen_text(app)


async def test_russian_keys_play_and_still_type():
    async with sit("T 8 9 T") as (app, _):
        await press(app, "и", "р")
        assert app.screen.query_one(Input).value == "р"
        await press(app, "escape", "enter", "Ы")
        assert app.game.bankroll("You") == 101_000


async def test_a_double_click_plays_once_and_a_right_click_never():
    async with sit(SMALL_CARDS) as (app, _):
        deal = place_of(app, "Deal")
        await click(app, *deal, button=3)
        assert not app.game.round
        await click(app, *deal)
        await click(app, *deal, after=0.15)
        assert cards(app) == 2
        hit = place_of(app, "Hit")
        for gap, held in ((1, 3), (0.2, 3), (0.5, 4)):
            await click(app, *hit, after=gap)
            assert cards(app) == held


async def test_a_double_click_on_back_does_not_quit():
    async with sit() as (app, _):
        await press(app, "question_mark")
        back = place_of(app, "Back")
        await click(app, *back)
        await click(app, *back, after=0.15)
        assert app.return_code is None and app.screen is app.table_screen


async def test_quick_clicks_on_a_chip_each_add_one():
    async with sit() as (app, _):
        chip = place_of(app, "$25")
        for gap in (1, 0.15, 0.15):
            await click(app, *chip, after=gap)
        assert app.game.wagers.standing[0].amount == 8500


async def test_nothing_plays_in_a_window_too_small():
    async with sit(SMALL_CARDS, size=(70, 20)) as (app, _):
        await click(app, *place_of(app, "Deal"))
        await press(app, "enter")
        assert not app.game.round
        assert "too small" in top_line(app)


async def test_each_arrow_of_a_button_steps_its_own_way():
    async with sit() as (app, _):
        await press(app, "t", "left")
        stepped_back = screen_text(app)
        await press(app, "right")
        await click(app, *place_of(app, "←→"))
        assert screen_text(app) == stepped_back


async def test_a_drill_takes_one_answer_from_a_double_click_and_explains_an_illegal_play(
    same_questions,
):
    async with sit(start=("practice", {"drill": "hard"})) as (app, _):
        await ready(app)
        page = await ready(app)
        await press(app, "p")
        assert "Split is not allowed" in top_line(app)
        stand = place_of(app, "Stand")
        await click(app, *stand)
        await click(app, *stand, after=0.15)
        assert len(page.marks) == 1
