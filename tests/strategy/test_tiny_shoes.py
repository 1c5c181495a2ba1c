"""Rules without published figures: the solver against every order of a tiny shoe, really played."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from pytest import approx

from tests.strategy.figures import advice_for, rules_of
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import CARDS, VALUES
from tui_blackjack.engine.events import Peeked
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.strategy.exact.solver import Solution
from tui_blackjack.strategy.model import model_of

BET = 1000
UNPEEKED = "hole_card=none dealer_blackjack_takes=all"


def counts_of(ranks):
    return tuple(sum(CARDS[rank + "S"].value == value for rank in ranks) for value in VALUES)


def every_round(rules, ranks, strategy, dealt=""):
    """Each finished round and its chance. A round that runs out is tried with each next card."""
    shoe = Shoe.stacked(CARDS[rank + "S"] for rank in dealt)
    round_ = Round(rules, shoe, [Bet(BET)])
    while round_.question:
        round_.play(strategy(round_.question))
    if not round_.events[-1].void:
        yield round_, 1.0
        return
    left = Counter(ranks) - Counter(dealt)
    assert left, "this shoe can run dry"
    unmet = [rank for rank in "TJQK" if rank in left and rank not in dealt]
    for rank in unmet[1:]:  # they are alike until one is dealt, so one stands for all
        left[unmet[0]] += left.pop(rank)
    for rank, count in left.items():
        for finished, chance in every_round(rules, ranks, strategy, dealt + rank):
            yield finished, chance * count / left.total()


def mean_result(rounds):
    rounds = list(rounds)
    won = sum(chance * round_.net[0, ""] for round_, chance in rounds)
    return won / sum(chance for _, chance in rounds) / BET


def played_out(rules, ranks, hand, upcard, first, resplit, after_peek):
    """The first play as given, and then each hand as its cards would best be played unsplit."""

    @cache
    def best(cards, hands):
        values = advice_for(rules, " ".join(cards), upcard, counts_of(ranks), hands=hands).values
        values.pop(Play.SPLIT, None)
        return max(
            values, key=lambda play: (round(values[play], 11), play is Play.STAND, play is Play.HIT)
        )

    def strategy(question):
        if question.kind is not Ask.PLAY:
            return Play.DECLINE
        if question.hands == 1 and len(question.cards) == 2:
            return first
        if resplit and Play.SPLIT in question.plays:
            return Play.SPLIT
        return best("".join(card.rank for card in question.cards), min(question.hands, 2))

    rounds = every_round(rules, ranks, strategy, hand[0] + upcard + hand[1])
    return mean_result(
        each for each in rounds if not (after_peek and Peeked(True) in each[0].events)
    )


@pytest.mark.parametrize(
    ("changes", "ranks", "hand", "upcard"),
    [
        ("max_hands=3", "88888336TTTTTTT", "88", "6"),
        ("max_hands=unlimited", "999996TTTTTTTT", "99", "6"),
        ("max_hands=5 double_after_split=false", "99999997TTTTTTT", "99", "7"),
        ("max_hands=unlimited resplit_aces=true", "AAAAAA6TTTTTTTTT", "AA", "6"),
        ("hit_split_aces=true resplit_aces=true max_hands=3", "AAAA5599TTTTTTT", "AA", "9"),
        ("split_by=rank", "TTTTJJJJQQQQKKKK699", "KK", "6"),
        ("dealer_wins_ties=true hit_soft_17=true", "AA668889TTTTTT", "88", "6"),
        (f"{UNPEEKED} surrender=late", "AA88883TTTTTTTTT", "88", "T"),
        (f"{UNPEEKED} resplit_aces=true", "AAAAA699TTTTT", "AA", "A"),
        ("hole_card=no-peek surrender=early", "AA88833TTTTTTTT", "88", "A"),
        ("hole_card=peek-ace dealer_blackjack_takes=all", "AA99922TTTTTTTT", "99", "T"),
        ("hole_card=peek-ace surrender=late", "AA99922TTTTTTTT", "99", "A"),
        ("hole_card=none surrender=early-not-ace", "AA23456TTTT", "56", "T"),
    ],
)
def test_each_play_is_worth_what_the_engine_pays(changes, ranks, hand, upcard):
    rules = rules_of(changes)
    values = advice_for(rules, " ".join(hand), upcard, counts_of(ranks)).values
    paid = {
        play: max(
            played_out(rules, ranks, hand, upcard, play, resplit, after_peek=True)
            for resplit in {False, play is Play.SPLIT}
        )
        for play in values
    }
    assert values == approx(paid, abs=1e-12)


def test_declining_an_early_surrender_risks_the_blackjack():
    rules, ranks = rules_of("surrender=early"), "AA45679TTTT"
    values = advice_for(rules, "T 6", "A", counts_of(ranks), Ask.EARLY_SURRENDER).values
    declined = max(
        played_out(rules, ranks, "T6", "A", play, resplit=False, after_peek=False)
        for play in (Play.HIT, Play.STAND, Play.DOUBLE)
    )
    assert values == approx({Play.SURRENDER: -0.5, Play.DECLINE: declined}, abs=1e-12)


GAMES = [
    ("surrender=early resplit_aces=true max_hands=4", "AAA66TTTTTTTTTT"),
    (f"{UNPEEKED} surrender=late max_hands=3 hit_split_aces=true", "AA38888TTTTTTT"),
    ("dealer_wins_ties=true hole_card=no-peek blackjack_pays=6:5 max_hands=2", "AA599TTTTTT"),
    ("hole_card=peek-ace surrender=early-not-ace double_on=10-11 max_hands=1", "AA5566TTTT"),
    ("split_by=rank hit_soft_17=true", "A66TTTJJJQQQKKK"),
]


@pytest.mark.parametrize(("changes", "ranks"), GAMES)
def test_the_basic_edge_is_what_following_the_chart_loses(changes, ranks):
    rules = rules_of(changes)
    solution = Solution(model_of(rules), counts_of(ranks))
    rounds = every_round(rules, ranks, lambda ask: solution.chart.play(ask.situation, ask.plays))
    assert solution.basic_edge == approx(-mean_result(rounds), abs=1e-12)


@pytest.mark.parametrize(("changes", "ranks"), GAMES)
def test_the_optimal_edge_is_the_average_of_the_best_advice(changes, ranks):
    rules = rules_of(f"{changes} hole_card=no-peek insurance=false")
    shoe, size, won = counts_of(ranks), len(ranks), 0
    for first, second, upcard in product(sorted(set(ranks)), repeat=3):
        orders = ranks.count(first) * (ranks.count(second) - (second == first))
        orders *= ranks.count(upcard) - (first + second).count(upcard)
        if orders > 0:
            values = advice_for(rules, f"{first} {second}", upcard, shoe).values
            won += max(values.values()) * orders / (size * (size - 1) * (size - 2))
    assert Solution(model_of(rules), shoe).optimal_edge == approx(-won, abs=1e-12)
