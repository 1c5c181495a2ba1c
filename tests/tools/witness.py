"""The real game, which writes each position to a log just before it is shown.

python -m tests.tools.witness LOG [ARGUMENT]...
"""

import json
import re
import sys
from pathlib import Path

from tui_blackjack.cli.main import main
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.outputs import Cards
from tui_blackjack.storage.past_rounds import count_rounds


def position(game):
    """All that a player could know: the rounds so far, this round's events, and the decision."""
    known = {
        "table": "practice" if game.practice else type(game).__name__,
        "rounds": count_rounds(game.saved.db),
        "events": [repr(event) for event in game.round.events] if game.round else [],
        "question": game.question and f"{game.question.kind} for {game.question.bettor}",
        "bankrolls": {name: game.bankroll(name) for name in game.seating.people},
        "next cards": game.shoes.shoe and [str(card) for card in game.shoes.shoe.cards[-5:]],
    }
    if contest := getattr(game, "contest", None):
        note = game.note
        known.update(contest=contest.key, seed=note.seed, rounds=note.played, over=game.over)
    return known


def lesson(controller):
    """The number of the guided hand, as its title gives it."""
    found = re.fullmatch(r"hand (\d+) of (\d+)", controller.title()[2])
    return {"hand": int(found[1]) - 1, "hands": int(found[2])} if found else {}


def play(log, arguments):
    carry_out = Controller.carry_out

    def witnessed(controller, action):
        outputs = carry_out(controller, action)
        if any(isinstance(output, Cards) for output in outputs):
            with log.open("a", encoding="utf-8") as file:
                file.write(json.dumps(position(controller.game) | lesson(controller)) + "\n")
        return outputs

    Controller.carry_out = witnessed
    main(arguments)


if __name__ == "__main__":
    play(Path(sys.argv[1]), sys.argv[2:])
