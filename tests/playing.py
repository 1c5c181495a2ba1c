"""Sitting down at the real app, without a terminal."""

import asyncio
from contextlib import asynccontextmanager, suppress

from textual import events

from tui_blackjack.cli.play import PlayOptions, make_app
from tui_blackjack.config.keymap import SIGNS


@asynccontextmanager
async def sit(cards=None, size=(80, 24), pace="instant", start=None, **flags):
    """`flags` are the command line's: preset, changes, seats, bots, theme, seed and cut."""
    app = make_app(PlayOptions(cards=cards, pace=pace, **flags), start)
    game = app.game
    try:
        async with app.run_test(size=size) as pilot:
            await drawn(app)
            yield app, pilot
    finally:
        game.saved.close()


async def drawn(app):
    """Wait until all that has been asked for is on the screen: two frames with nothing to do."""
    quiet_frames = 0
    for _ in range(200):  # something that never rests, such as a clock, must not hold a test up
        if quiet_frames == 2 or not app.is_running or app.return_code is not None:
            return
        while app.waiting_input and app.is_running and app.return_code is None:
            await asyncio.sleep(0.002)
        screen, done = app.screen, asyncio.Event()
        app.call_after_refresh(done.set)
        with suppress(TimeoutError):  # the callback stays behind if its screen gets covered
            await asyncio.wait_for(done.wait(), 0.1)
        nodes = [app, *screen.walk_children(with_self=True)]
        ready = screen is app.screen and screen.is_mounted and screen.size == app.size
        busy = app.waiting_input or any(node.message_queue_size for node in nodes)
        idle = done.is_set() and ready and not busy
        quiet_frames = quiet_frames + 1 if idle else 0


async def press(app, *keys):
    """Press keys as a person does, each after the last is drawn. Quicker than `pilot.press`."""
    for key in keys:
        send(app, key_event(key))
        await drawn(app)


async def click(app, x, y, after=1.0, button=1):
    """Click as a terminal reports it. `pilot.click` goes round the guard, and this does not."""
    for kind, gap in ((events.MouseDown, after), (events.MouseUp, 0)):
        send(app, kind(None, x, y, 0, 0, button, False, False, False, x, y), gap)
    await drawn(app)


def key_event(key):
    return events.Key(key, key if len(key) == 1 else SIGNS.get(key))


def send(app, event, after=1.0):
    """Stamp an event `after` seconds later than the last, however long the machine has taken."""
    last = getattr(app, "last_stamp", event.time)
    event.time = app.last_stamp = (max(last, event.time) if after >= 1 else last) + after
    app.post_message(event)


def place_of(app, words):
    """Where these words last appear on the screen."""
    lines = screen_text(app).split("\n")
    y = max(y for y, line in enumerate(lines) if words in line)
    return lines[y].index(words), y


def prefer(app, **changes):
    app.change_settings(**changes)


def screen_text(app):
    """What is on the screen, as lines of text."""
    # As `export_screenshot` gets them, without the SVG that takes it ten times as long.
    behind, compositor = app._background_screens, app.screen._compositor  # noqa: SLF001
    rows = compositor.render_update(full=True, screen_stack=behind).strips
    lines = ("".join(strip.text for strip in row) for row in rows)
    return "\n".join(line.replace("\xa0", " ").rstrip() for line in lines)


async def ready(app):
    """The screen, once its work in the background is done."""
    await drawn(app)
    for worker in [each for each in app.workers if each.node is app.screen]:
        await worker.wait()
    await drawn(app)
    return app.screen


async def type_number(app, number):
    names = {"-": "minus", ".": "full_stop"}
    await press(app, *(names.get(char, char) for char in f"{number:g}"), "enter")
