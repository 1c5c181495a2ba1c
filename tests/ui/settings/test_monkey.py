from random import Random

from textual import events

from tests.playing import drawn, press, sit
from tui_blackjack.config.settings import read_settings
from tui_blackjack.config.tables import save_table

KEYS = ("up", "down", "down", "left", "right", "right", "space", "tab", "end", "pagedown", "ctrl+s",
        "f2", "delete", "y", "j", "1", "2", "enter", "escape")  # fmt: skip


async def test_random_keys_clicks_and_sizes_leave_the_file_as_the_settings_in_force(no_figures):
    random = Random(3)
    async with sit(pace=None) as (app, pilot):
        save_table("Mine", app.game.rules)
        for step in range(120):
            if app.screen is app.table_screen:
                await press(app, "o")
            elif step % 30 == 29:
                await pilot.resize_terminal(*random.choice([(1, 1), (30, 9), (80, 24), (130, 40)]))
            elif step % 15 == 7:
                await pilot.click(offset=tuple(map(random.randrange, app.size)))
            elif step % 15 == 3:
                app.screen.post_message(events.MouseScrollDown(None, 0, 0, 0, 0, 0, 0, 0, 0))
                await drawn(app)
            else:
                await press(app, random.choice(KEYS))
            assert read_settings() == app.settings
