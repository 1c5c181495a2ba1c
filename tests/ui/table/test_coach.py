"""The coach and the count, as they show at the table."""

from tests.playing import drawn, prefer, press, screen_text, sit
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.game.outputs import Remark


async def test_a_mistake_is_priced_afterwards_and_a_right_play_passes_quietly():
    async with sit("6 6 5 T 9 T 6 6 5 T 9 T") as (app, _):
        await press(app, "enter", "h")
        assert "✗ Hitting 11 vs 6 cost $3.4" in screen_text(app)
        assert "doubling averages +$6.83, hitting +$3.41" in screen_text(app)
        await press(app, "s", "enter", "d")
        assert "✗" not in screen_text(app)


async def test_the_coach_can_stop_a_mistake_until_it_is_insisted_on():
    async with sit("T 6 9 T 2 T") as (app, _):
        prefer(app, coach="before")
        await press(app, "enter", "h")
        assert len(app.game.question.cards) == 2
        assert "Stand saves" in screen_text(app)
        await press(app, "h")
        assert app.game.rounds == 1


async def test_hints_and_values_come_on_a_key_unless_the_coach_is_off():
    async with sit("T T 6 9") as (app, _):
        await press(app, "enter", "a")
        assert "Surrender. Rule:" in screen_text(app)
        await press(app, "v")
        assert "Surrender -$5.00" in screen_text(app)
        prefer(app, coach="off")
        await press(app, "a", "v", "s")
        assert "Surrender" not in screen_text(app)


async def test_new_rules_wait_for_the_next_round_and_old_advice_goes():
    async with sit("T T 6 9 T T 6 9") as (app, _):
        await press(app, "enter")
        prefer(app, table="standard", rules=PRESETS["standard"].rules)
        await press(app, "r", "enter", "a")
        assert app.game.bankroll("You") == 99_500
        assert "Hit. Rule:" in screen_text(app)


async def test_the_count_waits_for_the_hole_card():
    async with sit("T K Q 5 4") as (app, _):
        prefer(app, count="show")
        await press(app, "enter")
        assert "Hi-Lo -3" in screen_text(app)
        await press(app, "s")
        assert "Hi-Lo -1" in screen_text(app)
        prefer(app, count="peek")
        await press(app, "z")
        assert "Hi-Lo" not in screen_text(app)
        await press(app, "k")
        assert "Hi-Lo -1" in screen_text(app)


async def test_every_own_box_is_held_to_the_ramp():
    async with sit("T T 8 9 7 T", seats=2) as (app, _):
        prefer(app, ramp="0:1", grade_bets=True)
        await press(app, "left", "3", "right", "enter")
        assert "your ramp bets $10, not $35" in screen_text(app)


async def test_a_dealers_blackjack_is_not_called_before_the_hole_card_turns():
    async with sit("9 T 9 A", pace="normal") as (app, _):
        beats, called = [], []
        app.table_screen.set_timer = lambda seconds, beat: beats.append(beat)
        await press(app, "enter")
        while beats:
            view = app.controller.shown.view
            if view.banner == "Dealer has blackjack":
                called.append(all(view.dealer))
            beats.pop()()
        assert called and all(called)


async def test_long_words_take_a_second_row_and_give_it_back():
    async with sit("T 6 9 T") as (app, pilot):
        before = screen_text(app)
        app.table_screen.show([Remark("A word or two. " * 7 + "The end.")])
        await drawn(app)
        first, second = screen_text(app).split("\n")[-4:-2]
        assert first.startswith(" A word") and second.endswith("The end.")
        await pilot.resize_terminal(120, 24)
        await drawn(app)
        assert screen_text(app).split("\n")[-3].count("A word") == 7
        await pilot.resize_terminal(80, 24)
        await press(app, "1", "backspace")
        assert screen_text(app) == before
