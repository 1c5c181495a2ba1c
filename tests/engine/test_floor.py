"""The unusual rules and the side bets, where one box's net result does not tell the whole story."""

import csv
import json
from random import Random

import pytest

from tests.engine.test_round import deal, kinds
from tests.random_tables import random_answer, random_bets, random_rules, with_side_bets
from tests.saved_rounds import entry_of, state_with
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.errors import IllegalPlay, Unreadable
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import RULES, STANDARD
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.storage.history_reader import read_line
from tui_blackjack.storage.history_writer import line_of
from tui_blackjack.storage.record import record_of
from tui_blackjack.storage.saved_game import SavedGame

BEHIND = [Bet(1000, 0, "Ann"), Bet(500, 0, "Bo")]
LADIES = {"side_lucky_ladies": "1000/125/19/9/4"}


def nets(round_):
    assert round_.question is None
    return [net / 100 for net in round_.net.values()]


def plays(round_):
    return [each.plays for each in record_of(round_).bets]


def outcomes(round_):
    return [event.outcome for event in round_.events if isinstance(event, ev.Settled)]


def test_free_plays_need_no_chips_and_a_bet_behind_gets_its_tokens_unasked():
    broke = {"Ann": 1000, "Bo": 500}
    round_ = deal("8 9 8 9 3 T 2 T", "P D D", BEHIND, broke, free_bets=True)
    assert (nets(round_), plays(round_)) == ([40, 20], ["P D D", ""])
    assert ev.Staked(0, 1, "Bo", 0, tokens=1000) in round_.events


def test_a_token_hand_is_asked_as_one():
    question = deal("8 9 8 9 T A", "P S", free_bets=True).question
    assert (question.situation.token, question.stake) == (True, 1000)
    assert question.amounts(Play.DOUBLE)[-1] == 1000


def test_a_free_double_cannot_be_rescued():
    assert nets(deal("6 9 5 9 2", "D", free_bets=True, double_rescue=True)) == [-10]


@pytest.mark.parametrize("answer", ["D", "N"])
def test_a_bet_behind_follows_a_rescue_and_loses_its_stake(answer):
    round_ = deal("6 K 5 9 2", f"D {answer} R", BEHIND, double_rescue=True)
    assert (nets(round_), plays(round_)) == ([-10, -5], ["D R", answer])


def test_a_bet_behind_that_declined_the_double_has_no_bonus():
    assert nets(deal("6S K 8S 9 7S", "D N", BEHIND, bonus_21=True)) == [20, 5]


def test_a_double_for_less_is_what_a_rescue_returns():
    round_ = deal("6 K 5 9 2", "D4", double_rescue=True)
    assert (round_.question.kind, round_.question.double) == (Ask.RESCUE, 400)
    round_.play(Play.SURRENDER)
    assert nets(round_) == [-10]


@pytest.mark.parametrize(
    ("takes", "net"), [("original", -10), ("original-and-busted", -40), ("all", -50)]
)
def test_what_a_late_blackjack_takes_from_live_bust_and_rescued_hands(takes, net):
    rules = {"hole_card": "none", "dealer_blackjack_takes": takes, "double_rescue": True}
    assert nets(deal("8 T 8 8 3 9 5 T 2 3 A", "P P D S D D R", **rules)) == [net]


def test_a_bonus_needs_a_win_where_21_does_not_always_win():
    assert nets(deal("7S 6 7S 5 7S T", "H", bonus_21=True)) == [0]
    assert nets(deal("7S 6 7S 6 7S T", "H", bonus_21=True, dealer_22_pushes=True)) == [0]


def test_22_pushes_even_where_the_dealer_wins_ties_but_not_a_blackjack():
    bets = [Bet(1000, 0), Bet(1000, 1)]
    round_ = deal("T A 6 8 K 6 T", "S", bets, dealer_22_pushes=True, dealer_wins_ties=True)
    assert outcomes(round_) == [Outcome.DEALER_22, Outcome.BLACKJACK]


