import csv
import json
import subprocess
import sys

import pytest
from pytest import approx

from tests.strategy.figures import rows_of

STANDARD = ("--preset", "standard")


def published_chart():
    rows = [row for row in rows_of("charts") if row.pop("rules") == "decks=6 surrender=late"]
    return {row.pop("hand"): row for row in rows}


def test_edge(cli):
    table = (*STANDARD, "--set", "hit_soft_17=true")
    edges = json.loads(cli("edge", *table, "--json").stdout)
    assert edges["optimal_pct"] == approx(0.615389, abs=0.002)
    assert 0 < edges["basic_pct"] - edges["optimal_pct"] < 0.01
    assert "0.615%  optimal play" in cli("edge", *table).stdout


def test_chart_as_json_and_csv(cli):
    table = (*STANDARD, "--set", "surrender=late")
    assert json.loads(cli("chart", *table, "--json").stdout) == published_chart()
    rows = csv.DictReader(cli("chart", *table, "--format", "CSV").stdout.splitlines())
    assert {row.pop("hand"): row for row in rows} == published_chart()


def test_chart_as_text_fits_a_terminal_and_explains_only_its_own_letters(cli):
    text = cli("chart", "--preset", "charity").stdout
    assert max(map(len, text.splitlines())) < 80
    assert "double, else hit" in text
    assert "surrender" not in text
    assert "take even money" in " ".join(text.split())


def test_the_card_holds_every_cell_and_keeps_a_table_s_name_as_text(cli, tmp_path):
    rules = tmp_path / "mine.toml"
    rules.write_text('name = "<b>Café</b> $5"\n', encoding="utf-8")
    page = cli("chart", "--rules", rules, "--format", "html").stdout
    assert page.count("<td ") == 360
    assert "<h1>&lt;b&gt;Caf&#233;&lt;/b&gt; $5</h1>" in page


def test_advise_from_a_given_shoe(cli):
    row = next(row for row in rows_of("exact_hands") if row["split"])
    shoe = ("--shoe", row["shoe"].replace(" ", ","), "--set", row["rules"], *STANDARD)
    answer = json.loads(cli("advise", row["hand"], row["upcard"], *shoe, "--json").stdout)
    published = {play: float(row[play]) for play in ("stand", "hit", "double", "split")}
    assert answer["ev"] == approx(published, abs=1e-8)
    assert answer["best"] == max(published, key=published.get)


def test_seen_cards_change_the_advice(cli):
    def best(*seen):
        return json.loads(cli("advise", "10,6", "k", *STANDARD, *seen, "--json").stdout)["best"]

    assert (best(), best("--seen", "5 5 4 4 5♥")) == ("hit", "stand")


def test_advise_says_that_an_early_surrender_comes_first(cli):
    call = ("advise", "T 4", "T", "--set", "surrender=early")
    assert "Early surrender is decided before the peek" in cli(*call).stdout
    answer = json.loads(cli(*call, "--json").stdout)
    assert (answer["best"], answer["early_surrender"]["best"]) == ("hit", "surrender")
    assert "surrender" not in answer["ev"]


def test_indices(cli):
    call = ("indices", *STANDARD, "--system", "Hi-Lo", "--top", 2)
    first, second = json.loads(cli(*call, "--json").stdout)
    assert first.pop("gain_pct") > second["gain_pct"]
    assert list(first.values()) == ["insurance", "A", 3, "insure", "decline"]
    assert "hard 16      T         0  stand        hit" in cli(*call).stdout


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (("advise", "T", "6"), "two or more cards"),
        (("advise", "T 6", "5 5"), "the upcard is one card"),
        (("advise", "T X", "5"), "'X' is not a card"),
        (("advise", "T 6 9", "5"), "bust at 25"),
        (("advise", "AS 5", "AS", "--set", "decks=1"), "too many AS"),
        (("advise", "A A", "A", "--seen", "A A", "--set", "decks=1"), "too many A"),
        (("advise", "T 6", "5", "--shoe", "1 2 3"), "ten counts"),
        (("advise", "T 6", "5", "--shoe", "4 4 4 4 4 4 4 4 4 -1"), "'-1'"),
        (("advise", "T 6", "5", "--shoe", "4 4 4 4 4 4 4 4 4 999"), "the most is 416"),
        (("advise", "T 6", "5", "--shoe", "4 4 4 4 0 4 4 4 4 16"), "value 5"),
        (("advise", "T 6", "5", "--shoe", "0 0 0 0 1 1 0 0 0 1"), "no cards left"),
        (("chart", "--json", "--format", "csv"), "not both"),
        (("indices", "--system", "hi-low"), "did you mean 'hi-lo'"),
    ],
)
def test_bad_input_names_its_cause(cli, call, cause):
    result = cli(*call)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_the_commands_do_not_import_textual():
    script = """
import sys
from tui_blackjack.cli.main import main
for call in ["edge"], ["chart"], ["advise", "8 8", "T"]:
    main(call, standalone_mode=False)
sys.exit("textual" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
