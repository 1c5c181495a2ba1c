"""Random keys, clicks, pastes and resizes over every screen, at random tables.

    python -m tests.tools.monkey EVENTS [FIRST_SEED]

It reads the lists of pages and drills and each screen's own buttons, so new ones join unasked.
"""

import asyncio
import gc
import os
import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from random import Random
from unittest.mock import patch

os.environ.setdefault("TEXTUAL_FPS", "1000")  # read as Textual is imported

from textual import events
from textual.geometry import Size
from textual.screen import ModalScreen

from tests.playing import click, drawn, press, send, sit
from tests.random_tables import any_table
from tests.tools.books import audit_tournament, watch_the_cashier, won_in_history
from tui_blackjack.config.pages import PAGES
from tui_blackjack.config.preferences import PREFERENCES
from tui_blackjack.game.startup import open_game
from tui_blackjack.practice.catalogue import DRILLS
from tui_blackjack.practice.course import lessons_of
from tui_blackjack.practice.course_place import CoursePlace
from tui_blackjack.simulation.plan import all_cores
from tui_blackjack.simulation.run import Run
from tui_blackjack.storage.past_rounds import count_rounds
from tui_blackjack.storage.state import BUY_IN, PLAYER
from tui_blackjack.tournament.contests import STOPS
from tui_blackjack.tournament.game import Tournament
from tui_blackjack.tournament.scorecard import ContestRecord
from tui_blackjack.ui.app import BlackjackApp
from tui_blackjack.ui.settings.background_figures import BackgroundFigures
from tui_blackjack.ui.table.screen import TableScreen
from tui_blackjack.ui.widgets.page import KeyedScreen

PLAYING = ["enter"] * 5 + list("hhssdprine12345ff2bclwavkz") + ["backspace", "left", "right"]
MOVING = ["up", "down", "down", "left", "right", "tab", "shift+tab", "enter", "enter", "pagedown"]
DOORS = [*filter(None, (page.key for page in PAGES.values())), "t", "ctrl+p", *["escape"] * 14]
ODD = [*"06789éH", "home", "end", "pageup", "delete", "slash", "minus", "full_stop", "plus"]
ODD += ["space", "f2", "f5", "ctrl+s"]
PASTES = ["25", "[bold]x[/", "1:1,2:4", "李\tø\n2", "9" * 300, "-1", "../a'\"b", ""]
SIZES = [(80, 22), (80, 24), (80, 24), (120, 36), (200, 55)]
TOO_SMALL = [(1, 1), (79, 23), (30, 8), (300, 5), (5, 60)]
# Sittings begin at each of these in turn.
STARTS = [partial(BlackjackApp.open, name=page) for page in PAGES]
STARTS += [partial(BlackjackApp.open, name="practice", drill=drill) for drill in DRILLS]
EVENTS_PER_SITTING = 500


async def poke(app, rng):
    roll, screen = rng.random(), app.screen
    x, y = (rng.randrange(max(each, 1)) for each in app.size)
    if roll < (0.1 if app.size in TOO_SMALL else 0.015):
        size = Size(*rng.choice(SIZES * 2 + TOO_SMALL))
        app.post_message(events.Resize(size, size))
    elif roll > 0.99:
        send(app, events.Paste(rng.choice(PASTES)))
    elif roll > 0.98:
        wheel = rng.choice((events.MouseScrollUp, events.MouseScrollDown))
        app.post_message(wheel(None, x, y, 0, 0, 0, False, False, False, x, y))
    elif roll > 0.975 and not isinstance(screen, ModalScreen):
        app.call_later(rng.choice(STARTS), app)
    elif roll > 0.89:
        await click(app, x, rng.choice((y, y, app.size.height - 1)), rng.choice((0.05, 1, 1)))
    elif roll > 0.84 and isinstance(screen, TableScreen):
        screen.call_later(play_on, screen, rng)
    else:
        await press(app, any_key(screen, rng))
    await drawn(app)


def any_key(screen, rng):
    if isinstance(screen, ModalScreen) and rng.random() < 0.1:  # a prompt would keep it for long
        return "escape"
    buttons = screen.all_buttons() if isinstance(screen, KeyedScreen) else ()
    offered = [key for each in buttons if each.enabled for key in each.keys]
    offered = [key for key in offered if key.isascii() and key not in DOORS] or MOVING
    weights = (20, 20, 2, 1, 1) if isinstance(screen, TableScreen) else (14, 5, 12, 3, 2)
    return rng.choice(rng.choices((offered, PLAYING, MOVING, DOORS, ODD), weights)[0])


