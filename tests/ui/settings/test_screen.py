import asyncio
import re
import threading
from dataclasses import replace

import pytest

from tests import playing
from tests.playing import drawn, press, screen_text, sit
from tui_blackjack.config.pages import PAGES
from tui_blackjack.config.preferences import PREFERENCES
from tui_blackjack.config.settings import load_settings, read_settings
from tui_blackjack.config.tables import own_tables, save_table
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import RULES, STANDARD, Rules
from tui_blackjack.strategy.long_run import counting_gain, dealt_edge
from tui_blackjack.ui.settings import background_figures


def line_with(app, words):
    return next(line for line in screen_text(app).splitlines() if words in line)


async def click(pilot, words, beside=None):
    """Click the first `words` on the screen, or those on the line that says `beside`."""
    lines = screen_text(pilot.app).splitlines()
    y = next(y for y, line in enumerate(lines) if words in line and (beside or "") in line)
    await playing.click(pilot.app, lines[y].index(words), y)


async def answer(app, words):
    app.screen.query_one("Input").value = words
    await press(app, "enter")


async def solved(app):
    await app.workers.wait_for_complete()
    await drawn(app)


async def shown(app, words):
    async with asyncio.timeout(60):
        while words not in " ".join(screen_text(app).split()):
            await asyncio.sleep(0.05)


async def test_a_preset_is_picked_and_remembered():
    async with sit() as (app, _):
        await press(app, "o")
        await solved(app)
        listed = screen_text(app)
        await press(app, "end")
        listed += screen_text(app)
        for table in PRESETS.values():
            edge = f"{dealt_edge(table.rules):.2%}"
            assert re.search(rf"{table.title} +{edge}", listed)
        assert table.description[:70] in screen_text(app)
        await press(app, "enter")
    async with sit() as (app, _):
        assert app.game.rules == table.rules


@pytest.mark.usefixtures("no_figures")
async def test_escape_drops_every_change_and_the_preview(home):
    async with sit() as (app, _):
        before = app.settings
        await press(app, "o", "down", "5", "right")
        assert app.look.theme.name == "blue"
        await press(app, "escape")
        assert (app.settings, app.look.theme.name) == (before, "classic")
        assert not (home / "settings.toml").exists()


@pytest.mark.usefixtures("no_figures")
async def test_rules_wait_for_the_round_to_end_and_a_new_shoe_follows():
    async with sit("T 6 8 A 4", preset="standard") as (app, pilot):
        await press(app, "enter", "o", "2", "down", "down", "down", "down", "space")
        await press(app, "pagedown", "down", "down")
        await click(pilot, "Decks")
        await press(app, "left")
        assert "New rules start with the next round" in screen_text(app)
        await press(app, "3", "end", "space")
        assert "Finish this round first" in screen_text(app)
        await press(app, "enter")
        assert app.game.rules == STANDARD
        await press(app, "s")
        assert app.game.won["You"] == 500  # the dealer stood on soft 17
        assert app.game.rules == Rules(hit_soft_17=True, decks=5)
        assert sum(app.game.seen.unseen) == 5 * 52


async def test_the_edge_moves_with_the_rules_and_is_never_stale(monkeypatch):
    may_solve = threading.Event()
    may_solve.set()

    def slow_solve(rules):
        assert may_solve.wait(60)
        return dealt_edge(rules)

    monkeypatch.setattr(background_figures, "dealt_edge", slow_solve)
    background_figures.edge_of.cache_clear()
    async with sit(preset="standard") as (app, _):
        await press(app, "3", "o", "2", *["down"] * 13)
        await shown(app, "+0.14 if no")
        edge = dealt_edge(STANDARD)
        assert f"You lose ${edge * 30 * 100:.2f} an hour at $30" in line_with(app, "edge 0.43%")
        assert "+0.14 if no" in line_with(app, "Double after split")
        assert line_with(app, "Insurance").split()[:2] == ["Insurance", "yes"]
        assert not re.search(r"no effect|0\.00", screen_text(app))

        may_solve.clear()
        await press(app, "space", "home", "right")
        assert "7 to 5" in line_with(app, "Blackjack pays")  # the keys did not wait
        assert line_with(app, "House edge").strip() == "House edge …"
        assert "0.14" not in line_with(app, "Double after split")

        may_solve.set()
        await shown(app, "(was")
        edge = dealt_edge(Rules(blackjack_pays="7:5", hit_split_aces=True))
        assert f"House edge {edge:.2%} (was 0.43%)" in screen_text(app)


