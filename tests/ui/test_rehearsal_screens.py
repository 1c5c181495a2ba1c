"""The dress rehearsal and the countdown that turns itself, through the screen."""

import asyncio
from types import SimpleNamespace

from tests.playing import drawn, prefer, press, ready, screen_text, sit, type_number
from tui_blackjack.config.settings import Settings
from tui_blackjack.progress.rehearsals import counted_tables
from tui_blackjack.progress.reports import read_tables
from tui_blackjack.progress.statistics import readiness
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.storage.tallies import Cell
from tui_blackjack.strategy.chart import ROWS, UPCARDS
from tui_blackjack.ui.practice import countdown_page, rehearsal_table
from tui_blackjack.ui.practice.rehearsal_table import ReckoningDialog

REHEARSAL = ("practice", {"drill": "rehearsal"})


async def until(app, happened):
    while not happened():
        await asyncio.sleep(0.01)
    await drawn(app)


async def sit_down(app):
    prefer(app, indices="illustrious-18")
    app.screen.on_screen_resume()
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
    async with sit(start=REHEARSAL, preset="single-deck") as (app, _):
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
    async with sit(start=REHEARSAL) as (app, _):
        table = await sit_down(app)
        await play_a_round(app, table)
        await asyncio.wait_for(until(app, lambda: not table.controller.shown.view.dealer), 30)
        assert "Place your bet" in screen_text(app)
        await press(app, "escape")
        assert "Unfinished" in screen_text(app)
        assert app.game.saved.read(lambda db: read_tables(db, PLAYER)) == []


def test_a_counter_is_not_ready_without_a_good_rehearsal():
    cells = [Cell(row, upcard, 1, 0, 0, "hit") for row in ROWS for upcard in UPCARDS]
    flawless = SimpleNamespace(unaided=500, recent_missed=0, recent_seconds=1)
    assert [readiness(flawless, cells, share).advice for share in (None, 0, 0.9, 0.95)] == [
        "ready", "a dress rehearsal", "95% in a rehearsal", "ready",
    ]  # fmt: skip
    assert counted_tables(Settings()) == set()
    assert counted_tables(Settings(count="quiz")) > {"Vegas Strip"}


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
