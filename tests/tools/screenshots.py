"""Make screenshots/ from the real app. Needs rsvg-convert, and the Fira Code and DejaVu fonts.

python -m tests.tools.screenshots
"""

import asyncio
import io
import os
import re
import subprocess
import tempfile
from pathlib import Path
from random import Random

from PIL import Image

from tests.playing import drawn, press, sit
from tui_blackjack.tournament.contests import STOPS
from tui_blackjack.tournament.scorecard import ContestRecord

FOLDER = Path(__file__).parents[2] / "screenshots"
SMALL, ROOMY, LARGE = (80, 24), (120, 36), (200, 55)
KEYS = {"split": "p", "surrender": "r", "decline": "n"}
CROWD = "K 9 T 8 A 7 T  6  7 9 3 8 7 T 5  T  T 9 3 T K"
NINE = {
    "bots": 8,
    "changes": ["boxes=9"],
    "cards": "T 9 K 5 8 7 A 6 T  6  7 9 Q 6 8 T 7 T 3  T  T 8 9 3",
}
# fmt: off
TABLES = {
    "table": (ROOMY, "3 enter a", {"bots": 4, "cards": "K 9 A 5 T  5  Q 3 7 6 7  T  9"}),
    "table-80x24": (SMALL, "enter", {"seed": 12}),
    "table-200x55": (LARGE, "3 4 enter s", {"bots": 4, "seed": 7, "theme": "blue"}),
    "seven-boxes-80x24": (SMALL, "left 3 left 2 2 enter p", {"bots": 6, "cards": CROWD}),
    "seven-boxes-120x36": (ROOMY, "left 3 left 2 2 enter p", {"bots": 6, "cards": CROWD}),
    "nine-boxes-80x24": (SMALL, "left 3 enter p", NINE),
    "nine-boxes-120x36": (ROOMY, "left 3 enter p", NINE),
    "hand-held": (SMALL, "enter", {"preset": "reno", "seed": 4, "theme": "burgundy"}),
}
PAGES = {
    "settings": "o tab", "chart": "g", "history": "y", "progress": "u", "practice": "x",
    "simulator": "m enter", "help": "question_mark",
}
# fmt: on


def picture_of(app, zoom=1):
    svg = re.sub(
        r"@font-face\s*\{.*?\}", "", app.export_screenshot(title="tui-blackjack"), flags=re.S
    )
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    command = ["rsvg-convert", "--zoom", str(zoom), "--background-color", "#292929"]
    png = subprocess.run(command, input=svg.encode(), capture_output=True, check=True).stdout
    return Image.open(io.BytesIO(png)).convert("RGB")


def save(app, name):
    picture_of(app).save(FOLDER / f"{name}.png", optimize=True)


async def tables():
    for name, (size, keys, flags) in TABLES.items():
        async with sit(size=size, **flags) as (app, _):
            await press(app, *keys.split())
            save(app, name)


async def pages():
    rng = Random(3)
    async with sit(size=(100, 30), seed=21) as (app, pilot):
        for _ in range(150):
            await press(app, "enter")
            while question := app.game.question:
                play = app.controller.deciding.assessment().best
                if rng.random() < 0.08 and "stand" in question.plays:
                    play = "stand"
                await press(app, KEYS.get(play, play[0]))
        for name, keys in PAGES.items():
            await press(app, *keys.split())
            await pilot.pause(8 if name == "simulator" else 2)
            save(app, name)
            await press(app, "escape")


async def tour():
    async with sit(size=ROOMY, seed=1) as (app, _):
        for stop, stars in zip(STOPS, (3, 3, 2, 3, 1, 2, 3), strict=False):
            record = ContestRecord(None, stars, 2, True)
            app.game.saved.put_note("You", stop.record_key, record.dump())
        await press(app, "j")
        save(app, "tour")


async def recording():
    """Two rounds at the normal pace, a frame for each beat of the animation."""
    frames, due = [], []
    cards = "T 8 9 6  7 8 K T  3 T T 9  K A 5 9  9 J 6 T  9"
    async with sit(cards, size=ROOMY, pace="normal", bots=2) as (app, _):
        app.table_screen.set_timer = lambda seconds, beat: due.append((seconds, beat))

        def shoot(seconds):
            frames.append((picture_of(app, zoom=0.66), round(1000 * seconds)))

        shoot(1)
        for key in ("3", "enter", "p", "d", "s", "enter"):
            await press(app, key)
            while due:
                seconds, beat = due.pop()
                shoot(seconds)
                beat()
                await drawn(app)
            shoot(1.2 if app.game.round or key == "3" else 2.2)
    colours = frames[len(frames) // 2][0].quantize(255)
    first, *rest = (each.quantize(palette=colours, dither=Image.Dither.NONE) for each, _ in frames)
    durations = [duration for _, duration in frames]
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("NO_COLOR", None)
        os.environ.update(TUI_BLACKJACK_HOME=folder, COLORTERM="truecolor")
        for make in (tables, pages, tour, recording):
            asyncio.run(make())
