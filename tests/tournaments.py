"""Playing tournaments through their controller, with no screen."""

from tests.controlling import run
from tui_blackjack.config.keymap import action_for
from tui_blackjack.tournament.contests import STOPS
from tui_blackjack.tournament.controller import TournamentController
from tui_blackjack.tournament.entering import enter, first_note
from tui_blackjack.tournament.game import Tournament


def entered(contest, home):
    """`home` is the controller of the player's own table."""
    return TournamentController(enter(contest, home.game), home.choices)


def seeded(home, seed="1", contest=STOPS[0], friends=()):
    note = first_note(contest, str(seed), friends)
    return TournamentController(Tournament(contest, contest.table, note, home.game), home.choices)


def best_play(table):
    return action_for(table.deciding.assessment().best)


def a_mistake(table):
    """The name of a play that the coach would call one, or else of the best."""
    assessment, plays = table.deciding.assessment(), sorted(table.game.question.plays)
    wrong = [play for play in plays if assessment.verdict(play, None).mistake]
    return action_for(wrong[-1]) if wrong else best_play(table)


def step(table, choose=best_play):
    """One bet or one play."""
    return run(table, choose(table) if table.game.question else "deal")


def play_until(table, rounds=None, choose=best_play):
    """Until so many rounds are played, or to the end. Returns the outputs."""
    outputs = []
    while not table.game.over and table.game.note.played != rounds:
        outputs += step(table, choose)
    return outputs