def play_on(table, rng):
    """Several steps with no frame between them, so that shoes, lessons and tournaments end."""
    for _ in range(12):
        if table.app.screen is not table:
            return
        table.hurry()
        commands = table.controller.commands().values()
        if not (steps := [each.name for each in commands if each.commits and not each.why_not]):
            return
        table.run_command(rng.choice(steps))
        if "deal" in steps and getattr(table.controller.game, "over", False):
            return


def set_the_scene(app, rng):
    """Any table and preferences, and a player who is some way into the tour and the course."""
    table = any_table(rng)
    chosen = {
        key: rng.choice(list(each.choices))
        for key, each in PREFERENCES.items()
        if each.choices and key not in ("pace", "ramp_unit") and rng.random() < 0.4
    }
    app.change_settings(table=table.name, rules=table.rules, **chosen)
    for stop in STOPS[: rng.randrange(len(STOPS))]:
        app.game.saved.put_note(PLAYER, stop.record_key, ContestRecord(None, 2, 1, True).dump())
    if rng.random() < 0.5:
        place = CoursePlace(app.game.saved, PLAYER)
        for lesson in lessons_of(table.rules)[: rng.choice((3, 99))]:
            place.finish(lesson.key)


@contextmanager
def seeded_and_light(seed):
    """A saved game with the seed's own cards, which spends little on figures that nobody reads."""
    start_run = Run.__init__

    def short_run(run, plan, jobs=None):
        start_run(run, replace(plan, rounds=min(plan.rounds, 500_000)), 1)

    no_figures = patch.object(BackgroundFigures, "want") if seed % 8 else nullcontext()
    cards = patch("os.urandom", Random(seed).randbytes)
    with cards, no_figures, patch.object(Run, "__init__", short_run):
        yield


async def run_monkey(seed, count):
    """Returns how many events each kind of screen took."""
    rng, screens, audited = Random(seed), Counter(), set()
    with seeded_and_light(seed):
        async with sit(pace=rng.choice(("instant", "instant", "fast"))) as (app, _):
            app.exit = lambda *args, **kwargs: None  # it may well click on Quit
            game, added = app.game, watch_the_cashier(app.game)
            set_the_scene(app, rng)
            STARTS[seed % len(STARTS)](app)
            await drawn(app)
            for _ in range(count):
                screens[type(getattr(app.screen, "controller", app.screen)).__name__] += 1
                await poke(app, rng)
                assert app.return_code is None
                for each in (table.controller.game for table in app.tables()):
                    assert all(person.bankroll >= 0 for person in each.people)
                    if isinstance(each, Tournament) and each not in audited:
                        audited.add(each)
                        audit_tournament(each)
            await escape_to_the_table(app)
    check_books(game, added)
    return screens


async def escape_to_the_table(app):
    for attempt in range(60):
        if len(app.screen_stack) > 1:  # some screens ask before they are left
            await press(app, "enter" if attempt % 6 == 5 else "escape")
    assert len(app.screen_stack) == 1, f"stuck on {app.screen}"


def check_books(left, added):
    """The game opens again with the buy-in and the cashier's part, plus a replay of its history."""
    game = open_game(left.table)
    with closing(game.saved) as saved:
        assert (saved.notices, count_rounds(saved.db)) == ([], left.rounds)
        won = won_in_history(saved)
    for name in (person.name for person in left.people):
        assert game.bankroll(name) == left.bankroll(name) == BUY_IN + added[name] + won[name]


def sitting(seed):
    gc.set_threshold(50_000)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TUI_BLACKJACK_HOME"] = folder
        try:
            return asyncio.run(run_monkey(seed, EVENTS_PER_SITTING))
        except Exception:
            print(f"Seed {seed} failed.\n{traceback.format_exc()}", flush=True)
            return None


if __name__ == "__main__":
    total, first = int(sys.argv[1]), int([*sys.argv, 0][2])
    with ProcessPoolExecutor(all_cores()) as pool:
        results = list(pool.map(sitting, range(first, first + max(total // EVENTS_PER_SITTING, 1))))
    screens = sum(filter(None, results), Counter())
    print(screens.total(), "events:", dict(screens.most_common()))
    sys.exit(f"{results.count(None)} sittings failed" if None in results else 0)
