"""The solver against every order of a tiny shoe, really played.

The rules are drawn from their declarations, so a new rule is tried here unasked.
"""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count, islice, product

import pytest
from pytest import approx

from tests.random_tables import random_rules
from tests.strategy.every_order import (
    BEHIND,
    BET,
    FRONT,
    Moment,
    advice_from,
    counts_of,
    every_round,
    play_round,
)
from tests.strategy.figures import advice_for, rules_of
from tui_blackjack.engine import payouts
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import CARDS
from tui_blackjack.engine.events import CardDealt
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import RULES, STANDARD
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.strategy.chart import ALL_ROWS, PAIR_ROWS, RESCUE_ROWS, UPCARDS, Chart, money_row
from tui_blackjack.strategy.exact.solver import Solution
from tui_blackjack.strategy.model import model_of

LIMITS = {"min_bet": 1, "max_bet": 1000, "face_down": False}
UNPEEKED = "hole_card=none dealer_blackjack_takes=all"
# Cards that bring out long hands, trios, doubles and splits.
THEMES = ("A2", "A223", "678", "77", "456", "A5", "AA4", "3388")
# Rules, the unseen cards, the pair and the upcard: splits that chance would seldom bring up.
SPLITS = [
    ("max_hands=3", "88833KKKKKKK", "88", "6"),
    ("max_hands=unlimited", "999KKKKKKKK", "99", "6"),
    ("max_hands=5 double_after_split=false", "99999KKKKKKK", "99", "7"),
    ("max_hands=unlimited resplit_aces=true", "AAAAKKKKKKKKK", "AA", "6"),
    ("split_by=rank", "TTTTJJJJQQQQKK9", "KK", "6"),
    ("split_by=rank deck_type=spanish", "JJJJQQQQKK9", "KK", "6"),
    ("free_bets=true dealer_22_pushes=true", "8883KKKKKKKK", "88", "6"),
    ("bonus_21=true twenty_one_wins=true hole_card=none", "A778KKKKKKK", "77", "K"),
    (f"{UNPEEKED} resplit_aces=true", "AA699KKKKK", "AA", "A"),
    ("double_split_aces=true", "555KKKKKKK", "AA", "6"),
    ("hit_split_aces=true", "559KKKKKKK", "AA", "9"),
]


def cards_of(ranks, suit="S"):
    return tuple(CARDS[rank + suit] for rank in ranks)


def moment_at(rules, deck, answer, unseen, bettors=(FRONT,)):
    """The first question for which `answer` gives None."""
    round_ = Round(rules, Shoe.stacked(deck), [Bet(BET, 0, name) for name in bettors])
    answers = []
    while round_.question and (play := answer(round_.question)):
        answers.append(play)
        round_.play(play)
    drawn = [event.card for event in round_.events if isinstance(event, CardDealt)]
    shown = (drawn[0], deck[1], *drawn[1:])
    return round_.question and Moment(round_.question, shown, tuple(answers), bettors, unseen)


def first_turn(rules, unseen, hand, upcard):
    first, second = cards_of(hand)
    deck = (first, *cards_of(upcard), second, CARDS["5D"])

    def answer(question):
        return None if question.kind is Ask.PLAY else Play.DECLINE

    return moment_at(rules, deck, answer, cards_of(unseen))._replace(alike="TJQ")


def random_moment(seed):
    rng = random.Random(seed)
    rules, theme = random_rules(rng, **LIMITS), rng.choice(THEMES)
    deck = [CARDS[rng.choice(theme) + rng.choice("SH")] for _ in range(20)]
    deck[1] = CARDS[rng.choice("AAKK26") + "D"]
    deck[3] = deck[3] if rules.hole_card == "none" else CARDS["5D"]
    kings = cards_of("K" * 8)
    unseen = (*(CARDS[rank + rng.choice("SH")] for rank in (*rng.choices(theme, k=2), "A")), *kings)

    def answer(question):
        if question.kind is Ask.INSURANCE:
            return Play.DECLINE
        onward = sorted(question.plays - {Play.STAND, Play.SURRENDER})
        return rng.choice(onward) if onward and rng.random() < 0.6 else None

    moment = moment_at(rules, deck, answer, unseen, (FRONT, BEHIND)[: rng.choice((1, 1, 1, 2))])
    if moment and Play.SPLIT in moment.question.plays and rng.random() < 0.7:
        return None  # a split has many more orders to play
    return moment if moment and is_exact(moment) else None


def is_exact(moment):
    """Leaves out what docs/mathematics.md says is assumed."""
    question, others = moment.question, moment.question.hands - 1
    behind = Play.RIDE_FIRST in moment.answers or Play.RIDE_SECOND in moment.answers
    if question.kind is Ask.SPLIT_BEHIND or (behind and question.bettor == BEHIND) or others > 2:
        return False
    suited = question.rules.bonus_21 and question.cards[0].value in (6, 7, 8)
    may_split = Play.SPLIT in replace(question, kind=Ask.PLAY).plays
    one_suit = len({card.suit for card in moment.unseen + question.cards}) == 1
    early = question.kind is Ask.EARLY_SURRENDER
    return not may_split or (not others and not early and (one_suit or not suited))


@cache
def moments_and_worths():
    moments = [*islice(filter(None, map(random_moment, count())), 100)]
    moments += [first_turn(rules_of(changes), *cards) for changes, *cards in SPLITS]
    return [(moment, moment.paid()) for moment in moments]


