"""The chart, the index plays and the count quiz."""

import re

from tests.playing import drawn, prefer, press, ready, screen_text, sit, type_number
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.ui.table.count_quiz import CountQuiz


async def test_the_chart_marks_the_hand_and_compares_tables():
    async with sit(cards="A 4 7 9") as (app, pilot):
        await press(app, "enter", "g")
        await ready(app)
        shown = screen_text(app)
        assert re.search(r"A,7 +S +Ds●Ds Ds Ds S +S +H +H +H", shown)
        assert re.search(r"Soft 18 vs 4: double, else stand.*\n +Double \+\$\d\.\d\d +Stand", shown)
        await press(app, "up", "left", "left", "left")
        assert "Hard 9 vs A: hit" in screen_text(app)
        await pilot.click(offset=(10, 13))
        assert "Hard 16 vs 2: stand" in screen_text(app)

        await press(app, "t", "enter")
        await ready(app)
        assert "4 cells differ from Standard" in screen_text(app)
        await press(app, "tab")
        assert "Hard 16 vs 9: surrender, else hit. At Standard: hit." in screen_text(app)

        await press(app, "enter")
        assert (await ready(app)).problem.spot.row == "H16"
        await press(app, "escape")
        assert "Basic strategy" in screen_text(app)
        await press(app, "escape")
        assert app.screen is app.table_screen


async def test_the_chart_and_the_indices_follow_a_change_of_rules():
    async with sit(size=(120, 36)) as (app, _):
        await press(app, "g")
        await ready(app)
        assert "Rh" in screen_text(app)
        await press(app, "k")
        await ready(app)
        assert re.search(r"▸1 +Insurance +\+3 +insure +decline", screen_text(app))
        await press(app, "end")
        assert "Insurance" not in screen_text(app)
        app.change_settings(table="standard", rules=PRESETS["standard"].rules)
        await press(app, "escape")
        await ready(app)
        assert "Standard" in screen_text(app) and "Rh" not in screen_text(app)


async def test_the_quiz_asks_for_both_counts_and_corrects_them():
    async with sit(cards="2 5 3 6 T", preset="single-deck") as (app, _):
        await press(app, "enter", "s")
        results = []
        app.push_screen(CountQuiz(app.controller.count_quiz()), results.append)
        await drawn(app)
        await type_number(app, 3)
        await type_number(app, -2)
        assert re.search(r"Running count +✓ \+3", screen_text(app))
        assert re.search(r"1 deck left +✗ It is \+3, not -2", screen_text(app))
        await press(app, "enter")
        assert results == [False] and app.screen is app.table_screen


async def test_the_quiz_comes_between_rounds_and_escape_skips_it():
    async with sit(seed=1) as (app, _):
        prefer(app, count="quiz")
        while app.screen is app.table_screen and app.game.rounds < 12:
            await press(app, "n", "s" if app.game.question else "enter")
        assert "Running count" in screen_text(app) and not app.game.question
        await press(app, "escape")
        assert app.screen is app.table_screen


async def test_a_resumed_game_has_the_same_count():
    async with sit(preset="downtown-vegas") as (app, _):
        while app.game.rounds < 2 or not app.game.question:
            await press(app, "n", "s" if app.game.question else "enter")
        before = list(app.game.seen.cards), app.controller.coach.count_line(app.game.seen)
    async with sit(preset="downtown-vegas") as (app, _):
        assert (app.game.seen.cards, app.controller.coach.count_line(app.game.seen)) == before
