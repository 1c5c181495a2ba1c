"""The model takes short cuts in asking the engine. Here it answers for every hand without them."""

import random
from itertools import product

import pytest

from tests.random_tables import random_rules
from tui_blackjack.engine import payouts, plays
from tui_blackjack.engine.cards import VALUES
from tui_blackjack.engine.hands import BLACKJACK, Ending, Trio, trio_of
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import RULES, STANDARD, Rules
from tui_blackjack.strategy.model import FIRST_BET, SPLIT_BET, TOKEN, model_of

BET = 1000
DEALER = [BLACKJACK, *map(Ending, range(17, 27))]


def assert_pays(rules, ending, holding):
    model = model_of(rules)
    first, split, double, tokens = (round(BET * part) for part in holding)
    for dealer in DEALER:
        chips = first + split + double, first, double, tokens
        paid = model.pays(ending, holding)[model.dealer_place(dealer)]
        assert paid * BET == pytest.approx(payouts.winnings(rules, ending, dealer, *chips))
    assert model.is_live(ending) == plays.is_live(rules, ending)


@pytest.mark.parametrize("seed", range(30))
def test_the_model_answers_as_the_engine_does(seed):
    rng = random.Random(seed)
    rules = random_rules(rng)
    model = model_of(rules)
    for _ in range(30):
        pool = [card for card in model.deck if card.value <= rng.choice((2, 4, 8, 10))]
        cards, upcard = rng.choices(pool, k=2), rng.choice(model.deck)
        if rng.random() < 0.2:
            cards = rng.choices([card for card in model.deck if card.value in (6, 7, 8)], k=2)
        hands = rng.choice((1, 1, 2, 3, 8, 12))
        holding = FIRST_BET if hands == 1 else rng.choice((FIRST_BET, SPLIT_BET, TOKEN))
        doubled = False
        while True:
            hand = plays.situation_of(rules, cards, upcard, hands, holding is TOKEN)
            assert model.situation(cards, upcard.value, hands, holding is TOKEN) == hand
            trio = trio_of(cards) if len(cards) == 3 else Trio.NONE
            ending = Ending(hand.total.points, cards=len(cards), doubled=doubled, trio=trio)
            assert_pays(rules, ending, holding)
            if doubled:
                assert model.offers_rescue(ending) == plays.offers_rescue(rules, ending)
                if model.offers_rescue(ending):
                    assert_pays(rules, ending._replace(rescued=True), holding)
                break
            legal = plays.legal_plays(rules, hand)
            assert model.legal_plays(hand) == legal
            assert all(model.is_free(hand, it) == plays.is_free(rules, hand, it) for it in legal)
            if Play.DOUBLE in legal and rng.random() < 0.3:
                doubled, holding = True, holding.doubled(model.is_free(hand, Play.DOUBLE), 0.5)
            elif Play.HIT not in legal:
                break
            cards.append(rng.choice(pool))
    assert_pays(rules, BLACKJACK._replace(cards=2), FIRST_BET)
    assert_pays(rules, Ending(rng.randint(4, 20), surrendered=True, cards=2), FIRST_BET)


def test_tables_that_play_alike_have_one_model():
    assert model_of(Rules(min_bet=50, boxes=2, penetration=0.5)) == model_of(STANDARD)
    assert model_of(Rules(max_hands=2, resplit_aces=True)) == model_of(Rules(max_hands=2))


def test_every_rule_that_bears_on_values_reaches_the_model():
    bases = [Rules(hole_card="none", hit_split_aces=True), PRESETS["spanish-21"].rules]
    for key, rule in RULES.items():
        if rule.bears_on_values and key != "double_for_less":  # a question brings its amounts
            for one, other in product(rule.choices, repeat=2):
                pairs = ([base.changed({key: each}) for each in (one, other)] for base in bases)
                alike = all(model_of(a) == model_of(b) for a, b in pairs)
                assert alike == (one == other) or key == "hole_card", (key, one, other)


def test_a_classic_table_tells_few_things_apart():
    model = model_of(STANDARD)
    assert (model.most_cards, model.trios, len(model.dealer_endings)) == (3, False, 7)
    assert len(model_of(PRESETS["free-bet"].rules).dealer_endings) == 8
    assert model_of(PRESETS["spanish-21"].rules).shoe == (*[24] * (len(VALUES) - 1), 72)
