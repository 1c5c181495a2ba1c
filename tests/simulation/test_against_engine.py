"""The compiled loop deals; the engine is given the very same cards and must agree."""

import random
from collections import Counter, deque
from dataclasses import dataclass, field

import pytest

pytest.importorskip("numba")

import numpy as np

from tests.random_tables import random_rules
from tui_blackjack.coach.grading import index_play
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import ACE, DECK, parse_cards
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.simulation.batch import Batch
from tui_blackjack.simulation.kernel import NO_DRAW
from tui_blackjack.simulation.tables import build_tables
from tui_blackjack.strategy.chart import PAIR_ROWS, ROWS, UPCARDS, Chart
from tui_blackjack.strategy.counting.index_plays import INSURANCE, IndexPlay, Strategy
from tui_blackjack.strategy.counting.systems import DECK_ESTIMATES, ROUNDINGS, SYSTEMS, Counting

WATCHED = 8  # lanes
STAKE = 5


@dataclass
class FedShoe(Shoe):
    """Deals the sorts that the simulator drew, and fails if it holds no such card."""

    sorts: deque = field(default_factory=deque)

    def take(self):
        sort = self.sorts.popleft()
        return self.cards.pop(next(at for at, card in enumerate(self.cards) if card in sort))

    def draw(self):
        self.cards.append(self.take())
        return super().draw()


def simulated(tables, seed, steps):
    """For each watched lane, its rounds as (sorts drawn, count at the bet, cents won on $1)."""
    batch = Batch(tables, seed, 0)
    state, tally = batch.state[0], batch.tally[:, :WATCHED]
    rounds, drawn = [[] for _ in range(WATCHED)], [[] for _ in range(WATCHED)]
    for _ in range(steps):
        batch.step()
        for lane in np.flatnonzero(state["spot"][:WATCHED] != NO_DRAW):
            drawn[lane].append(tables.sorts[state["card"][lane]])
        for place, lane in np.argwhere(tally[..., 0]):
            _, won, square = tally[place, lane]
            assert square == won**2
            rounds[lane].append((drawn[lane], tables.counts[place], won))
            drawn[lane] = []
        tally[:] = 0
    return rounds


def full_shoe(rules, sorts):
    usual = Shoe.shuffled(rules, seed=0)
    shoe = FedShoe([*DECK * rules.decks], usual.until_cut_card, sorts=sorts)
    shoe.discards = [shoe.take() for _ in usual.discards]
    return shoe


def compare(rules, strategy, counting, tables, seed, steps=500, new_shoe=full_shoe):
    """Returns how often each notable thing happened."""
    happened = Counter()
    for rounds in simulated(tables, seed, steps):
        sorts, shoe = deque(), None
        for drawn, count_at_bet, won in rounds:
            sorts += drawn
            if shoe is None or shoe.finished:
                shoe, seen = new_shoe(rules, sorts), SeenCards(rules.decks)
            assert count_at_bet == count_of(counting, seen)
            round_ = Round(rules, shoe, [Bet(dollars(STAKE))])
            events = round_.events
            while True:
                for event in events:
                    seen.watch(event)
                    happened[getattr(event, "play", type(event))] += 1
                if round_.question is None:
                    break
                events = round_.play(
                    index_play(round_.question, strategy, count_of(counting, seen))
                )
            assert (round_.net[0, ""], len(sorts)) == (won * STAKE, 0), (rules, round_.cards)
            happened["void"] += round_.events[-1].void
            happened["most hands"] = max(happened["most hands"], len(round_.hands[0]))
    return happened


def count_of(counting, seen):
    return counting.count(seen.running(counting.system), seen.cards_unseen) if counting else 0


def wild_chart(rng):
    """Far from sound, so that it reaches what basic strategy seldom does."""
    cells = ["H", "H", "S", "Dh", "Ds", "Rh", "Rs"]
    return Chart(
        {
            row: {
                up: rng.choice(cells + ["P", "P", "Rp"] * 5 * (row in PAIR_ROWS)) for up in UPCARDS
            }
            for row in ROWS
        }
    )


def wild_indices(rng, around):
    def index(row, upcard):
        sides = [(Play.STAND, Play.HIT), (Play.DOUBLE, Play.HIT), (Play.SURRENDER, Play.HIT)]
        above, below = (Play.SPLIT, Play.STAND) if row in PAIR_ROWS else rng.choice(sides)
        return IndexPlay(row, upcard, around + rng.randint(-2, 2), above, below)

    plays = [index(rng.choice(ROWS), rng.choice(UPCARDS)) for _ in range(120)]
    return [IndexPlay(INSURANCE, ACE, around, Play.INSURE, Play.DECLINE), *plays]


@pytest.mark.parametrize("seed", range(12))
def test_flat_bets_over_random_rules(seed):
    rng = random.Random(seed)
    rules, strategy = random_rules(rng), Strategy(wild_chart(rng))
    happened = compare(rules, strategy, None, build_tables(rules, strategy), seed)
    assert happened[ev.RoundEnded] > 400


@pytest.mark.parametrize("seed", range(16))
def test_counting_over_random_rules(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, shuffle="cut-card")
    system = list(SYSTEMS.values())[seed % len(SYSTEMS)]
    counting = Counting(system, rng.choice(list(DECK_ESTIMATES)), rng.choice(list(ROUNDINGS)))
    indices = wild_indices(rng, around=int(system.initial_count(rules.decks)))
    strategy = Strategy(wild_chart(rng), indices)
    happened = compare(rules, strategy, counting, build_tables(rules, strategy, counting), seed)
    assert happened[ev.RoundEnded] > 400
    assert bool(happened[Play.INSURE]) == rules.insurance


@pytest.mark.parametrize("hole_card", ["peek", "none"])
def test_a_shoe_that_runs_dry_is_finished_from_the_discards(hole_card):
    rng = random.Random(hole_card)
    rules = Rules(decks=1, penetration=0.95, max_hands="unlimited", hole_card=hole_card)
    strategy, counting = Strategy(wild_chart(rng), wild_indices(rng, 0)), Counting(estimate="exact")
    tables = build_tables(rules, strategy, counting)
    happened = compare(rules, strategy, counting, tables, seed=1, steps=2000)
    assert happened[ev.DiscardsShuffled] > 50
    assert happened["most hands"] > 4


def test_a_round_with_no_discards_to_finish_it_is_void():
    rules, cards = Rules(burn_cards=0, max_hands=8), parse_cards("A 2 2 2 2 3 5 8 8 T")
    strategy = Strategy(wild_chart(random.Random(3)))
    tables = build_tables(rules, strategy)
    held = np.cumsum([sum(card in sort for card in cards) for sort in tables.sorts])
    tables.first_state["full"][0, : len(held)] = held
    tables.first_state["size"], tables.first_state["full_cut"] = len(cards), 1

    def small_shoe(rules, sorts):
        return FedShoe([*cards], len(cards) - 1, sorts=sorts)

    happened = compare(rules, strategy, None, tables, seed=1, new_shoe=small_shoe)
    assert happened["void"] > 20
    assert happened[ev.DiscardsShuffled] > 20
