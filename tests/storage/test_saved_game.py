import json
import os
import queue
import random
import sqlite3
import threading
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from tests.saved_rounds import casual_round, fill_profile, state_with
from tui_blackjack.storage import database, past_rounds, tallies
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.state import PLAYER, SavedShoe


@pytest.fixture
def open_game():
    games = []

    def open_one():
        games.append(SavedGame.open())
        return games[-1]

    yield open_one
    for game in games:
        game.close()


def a_round(seed=1):
    return casual_round(random.Random(seed), "vegas-strip")


def test_the_game_opens_as_it_was_left(open_game):
    saved = open_game()
    assert (saved.state, saved.notices, saved.saving) == (None, [], True)
    saved.save(state_with(123_450), a_round())
    saved.put_note(PLAYER, "best time", b"24.5")
    saved.close()
    again = open_game()
    assert again.state == state_with(123_450)
    assert again.note(PLAYER, "best time") == b"24.5"
    assert again.note("Ann", "best time") is None
    assert (again.sitting, again.sitting_summary(PLAYER).count) == (2, 0)


def test_a_second_copy_cannot_spend_the_first_ones_chips(open_game):
    first = open_game()
    first.save(state_with(50_000))
    second = open_game()
    assert (second.state, second.saving) == (None, False)
    assert "Another copy" in second.notices[0]
    second.save(state_with(0), a_round())
    first.close()
    third = open_game()
    assert (third.state, third.saving) == (state_with(50_000), True)
    assert past_rounds.count_rounds(third.db) == 0


