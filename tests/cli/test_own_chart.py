"""`--chart FILE`, and charts and advice at the tables with unusual rules."""

import json

import pytest
from pytest import approx

STANDARD = ("--preset", "standard")
TOP = "hand,2,3,4,5,6,7,8,9,T,A\n"
TIMID = TOP + "H16,S,S,S,S,S,S,S,S,S,S\nP8,P,P,P,P,P,P,P,P,S,S\n"


@pytest.fixture
def with_chart(cli, tmp_path):
    def run(text, command, *more):
        (tmp_path / "mine.csv").write_bytes(text.encode())
        table = () if "--preset" in more else STANDARD
        return cli(command, *table, "--chart", tmp_path / "mine.csv", *more)

    return run


@pytest.mark.parametrize("preset", ["charity", "free-bet", "spanish-21", "blackjack-plus"])
def test_a_chart_reads_back_as_it_was_written(cli, with_chart, preset):
    written = cli("chart", "--preset", preset, "--format", "csv").stdout
    edges = json.loads(with_chart(written, "edge", "--preset", preset, "--json").stdout)
    assert edges["chart_pct"] == approx(edges["basic_pct"], abs=1e-12)
    assert "cell for cell" in with_chart(written, "chart", "--preset", preset).stdout


def test_each_differing_cell_is_marked_and_priced(with_chart):
    text = with_chart(TIMID, "chart").stdout
    assert text.count("S!") == 7
    assert "hard 16 against 7: S, not H" in text
    cells = json.loads(with_chart(TIMID, "chart", "--json").stdout)["differences"]
    edges = json.loads(with_chart(TIMID, "edge", "--json").stdout)
    total = edges["chart_pct"] - edges["basic_pct"]
    assert sum(cell["cost_pct"] for cell in cells) == approx(total, abs=0.001)
    assert with_chart(TIMID, "chart", "--format", "html").stdout.count(' own"') == 7


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffMy card;;\r\n\r\n" + TIMID.replace(",", ";").replace("\n", "\r\n"),
        TIMID.lower().replace(",t,", ",10,"),
        TIMID.replace("H16", "Hard 16").replace("P8", "Pairs\n" + TOP + '"8,8"'),
        "hand,A,2,3,4,5,6,7,8,9,10\n16,S,,,,,,S,S,S,S\n8-8,S,,,,,,,,,S\n",
    ],
)
def test_a_chart_as_people_save_it(with_chart, text):
    expected = with_chart(TIMID, "chart", "--format", "csv").stdout
    assert with_chart(text, "chart", "--format", "csv").stdout == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TIMID.replace("P,S,S", "P,X,S"), "row 3: 8,8 against T cannot be 'X'"),
        (TIMID.replace("H16,S", "H16,P"), "hard 16 against 2 cannot be 'P'; only a pair"),
        (TIMID.replace("P8,P", "P8,P4"), "a split takes no digit"),
        (TIMID.replace("H16", "H26"), "row 2: 'H26' is not a hand"),
        (TIMID.replace("H16,S", "D16,H"), "R to give up the double"),
        (TIMID.replace("H16,S,", "H16,"), "one cell for each of the ten upcards"),
        (TIMID.replace("H16,", "H16,S,"), "one cell for each of the ten upcards"),
        (TIMID + "16,H,H,H,H,H,H,H,H,H,H", "row 4: hard 16 is given twice"),
        (TIMID.removeprefix(TOP), "no row names the ten upcards"),
        (TOP, "no hand"),
    ],
)
def test_a_bad_chart_names_its_cause(with_chart, text, cause):
    result = with_chart(text, "edge")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "mine.csv: " in result.stderr
    assert cause in " ".join(result.stderr.split())


@pytest.mark.parametrize(
    ("preset", "words"),
    [("spanish-21", ["S4*", "Doubled", "in spades", "this many cards"]), ("free-bet", ["Token"])],
)
def test_a_variant_s_chart_explains_itself(cli, preset, words):
    text = cli("chart", "--preset", preset).stdout
    page = cli("chart", "--preset", preset, "--format", "html").stdout
    assert max(map(len, text.splitlines())) < 80
    assert all(each in text and each in page for each in words)


@pytest.mark.parametrize(
    ("preset", "call", "best"),
    [
        ("free-bet", ("9 8", "9"), "stand"),
        ("free-bet", ("9 8", "9", "--token"), "hit"),
        ("spanish-21", ("6H 8D", "6"), "stand"),
        ("spanish-21", ("6S 8S", "6"), "hit"),
        ("spanish-21", ("6S 8S", "6", "--seen", "7S " * 6), "stand"),
        ("spanish-21", ("6 5 4", "9", "--doubled"), "surrender"),
        ("spanish-21", ("6 5 4", "6", "--doubled"), "stand"),
        ("blackjack-plus", ("2 3 4 6", "6"), "hit"),
    ],
)
def test_advise_takes_any_hand(cli, preset, call, best):
    assert json.loads(cli("advise", *call, "--preset", preset, "--json").stdout)["best"] == best


@pytest.mark.parametrize(
    ("preset", "call", "cause"),
    [
        ("standard", ("9 8", "9", "--token"), "only a free split gives a token"),
        ("standard", ("6 5 4", "9", "--doubled"), "no rescue"),
        ("spanish-21", ("6 5", "9", "--doubled"), "three cards or more"),
        ("blackjack-plus", ("2 2 2 2 3 3", "9"), "has won before"),
    ],
)
def test_advise_refuses_a_hand_that_the_table_cannot_deal(cli, preset, call, cause):
    result = cli("advise", *call, "--preset", preset)
    assert result.exit_code == 2
    assert cause in result.stderr
