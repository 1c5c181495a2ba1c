import json
from pathlib import Path

import pytest

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.errors import BlackjackError, IllegalPlay
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import STANDARD, Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.storage.record import BetRecord, RoundRecord, parse_play, record_of, replay

CASES = [
    json.loads(line)
    for name in ("rounds.jsonl", "floor_rounds.jsonl")
    for line in (Path(__file__).parents[1] / "reference" / name).read_text().splitlines()
]


def deal(cards, plays="", bets=None, bankrolls=None, others=(), **rules):
    bets = bets or [Bet(dollars(10))]
    round_ = Round(Rules(**rules), Shoe.stacked(cards), bets, bankrolls, others)
    for word in plays.split():
        round_.play(*parse_play(word))
    return round_


def kinds(round_):
    return [type(event) for event in round_.events]


@pytest.mark.parametrize("case", CASES, ids=[case["why"] for case in CASES])
def test_reference_round(case):
    (box,) = case["round"]["boxes"]
    insurance = box.get("insurance", 0)
    insurance = insurance if isinstance(insurance, str) else dollars(insurance)
    side = tuple((key, dollars(amount)) for key, amount in box.get("side", {}).items())
    record = RoundRecord(
        STANDARD.changed(case["round"]["rules"]),
        tuple(parse_cards(case["round"]["cards"])),
        (BetRecord(Bet(dollars(box["bet"]), side=side), box["plays"], insurance),),
    )
    if case.get("refused"):
        with pytest.raises(BlackjackError):
            replay(record)
    else:
        assert [net / 100 for net in replay(record).net.values()] == case["net"]


@pytest.mark.parametrize(
    ("cards", "plays", "rules", "why"),
    [
        ("8 6 8 T 3", "P R", {"surrender": "late"}, "a split hand cannot surrender"),
        ("8 6 7 T", "R", {}, "no surrender"),
        ("8 A 7 5", "N R", {"surrender": "early-not-ace"}, "no surrender against an ace"),
        ("8 T 7 5", "N R", {"surrender": "early"}, "declined before the peek"),
        ("8 6 7 T", "P", {}, "equal value"),
        ("A 6 8 T", "D", {"double_on": "9-11"}, "only on hard 9 to 11"),
        ("8 6 8 T 8", "P P", {"max_hands": 2}, "at most 2 hands"),
        ("A 6 A T A", "P H", {"resplit_aces": True}, "one card each"),
        ("A 6 A T 5", "P D", {"hit_split_aces": True}, "split aces cannot double"),
        ("6 6 5 T", "D5", {"double_for_less": False}, r"must be \$10"),
        ("6 6 5 T", "D11", {}, r"\$1 to \$10"),
        ("6 A 5 T", "H", {}, "insure, even-money, decline"),
    ],
)
def test_an_illegal_play_says_why(cards, plays, rules, why):
    with pytest.raises(IllegalPlay, match=why):
        deal(cards, plays, **rules)


def test_the_events_do_not_depend_on_the_hole_card():
    assert deal("8 6 7 T 2", "H").events == deal("8 6 7 5 2", "H").events
    assert deal("8 6 7 T").dealer == []


def test_the_hole_card_turns_before_any_result():
    order = kinds(deal("T 6 9 T 5", "S"))
    assert order.index(ev.HoleCardTurned) < order.index(ev.Settled)


def test_a_bust_is_swept_at_once_and_the_dealer_does_not_draw():
    round_ = deal("T 6 6 T T 5", "H")
    assert kinds(round_).index(ev.Settled) < kinds(round_).index(ev.HoleCardTurned)
    assert len(round_.dealer) == 2


def test_a_bust_bet_that_may_yet_return_waits_for_the_second_card():
    round_ = deal("8 T 8 6 T 6 T A", "P H H", hole_card="none")
    settled = [i for i, kind in enumerate(kinds(round_)) if kind is ev.Settled]
    second_card = round_.events.index(ev.DealerDealt(round_.dealer[1]))
    assert settled[0] < second_card < settled[1]
    assert round_.net[0, ""] == dollars(-10)


