"""From an answer's key to the next question on the screen, and the coach's time for a verdict."""

import asyncio
import os
import tempfile
from random import Random
from statistics import median, quantiles
from time import process_time

from textual import events

from tests.playing import drawn, sit
from tui_blackjack.engine.rules import Rules
from tui_blackjack.practice.drills import DrillSeat, FilteredDrill

HANDS = 200
FRAME_MS = 1000 / 60


def report(what, seconds):
    middle, high = 1000 * median(seconds), 1000 * quantiles(seconds, n=20)[-1]
    print(f"{what:<34} median {middle:5.1f} ms  p95 {high:5.1f} ms  ({high / FRAME_MS:.2f} frames)")


async def answer_hands(drill, size):
    """CPU time, so that the waits of the test driver are left out. Every answer is saved."""
    times = []
    async with sit(start=("practice", {"drill": drill}), size=size) as (app, _):
        while not getattr(app.screen, "problem", None):
            await drawn(app)
        page = app.screen
        while len(times) < HANDS:
            play = page.problem.assessment.best.replace("-", "_")
            event = events.Key("enter" if page.finished else app.keys[play][0], None)
            event.time += len(times) + page.finished / 2 + 1  # not a held key
            started, was_finished = process_time(), page.finished
            app.post_message(event)
            await drawn(app)
            if not was_finished:
                times.append(process_time() - started)
    return times


def deal_and_grade():
    drill, times = FilteredDrill(DrillSeat(Rules(), 1000, rng=Random(1)), "all"), []
    for _ in range(HANDS):
        started = process_time()
        problem = drill.next()
        drill.answer(problem, min(problem.question.plays))
        times.append(process_time() - started)
    return times


def main():
    os.environ.setdefault("COLORTERM", "truecolor")
    report("pick, deal, value and grade", deal_and_grade())
    for drill, size in (("leaks", (80, 24)), ("leaks", (120, 36)), ("pairs", (120, 36))):
        with tempfile.TemporaryDirectory() as home:
            os.environ["TUI_BLACKJACK_HOME"] = home
            report(
                f"key to frame, {drill}, {size[0]}x{size[1]}",
                asyncio.run(answer_hands(drill, size)),
            )


if __name__ == "__main__":
    main()
