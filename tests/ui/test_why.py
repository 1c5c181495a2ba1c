"""The longer why, at the table and in a drill."""

from tests.playing import press, screen_text, sit


async def test_why_explains_the_hand_that_waits_and_counts_as_a_hint():
    async with sit("T 6 6 T 9", size=(80, 22), preset="standard") as (app, _):
        await press(app, "enter", "z")
        shown = screen_text(app)
        assert "Why: hard 16 vs 6" in shown and "Rule: stand on hard 13 to 16" in shown
        assert shown.count(" stand ") == 6 and "[6]" in shown
        assert "▸Stand  -$0.79" in shown and "Close" in shown
        assert "Where the dealer ends from a 6" in shown and "bust  42%" in shown
        await press(app, "z")
        assert "Why:" not in screen_text(app) and app.controller.game.hinted


async def test_why_explains_the_verdict_just_given_and_then_the_last_decision():
    async with sit("6 6 5 T 2 9", preset="standard") as (app, _):
        await press(app, "enter", "h", "z")
        assert "Why: hard 11 vs 6" in screen_text(app) and "cost $" in screen_text(app)
        assert not app.controller.game.hinted
        await press(app, "escape", "s", "z")
        assert "Standing on 3-card 13 vs 6 was right." in screen_text(app)
