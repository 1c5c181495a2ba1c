from collections import Counter
from itertools import permutations

import pytest

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import DECK, format_cards, parse_cards
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import STANDARD, Rules
from tui_blackjack.engine.shoe import Shoe, cards_before_cut, shuffle


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_every_order_is_as_likely():
    counts = Counter(tuple(shuffle(DECK[:4], seed)) for seed in range(24_000))
    assert 7 < chi_square(counts, list(permutations(DECK[:4]))) < 50  # 23 degrees, p = 0.001


def test_every_card_is_as_likely_in_every_place():
    counts = Counter(pair for seed in range(2_000) for pair in enumerate(shuffle(DECK, seed)))
    cells = [(place, card) for place in range(52) for card in DECK]
    assert abs(chi_square(counts, cells) - 52 * 51) < 3.3 * 73


def test_a_seed_gives_the_same_shoe_in_every_release():
    assert format_cards(Shoe.shuffled(STANDARD, 1).cards[:-6:-1]) == "7S 5H JH 3H QC"


def test_a_cut_moves_cards_to_the_back():
    rules = Rules(burn_cards=0)
    whole, cut = (Shoe.shuffled(rules, 5, cut).cards[::-1] for cut in (0, 40))
    assert cut == whole[40:] + whole[:40]


def test_named_cards_come_first_after_the_burn():
    first = parse_cards("AS AS KD")
    shoe = Shoe.shuffled(Rules(burn_cards=3), 5, first=first)
    assert [shoe.draw() for _ in first] == first
    assert len(shoe.discards) == 3
    assert Counter(shoe.cards + shoe.discards + first) == Counter(DECK * 6)


@pytest.mark.parametrize("percent", range(25, 96))
def test_the_cut_card_is_rounded_down_to_a_card(percent):
    for decks in range(1, 9):
        rules = Rules(decks=decks, penetration=percent / 100)
        assert cards_before_cut(rules) == 52 * decks * percent // 100


@pytest.mark.parametrize(("until", "out", "finished"), [(5, 0, False), (4, 0, True), (3, 1, True)])
def test_the_cut_card(until, out, finished):
    shoe = Shoe(parse_cards("2 9 K 9 A"), until)
    assert Round(STANDARD, shoe, [Bet(500)]).events.count(ev.CutCardOut()) == out
    assert shoe.finished == finished
