"""Rescues, free bets and bonuses, as the table offers and calls them."""

import pytest

from tests.controlling import play_round, practice_table, run
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.game.computers import STYLES


def offered(table):
    return [c.label for c in table.commands().values() if c.commits and not c.why_not]


def test_a_rescue_is_asked_with_what_it_keeps_and_loses():
    table = practice_table("6 K 5 K 2", table=PRESETS["spanish-21"])
    table.game.wagers.put(table.betting.place, 2000)
    run(table, "deal", "double")
    question = table.shown.view.banner.split("\n")[0]
    assert question == "Doubled to 13. Stand, or rescue: take $20 back and lose $20?"
    assert offered(table) == ["Stand", "Rescue"]
    run(table, "surrender")
    assert table.shown.view.banner.startswith("Double rescued, -$20")


def test_free_plays_are_offered_as_free_and_need_no_chips():
    table = practice_table("5 6 5 K 9 9", table=PRESETS["free-bet"])
    table.game.wagers.put(table.betting.place, 100_000)
    run(table, "deal")
    assert offered(table) == ["Hit", "Stand", "Free double", "Free split"]
    run(table, "double")
    assert table.game.bankroll("You") == 300_000


@pytest.mark.parametrize(
    ("preset", "cards", "plays", "call"),
    [
        ("spanish-21", "6S K 7S K 8S", "hit", "6-7-8 in spades pays 3 to 1"),
        ("spanish-21", "6 K 5 K K", "hit", "21 always wins"),
        ("blackjack-plus", "2 K 3 2 2 4", "hit hit hit", "5-card Charlie"),
        ("free-bet", "K 6 9 6 K", "stand", "Dealer's 22 pushes 19"),
    ],
)
def test_an_unusual_result_is_called_by_name(preset, cards, plays, call):
    table = practice_table(cards, table=PRESETS[preset])
    run(table, "deal", *plays.split())
    assert table.shown.view.banner.startswith(call)


@pytest.mark.parametrize("preset", ["spanish-21", "free-bet", "blackjack-plus"])
def test_every_kind_of_computer_player_plays_these_tables(preset):
    table = practice_table(table=PRESETS[preset], bots=len(STYLES))
    seating = table.game.seating
    for box, style in zip(seating.computer_boxes, STYLES, strict=True):
        seating.seat_computer(box, style)
    run(table, *["watch"] * 150)
    assert table.game.rounds == 150


def test_a_change_of_deck_type_alone_ends_the_shoe():
    table = practice_table()
    play_round(table)
    table.change_settings(rules=table.game.rules.changed({"deck_type": "spanish"}))
    assert (table.game.shoes.shoe, table.game.seen.cards) == (None, [])
    play_round(table)
    assert not any(card.rank == "T" for card in table.game.shoes.shoe.cards)
