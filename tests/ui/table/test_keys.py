"""The table, through its keys. With `cards`, the order is: you, the upcard, you, the hole card."""

import pytest
from textual import events

from tests.playing import drawn, press, screen_text, sit
from tui_blackjack.ui.table.animation import PACES


async def test_a_newcomer_sees_a_table_and_one_key_deals():
    async with sit() as (app, _):
        shown = screen_text(app)
        for words in ("BLACKJACK PAYS 3 TO 2", "$1,000.00", "$10-$2,000", "Ana", "Sam", "You"):
            assert words in shown
        await press(app, "enter")
        assert app.game.rounds or app.game.question


@pytest.mark.parametrize(
    ("cards", "keys", "result", "bankroll"),
    [
        ("T 8 9 T", "s", "19 beats 18, +$10", "$1,010.00"),
        ("T 8 6 T 9", "h", "25 busts, -$10", "$990.00"),
        ("6 6 5 T 9 T", "d", "20 wins, dealer busts, +$20", "$1,020.00"),
        ("6 6 5 T 9 T", "b 4 enter", "+$14", "$1,014.00"),
        ("9 8 9 T T 8", "p s s", "19 beats 18, +$10 · 17 loses to 18, -$10", "$1,000.00"),
        ("T T 6 9", "r", "Surrendered, -$5", "$995.00"),
        ("T A 9 K", "i", "insurance, +$10", "$1,000.00"),
        ("T A 9 K", "b 2 full_stop 5 enter", "insurance, +$5", "$995.00"),
        ("T A 9 K", "n", "19 loses to blackjack, -$10", "$990.00"),
        ("A A K 9", "e", "Even money, +$10", "$1,010.00"),
        ("A 9 K 9", "", "Blackjack, +$15", "$1,015.00"),
    ],
)
async def test_each_decision(cards, keys, result, bankroll):
    async with sit(cards) as (app, _):
        await press(app, "space", *keys.split())
        assert result in screen_text(app)
        assert bankroll in screen_text(app)


async def test_early_surrender_is_offered_before_the_peek():
    async with sit("T T 6 A", changes=["surrender=early"]) as (app, _):
        await press(app, "enter")
        assert "Surrender before the dealer peeks?" in screen_text(app)
        await press(app, "R")  # with Caps Lock on
        assert app.game.bankroll("You") == 99_500


async def test_betting_keys():
    async with sit("T 8 9 T") as (app, _):
        for keys, bet in (
            ("1 2 3 4 5", 641),
            ("5", 641),
            ("backspace", 141),
            ("c", 0),
            ("enter", 0),
            ("l", 10),
            ("b 7 enter escape", 10),
            ("b 7 5 enter", 75),
            ("enter s", 75),
        ):
            await press(app, *keys.split())
            assert [each.amount for each in app.game.wagers.standing] == [bet * 100]
        assert app.game.bankroll("You") == 107_500


async def test_a_key_that_does_not_apply_changes_nothing_and_a_play_says_why_not():
    async with sit("T 8 6 T") as (app, _):
        before = screen_text(app)
        await press(app, "h", "s", "d", "p", "r", "i", "e", "z", "n")
        assert screen_text(app).split("\n")[1:] == before.split("\n")[1:]
        await press(app, "enter")
        question = app.game.question
        await press(app, "enter", "1", "c", "i", "t", "w", "p")
        assert app.game.question is question
        assert "Only two cards of equal value can split." in screen_text(app)


async def test_several_boxes_each_have_their_own_bet():
    async with sit("T T 8 9 7 T", seats=2) as (app, _):
        await press(app, "3", "left", "2", "enter", "s", "s")
        assert "19 beats 18, +$35 · 17 loses to 18, -$15" in screen_text(app)


async def test_a_held_key_and_an_early_key_do_not_play_on():
    async with sit("2 8 3 T 2 2 2 2") as (app, _):
        for key in ("enter", "h"):
            app.post_message(events.Key(key, None))
        await drawn(app)
        assert len(app.game.question.cards) == 2
        start = events.Key("h", "h").time + 100
        for repeat in range(5):
            event = events.Key("h", "h")
            event.time = start + 0.03 * repeat
            app.post_message(event)
            await drawn(app)
        assert len(app.game.question.cards) == 3


async def test_a_press_finishes_the_animation_and_does_nothing_else():
    async with sit("T 8 6 T 9", pace="slow") as (app, _):
        await press(app, "enter")
        assert "Your turn" not in screen_text(app)
        await press(app, "h")
        assert "Your turn: 16 against 8" in screen_text(app)
        await press(app, "s")
        assert "$990.00" in screen_text(app)
        assert "loses" not in screen_text(app)


async def test_an_animation_ends_by_itself(monkeypatch):
    monkeypatch.setitem(PACES, "fast", 0.01)
    async with sit("A T K 9", pace="fast") as (app, pilot):
        await press(app, "enter")
        for _ in range(500):
            if "Blackjack, +$15" in app.controller.shown.view.banner:
                break
            await pilot.pause(0.01)
        assert "$1,015.00" in screen_text(app)


async def test_out_of_chips_offers_a_rebuy():
    async with sit("T T 7 9") as (app, _):
        await press(app, "b", *"1000", "enter", "enter", "s")
        assert "Out of chips. Buy $1,000 more?" in screen_text(app)
        await press(app, "enter")
        assert "$1,000.00 -$1,000" in screen_text(app)


async def test_the_mouse_does_it_all():
    async with sit("T T 8 9 7 T", size=(120, 36)) as (app, pilot):

        async def click(words):
            lines = screen_text(app).split("\n")
            y = max(y for y, line in enumerate(lines) if words in line)
            await pilot.click(offset=(lines[y].index(words), y))
            await drawn(app)

        for words in ("$25", "$100", "Menu"):
            await click(words)
        await click("Take a chip back")
        for words in ("│  5  │", "Deal", "Stand", "Stand"):
            await click(words)
        assert app.game.bankroll("You") == 102_500
        await click("Help")
        assert "play money" in screen_text(app)


async def test_resizing_in_mid_round_and_a_window_too_small():
    async with sit("T 8 9 T") as (app, pilot):
        await press(app, "enter")
        for size in ((1, 1), (60, 20)):
            await pilot.resize_terminal(*size)
            await press(app, "s")
        assert "80 x 22" in screen_text(app)
        await pilot.resize_terminal(200, 55)
        await drawn(app)
        assert "Your turn: 19 against 8" in screen_text(app)


async def test_the_lettering_follows_the_rules():
    async with sit(preset="vegas-6-to-5", changes=["insurance=false"]) as (app, _):
        shown = screen_text(app)
        assert "BLACKJACK PAYS 6 TO 5" in shown
        assert "hits soft 17" in shown
        assert "INSURANCE" not in shown


async def test_help_has_the_game_the_keys_the_rules_and_the_signals():
    async with sit() as (app, _):
        for keys, words in (
            ("question_mark", "loses in the long run"),
            ("tab", "Type a bet"),
            ("right", "Blackjack pays"),
            ("right", "tap the felt"),
            ("escape", "BLACKJACK PAYS"),
        ):
            await press(app, keys)
            assert words in " ".join(screen_text(app).split())


@pytest.mark.parametrize("keys", ["q", "ctrl+c", "b ctrl+c", "question_mark q"])
async def test_quitting(keys):
    async with sit() as (app, _):
        await press(app, *keys.split())
        assert app.return_code == 0
