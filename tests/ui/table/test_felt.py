"""What the felt shows: cards, lettering, tokens, side bets, standings and wins."""

import pytest

from tests.playing import click, drawn, place_of, prefer, press, screen_text, sit
from tests.ui.table.test_layout import LOOK, LOOKS, SIZES, words
from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.themes import all_themes, contrast
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import DECK, parse_cards
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.game.view import StandingView, TableView
from tui_blackjack.game.wording import suit_text
from tui_blackjack.ui.drawing.cards import LARGE, MEDIUM, card_sprite
from tui_blackjack.ui.drawing.inks import gold
from tui_blackjack.ui.drawing.layout import lay_out
from tui_blackjack.ui.drawing.sprite import RISING, overlay
from tui_blackjack.ui.drawing.win_moment import GOLDEN, PLAQUE, RIBBON, moment_of
from tui_blackjack.ui.look import Look
from tui_blackjack.ui.table.felt import Felt

AT_80X24 = (80, 20)
TEN = Rules(min_bet=10)
PAIRS = Rules(min_bet=10, side_perfect_pairs="25/12/6", side_21_plus_3="9/9/9/9/9")
FULL = [
    Bet(dollars(15), box, name)
    for box, name in enumerate(["Mei", "Ana", "Lou", "You", "Kit", "Omar", "Ravi"])
]


def yours(amount, **side):
    return [
        Bet(dollars(amount), 3, "You", tuple((key, dollars(each)) for key, each in side.items()))
    ]


def played(rules, bets, cards="", plays=""):
    view = TableView(rules)
    for bet in reversed(bets):
        view.sit(bet.box, bet.bettor, own=bet.bettor == "You")
    view.set_bets(bets)
    if cards:
        round_ = Round(rules, Shoe.stacked(parse_cards(cards)), bets)
        for play in plays.split():
            round_.play(Play(play))
        for event in round_.events:
            view.apply(event)
    return view


def felt(view, size=AT_80X24):
    return words(overlay(lay_out(view, *size, LOOK).everything))


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
@pytest.mark.parametrize("look", LOOKS[1:])
def test_a_card_has_its_pips_or_a_face_of_its_own(size, look):
    faces = set()
    for card in DECK:
        sprite = card_sprite(card, size, look)
        assert (sprite.width, sprite.height) == size[:2]
        assert words(sprite).count(suit_text(card)) == (1 if card.rank in "JQK" else card.value)
        if card.rank in "JQK":
            faces.add(words(sprite._replace(rows=sprite.rows[1:-1])))
    assert len(faces) == 12


@pytest.mark.parametrize(
    ("preset", "printed"),
    [
        ("free-bet", ["FREE BET", "Free double", "Free split", "22 pushes", "hits soft 17"]),
        ("spanish-21", ["SPANISH 21", "21 always wins", "6-7-8", "7-7-7", "spades 3:1"]),
        ("blackjack-plus", ["5-CARD CHARLIE", "22 pushes", "21 always wins", "all 17s"]),
        ("online-infinite", ["6-CARD CHARLIE", "6 cards", "INSURANCE PAYS"]),
        ("standard", ["Dealer draws to 16 and stands on all 17s", "INSURANCE PAYS"]),
    ],
)
def test_the_lettering_says_what_the_table_is(preset, printed):
    view = TableView(PRESETS[preset].rules)
    assert all(printed[0] in felt(view, size) for size in SIZES)
    for size in (AT_80X24, (120, 30), (200, 48)):
        assert [each for each in printed if each not in felt(view, size)] == []


def test_free_bets_are_tokens():
    view = played(PRESETS["free-bet"].rules, yours(25), "8 6 8 T 3 9 2", "split double")
    assert "FREE×2" in felt(view)
    assert "$25" in felt(view)


def test_split_hands_stay_cards_at_a_full_table_and_a_bet_behind_marks_its_hand():
    bets = [*FULL[:4], Bet(dollars(10), 3, "Zoe"), *FULL[4:]]
    cards = "K K K 8 K K K 6  K K K 8 K K K T  9 7"
    view = played(TEN, bets, cards, "stand stand stand split ride-second stand")
    layout = lay_out(view, *AT_80X24, LOOK)
    hands = words(layout.hands[3].sprite)
    assert "8 ▏9" in hands  # a rank over its suit
    (marked,) = (row for row in hands.split("\n") if "◆" in row)
    assert "15" in marked
    assert "17" not in marked
    assert "◆Zoe" in words(layout.seats[3].sprite)


@pytest.mark.parametrize("size", [(80, 18), AT_80X24])
def test_names_and_results_are_whole_at_a_full_table(size):
    shown = felt(played(TEN, FULL, "A " * 7 + "6 " + "K " * 7 + "T"), size)
    assert all(bet.bettor in shown for bet in FULL)
    assert shown.count("22.50") == len(FULL) + 1  # and the ribbon


