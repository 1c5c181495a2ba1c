"""A tournament's rules, its rivals and its stars, through the controller."""

from dataclasses import replace

import pytest

from tests.controlling import practice_table, run
from tests.tools import tournaments as trials
from tests.tournaments import a_mistake, best_play, entered, play_until, seeded, step
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.game import outputs as out
from tui_blackjack.tournament import entering, table_talk
from tui_blackjack.tournament.briefing import briefing
from tui_blackjack.tournament.contests import STOPS, single_contest, stops_open
from tui_blackjack.tournament.position import Position
from tui_blackjack.tournament.rivals import RIVALS
from tui_blackjack.tournament.scorecard import Scorecard


@pytest.fixture
def home_table():
    table = practice_table()
    yield table
    table.close()


def bets_on_the_felt(table):
    return {name: bet for box in table.shown.view.boxes for name, bet in box.bets.items()}


def test_you_see_the_bets_before_yours_and_none_after(home_table):
    table, buttons = seeded(home_table), []
    for played in range(5):
        view = table.shown.view
        order = [view.boxes[(view.button + n) % 5].name for n in range(5)]
        assert set(bets_on_the_felt(table)) == set(order[: order.index("You") + 1])
        assert view.rounds_left == 15 - played
        buttons.append(view.button)
        play_until(table, played + 1)
    assert buttons == [(buttons[0] + n) % 5 for n in range(5)]
    assert {seeded(home_table, seed).shown.view.button for seed in range(30)} == set(range(5))


def test_the_bankroll_and_history_are_left_alone_and_decisions_count(home_table):
    saved, before = home_table.game.saved, home_table.game.saved.state
    table = seeded(home_table)
    play_until(table)
    assert table.game.note.played == 15
    assert saved.state is before and home_table.game.bankroll("You") == dollars(1000)
    assert saved.db.execute("SELECT count(*) FROM rounds").fetchone() == (0,)
    asked = sum(asked for asked, _ in saved.accuracy("You").values())
    assert asked == table.game.note.cards["You"].plays > 8


def test_the_last_three_rounds_are_not_graded(home_table):
    table = seeded(home_table)
    play_until(table, 11)
    assert any(isinstance(each, out.Graded) for each in play_until(table, 12, a_mistake))
    plays = table.game.note.cards["You"].plays
    assert not any(isinstance(each, out.Graded) for each in play_until(table, 15, a_mistake))
    assert table.game.note.cards["You"].plays == plays


def test_whoever_cannot_make_the_minimum_is_out(home_table):
    table = seeded(home_table)
    while not table.game.over:
        run(table, "bet_most")
        play_until(table, table.game.note.played + 1, a_mistake)
    card, last = table.game.note.cards["You"], table.shown.view.standings[-1]
    assert table.game.note.played < 12 and (last.name, last.out) == ("You", True)
    assert (card.place, card.goes_on, card.stars) == (5, False, 0)
    assert table.commands()["deal"].label == "Results"
    assert isinstance(run(table, "chip_25")[0], out.Refusal)


def test_bets_keep_to_the_limits_and_there_are_no_side_bets(home_table):
    table = seeded(home_table, contest=single_contest(PRESETS["atlantic-city"]))
    assert not table.game.rules.side_bets and not table.pick_box(0)
    for name, bet in (("chip_500", 500), ("bet_least", 25), ("chip_100", 125), ("bet_most", 500)):
        run(table, name)
        assert bets_on_the_felt(table)["You"] == dollars(bet)
    assert "at least $25" in run(table, "undo", "deal")[-1].words


def test_friends_bet_in_their_turn_and_have_their_own_scores(home_table):
    entering.invite(home_table.game, entering.read_friends(home_table.game, ["rex", " Bo ", "REX"]))
    table = entered(STOPS[0], home_table)
    game, turns = table.game, []
    assert sorted(game.seating.people) == ["Bo", "Gus", "Joy", "You", "rex"]
    order = [name for name in game.players if name in ("You", "rex", "Bo")]
    for _ in order:
        assert not game.round and not game.note.played
        turns.append(table.purse().name)
        step(table)
    assert turns == order and (game.round or game.note.played)
    play_until(table, 6)
    assert game.note.cards["Bo"].plays and game.saved.accuracy("Bo")
    with pytest.raises(BlackjackError, match="4 friends"):
        entering.read_friends(home_table.game, "abcde")


