from collections import Counter
from random import Random
from statistics import mean

import pytest

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import DECK
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.practice.counting import Countdown, deal_conversion, deal_tray
from tui_blackjack.practice.drills import (
    ChangingDrill,
    DrillSeat,
    FilteredDrill,
    LeakDrill,
    Learner,
    StudyDrill,
    changes_between,
)
from tui_blackjack.practice.exam import Exam
from tui_blackjack.practice.hands import SPOTS, Spot, deal
from tui_blackjack.practice.index_drill import IndexDrill
from tui_blackjack.practice.review import INTERVALS, Schedule
from tui_blackjack.strategy.chart import row_of
from tui_blackjack.strategy.counting.index_plays import IndexPlay
from tui_blackjack.strategy.counting.systems import DECK_ESTIMATES, SYSTEMS, Counting
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.strategy.long_run import dealt_edge

STANDARD, SURRENDER = Rules(), Rules(surrender="late")
WEAK = {("H16", 10), ("H12", 3), ("S18", 9), ("P9", 9), ("H11", 10)}


def seat(rules=STANDARD, seed=1, **learner):
    return DrillSeat(rules, 1000, Learner(**learner), Random(seed))


def worse_play(problem):
    values = problem.assessment.values
    return max(values.keys() - {problem.assessment.best}, key=values.get)


def test_every_spot_is_dealt_as_its_own_cell_from_one_deck():
    rng, rules = Random(1), Rules(decks=1, split_by="rank")
    for spot in SPOTS * 2:
        question = deal(rules, spot, 1000, rng)
        cards = [*question.cards, question.upcard]
        assert (row_of(question.situation), question.upcard.value, len(cards) > 3) == spot
        assert len(set(cards)) == len(cards) and len(question.plays) > 1


def share_in_random_play(cells):
    chart, met = solve(STANDARD).chart, []
    for seed in range(120):
        shoe = Shoe.shuffled(STANDARD, seed)
        while not shoe.finished:
            round_ = Round(STANDARD, shoe, [Bet(1000)])
            while question := round_.question:
                if question.kind is Ask.PLAY:
                    met.append((row_of(question.situation), question.upcard.value) in cells)
                round_.play(chart.play(question.situation, question.plays))
    return mean(met)


def test_a_learner_meets_their_weak_hands_five_times_as_often_as_in_random_play():
    """The drill starts out knowing nothing of the learner, who errs on them four times in five."""
    drill, rng, met = LeakDrill(seat()), Random(2), []
    for _ in range(500):
        problem = drill.next()
        met.append(problem.spot[:2] in WEAK)
        errs = met[-1] and rng.random() < 0.8
        drill.answer(problem, worse_play(problem) if errs else problem.assessment.best)
    assert mean(met) >= 5 * share_in_random_play(WEAK)


def test_mistakes_at_the_table_steer_the_drill():
    def times_met(record):
        drill = LeakDrill(seat(record=record))
        return sum(drill.next().spot[:2] == ("H13", 5) for _ in range(200))

    assert times_met({("H13", 5): (6, 5)}) > 4 * times_met({("H13", 5): (6, 0)}) + 4


def test_a_missed_hand_comes_back_at_growing_intervals_across_sittings():
    drill = FilteredDrill(seat(), "hard")
    missed = drill.problem(Spot("H13", 4))
    drill.answer(missed, Play.HIT)
    saved = Schedule.load(drill.learner.schedule.dump())
    drill, gaps, gap = FilteredDrill(seat(schedule=saved), "hard"), [], 0
    while saved.waiting():
        problem = drill.next()
        drill.answer(problem, problem.assessment.best)
        gaps, gap = ([*gaps, gap], 0) if problem.spot == missed.spot else (gaps, gap + 1)
    assert tuple(gaps) == INTERVALS
    assert Schedule.load(b"[not a schedule") == Schedule()


@pytest.mark.parametrize(
    ("name", "belongs"),
    [
        ("hard", lambda hand: not hand.total.soft and not hand.pair),
        ("soft", lambda hand: hand.total.soft and not hand.pair),
        ("pairs", lambda hand: hand.pair),
        ("long", lambda hand: hand.cards > 2),
        ("surrender", lambda hand: hand.cards == 2 and hand.upcard in (1, 7, 8, 9, 10)),
    ],
)
def test_filters(name, belongs):
    drill = FilteredDrill(seat(SURRENDER), name)
    problems = [drill.next() for _ in range(30)]
    assert all(belongs(problem.question.situation) for problem in problems)
    assert len({problem.assessment.best for problem in problems}) > 1


