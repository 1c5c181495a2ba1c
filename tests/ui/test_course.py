"""Taking the course in the app."""

from tests.playing import click, place_of, press, ready, screen_text, sit
from tui_blackjack.config.keymap import action_for
from tui_blackjack.ui.course.scored_pages import scored_page

LEARN = ("learn", {})


async def test_a_new_player_is_invited_until_they_have_looked():
    async with sit(size=(80, 22)) as (app, _):
        assert "BLACKJACK PAYS" in screen_text(app)
        await click(app, *place_of(app, "New to blackjack?"))
        await ready(app)
        assert "Never played?" in screen_text(app)
        await press(app, "escape")
        assert "New to blackjack?" not in screen_text(app)
    async with sit() as (app, _):
        assert "New to blackjack?" not in screen_text(app)


async def test_the_invitation_lets_enter_deal_and_goes_after_three_rounds():
    async with sit() as (app, _):
        while app.game.rounds < 3 or app.game.round:
            assert app.game.rounds >= 3 or "New to blackjack?" in screen_text(app)
            question = app.game.question
            await press(app, "enter" if not question else "s" if "stand" in question.plays else "n")
        assert "New to blackjack?" not in screen_text(app)


async def test_a_lesson_lowers_the_edge_and_the_place_is_kept():
    async with sit(size=(80, 22), start=LEARN) as (app, _):
        await ready(app)
        await press(app, "enter", *["enter"] * 4)
        assert "19 against 7" in screen_text(app)
        await click(app, *place_of(app, "Stand"))
        await press(app, "enter", "escape", "down", "down", "enter")
        assert "Take lesson 1 first." in screen_text(app)
        await press(app, "up", "enter")
        page = await ready(app)
        while page.slide:
            await press(app, "enter")
        while not page.finished:
            await press(app, app.keys[action_for(page.problem.assessment.best)][0])
        assert "falls from 5.70% to 2.78%, which saves $29.16 an hour" in screen_text(app)
    async with sit(start=LEARN) as (app, _):
        home = await ready(app)
        assert home.menu.current.title.startswith("2 Double 11")
        await press(app, "home", "enter")
        assert "hand 2 of" in screen_text(app)


async def test_the_keys_of_a_lesson_with_every_play_fit_the_smallest_window():
    async with sit(size=(80, 22), start=LEARN) as (app, _):
        home = await ready(app)
        for lesson in home.content[0][:-1]:
            home.place.finish(lesson.key)
        home.solved()
        await press(app, "enter")
        page = await ready(app)
        while page.slide:
            await press(app, "enter")
        await press(app, app.keys[action_for(page.problem.assessment.best)][0])
        assert all(each in screen_text(app) for each in ("Remind me", "Esc Back"))
        values = page.problem.assessment.values
        await press(app, app.keys[action_for(min(values, key=values.get))][0])
        assert all(each in screen_text(app) for each in ("Why", "Esc Back"))


async def test_each_person_has_their_own_place():
    async with sit() as (app, _):
        await press(app, "t", "plus", *"Zoe", "enter", "enter", "ctrl+l")
        home = await ready(app)
        home.place.finish(home.content[0][0].key)
        await press(app, "j")
        assert "Zoe: Vegas Strip" in screen_text(app)
        assert home.menu.current.title == "First hands"
        await press(app, "j")
        assert "1 of 9 lessons done" in screen_text(app)


async def test_fixing_the_misses_of_a_failed_exam_does_not_pass_it(monkeypatch):
    async def answer_all(pick):
        page = await ready(app)
        while not page.finished:
            values = page.problem.assessment.values
            await press(app, app.keys[action_for(pick(values, key=values.get))][0])

    monkeypatch.setattr("tui_blackjack.practice.exam.Exam.length", 3)
    passes = []
    async with sit() as (app, _):
        await app.push_screen(scored_page("exam", lambda: passes.append(True)))
        await answer_all(min)
        await press(app, "f")
        await answer_all(max)
        assert "100% accurate" in screen_text(app) and not passes
