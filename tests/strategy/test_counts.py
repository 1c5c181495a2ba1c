import csv
import math
from fractions import Fraction
from pathlib import Path

import pytest

from tui_blackjack.config.systems import system_from_mapping
from tui_blackjack.engine.cards import CARDS, DECK
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.strategy.counting.systems import SYSTEMS, Counting, format_count

TABLE = Path(__file__).parents[1] / "reference" / "count_systems.csv"
PUBLISHED = list(csv.DictReader(TABLE.read_text(encoding="utf-8").splitlines()))
HI_LO = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]


@pytest.mark.parametrize("row", PUBLISHED, ids=lambda row: row["system"])
def test_systems_have_the_published_tags(row):
    system = SYSTEMS[row["system"].lower().replace(" ", "-")]
    assert system.title == row["system"]
    assert system.tags == tuple(float(row[card]) for card in "A23456789T")
    assert system.sum_per_deck == int(row["sum_per_deck"])
    assert system.balanced == (row["sum_per_deck"] == "0")


def test_unbalanced_counts_start_low_and_end_the_same_in_any_shoe():
    assert [SYSTEMS["ko"].initial_count(decks) for decks in (1, 2, 6, 8)] == [0, -4, -20, -28]
    for decks in range(1, 9):
        assert SYSTEMS["ko"].running(decks, DECK * decks) == 4
        assert SYSTEMS["red-seven"].running(decks, DECK * decks) == 0


def test_red_seven_counts_sevens_by_colour():
    assert [SYSTEMS["red-seven"].tag(CARDS["7" + suit]) for suit in "SHDC"] == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("estimate", "decks"), [("whole", 2), ("half", 2.5), ("quarter", 2.25), ("exact", 120 / 52)]
)
def test_decks_are_judged_to_the_nearest_step_and_never_as_none(estimate, decks):
    assert Counting(estimate=estimate).decks_left(120) == decks
    assert Counting(estimate=estimate).decks_left(0) > 0


@pytest.mark.parametrize(
    ("rounding", "counts"),
    [("floor", [-2, -1, -1, 0, 1]), ("truncate", [-1, 0, 0, 0, 1]), ("round", [-2, -1, 0, 1, 2])],
)
def test_rounding_on_both_sides_of_zero(rounding, counts):
    found = [Counting(rounding=rounding).count(running, 208) for running in (-6, -2, -1, 2, 6)]
    assert found == counts
    assert "-0" not in map(format_count, found)


def test_counts_are_written_with_their_sign():
    assert [format_count(count) for count in (3.0, -1.5, -0.0)] == ["+3", "-1.5", "0"]


def test_an_exact_count_is_not_lost_to_floating_point():
    counting = Counting(estimate="exact")
    for unseen in range(1, 417):
        for running in range(-30, 31):
            assert counting.count(running, unseen) == math.floor(Fraction(running * 52, unseen))


def test_an_unbalanced_system_goes_by_the_running_count():
    assert Counting(SYSTEMS["ko"]).count(-7, 260) == -7


def test_a_users_system_by_list_or_by_card():
    listed = system_from_mapping("mine", {"Title": "Mine", "tags": HI_LO})
    assert (listed.title, listed.tags) == ("Mine", SYSTEMS["hi-lo"].tags)
    by_card = {"a": -1, "10": -1} | dict.fromkeys("23456", 1)
    given = {"title": "Red Seven", "tags": by_card, "red_tags": {"7": 1}, "start_per_deck": -2}
    assert system_from_mapping("red-seven", given) == SYSTEMS["red-seven"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "needs tags"),
        ({"tag": HI_LO}, "did you mean 'tags'"),
        ({"tags": HI_LO[1:]}, "ten numbers"),
        ({"tags": {"K": -1}}, "'K' its own tag"),
        ({"tags": {"T": -1, "10": -1}}, "twice"),
        ({"tags": {"5": 0.3}}, "halves"),
        ({"tags": {"5": math.nan}}, "halves"),
        ({"tags": {"5": True}}, "halves"),
        ({"tags": {"5": 99}}, "-12 to 12"),
        ({"tags": [0] * 10}, "all the same"),
        ({"tags": HI_LO, "start": 3}, "balanced"),
    ],
)
def test_a_bad_system_is_refused_with_the_cause(given, cause):
    with pytest.raises(Unreadable, match=cause):
        system_from_mapping("mine", given)
