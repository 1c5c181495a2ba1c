import asyncio
import sys
from importlib.util import find_spec

import pytest

from tests.playing import drawn, press, screen_text, sit
from tui_blackjack.config.settings import read_settings
from tui_blackjack.ui.simulation.screen import SimulateScreen

needs_numba = pytest.mark.skipif(not find_spec("numba"), reason="needs the extra sim")


async def shown(app, words):
    async with asyncio.timeout(60):
        while words not in screen_text(app):
            await asyncio.sleep(0.1)


@needs_numba
async def test_escape_and_ctrl_c_stop_a_run_before_they_leave():
    async with sit() as (app, _):
        await press(app, "m", "up", "space", *"1e12", "enter")
        for key in "escape", "ctrl+c":
            await press(app, "enter")
            await shown(app, "a second")
            await press(app, key)
            assert "Stopped at" in screen_text(app) and "House edge" in screen_text(app)
        await press(app, "enter")
        run = app.screen.model.run
        await press(app, "question_mark")
        await press(app, "ctrl+c")
        assert app.return_code is None and not run.running
        await press(app, "ctrl+c")
        assert app.return_code == 0 and not run.running


@needs_numba
async def test_a_suggested_ramp_is_adopted_with_one_key():
    async with sit() as (app, _):
        await press(app, "m", "up", "left", "left", "down", "down", "right", "enter")
        await shown(app, "10M rounds,")
        model = app.screen.model
        best = model.summary.suggested.stakes
        assert "Your edge by true count" in screen_text(app)
        await press(app, "tab", "ctrl+s")
        assert "A trip of 10 hours" in screen_text(app) and "Adopted" in screen_text(app)
        assert f"Set a ${best.bankroll // 100:,} bankroll" in screen_text(app)
        saved = read_settings()
        assert (saved.ramp, 100 * saved.ramp_unit) == (str(best.ramp), best.unit)

        run = model.run
        await press(app, "down", "space", *"0:0,2:1", "enter")
        assert model.run is run, "a new ramp needs no new rounds"
        assert model.summary.projection.average_bet.value < 0.3
        await press(app, "escape")
        assert not isinstance(app.screen, SimulateScreen)


@needs_numba
async def test_company_sets_the_pace_and_a_ramp_of_two_hands_needs_new_rounds():
    async with sit() as (app, _):
        await press(app, "m", "up", "space", *"9000", "enter", *["up"] * 4, "right", "right")
        assert "2 other players" in screen_text(app) and "105 an hour" in screen_text(app)
        await press(app, *["up"] * 8, "right", "enter")
        await shown(app, "9,000 rounds,")
        assert app.screen.model.run.plan.others == 2
        await press(app, "down", "space", *"0:1,2:2x4", "enter")
        assert app.screen.model.run is None
        await press(app, "space", *"0:1,2:6x4", "enter")
        assert "7 boxes" in screen_text(app)


@needs_numba
async def test_what_cannot_be_simulated_is_explained():
    async with sit(preset="macau") as (app, _):
        await press(app, "m", "down", "right", "enter")
        assert "continuous shuffler cannot be counted" in screen_text(app)
        assert app.screen.model.run is None
        await press(app, "down", "space", "x", "enter")
        assert "not a step of a ramp" in screen_text(app)


async def test_without_numba_the_screen_says_how_to_add_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    async with sit() as (app, _):
        await press(app, "m", "enter")
        await drawn(app)
        assert 'pip install ".[sim]"' in screen_text(app)
        await press(app, "escape")
        assert not isinstance(app.screen, SimulateScreen)


@needs_numba
async def test_leaving_a_shoe_is_switched_off_by_typing_nothing():
    async with sit() as (app, _):
        await press(app, "m", "down", "right", *["down"] * 6, "right")
        assert "at -1 or below" in screen_text(app)
        await press(app, "space", "backspace", "enter")
        assert app.screen.model.setup.leave_at is None and "or below" not in screen_text(app)
