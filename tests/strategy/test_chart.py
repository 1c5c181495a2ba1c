import pytest

from tests.strategy.figures import rules_of
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.plays import HAND_PLAYS, Play, Situation
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.strategy.chart import (
    PAIR_ROWS,
    RESCUE_PLAYS,
    TOKEN_ROWS,
    UPCARDS,
    is_rescue_row,
    row_total,
)
from tui_blackjack.strategy.chart_cells import instruction_of
from tui_blackjack.strategy.exact.solver import solve


@pytest.mark.parametrize(
    ("changes", "cards", "question", "play"),
    [
        ("", "A 7 4", {}, "double"),
        ("", "A 2 5 4", {}, "stand"),
        ("", "2 4 5 6", {}, "hit"),
        ("", "5 6 6", {"funds": 0}, "hit"),
        ("", "8 8 T", {"hands": 4}, "hit"),
        ("", "8 8 6", {"hands": 4}, "stand"),
        ("", "2 2 6", {"hands": 4}, "hit"),
        ("surrender=late", "8 8 T", {"funds": 0}, "surrender"),
        ("surrender=late", "T 2 4 T", {}, "hit"),
        ("surrender=late hit_soft_17=true", "8 8 A", {"hands": 2}, "split"),
        ("max_hands=1", "8 8 5", {}, "stand"),
        ("split_by=rank", "K T 6", {}, "stand"),
        ("resplit_aces=true", "A A 9", {"hands": 2}, "split"),
        ("hit_split_aces=true", "A A 6", {"hands": 2}, "hit"),
        ("surrender=early", "T 4 T", {"kind": Ask.EARLY_SURRENDER}, "surrender"),
        ("surrender=early", "T 4 T", {}, "hit"),
        ("surrender=early decks=1", "8 8 T", {"kind": Ask.EARLY_SURRENDER}, "decline"),
        ("surrender=early", "2 2 A", {"kind": Ask.EARLY_SURRENDER}, "decline"),
        ("", "T T A", {"kind": Ask.INSURANCE}, "decline"),
        ("dealer_wins_ties=true", "A T A", {"kind": Ask.INSURANCE}, "even-money"),
        ("charlie=5", "A 2 3 5 6", {}, "hit"),
        ("double_rescue=true", "6 5 4 T", {"kind": Ask.RESCUE}, "surrender"),
        ("double_rescue=true", "6 5 9 T", {"kind": Ask.RESCUE}, "stand"),
        ("free_bets=true dealer_22_pushes=true", "9 8 9", {"hands": 2, "token": True}, "hit"),
    ],
)
def test_following_the_chart(changes, cards, question, play):
    rules, (*hand, upcard) = rules_of(changes), parse_cards(cards)
    fields = {"kind": Ask.PLAY, "cards": tuple(hand), "upcard": upcard, "stake": 1000} | question
    asked = Question(rules, **fields)
    assert solve(rules).chart.play(asked.situation, asked.plays) is Play(play)


def decisions_of(chart):
    """A row, a hand and its play for each cell, and one more for its digit and for its mark."""
    for row in chart.rows:
        token, cards, pair = row in TOKEN_ROWS, 2 + is_rescue_row(row), row in PAIR_ROWS
        for upcard in UPCARDS:
            hand = Situation(row_total(row), upcard, cards, pair, 1 + token, False, token)
            cell = instruction_of(chart.cell(row, upcard))
            yield row, hand, cell.plays[0]
            if cell.hit_from:
                yield row, hand._replace(cards=cell.hit_from), Play.HIT
            if cell.hit_for:
                yield row, hand._replace(trio=cell.hit_for), Play.HIT


@pytest.mark.parametrize("name", ["standard", "spanish-21", "free-bet"])
def test_a_chart_makes_each_decision_that_it_lists(name):
    chart = solve(PRESETS[name].rules).chart
    decisions = list(decisions_of(chart))
    assert (len(decisions) == 360) == (name == "standard")
    for row, hand, play in decisions:
        legal = RESCUE_PLAYS if is_rescue_row(row) else frozenset(HAND_PLAYS)
        assert chart.row_for(hand, legal) == row
        assert chart.play(hand, legal) is play
