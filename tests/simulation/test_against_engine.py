"""The compiled loop deals; the engine is given the very same cards and must agree."""

import random
from collections import Counter, deque
from dataclasses import dataclass, field

import pytest

pytest.importorskip("numba")

import numpy as np

from tests.random_tables import CLASSIC, random_rules
from tui_blackjack.coach.coach import Coach
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.config.preferences import Settings
from tui_blackjack.engine import events as ev
from tui_blackjack.engine import payouts, plays
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import ACE, parse_cards
from tui_blackjack.engine.hands import Ending
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe, deck_of, shoe_size
from tui_blackjack.simulation.batch import Batch, prepare
from tui_blackjack.simulation.kernel import NO_CARD
from tui_blackjack.simulation.plan import Plan
from tui_blackjack.simulation.state import MEMORY
from tui_blackjack.simulation.tables import build_tables
from tui_blackjack.strategy.chart import (
    ALL_ROWS,
    PAIR_ROWS,
    RESCUE_ROWS,
    ROWS,
    UPCARDS,
    Chart,
    money_row,
)
from tui_blackjack.strategy.counting.index_plays import INSURANCE, IndexPlay, Strategy
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.strategy.counting.systems import DECK_ESTIMATES, ROUNDINGS, SYSTEMS, Counting
from tui_blackjack.strategy.model import model_of

WATCHED = 8  # lanes
COACHED = 25  # rounds in which the coach values each play, which is slow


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
    for step in range(steps):
        batch.step()
        for lane, sort in enumerate(state["drawn"][step % MEMORY, :WATCHED].tolist()):
            if sort != NO_CARD:
                drawn[lane].append(tables.sorts[sort])
        for place, lane in np.argwhere(tally[..., 0]):
            _, won, square = tally[place, lane]
            assert square == won**2
            rounds[lane].append((drawn[lane], tables.counts[place], won))
            drawn[lane] = []
        tally[:] = 0
    return rounds


def full_shoe(rules, sorts):
    usual = Shoe.shuffled(rules, seed=0)
    shoe = FedShoe([*deck_of(rules) * rules.decks], usual.until_cut_card, sorts=sorts)
    shoe.discards = [shoe.take() for _ in usual.discards]
    return shoe


def count_of(plan, seen):
    counting = plan.counting
    return counting.count(seen.running(counting.system), seen.cards_unseen) if counting else 0


def compare(plan, strategy, tables=None, steps=400, new_shoe=full_shoe, coach=None):
    """Returns how often each notable thing happened."""
    happened, rules, others = Counter(), plan.rules, range(plan.others)
    for rounds in simulated(tables or build_tables(plan, strategy), plan.seed, steps):
        sorts, shoe = deque(), None
        for drawn, count_at_bet, won in rounds:
            sorts += drawn
            if shoe is None or shoe.finished:
                shoe, seen = new_shoe(rules, sorts), SeenCards(rules)
            assert count_at_bet == count_of(plan, seen)
            boxes = range(plan.others + plan.hands_at(count_of(plan, seen)))
            stake = rules.min_bet
            round_ = Round(rules, shoe, [Bet(dollars(stake), box) for box in boxes], others=others)
            events = round_.events
            while True:
                for event in events:
                    seen.watch(event)
                    happened[getattr(event, "play", type(event))] += 1
                if (question := round_.question) is None:
                    break
                asked = question.situation, question.plays
                if question.box in others:
                    play = strategy.chart.play(*asked)
                elif coach and (question.kind is not Ask.PLAY or happened[ev.RoundEnded] < COACHED):
                    play = coach.assess(question, seen).best
                else:
                    play = strategy.play(*asked, count_of(plan, seen))
                events = round_.play(play)
            net = sum(round_.net[box, ""] for box in boxes[plan.others :])
            assert (net, len(sorts)) == (won * stake, 0), (plan, round_.hands, round_.dealer)
            if plan.leave_at is not None and count_of(plan, seen) <= plan.leave_at:
                shoe = None
                happened["left"] += 1
            happened["void"] += round_.events[-1].void
            happened["boxes", len(boxes)] += 1
            happened["most hands"] = max(happened["most hands"], *map(len, round_.hands))
    return happened


def wild_chart(rng):
    """Far from sound, so that it reaches what basic strategy seldom does."""

    def cell(row):
        if money_row(row) in RESCUE_ROWS:
            return rng.choice("RS")
        if money_row(row) in PAIR_ROWS and rng.random() < 0.7:
            return rng.choice(["P", "P", "Rp"])
        ends = rng.choice(["", "", "", "4", "5"]) + rng.choice(["", "", "*", "'", '"'])
        return rng.choice(["H", "H", *(play + ends for play in ("S", "Dh", "Ds", "Rh", "Rs"))])

    rows = [row for row in ALL_ROWS if row in ROWS or rng.random() < 0.7]
    return Chart({row: {up: cell(row) for up in UPCARDS} for row in rows}, rng.random() < 0.5)


def wild_indices(rng, around):
    def index(row, upcard):
        sides = [(Play.STAND, Play.HIT), (Play.DOUBLE, Play.HIT), (Play.SURRENDER, Play.HIT)]
        above, below = (Play.SPLIT, Play.STAND) if row in PAIR_ROWS else rng.choice(sides)
        return IndexPlay(row, upcard, around + rng.randint(-2, 2), above, below)

    plays = [index(rng.choice(ROWS), rng.choice(UPCARDS)) for _ in range(120)]
    return [IndexPlay(INSURANCE, ACE, around, Play.INSURE, Play.DECLINE), *plays]


