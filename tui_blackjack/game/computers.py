"""Computer players. They answer the engine's questions like anyone else."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tui_blackjack.engine.money import Cents, dollars
from tui_blackjack.engine.plays import Play, dealer_draws
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import Rules

NAMES = ("Ana", "Sam", "Mei", "Lou", "Kit", "Ravi", "Zoe", "Omar", "Ivy")
DEFAULT_STYLE = "chart"


def _by_the_chart(question: Question, luck: Random) -> Play:
    from tui_blackjack.strategy.exact.solver import solve  # NumPy waits until after the first frame

    return solve(question.rules).chart.play(question.situation, question.plays)


def _hit_if(wanted: bool, question: Question) -> Play:
    if question.kind not in (Ask.PLAY, Ask.RESCUE):
        return Play.DECLINE
    return Play.HIT if wanted and Play.HIT in question.plays else Play.STAND


def _never_bust(question: Question, luck: Random) -> Play:
    total = question.situation.total
    return _hit_if(total.points < (18 if total.soft else 12), question)


def _like_the_dealer(question: Question, luck: Random) -> Play:
    return _hit_if(dealer_draws(question.rules, question.situation.total), question)


def _on_hunches(question: Question, luck: Random) -> Play:
    if luck.random() < 0.6 or question.kind is Ask.RESCUE:
        return _by_the_chart(question, luck)
    points = question.situation.total.points
    # Even a hunch does not stand on 8 or draw to 19.
    silly = {Play.STAND} if points < 12 else {Play.HIT, Play.DOUBLE} if points > 17 else set()
    silly |= {Play.SURRENDER} if not 14 <= points <= 17 else set()
    silly |= {Play.DOUBLE} if not 7 <= points <= 12 else set()
    return luck.choice(sorted(question.plays - silly or question.plays))


class Style(NamedTuple):
    title: str
    choose: Callable[[Question, Random], Play]


STYLES = {
    "chart": Style("by the chart", _by_the_chart),
    "never-bust": Style("never busts", _never_bust),
    "dealer": Style("copies the dealer", _like_the_dealer),
    "hunches": Style("on hunches", _on_hunches),
}


def usual_bet(name: str, rules: Rules) -> Cents:
    """One to three minimums, by name, leaving room for a bet behind where there is any."""
    minimums = (2, 1, 3, 1)[NAMES.index(name) % 4] if name in NAMES else 1
    return dollars(max(min(minimums * rules.min_bet, rules.max_bet // 2), rules.min_bet))