def test_an_early_surrender_is_drilled_as_the_offer_that_it_is():
    drill = FilteredDrill(seat(Rules(surrender="early")), "surrender")
    asked = {(p.question.kind, p.assessment.best) for p in (drill.next() for _ in range(80))}
    assert {(Ask.EARLY_SURRENDER, Play.SURRENDER), (Ask.EARLY_SURRENDER, Play.DECLINE)} <= asked
    assert not FilteredDrill(seat(), "surrender").spots


def test_chosen_cells_are_drilled_with_their_neighbours():
    drill = StudyDrill(seat(), [("H12", 3), ("insurance", 1)])
    met = Counter(drill.next().spot[:2] for _ in range(60))
    assert set(met) == {("H12", 2), ("H12", 3), ("H12", 4), ("insurance", 1)}


def test_changing_casinos_drills_only_what_differs():
    assert changes_between(SURRENDER, STANDARD) == {
        Spot(row, upcard): (Play.SURRENDER, Play.HIT)
        for row, upcard in (("H15", 10), ("H16", 9), ("H16", 10), ("H16", 1))
    }
    assert not changes_between(STANDARD, Rules(blackjack_pays="6:5"))
    drill = ChangingDrill(seat(PRESETS["european"].rules), STANDARD, "Standard")
    for _ in range(40):
        problem = drill.next()
        assert f"would {problem.assessment.best}." not in problem.aside


def sit_exam(seed, answer):
    exam = Exam(seat(seed=seed))
    problems = [exam.next() for _ in range(exam.length)]
    assert len({problem.spot for problem in problems}) == exam.length
    return exam.edges([(problem, exam.answer(problem, answer(problem))) for problem in problems])


def test_an_exam_estimates_the_edge_that_a_player_gives_away():
    perfect = sit_exam(0, lambda problem: problem.assessment.best)
    assert perfect.as_played == perfect.by_chart == dealt_edge(STANDARD)

    def never_doubles(problem):
        question = problem.question
        return solve(STANDARD).chart.play(question.situation, question.plays - {Play.DOUBLE})

    solution, lost = solve(STANDARD), 0
    for row, upcard, _ in (spot for spot in SPOTS if not spot.long):
        values = solution.cell_values(row, upcard)
        without = max(value for play, value in values.items() if play is not Play.DOUBLE)
        lost += solution.cell_frequency(row, upcard) * (max(values.values()) - without)
    added = mean(sit_exam(seed, never_doubles).as_played - perfect.by_chart for seed in range(12))
    assert added == pytest.approx(lost, rel=0.2)


def test_an_exam_is_not_filled_with_hands_that_anyone_would_stand_on():
    chances = Exam(seat()).spots
    pat = ("H17", "H18", "H19", "H20", "PT")
    assert 5 < sum(chance for spot, chance in chances.items() if spot.row in pat) < 16


def test_index_plays_are_asked_on_both_sides_and_hold_at_their_number():
    plays = [
        IndexPlay("H16", 10, 0, Play.STAND, Play.HIT),
        IndexPlay("insurance", 1, 3, Play.INSURE, Play.DECLINE),
    ]
    drill, asked = IndexDrill(seat(SURRENDER), plays), set()
    for _ in range(60):
        problem = drill.next()
        (play,) = (each for each in plays if each.row == problem.spot.row)
        wanted, wrong = play.below, play.at_or_above
        if problem.count >= play.index:
            wanted, wrong = wrong, wanted
        assert not drill.answer(problem, wanted).mistake and drill.answer(problem, wrong).mistake
        assert problem.spot.long == (play.row == "H16")  # two cards would surrender
        asked.add((play.row, problem.count - play.index))
    assert asked >= {(play.row, offset) for play in plays for offset in (-1, 0)}


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_countdown_is_one_whole_deck(system):
    for at_a_time in (1, 2, 3):
        deck = Countdown(system, at_a_time, Random(at_a_time))
        shown = [card for group in deck.groups for card in group]
        assert sorted(shown + deck.held_back) == sorted(DECK)
        assert {len(group) for group in deck.groups[:-1]} == {at_a_time}
        assert deck.answer == deck.start + sum(map(system.tag, shown))


@pytest.mark.parametrize("estimate", DECK_ESTIMATES)
def test_trays_and_true_counts_have_one_fair_answer_at_any_table(estimate):
    rng, counting = Random(3), Counting(estimate=estimate)
    for _ in range(200):
        rules = Rules(decks=rng.randint(1, 8), penetration=rng.choice((0.25, 0.75, 0.95)))
        tray = deal_tray(rules, counting, rng)
        assert 0 < tray.answer < rules.decks and tray.accepts(tray.answer)
        assert not any(tray.accepts(tray.answer + side * tray.step / 52) for side in (-1, 1))
        asked = deal_conversion(rules, counting, rng)
        assert asked.decks_left * 4 % 1 == 0
        assert asked.answer == asked.running // asked.decks_left
