from tests.playing import press, ready, screen_text, sit
from tests.saved_rounds import fill_profile

# 20 hit and bust, then 19 stood on.
CARDS = "TS 6H QS TD 5C  TC 7D 9S TH"


async def test_every_view_has_something_to_say_to_a_new_player():
    async with sit() as (app, _):
        await press(app, "u")
        for words in "Play a round", "The hands that you", "after 20 decisions", "Each table":
            assert words in screen_text(app)
            await press(app, "enter", "down", "tab")
        assert "play money" in screen_text(app)


async def test_a_mistake_shows_in_the_parts_and_the_leaks_and_enter_drills_it(same_questions):
    async with sit(cards=CARDS) as (app, _):
        await press(app, "enter", "h", "enter", "s", "u")
        rows = {row[1:12].strip(): row[12:].split() for row in screen_text(app).splitlines()}
        amounts = [rows[name][0] for name in ("House edge", "Mistakes", "Luck", "Result")]
        edge, mistakes, luck, result = (int(a.replace("$", "").replace(".", "")) for a in amounts)
        assert (edge + mistakes + luck, result) == (0, 0)
        assert -20 < edge < 0 and -1600 < mistakes < -1500

        await press(app, "tab")
        assert "10,10 vs 6" in screen_text(app) and "to stand." in screen_text(app)
        await press(app, "enter")
        page = await ready(app)
        while page.problem.spot.upcard != 6:  # the hands beside the leak are dealt too
            await press(app, "s")
        await press(app, "h", "escape")
        while "Costliest leaks" not in screen_text(app):
            await press(app, "escape")
        assert "Missed 2 of 2" in screen_text(app)


async def test_progress_by_sitting_by_table_and_for_all_time():
    fill_profile(70, sitting=30)
    async with sit() as (app, _):
        await press(app, "u")
        assert "70 rounds" in screen_text(app)
        await press(app, "t", "down", "enter")
        assert "This sitting" in screen_text(app) and " 0 rounds" in screen_text(app)
        await press(app, "t", "end", "enter")
        assert "Sitting of" in screen_text(app) and "30 rounds" in screen_text(app)
        await press(app, "left")
        assert screen_text(app).count("more decisions") == 3
        await press(app, "down", "enter")
        assert "20 rounds" in screen_text(app) and "Costliest leaks" in screen_text(app)
