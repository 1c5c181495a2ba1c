"""Random keys, clicks, pastes and resizes over every screen.

python -m tests.tools.monkey EVENTS [FIRST_SEED]
"""

import asyncio
import json
import os
import sys
import tempfile
from collections import Counter
from random import Random

from click.testing import CliRunner
from textual import events
from textual.geometry import Size

from tests.playing import drawn, press, sit
from tui_blackjack.cli.main import main
from tui_blackjack.storage.past_rounds import all_lines
from tui_blackjack.storage.state import BUY_IN

PLAYING = ["enter"] * 5 + list("hhssdprine12345bclwavk") + ["backspace", "left", "right", "space"]
MOVING = ["up", "down", "down", "left", "right", "tab", "shift+tab", "enter", "enter", "pagedown"]
DOORS = [*"ogyxumt", "question_mark", "ctrl+p", *["escape"] * 14]
ODD = [*"fjz06789éH", "home", "end", "pageup", "delete", "slash", "minus", "full_stop", "plus"]
ODD += ["f2", "f5", "ctrl+s"]
PASTES = ["25", "[bold]x[/", "1:1,2:4", "李\tø\n2", "9" * 300, "-1", "../a'\"b", ""]
SIZES = [(80, 24), (80, 24), (120, 36), (200, 55), (1, 1), (79, 23), (30, 8), (300, 5), (5, 60)]
EVENTS_PER_SITTING = 2500


async def poke(app, rng):
    roll = rng.random()
    if roll < 0.015:
        size = Size(*rng.choice(SIZES))
        app.post_message(events.Resize(size, size))
    elif roll < 0.03:
        app.post_message(events.Paste(rng.choice(PASTES)))
    elif roll < 0.13:
        x, y = (rng.randrange(max(each, 1)) for each in app.size)
        y = rng.choice((y, y, app.size.height - 1))
        for kind in (events.MouseDown, events.MouseUp):
            app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    else:
        at_table = app.screen is app.table_screen
        weights = (30, 2, 4, 1) if at_table else (6, 14, 5, 2)
        await press(app, rng.choice(rng.choices((PLAYING, MOVING, DOORS, ODD), weights)[0]))
    await drawn(app)


async def run_monkey(seed, count):
    """Returns how many events each screen took."""
    rng, screens = Random(seed), Counter()
    async with sit(seed=seed, pace=rng.choice(("instant", "instant", "fast"))) as (app, _):
        app.exit = lambda *args, **kwargs: None  # it may well click on Quit
        game = app.game
        added = watch_the_cashier(game)
        for _ in range(count):
            screens[type(app.screen).__name__] += 1
            await poke(app, rng)
            assert app.return_code is None
            assert all(person.bankroll >= 0 for person in game.people)
        await escape_to_the_table(app)
        check_books(game, added)
    return screens


async def escape_to_the_table(app):
    for _ in range(60):
        if len(app.screen_stack) > 1:
            await press(app, "escape")
    assert len(app.screen_stack) == 1, f"stuck on {app.screen}"


def watch_the_cashier(game):
    """What rebuys and resets add to each bankroll."""
    added = Counter()

    def counted(change):
        def run(*name):
            before = {person.name: person.bankroll for person in game.people}
            change(*name)
            added.update({each: game.bankroll(each) - was for each, was in before.items()})

        return run

    game.rebuy, game.reset_bankroll = counted(game.rebuy), counted(game.reset_bankroll)
    return added


def check_books(game, added):
    """Each bankroll is the buy-in and the cashier's part, plus a replay of the history."""
    lines = list(all_lines(game.saved.db))
    assert len(lines) == game.rounds
    replayed = CliRunner().invoke(main, ["replay", "-", "--json"], b"\n".join(lines))
    assert replayed.exit_code == 0, replayed.output
    for line, result in zip(lines, replayed.stdout.splitlines(), strict=True):
        boxes, result = json.loads(line)["boxes"], json.loads(result)
        behind = result.get("behind", [[]] * len(boxes))
        for box, net, nets in zip(boxes, result["net"], behind, strict=True):
            for bet, amount in zip([box, *box.get("behind", [])], [net, *nets], strict=True):
                added[None if bet.get("computer") else bet["name"]] += round(amount * 100)
    assert all(person.bankroll == BUY_IN + added[person.name] for person in game.people)


if __name__ == "__main__":
    total, seed = int(sys.argv[1]), int([*sys.argv, 0][2])
    screens = Counter()
    while screens.total() < total:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["TUI_BLACKJACK_HOME"] = folder
            print("seed", seed, flush=True)
            screens += asyncio.run(run_monkey(seed, min(EVENTS_PER_SITTING, total)))
        seed += 1
    print(screens.total(), "events:", dict(screens.most_common()))
