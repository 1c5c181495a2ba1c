"""Lists, forms and numbers by wheel and by click, and the buttons that a mouse needs."""

import re

import pytest
from textual import events

from tests.playing import click, drawn, key_event, place_of, press, ready, screen_text, send, sit
from tui_blackjack.config.pages import PAGES
from tui_blackjack.game.outputs import CountRequest
from tui_blackjack.ui.table.count_quiz import CountQuiz

pytestmark = pytest.mark.usefixtures("same_questions")


async def wheel_down(app, x=20, y=8):
    for _ in range(3):
        app.post_message(events.MouseScrollDown(None, x, y, 0, 0, 0, False, False, False, x, y))
        await drawn(app)


async def click_number(app, number):
    x, y = place_of(app, "-   0   1")
    for char in f"{number:g}":
        await click(app, x + 4 * "-0123456789.".index(char), y, after=0.2)
    await click(app, *place_of(app, "Answer"))


@pytest.mark.parametrize(
    ("keys", "first_row"),
    [
        ("o", "Downtown Vegas"),
        ("o 2", "Blackjack pays"),
        ("o 6", "Playing"),
        ("x", "Your costliest hands"),
        ("g t", "Vegas 6 to 5"),
        ("g k", "Insurance"),
        ("question_mark 2", "the last bet stays up"),
    ],
)
async def test_the_wheel_scrolls_a_list_and_changes_no_choice(keys, first_row):
    async with sit(size=(80, 20)) as (app, _):
        await press(app, *keys.split())
        page = await ready(app) if keys == "g k" else app.screen
        lists = [each for each in page.query("Menu, DataTable, _Topic") if each.display]
        title = screen_text(app).splitlines()[0]
        assert lists[0].show_vertical_scrollbar
        assert first_row in screen_text(app)
        cursor = getattr(lists[0], "cursor", 0)
        await wheel_down(app)
        assert lists[0].scroll_y > 0 and getattr(lists[0], "cursor", 0) == cursor
        assert screen_text(app).splitlines()[0] == title
        await press(app, "home")
        assert lists[0].scroll_y == 0


async def test_every_page_can_be_left_by_a_button_at_80_columns():
    async with sit(size=(80, 22)) as (app, _):
        for name in PAGES:
            app.open(name)
            await drawn(app)
            assert re.search(r"Esc (Back|Cancel)$", screen_text(app))
            await click(app, *place_of(app, "Esc"))
            assert app.screen is app.table_screen


async def test_a_drill_is_started_and_answered_by_mouse():
    async with sit() as (app, _):
        await press(app, "x")
        for _ in range(2):
            await click(app, *place_of(app, "True count"))
        page = await ready(app)
        await click_number(app, page.conversion.answer)
        await click_number(app, -11.5)
        assert page.marks == [True, False] and "Not -11.5" in screen_text(app)
        await click(app, *place_of(app, "Next"))
        assert "True count, rounded down?" in screen_text(app)


async def test_a_deck_is_counted_down_by_mouse():
    async with sit(start=("practice", {"drill": "countdown-3"})) as (app, _):
        page = await ready(app)
        while page.stage != "asking":
            await click(app, 4, 23)
        await click_number(app, page.deck.answer)
        assert re.search(r"✓ [+-]?\d+ in", screen_text(app))


async def test_the_quiz_is_answered_by_mouse():
    async with sit() as (app, _):
        results = []
        app.push_screen(
            CountQuiz(CountRequest("Hi-Lo", print, [("Running count", -12)])), results.append
        )
        await drawn(app)
        await click_number(app, -12)
        await click(app, *place_of(app, "Play on"))
        assert results == [True]


async def test_letters_keep_their_work_while_a_number_is_asked():
    async with sit(start=("practice", {"drill": "tray"})) as (app, _):
        await ready(app)
        await press(app, "2", "comma", "full_stop", "5", "7", "backspace", "minus")
        assert re.search(r"\? +-2\.5$", screen_text(app), re.M)
        await press(app, "question_mark")
        assert "Hand signals" in screen_text(app)


async def test_a_seat_is_changed_by_its_arrows():
    async with sit(bots=0) as (app, _):
        await press(app, "t")
        await click(app, *place_of(app, "Box 2"))
        x, y = place_of(app, "◂")
        await click(app, x + 31, y)
        await click(app, *place_of(app, "Done"))
        assert app.game.seating.seats[1] == "You"


async def test_a_name_that_arrives_in_one_burst_is_seated():
    async with sit() as (app, _):
        await press(app, "t")
        for key in ("plus", *"Quinn", "enter"):
            send(app, key_event(key), after=0)
        await drawn(app)
        assert app.return_code is None and re.search(r"◂ Quinn", screen_text(app))


async def test_help_offers_more_only_while_there_is_more():
    async with sit(size=(100, 30)) as (app, _):
        await press(app, "question_mark")
        assert "More" not in screen_text(app)
    async with sit(size=(80, 22)) as (app, _):
        await press(app, "question_mark", "2")
        assert "More" in screen_text(app)
        await press(app, "end")
        assert "More" not in screen_text(app)


async def test_an_amount_is_clicked_on_the_digits():
    async with sit() as (app, _):
        await click(app, *place_of(app, "Bet"))
        x, y = place_of(app, "1   2   3")
        for digit in "379":
            await click(app, x + 4 * "1234567890".index(digit), y)
        await click(app, *place_of(app, "Rub out"))
        await click(app, *place_of(app, "OK"))
        assert app.game.usual_bet == 3700


async def test_a_friend_is_seated_with_no_typing():
    async with sit() as (app, _):
        await press(app, "t")
        for words in ("New person", "OK", "Done"):
            await click(app, *place_of(app, words))
        assert "Friend" in app.game.seating.humans