def wild_counter(rng, rules, system, **seating):
    counting = Counting(system, rng.choice(list(DECK_ESTIMATES)), rng.choice(list(ROUNDINGS)))
    plan = Plan(rules, counting, seed=rng.randrange(99), **seating)
    around = plan.counting.count(plan.counting.system.initial_count(rules.decks), shoe_size(rules))
    return plan, Strategy(wild_chart(rng), wild_indices(rng, around))


@pytest.mark.parametrize("seed", range(4))
def test_flat_bets_over_random_rules(seed):
    rng = random.Random(seed)
    plan = Plan(random_rules(rng), seed=seed)
    assert compare(plan, Strategy(wild_chart(rng)))[ev.RoundEnded] > 300


@pytest.mark.parametrize("system", SYSTEMS)
def test_counting_over_random_rules(system):
    rng = random.Random(system)
    unusual = list(SYSTEMS).index(system) % 3 == 0  # such a table is slow to build
    rules = random_rules(rng, shuffle="cut-card", **{} if unusual else CLASSIC)
    happened = compare(*wild_counter(rng, rules, SYSTEMS[system]))
    assert happened[ev.RoundEnded] > 300
    assert bool(happened[Play.INSURE]) == rules.insurance


@pytest.mark.parametrize("seed", range(4))
def test_company_and_several_hands_over_random_rules(seed):
    rng = random.Random(seed)
    rules = random_rules(rng, shuffle="cut-card", boxes=9, face_down=seed % 2 == 0)
    seating = {"others": rng.randint(1, 6), "hands": rng.randint(1, 3)}
    system = rng.choice(list(SYSTEMS.values()))
    assert compare(*wild_counter(rng, rules, system, **seating), steps=800)[ev.RoundEnded] > 100


@pytest.mark.parametrize("others", [0, 2])
def test_spreading_to_more_hands_and_leaving_a_cold_shoe(others):
    rng, spreading = random.Random(others), Ramp.parse("0:1,1:2x4,3:3x8").hands_only()
    rules = Rules(decks=2, surrender="early", face_down=True)
    seating = {"others": others, "spreading": spreading, "leave_at": -2}
    happened = compare(*wild_counter(rng, rules, SYSTEMS["hi-lo"], **seating), steps=1200)
    assert all(happened["boxes", others + hands] > 10 for hands in (1, 2, 3))
    assert happened["left"] > 10


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_as_the_coach_plays_it(name):
    rules, indices = PRESETS[name].rules, "illustrious-18"
    counts = rules.shuffle == "cut-card"
    coach = Coach(Settings(grade_against="indices" if counts else "chart", indices=indices), rules)
    plan = Plan(rules, Counting() if counts else None, indices, seed=1)
    happened = compare(plan, coach.strategy(), prepare(plan), coach=coach)
    assert happened[ev.RoundEnded] > 300
    assert happened[Play.EVEN_MONEY] or name != "charity"


@pytest.mark.parametrize(("hole_card", "others"), [("peek", 0), ("none", 0), ("peek", 4)])
def test_a_shoe_that_runs_dry_is_finished_from_the_discards(hole_card, others):
    rules = Rules(
        decks=1, penetration=0.95, max_hands="unlimited", hole_card=hole_card, face_down=True
    )
    counter = wild_counter(random.Random(hole_card), rules, SYSTEMS["hi-lo"], others=others)
    happened = compare(*counter, steps=1200)
    assert happened[ev.DiscardsShuffled] > 30
    assert happened["most hands"] > 4


@pytest.mark.parametrize("hands", [1, 2])
def test_a_round_with_no_discards_to_finish_it_is_void(hands):
    cards = parse_cards("A 2 2 2 2 3 5 8 8 T")
    plan = Plan(Rules(burn_cards=0, max_hands=8), seed=1, hands=hands)
    strategy = Strategy(wild_chart(random.Random(3)))
    tables = build_tables(plan, strategy)
    held = np.cumsum([sum(card in sort for card in cards) for sort in tables.sorts])
    tables.first_state["full"][0, : len(held)] = held
    tables.first_state["size"], tables.first_state["full_cut"] = len(cards), 1

    def small_shoe(rules, sorts):
        return FedShoe([*cards], len(cards) - 1, sorts=sorts)

    happened = compare(plan, strategy, tables, steps=800, new_shoe=small_shoe)
    assert happened["void"] > 20
    assert happened[ev.DiscardsShuffled] > 20


@pytest.fixture
def plant(monkeypatch):
    """Change the engine, as a new rule would."""
    model_of.cache_clear()
    yield monkeypatch.setattr
    model_of.cache_clear()


def test_a_new_rule_that_the_model_asks_about_is_followed_unasked(plant):
    usual = payouts.outcome

    def pushes_on_24(rules, hand, dealer):
        pushes = dealer.points == 24 and plays.is_live(rules, hand)
        return payouts.Outcome.PUSH if pushes else usual(rules, hand, dealer)

    plant(payouts, "outcome", pushes_on_24)
    assert compare(Plan(Rules(), seed=1), Strategy(wild_chart(random.Random(1))))[ev.RoundEnded]
    assert (Ending(24),) in model_of(Rules()).dealer_groups


def test_a_new_rule_that_the_model_misses_is_caught(plant):
    plant(plays, "_double_refusal", lambda rules, hand: "not against a 6" * (hand.upcard == 6))
    with pytest.raises((AssertionError, IndexError)):
        compare(Plan(Rules(), seed=1), Strategy(wild_chart(random.Random(1))))
