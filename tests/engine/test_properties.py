from collections import Counter
from random import Random

import pytest

from tests.random_tables import random_answer, random_bets, random_rules, with_side_bets
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import DECK
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe, deck_of
from tui_blackjack.game.view import TableView
from tui_blackjack.storage.record import record_of, replay


@pytest.mark.parametrize("seed", range(8))
def test_random_tables_keep_their_money_and_cards_and_replay(seed):
    rng = Random(seed)
    for _ in range(25):
        rules = random_rules(rng, decks=rng.choice((1, 1, 2, 8)))
        shoe = Shoe.shuffled(rules, rng.getrandbits(64))
        for _ in range(8):
            if not shoe.finished:
                check_one_round(rng, rules, shoe)


def check_one_round(rng, rules, shoe):
    bets = with_side_bets(rng, rules, random_bets(rng, rules))
    bankrolls = Counter()
    for bet in bets:
        bankrolls[bet.bettor] += bet.with_side_bets + rng.choice((0, 0, 70, 450, 3000))
    round_ = Round(rules, shoe, bets, bankrolls)
    while round_.question:
        round_.play(*random_answer(rng, round_.question))

    view = TableView(rules)
    for event in round_.events:
        view.apply(event)
        assert all(bankrolls[name] + moved >= 0 for name, moved in view.moved.items())
    for name in bankrolls:
        assert view.moved[name] == sum(n for (_, who), n in round_.net.items() if who == name)
    assert not any(
        box.insurance or hand.stakes or hand.tokens for box in view.boxes for hand in box.hands
    )
    assert not any(box.side_stakes for box in view.boxes)
    assert Counter(shoe.cards + shoe.discards) == Counter(deck_of(rules) * rules.decks)
    again = replay(record_of(round_))
    assert (again.net, again.hands, again.dealer) == (round_.net, round_.hands, round_.dealer)


def hit_everything(rules, shoe):
    round_ = Round(rules, shoe, [Bet(500, box) for box in range(9)])
    while round_.question:
        wishes = (Play.SPLIT, Play.HIT, Play.DECLINE)
        round_.play(next(play for play in wishes if play in round_.legal_plays))
    return round_


def test_a_shoe_that_runs_dry_is_finished_from_the_discards():
    rules = Rules(decks=1, boxes=9, penetration=0.95)
    shoe = Shoe.shuffled(rules, 1)
    hit_everything(rules, shoe)
    round_ = hit_everything(rules, shoe)
    assert ev.DiscardsShuffled() in round_.events
    assert len(set(round_.cards)) == len(round_.cards)
    assert shoe.finished


def test_with_no_discards_either_the_round_is_void():
    rules = Rules(decks=1, boxes=9, max_hands="unlimited", burn_cards=0)
    tens_first = sorted(DECK, key=lambda card: -card.value)
    round_ = hit_everything(
        rules, Shoe.stacked(tens_first[:9] + tens_first[16:17] + tens_first[9:16] + tens_first[17:])
    )
    assert round_.events[-1] == ev.RoundEnded(void=True)
    assert set(round_.net.values()) == {0}
    assert replay(record_of(round_)).net == round_.net
