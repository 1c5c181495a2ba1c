"""The count holds only the cards that have been shown."""

from random import Random

from tests.random_tables import random_answer, random_bets, random_rules
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import format_cards, parse_cards
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.strategy.composition import full_shoe, without
from tui_blackjack.strategy.counting.systems import SYSTEMS

HI_LO = SYSTEMS["hi-lo"]


def watch(seen, events):
    for event in events:
        seen.watch(event)
    return seen


def test_the_hole_card_counts_only_once_it_is_turned():
    round_ = Round(Rules(), Shoe.stacked("9S TH 9D 5C 7S"), [Bet(1000)])
    seen = watch(SeenCards(Rules(decks=6)), round_.events)
    assert seen.running(HI_LO) == -1
    counts = []
    for event in round_.play(Play.STAND):
        seen.watch(event)
        counts.append((type(event), seen.running(HI_LO)))
    turned = counts.index((ev.HoleCardTurned, 0))
    assert {count for _, count in counts[:turned]} == {-1}


def test_burned_cards_are_still_unseen():
    rules = Rules(decks=1, burn_cards=5)
    shoe = Shoe.shuffled(rules, 1, first=parse_cards("9S 8H 9D 7C"))
    seen = watch(SeenCards(Rules(decks=1)), Round(rules, shoe, [Bet(1000)]).events)
    assert (seen.running(HI_LO), seen.cards_unseen, len(shoe.cards)) == (0, 49, 43)


def test_a_hidden_hand_counts_when_it_is_shown_and_only_once():
    bets = [Bet(1000, 0, "Bot"), Bet(1000, 1, "You")]
    shoe = Shoe.stacked("6S 9S 8H 5D 9D 9C 4H 8D")
    round_ = Round(Rules(face_down=True), shoe, bets, others=[0])
    seen = watch(SeenCards(Rules(decks=6)), round_.events)
    assert format_cards(seen.cards) == "9S 8H 9D"
    watch(seen, round_.play(Play.HIT))  # a hit is dealt face up
    assert seen.running(HI_LO) == 1
    watch(seen, round_.play(Play.HIT))  # and a bust shows the hand
    assert seen.running(HI_LO) == 3
    watch(seen, round_.play(Play.STAND))
    assert sorted(seen.cards) == sorted(round_.cards)


def test_a_shuffle_in_mid_round_leaves_only_the_felt_counted():
    earlier = parse_cards("5S 5H 5D 5C")
    shoe = Shoe.stacked("2S TH 3D 9C")
    shoe.discards = list(earlier)
    round_ = Round(Rules(decks=1), shoe, [Bet(1000)])
    seen = watch(SeenCards(Rules(decks=1), earlier), round_.events)
    assert seen.running(HI_LO) == 5
    watch(seen, round_.play(Play.HIT))
    assert [card.rank for card in seen.cards] == ["2", "T", "3", "5"]
    assert seen.running(HI_LO) == 2


def test_an_unbalanced_count_starts_below_zero_and_tells_red_from_black():
    assert SeenCards(Rules(decks=6)).running(SYSTEMS["ko"]) == -20
    assert SeenCards(Rules(decks=2), parse_cards("7H 7S 7D")).running(SYSTEMS["red-seven"]) == -2


def test_between_rounds_every_dealt_card_has_been_seen_once():
    rng = Random(5)
    for seed in range(60):
        rules = random_rules(rng, decks=4, penetration=0.5, shuffle="cut-card")
        shoe, seen, dealt = Shoe.shuffled(rules, seed), SeenCards(rules), []
        while not shoe.finished:
            round_ = Round(rules, shoe, random_bets(rng, rules), others=range(0, 9, 2))
            while round_.question:
                round_.play(*random_answer(rng, round_.question))
            watch(seen, round_.events)
            dealt += round_.cards
        assert seen.unseen == without(full_shoe(rules), (card.value for card in dealt))
