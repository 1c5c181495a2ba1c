"""The Practice screen and its drills, by keys."""

import asyncio
import re
import threading
from dataclasses import replace

import pytest
from textual import events

from tests.playing import drawn, press, ready, screen_text, sit, type_number
from tui_blackjack.config.keymap import action_for
from tui_blackjack.engine.plays import Play
from tui_blackjack.practice.catalogue import DRILLS
from tui_blackjack.practice.drills import LeakDrill
from tui_blackjack.practice.exam import Exam
from tui_blackjack.practice.hands import INSURANCE_SPOT, Spot
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.ui.practice import starting
from tui_blackjack.ui.practice.drill_felt import DrillFelt
from tui_blackjack.ui.widgets.pane import Pane

pytestmark = pytest.mark.usefixtures("same_questions")


def practising(drill, **flags):
    return sit(start=("practice", {"drill": drill}), **flags)


def key_for(app, play):
    return app.keys[action_for(play)][0]


async def answer(app, right=True):
    assessment = app.screen.problem.assessment
    worst = min(assessment.values, key=assessment.values.get)
    await press(app, key_for(app, assessment.best if right else worst))


async def test_a_set_of_hands_from_the_table_and_back():
    async with sit() as (app, _):
        app.change_settings(keys={"hit": "j"})
        await press(app, "x")
        assert all(drill.title in screen_text(app) for drill in DRILLS.values())
        await press(app, "enter")
        page = await ready(app)

        missed = page.problem
        await answer(app, right=False)
        assert re.search(r"✗ .*cost \$", screen_text(app))
        await answer(app, right=False)
        assert page.problem is missed and page.marks == [False]
        for _ in range(4):
            await answer(app)
        assert page.problem.spot == missed.spot and "one that you missed" in screen_text(app)
        while not page.finished:
            await answer(app)
        assert "95% accurate" in screen_text(app) and "Hands to study" in screen_text(app)

        record = app.game.saved.accuracy(PLAYER).values()
        assert [sum(column) for column in zip(*record, strict=True)] == [20, 1]
        await press(app, "f")
        assert (await ready(app)).problem.spot.row == missed.spot.row
        await press(app, "escape")
        assert re.search(r"Best +19 of 20", screen_text(app))
        await press(app, "escape")
        assert app.screen is app.table_screen
        assert (app.game.bankroll(PLAYER), app.game.rounds) == (100_000, 0)


async def test_a_friend_drills_under_their_own_name():
    async with sit() as (app, _):
        await press(app, "t", "plus", *"Zoe", "enter", "enter", "x", "j", "enter")
        await ready(app)
        assert "Zoe: Vegas Strip" in screen_text(app)
        await answer(app, right=False)
        await press(app, "u")
        assert "Zoe: All time" in screen_text(app) and "1 decision" in screen_text(app)
        assert not app.game.saved.accuracy(PLAYER)


async def test_a_drill_may_be_left_just_as_its_hands_are_ready(monkeypatch):
    leaving, left = threading.Event(), asyncio.Event()

    async def slow_to_go(pane):
        """Hold the page half taken down until its hands have come."""
        while page.query(DrillFelt):
            await asyncio.sleep(0)
        leaving.set()
        await asyncio.gather(*(each.wait() for each in app.workers), return_exceptions=True)
        left.set()

    monkeypatch.setattr(starting, "LeakDrill", lambda seat: leaving.wait(30) and LeakDrill(seat))
    async with sit() as (app, _), asyncio.timeout(60):
        await press(app, "x", "enter")
        page = app.screen
        with monkeypatch.context() as patch:
            patch.setattr(Pane, "on_unmount", slow_to_go, raising=False)
            await press(app, "escape")
            await left.wait()
        await drawn(app)
        assert app.return_code is None and "Changing casinos" in screen_text(app)


async def test_a_held_key_answers_one_hand():
    async with practising("long") as (app, _):
        page = await ready(app)
        for _ in range(6):
            app.post_message(events.Key(key_for(app, page.problem.assessment.best), None))
        await drawn(app)
        assert page.marks == [True]


async def test_an_exam_says_nothing_until_the_end():
    async with practising("exam") as (app, _):
        page = await ready(app)
        await answer(app, right=False)
        assert "✗" not in screen_text(app) and "2 of 50" in screen_text(app)
        while not page.finished:
            await answer(app)
        shown = screen_text(app)
        assert "98% accurate" in shown and "Hands to study" in shown
        chart, played = re.search(r"([\d.]+)% by the chart, about ([\d.]+)%", shown).groups()
        assert float(played) >= float(chart)


