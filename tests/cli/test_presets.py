import json
from dataclasses import replace
from pathlib import Path

import pytest

from tui_blackjack.config.choices import Choices
from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.tables import save_table
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import Rules


def test_presets_lists_every_table_with_rules_and_edge(cli, home):
    save_table("Café [b]", Rules(decks=2))
    (home / "tables" / "bad.toml").write_text("decks = 0")
    result = cli("presets", "--json")
    listed = {table["name"]: table for table in json.loads(result.stdout)}
    assert list(listed) == [*PRESETS, "café-b"]
    assert listed["macau"]["rules"]["surrender"] == "early-not-ace"
    assert listed["standard"]["basic_pct"] == pytest.approx(0.41, abs=0.01)
    assert listed["single-deck"]["dealt_pct"] == pytest.approx(0.29, abs=0.02)
    assert listed["spanish-21"]["side_bets"] == pytest.approx({"match_the_dealer": 3.055481})
    assert "bad.toml: decks cannot be '0'" in result.stderr

    words = cli("presets").stdout
    assert f"edge {listed['charity']['dealt_pct']:.2f}%   bets $2-$50" in words
    assert "6 decks, pays 3:2, stands on soft 17, late surrender, resplit aces" in words
    assert "Café [b]" in words


def test_paths_names_the_files_that_are_used(cli):
    Choices(Settings()).choose(seats=2)
    save_table("Mine", Rules())
    places = json.loads(cli("paths", "--json").stdout)
    assert Path(places["settings"]).is_file()
    assert Path(places["tables"], "mine.toml").is_file()
    assert places["saved_game"] in cli("paths").stdout


def test_every_way_to_name_the_same_rules_gives_the_same_edge(cli, home):
    def edge(*options):
        return json.loads(cli("edge", "--json", *options).stdout)["basic_pct"]

    usual = edge()
    rules = replace(PRESETS["reno"].rules, blackjack_pays="6:5")
    save_table("My Reno", rules)
    Choices(Settings()).choose(table="reno", rules=rules)
    assert edge() != usual
    assert edge("--preset", "my reno") == edge()
    assert edge("--rules", home / "tables" / "my-reno.toml") == edge()
    assert edge("--preset", "RENO", "--set", 'Blackjack-Pays = "6:5"') == edge()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--preset", "macao"], "did you mean 'macau'?"),
        (["--preset", "reno", "--rules", "x.toml"], "not both"),
        (["--rules", "absent.toml"], "absent.toml: cannot be read"),
        (["--rules", "."], "cannot be read"),
        (["--set", "decks"], "--set takes KEY=VALUE"),
        (["--set", "deck=2"], "did you mean 'decks'?"),
        (["--set", "surrender=maybe"], "allowed: none, late, early, early-not-ace"),
        (["--set", "min_bet=5000"], "above max_bet"),
    ],
)
def test_a_wrong_option_exits_2_with_the_cause(cli, options, complaint):
    result = cli("edge", *options)
    assert result.exit_code == 2
    assert complaint in result.stderr