@pytest.mark.parametrize(
    ("cards", "plays", "rules", "dealer_cards"),
    [
        ("A 9 K 5", "", {}, 1),
        ("A T K 5", "", {}, 2),
        ("T T 6 T 5", "H", {}, 1),
        ("T T 6 5", "R", {"surrender": "late"}, 2),
        ("T T 6 5", "R", {"surrender": "early"}, 1),
    ],
)
def test_with_no_hole_card_the_second_comes_only_if_a_bet_needs_it(
    cards, plays, rules, dealer_cards
):
    assert len(deal(cards, plays, hole_card="none", **rules).dealer) == dealer_cards


def test_insurance_alone_brings_the_second_card():
    round_ = deal("T A 6 T K", hole_card="none")
    round_.play(Play.INSURE, 250)
    round_.play(Play.HIT)
    assert round_.net[0, ""] == dollars(-5)


def test_two_blackjacks_lose_where_the_dealer_wins_ties():
    assert deal("A T K A", dealer_wins_ties=True).net[0, ""] == dollars(-10)


def test_short_of_chips_a_double_is_for_what_is_left():
    round_ = deal("5 6 5 T T T", bankrolls={"": 1750})
    assert Play.SPLIT not in round_.legal_plays
    round_.play(Play.DOUBLE)
    assert round_.net[0, ""] == dollars(17)
    assert record_of(round_).bets[0].plays == "D7"


BEHIND = [Bet(dollars(10), 0, "Ann"), Bet(dollars(20), 0, "Bo"), Bet(dollars(5), 0, "Cy")]


@pytest.mark.parametrize(
    ("cards", "plays", "nets"),
    [
        ("6 6 5 T T T", "D D N", (20, 40, 5)),
        ("6 6 5 T T T", "D3 N D", (13, 20, 10)),
        # The first hand makes 19 and wins; the second makes 17 and loses to 18.
        ("9 8 9 T T 8", "P P 1 S S", (0, 0, 5)),
        ("9 8 9 T T 8", "P 2 1 S S", (0, -20, 5)),
        # Bo rides the second hand, so he is not asked about doubling the first.
        ("8 7 8 T 3 T T", "P 2 P D D S", (30, 20, 15)),
        ("T T 6 9", "R", (-5, -10, -2.5)),
    ],
)
def test_bets_behind(cards, plays, nets):
    round_ = deal(cards, plays, BEHIND, surrender="late")
    assert round_.question is None
    assert tuple(net / 100 for net in round_.net.values()) == nets


def test_each_bettor_decides_their_own_insurance():
    round_ = deal("A A K K", bets=BEHIND)
    for answer in ((Play.EVEN_MONEY,), (Play.INSURE, 350), (Play.DECLINE,)):
        round_.play(*answer)
    assert list(round_.net.values()) == [1000, 700, 0]


def test_a_late_blackjack_takes_the_first_bet_of_one_who_rode_the_second_hand():
    round_ = deal("8 T 8 T T A", "P 2 P S S", BEHIND, hole_card="none")
    assert list(round_.net.values()) == [-1000, -2000, -500]


def test_face_down_cards_stay_hidden_even_from_a_bet_behind():
    round_ = deal("T A 6 5 T", bets=BEHIND[:2], others=[0], face_down=True)
    round_.play(Play.DECLINE)
    assert (round_.question.kind, round_.question.cards) == (Ask.INSURANCE, ())
    assert [e.card for e in round_.events if isinstance(e, ev.CardDealt)] == [None, None]
    round_.play(Play.DECLINE)
    assert ev.CardsShown(0, round_.question.cards) in round_.play(Play.HIT)


@pytest.mark.parametrize(
    ("bets", "why"),
    [
        ([], "no bet"),
        ([Bet(400)], "minimum"),
        ([Bet(550)], "whole dollars"),
        ([Bet(500, 7)], "no box 8"),
        ([Bet(dollars(600), 0, "a"), Bet(dollars(401), 0, "b")], "maximum"),
        ([Bet(500, 0, name) for name in "abcd"], "at most 3"),
        ([Bet(dollars(30), box, "poor") for box in (0, 1)], r"only \$50"),
    ],
)
def test_bets_that_the_table_refuses(bets, why):
    with pytest.raises(IllegalPlay, match=why):
        Round(STANDARD, Shoe.stacked("2 2 2 2"), bets, {"poor": dollars(50)})