@pytest.mark.parametrize(
    ("rules", "bets", "cards", "plays", "size", "called"),
    [
        (TEN, yours(10), "T 9 T 9", "stand", None, ""),
        (TEN, yours(50), "T 9 T 9", "stand", None, ""),
        (TEN, yours(100), "T 9 T 9", "stand", RIBBON, "BIG WIN +$100"),
        (TEN, yours(10), "A 9 K 7", "", RIBBON, "BLACKJACK +$15"),
        (TEN, yours(10), "8 9 8 8 T T", "split stand stand", RIBBON, "BOTH HANDS WIN +$20"),
        (TEN, yours(50), "6 9 5 9 T", "double", PLAQUE, "D O U B L E   W I N S"),
        (TEN, yours(210), "A 9 K 7", "", GOLDEN, "B L A C K J A C K"),
        (TEN, yours(500), "6 T 5 T 2", "double", None, ""),
        (
            Rules(bonus_21=True),
            yours(10),
            "6H 9 7H 9 8H",
            "hit",
            RIBBON,
            "SUITED 6-7-8 PAYS 2 TO 1",
        ),
        (Rules(charlie=5), yours(10), "2 9 2 9 3 3 4", "hit hit hit", RIBBON, "5-CARD CHARLIE"),
        (PAIRS, yours(10, perfect_pairs=5), "8H 6 8H T", "", PLAQUE, "PERFECT PAIR PAYS 25 TO 1"),
    ],
)
def test_a_win_has_a_moment_in_proportion(rules, bets, cards, plays, size, called):
    view = played(rules, bets, cards, plays)
    moment = moment_of(view)
    assert (moment and moment.size) == size
    assert called in felt(view)


def test_a_side_bet_that_hits_in_a_lost_round_is_called_but_is_no_win():
    view = played(PAIRS, yours(100, perfect_pairs=1), "8H T 8S T", "stand")
    assert "◆ MIXED PAIR PAYS 6 TO 1 ◆" in felt(view)


def test_a_hit_is_named_in_the_smallest_window():
    view = played(PAIRS, yours(10, perfect_pairs=10), "8H 6 8H T")
    assert "PERFECT PAIR" in felt(view, (80, 18))


def test_gold_stands_out_on_every_felt():
    for theme in all_themes([]).values():
        assert contrast(gold(Look(theme, Settings())), theme.felt) >= 2.5, theme.name


def test_a_tournament_shows_its_standings_rounds_and_button():
    view = played(Rules(boxes=5), FULL[:5])
    chips = {"Kit": 1500, "You": 1000, "Ana": 1000, "Lou": 5, "Mei": 0}
    view.standings = [
        StandingView(name, dollars(each), name == "You", not each) for name, each in chips.items()
    ]
    view.rounds_left, view.button = 7, 1
    shown = " ".join(felt(view, (80, 18)).split())
    for row in ("7 ROUNDS LEFT", "1 Kit $1,500", "▶2 You $1,000", "2 Ana $1,000", "5 Mei out"):
        assert row in shown
    assert "▐D▌" in words(lay_out(view, *AT_80X24, LOOK).seats[1].sprite)


def test_casino_conditions_print_no_total_even_after_the_round():
    view = played(TEN, yours(25), "9 8 9 9", "stand")
    assert "18" in felt(view)
    view.hide_totals = view.hide_cards_left = True
    assert not [each for each in ("18", "17 ", "cards") if each in felt(view)]


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_the_upright_tray_is_true_to_an_eighth_of_a_deck(decks):
    view = TableView(Rules(decks=decks))
    view.hide_cards_left = True
    for view.shoe.discards in range(0, 52 * decks, 7):
        rows = [row for row in felt(view).split("\n")[:6] if row[3] == "│"]
        filled = sum(1 if row[4] == "≡" else RISING.index(row[4]) / 8 for row in rows)
        assert filled / len(rows) * decks == pytest.approx(view.shoe.discards / 52, abs=1 / 8)


async def test_the_cards_left_can_be_hidden_at_the_ordinary_table():
    async with sit(seed=1) as (app, _):
        assert "312 cards" in screen_text(app)
        prefer(app, show_cards_left=False)
        await drawn(app)
        assert "312" not in screen_text(app)
        assert "full at" in screen_text(app)


async def test_a_click_on_a_side_circle_names_its_bet():
    async with sit(changes=["side_perfect_pairs=25/12/6"]) as (app, _):
        posted, post = [], app.table_screen.felt.post_message
        app.table_screen.felt.post_message = lambda each: posted.append(each) or post(each)
        await click(app, *place_of(app, "Pairs"))
        (message,) = (each for each in posted if isinstance(each, Felt.SideClicked))
        assert (message.box, message.key) == (3, "perfect_pairs")


async def test_sparks_hold_up_no_deal_and_stop_by_themselves():
    async with sit("A 9 K 7  A 9 K 7  5 9 6 7", pace="normal") as (app, _):
        table, timers = app.table_screen, []

        class Clock:
            def __init__(self, seconds, tick):
                self.tick = tick
                timers.append(self)

            def stop(self):
                timers.remove(self)

        table.felt.set_interval = Clock
        await press(app, "enter")
        table.hurry()
        await drawn(app)
        at_rest, frames = screen_text(app), 0
        while timers and frames < 30:
            timers[0].tick()
            frames += 1
        assert 0 < frames < 30
        assert screen_text(app) == at_rest
        await press(app, "enter")
        table.hurry()
        assert timers
        await press(app, "enter")
        table.hurry()
        assert app.game.question
        assert not timers
