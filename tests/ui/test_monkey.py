from tests.playing import press, sit
from tests.tools.monkey import run_monkey


async def test_random_events_break_nothing():
    screens = await run_monkey(seed=1, count=200)
    assert len(screens) >= 5


async def test_paging_the_palette_in_a_window_with_no_room():
    async with sit(size=(1, 1)) as (app, _):
        await press(app, "ctrl+p", "down", "pagedown", "pageup", "escape")
        assert (app.return_code, app.screen) == (None, app.table_screen)
