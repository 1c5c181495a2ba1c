"""A profile that release 1.0.0 made, through its own screens, and left in the middle of a split.

`printed` holds what that release printed for it, `position.json` where it stood, and
`standard.json` its standard rules.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import structs

from tests.playing import press, screen_text, sit
from tui_blackjack.engine.cards import format_cards
from tui_blackjack.engine.rules import STANDARD
from tui_blackjack.game.history import PastRounds
from tui_blackjack.storage import migrations, tallies
from tui_blackjack.storage.database import database_path
from tui_blackjack.storage.saved_game import SavedGame

PROFILE = Path(__file__).with_name("profile_1_0_0")


@pytest.fixture(autouse=True)
def old_profile(home):
    shutil.copytree(PROFILE / "home", home)


def text_of(name):
    return (PROFILE / name).read_text("utf-8")


def contents(path):
    """The file's format, and every row that format 1 has."""
    tables = ("game", "rounds", "tallies", "trails", "cells", "notes")
    with closing(sqlite3.connect(path)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        return version, [db.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


def known_part(now, then):
    """Today's JSON without the keys that have been added."""
    if isinstance(then, dict):
        return {key: known_part(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        return [known_part(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("upgraded", [False, True])
def test_commands_print_what_they_printed(upgraded, cli):
    if upgraded:
        SavedGame.open().close()
    for person, name in ("You", "stats.json"), ("Zoe", "stats-zoe.json"):
        then = json.loads(text_of(f"printed/{name}"))
        now = json.loads(cli("stats", "--json", "--person", person).stdout)
        assert known_part(now, then) == then
    assert cli("export").stdout.splitlines() == text_of("printed/export.jsonl").splitlines()
    rows = cli("export", "--format", "csv").stdout.splitlines()
    for now, then in zip(rows, text_of("printed/export.csv").splitlines(), strict=True):
        assert f"{now},".startswith(f"{then},")
    assert contents(database_path())[0] == (migrations.FORMAT_VERSION if upgraded else 1)


async def test_it_opens_on_the_same_decision_with_everything_in_place():
    then = json.loads(text_of("position.json"))
    async with sit() as (app, _):
        game, settings, asked = app.game, app.settings, app.game.question
        assert {name: game.bankroll(name) for name in game.seating.people} == then["bankrolls"]
        assert {str(box): name for box, name in game.seating.seats.items()} == then["seats"]
        assert [asked.bettor, asked.box, format_cards(asked.cards).split()] == then["asked"]
        assert format_cards(game.shoes.shoe.cards) == then["shoe"]
        assert len(game.seen.cards) == then["seen"]
        assert (settings.theme, settings.count_system) == ("teal", "ace-five")
        assert (settings.keys, game.rules.decks) == ({"hit": "j"}, 2)
        assert "Café Royal" in screen_text(app)
        assert game.saved.saving and not app._notifications  # noqa: SLF001
        assert game.saved.note("You", "scores leaks") and game.saved.note(
            "You", "review Vegas Strip"
        )
        while game.question:
            await press(app, "s")
        rounds = PastRounds(game.saved)
        assert [rounds.at(place).number for place in range(21)] == list(range(21, 0, -1))
        assert rounds.at(0).mistakes[0].person == "Zoe"  # her split, from before the upgrade


def test_the_backup_is_the_old_file_and_is_made_once(home):
    before = contents(database_path())
    for _ in range(2):
        SavedGame.open().close()
    (backup,) = home.glob("game-format-1-*.sqlite")
    assert contents(backup) == before
    assert contents(database_path()) == (migrations.FORMAT_VERSION, before[1])


def test_a_slow_upgrade_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr(migrations, "PATIENCE", 0)
    monkeypatch.setattr(migrations, "_PAGES_AT_ONCE", 10)
    SavedGame.open().close()
    said = capsys.readouterr().err
    assert said.startswith("Backing up") and said.endswith("100%\n") and said.count("%") > 2


KILLED = """
import os, sys
from tui_blackjack.storage import database, migrations
migrations._PAGES_AT_ONCE = 5
if sys.argv[1] == "backup":
    migrations.UpgradeReport.reached = lambda *_: os._exit(9)
else:
    migrations.STEPS = ("PRAGMA cache_size = 1; DELETE FROM rounds; SELECT die();",)
    connect = database.connect
    def deadly(*args):
        db = connect(*args)
        db.create_function("die", 0, lambda: os._exit(9))
        return db
    database.connect = deadly
database.open_for_writing(database.database_path())
"""


@pytest.mark.parametrize("during", ["backup", "step"])
def test_a_kill_in_the_middle_loses_nothing(during, home):
    _, before = contents(database_path())
    assert subprocess.run([sys.executable, "-c", KILLED, during], check=False).returncode == 9
    saved = SavedGame.open()
    saved.close()
    assert saved.notices == []
    assert contents(database_path()) == (migrations.FORMAT_VERSION, before)
    assert {contents(backup)[1] == before for backup in home.glob("game-format-*")} == {True}
    assert not list(home.glob("*draft*"))


def test_without_room_for_the_backup_the_old_file_is_played_unsaved(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    before = contents(database_path())
    monkeypatch.setattr(Path, "replace", full)
    with closing(SavedGame.open()) as saved:
        assert (saved.saving, saved.state.table) == (False, "Café Royal")
        assert "no space left" in saved.notices[0]
    assert contents(database_path()) == before


def test_the_standard_rules_never_change_since_rounds_hold_only_their_differences():
    then = json.loads(text_of("standard.json"))
    assert known_part(STANDARD.as_dict(), then) == then


@pytest.mark.parametrize(
    ("series", "fields"),
    [
        (
            tallies.Winnings,
            "wagered net edge_cost mistake_cost bets_squared rounds_squared opening bankroll",
        ),
        (tallies.Answers, "missed timed seconds recent_missed recent_seconds"),
    ],
)
def test_tallies_are_stored_by_position_so_new_fields_go_last(series, fields):
    then, now = ["count", "started", *fields.split()], structs.fields(series)
    assert [field.name for field in now[: len(then)]] == then
    assert not any(field.required for field in now)
