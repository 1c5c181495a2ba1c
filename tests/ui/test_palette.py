"""The menu, at 80 by 24."""

from tests.playing import click, place_of, press, ready, screen_text, sit
from tui_blackjack.config.pages import PAGES


async def test_every_screen_is_in_sight_at_once_with_all_its_words():
    async with sit() as (app, _):
        await click(app, *place_of(app, "Menu"))
        shown = screen_text(app)
        assert all(page.title in shown and page.about in shown for page in PAGES.values())
        assert shown.index("Daily shoe") < shown.index("Settings") < shown.index("Index plays")
        await click(app, *place_of(app, "Close"))
        assert app.screen is app.table_screen


async def test_a_search_that_finds_nothing_says_so():
    async with sit() as (app, _):
        await press(app, "ctrl+p", *"qqq", "down", "enter")
        assert "Nothing has that name." in screen_text(app)


async def test_the_mouse_leaves_a_tournament_in_the_middle_of_a_hand():
    async with sit(start=("daily", {})) as (app, _):
        page = await ready(app)
        await press(app, "enter", "enter")
        await click(app, *place_of(app, "Menu"))
        await click(app, *place_of(app, "Leave this table"))
        assert app.screen is page
