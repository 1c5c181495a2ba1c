import csv
import io
import json
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

from tests.random_tables import random_answer, random_bets, random_rules
from tests.saved_rounds import entry_of, fill_profile, state_with
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import STANDARD
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.storage.database import database_path
from tui_blackjack.storage.saved_game import SavedGame


def save_rounds(rounds, **fields):
    saved = SavedGame.open()
    saved.save(state_with(), *(entry_of(round_, **fields) for round_ in rounds))
    saved.close()


def exact_lines(text):
    return [json.loads(line, parse_float=Decimal) for line in text.splitlines()]


def test_a_new_player_has_nothing_to_export_and_no_file_is_made(cli, home):
    assert cli("export").stdout == ""
    assert cli("export", "--format", "CSV").stdout.startswith("round,time,")
    stats = json.loads(cli("stats", "--json").stdout)
    assert (stats["bankroll"], stats["rounds"], stats["accuracy"]) == (1000, 0, None)
    assert "No rounds yet" in cli("stats").stdout
    assert not home.exists()


def test_every_exported_round_replays_to_what_was_paid(cli):
    rng, rounds = random.Random(5), []
    for seed in range(300):
        rules = random_rules(rng)
        bets = random_bets(rng, rules)
        # Short bankrolls force some answers, and a replay knows no bankroll.
        staked = {b.bettor: sum(o.amount for o in bets if o.bettor == b.bettor) for b in bets}
        chips = {name: amount + rng.choice((0, 700, 90_000)) for name, amount in staked.items()}
        round_ = Round(rules, Shoe.shuffled(rules, seed), bets, chips)
        while round_.question:
            round_.play(*random_answer(rng, round_.question))
        rounds.append(round_)
    save_rounds(rounds)
    paid = [Decimal(net) / 100 for round_ in rounds for net in round_.net.values()]
    exported = cli("export").stdout
    replayed = cli("replay", "-", "--json", input=exported)
    assert replayed.exit_code == 0
    results = exact_lines(replayed.stdout)
    assert [line["net"] for line in exact_lines(exported)] == [each["net"] for each in results]
    assert paid == [
        net
        for each in results
        for box, front in enumerate(each["net"])
        for net in (front, *(each["behind"][box] if "behind" in each else ()))
    ]
    rows = csv.DictReader(io.StringIO(cli("export", "--format", "csv").stdout))
    assert paid == [Decimal(row["net"]) for row in rows]
    assert cli("replay", "-", input=exported).stdout.count("Line ") == len(rounds)


def test_names_stay_text_in_a_spreadsheet(cli):
    name = '=1+1, "Zoë"'
    save_rounds([Round(STANDARD, Shoe.stacked("A 9 K 9"), [Bet(500, 0, name)])], table="@home")
    (row,) = csv.DictReader(io.StringIO(cli("export", "--format", "csv").stdout))
    assert (row["name"], row["table"], row["net"]) == (f"'{name}", "'@home", "7.5")
    assert json.loads(cli("export").stdout)["boxes"][0]["name"] == name


def test_export_stops_quietly_when_its_reader_does():
    fill_profile(400)
    command = [sys.executable, "-m", "tui_blackjack", "export"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as export:
        assert json.loads(export.stdout.readline())["boxes"]
        export.stdout.close()
        assert export.stderr.read() == b""


def spoil(statement):
    with closing(sqlite3.connect(database_path())) as db, db:
        db.execute(statement)


def test_rounds_can_be_rescued_from_a_damaged_game_without_the_live_seed(cli):
    fill_profile(30)
    spoil("UPDATE game SET state = '{'")
    lines = exact_lines(cli("export").stdout)
    assert len(lines) == 30 and "seed" not in lines[-1]


@pytest.mark.parametrize("line", ["{}", "[", '{"rules": 1}', "7"])
def test_csv_names_a_damaged_round(cli, line):
    fill_profile(3)
    spoil(f"UPDATE rounds SET line = CAST('{line}' AS BLOB) WHERE id = 2")
    result = cli("export", "--format", "csv")
    assert (result.exit_code, "round 2" in result.stderr) == (2, True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("name", ["export", "stats", "edge"])
def test_a_full_disk_is_named_without_a_traceback(name):
    fill_profile(3)
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "tui_blackjack", name]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Error: No space left on device\n")


def test_stats_by_sitting_by_table_and_for_all_time(cli):
    fill_profile(210, sitting=100)

    def stats(*options):
        return exact_lines(cli("stats", "--json", *options).stdout)[0]

    whole = stats()
    assert whole["rounds"] == 210
    assert whole["net"] == sum(line["net"][1] for line in exact_lines(cli("export").stdout))
    assert whole["net"] == whole["house_edge"] + whole["mistakes"] + whole["luck"]
    assert whole["house_edge"] == Decimal("-10.5")
    assert whole["net"] == sum(table["net"] for table in whole["tables"])
    assert stats("--sitting")["rounds"] == 10
    assert stats("--table", "vegas-strip", "--person", "you")["rounds"] == 90
    assert "Costliest leaks" in cli("stats").stdout
    for options in ("--table", "Europaen"), ("--person", "Mabel"):
        refused = cli("stats", *options)
        assert (refused.exit_code, options[1] in refused.stderr) == (2, True)
