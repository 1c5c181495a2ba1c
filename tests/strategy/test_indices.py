import pytest
from pytest import approx

from tests.strategy.figures import rows_of
from tui_blackjack.engine.cards import parse_cards, value_name
from tui_blackjack.engine.plays import Play, legal_plays, situation_of
from tui_blackjack.engine.rules import STANDARD, Rules
from tui_blackjack.strategy.counting.index_plays import INSURANCE, IndexPlay, Strategy
from tui_blackjack.strategy.counting.indices import compute_indices
from tui_blackjack.strategy.counting.removal import betting_correlation, effects_of_removal
from tui_blackjack.strategy.counting.systems import SYSTEMS, Counting
from tui_blackjack.strategy.exact.solver import solve

HI_LO = Counting()
SURRENDER = Rules(surrender="late")


def play_at(count, cards, indices, rules=SURRENDER):
    *hand, upcard = parse_cards(cards)
    situation = situation_of(rules, hand, upcard)
    strategy = Strategy(solve(rules).chart, indices)
    return strategy.play(situation, legal_plays(rules, situation), count)


@pytest.mark.parametrize(("name", "rules"), [("I18", STANDARD), ("Fab4", SURRENDER)])
def test_hi_lo_indices_are_the_published_ones(name, rules):
    ours = {
        (play.row, value_name(play.upcard), play.at_or_above, play.below): play.index
        for play in compute_indices(rules, HI_LO)[:30]
    }
    published = {
        (row["hand"], row["upcard"], row["at_or_above"], row["below"]): int(row["index"])
        for row in rows_of("hilo_indices")
        if row["set"] == name
    }
    assert {key: ours.get(key) for key in published} == approx(published, abs=1)


def test_betting_correlations_are_the_published_ones():
    effects = effects_of_removal(Rules(decks=1))
    ours = {system.title: betting_correlation(system, effects) for system in SYSTEMS.values()}
    assert ours == approx(
        {row["system"]: float(row["bc"]) for row in rows_of("count_systems")}, abs=0.01
    )


def test_indices_are_ranked_by_gain():
    plays = compute_indices(STANDARD, HI_LO)
    assert [(play.row, play.upcard) for play in plays[:2]] == [(INSURANCE, 1), ("H16", 10)]
    assert plays == sorted(plays, key=lambda play: -play.gain)
    assert plays[-1].gain > 0


@pytest.mark.parametrize("rounding", ["floor", "truncate", "round"])
def test_no_way_of_rounding_stands_16_against_a_ten_at_a_negative_running_count(rounding):
    counting = Counting(rounding=rounding)
    indices = compute_indices(STANDARD, counting)
    plays = [play_at(counting.count(each, 290), "T 6 T", indices, STANDARD) for each in (-2, -5, 6)]
    assert plays == ["hit", "hit", "stand"]


def test_judging_one_deck_as_always_whole_lowers_the_indices():
    whole, exact = (
        {(play.row, play.upcard): play.index for play in compute_indices(Rules(decks=1), counting)}
        for counting in (Counting(estimate="whole"), Counting(estimate="exact"))
    )
    assert whole["PT", 5] < exact["PT", 5] - 1


def test_an_unbalanced_system_goes_by_its_running_count():
    indices = {
        (each.row, each.upcard): each.index
        for each in compute_indices(STANDARD, Counting(SYSTEMS["ko"]))
    }
    assert indices[INSURANCE, 1] == approx(3, abs=1)  # as published
    assert indices["H16", 10] < -4  # a neutral shoe, which is far below the pivot


def test_only_what_the_table_offers_has_an_index_and_progress_is_told():
    rules, shares = Rules(decks=1, insurance=False, max_hands=1, double_on="10-11"), []
    plays = compute_indices(rules, HI_LO, shares.append)
    assert {play.at_or_above for play in plays} == {Play.STAND, Play.DOUBLE}
    assert {play.row for play in plays if play.at_or_above is Play.DOUBLE} <= {"H10", "H11", "P5"}
    assert shares == sorted(set(shares))
    assert len(shares) > 5
    assert shares[-1] == 1


def test_hi_lo_on_48_cards_starts_low_ends_at_zero_and_divides_by_short_decks():
    rules = Rules(deck_type="spanish")
    counting = HI_LO.at(rules)
    system = counting.system
    assert (system.initial_count(6), system.running(6, system.deck * 6)) == (-24, 0)
    assert (counting.decks_left(288), counting.count(-24, 288), counting.count(6, 144)) == (
        6,
        -4,
        2,
    )
    assert system.short_deck_note(6) and not HI_LO.system.short_deck_note(6)


def test_a_stand_index_never_stops_a_hand_one_card_short_of_a_charlie():
    rules = Rules(charlie=5)
    indices = compute_indices(rules, HI_LO)
    assert play_at(6, "T 6 T", indices, rules) is Play.STAND
    assert play_at(6, "T 2 2 2 T", indices, rules) is Play.HIT


def test_an_index_holds_at_exactly_its_number():
    indices = [
        IndexPlay("H13", 2, -1, Play.STAND, Play.HIT),
        IndexPlay(INSURANCE, 1, 3, Play.INSURE, Play.DECLINE),
    ]
    assert [play_at(count, "T 3 2", indices) for count in (-9, -2, -1, 9)] == [
        "hit",
        "hit",
        "stand",
        "stand",
    ]
    strategy = Strategy(solve(SURRENDER).chart, indices)
    assert [strategy.insures(count) for count in (2, 3)] == [False, True]


def test_a_stand_index_never_overrides_a_surrender():
    indices = compute_indices(SURRENDER, HI_LO)
    assert play_at(5, "T 6 T", indices) is Play.SURRENDER
    assert play_at(5, "T 2 4 T", indices) is Play.STAND
    assert play_at(-1, "T 2 4 T", indices) is Play.HIT
    assert play_at(-1, "T 5 T", indices) is Play.HIT


def test_a_pair_follows_its_total_only_if_it_is_played_as_one():
    indices = [
        IndexPlay("H10", 10, 4, Play.DOUBLE, Play.HIT),
        IndexPlay("H16", 8, 4, Play.SURRENDER, Play.HIT),
        IndexPlay("P9", 2, -3, Play.SPLIT, Play.STAND),
    ]
    assert play_at(4, "5 5 T", indices) is Play.DOUBLE
    assert play_at(4, "8 8 8", indices) is Play.SPLIT
    assert play_at(-4, "9 9 2", indices) is Play.STAND