def test_a_blackjack_that_always_wins_is_paid_before_insurance_is_offered():
    round_ = deal("A 9 A K 9 K", "", [Bet(1000, 0), Bet(1000, 1)], twenty_one_wins=True)
    assert (outcomes(round_), round_.question.box) == ([Outcome.BLACKJACK], 1)


def test_a_soft_21_short_of_a_charlie_may_only_hit_or_stand():
    rules = {"charlie": 5, "double_cards": "any"}
    assert deal("A T 2 6 3 5", "H H", **rules).legal_plays == {Play.HIT, Play.STAND}
    assert nets(deal("A T 2 6 3 5", "H H", twenty_one_wins=True, **rules)) == [10]


def test_a_doubled_charlie_wins_its_whole_stake_and_is_not_asked_to_rescue():
    round_ = deal("2 T 2 T 2 3 4", "H H D", charlie=5, double_cards="any", double_rescue=True)
    assert (nets(round_), outcomes(round_)) == ([20], [Outcome.CHARLIE])


def test_a_split_ace_may_double_where_it_may_not_hit():
    assert deal("A 6 A T 5", "P", double_split_aces=True).legal_plays == {Play.STAND, Play.DOUBLE}


@pytest.mark.parametrize("seed", range(4))
def test_a_rule_without_bearing_on_values_changes_no_result(seed):
    rng = Random(seed)
    for _ in range(50):
        rules = random_rules(rng)
        assert rules.for_values().differences().keys() <= {
            key for key, rule in RULES.items() if rule.bears_on_values
        }
        cards = Shoe.shuffled(rules, rng.getrandbits(32)).cards
        one, other = (
            Round(r, Shoe.stacked(cards), [Bet(500)]) for r in (rules, rules.for_values())
        )
        while one.question:
            assert one.legal_plays == other.legal_plays
            other.play(play := rng.choice(sorted(one.legal_plays)))
            one.play(play)
        assert one.net == other.net


@pytest.mark.parametrize("hole_card", ["peek-ace", "no-peek", "none"])
def test_the_queens_of_hearts_do_not_give_away_the_hole_card(hole_card):
    bets = [Bet(1000, side=(("lucky_ladies", 100),))]
    rounds = [deal(f"QH KS QH {hole}", "", bets, hole_card=hole_card, **LADIES) for hole in "A9"]
    assert rounds[0].events == rounds[1].events
    for round_ in rounds:
        round_.play(Play.STAND)
    assert [round_.side_results[0].net for round_ in rounds] == [100_000, 12_500]


def test_a_side_bet_is_paid_as_soon_as_it_is_known():
    bets = [Bet(1000, side=(("lucky_ladies", 100),))]
    assert kinds(deal("KS AS QH 9", "", bets, **LADIES))[-1] is ev.SideSettled
    assert kinds(deal("QH KS QH 9", "", bets, **LADIES))[-2:] == [ev.SideSettled, ev.TurnStarted]


def test_a_side_bet_does_not_give_away_a_face_down_hand():
    bets = [Bet(1000, 0, "Bo", (("lucky_ladies", 100),)), Bet(1000, 1, "Ann")]
    rounds = [
        deal(f"KS 9S 8S {card} 9H TH", "S", bets, others=[0], face_down=True, **LADIES)
        for card in ("KS", "7S")
    ]
    assert rounds[0].events == rounds[1].events
    rounds[0].play(Play.STAND)
    assert kinds(rounds[0]).index(ev.CardsShown) + 1 == kinds(rounds[0]).index(ev.SideSettled)


