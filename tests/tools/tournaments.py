"""How often ways of betting finish in the top two, and whether any seat has an advantage.

python -m tests.tools.tournaments [TOURNAMENTS]

Each bettor plays by the chart in the same seeded tournaments, which go round the tour's stops and
round the five boxes. The chips are accounted for after every round.
"""

import sys
from collections import Counter
from math import sqrt

from tests.controlling import practice_table
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.money import dollars
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.tournament.contests import STOPS
from tui_blackjack.tournament.entering import first_note
from tui_blackjack.tournament.game import Tournament
from tui_blackjack.tournament.position import CHIPS_AT_START, LEAST_BET, SEATS


def flat(amount):
    return lambda position: position.within_limits(dollars(amount))


def by_standings(position):
    """The least until the table starts to say what is needed, and then what it says."""
    return position.bet_by_standings() if position.rounds_left <= 5 else LEAST_BET


BETTORS = {"flat $25": flat(25), "flat $100": flat(100), "flat $500": flat(500)}
BETTORS["by the standings"] = by_standings


class Unsaved(Tournament):
    def save(self, finished=None):
        pass


def play(number, bettor, home):
    """Returns the finished tournament, and who had the button first."""
    contest, box = STOPS[number % len(STOPS)], number // len(STOPS) % SEATS
    note = first_note(contest, f"trial {number}")
    seats = note.state.seats
    seats[box], seats[SEATS // 2] = PLAYER, seats[box]
    game = Unsaved(contest, contest.table, note, home)
    order, chart, house = game.players, solve(game.rules).chart, 0
    while not game.over:
        game.wagers.put(game.place_of(PLAYER), bettor(game.position(PLAYER)))
        game.place_bet()
        events = game.deal()
        while question := game.question:
            events = events + game.play(chart.play(question.situation, question.plays))
        house -= sum(e.net for e in events if isinstance(e, ev.Settled | ev.InsuranceSettled))
        chips = [each.chips for each in game.standings()]
        assert sum(chips) + house == SEATS * CHIPS_AT_START and min(chips) >= 0
    return game, order


def measure(bettor, count):
    """Shares of top-two finishes: the bettor's, by box, and by turn in the first round."""
    home, own, by_box, by_turn = practice_table().game, 0, Counter(), Counter()
    for number in range(count):
        game, order = play(number, bettor, home)
        own += game.note.cards[PLAYER].in_top_two
        for name in (each.name for each in game.standings() if each.place <= 2):
            by_box[game.place_of(name).box] += 1
            by_turn[order.index(name)] += 1
    home.saved.close()
    shares = ([tally[seat] / count for seat in range(SEATS)] for tally in (by_box, by_turn))
    return own / count, *shares


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 2000
    print(f"{count} tournaments each; a standard error is about {sqrt(0.24 / count):.1%}")
    for name, bettor in BETTORS.items():
        own, boxes, turns = measure(bettor, count)
        print(f"{name}: top two in {own:.1%}", flush=True)
        print("  everyone, by box:       ", *(f"{share:.1%}" for share in boxes))
        print("  from the first button on:", *(f"{share:.1%}" for share in turns))
