"""The coach's verdicts, on rounds dealt by the engine."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests.random_tables import random_answer, random_bets, random_rules
from tui_blackjack.coach.coach import Coach, entry_of
from tui_blackjack.coach.grading import by_indices
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.themes import load_theme
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import DECK, RANKS, parse_cards
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.strategy.counting.index_plays import IndexPlay, Strategy
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.ui.coach import lines
from tui_blackjack.ui.look import Look

LOOK = Look(load_theme("classic"), Settings())
STANDARD, ONE_DECK, SURRENDER = Rules(), Rules(decks=1), Rules(surrender="late")


def deal(cards, *plays, rules=STANDARD, gone="", bankroll=1000):
    """The question that a $10 bet comes to, and the cards seen by then."""
    round_ = Round(rules, Shoe.stacked(cards), [Bet(dollars(10))], {"": dollars(bankroll)})
    for play in plays:
        round_.play(play)
    seen = SeenCards(rules, parse_cards(gone))
    for event in round_.events:
        seen.watch(event)
    return round_.question, seen


def assess(cards, *plays, against="chart", **table):
    question, seen = deal(cards, *plays, **table)
    coach = Coach(Settings(grade_against=against), question.rules)
    return coach.assess(question, seen)


def test_a_mistake_gets_the_play_a_reason_and_a_price():
    assessment = assess("T 6 6 9")
    verdict = assessment.verdict(Play.HIT)
    assert verdict.cost == assessment.values[Play.STAND] - assessment.values[Play.HIT]
    assert lines.verdict_line(verdict, LOOK, rows=2).plain.split("\n") == [
        "✗ Hitting 16 vs 6 cost $2.68. Rule: stand on hard 13 to 16 against 2 to 6.",
        "Standing wins on a dealer bust (42%); a hit cuts your chance to 29%.",
    ]
    entry = entry_of(verdict, assessment.question, 3, 1.5)
    assert (entry.row, entry.upcard, entry.best, entry.mistake) == ("H16", 6, Play.STAND, True)
    assert entry.shortfall == pytest.approx(entry.cost)
    right = assessment.verdict(Play.STAND)
    assert (right.mistake, right.cost, right.shortfall) == (False, 0, 0)


@pytest.mark.parametrize("against", ["chart", "perfect", "indices"])
def test_advice_is_the_same_whatever_the_hole_card_is(against):
    def said(hole):
        assessment = assess(f"TS 9H 6D {hole}C", against=against)
        return assessment.best, assessment.values, assessment.reason, assessment.verdict(Play.STAND)

    assert all(said(hole) == said("2") for hole in RANKS)


def test_the_exact_best_is_no_mistake_though_the_chart_disagrees():
    assessment = assess("4 T 7 9 5", Play.HIT)
    assert assessment.best is Play.HIT
    verdict = assessment.verdict(Play.STAND)
    assert (verdict.mistake, verdict.cost, verdict.departs) == (False, 0, True)
    assert not assessment.verdict(Play.HIT).mistake


def test_perfect_play_follows_the_cards_seen_and_the_chart_knows_nothing_of_them():
    table = {"rules": ONE_DECK, "gone": "2 2 3 3 4 4 4 5 5 5 5"}
    assert assess("T T 6 9", rules=ONE_DECK).verdict(Play.STAND).mistake
    usual, perfect = assess("T T 6 9", **table), assess("T T 6 9", against="perfect", **table)
    assert (usual.best, perfect.best) == (Play.HIT, Play.STAND)
    assert usual.verdict(Play.STAND) == assess("T T 6 9", rules=ONE_DECK).verdict(Play.STAND)
    hit = perfect.verdict(Play.HIT)
    assert hit.mistake and hit.shortfall == 0


@pytest.mark.parametrize(
    ("cards", "plays", "table", "best"),
    [
        ("8 6 8 9", [], {"bankroll": 15}, Play.STAND),
        ("8 9 8 9 8", [Play.SPLIT], {"rules": Rules(max_hands=2)}, Play.HIT),
        ("A 4 7 9", [], {}, Play.DOUBLE),
        ("A 4 2 9 5", [Play.HIT], {}, Play.STAND),
        ("6 6 5 9", [], {"bankroll": 10}, Play.HIT),
        ("6 6 5 9", [], {"bankroll": 13}, Play.DOUBLE),
        ("6 T 5 9", [], {"bankroll": 11}, Play.HIT),  # $1 does not pay for giving up cards
        ("T T 6 9", [], {"rules": Rules(surrender="early")}, Play.SURRENDER),
        ("T T 6 9", [Play.DECLINE], {"rules": Rules(surrender="early")}, Play.HIT),
    ],
)
def test_only_what_is_legal_and_affordable_is_advised(cards, plays, table, best):
    assessment = assess(cards, *plays, **table)
    assert assessment.best is best
    assert set(assessment.values) == assessment.question.plays


def test_a_good_hand_is_not_argued_against_surrender_unless_it_was_surrendered():
    assessment = assess("T 6 9 9", rules=SURRENDER)
    assert "surrender" not in assessment.reason
    assert "Your chance is 75%" in assessment.verdict(Play.SURRENDER).reason


def test_the_chart_marks_insurance_wrong_however_rich_the_shoe():
    offer = assess("9 A 8 7", gone="2 3 4 5 6 " * 20)
    assert offer.best is Play.DECLINE
    assert offer.verdict(Play.INSURE).cost_in_cents == 34


def test_a_missed_index_play_is_a_mistake_even_where_the_unseen_cards_favour_it():
    # The count is high for want of aces and sixes, but fours and fives abound.
    table = {"gone": "6 " * 20 + "7 8 9 " * 20}
    assert assess("T T 6 9", against="perfect", **table).best is Play.HIT
    verdict = assess("T T 6 9", against="indices", **table).verdict(Play.HIT)
    assert verdict.mistake and verdict.cost > 0


def test_index_plays_are_graded_from_the_first_key():
    question, seen = deal("T T 6 9", gone="2 3 4 5 6 " * 8)
    assert Coach(Settings(grade_against="indices"), STANDARD).assess(question, seen).best == "stand"


def test_an_index_suits_the_players_rounding():
    question, seen = deal("T T 6 9", gone="K Q J A")
    coach = Coach(Settings(grade_against="indices", rounding="truncate"), STANDARD)
    assert seen.running(coach.counting.system) == -5
    assert coach.assess(question, seen).best is Play.HIT


def test_insurance_and_even_money_are_priced():
    tens = 96 / 309
    offer = assess("9 A 8 7")
    assert offer.best is Play.DECLINE
    assert offer.verdict(Play.INSURE).cost == pytest.approx((1 - 3 * tens) / 2)
    assert offer.verdict(Play.INSURE, 100).cost == pytest.approx((1 - 3 * tens) / 10)
    assert offer.reason.endswith("blackjack, a 31% chance; it needs over 33%.")
    assert lines.hint_line(offer, LOOK).plain.startswith("Say no. ")
    assert "waiting averages +$10.39" in assess("A A T 7").reason
    assert assess("A A T 7").verdict(Play.EVEN_MONEY).cost == pytest.approx(1.5 * 214 / 309 - 1)
    rich = assess("9 A 8 7", rules=ONE_DECK, gone="2 3 4", against="perfect")
    assert rich.best is Play.INSURE and rich.verdict(Play.DECLINE).mistake


@pytest.mark.parametrize("against", ["chart", "perfect", "indices"])
def test_even_money_is_right_where_the_dealer_wins_ties(against):
    offer = assess("A A T 7", rules=Rules(dealer_wins_ties=True), against=against)
    assert offer.best is Play.EVEN_MONEY
    assert offer.reason.endswith("waiting averages +$7.31, against a sure +$10.")
    assert offer.verdict(Play.DECLINE).mistake


def test_a_double_for_less_costs_what_it_leaves_out():
    assessment = assess("6 6 5 9")
    verdict = assessment.verdict(Play.DOUBLE, dollars(5))
    assert verdict.cost == pytest.approx(assessment.values[Play.DOUBLE] / 4)
    assert "Doubling 11 vs 6 for less cost" in lines.verdict_line(verdict, LOOK).plain
    assert not assessment.verdict(Play.DOUBLE, dollars(10)).mistake


@pytest.mark.parametrize("takes", ["original", "all"])
def test_a_double_for_less_is_worth_the_same_by_choice_as_for_lack_of_chips(takes):
    rules = Rules(hole_card="none", dealer_blackjack_takes=takes)
    chosen = assess("6 T 5", rules=rules).shown.value(Play.DOUBLE, dollars(3))
    assert chosen == pytest.approx(assess("6 T 5", rules=rules, bankroll=13).values[Play.DOUBLE])


@pytest.mark.parametrize("left", [1, 2, 4])
@pytest.mark.parametrize("against", ["chart", "perfect", "indices"])
def test_a_nearly_empty_shoe_still_gets_a_verdict(left, against):
    felt = parse_cards("8S 6H 8D")
    gone = [card for card in sorted(DECK, key=lambda card: card.value) if card not in felt][left:]
    assessment = assess(
        "8S 6H 8D AC", rules=ONE_DECK, gone=" ".join(map(str, gone)), against=against
    )
    for play in assessment.question.plays:
        verdict = assessment.verdict(play)
        assert 0 <= verdict.cost < 8 and abs(verdict.shortfall) < 8


def test_an_index_holds_at_exactly_its_number_but_not_over_a_surrender():
    def best(count, cards, *plays, rules=STANDARD):
        indices = [
            IndexPlay("H15", 10, 4, Play.STAND, Play.HIT),
            IndexPlay("insurance", 1, 3, Play.INSURE, Play.DECLINE),
        ]
        question, seen = deal(cards, *plays, rules=rules)
        return by_indices(question, Strategy(solve(rules).chart, indices), count, seen.unseen)

    assert [best(count, "T T 5 9").best for count in (3, 4, 5)] == ["hit", "stand", "stand"]
    assert [best(count, "T A 5 9").best for count in (2, 3)] == ["decline", "insure"]
    assert best(4, "T T 5 9").index == "stand from a count of +4 up (now +4)"
    assert best(4, "T T 5 9", rules=SURRENDER).best is Play.SURRENDER
    assert best(4, "T T 2 9 3", Play.HIT, rules=SURRENDER).best is Play.STAND


def test_only_the_top_indices_are_graded():
    question, seen = deal("T 2 2 9", gone="2 3 4 5 6 " * 8)
    for used, best in ((1, Play.HIT), (40, Play.STAND)):
        coach = Coach(Settings(grade_against="indices", indices=used), STANDARD)
        coach.warm_up()
        assert coach.assess(question, seen).best is best


def test_a_counter_with_no_index_plays_still_insures_as_in_the_simulator():
    question, seen = deal("9 A 8 7", gone="2 3 4 5 6 " * 8)
    coach = Coach(Settings(grade_against="indices", indices=0), STANDARD)
    coach.warm_up()
    assert coach.assess(question, seen).best is Play.INSURE


def test_a_reason_never_argues_against_its_own_advice():
    question, seen = deal("9 A 8 7", gone="2 3 4 5 6 " * 8)
    offer = by_indices(question, Strategy(solve(STANDARD).chart), 9, seen.unseen)
    assert "a 31% chance" in offer.reason
    reason = assess("4 T 7 9 5", Play.HIT).reason
    assert reason.endswith("with your cards out of the shoe, standing will do too.")


def test_the_count_line():
    def line(gone, **settings):
        return Coach(Settings(**settings), Rules(decks=2)).count_line(
            SeenCards(Rules(decks=2), parse_cards(gone))
        )

    assert line("K") == "Hi-Lo -1 · 2 decks left · true -1"
    assert line("K", rounding="truncate") == "Hi-Lo -1 · 2 decks left · true 0"
    assert line("2 3 4 5 6 7 8", deck_estimate="quarter") == "Hi-Lo +5 · 1.75 decks left · true +2"
    assert line("7", count_system="ko") == "KO -3"


def test_bets_are_graded_against_the_ramp_within_limits_and_means():
    settings = Settings(ramp="-1:0,0:1,2:4,3:500", ramp_unit=10, grade_bets=True)

    def verdict(gone, bet, funds=None, settings=settings):
        seen = SeenCards(ONE_DECK, parse_cards(gone))
        return Coach(settings, ONE_DECK).bet_verdict(dollars(bet), seen, funds)

    assert verdict("2", 10) is None
    assert verdict("2 3", 10) == "At a true count of +2 your ramp bets $40, not $10."
    assert verdict("2 3", 25, funds=2550) is None
    assert verdict("2 3 4", 1000) is None
    assert verdict("K", 10) == "At a true count of -1 your ramp sits out."
    assert verdict("K", 0) is None
    two_hands = replace(settings, ramp="0:1,2:2x3")
    assert verdict("2 3", 30, settings=two_hands).endswith("ramp plays 2 hands of $30.")
    assert verdict("2 3", 10, settings=replace(settings, grade_bets=False)) is None


def test_every_question_at_random_tables_gets_sound_verdicts_that_fit_a_line():
    rng, kinds = Random(11), set()
    for seed in range(24):
        rules = random_rules(rng, decks=(1, 6)[seed % 2], boxes=5)
        coach = Coach(Settings(grade_against=rng.choice(["chart", "perfect"])), rules)
        for deal_ in range(5):
            shoe = Shoe.shuffled(rules, 100 * seed + deal_)
            round_ = Round(rules, shoe, random_bets(rng, rules), others=[0])
            while question := round_.question:
                seen = SeenCards(rules)
                for event in round_.events:
                    seen.watch(event)
                if question.box or not rules.face_down:
                    kinds.add(question.kind)
                    check_verdicts(coach.assess(question, seen))
                round_.play(*random_answer(rng, question))
    assert kinds == set(Ask)


def check_verdicts(assessment):
    assert not assessment.verdict(assessment.best).mistake
    said = [lines.hint_line(assessment, LOOK, rows=2), lines.values_line(assessment, LOOK)]
    for play in assessment.question.plays:
        verdict = assessment.verdict(play)
        assert verdict.mistake == (verdict.cost > 0)
        if verdict.mistake:
            said += [
                each(verdict, LOOK, rows=2) for each in (lines.verdict_line, lines.warning_line)
            ]
            told = " ".join(said[-2].plain.split())
            assert re.split("[:.] |; (?=a hit)", verdict.reason)[-1][1:] in told
            assert verdict.hand.removeprefix("hard ") in told or verdict.row in (
                "insurance",
                "behind",
            )
    for line in said:
        assert line.plain.count("\n") < 2 and max(map(len, line.plain.split("\n"))) <= 78
        assert not re.search(r"…|nan|-0%|loses -", line.plain)
