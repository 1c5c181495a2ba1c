"""The dress rehearsal and the countdown that turns itself, through the screen."""

import asyncio
from functools import partial
from types import SimpleNamespace

import pytest

from tests.playing import (
    click,
    drawn,
    place_of,
    prefer,
    press,
    ready,
    screen_text,
    sit,
    type_number,
)
from tui_blackjack.config.paths import indices_dir
from tui_blackjack.config.preferences import Settings
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.game.rehearsal import RehearsalController
from tui_blackjack.game.shoes import KnownCards
from tui_blackjack.game.shown_state import ShownState
from tui_blackjack.game.view import HandView
from tui_blackjack.practice.rehearsal_marks import Skill
from tui_blackjack.progress.readiness import counted_tables, readiness
from tui_blackjack.progress.reports import read_tables
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.storage.tallies import CellTally
from tui_blackjack.strategy.chart import ROWS, UPCARDS
from tui_blackjack.ui.practice import countdown_page, rehearsal_page, rehearsal_table
from tui_blackjack.ui.practice.rehearsal_table import ReckoningDialog
from tui_blackjack.ui.table.animation import PACES


@pytest.fixture(autouse=True)
def same_shoe(monkeypatch):
    seeded = partial(RehearsalController, known=KnownCards(1))
    monkeypatch.setattr(rehearsal_page, "RehearsalController", seeded)


async def until(app, happened):
    while not happened():
        await asyncio.sleep(0.01)
    await drawn(app)


async def sit_down(app):
    prefer(app, indices="illustrious-18")
    app.open("practice", drill="rehearsal")
    await ready(app)
    await press(app, "enter")
    return app.screen


async def play_a_round(app, table):
    await press(app, "enter")
    while True:
        table.hurry()
        await drawn(app)
        if isinstance(app.screen, ReckoningDialog):
            assert "decks left" not in screen_text(app)
            await press(app, "escape")
        elif question := table.controller.game.question:
            await press(app, "s" if "stand" in question.plays else "n")
        else:
            return


async def test_a_whole_shoe_ends_in_a_scorecard_and_leaves_the_game_alone():
    async with sit(preset="single-deck") as (app, _):
        before = repr(app.game.state())
        table = await sit_down(app)
        await press(app, "g")
        assert app.screen is table
        assert "no help" in screen_text(app)
        while not table.controller.shoe_over:
            await play_a_round(app, table)
        await press(app, "enter")
        assert all(words in screen_text(app) for words in ("Dealer's errors", "Your misses cost"))
        (listed,) = app.game.saved.read(lambda db: read_tables(db, PLAYER))
        assert listed.rehearsal == table.controller.marks.share < 1
        assert (listed.winnings.count, repr(app.game.state())) == (0, before)


async def test_the_cards_are_swept_and_an_unfinished_shoe_is_not_kept(monkeypatch):
    monkeypatch.setitem(rehearsal_table.SWEPT_AFTER, "fast", 0.01)
    async with sit() as (app, _):
        table = await sit_down(app)
        await play_a_round(app, table)
        await asyncio.wait_for(until(app, lambda: not table.controller.shown.view.dealer), 30)
        assert "Place your bet" in screen_text(app)
        await press(app, "escape")
        assert "Unfinished" in screen_text(app)
        assert app.game.saved.read(lambda db: read_tables(db, PLAYER)) == []


@pytest.mark.parametrize("key", ["s", "escape"])
async def test_a_key_that_hurries_the_cards_does_nothing_behind_the_question(key, monkeypatch):
    monkeypatch.setitem(PACES, "fast", 1000)
    stacked = partial(RehearsalController, known=KnownCards(1, cards=parse_cards("9 " * 16, 6)))
    monkeypatch.setattr(rehearsal_page, "RehearsalController", stacked)
    async with sit() as (app, _):
        table = await sit_down(app)
        table.controller.ask_chance = 1
        await press(app, "enter")
        monkeypatch.setattr(ShownState, "enough_to_act", True)
        await press(app, key)
        assert "running count?" in screen_text(app)
        assert table.controller.game.question
        assert not table.controller.decisions


def test_a_counter_is_not_ready_without_a_good_rehearsal():
    cells = [CellTally(row, upcard, 1, 0, 0, "hit") for row in ROWS for upcard in UPCARDS]
    flawless = SimpleNamespace(unaided=500, recent_missed=0, recent_seconds=1)
    assert [readiness(flawless, cells, share).advice for share in (None, 0, 0.9, 0.95)] == [
        "ready", "a dress rehearsal", "95% in a rehearsal", "ready",
    ]  # fmt: skip
    assert counted_tables(Settings()) == set()
    assert counted_tables(Settings(count="quiz")) > {"Vegas Strip"}


async def test_a_list_is_saved_edited_and_chosen_on_the_screen_of_index_plays():
    async with sit("T T 4 9", preset="standard", start=("indices", {})) as (app, _):
        await ready(app)
        await press(app, "ctrl+s")
        app.screen.query_one("Input").value = "My own"
        await press(app, "enter")
        path = indices_dir() / "my-own.csv"
        header = path.read_text().splitlines()[0]
        path.write_text(f"{header}\nH14,T,soon,stand,hit\n")
        await press(app, "space", "end", "enter")
        assert app.settings.indices == 18
        path.write_text(f"{header}\nH14,T,-5,stand,hit\n")
        await press(app, "space", "end", "enter")
        await ready(app)
        await press(app, "escape", "enter")
        assert (app.settings.indices, app.settings.grade_against) == ("my-own", "indices")
        assert "-5" in app.controller.deciding.assessment().index
        for edit, index in (("-4", -4), ("half done", -4)):
            path.write_text(f"{header}\nH14,T,{edit},stand,hit\n")
            assert [each.index for each in app.controller.coach.strategy().indices] == [index]


async def test_the_countdown_turns_its_own_cards(monkeypatch):
    monkeypatch.setattr(countdown_page, "SPEEDS", (0, 0.2))
    async with sit(start=("practice", {"drill": "countdown-3"})) as (app, _):
        page = await ready(app)
        await press(app, "up")
        assert "turn by themselves" in screen_text(app)
        await press(app, "enter")
        await asyncio.wait_for(until(app, lambda: page.stage == "asking"), 30)
        await type_number(app, page.deck.answer)
        assert "in 0.2 s" in screen_text(app)


async def test_a_split_too_crowded_for_cards_shows_their_ranks_to_be_counted():
    async with sit() as (app, _):
        table = await sit_down(app)
        view = table.controller.shown.view
        for box in view.boxes:
            box.hands = [HandView(parse_cards("K Q"))]
        held = "3 6 9", "3 4 2 J", "3 5 7", "3 8 A"
        view.boxes[-1].hands = [HandView(parse_cards(cards)) for cards in held]
        table.felt.show(view)
        await drawn(app)
        assert all(cards in screen_text(app) for cards in held)


async def test_the_mouse_can_sit_out_after_a_payment_is_questioned(monkeypatch):
    monkeypatch.setattr(rehearsal_table, "REMARK_STAYS", 0.01)
    async with sit() as (app, _):
        prefer(app, ramp="0:0,1:1")
        table = await sit_down(app)
        await play_a_round(app, table)
        await click(app, *place_of(app, "Wrong pay!"))
        assert table.controller.marks.asked[Skill.DEALER] == 1
        await asyncio.wait_for(until(app, lambda: "Sit out" in screen_text(app)), 30)
        await click(app, *place_of(app, "Sit out"))
        assert table.controller.marks.round == 2
