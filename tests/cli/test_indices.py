import json

import pytest

from tests.strategy.figures import rows_of
from tui_blackjack.coach.coach import Coach
from tui_blackjack.config.settings import load_settings, read_settings
from tui_blackjack.engine.rules import STANDARD

TABLE = ("indices", "--preset", "standard")
HEADING = "hand,upcard,index,at_or_above,below\n"


def listed(cli, *args):
    return json.loads(cli(*TABLE, "--json", *args).stdout)


def test_the_built_in_list_is_the_published_one_with_credit(cli):
    ours = listed(cli, "--indices", "Illustrious-18")
    assert [[str(value) for value in play.values()][:5] for play in ours] == [
        list(row.values())[1:] for row in rows_of("hilo_indices")
    ]
    text = cli(*TABLE, "--indices", "illustrious-18").stdout
    assert "Schlesinger" in text and "gives up 0.03" in text


def test_a_list_comes_back_from_a_file_and_from_a_name_with_the_same_gains(cli, tmp_path):
    (tmp_path / "all.csv").write_text(cli(*TABLE, "--csv", "--save", "Mine").stdout)
    assert listed(cli, "--indices", tmp_path / "all.csv") == listed(cli)
    assert listed(cli, "--indices", "MINE") == listed(cli)
    assert "gives up 0.0000%" in cli(*TABLE, "--indices", "mine").stdout
    assert "already a list" in cli(*TABLE, "--save", "mine").stderr


def test_a_file_is_read_as_a_spreadsheet_saves_it(cli, tmp_path):
    rows = ["Index;Hand;Upcard;At or above;Below;Note", ";;;;;", "+3;Insurance;;INSURE;Decline;"]
    rows += ["−1; hard 13;2;S;H;mine", "5,0;10,10;K;Split;Stand", "1;A,8;6;double;stand"]
    rows[:0] = ["sep=;", "My index plays", "", "Situation;;;Play;;"]
    (tmp_path / "x.csv").write_text("\r\n".join(rows), encoding="utf-8-sig")
    found = listed(cli, "--indices", tmp_path / "x.csv")
    assert [(play["hand"], play["upcard"], play["index"]) for play in found] == [
        ("insurance", "A", 3), ("H13", "2", -1), ("PT", "T", 5), ("S19", "6", 1)
    ]  # fmt: skip


def test_a_wrong_index_loses_and_the_computed_one_is_named(cli, tmp_path):
    (tmp_path / "x.csv").write_text(HEADING + "PT,6,-5,split,stand\n")
    assert listed(cli, "--indices", tmp_path / "x.csv")[0]["gain_pct"] < -0.03
    assert "computed +4" in cli(*TABLE, "--indices", tmp_path / "x.csv").stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "row 1 needs one column called hand"),
        ("hand,upcard,index\n", "row 1 needs one column called at_or_above"),
        (HEADING + "\nH61,T,0,stand,hit", "row 3: 'H61' is not a hand"),
        (HEADING + "H16,11,0,stand,hit", "row 2: '11' is not an upcard"),
        (HEADING + "H16,T,0.5,stand,hit", "row 2: the index cannot be '0.5'"),
        (HEADING + "H16,T,0,stand", "row 2: '' is not a play"),
        (HEADING + "H16,T,0,hit,hit", "row 2: both plays are hit"),
        (HEADING + "H16,T,0,split,hit", "row 2: hard 16 cannot split"),
        (HEADING + "T,T,5,5,split,stand", "row 2: it has more cells"),
        (HEADING + "insurance,T,3,insure,decline", "row 2: insurance is offered only"),
        (HEADING + "H16,T,0,stand,hit\n16,K,1,hit,stand", "row 3: row 2 already gives"),
        (HEADING + "H16,T,0,stand,hit\n" * 201, "at most 200 plays"),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_file_names_its_row_and_the_cause(cli, tmp_path, text, cause):
    (tmp_path / "bad.csv").write_text(text)
    said = cli(*TABLE, "--indices", tmp_path / "bad.csv").stderr
    assert "bad.csv" in said and cause in said


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("--indices", "201"), "0 to 200"),
        (("--indices", "illustrous-18"), "illustrious-18"),
        (("--indices", "illustrious-18", "--system", "ko"), "is for hi-lo"),
        (("--indices", "gone.csv"), "cannot be read"),
        (("--save", "../up"), "cannot name a list"),
    ],
)
def test_a_bad_choice_is_refused_with_the_cause(cli, args, cause):
    assert cause in cli(*TABLE, *args).stderr


def test_the_coach_uses_the_list_in_the_settings_and_outlives_it(home):
    (home / "indices").mkdir(parents=True)
    (home / "indices" / "mine.csv").write_text(HEADING + "H16,T,2,stand,hit\n")
    (home / "settings.toml").write_text('grade_against = "indices"\nindices = "mine"\n')
    settings = read_settings()
    assert [play.index for play in Coach(settings, STANDARD).strategy().indices] == [2]
    (home / "indices" / "mine.csv").unlink()
    assert len(Coach(settings, STANDARD).strategy().indices) == 18
    notices = []
    assert load_settings(notices).indices == 18 and "indices is skipped" in notices[0]


def test_a_count_on_48_cards_is_explained_and_has_indices_of_its_own(cli):
    text = cli("indices", "--preset", "spanish-21", "--top", 3).stdout
    assert "Hi-Lo is unbalanced on 48 cards" in text and "start at -24" in text
    assert "insurance" not in text
