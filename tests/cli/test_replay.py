import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.storage.history_reader import LONGEST_LINE, read_line
from tui_blackjack.storage.record import replay

REFERENCE = Path(__file__).parents[1] / "reference" / "rounds.jsonl"
ROUND = {
    "rules": {"surrender": "late"},
    "cards": "8S AH 8D 9C 3H TD KS",
    "boxes": [{"bet": 10, "insurance": 5, "plays": "P D S"}],
}
LINE = json.dumps(ROUND)
RESULT = '{"net": [5], "hands": [["8S 3H TD", "8D KS"]], "dealer": "AH 9C"}\n'


def with_box(**fields):
    return json.dumps(ROUND | {"boxes": [ROUND["boxes"][0] | fields]})


def test_a_line_gives_its_net_hands_and_dealer(cli):
    result = cli("replay", "-", "--json", input=LINE)
    assert (result.exit_code, result.stdout) == (0, RESULT)


def test_every_reference_round(cli):
    cases = [json.loads(line) for line in REFERENCE.read_text("utf-8").splitlines()]
    result = cli("replay", "-", "--json", input="\n".join(json.dumps(c["round"]) for c in cases))
    assert result.exit_code == 1
    for number, (case, line) in enumerate(zip(cases, result.stdout.splitlines(), strict=True), 1):
        if case.get("refused"):
            assert json.loads(line)["error"].startswith(f"line {number}: box 1: "), case["why"]
        else:
            assert json.loads(line)["net"] == case["net"], case["why"]


@pytest.mark.parametrize(
    "written",
    [
        f"\ufeff{LINE}\n{LINE}",
        f"{LINE}\r\n{LINE}\r\n",
        f"{LINE}\r{LINE}\r",
        f"\n\n{LINE}\n  \t\n{LINE}\n\n",
        f"{LINE.upper()}\n{LINE.lower()}",
        LINE.replace("8S AH 8D", "8♠,a♥, 8♦").replace("TD", "10d") + "\n" + LINE,
        with_box(bet=10.0, insurance="$5.00", plays="p,d10,s") + "\n" + with_box(mood="good"),
        LINE.replace('"late"', '"late", "decks": 2.0') + "\n" + LINE.replace("10", "1e1"),
    ],
    ids=["bom", "crlf", "cr", "blank", "case", "cards", "amounts", "numbers"],
)
def test_other_ways_to_write_it_give_the_same_result(written, cli, tmp_path):
    (tmp_path / "history").write_bytes(written.encode())
    result = cli("replay", tmp_path / "history", "--json")
    assert (result.exit_code, result.stdout) == (0, RESULT * 2)


BAD_LINES = {
    "not JSON": LINE[:-9],
    "must be an object": "[1, 2]",
    "longer than 65,536": LINE + " " * 3 * LONGEST_LINE + "x",
    "nested too deeply": "[" * 60_000,
    "number is too long": with_box(bet=1).replace("1", "1" * 5000, 1),
    "cards is missing": '{"boxes": []}',
    "1 to 7 boxes, not 0": json.dumps(ROUND | {"boxes": []}),
    "did you mean 'surrender'": LINE.replace("surrender", "surender"),
    "did you mean 'insurance'": LINE.replace("insurance", "insurence"),
    "insurance belongs inside a box": json.dumps(ROUND | {"insurance": 5}),
    "field 'insured'": LINE.replace("insurance", "insured"),
    "hit_soft_17 is a house rule": json.dumps(ROUND | {"hit_soft_17": True}),
    "cannot name a preset": LINE.replace('"rules": {"surrender": "late"}', '"preset": "reno"'),
    "'bet' is given twice": LINE.replace('"bet": 10', '"bet": 10, "Bet": 20'),
    "'1X' is not a card": LINE.replace("8S", "1X"),
    "too many 8S": json.dumps(ROUND | {"rules": {"decks": 1}, "cards": "8S 8S 8S 8S"}),
    "too few cards": LINE.replace(" KS", ""),
    "box 1: a play is missing": with_box(plays="P D"),
    "the play H is left over": with_box(plays="P D S H"),
    "a split hand cannot surrender": with_box(plays="P R"),
    "plays must be text": with_box(plays=["P"]),
    "whole dollars": with_box(bet=10.5),
    "bet: '-10' is not an amount": with_box(bet=-10),
    "bet: 'True' is not an amount": with_box(bet=True),
    "bet: 'nan' is not an amount": with_box(bet=float("nan")),
    "insurance: '0.125' is not an amount": with_box(insurance=0.125),
    "there is no box 8": with_box(box=8),
    "boxes go in order": with_box(box=0),
    "at most 3 bets": with_box(behind=[{"bet": 5}] * 3),
}


@pytest.mark.parametrize("cause", BAD_LINES)
def test_a_bad_line_is_named_and_the_others_still_run(cause, cli):
    result = cli("replay", "-", "--json", input=f"{LINE}\n\n{BAD_LINES[cause]}\n{LINE}\n")
    before, bad, after = result.stdout.splitlines(keepends=True)
    assert (result.exit_code, before, after) == (1, RESULT, RESULT)
    assert json.loads(bad)["error"].startswith("line 3: ")
    assert cause in json.loads(bad)["error"]


def test_a_line_in_another_encoding_is_named(cli):
    result = cli("replay", "-", input=LINE.replace("}]", ', "name": "Zoë"}]').encode("latin-1"))
    assert result.exit_code == 1
    assert "line 1: the line is not UTF-8" in result.stderr


def test_a_missing_file_is_a_wrong_call(cli, tmp_path):
    result = cli("replay", tmp_path / "lost.jsonl")
    assert result.exit_code == 2
    assert "lost.jsonl" in result.stderr


def test_bets_behind_have_their_own_results_and_account(cli):
    behind = [{"name": "Zoë [b]", "bet": 20, "plays": "2"}, {"bet": 5, "plays": "P N"}]
    line = with_box(box=3, name="Ann\x1b", behind=behind)
    result = json.loads(cli("replay", "-", "--json", input=line).stdout)
    assert (result["net"], result["behind"]) == ([5], [[-20, 0]])
    account = [
        " ".join(each.split()) for each in cli("replay", "-", input=line).stdout.splitlines()
    ]
    assert account[:8] == [
        "Line 1, surrender=late",
        "Box 3: Ann, bet $10, insured for $5, split, doubled for $10, stood",
        "insurance lost -$5",
        "8♠ 3♥ 10♦ (21) won +$20",
        "8♦ K♠ (18) lost -$10",
        "in all +$5",
        "Behind: Zoë [b], bet $20, declined insurance, rode the second hand",
        "8♦ K♠ (18) lost -$20",
    ]
    assert account[-2] == "Dealer: A♥ 9♣ (soft 20)"


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=4,
)
FIELDS = ("rules", "cards", "boxes", "cut", "box", "name", "bet", "insurance", "plays", "behind")


@settings(max_examples=200)
@given(st.sampled_from(FIELDS), ANY_JSON)
def test_any_value_in_any_field_is_played_or_refused_in_words(field, value):
    line = json.dumps(json.loads(with_box(**{field: value})) | {field: value})
    try:
        assert replay(read_line(line).record).question is None
    except BlackjackError as error:
        assert 0 < len(str(error).encode()) < 600
