from dataclasses import replace
from random import Random

import pytest

from tests.random_tables import random_answer, random_rules
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.errors import BlackjackError, IllegalPlay
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import FIRST_TABLE, PRESETS
from tui_blackjack.game.computers import STYLES
from tui_blackjack.game.retry import practice_round
from tui_blackjack.game.shoes import KnownCards
from tui_blackjack.game.startup import StartFlags, open_game
from tui_blackjack.game.wagers import BetPlace
from tui_blackjack.storage.record import BetRecord, RoundRecord


def play_out(game, rng):
    events = game.deal()
    while game.question:
        events = events + game.play(*random_answer(rng, game.question))
    return events


def to_a_decision(game):
    while not game.question:
        game.deal()


def reopened(game, *args, **kwargs):
    game.saved.close()
    return open_game(*args or (FIRST_TABLE,), **kwargs)


def test_one_seed_gives_one_game():
    def sitting(seed):
        game, rng = open_game(PRESETS["reno"], flags=StartFlags(known=KnownCards(seed))), Random(0)
        game.seating.seat_computer(0, "hunches")
        return [play_out(game, rng) for _ in range(12)]

    assert sitting(7) == sitting(7) != sitting(8)


def test_each_live_shoe_has_its_own_seed_which_deals_it_again():
    game, dealt = open_game(PRESETS["video"]), {}
    for _ in range(5):
        cards = list(game.shoes.shuffle(cut=9).cards)
        dealt[game.shoes.shoe.seed] = cards
        play_out(game, Random(1))
    game.saved.close()
    assert len(dealt) == 5
    assert max(dealt).bit_length() > 120
    for seed, cards in dealt.items():
        again = open_game(PRESETS["video"], flags=StartFlags(known=KnownCards(seed, cut=9)))
        assert again.shoes.shuffle().cards == cards


@pytest.mark.parametrize("seed", range(6))
def test_the_books_balance_at_random_full_tables(seed):
    rng = Random(seed)
    table = replace(FIRST_TABLE, rules=random_rules(rng, boxes=7, decks=rng.choice((1, 6))))
    game = open_game(table, flags=StartFlags(bots=6, known=KnownCards(seed)))
    seating = game.seating.copy()
    seating.seats[0] = seating.add_person("Friend")
    for box, style in zip((1, 2, 4, 5), STYLES, strict=True):
        seating.seat_computer(box, style)
    game.reseat(seating)
    for name, box in (("You", 1), ("Friend", 1), ("You", 0), ("Friend", 5)):
        game.wagers.put(BetPlace(box, name), 700)
    paid = {"You": 0, "Friend": 0}
    for _ in range(15):
        events = play_out(game, rng)
        for event in events if not events[-1].void else ():
            if getattr(event, "bettor", None) in paid:
                paid[event.bettor] += getattr(event, "net", 0)
    assert {name: game.bankroll(name) - 100_000 for name in paid} == paid


def test_a_computer_player_rebuys():
    game = open_game(FIRST_TABLE, flags=StartFlags(known=KnownCards(1)))
    game.seating.people["Ana"].bankroll = 100
    play_out(game, Random(1))
    assert game.bankroll("Ana") == 100_100 + game.won["Ana"]


def test_other_flags_are_no_way_out_of_a_hand():
    game = open_game(FIRST_TABLE, flags=StartFlags(seats=3, bots=4))
    to_a_decision(game)
    events, seen = list(game.round.events), game.seen.cards
    game = reopened(game, PRESETS["reno"], flags=StartFlags(bots=0))
    assert (game.round.events, game.seen.cards, game.rules) == (events, seen, FIRST_TABLE.rules)
    with pytest.raises(IllegalPlay):
        game.reset_bankroll()
    while game.question:
        game.play(*random_answer(Random(1), game.question))
    assert (game.rules.decks, list(game.seating.seats.values())) == (1, ["You"])
    game.saved.close()


def test_flags_last_for_one_run():
    game = open_game(FIRST_TABLE)
    seats = game.seating.seats
    small = replace(FIRST_TABLE, rules=replace(FIRST_TABLE.rules, boxes=2))
    game = reopened(game, small, flags=StartFlags(seats=2, instead_of=FIRST_TABLE.rules))
    play_out(game, Random(1))
    game = reopened(game)
    assert game.seating.seats == seats
    assert len(game.wagers.standing) == 1
    game.saved.close()


@pytest.mark.parametrize("new_player", [True, False])
@pytest.mark.parametrize("quits_in_a_round", [True, False])
def test_a_visit_to_a_dearer_table_leaves_the_usual_bet(new_player, quits_in_a_round):
    if not new_player:
        open_game(FIRST_TABLE).saved.close()
    game = open_game(PRESETS["macau"], flags=StartFlags(instead_of=FIRST_TABLE.rules))
    assert game.usual_bet == 2500
    to_a_decision(game) if quits_in_a_round else play_out(game, Random(1))
    game = reopened(game)
    while game.question:
        game.play(*random_answer(Random(1), game.question))
    assert game.usual_bet == 1000
    game.saved.close()


def test_a_drill_at_another_table_leaves_the_shoe_in_play():
    game = open_game(FIRST_TABLE)
    play_out(game, Random(1))
    shoe = game.shoes.snapshot()
    game = reopened(reopened(game, PRESETS["reno"], flags=StartFlags(instead_of=FIRST_TABLE.rules)))
    assert game.shoes.snapshot() == shoe
    game.saved.close()


def test_a_practice_game_leaves_the_saved_one_alone(home):
    game = open_game(FIRST_TABLE, flags=StartFlags(known=KnownCards(cards=parse_cards("A 9 K 9"))))
    game.deal()
    assert game.bankroll("You") == 101_500
    assert not home.exists()


def test_named_cards_carry_over_a_continuous_shuffle():
    game = open_game(
        PRESETS["macau"], flags=StartFlags(known=KnownCards(cards=parse_cards("A 9 K A 8 Q")))
    )
    game.deal()
    game.deal()
    assert game.won["You"] == 7500


def test_more_seats_than_boxes_is_refused():
    with pytest.raises(BlackjackError, match="8 boxes, and this table has 7"):
        open_game(FIRST_TABLE, flags=StartFlags(seats=4, bots=4))


def test_bets_behind_keep_within_the_box_maximum():
    game = open_game(PRESETS["charity"], flags=StartFlags(known=KnownCards(1)))
    game.wagers.put(BetPlace(1, "You"), 4600)
    with pytest.raises(IllegalPlay, match=r"at most \$50"):
        game.wagers.add(BetPlace(1, "You"), 100)


def test_a_round_played_again_repeats_a_hunch():
    bets = (BetRecord(Bet(2000, 1, "Ana"), "H"), BetRecord(Bet(1000, 3, "You"), "S"))
    record = RoundRecord(FIRST_TABLE.rules, tuple(parse_cards("T T 9 9 6 T 2 4")), bets)
    game = practice_round(record, ("Ana",), "again")
    game.deal()
    game.play(Play.HIT)
    game.play(Play.STAND)
    assert (game.won["Ana"], game.won["You"]) == (2000, 1000)


def test_stacked_cards_are_dropped_at_a_table_whose_shoe_lacks_them():
    known = KnownCards(cards=parse_cards("TS TH TD TC"))
    game = open_game(FIRST_TABLE, flags=StartFlags(known=known))
    game.change_table(PRESETS["spanish-21"])
    play_out(game, Random(0))
    assert game.rounds == 1
