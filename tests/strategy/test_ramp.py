import pytest

from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.strategy.counting.ramp import Ramp


def test_a_step_holds_from_its_count_and_the_lowest_holds_below():
    ramp = Ramp.parse("1:1,2:4,4:8")
    assert [ramp.units(count) for count in (-9, 1, 2, 3, 4, 30)] == [1, 1, 4, 4, 8, 8]


def test_spaces_signs_and_order_make_no_difference():
    ramp = Ramp.parse(" +2 : 4, -1:0  0:1, ")
    assert str(ramp) == "-1:0,0:1,2:4"
    assert Ramp.parse(str(ramp)) == ramp


@pytest.mark.parametrize("text", ["1:1,3:2x6", "1:1x1, 3 : 2 X 6", "1:1 3:2×6"])
def test_a_step_may_be_several_hands(text):
    ramp = Ramp.parse(text)
    assert str(ramp) == "1:1,3:2x6"
    assert [(ramp.step(count).hands, ramp.units(count)) for count in (2, 3)] == [(1, 1), (2, 6)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("1-8", "count:units"),
        ("1:1.5", "whole numbers"),
        ("1:-2", "not a step"),
        ("1:0x4", "1 to 9 hands"),
        ("1:1,1:2", "twice"),
        ("0:0,3:0", "never bets"),
        ("1:5000", "at most 1,000 units"),
        ("900:1", "-500 to 500"),
        (",".join(f"{count}:1" for count in range(41)), "at most 40 steps"),
    ],
)
def test_a_bad_ramp_is_refused_with_the_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        Ramp.parse(text)