@pytest.mark.usefixtures("no_figures")
async def test_a_moot_rule_gives_its_reason_and_does_not_change():
    async with sit(preset="standard") as (app, pilot):
        await press(app, "o", "2")
        await click(pilot, "Late blackjack takes")
        await press(app, "right", "space")
        assert "The dealer peeks before you add a bet." in screen_text(app)
        await press(app, "enter")
        assert app.game.rules == STANDARD


@pytest.mark.usefixtures("no_figures")
async def test_numbers_are_typed_as_they_are_shown():
    async with sit(preset="standard") as (app, pilot):
        await press(app, "o", "2", *["down"] * list(RULES).index("max_bet"), "space")
        await answer(app, "$2")
        assert "is above max_bet" in screen_text(app)
        await answer(app, "$7,500")
        await click(pilot, "75%")
        await answer(app, "67%")
        await press(app, "enter")
        assert app.game.rules == Rules(max_bet=7500, penetration=0.67)


@pytest.mark.usefixtures("no_figures")
async def test_the_mouse_alone_is_enough():
    async with sit() as (app, pilot):
        await press(app, "o")
        await click(pilot, "London")
        await click(pilot, "House rules")
        await click(pilot, "◂", beside="Blackjack pays")
        await click(pilot, "yes", beside="Insurance")
        await click(pilot, "Play")
        await click(pilot, " 3 ", beside=" 9")
        await click(pilot, "Apply")
        london = PRESETS["london"].rules
        assert app.game.rules == replace(london, blackjack_pays="2:1", insurance=False)
        assert read_settings().seats == 3


@pytest.mark.usefixtures("no_figures")
async def test_every_preference_is_changed_and_saved():
    async with sit() as (app, _):
        before = app.settings
        await press(app, "o")
        for tab, groups in (("3", ["Play"]), ("4", ["Coach", "Counting"]), ("5", ["Look"])):
            rows = sum(each.group in groups for each in PREFERENCES.values())
            await press(app, tab, *["right", "down"] * rows)
        await press(app, "enter")
        saved = read_settings()
        assert [key for key in PREFERENCES if getattr(saved, key) == getattr(before, key)] == []
        assert screen_text(app).isascii()


@pytest.mark.usefixtures("no_figures")
async def test_own_tables_are_saved_renamed_and_deleted():
    async with sit(preset="standard") as (app, _):
        await press(app, "o", "2", "right", "1", "down", "up")
        assert app.screen.draft.now.rules.blackjack_pays == "7:5"  # looking around did not lose it
        await press(app, "ctrl+s")
        await answer(app, "Reno")
        assert "A preset is called" in screen_text(app)
        await answer(app, "Café [b]/[/]")
        await press(app, "enter")
        assert "Café [b]/[/]" in screen_text(app).splitlines()[0]

        await press(app, "o", "f2")
        await answer(app, "Joe's")
        await press(app, "escape")
        assert (read_settings().table, app.game.table.title) == ("joes", "Joe's")

        await press(app, "o", "2", "right", "ctrl+s", "enter")
        assert "Replace the rules of Joe's?" in screen_text(app)
        await press(app, "y", "escape")
        assert own_tables([])["joes"].rules == Rules(blackjack_pays="6:5")
        assert read_settings().rules == app.game.rules == Rules(blackjack_pays="6:5")

        await press(app, "o", "end", "delete", "n")
        assert own_tables([])
        await press(app, "delete", "y", "escape")
        assert not own_tables([])
        assert read_settings().rules == app.game.rules == Rules(blackjack_pays="6:5")


@pytest.mark.usefixtures("no_figures")
async def test_the_arrows_leave_a_row_that_is_only_typed_as_it_is():
    async with sit("2 9 3 9 4") as (app, _):
        await press(app, "o", "6", "right", "down", "left", "enter", "enter", "h")
        assert app.settings.keys == {}
        assert len(app.game.question.cards) == 3


@pytest.mark.usefixtures("no_figures")
async def test_a_key_is_rebound_and_a_clash_is_refused():
    async with sit("2 9 3 9 4") as (app, _):
        await press(app, "o", "6", "space")
        await answer(app, "s")
        assert "both hit and stand" in screen_text(app)
        await answer(app, "jay")
        assert "Unknown key 'jay'" in screen_text(app)
        await answer(app, "j")
        await press(app, "enter", "enter", "h")
        assert len(app.game.question.cards) == 2
        await press(app, "j")
        assert len(app.game.question.cards) == 3