def test_commands_read_while_a_game_is_open(open_game, cli):
    open_game().save(state_with(101_250), a_round())
    stats = json.loads(cli("stats", "--json").stdout)
    assert (stats["bankroll"], stats["rounds"]) == (1012.5, 1)
    assert len(cli("export").stdout.splitlines()) == 1


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"a shopping list\n" * 500),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "lost table": lambda path: run_sql(path, "DROP TABLE tallies"),
    "another program's": lambda path: run_sql(path, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_aside(damage, open_game, home, cli):
    fill_profile(5)
    path = database.database_path()
    DAMAGE[damage](path)
    damaged = path.read_bytes()
    refused = cli("stats")
    assert refused.exit_code == 2
    assert "is damaged" in refused.stderr
    saved = open_game()
    (kept,) = home.glob("*damaged*.sqlite")
    assert kept.read_bytes() == damaged
    assert str(kept) in saved.notices[0]
    assert saved.saving
    assert (saved.state is not None) == (damage != "not a database")  # what can be read is kept
    if damage == "lost table":
        assert saved.read(past_rounds.count_rounds) == 5


def test_a_second_damaged_file_does_not_replace_the_first(open_game, home):
    home.mkdir()
    for text in "first", "second":
        database.database_path().write_text(text * 100)
        open_game().close()
    assert {path.read_text()[:5] for path in home.glob("*damaged*")} == {"first", "secon"}


@pytest.mark.parametrize("found_by", ["saving", "reading"])
def test_damage_found_in_play_keeps_the_bankroll(found_by, open_game, home):
    fill_profile(5)
    path = database.database_path()
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'rounds'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    saved = open_game()
    state = saved.state
    if found_by == "saving":
        saved.save(state, a_round())
    assert saved.read(past_rounds.count_rounds) == (found_by == "saving")
    assert "damaged" in saved.notices[0]
    saved.close()
    assert open_game().state == state
    assert len(list(home.glob("*damaged*.sqlite"))) == 1


def test_a_newer_versions_data_is_left_untouched(open_game, home, cli):
    fill_profile(5)
    run_sql(database.database_path(), "PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.iterdir()}
    saved = open_game()
    saved.save(state_with(1), a_round())
    assert not saved.saving
    assert "newer version" in saved.notices[0]
    for command in "stats", "export":
        refused = cli(command)
        assert refused.exit_code == 2
        assert "newer version" in refused.stderr
    saved.close()
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_a_folder_that_cannot_be_made_still_plays(open_game, home):
    home.write_text("a file is in the way")
    saved = open_game()
    saved.save(state_with(), a_round())
    assert not saved.saving
    assert saved.notices[0].startswith("Not saving")
    assert saved.sitting_summary(PLAYER).count == 1


def test_a_read_only_folder_opens_with_the_saved_bankroll(open_game, home):
    fill_profile(5)
    for path in [*home.iterdir(), home]:
        path.chmod(0o555)
    try:
        (home / "probe").touch()
        pytest.skip("this user can write to a read-only folder")
    except PermissionError:
        pass
    saved = open_game()
    assert saved.state is not None
    saved.save(state_with(1), a_round())
    assert not saved.saving
    assert ["read-only" in notice for notice in saved.notices] == [True]
    assert saved.read(past_rounds.count_rounds) == 5
    home.chmod(0o755)


def test_a_full_disk_says_so_once_and_saving_resumes_with_room(open_game):
    saved = open_game()
    saved.db.execute("PRAGMA max_page_count = 1")  # no more than it has
    for seed in range(30):
        saved.save(state_with(seed), a_round(seed))
    assert not saved.saving
    assert ["disk is full" in notice for notice in saved.notices] == [True]
    saved.db.execute("PRAGMA max_page_count = 100000")
    saved.save(state_with(777))
    assert (saved.saving, saved.notices[-1]) == (True, "Saving again.")
    saved.close()
    again = open_game()
    assert again.state == state_with(777)
    assert past_rounds.count_rounds(again.db) == 30


def test_a_disk_that_is_already_full_opens_with_the_saved_bankroll(open_game):
    resource = pytest.importorskip("resource")
    fill_profile(5)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        saved = open_game()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (saved.saving, saved.read(past_rounds.count_rounds)) == (False, 5)
    assert saved.state is not None
    assert "disk is full" in saved.notices[0]


@pytest.mark.parametrize("room_is_made", [True, False])
def test_quitting_saves_what_waited_or_says_that_it_could_not(room_is_made, open_game):
    saved = open_game()
    saved.db.execute("PRAGMA query_only = ON")
    for seed in range(250):
        saved.save(state_with(seed), a_round(seed % 3))
    saved.db.execute(f"PRAGMA query_only = {not room_is_made}")
    line, again = saved.close(), open_game()
    if room_is_made:
        assert (line, again.state) == (None, state_with(249))
        assert past_rounds.count_rounds(again.db) == 250
    else:
        assert line.startswith("Your last 250 rounds could not be saved: cannot write to")


def test_a_note_and_its_decisions_are_one_commit_that_waits_like_a_round(open_game):
    decisions = next(filter(None, (a_round(seed).decisions for seed in range(9))))
    saved = open_game()
    saved.save(state_with(123))
    saved.put_note(PLAYER, "course", b"lesson 1")
    saved.db.execute("PRAGMA query_only = ON")
    notes = {"tournament": b"hand 3", "course": None}
    saved.commit(PLAYER, notes, drill="tournament", table="Reno", decisions=decisions)
    assert (saved.note(PLAYER, "tournament"), saved.accuracy(PLAYER)) == (b"hand 3", {})
    saved.db.execute("PRAGMA query_only = OFF")
    saved.close()
    again = open_game()
    assert (again.note(PLAYER, "tournament"), again.note(PLAYER, "course")) == (b"hand 3", None)
    assert sum(asked for asked, _ in again.accuracy(PLAYER).values()) == len(decisions)
    assert (again.state, past_rounds.count_rounds(again.db)) == (state_with(123), 0)


def test_a_round_is_synced_to_the_disk_unasked_and_off_the_games_thread(open_game, monkeypatch):
    synced = queue.Queue()
    monkeypatch.setattr("os.fsync", lambda fd: synced.put((threading.get_ident(), os.fstat(fd))))
    open_game().save(state_with(), a_round())
    thread, file = synced.get(timeout=20)
    assert thread != threading.get_ident()
    assert os.path.samestat(file, Path(f"{database.database_path()}-wal").stat())


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\home\Zoë\game.sqlite", "file:////server/home/Zo%C3%AB/game.sqlite"),
        (r"C:\100% #1\game.sqlite", "file:///C:/100%25%20%231/game.sqlite"),
    ],
)
def test_sqlite_is_given_no_host_for_a_windows_folder(path, uri):
    assert database.uri_of(PureWindowsPath(path)) == uri


def test_a_seed_is_secret_until_its_shoe_is_over(open_game, cli):
    saved, entry = open_game(), a_round()
    saved.save(state_with(shoe=SavedShoe(entry.seed, 0, "", "", 100, "")), entry)
    assert entry.seed not in cli("export").stdout + cli("export", "--format", "csv").stdout
    assert entry.seed.encode() not in past_rounds.read_round(saved.db, 1).line
    saved.save(state_with(shoe=None))
    assert json.loads(cli("export").stdout)["seed"] == entry.seed


def test_running_sums_match_the_rounds_and_trails_stay_short(open_game, cli):
    fill_profile(1100, sitting=400)
    nets = [json.loads(line)["net"][1] * 100 for line in cli("export").stdout.splitlines()]
    db = open_game().db
    trail = tallies.read_trail(db, tallies.Winnings, tallies.ALL_TIME, PLAYER)
    assert [point.count for point in trail] == [*range(0, 1100, 8), 1100]
    assert [point.net for point in trail] == [sum(nets[: point.count]) for point in trail]
    for kind in "sitting", "table":
        scopes = tallies.read_scopes(db, kind, PLAYER)
        parts = [tallies.read_tally(db, tallies.Winnings, scope, PLAYER) for scope in scopes]
        assert (len(parts), sum(part.net for part in parts)) == (3, sum(nets))
