import math
import random

import pytest
from pytest import approx

from tests.random_tables import random_answer, random_bets, random_rules
from tests.strategy.figures import advice_for, rules_of
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import DECK, RANKS, parse_cards
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import STANDARD, Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.strategy.composition import full_shoe
from tui_blackjack.strategy.exact.advice import TooFewCards, advise


def advice_at(round_):
    seen = SeenCards(round_.rules)
    for event in round_.events:
        seen.watch(event)
    return advise(round_.question, seen.unseen)


def assert_sound(question, advice):
    assert advice.values.keys() == question.plays
    assert all(math.isfinite(value) and abs(value) < 40 for value in advice.values.values())
    assert advice.values[advice.best] == approx(max(advice.values.values()))
    for chance in advice.bust_chance, advice.dealer_bust_chance, advice.ten_chance:
        assert 0 <= chance <= 1


@pytest.mark.parametrize("changes", ["", "surrender=early", "hole_card=no-peek insurance=false"])
@pytest.mark.parametrize("upcard", "A6T")
def test_advice_is_the_same_whatever_the_hole_card(changes, upcard):
    advice = []
    for hole in RANKS:
        round_ = Round(rules_of(changes), Shoe.stacked(f"8 {upcard} 8 {hole} 5 5 5"), [Bet(1000)])
        advice.append([])
        while round_.question:
            advice[-1].append(advice_at(round_))
            round_.play(Play.STAND if round_.question.kind is Ask.PLAY else Play.DECLINE)
    longest = max(advice, key=len)  # a blackjack that the dealer peeks at cuts the round short
    assert longest
    assert all(each == longest[: len(each)] for each in advice)


def test_every_question_of_random_tables_gets_sound_advice():
    rng, kinds = random.Random(1), set()
    for seed in range(100):
        rules = random_rules(rng, face_down=False)
        funds = {"Ann": 20_000, "Bo": 100_000, "Cy": 100_000}
        round_ = Round(rules, Shoe.shuffled(rules, seed), random_bets(rng, rules), funds)
        while question := round_.question:
            assert_sound(question, advice_at(round_))
            kinds.add(question.kind)
            round_.play(*random_answer(rng, question))
    assert kinds == set(Ask)


def test_a_nearly_empty_shoe_gives_an_answer_or_a_message():
    rng, answered, refused = random.Random(2), 0, 0
    tables = [random_rules(rng) for _ in range(50)]
    for rules in tables * 10:
        upcard, first, second, *rest = rng.sample(DECK, rng.randint(3, 14))
        cards = (first, rng.choice((first, second)))
        question = Question(rules, Ask.PLAY, cards, upcard, 1000)
        unseen = tuple(sum(card.value == value for card in rest) for value in range(1, 11))
        try:
            assert_sound(question, advise(question, unseen))
            answered += 1
        except BlackjackError:
            refused += 1
    assert answered > 200
    assert refused > 10


def test_messages_for_shoes_that_cannot_finish_the_hand():
    with pytest.raises(TooFewCards, match="could run out"):
        advice_for(STANDARD, "2 3", "4", (1, 1, 1, 1, 0, 0, 0, 0, 0, 0))
    with pytest.raises(BlackjackError, match="gives the dealer a blackjack"):
        advice_for(STANDARD, "T 9", "A", (1, 0, 0, 0, 0, 0, 0, 0, 1, 9))


def test_insurance_pays_with_more_than_a_third_of_the_cards_tens():
    def insurance(tens):
        shoe = (3, 4, 4, 4, 4, 4, 4, 4, 19 - tens, tens)
        return advice_for(Rules(decks=1), "5 6", "A", shoe, Ask.INSURANCE)

    assert insurance(16).best is Play.INSURE
    assert insurance(16).values == approx({Play.INSURE: (3 * 16 / 47 - 1) / 2, Play.DECLINE: 0})
    assert insurance(15).best is Play.DECLINE


def test_even_money_is_right_only_where_a_tied_blackjack_loses():
    assert advice_for(STANDARD, "A K", "A", kind=Ask.INSURANCE).best is Play.DECLINE
    charity = Rules(dealer_wins_ties=True)
    assert advice_for(charity, "A K", "A", kind=Ask.INSURANCE).best is Play.EVEN_MONEY


def test_insurance_behind_a_hidden_hand():
    question = Question(STANDARD, Ask.INSURANCE, (), parse_cards("A")[0], 1000)
    assert advise(question, full_shoe(Rules(decks=1))).best is Play.DECLINE


def test_a_blackjack_is_worth_its_payout():
    assert advice_for(Rules(blackjack_pays="6:5"), "A K", "T").values == {Play.STAND: 1.2}
    unpeeked = advice_for(Rules(decks=1, hole_card="none"), "A K", "T")
    assert unpeeked.values == approx({Play.STAND: 1.5 * 46 / 49})


def test_only_affordable_plays_are_valued_and_at_what_can_be_paid():
    full = advice_for(STANDARD, "5 5", "6").values
    short = advice_for(STANDARD, "5 5", "6", funds=500).values
    assert short.keys() == full.keys() - {Play.SPLIT}
    assert short[Play.DOUBLE] == approx(full[Play.DOUBLE] * 0.75)
    assert advice_for(STANDARD, "5 5", "6", funds=0).values.keys() == {Play.HIT, Play.STAND}


def test_a_split_with_the_last_chips_cannot_resplit_or_double():
    bare = Rules(max_hands=2, double_after_split=False)
    split = advice_for(STANDARD, "3 3", "6", funds=1000).values[Play.SPLIT]
    assert split == approx(advice_for(bare, "3 3", "6").values[Play.SPLIT])


def test_a_resplit_has_only_the_hands_that_are_left():
    split = advice_for(STANDARD, "8 8", "6", hands=3).values[Play.SPLIT]
    assert split == approx(advice_for(Rules(max_hands=2), "8 8", "6").values[Play.SPLIT])
    assert Play.SPLIT not in advice_for(STANDARD, "8 8", "6", hands=4).values


def test_a_bet_behind_follows_only_a_play_that_wins_money():
    assert advice_for(STANDARD, "8 8", "6", kind=Ask.SPLIT_BEHIND).best is Play.SPLIT
    assert advice_for(STANDARD, "8 8", "T", kind=Ask.SPLIT_BEHIND).best is Play.RIDE_FIRST
    assert advice_for(STANDARD, "5 6", "6", kind=Ask.DOUBLE_BEHIND).best is Play.DOUBLE
    assert advice_for(STANDARD, "T 2", "6", kind=Ask.DOUBLE_BEHIND).best is Play.DECLINE


@pytest.mark.parametrize("hand", ["T 6", "8 8"])
def test_chances_of_busting(hand):
    advice = advice_for(Rules(decks=1), hand, "5")
    assert advice.bust_chance == approx(30 / 49)
    # Standing on 16 wins only when the dealer busts.
    assert 2 * advice.dealer_bust_chance - 1 == approx(advice.values[Play.STAND])