async def test_changing_casinos_and_drills_with_nothing_to_ask():
    async with practising("casinos") as (app, _):
        await ready(app)
        await press(app, "down", "enter", "enter")
        await ready(app)
        assert "Vegas Strip → Standard" in screen_text(app)
        await press(app, "s")
        assert "At Vegas Strip you would surrender." in screen_text(app)
        await press(app, "g")
        assert "Rh" not in screen_text(app) and (await ready(app)).subheading == "Standard"
        await press(app, "escape", "escape")

        app.open("practice", drill="surrender")
        assert (await ready(app)).problem.question.rules.surrender == "late"
        await press(app, "question_mark")
        app.change_settings(rules=replace(app.game.rules, surrender="none"))
        await press(app, "escape")
        await ready(app)
        assert "This table has no surrender" in screen_text(app)


async def test_counting_down_a_deck_against_the_marks(monkeypatch):
    clock = [0]
    monkeypatch.setattr("tui_blackjack.ui.practice.drill_page.monotonic", lambda: clock[0])
    async with practising("countdown-3") as (app, _):
        page = await ready(app)
        for seconds, slip, said in ((27, 0, "in 27.0 s. Inside the 30 s mark"), (9, 1, "✗")):
            await press(app, "space")
            clock[0] += seconds
            await press(app, *["space"] * 19)  # two more than there are groups
            await type_number(app, page.deck.answer + slip)
            assert said in screen_text(app) and "your best 27.0 s" in screen_text(app)
            await press(app, "enter")


async def test_the_tray_the_true_count_and_index_plays():
    async with practising("tray") as (app, _):
        page = await ready(app)
        await type_number(app, page.tray.answer)
        await type_number(app, page.tray.answer + 0.5)
        assert page.marks == [True, False] and "3 to come" in screen_text(app)

        await press(app, "escape", "down", "enter")
        page = await ready(app)
        await press(app, "minus", "enter", "backspace")
        assert not page.marks
        while not page.finished:
            await type_number(app, page.conversion.running // page.conversion.decks_left)
        assert "100% accurate" in screen_text(app)

        await press(app, "escape", "down", "enter")
        page = await ready(app)
        assert re.search(r"True count ([+-][1-9]|0)", screen_text(app))
        best, plays = page.problem.assessment.best, page.problem.question.plays
        await press(app, key_for(app, min(plays - {best, Play.EVEN_MONEY} or plays - {best})))
        assert "up (now " in " ".join(screen_text(app).split())
        assert not app.game.saved.accuracy(PLAYER)


@pytest.mark.parametrize(("name", "said"), [("sofft", "did you mean 'soft'"), ("SOFT", "terminal")])
def test_the_drill_command(cli, name, said):
    result = cli("drill", name)
    assert result.exit_code == 2 and said in result.stderr


async def test_a_key_that_cannot_answer_says_why():
    async with practising("long") as (app, _):
        page = await ready(app)
        await press(app, "p")
        assert "Split is not allowed with this hand." in screen_text(app) and not page.marks
        await answer(app, right=False)
        await answer(app, right=False)
        assert re.search(r"Press [HS] to (hit|stand), the right play", screen_text(app))


async def test_the_chart_is_shut_in_an_exam_and_counts_as_a_hint_elsewhere(monkeypatch):
    async with practising("exam") as (app, _):
        page = await ready(app)
        await press(app, "g")
        assert app.screen is page and "No chart until the exam is over." in screen_text(app)
        await press(app, "question_mark")
        app.open("indices")
        await drawn(app)
        assert "No chart until" in screen_text(app)

        saved = []
        monkeypatch.setattr(app.game.saved, "save_drill", lambda *drill: saved.append(drill[-1]))
        await press(app, "escape", "escape", "home", "down", "enter")
        await ready(app)
        await press(app, "g", "escape")
        await answer(app)
        await answer(app)
        assert [entry.hinted for entry in saved] == [True, False]


async def test_a_drill_names_its_answers_as_the_table_does(monkeypatch):
    spots = [Spot("H10", 6), INSURANCE_SPOT]
    monkeypatch.setattr(Exam, "next", lambda exam: exam.problem(spots.pop(0)))
    async with sit(preset="free-bet", start=("practice", {"drill": "exam"})) as (app, _):
        await ready(app)
        assert "Free double" in screen_text(app)
        await press(app, "d")
        offers_even_money = Play.EVEN_MONEY in app.screen.problem.question.plays
        assert "Insure $5" in screen_text(app)
        assert ("Even money" in screen_text(app)) == offers_even_money


async def test_the_tray_is_of_the_table_that_the_practice_screen_names():
    async with sit() as (app, _):
        await press(app, "o")
        while app.screen.table.rules.decks != 2:
            await press(app, "down")
        app.open("practice", drill="tray")
        await drawn(app)
        await ready(app)
        assert "a shoe of 2 decks" in screen_text(app)
