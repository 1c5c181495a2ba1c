"""Values as people type them, through the flags and files that take them."""

import json

import pytest

from tests.controlling import practice_table, run
from tui_blackjack.config.systems import find_system
from tui_blackjack.engine.cards import SPANISH_DECK, format_cards, parse_cards
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.money import parse_whole_dollars
from tui_blackjack.engine.rules import STANDARD
from tui_blackjack.strategy.typed_hands import parse_hand

ROUND = {"cards": "TS 9S TH 9H", "boxes": [{"bet": 10, "plays": "S"}]}


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("max_bet", "1,000", 1000),
        ("max_bet", "2.5K", 2500),
        ("min_bet", "$25", 25),
        ("min_bet", "$ 25.00", 25),
        ("penetration", "75%", 0.75),
        ("penetration", "75", 0.75),
        ("penetration", 75, 0.75),
        ("penetration", "62.5 %", 0.625),
        ("penetration", "3/4", 0.75),
        ("blackjack_pays", "3/2", "3:2"),
        ("blackjack_pays", 1.5, "3:2"),
        ("blackjack_pays", "6-5", "6:5"),
        ("blackjack_pays", "even money", "1:1"),
        ("surrender", "no", "none"),
        ("surrender", False, "none"),
        ("charlie", "off", "none"),
        ("hit_soft_17", "on", True),
        ("insurance", "N", False),
        ("side_perfect_pairs", "25 / 12 / 6", "25/12/6"),
        ("side_perfect_pairs", "25-12-6", "25/12/6"),
        ("side_perfect_pairs", "Generous", "25/15/5"),
        ("side_perfect_pairs", "no", "none"),
        ("side_royal_match", "25:1/5:2/5 to 2", "25/2.5/2.5"),
        ("side_lucky_ladies", "1,000/125/19/9/4", "1000/125/19/9/4"),
    ],
)
def test_a_rule_as_typed(key, typed, value):
    assert getattr(STANDARD.changed({key: typed}), key) == value


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("surrender", "yes"),
        ("penetration", "1"),
        ("penetration", "0,75"),
        ("min_bet", "2,50"),
        ("min_bet", "12.50"),
        ("max_bet", "all"),
        ("blackjack_pays", "2:3"),
        ("side_perfect_pairs", "25/12/6.25"),
        ("side_perfect_pairs", "yes"),
    ],
)
def test_what_is_ambiguous_is_quoted(key, typed):
    with pytest.raises(Unreadable, match=f"'{typed}'"):
        STANDARD.changed({key: typed})


def test_the_bet_prompt_takes_a_thousand_and_all():
    (prompt,) = run(practice_table(), "amount")
    assert prompt.read("1k") == prompt.read("all") == prompt.read("$1,000") == 100_000
    with pytest.raises(Unreadable, match=r"'12\.50' is not an amount in whole dollars"):
        prompt.read("12.50")


def test_a_bet_as_typed():
    assert parse_whole_dollars("1k") == 100_000
    assert parse_whole_dollars(" All ", everything=12_350) == 12_300
    with pytest.raises(Unreadable, match="whole dollars, such as 25 or 1,000"):
        parse_whole_dollars("ten")


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [
        ("A7", "A7"),
        ("88", "88"),
        ("22", "22"),
        ("KQ", "KQ"),
        ("106", "T6"),
        ("10-6", "T6"),
        ("AhKs", "AK"),
        ("♠10 ♥6", "T6"),
        ("16", "T6"),
        ("H16", "T6"),
        ("hard 11", "65"),
        ("8", "53"),
        ("soft 18", "A7"),
        ("S12", "AA"),
        ("P8", "88"),
        ("pair of 10s", "TT"),
    ],
)
def test_a_hand_as_typed(cli, typed, ranks):
    assert "".join(card.rank for card in parse_hand(typed)) == ranks
    spelt_out = cli("advise", " ".join(ranks), "9", "--json")
    assert cli("advise", typed, "9", "--json").stdout == spelt_out.stdout != ""


def test_suits_stay_with_their_cards():
    assert format_cards(parse_cards("AhKs ♠10♦2 3♣4")[:5]) == "AH KS TS 2D 3C"


@pytest.mark.parametrize("typed", ["soft 8", "A", "31", "1 6", "hard 25"])
def test_a_hand_that_is_not_one(typed):
    with pytest.raises(Unreadable):
        parse_hand(typed)


def test_a_plain_ten_is_a_court_card_where_there_are_no_10s():
    assert [card.value for card in parse_hand("20", 1, SPANISH_DECK)] == [10, 10]
    with pytest.raises(Unreadable, match="Spanish deck has no TS"):
        parse_hand("TS 6", 1, SPANISH_DECK)


def test_the_simulator_takes_money_as_typed(cli):
    assert "is not an amount" in cli("simulate", "--unit", "lots").output
    typed = cli("simulate", "--unit", "$25", "--bankroll", "$10,000", "--rounds", "x").output
    assert "'x'" in typed  # the amounts were taken, and it got as far as the rounds


def test_tags_may_be_in_quotes_and_a_table_may_have_a_title_as_other_files_do(home, cli):
    (home / "systems").mkdir(parents=True)
    (home / "systems/a.toml").write_text('tags = { 2 = "0.5", 5 = "+1", A = "-1" }')
    assert find_system("a").tags == (-1, 0.5, 0, 0, 1, 0, 0, 0, 0, 0)
    (home / "t.toml").write_text('title = "Corner House"')
    assert "Corner House" in cli("edge", "--rules", home / "t.toml").stdout


def test_court_cards_may_repeat_the_tens_tag(home):
    (home / "systems").mkdir(parents=True)
    (home / "systems/a.toml").write_text("tags = { 5 = 4, 10 = -1, J = -1, Q = -1, k = -1 }")
    (home / "systems/b.toml").write_text("tags = { 5 = 4, 10 = -1, J = -2 }")
    (home / "systems/c.toml").write_text("tags = [0, 0, 0, 0, 4, 0, 0, 0, 0, -1, -1, -1, -1]")
    assert find_system("a").tags == find_system("c").tags == (0, 0, 0, 0, 4, 0, 0, 0, 0, -1)
    with pytest.raises(Unreadable, match="J"):
        find_system("b")


@pytest.mark.parametrize(
    ("text", "cause"), [("decks\xa0= 2", "no-break space"), ("\n# nothing\n", "holds no rules")]
)
def test_a_rules_file_names_its_fault(cli, tmp_path, text, cause):
    (tmp_path / "r.toml").write_text(text, encoding="utf-8")
    result = cli("edge", "--rules", tmp_path / "r.toml")
    assert (result.exit_code, result.output.count(cause)) == (2, 1)


@pytest.mark.parametrize(
    ("history", "cause"),
    [
        ((json.dumps(ROUND) + "\r\n").encode("utf-16") * 3, "UTF-16"),
        (json.dumps(ROUND).replace(": ", ":\xa0").encode(), "no-break space"),
        (json.dumps(ROUND | {"table": "é"}, ensure_ascii=False).encode("cp1252"), "not UTF-8"),
    ],
    ids=["utf-16", "no-break", "cp1252"],
)
def test_a_history_names_its_fault_once(cli, history, cause):
    result = cli("replay", "-", input=history)
    assert (result.exit_code, result.output.count("Error"), cause in result.output) == (1, 1, True)


def test_a_replacement_character_in_a_name_is_only_text(cli):
    line = json.dumps(ROUND | {"table": "Caf\ufffd Royal"}, ensure_ascii=False).encode()
    assert "Caf\ufffd Royal" in cli("replay", "-", input=line).stdout
