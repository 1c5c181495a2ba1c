"""One verdict and one price, from the coach's line to every sum that is made of it."""

import json
import re
from functools import partial
from random import Random

import pytest
from click.testing import CliRunner

from tests.controlling import run, shown
from tests.random_tables import COUNTABLE, random_answer
from tui_blackjack.cli import stats
from tui_blackjack.config.choices import Choices
from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.themes import load_theme
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.money import dollars, format_money, parse_money
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS, Preset
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.history import PastRounds
from tui_blackjack.game.shoes import KnownCards
from tui_blackjack.game.startup import StartFlags, open_game
from tui_blackjack.game.wagers import BetPlace
from tui_blackjack.progress.reports import read_progress
from tui_blackjack.progress.statistics import accuracy, deviation, leaving_message, parts_of
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.storage.tallies import ALL_TIME
from tui_blackjack.strategy.long_run import dealt_edge, swing
from tui_blackjack.ui.coach import lines
from tui_blackjack.ui.look import Look

LOOK = Look(load_theme("classic"), Settings())
GRADINGS = ["chart", "perfect", "indices"]


def sit_at(rules, known=None):
    game = open_game(Preset("Here", "Here", "", rules), flags=StartFlags(bots=0, known=known))
    game.seating.people[PLAYER].bankroll = dollars(10**6)
    return game


def play(game, against, choose, rounds=1, bet=None):
    """The verdicts on so many rounds."""
    table, verdicts = Controller(game, Choices(Settings(grade_against=against))), []
    for _ in range(rounds):
        if bet:
            game.wagers.put(BetPlace(game.seating.boxes_of(PLAYER)[0], PLAYER), bet())
        run(table, "deal")
        while game.question:
            answer = choose(table.deciding.assessment())
            shown(table, table.carry_out(partial(table.play, *answer)))
            verdicts.append(table.deciding.last_verdict)
    return verdicts


def hinted(assessment):
    return assessment.best, None


def progress_of(game):
    return game.saved.read(lambda db: read_progress(db, ALL_TIME, PLAYER))


def prices_in(said):
    costs = (re.search(r"[Cc]ost (\$[\d,]+(\.\d\d)?)", line.plain) for line in said)
    return sum(parse_money(cost[1]) for cost in costs if cost)


@pytest.mark.parametrize("against", GRADINGS)
@pytest.mark.parametrize("seed", range(len(COUNTABLE)))
def test_whoever_follows_the_hint_is_always_right_and_pays_nothing(against, seed):
    rng = Random(f"{against} {seed}")
    game = sit_at(COUNTABLE[seed], KnownCards(seed))
    play(game, against, hinted, 30, lambda: dollars(rng.randint(5, 200)))
    progress = progress_of(game)
    game.saved.close()
    assert accuracy(progress.answers) == 1
    assert parts_of(progress.winnings).mistakes == 0


@pytest.mark.parametrize("against", GRADINGS)
def test_the_coachs_prices_add_up_to_the_mistakes_everywhere(against):
    rng = Random(against)
    game = sit_at(COUNTABLE[GRADINGS.index(against)])
    game.shoes.known = KnownCards(3)
    verdicts = play(
        game,
        against,
        lambda assessment: random_answer(rng, assessment.question),
        30,
        lambda: dollars(rng.randint(5, 200)),
    )
    said = prices_in(lines.verdict_line(verdict, LOOK) for verdict in verdicts)
    past = PastRounds(game.saved)
    saved = [decision for place in range(30) for decision in past.at(place).decisions]
    assert said > 0
    assert prices_in(lines.saved_verdict_line(each, LOOK, 78) for each in saved) == said
    assert parts_of(progress_of(game).winnings).mistakes == -said
    assert f"mistakes -{format_money(said)}," in leaving_message(game.saved.sitting_summary(PLAYER))
    game.saved.close()
    told = json.loads(CliRunner().invoke(stats.command, ["--json"]).output)
    assert round(told["mistakes"] * 100) == -said
    assert told["house_edge"] + told["mistakes"] + told["luck"] == pytest.approx(told["net"])


def test_an_index_play_is_not_charged_as_a_mistake():
    game = sit_at(Rules(), KnownCards(cards=tuple(parse_cards("6 T 6 T 4 5"))))
    assert [each.play for each in play(game, "indices", hinted)] == [Play.HIT, Play.STAND]
    assert "mistakes $0," in leaving_message(game.saved.sitting_summary(PLAYER))
    game.saved.close()


def test_declining_even_money_costs_on_leaving_what_the_coach_said():
    game = sit_at(PRESETS["charity"].rules, KnownCards(cards=tuple(parse_cards("A A T 7"))))
    (verdict,) = play(game, "chart", lambda _: (Play.DECLINE, None), bet=lambda: dollars(50))
    assert verdict.cost_in_cents == 1343
    assert "mistakes -$13.43," in leaving_message(game.saved.sitting_summary(PLAYER))
    game.saved.close()


def test_a_flat_bettor_is_charged_the_tables_own_edge_as_dealt_and_has_its_own_band():
    rules = PRESETS["single-deck"].rules
    game = sit_at(rules, KnownCards(1))
    play(game, "chart", hinted, 30)
    winnings = progress_of(game).winnings
    game.saved.close()
    assert winnings.counting_gain == 0
    assert parts_of(winnings).edge == -round(dealt_edge(rules) * winnings.wagered)
    assert deviation(winnings) == pytest.approx(dollars(10) * (30 * swing(rules).variance) ** 0.5)
