import pytest
from hypothesis import given
from hypothesis import strategies as st

from tui_blackjack.engine.cards import DECK, format_cards, parse_cards
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.money import format_money, parse_money
from tui_blackjack.engine.rules import RULES, STANDARD
from tui_blackjack.storage.record import parse_play


def test_cards_as_people_type_them():
    assert format_cards(parse_cards(" 10♥\ufe0f,as,  k♣\ttd ")) == "TH AS KC TD"


def test_missing_suits_come_from_what_the_shoe_still_holds():
    assert sorted(format_cards(parse_cards("A A A AS", decks=1)).split()) == [
        "AC",
        "AD",
        "AH",
        "AS",
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1", "not a card"),
        ("AX", "not a card"),
        ("AS as", "too many AS"),
        ("5 5 5 5 5", "too many 5"),
    ],
)
def test_cards_that_are_refused(text, why):
    with pytest.raises(Unreadable, match=why):
        parse_cards(text, decks=1)


@given(st.lists(st.sampled_from(DECK), max_size=8))
def test_cards_round_trip(cards):
    assert parse_cards(format_cards(cards)) == cards


@given(st.integers(0, 10**12))
def test_money_round_trips(cents):
    assert parse_money(format_money(cents)) == cents


@pytest.mark.parametrize(("text", "cents"), [("2.5", 250), (".50", 50), (" $1,000 ", 100_000)])
def test_money_as_people_type_it(text, cents):
    assert parse_money(text) == cents


@pytest.mark.parametrize("text", ["", "$", ".", "2,50", "1.234", "-5", "1e3", "ten"])
def test_money_that_is_ambiguous_or_wrong(text):
    with pytest.raises(Unreadable):
        parse_money(text)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"deks": 2}, "did you mean 'decks'"),
        ({"decks": 9}, "allowed: 1, 2"),
        ({"decks": True}, "decks cannot be"),
        ({"penetration": "nan"}, "from 0.25 to 0.95"),
        ({"min_bet": 2000}, "above max_bet"),
        ({"decks": 1, "Decks": 2}, "twice"),
    ],
)
def test_bad_rules_name_the_cause(changes, why):
    with pytest.raises(Unreadable, match=why):
        STANDARD.changed(changes)


@given(st.text("AT1025sh♠,.$DP \n\ufe0fé²٣") | st.text(), st.sampled_from(list(RULES)))
def test_readers_take_any_text_or_say_why_not(text, rule):
    for read in (parse_cards, parse_money, parse_play, lambda t: STANDARD.changed({rule: t})):
        try:
            assert read(text) is not None
        except Unreadable as error:
            assert len(str(error)) < 200
