"""A reason tells its cell from the next one, agrees with its advice, and fits the coach's rows."""

import re
from functools import cache
from itertools import pairwise

import pytest

from tui_blackjack.coach.citations import rule_book
from tui_blackjack.coach.grading import by_chart
from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.themes import load_theme
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.practice.hands import Spot, example
from tui_blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UPCARDS
from tui_blackjack.ui.coach import lines
from tui_blackjack.ui.look import Look

LOOK = Look(load_theme("classic"), Settings())
KINDS = HARD_ROWS[:-2], SOFT_ROWS[:-1], PAIR_ROWS  # those of two cards that have a choice
TABLES = "vegas-strip", "european", "charity", "free-bet", "spanish-21", "online-infinite"
FIGURE = r"[-+]?\$[\d.]*\d|[\d.]+%"


def borders(preset):
    """Each two cells side by side that are played differently, assessed."""
    rules = PRESETS[preset].rules
    chart = rule_book(rules).chart

    @cache
    def assessed(row, upcard):
        return by_chart(example(rules, Spot(row, upcard)), chart)

    sides = []
    for rows in KINDS:
        sides += [((r, u), (r, v)) for r in rows for u, v in pairwise(UPCARDS)]
        sides += [((r, u), (s, u)) for r, s in pairwise(rows) for u in UPCARDS if rows != PAIR_ROWS]
    return [
        (assessed(*one), assessed(*other))
        for one, other in sides
        if chart.cell(*one)[0] != chart.cell(*other)[0]
    ]


def cases(preset):
    """A cell, and the verdict on making its neighbour's play there."""
    for pair in borders(preset):
        for here, there in pair, pair[::-1]:
            if there.best in here.values and here.verdict(there.best).mistake:
                yield here, there, here.verdict(there.best)


def why_of(reason):
    return reason.split(". ")[-1].split(": ")[-1].lower()


def favoured(why):
    """Whether the words of a why claim what its figures show."""
    first, second = (float(re.sub(r"[$%]", "", each)) for each in re.findall(FIGURE, why)[-2:])
    rising = ("lifts", "second bet needs", "giving up half loses less")
    return first <= second if any(each in why for each in rising) else first >= second


@pytest.mark.parametrize("preset", TABLES)
def test_at_each_border_of_the_chart_a_reason_holds_on_one_side_only_and_fits(preset):
    found = list(cases(preset))
    assert len(found) > 60
    for here, there, verdict in found:
        why = why_of(verdict.reason)
        assert favoured(why), (here.hand, why)
        if here.best in there.values and (mirror := there.verdict(here.best)).mistake:
            other = why_of(mirror.reason)
            assert re.sub(FIGURE, "", why) != re.sub(FIGURE, "", other), (here.hand, there.hand)
        check_shown(lines.hint_line(here, LOOK, rows=2), here.reason)
        check_shown(lines.verdict_line(verdict, LOOK, rows=2), verdict.reason)


def check_shown(line, reason):
    shown = " ".join(line.plain.lower().split())
    assert reason.split(". ")[0].removeprefix("Rule: ") in shown and why_of(reason) in shown
    assert not re.search("many cards|only against anything|unless", shown)


def test_a_hand_that_cannot_bust_is_told_why_it_does_not_double_like_the_next():
    rules = PRESETS["standard"].rules
    eight = by_chart(example(rules, Spot("H8", 4)), rule_book(rules).chart)
    assert eight.best is Play.HIT and eight.reason.startswith("Rule: never double 8 or less.")


def asked_behind(preset, cards, play):
    """The coach's view for a bet behind, once the player in front has made this play."""
    rules = PRESETS[preset].rules
    shoe = Shoe.stacked(cards)
    round_ = Round(rules, shoe, [Bet(2500, 0, "Ana"), Bet(2500, 0, "You")])
    round_.play(play)
    return by_chart(round_.question, rule_book(rules).chart)


@pytest.mark.parametrize(
    ("cards", "play", "cause"),
    [
        ("6 6 5 T", Play.DOUBLE, "The hand wins money against a 6"),
        ("8 T 8 9", Play.SPLIT, "Each hand loses money against a 10"),
        ("A 6 A 9", Play.SPLIT, "Each hand wins money against a 6"),
    ],
)
def test_a_bet_behind_is_told_what_two_bets_and_one_are_worth(cards, play, cause):
    asked = asked_behind("standard", cards, play)
    two, one = (float(each.replace("$", "")) for each in re.findall(FIGURE, asked.reason))
    assert asked.reason.startswith(f"{cause}: two bets average")
    assert two == pytest.approx(2 * one, abs=0.02) and (two > one) == (asked.best is play)


def reason_for(preset, cards, hits=0):
    rules = PRESETS[preset].rules
    round_ = Round(rules, Shoe.stacked(cards), [Bet(2500)])
    for _ in range(hits):
        round_.play(Play.HIT)
    return by_chart(round_.question, rule_book(rules).chart)


def test_a_reason_gives_the_cause_that_settles_the_hand():
    assert "A 2 starts better than 4" in reason_for("standard", "2 7 2 T").reason
    assert "with a 4 and a 9, stand" in reason_for("spanish-21", "4 6 9 K").reason
    assert "hitting will do too" in reason_for("vegas-strip", "8 J 7 9").reason
    soft = reason_for("single-deck", "8 3 A T").verdict(Play.DOUBLE)
    assert "A card too often spoils 19: standing averages" in soft.reason
    assert "soft 13 or 14" in reason_for("spanish-21", "3 9 A K").verdict(Play.DOUBLE).reason
    doubled = reason_for("blackjack-plus", "2 Q 4 K", hits=1).verdict(Play.DOUBLE)
    assert "of cards bust 16" in doubled.reason


@pytest.mark.parametrize(
    ("preset", "cards", "cause"),
    [
        ("european", "A 2 7 T", "18 is ahead of a 2, and a card may spoil it"),
        ("charity", "A T 8 9", "A card too often spoils 19"),
        ("standard", "6 4 3 T", "One card leaves you ahead of a weak 4"),
        ("standard", "6 9 5 T", "One card is usually enough for 11"),
        ("standard", "9 3 9 T", "Each 9 is ahead of a 3"),
        ("standard", "6 3 6 T", "A 6 starts better than 12"),
        ("standard", "9 T 9 8", "A split gains too little to risk two bets"),
        ("standard", "4 3 4 T", "8 does better than a lone 4"),
    ],
)
def test_a_cause_speaks_of_both_the_hand_and_what_it_is_up_against(preset, cards, cause):
    assert cause.lower() in reason_for(preset, cards).reason.lower()


def test_a_token_is_not_the_cause_of_a_play_that_money_would_make_too():
    rules = PRESETS["free-bet"].rules
    round_ = Round(rules, Shoe.stacked("2 2 2 T 9 4"), [Bet(2500)])
    round_.play(Play.SPLIT)
    round_.play(Play.STAND)
    assert round_.question.token
    assert "No card can bust 6" in by_chart(round_.question, rule_book(rules).chart).reason


def test_two_plays_that_come_to_the_same_cent_are_still_told_apart():
    assert reason_for("spanish-21", "5 5 A K").reason.endswith("hitting +$1.59 (a shade less).")
