"""Kill the real game at random moments of play, and check that nothing was lost.

Run `python -m tests.tools.kills 200`. The game runs in a pseudo-terminal at a full table, with two
people and bets behind, under a stream of keys. A witness writes down what is about to be shown.
"""

import json
import os
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from decimal import Decimal
from pathlib import Path

from tests.terminal import Terminal
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.presets import FIRST_TABLE
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.outputs import Cards
from tui_blackjack.game.startup import open_game
from tui_blackjack.game.wagers import BetPlace
from tui_blackjack.storage import past_rounds
from tui_blackjack.storage.history_reader import read_line
from tui_blackjack.storage.record import replay
from tui_blackjack.storage.state import PLAYER

PEOPLE = (PLAYER, "Ann")
BANKROLL = dollars(1_000_000)  # so that nobody has to rebuy
KEYS = ("\r", "\r", "\r", "h", "s", "s", "d", "p", "p", "n", "n", "i", "r", "\x1b[D", "\x1b[C")


def position(game):
    """All that a player could know: the rounds so far, this round's events, and the decision."""
    return {
        "rounds": past_rounds.count_rounds(game.saved.db),
        "events": [repr(event) for event in game.round.events] if game.round else [],
        "question": game.question and f"{game.question.kind} for {game.question.bettor}",
        "bankrolls": [game.bankroll(name) for name in PEOPLE],
        "next cards": game.shoes.shoe and [str(card) for card in game.shoes.shoe.cards[-5:]],
    }


def play_with_a_witness(log, pace):
    from tui_blackjack.cli.main import main

    carry_out = Controller.carry_out

    def witnessed(controller, action):
        outputs = carry_out(controller, action)
        if any(isinstance(output, Cards) for output in outputs):
            with Path(log).open("a", encoding="utf-8") as file:
                file.write(json.dumps(position(controller.game)) + "\n")
        return outputs

    Controller.carry_out = witnessed
    main(["--pace", pace])


def fill_the_table():
    game = open_game(FIRST_TABLE)
    seating = game.seating.copy()
    seating.seats[0] = seating.add_person("Ann")
    seating.set_computers(seating.boxes - len(PEOPLE))
    for name in PEOPLE:
        seating.people[name].bankroll = BANKROLL
    game.reseat(seating)
    for box in range(seating.boxes):
        game.wagers.put(BetPlace(box, PEOPLE[box % 2]), dollars(15))
    game.save()
    start = position(game)
    game.saved.close()
    return start


def last_shown(log):
    whole_lines = log.read_text("utf-8").split("\n")[:-1]
    return json.loads(whole_lines[-1])


def a_bet_behind_is_asked(log):
    return "behind" in (last_shown(log)["question"] or "")


def play_until_killed(rng, log, moment):
    """`moment` is "starting", "playing", or "behind": as soon as a bet behind has to choose."""
    command = f"import tests.tools.kills as k; k.play_with_a_witness({str(log)!r}, "
    command += repr("instant" if moment == "behind" else rng.choice(("instant", "instant", "fast")))
    with Terminal(sys.executable, "-c", command + ")", cwd=Path(__file__).parents[2]) as terminal:
        if moment == "starting":
            time.sleep(rng.uniform(0.1, 0.5))
            return
        before, give_up, kill_at = log.stat().st_size, time.monotonic() + 20, None
        while "BLACKJACK PAYS" not in terminal.text:
            assert time.monotonic() < give_up, terminal.text
            terminal.read(0.05)
        while not kill_at or time.monotonic() < kill_at:
            assert time.monotonic() < give_up and terminal.process.poll() is None, terminal.text
            terminal.send(rng.choice(KEYS))
            while terminal.read(rng.uniform(0.001, 0.02 if moment == "behind" else 0.005)):
                pass
            if log.stat().st_size == before:
                continue
            if moment == "playing":
                kill_at = kill_at or time.monotonic() + rng.uniform(0, 0.5)
            elif a_bet_behind_is_asked(log):
                terminal.settle(0.5)  # a key on its way may yet answer it
                if a_bet_behind_is_asked(log):
                    return


def check_nothing_is_lost(shown):
    """The game opens on what was last shown, or on the step that was about to be."""
    game = open_game(FIRST_TABLE)
    with closing(game.saved) as saved:
        assert (saved.notices, saved.saving) == ([], True)
        assert saved.db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        now, lines = position(game), [line.decode() for line in past_rounds.all_lines(saved.db)]
    rounds = [replay(read_line(line).record) for line in lines]
    for line, round_ in zip(lines, rounds, strict=True):
        fields = json.loads(line, parse_float=Decimal)
        boxes = zip(fields["net"], fields["boxes"], strict=True)
        paid = [n for net, box in boxes for n in (net, *(b["net"] for b in box.get("behind", ())))]
        assert [net * 100 for net in paid] == list(round_.net.values())
    for name, bankroll in zip(PEOPLE, now["bankrolls"], strict=True):
        won = sum(net for each in rounds for (_, who), net in each.net.items() if who == name)
        assert bankroll == BANKROLL + won
    if now != shown:
        finished = now["rounds"] - shown["rounds"]
        assert finished in (0, 1) and bool(finished) != bool(now["events"]), (shown, now)
        events = [repr(event) for event in rounds[-1].events] if finished else now["events"]
        assert len(events) > len(shown["events"]), (shown, now)
        assert events[: len(shown["events"])] == shown["events"], (shown, now)
    return now


def kill_at(moments, home, seed=1):
    """Returns how often the game reopened on each kind of decision, and the rounds played."""
    rng, log, reopened_on = random.Random(seed), home / "shown.jsonl", Counter()
    now = fill_the_table()
    for moment in moments:
        log.write_text(json.dumps(now) + "\n", "utf-8")
        play_until_killed(rng, log, moment)
        now = check_nothing_is_lost(last_shown(log))
        reopened_on[(now["question"] or "a bet").partition(" for ")[0]] += 1
    return reopened_on, now["rounds"]


if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    moments = random.Random(0).choices(("starting", "playing", "behind"), (1, 8, 1), k=kills)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TUI_BLACKJACK_HOME"] = folder
        reopened_on, rounds = kill_at(moments, Path(folder))
    print(f"{kills} kills over {rounds} rounds, nothing lost. It reopened on: {dict(reopened_on)}")
