from itertools import combinations
from random import Random

import pytest
from textual.geometry import Region

from tests.random_tables import CLASSIC, random_answer, random_bets, random_rules, with_side_bets
from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.themes import load_theme
from tui_blackjack.engine.cards import DECK, parse_cards
from tui_blackjack.engine.hands import total_of
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.game.view import HandView, StandingView, TableView
from tui_blackjack.game.wording import suit_text
from tui_blackjack.ui.drawing.backdrop import bare_table
from tui_blackjack.ui.drawing.layout import SMALLEST, lay_out
from tui_blackjack.ui.look import Look

LOOK = Look(load_theme("classic"), Settings())
LOOKS = (LOOK, LOOK, Look(load_theme("light"), Settings(ascii_only=True), "16"))
SIZES = [SMALLEST, (80, 20), (103, 27), (104, 28), (120, 30), (160, 44), (200, 49), (300, 20)]
NAMES = ("You", "Bartholomew Long", "李小龍")


def words(sprite):
    return "\n".join("".join(cell[0] if cell else " " for cell in row) for row in sprite.rows)


def check(view, size, look=LOOK):
    layout = lay_out(view, *size, look)
    parts = [each for each in layout.everything if each.sprite.width]
    assert all(Region(0, 0, *size).contains_region(each.region) for each in parts)
    assert not [pair for pair in combinations(parts, 2) if pair[0].region.overlaps(pair[1].region)]
    fixtures = "\n".join(words(each.sprite) for each in layout.fixtures)
    assert "BLACKJACK PAYS" in fixtures or layout.moment
    assert ("DEALER" in fixtures) >= bool(view.dealer)
    for number, box in enumerate(view.boxes):
        for name in (box.name, *(box.net if view.in_round else box.bets)):
            assert name[: 2 if name.isascii() else 1] in words(layout.seats[number].sprite)
        down = box.side_stakes if view.in_round else box.side_bets
        for key in view.rules.side_bets if down or (box.own and not view.in_round) else ():
            assert layout.side_at(layout.sides[number, key].region.offset) == (number, key)
    for player in view.standings:
        assert not player.own or player.name[:2] in fixtures
    assert_readable(view.dealer, fixtures)
    for number, placed in layout.hands.items():
        shown = words(placed.sprite)
        for place, hand in enumerate(view.boxes[number].hands):
            if view.active == (number, place):
                assert_readable(hand.cards, shown + fixtures)
            elif not (
                hand.results or hand.surrendered or hand.rescued or "+" in shown or view.hide_totals
            ):
                points = total_of(hand.cards).points
                assert str(points) in shown or (
                    points == 21 and "BJ" in shown.replace("Blackjack", "BJ")
                )


def assert_readable(cards, shown):
    suits = [suit_text(card) for card in cards if card]
    assert all(shown.count(suit) >= suits.count(suit) for suit in suits)


def random_view(rng, rules, bets):
    """Before the deal, at an ordinary table, in a tournament or under casino conditions."""
    view = TableView(rules)
    for bet in reversed(bets):
        view.sit(bet.box, bet.bettor, own=rng.random() < 0.5)
    view.set_bets(bets)
    if rng.random() < 0.3:
        players = [StandingView(f"Rival {i}", rng.randint(0, 10**9)) for i in range(rules.boxes)]
        view.standings = [*players[1:], StandingView("You", 0, own=True, out=True)]
        view.rounds_left, view.button = rng.randint(0, 15), rng.choice(bets).box
    view.hide_totals = view.hide_cards_left = rng.random() < 0.2
    return view


@pytest.mark.parametrize("seed", range(4))
def test_nothing_overlaps_or_leaves_the_screen(seed):
    rng = Random(seed)
    for _ in range(25):
        rules = random_rules(
            rng,
            **({} if rng.random() < 0.6 else CLASSIC),
            boxes=rng.choice((1, 4, 5, 6, 7, 8, 9, 9)),
            min_bet=rng.choice((5, 25_000)),
            max_bet=10**6,
        )
        few = rng.sample(DECK, rng.choice((2, 4, 52)))  # few ranks make many splits
        shoe = Shoe.stacked(rng.choices(few, k=400))
        round_ = Round(rules, shoe, with_side_bets(rng, rules, random_bets(rng, rules, NAMES)))
        while question := round_.question:
            eager = [play for play in (Play.SPLIT, Play.HIT) if play in question.plays]
            round_.play(
                *(eager[:1] if eager and rng.random() < 0.8 else random_answer(rng, question))
            )
        view, look = random_view(rng, rules, round_.bets), rng.choice(LOOKS)
        size = rng.choice([*SIZES, (rng.randint(80, 220), rng.randint(20, 60))])
        check(view, size, look)
        for event in round_.events:
            view.apply(event)
            if rng.random() < 8 / len(round_.events):
                check(view, size, look)
        check(view, size, look)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("box", [0, 1, 4, 8])
def test_the_longest_hands_are_readable_at_a_full_table(size, box):
    view = TableView(Rules(boxes=9))
    view.in_round, view.active = True, (box, 3)
    view.dealer = parse_cards("2 2 2 2 2 A A A A A A T")
    for each in view.boxes:
        each.name, each.insurance = "You", {"You": 250}
        each.hands = [HandView(parse_cards("8 T"), dict.fromkeys(NAMES, 500)) for _ in range(12)]
    view.boxes[box].hands[3].cards = parse_cards("2 " + "A " * 18)
    check(view, size)


@pytest.mark.parametrize("size", [(1, 1), (1, 30), (3, 5), (30, 1)])
def test_the_felt_can_be_any_size(size):
    assert [len(row) for row in bare_table(*size, LOOK)] == [size[0]] * size[1]


@pytest.mark.parametrize("size", [*SIZES, (81, 21)])
def test_the_felt_fills_its_widget_and_is_round(size):
    rows = bare_table(*size, LOOK)
    assert [len(row) for row in rows] == [size[0]] * size[1]
    assert rows[-1][0][1].bg == rows[-1][-1][1].bg == "background"