@pytest.mark.parametrize(
    ("bets", "why"),
    [
        ([Bet(1000, side=(("lucky_ladies", 150),))], "whole dollars"),
        ([Bet(1000, side=(("buster", 100),))], "does not offer the side bet Buster"),
        ([Bet(1000, side=(("lucky_ladies", 100),) * 2)], "one side bet of each kind"),
        ([BEHIND[0], Bet(500, 0, "Bo", (("lucky_ladies", 100),))], "bettor in front"),
        ([Bet(1000, 0, "Ann", (("lucky_ladies", 200),))], r"only \$11 to bet"),
    ],
)
def test_a_side_bet_that_is_refused(bets, why):
    with pytest.raises(IllegalPlay, match=why):
        deal("K 9 K 9", "", bets, {"Ann": 1100}, **LADIES)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"side_perfect_pairs": "25/12"}, "perfect pair / same-colour pair / mixed pair"),
        ({"side_perfect_pairs": "25/x/6"}, "Perfect Pairs.*'x'"),
        ({"side_perfect_pairs": "0/0/0"}, "never pay"),
        (LADIES | {"side_buster": "usual", "side_21_plus_3": "flat"}, "two side bets at most"),
    ],
)
def test_a_pay_table_that_is_refused(changes, why):
    with pytest.raises(Unreadable, match=why):
        STANDARD.changed(changes)


def test_whatever_round_is_written_is_read_back():
    rng = Random(1)
    for seed in range(150):
        rules = random_rules(rng)
        bets = with_side_bets(rng, rules, random_bets(rng, rules, ("Zoë", 'A "B"', "\ufffd")))
        round_ = Round(rules, Shoe.shuffled(rules, seed), bets)
        while round_.question:
            round_.play(*random_answer(rng, round_.question))
        line = line_of(entry_of(round_, "Caf\ufffd\u2028"))
        assert read_line(line.decode()).record == record_of(round_)


@pytest.mark.parametrize(
    ("rules", "cards", "box", "told"),
    [
        (
            {"free_bets": True},
            "8S 9S 8H TH TD 3D TC",
            {"plays": "P S D"},
            [
                "split for free, stood, doubled for free",
                "no money at stake, and $20 in free tokens",
            ],
        ),
        ({"bonus_21": True}, "7H KS 7H 9S 7H", {"plays": "H"}, ["suited 7-7-7 pays 2 to 1"]),
        ({"charlie": 5}, "2S TS 3S 6S 2H 3H 4H", {"plays": "H H H"}, ["Charlie"]),
        ({"double_rescue": True}, "6S KS 5S 9S 2H", {"plays": "D R"}, ["rescued the double"]),
        (
            {"side_match_the_dealer": "11/4"},
            "9H 9H 9S 9D",
            {"plays": "S", "side": {"Match the Dealer": "$1"}},
            ["$1 on Match the Dealer", "suited match pays 11 to 1 and match pays 4 to 1"],
        ),
    ],
)
def test_replay_tells_it_in_words(cli, rules, cards, box, told):
    line = json.dumps({"rules": rules, "cards": cards, "boxes": [{"bet": 10} | box]})
    story = cli("replay", "-", input=line).stdout
    assert [words for words in told if words not in story] == []


def test_export_has_the_side_bets_last(cli):
    rules = STANDARD.changed({"side_royal_match": "usual", "side_buster": "usual"})
    bets = [Bet(1000, 0, "You", (("royal_match", 100), ("buster", 200)))]
    round_ = Round(rules, Shoe.stacked("KS 9H 9S TH"), bets)
    round_.play(Play.STAND)
    saved = SavedGame.open()
    saved.save(state_with(), entry_of(round_))
    saved.close()
    (row,) = csv.DictReader(cli("export", "--format", "csv").stdout.splitlines())
    assert (row["net"], [*row.values()][-1]) == ("0.5", "royal_match=1 buster=2")


def test_replay_breaks_out_the_side_bets(cli):
    box = {"bet": 10, "plays": "S", "side": {"royal_match": 1}}
    line = json.dumps(
        {"rules": {"side_royal_match": "usual"}, "cards": "KS 9H 9S TH", "boxes": [box]}
    )
    result = json.loads(cli("replay", "-", "--json", input=line).stdout)
    assert (result["net"], result["side"]) == ([2.5], [{"royal_match": 2.5}])
