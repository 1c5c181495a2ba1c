"""Other people, computer players, bets behind, hand-held games and the cut."""

import pytest

from tests.playing import prefer, press, ready, screen_text, sit
from tui_blackjack.engine.shoe import Shoe


async def test_a_friend_has_their_own_turn_and_chips():
    async with sit("T T 8 9 7 T") as (app, _):
        await press(app, "t", "down", "plus", *"[b]Zoë", "enter", "enter", "enter")
        assert "Your turn: 19" in screen_text(app)
        await press(app, "s")
        assert "[b]Zoë's turn: 17" in screen_text(app)
        await press(app, "s")
        assert [person.bankroll for person in app.game.people] == [101_000, 99_000]


async def test_a_new_person_unseats_nobody_and_is_named_by_the_coach_and_the_history():
    async with sit("T T 6 9 9 T T T") as (app, _):
        await press(app, "t", "plus", *"Zoe", "enter", "enter")
        assert app.game.seating.seats == {2: "Zoe", 3: "You"}
        await press(app, "enter", "h")
        assert "Zoe: ✗ Hitting" in screen_text(app)
        await press(app, "s", "y")
        assert "Zoe -$10 · You +$10" in screen_text(app)


@pytest.mark.parametrize(("broke", "other"), [("You", "Zoe"), ("Zoe", "You")])
async def test_whoever_sits_out_hands_the_chips_to_the_other(broke, other):
    async with sit("2") as (app, _):
        await press(app, "t", "plus", *"Zoe", "enter", "enter", "left")
        app.game.seating.people[broke].bankroll = 0
        app.table_screen.catch_up()
        await press(app, "n")
        assert app.controller.betting.place.bettor == other


async def test_seats_that_change_in_a_round_leave_its_result_on_the_felt():
    async with sit("TH 8 9H T  T T 7 9 9") as (app, _):
        await press(app, "enter")
        prefer(app, seats=2)
        await press(app, "s")
        assert "♥" in screen_text(app) and "19 beats 18, +$10" in screen_text(app)
        await press(app, "enter")
        assert screen_text(app).count("You") == 3  # two boxes, and "Your turn"


async def test_a_box_goes_round_every_kind_of_occupant_and_escape_cancels():
    async with sit("2") as (app, _):
        await press(app, "t", "up")
        for words in ("You", "by the chart", "never busts", "copies the dealer", "on hunches"):
            await press(app, "right")
            assert words in next(row for row in screen_text(app).split("\n") if "Box 3" in row)
        await press(app, "escape")
        assert app.game.seating.seats == {3: "You"}


# Ana is dealt first and bets $20; you are behind her with $25, and sit your own box out.
@pytest.mark.parametrize(
    ("cards", "keys", "net"),
    [
        ("6 6 5 T T T", "d", 50),
        ("6 6 5 T T T", "n", 25),
        ("9 8 9 T T 8", "p", 0),
        ("9 8 9 T T 8", "right", 25),
        ("9 8 9 T T 8", "left", -25),
        ("T T 6 9", "", -12.5),
        ("T A 9 K", "i", 0),
    ],
)
async def test_betting_behind(cards, keys, net):
    async with sit(cards, bots=1) as (app, _):
        await press(app, "c", "right", "3", "enter", *keys.split())
        assert app.game.rounds == 1
        assert app.game.won["You"] == net * 100


async def test_watching_costs_nothing_and_keeps_the_bet_up():
    async with sit("T 8 9 T", bots=1) as (app, _):
        await press(app, "w")
        assert "Ana +$20" in screen_text(app)
        assert (app.game.bankroll("You"), app.game.usual_bet) == (100_000, 1000)


async def test_a_hand_held_game_hides_other_hands_until_they_settle():
    async with sit("QD 9S 8S KD 9C TC", bots=1, preset="reno") as (app, _):
        await press(app, "enter")
        assert "IN HAND" in screen_text(app)
        assert "♦" not in screen_text(app)
        assert len(app.game.seen.cards) == 3
        await press(app, "s")
        assert "♦" in screen_text(app)


async def test_the_player_cuts_and_the_shuffle_is_told_even_at_instant_pace():
    async with sit(seed=5, bots=0) as (app, _):
        prefer(app, cut_the_shoe=True)
        await press(app, "enter", "left", "left", "enter")
        assert "New shuffle, 1 burned" in screen_text(app)
        dealt = Shoe.shuffled(app.game.rules, 5, cut=143).cards[::-1]
        assert app.controller.shown.view.dealer[0] == dealt[1]


async def test_the_seed_shows_in_history_once_the_shoe_is_over():
    async with sit(seed=12, bots=6, changes=["decks=1", "penetration=0.25", "insurance=no"]) as (
        app,
        _,
    ):
        await press(app, "w")
        assert "Cut card: shuffle next" in screen_text(app)
        assert "--seed" not in screen_text(app)
        await press(app, "y")
        await ready(app)
        assert "--seed 12" in screen_text(app)


@pytest.mark.parametrize(("preset", "signal"), [("standard", "tap the felt"), ("reno", "brush")])
async def test_hand_signals_suit_the_table(preset, signal):
    async with sit("2 8 3 T 4", preset=preset) as (app, _):
        prefer(app, hand_signals=True)
        await press(app, "enter", "h")
        assert signal in screen_text(app)