def test_rivals_act_the_same_whatever_the_hidden_cards_are(home_table):
    """The hole card and the rest of the shoe are changed, and all until they show must not."""

    def until_a_new_card(seed, turn):
        table = seeded(home_table, seed, STOPS[2])
        play_until(table, 1)
        cards = table.game.shoes.shoe.cards
        cards[:-11] = cards[:-11][turn:] + cards[:-11][:turn]  # eleven are dealt before the hole
        if cards[-6].value in (1, 10):  # the dealer would peek
            return None
        events = [e for o in play_until(table, 2) if isinstance(o, out.Cards) for e in o.events]
        first = next(n for n, e in enumerate(events) if isinstance(e, ev.Decided))
        return events[: first + 1]

    trials = [[until_a_new_card(seed, turn) for turn in (0, 7, 19)] for seed in range(8)]
    assert all(each[0] == each[1] == each[2] for each in trials)
    assert sum(each[0] is not None for each in trials) >= 4


def test_rivals_bet_on_chips_alone_before_the_shoe_is_shuffled(home_table, monkeypatch):
    def no_looking(shoe):
        raise AssertionError("a bet drew a card")

    table = seeded(home_table)
    position = table.game.position("Rex")
    assert {type(each) for each in vars(position).values()} == {int, dict}
    monkeypatch.setattr(Shoe, "draw", no_looking)
    table.game.place_bet()
    assert len(table.game.note.placed) == 5 and table.game.shoes.shoe is None


@pytest.mark.parametrize("name", RIVALS)
def test_each_rival_goes_for_the_top_two_in_the_last_round(name):
    others = {"A": dollars(1300), "B": dollars(1100), "C": dollars(400)}
    position = Position(dollars(1000), others, dict.fromkeys(others, dollars(50)), 1)
    assert RIVALS[name].bet(position, 0) == dollars(155)
    assert RIVALS[name].bet(replace(position, chips=dollars(30)), 0) == dollars(30)
    assert table_talk.what_is_needed(position, "You", "I") == (
        "You are 3rd, $100 behind B (2nd). You bet last. "
        "A win at $155 (I) puts you in the top two, even if those before you win too."
    )


def test_stars_are_for_play_whatever_the_place(home_table):
    table = seeded(home_table, contest=STOPS[0])
    play_until(table)
    card = table.game.note.cards["You"]
    assert card.stars == 3 and card.goes_on
    assert stops_open([stop.record(table.game.saved) for stop in STOPS]) == 2

    def hinted(table):
        run(table, "hint")
        return best_play(table)

    table = seeded(home_table)
    play_until(table, choose=hinted)
    assert table.game.note.cards["You"].stars == 2
    assert STOPS[0].record(table.game.saved).stars == 3


@pytest.mark.parametrize(
    ("plays", "mistakes", "place", "early", "stars", "goes_on"),
    [
        (16, 0, 5, False, 3, True),
        (16, 1, 3, False, 2, False),
        (16, 4, 2, False, 1, True),
        (16, 5, 1, False, 0, True),
        (2, 0, 5, True, 1, True),
    ],
)
def test_stars_and_going_on(plays, mistakes, place, early, stars, goes_on):
    card = Scorecard(plays, (None,) * mistakes, 0, place, early)
    assert (card.stars, card.goes_on) == (stars, goes_on)


def test_the_opening_card_is_computed_from_the_charts():
    strip = briefing(STOPS[1].table.rules)
    assert [(each.words, each.instead) for each in strip.plays] == [
        ("Surrender hard 16 against 9, 10 or an ace.", "instead of hitting"),
        ("Surrender hard 15 against 10.", "instead of hitting"),
    ]
    assert "Aces may be split again." in strip.rules


def test_a_damaged_tournament_starts_again_with_a_notice(home_table):
    table = entered(STOPS[0], home_table)
    play_until(table, 2)
    table.game.note.state.seats.clear()
    home_table.game.saved.put_note("You", STOPS[0].key, table.game.note.dump())
    again = entered(STOPS[0], home_table)
    assert again.game.note.played == 0 and "damaged" in again.take_notices()[0]


def test_betting_by_the_standings_beats_betting_flat():
    """A small version of tests/tools/tournaments.py, which also accounts for every chip."""
    flat, *_ = trials.measure(trials.flat(25), 60)
    good, boxes, _ = trials.measure(trials.by_standings, 60)
    assert flat <= 0.4 and good >= flat + 0.08
    assert all(abs(share - 0.4) < 0.19 for share in boxes)  # three standard errors


def test_of_two_level_rivals_the_same_one_is_always_named():
    level = {"Joy": 97_500, "Dot": 97_500, "Gus": 45_000}
    orders = (level, dict(reversed(level.items())))
    assert len({table_talk.standing(100_000, each) for each in orders}) == 1


def test_a_side_bet_is_refused_with_the_reason(home_table):
    (refusal,) = run(seeded(home_table), "side")
    assert "one bet a round" in refusal.words
