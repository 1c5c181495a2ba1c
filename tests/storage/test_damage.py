"""Damage costs only what is damaged."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.playing import press, screen_text, sit
from tests.saved_rounds import fill_profile
from tui_blackjack.engine.presets import FIRST_TABLE
from tui_blackjack.game.history import PastRounds
from tui_blackjack.game.startup import open_game
from tui_blackjack.storage.database import database_path
from tui_blackjack.storage.saved_game import SavedGame


def run_sql(statement, *values):
    with closing(sqlite3.connect(database_path())) as db, db:
        return db.execute(statement, values).fetchall()


def stats(cli):
    return json.loads(cli("stats", "--json").stdout)


@pytest.mark.parametrize("line", [b"{", b"\xff", b'{"cards": "AS"}', 7])
async def test_a_bad_round_costs_that_round(line, cli, home):
    fill_profile(3)
    run_sql("UPDATE rounds SET line = ? WHERE id = 2", line)
    before = stats(cli)
    async with sit() as (app, _):
        await press(app, "y", "down", "enter")
        assert "This round is damaged" in screen_text(app)
        await press(app, "down", "enter")
        assert "Round 1" in screen_text(app)
    assert (stats(cli), list(home.glob("*damaged*"))) == (before, [])
    exported = cli("export", "--format", "csv")
    assert {row.split(",")[0] for row in exported.stdout.splitlines()[1:]} == {"1", "3"}
    assert "round 2 is damaged" in exported.stderr


def test_bad_verdicts_cost_only_the_verdicts():
    fill_profile(1)
    run_sql("UPDATE rounds SET decisions = '['")
    with closing(SavedGame.open()) as saved:
        past = PastRounds(saved).at(0)
        assert (past.number, past.decisions, saved.notices) == (1, (), [])


def test_a_bad_tally_costs_that_tally(cli, home):
    fill_profile(5)
    decisions = stats(cli)["decisions"]
    run_sql("UPDATE tallies SET tally = x'c1' WHERE kind = 'all' AND series = 'winnings'")
    assert stats(cli)["decisions"] == decisions
    fill_profile(2)
    assert sum(table["rounds"] for table in stats(cli)["tables"]) == 7
    assert not list(home.glob("*damaged*"))


@pytest.mark.parametrize("value", [b"\xff", b'"\xff"', 7, "[", b'{"best": "\xff"}'])
def test_a_bad_note_costs_that_note(value):
    from tui_blackjack.practice.scores import Scores

    fill_profile(1)
    run_sql("INSERT INTO notes VALUES ('You', 'bad', ?), ('You', 'good', x'31')", value)
    with closing(SavedGame.open()) as saved:
        assert Scores.load(saved.note("You", "bad")) == Scores()
        assert (saved.note("You", "good"), saved.notices) == (b"1", [])


@pytest.mark.parametrize(
    "spoilt",
    [
        "'{'",
        "json_set(CAST(state AS TEXT), '$.seats', 3)",
        "json_set(CAST(state AS TEXT), '$.rules.decks', 99)",
        "json_set(CAST(state AS TEXT), '$.answers', json('[[\"hit\", null]]'))",
    ],
)
def test_a_bad_state_costs_neither_the_bankroll_nor_the_history(spoilt, cli, home):
    fill_profile(5)
    before = stats(cli)
    run_sql(f"UPDATE game SET state = {spoilt}")
    bad = run_sql("SELECT state FROM game")
    assert stats(cli) == before
    for notices in 1, 0:
        game = open_game(FIRST_TABLE)
        assert (len(game.saved.notices), game.saved.saving) == (notices, True)
        assert game.wagers.check(watching=False)
        game.saved.close()
    assert (stats(cli), list(home.glob("*damaged*"))) == (before, [])
    assert run_sql("SELECT value FROM damaged") == bad


def test_a_bad_page_costs_the_rounds_on_it(cli):
    fill_profile(60)
    before, lines = stats(cli), cli("export").stdout.splitlines()
    ((line,),) = run_sql("SELECT line FROM rounds WHERE id = 30")
    with database_path().open("r+b") as file:
        file.seek(file.read().index(line) // 4096 * 4096)
        file.write(b"\xff" * 4096)
    with closing(SavedGame.open()) as saved:
        rounds = PastRounds(saved)
        lost = [60 - place for place in range(60) if not rounds.at(place)]
        assert "carried over" in saved.notices[0]
    assert 30 in lost and len(lost) < 10
    assert stats(cli) == before
    kept = [line for number, line in enumerate(lines, 1) if number not in lost]
    assert cli("export").stdout.splitlines() == kept


async def test_what_the_game_wrote_it_reads(home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "cafe.toml").write_text('name = "Caf\ufffd Royal"', "utf-8")
    async with sit(preset="cafe", cards="A 9 K 9") as (app, _):
        await press(app, "enter", "y")
        assert PastRounds(app.game.saved).at(0).written.table == "Caf\ufffd Royal"