@pytest.mark.usefixtures("no_figures")
async def test_the_bankroll_is_reset_only_when_confirmed():
    async with sit("T 9 T 9") as (app, _):
        await press(app, "enter", "s", "o", "3", "end", "space", "escape")
        assert app.game.bankroll("You") == 101_000
        await press(app, "space", "enter", "escape")
        assert app.game.bankroll("You") == 100_000
        assert "$1,000.00" in screen_text(app)


@pytest.mark.usefixtures("no_figures")
async def test_the_palette_reaches_tables_themes_and_screens():
    async def choose(words):
        await press(app, "ctrl+p")
        app.screen.query_one("Input").value = words
        await drawn(app)
        assert f"▸ {words}" in screen_text(app)
        await press(app, "enter")

    save_table("[/b] Mine", Rules(decks=3))
    async with sit() as (app, _):
        await choose("Table: [/b] Mine")
        await choose("Theme: Daylight")
        assert (app.game.rules.decks, app.look.theme.name) == (3, "light")
        await choose("Settings")
        await choose("Table: Macau")
        await press(app, "enter")
        assert app.game.table.title == "Macau"
        assert load_settings([]).theme == "light"


async def test_every_listed_page_opens():
    async with sit() as (app, _):
        for name, page in PAGES.items():
            app.open(name)
            await press(app, "f12")
            assert page.screen.endswith(type(app.screen).__name__)


async def test_the_chart_shows_the_table_being_looked_at_and_quitting_asks_about_changes():
    async with sit() as (app, _):
        await press(app, "o", "down", "g")
        assert "Basic strategy  Standard" in screen_text(app)
        await press(app, "escape", "q")
        assert "without applying" in screen_text(app) and app.return_code is None
        await press(app, "enter")
        assert app.return_code == 0


@pytest.mark.usefixtures("no_figures")
async def test_a_ramp_does_not_outlive_its_count_system():
    async with sit() as (app, _):
        app.change_settings(ramp="1:1,2:4")
        await press(app, "o", "4", "down", "down", "down", "right")
        assert "The ramp 1:1,2:4 was for Hi-Lo, so it is cleared." in screen_text(app)
        await press(app, "left")
        assert "1:1,2:4" in line_with(app, "Bet ramp")
        await press(app, "right", "enter")
        assert read_settings().ramp == ""


async def test_the_share_dealt_says_what_it_changes_for_a_counter():
    async with sit(preset="single-deck") as (app, _):
        await press(app, "o", "2", *["down"] * list(RULES).index("penetration"))
        gain = f"{100 * counting_gain(app.game.rules):.2f}"
        await shown(app, f"takes {gain} points off the edge")
        assert f"a counter gains {gain}" in line_with(app, "Dealt before shuffle")
        assert "House edge 0.29%" in screen_text(app)


async def test_side_bets_are_picked_by_name_or_typed_and_show_their_price():
    async with sit() as (app, _):
        await press(app, "o", "7", "down", "right")
        await shown(app, "times as much as the main bet")
        assert re.search(
            r"usual .* 6\.11%  costs \$61\.09 an hour", line_with(app, "Perfect Pairs")
        )
        assert re.search(r"Perfect pair +25 to 1  1 in 62", screen_text(app))
        await press(app, "space")
        await answer(app, "25/12")
        assert "takes 3 odds" in screen_text(app)
        await answer(app, "40/12/6")
        await shown(app, "This pay table favours you")
        assert "wins $" in line_with(app, "Perfect Pairs")
        await press(app, "down", "right", "down", "right")
        assert "A table offers two at most." in screen_text(app)
        await press(app, "enter")
        offered = {key: str(pays) for key, pays in app.game.rules.side_bets.items()}
        assert offered == {"perfect_pairs": "40/12/6", "lucky_ladies": "1000/125/19/9/4"}


async def test_help_describes_only_the_rules_in_force():
    async with sit(preset="standard", size=(100, 70)) as (app, _):
        await press(app, "question_mark", "3")
        assert "stands on soft 17" in screen_text(app)
        assert not re.search(
            "Surrender|Charlie|Spanish|ties|Late blackjack|21\\+3", screen_text(app)
        )
        app.change_settings(table="spanish-21", rules=PRESETS["spanish-21"].rules)
        await press(app, "3")
        for words in ("Kind of deck: Spanish", "Double rescue", "Bonuses", "Suited match"):
            assert words in screen_text(app)
