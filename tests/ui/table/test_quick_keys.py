"""Keys and clicks that come while cards move. The clock is stopped, so nothing moves by itself."""

from contextlib import asynccontextmanager

import pytest

from tests.playing import click, drawn, key_event, place_of, press, screen_text, send, sit


@asynccontextmanager
async def dealt(cards, **flags):
    async with sit(cards, pace="normal", **flags) as (app, _):
        app.beats = []
        app.table_screen.set_timer = lambda seconds, beat: app.beats.append(beat)
        await press(app, "enter", "space")  # the second only finishes the deal
        yield app


@pytest.mark.parametrize(
    ("cards", "seats", "keys", "answers"),
    [
        ("2 8 3 T 2 2 2", 1, "h h h", 3),
        ("2 8 3 T 2", 1, "h s", 2),
        ("T T 8 9 7 T", 2, "s s", 2),
        ("T T 8 9 7 T T", 2, "h h", 1),  # the first hand busts: the second H was meant for it
        ("9 8 9 T T 8", 1, "p s", 1),  # the split hand has not had its second card
    ],
)
async def test_a_quick_key_counts_unless_its_hand_was_not_shown(cards, seats, keys, answers):
    async with dealt(cards, seats=seats) as app:
        for key in keys.split():
            send(app, key_event(key), 0.15)
            await drawn(app)
        assert app.controller.deciding.graded["You"] == answers


async def test_enter_deals_once_the_result_can_be_seen_and_not_before():
    async with dealt("T 6 9 T 2  T 6 9 T 2  T 6 9 T") as app:
        await press(app, "s", "enter")
        assert "19 beats 18" in screen_text(app) and not app.game.round
        await press(app, "enter", "space", "s")
        while len(app.controller.shown.view.dealer) < 3:
            app.beats.pop()()
        await press(app, "enter")
        assert app.game.rounds == 2 and app.game.round


async def test_the_mouse_reaches_every_screen_while_the_coach_speaks():
    async with sit("T 6 9 T T") as (app, _):
        await press(app, "enter", "h")
        assert "✗" in screen_text(app)
        await click(app, *place_of(app, "Menu"))
        await click(app, *place_of(app, "Progress"))
        assert type(app.screen).__name__ == "ProgressScreen"


async def test_a_stray_key_leaves_the_verdict_up():
    async with sit("T 6 9 T T") as (app, _):
        await press(app, "enter", "h", "s")
        assert "No hand is being played" in screen_text(app) and "✗" in screen_text(app)
