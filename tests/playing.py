"""Sitting down at the real app, without a terminal."""

import asyncio
from contextlib import asynccontextmanager
from xml.etree import ElementTree

from textual import events

from tui_blackjack.cli.play import Options, make_app

CELL_WIDTH = 12.2  # in a screenshot


@asynccontextmanager
async def sit(cards=None, size=(80, 24), pace="instant", start=None, **flags):
    """`flags` are the command line's: preset, changes, seats, bots, theme, seed and cut."""
    app = make_app(Options(cards=cards, pace=pace, **flags), start)
    game = app.game
    try:
        async with app.run_test(size=size) as pilot:
            await drawn(app)
            yield app, pilot
    finally:
        game.saved.close()


async def drawn(app):
    """Wait until all that has been asked for is on the screen."""
    for _ in range(2):
        done = asyncio.Event()
        if not app.is_running or not app.call_after_refresh(done.set):
            return
        waits = [asyncio.ensure_future(done.wait())]
        while app.is_running and app.return_code is None and not done.is_set():
            await asyncio.wait(waits, timeout=0.05)
        waits[0].cancel()


async def press(app, *keys):
    """Press keys as a person does, each after the last is drawn. Quicker than `pilot.press`."""
    for key in keys:
        event = events.Key(key, key if len(key) == 1 else None)
        # Stamped a second apart, so that none looks like a held key.
        app.keys_pressed = getattr(app, "keys_pressed", 0) + 1
        event.time += app.keys_pressed
        app.post_message(event)
        await drawn(app)


def screen_text(app):
    """What is on the screen, as lines of text."""
    width, height = app.size
    rows = [[" "] * width for _ in range(height)]
    svg = ElementTree.fromstring(app.export_screenshot())
    for run in svg.iterfind(".//{*}text[@textLength]"):
        y = int(run.get("clip-path").rstrip(")").rpartition("-")[2])
        x = round(float(run.get("x")) / CELL_WIDTH)
        words = (run.text or "").replace("\xa0", " ").replace("\n", "")
        rows[y][x : x + len(words)] = words
    return "\n".join("".join(row).rstrip() for row in rows)