def disagreements(blind_to=None):
    """Where the solver's values are not the engine's. It may be kept from seeing one rule."""
    for moment, paid in moments_and_worths():
        question = moment.question
        if blind_to and blind_to not in question.rules.differences():
            continue
        if blind_to:
            rules = replace(question.rules, **{blind_to: getattr(STANDARD, blind_to)})
            question = replace(question, rules=rules)
        if not question.plays or advice_from(question, moment.unseen).values != approx(
            paid, abs=1e-12
        ):
            yield moment


def test_each_answer_at_any_table_is_worth_what_the_engine_pays():
    assert list(disagreements()) == []
    questions = [moment.question for moment, _ in moments_and_worths()]
    assert {each.kind for each in questions} == set(Ask) - {Ask.INSURANCE, Ask.SPLIT_BEHIND}
    assert any(each.token for each in questions)
    assert any(each.situation.trio for each in questions)


# These say what is in the shoe, what is staked, or what a blackjack or two tens do. The tests of
# whole games have them.
ELSEWHERE = {"decks", "deck_type", "double_for_less", "blackjack_pays", "insurance", "split_by"}


@pytest.mark.parametrize("key", [key for key in RULES if RULES[key].bears_on_values])
def test_a_rule_that_the_solver_ignored_would_be_noticed(key):
    assert key in ELSEWHERE or next(disagreements(blind_to=key), None)


def test_a_planted_rule_is_solved_unasked_or_is_noticed(monkeypatch, request):
    """A dealer's 24 pushes, which the model can see; then 13 pays double, which it cannot."""
    request.addfinalizer(model_of.cache_clear)
    usual, rules = payouts.winnings, rules_of("decks=1")
    moment = first_turn(rules, "A2345KKKKK", "K3", "4")
    before = advice_from(moment.question, moment.unseen).values

    def plant(rule):
        monkeypatch.setattr(payouts, "winnings", lambda *terms: rule(usual(*terms), *terms[1:3]))
        model_of.cache_clear()
        return advice_from(moment.question, moment.unseen).values

    after = plant(lambda net, hand, dealer: 0 if dealer.points == 24 and net > 0 else net)
    assert after == approx(moment.paid(), abs=1e-12) != before
    ignored = plant(lambda net, hand, dealer: 2 * net if hand.points == 13 and net > 0 else net)
    assert ignored != approx(moment.paid(), abs=1e-3)


def random_chart(rng):
    def cell(row):
        if money_row(row) in RESCUE_ROWS:
            return rng.choice("RS")
        letters = rng.choice(
            ["S", "S", "H", "Dh", "Ds", "Rh", "Rs"] + ["P", "Rp"] * 3 * (row in PAIR_ROWS)
        )
        return letters if "P" in letters.upper() else letters + rng.choice(["", "", "3", "4"])

    cells = {row: {upcard: cell(row) for upcard in UPCARDS} for row in ALL_ROWS}
    return Chart(cells, even_money=rng.random() < 0.5)


def assert_priced(rules, cards, chart=None, alike=""):
    solution = Solution(model_of(rules), counts_of(cards))
    chart = chart or solution.chart

    def play(dealt):
        return play_round(rules, dealt, lambda ask: chart.play(ask.situation, ask.plays))

    rounds = every_round(play, Counter(cards), alike=alike)
    won = sum(chance * round_.net[0, FRONT] for round_, chance in rounds)
    assert solution.price(chart) == approx(-won / BET, abs=1e-12)


@pytest.mark.parametrize("seed", range(10))
def test_any_chart_at_any_table_is_priced_at_what_following_it_loses(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, split_by="value", **LIMITS)
    cards = cards_of(rng.choice(["AA55", "AAA9", "A44", "A66", "A999"]) + "K" * 16)
    assert_priced(rules, cards, random_chart(rng).changed({"PT": dict.fromkeys(UPCARDS, "S")}))


def test_a_chart_is_priced_with_ranks_and_suits():
    by_rank = rules_of("split_by=rank hit_soft_17=true max_hands=3")
    assert_priced(by_rank, cards_of("66TTTJJJQQQKKK"), alike="TJQK")
    marks = {"H14": {7: "S'", 10: 'S"'}, "P7": {7: "S'", 10: 'S"'}}
    stands = Chart({row: dict.fromkeys(UPCARDS, "S") for row in ALL_ROWS}).changed(marks)
    suits = [card for suit in "SHDC" for card in cards_of("777", suit)]
    rules = rules_of("bonus_21=true hole_card=none twenty_one_wins=true")
    assert_priced(rules, (*suits, *cards_of("KK")), stands)


@pytest.mark.parametrize("seed", range(6))
def test_the_optimal_edge_is_the_average_of_the_best_advice(seed):
    rng = random.Random(seed)
    # Without a peek or insurance, the advice on the first turn is the whole value of a hand.
    fixed = {"hole_card": "no-peek", "insurance": False, "split_by": "value"}
    rules = random_rules(rng, **fixed)
    ranks = rng.choice(["AAA55", "AA444", "AA2299"]) + "K" * 12
    shoe, size, won = counts_of(cards_of(ranks)), len(ranks), 0
    for first, second, upcard in product(sorted(set(ranks)), repeat=3):
        orders = ranks.count(first) * (ranks.count(second) - (second == first))
        orders *= ranks.count(upcard) - (first + second).count(upcard)
        if orders > 0:
            values = advice_for(rules, f"{first} {second}", upcard, shoe).values
            won += max(values.values()) * orders / (size * (size - 1) * (size - 2))
    assert Solution(model_of(rules), shoe).optimal_edge == approx(-won, abs=1e-12)
