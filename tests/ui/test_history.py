import json
import shlex

from textual import events

from tests.playing import drawn, prefer, press, screen_text, sit
from tests.saved_rounds import fill_profile
from tui_blackjack.game.history import PastRounds
from tui_blackjack.storage.saved_game import SavedGame

# A blackjack; 20 hit and bust; and a pair of eights split, which wins twice.
CARDS = "AS 9H KS 9D  TS 6H QS TD 5C  8S 6D 8H TH TC 9S 7C"
PLAYS = ("enter", "enter", "h", "enter", "p", "s", "s")


def listed(app):
    rows = [row.replace("▸", " ").split() for row in screen_text(app).splitlines()[4:18]]
    return [int(row[0].replace(",", "")) for row in rows if row and row[0][0].isdigit()]


async def test_rounds_are_listed_filtered_replayed_and_played_again(cli):
    async with sit(cards=CARDS) as (app, _):
        await press(app, "y")
        assert "No rounds yet" in screen_text(app)
        await press(app, "enter", "l", "c", "down", "end", "escape", *PLAYS, "y")
        assert listed(app) == [3, 2, 1]
        assert "A♠ K♠ (blackjack)" in screen_text(app)
        assert "still being dealt" in screen_text(app)
        for expected in [2], [3], [3, 1, 2]:
            await press(app, "tab")
            assert listed(app) == expected

        await press(app, "left", "left", "c")
        assert json.loads(cli("replay", "-", "--json", input=app.clipboard).stdout)["net"] == [-10]
        assert "seed" not in app.clipboard
        assert "If nothing pastes" in screen_text(app) and "Copied" not in screen_text(app)

        await press(app, "enter")
        assert "The deal" in screen_text(app)
        await press(app, "tab")
        assert "You hit" in screen_text(app)
        assert "✗ Hitting" in screen_text(app)
        await press(app, "right")
        assert "You bust with 25" in screen_text(app)
        await press(app, "end")
        assert "-$10" in screen_text(app)

        bankroll = app.game.bankroll("You")
        for again in "l", "enter":
            await press(app, again)
            assert "Your turn: 20 against 6" in screen_text(app)
            await press(app, "s", "3")
            assert "20 loses to 21, -$10" in screen_text(app)
        await press(app, "u")
        assert "3 rounds" in screen_text(app)
        await press(app, "escape", "escape")
        assert app.game.bankroll("You") == bankroll
        await press(app, "escape", "escape")
        assert app.screen is app.table_screen


async def test_a_finished_shoe_can_be_dealt_again_from_its_seed_and_cut():
    async with sit(preset="reno", changes=["burn_cards=3"], bots=0) as (app, _):
        game = app.game
        while not game.rounds or game.shoes.shoe:
            game.deal(cut=17)
            while game.question:
                game.play(max(game.question.plays - {"surrender", "insure"}))
        first_round = PastRounds(game.saved).at(game.rounds - 1).round.cards
        await press(app, "y", "z")
        words = shlex.split(app.clipboard)
        assert words[:6] == ["tui-blackjack", "--preset", "reno", "--set", "burn_cards=3", "--seed"]
        assert words[7:] == ["--cut", "17"]
    async with sit(preset="reno", changes=[words[4]], seed=int(words[6]), cut=17) as (app, _):
        shoe = app.game.shoes.shuffle()
        assert tuple(shoe.draw() for _ in first_round) == first_round


async def test_a_long_history_scrolls_and_keeps_to_one_table():
    fill_profile(500)
    async with sit() as (app, pilot):
        await press(app, "y", "pagedown", "pagedown")
        assert 450 < min(listed(app)) < 480
        await press(app, "end", "down")
        assert listed(app)[-1] == 1
        await press(app, "t", "down", "enter")
        assert screen_text(app).count("Downtown Vegas") == 1 + len(listed(app))
        await pilot.resize_terminal(120, 36)
        prefer(app, ascii_only=True)
        await drawn(app)
        assert "Box 2: Mabel, bet $10" in screen_text(app)


def test_the_filters_agree_with_the_rounds_themselves():
    fill_profile(450)
    saved = SavedGame.open()

    def every(which, table=None):
        rounds = PastRounds(saved, which, table)
        return [rounds.at(place) for place in range(rounds.count())]

    everything = every("all")
    wanted = {
        "all": everything,
        "mistakes": [past for past in everything if past.mistakes],
        "splits": [past for past in everything if len(past.round.hands[1]) > 1],
        "swings": sorted((p for p in everything if p.net), key=lambda past: -abs(past.net)),
    }
    for which, rounds in wanted.items():
        assert [past.number for past in every(which)] == [past.number for past in rounds]
        european = [past.number for past in rounds if past.written.table == "European"]
        assert [past.number for past in every(which, "European")] == european
    saved.close()


async def test_the_wheel_scrolls_the_rounds_and_a_bar_shows_how_far():
    def thumb():
        return [y for y, row in enumerate(screen_text(app).splitlines()) if row.endswith("█")]

    fill_profile(40)
    async with sit() as (app, pilot):
        await press(app, "y")
        at_first = thumb()
        for _ in range(10):
            app.post_message(events.MouseScrollDown(None, 20, 8, 0, 0, 0, False, False, False))
            await drawn(app)
        assert listed(app)[0] == 30
        assert thumb()[0] > at_first[0]
        await pilot.click(offset=(79, at_first[0]))
        await drawn(app)
        assert listed(app)[0] == 40
