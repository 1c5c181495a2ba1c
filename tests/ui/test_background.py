import asyncio
from threading import Event

import pytest

from tests.playing import press, screen_text, sit
from tui_blackjack.coach.coach import Coach
from tui_blackjack.ui.widgets import background


@pytest.fixture
def unhindered_background():
    """Here it does pause."""


async def test_work_stands_still_while_a_key_is_answered(monkeypatch):
    monkeypatch.setattr(background, "_LONGEST_PAUSE", 30)
    done = []
    background.pause_background()
    work = asyncio.create_task(background.in_background(lambda: done.append(True)))
    await asyncio.sleep(0.05)
    paused = not done
    background.resume_background()
    await work
    assert paused
    assert done


async def test_a_pause_that_nobody_ends_does_not_last():
    background.pause_background()
    assert await background.in_background(lambda: 21) == 21


async def test_the_deal_does_not_wait_for_the_coach(monkeypatch):
    warm, assessed = Event(), []
    monkeypatch.setattr(Coach, "warm_up", lambda coach: warm.wait(30))
    monkeypatch.setattr(Coach, "assess", lambda coach, *about: assessed.append(about))
    async with sit("9S 6D 7H TC") as (app, _):
        try:
            await press(app, "enter")
            assert "Stand" in screen_text(app)
            assert not assessed
        finally:
            warm.set()
