"""Make screenshots/ from the real app. Needs rsvg-convert, and the Fira Code and DejaVu fonts.

python -m tests.tools.screenshots [SCENE...]
"""

import asyncio
import html
import io
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

from tests.controlling import play_round
from tests.playing import drawn, prefer, press, ready, screen_text, sit
from tests.tournaments import play_until
from tui_blackjack.config.keymap import action_for
from tui_blackjack.tournament.contests import STOPS
from tui_blackjack.tournament.entering import first_note
from tui_blackjack.tournament.scorecard import ContestRecord

FOLDER = Path(__file__).parents[2] / "screenshots"
SMALL, MIDDLING, ROOMY = (80, 24), (100, 30), (120, 36)
CELL_WIDTH = 12.2  # in Rich's SVG
RUN_OF_TEXT = re.compile(
    r'<text (class="[\w-]+-r\d+") x="([\d.]+)" (y="[\d.]+") \S+ ([^>]*)>([^<]*)</text>'
)


def picture_of(app, zoom=1):
    svg = app.export_screenshot(title="tui-blackjack")
    svg = re.sub(r"@font-face\s*\{.*?\}", "", svg, flags=re.S)
    svg = RUN_OF_TEXT.sub(in_cells, svg)
    command = ["rsvg-convert", "--zoom", str(zoom), "--background-color", "#292929"]
    png = subprocess.run(command, input=svg.encode(), capture_output=True, check=True).stdout
    return Image.open(io.BytesIO(png)).convert("RGB")


def in_cells(run):
    """Each character in its own cell: rsvg ignores `textLength`, so a long run would drift."""
    style, x, y, clip, text = run.groups()
    return "".join(
        f'<text {style} x="{float(x) + place * CELL_WIDTH}" {y} {clip}>{html.escape(char)}</text>'
        for place, char in enumerate(html.unescape(text))
        if not char.isspace()
    )


def with_palette(picture):
    """In 256 colours: the commonest exactly, so that the felt has no bands, and others spread."""
    packed = np.asarray(picture, np.uint32) @ np.array([1 << 16, 1 << 8, 1], np.uint32)
    found, places, counts = np.unique(packed, return_inverse=True, return_counts=True)
    colours = np.stack([found >> 16, found >> 8 & 255, found & 255], 1).astype(int)
    spread = picture.quantize(116, Image.Quantize.MAXCOVERAGE).getpalette()
    palette = np.vstack([colours[np.argsort(-counts)[:140]], np.reshape(spread, (-1, 3))])
    nearest = ((palette**2).sum(1) - 2 * colours @ palette.T).argmin(1).astype(np.uint8)
    result = Image.fromarray(nearest[places].reshape(packed.shape))
    result.putpalette(palette.astype(np.uint8).tobytes())
    return result


async def save(app, name):
    await ready(app)
    with_palette(picture_of(app)).save(FOLDER / f"{name}.png", optimize=True)


async def table():
    async with sit("K 9 A 4 7  5  Q 3 7 KH J  T  9", size=ROOMY, bots=4) as (app, _):
        await press(app, "3", "enter", "a")
        await save(app, "table")


async def small_table():
    cards = "K 9 T 8 A 7 T  6  7 9 3 8 7 T 5  T  T 9 3 T K"
    async with sit(cards, size=SMALL, bots=6, theme="blue") as (app, _):
        await press(app, "3", "enter", "p")
        await save(app, "small-table")


async def spanish_21():
    cards = "K 7S Q  7H  9 6S J  K  8S"
    async with sit(cards, size=ROOMY, preset="spanish-21", bots=2, theme="burgundy") as (app, _):
        await press(app, "3", "f", "2", "enter", "h")
        await save(app, "spanish-21")


async def charts():
    async with sit(size=ROOMY, preset="spanish-21") as (app, _):
        await press(app, "g")
        await ready(app)
        await press(app, "up", "up", *["left"] * 6)
        await save(app, "chart")
    async with sit(size=MIDDLING) as (app, _):
        await press(app, "g", "z")
        await ready(app)
        await press(app, "home")
        await save(app, "rules-of-thumb")


async def course():
    async with sit(size=ROOMY, start=("learn", {})) as (app, pilot):
        await ready(app)
        await press(app, *["enter"] * 5)
        await save(app, "first-hands")
        await pilot.resize_terminal(*MIDDLING)
        await press(app, "escape", "down", "enter")
        for _ in range(2):
            page = await ready(app)
            while page.slide:
                await press(app, "enter")
            while not page.finished:
                await press(app, app.keys[action_for(page.problem.assessment.best)][0])
            await save(app, "course")
            await press(app, "escape", "enter")


async def tour():
    async with sit(size=ROOMY) as (app, _):
        for stop, stars in zip(STOPS, (3, 3, 2, 3, 1, 2, 3), strict=False):
            record = ContestRecord(None, stars, 2, True)
            app.game.saved.put_note("You", stop.record_key, record.dump())
        await press(app, "j")
        await save(app, "tour")
        app.game.saved.put_note("You", STOPS[7].key, first_note(STOPS[7], "2").dump())
        await press(app, "enter")
        await ready(app)
        await press(app, "enter")
        play_until(app.screen.controller, rounds=12)
        await press(app, "i", "enter")
        await save(app, "tournament")


async def past():
    """The screens that need a past: 300 rounds, with a slip now and then."""
    rng = Random(3)
    async with sit(size=(120, 30), seed=21) as (app, _):

        def choose(assessment):
            slips = rng.random() < 0.08 and "stand" in app.game.question.plays
            return "stand" if slips else assessment.best

        for _ in range(300):
            play_round(app.controller, choose)
        await press(app, "y", "tab")
        await save(app, "history")
        await press(app, "escape", "u")
        await save(app, "progress")


async def practice():
    async with sit(size=ROOMY, start=("practice", {"drill": "soft"})) as (app, _):
        page = await ready(app)
        await press(app, "s" if page.problem.assessment.best != "stand" else "h")
        await save(app, "practice")


async def settings():
    async with sit(size=MIDDLING) as (app, pilot):
        await press(app, "o", "tab")
        await pilot.pause(15)  # for every rule's figures
        await save(app, "settings")


async def simulator():
    async with sit(size=ROOMY, preset="downtown-vegas") as (app, _):
        prefer(app, count="show", ramp="1:1,2:4,3:8")
        await press(app, "m", "enter")
        while "Esc Stop" in screen_text(app):
            await asyncio.sleep(0.5)
        await save(app, "simulator")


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
    colours = with_palette(frames[len(frames) // 2][0])
    first, *rest = (each.quantize(palette=colours, dither=Image.Dither.NONE) for each, _ in frames)
    durations = [duration for _, duration in frames]
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0)


SCENES = (
    table, small_table, spanish_21, charts, course, tour,
    past, practice, settings, simulator, recording,
)  # fmt: skip

if __name__ == "__main__":
    os.environ.pop("NO_COLOR", None)
    for scene in SCENES:
        if scene.__name__ in sys.argv or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as folder:
                os.environ.update(TUI_BLACKJACK_HOME=folder, COLORTERM="truecolor")
                asyncio.run(scene())
