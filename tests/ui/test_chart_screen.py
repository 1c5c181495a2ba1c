"""The chart of a variant table, its rules of thumb, and the card to print."""

import re
from dataclasses import replace

import pytest

from tests.playing import click, drawn, place_of, press, ready, screen_text, sit
from tui_blackjack.coach.citations import rule_book
from tui_blackjack.config.paths import cards_dir
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.game.cell_words import rule_words
from tui_blackjack.game.chart_card import save_card
from tui_blackjack.strategy.chart import UPCARDS
from tui_blackjack.ui.chart.cell_panel import CellPanel
from tui_blackjack.ui.chart.squares import shown_sections

TABLES = {name: PRESETS[name].rules for name in ("vegas-strip", "free-bet", "spanish-21")}
TABLES |= {name: PRESETS[name].rules for name in ("blackjack-plus", "online-infinite")}


@pytest.mark.parametrize("name", TABLES)
def test_each_cell_has_a_rule_and_its_play_is_worth_most_in_a_panel_that_fits(name):
    book = rule_book(TABLES[name])
    for row in (row for rows in shown_sections(book.chart).values() for row in rows):
        for upcard in UPCARDS:
            panel = CellPanel(book, (row, upcard), 1000, "With your cards: stand.")
            assert rule_words(book, (row, upcard))
            assert panel.upright(31, 19).height <= 19
            for title, values, best in panel.cases():
                assert values[best] >= max(values.values()) - 1e-9, (row, upcard, title)


async def test_a_spanish_chart_says_when_cards_or_a_bonus_change_the_play():
    async with sit(preset="spanish-21", cards="6 4 8 9", size=(80, 22)) as (app, _):
        await press(app, "enter", "g")
        await ready(app)
        shown = screen_text(app)
        assert re.search(r"14 +H +H +●S4\* S5' S5\" H", shown)
        assert "Stand; but hit with 4 or more" in shown and "With your cards: hit." in shown
        assert re.search(r"With 4 cards:\n.*▸Hit +-\$2.58", shown)
        await click(app, *place_of(app, "Doubled"))
        await press(app, "left", "left", "left")
        assert re.search(r"▸Rescue +-\$10.00", screen_text(app))
        await press(app, "enter")
        assert (await ready(app)).problem.spot.rescue


async def test_a_token_hand_is_marked_in_its_own_row_and_compared():
    async with sit(preset="free-bet", cards="8 7 8 T T 9") as (app, _):
        await press(app, "enter", "p", "s", "g")
        await ready(app)
        assert "Hard 17 vs 7 on a token" in screen_text(app) and "●H" in screen_text(app)
        await press(app, "t", "home", "enter")
        await ready(app)
        assert "At Vegas Strip: stand." in screen_text(app)


async def test_the_rules_of_thumb_open_on_the_picked_cells_rule_and_drill_it():
    async with sit() as (app, _):
        await press(app, "g")
        await ready(app)
        await press(app, "left", "left", "left", "left")
        assert "Rule: stand on hard 13 to 16" in screen_text(app)
        await press(app, "down", "down", "right", "right", "right", "right", "up", "up", "z")
        await ready(app)
        assert re.search(r"▸ Surrender hard 15 against 10", screen_text(app))
        await press(app, "home")
        assert re.search(r"13 to 16 against 2 to 6\. +2\.916 +\$29\.16", screen_text(app))
        await press(app, "enter")
        assert (await ready(app)).problem.spot.row in ("H13", "H14", "H15", "H16")


async def test_the_chart_and_the_palette_write_the_card_and_say_where(monkeypatch):
    async with sit() as (app, _):
        said = []
        monkeypatch.setattr(app, "notify", lambda words, **_: said.append(words))
        await press(app, "g", "ctrl+s", "escape", "ctrl+p", *"print")
        await app.workers.wait_for_complete()
        assert "▸ Card to print" in screen_text(app)
        await press(app, "enter")
        await app.workers.wait_for_complete()
        await drawn(app)
        (path,) = cards_dir().iterdir()
        assert len(said) == 2 and all(str(path) in words for words in said)
        assert "Always split aces and 8s." in path.read_text()


def test_a_card_replaces_no_file_and_names_a_folder_that_it_cannot_use():
    table = replace(PRESETS["vegas-strip"], title="../My <b>casino")
    cards_dir().parent.mkdir(parents=True, exist_ok=True)
    cards_dir().write_text("in the way")
    with pytest.raises(BlackjackError, match=r"not saved in .*cards"):
        save_card(table, 1000)
    cards_dir().unlink()
    first = save_card(table, 1000)
    assert first == cards_dir() / "my-b-casino.html" == save_card(table, 1000)
    first.write_text("my own notes")
    assert save_card(table, 1000).name == "my-b-casino-2.html"
    assert first.read_text() == "my own notes"


async def test_a_missed_rescue_is_on_the_accuracy_map():
    async with sit(preset="spanish-21", cards="6 T 4 9 2") as (app, _):
        await press(app, "enter", "d", "s", "u", "2")
        assert "doubled 16 vs 10" in screen_text(app)
        assert re.search(r"to 16 (· ){8}✗ ·", screen_text(app))


async def test_a_large_window_shows_the_whole_chart_and_all_of_the_help():
    async with sit(preset="spanish-21", size=(200, 55)) as (app, _):
        await press(app, "g")
        await ready(app)
        assert all(title in screen_text(app) for title in ("Hard", "Soft", "Pairs", "Doubled"))
        await click(app, *place_of(app, 'S5"'))
        assert "For 6-7-8 in spades:" in screen_text(app)
        await press(app, "question_mark")
        assert re.search(r"The game +Keys +This table", screen_text(app))
