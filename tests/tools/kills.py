"""Kill the real game at random moments of play, and check that nothing was lost.

    python -m tests.tools.kills KILLS [FIRST_SEED]

The game runs in a pseudo-terminal under a stream of keys: at a full table of any rules, with two
people, side bets and bets behind, or at a table opened over it. A witness writes down what is
about to be shown.
"""

import json
import os
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

from tests.random_tables import any_table
from tests.terminal import ENTER_ALTERNATE_SCREEN, Terminal
from tests.tools.books import won_in_history
from tests.tools.witness import position
from tui_blackjack.config.choices import Choices
from tui_blackjack.config.settings import read_settings
from tui_blackjack.config.tables import current_table
from tui_blackjack.engine.money import dollars
from tui_blackjack.game.startup import open_game
from tui_blackjack.game.wagers import BetPlace
from tui_blackjack.practice.course_place import CoursePlace
from tui_blackjack.simulation.plan import all_cores
from tui_blackjack.storage import past_rounds
from tui_blackjack.storage.history_reader import read_line
from tui_blackjack.storage.record import replay
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.tournament import entering
from tui_blackjack.tournament.contests import STOPS, daily_contest, single_contest

PEOPLE = (PLAYER, "Ann")
BANKROLL = dollars(1_000_000)  # so that nobody has to rebuy
KEYS = ("\r", "\r", "\r", "h", "s", "s", "d", "p", "p", "n", "n", "r")
OWN_KEYS = ("i", "\x1b[D", "\x1b[C")
DAY = date(2025, 3, 14)
# The command that opens each table other than the player's own.
ELSEWHERE = {
    "tour": ["tour"],
    "single": ["tour", "--single"],
    "daily": ["daily", "--date", str(DAY)],
    "course": ["learn"],
    "rehearsal": ["drill", "rehearsal"],
}
KILLS_PER_PROFILE = 5


def open_own_game():
    return open_game(current_table(read_settings()))


def fill_the_table(table):
    choices = Choices(read_settings())
    choices.choose(table=table.name, rules=table.rules, pace="instant")
    game = open_own_game()
    seating = game.seating.copy()
    seating.seats[0] = seating.add_person("Ann")
    seating.set_computers(seating.boxes - len(PEOPLE))
    for name in PEOPLE:
        seating.people[name].bankroll = BANKROLL
    game.reseat(seating)
    for box, name in seating.seats.items():
        place = BetPlace(box, name if name in PEOPLE else PEOPLE[box % 2])
        game.wagers.put(place, dollars(game.rules.min_bet + 5))
        for side in game.rules.side_bets if name in PEOPLE else ():
            game.wagers.put(place, dollars(3), side)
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
    """`moment` is "starting", "playing", "behind" (as a bet behind has to choose) or elsewhere."""
    pace = "instant" if moment == "behind" else rng.choice(("instant", "instant", "fast"))
    command = ["-m", "tests.tools.witness", str(log), *ELSEWHERE.get(moment, ["--pace", pace])]
    keys = KEYS if moment in ELSEWHERE else KEYS + OWN_KEYS
    with Terminal(sys.executable, *command, cwd=Path(__file__).parents[2]) as terminal:
        if moment == "starting":
            time.sleep(rng.uniform(0.1, 0.5))
            return
        terminal.wait_until(lambda: ENTER_ALTERNATE_SCREEN in terminal.output, 60)
        before, give_up, kill_at = log.stat().st_size, time.monotonic() + 90, None
        while not kill_at or time.monotonic() < kill_at:
            assert time.monotonic() < give_up and terminal.process.poll() is None, terminal.text
            terminal.send(rng.choice(keys))
            while terminal.read(rng.uniform(0.001, 0.02 if moment == "behind" else 0.008)):
                pass
            if log.stat().st_size == before:
                continue
            if moment != "behind":
                kill_at = kill_at or time.monotonic() + rng.uniform(0, 0.7)
            elif a_bet_behind_is_asked(log):
                terminal.settle(0.5)  # a key on its way may yet answer it
                if a_bet_behind_is_asked(log):
                    return


def check_one_step_at_most(shown, now, last_round=None):
    """The game opens on what was last shown, or on the step that was about to be."""
    if now == shown:
        return
    finished = now["rounds"] - shown["rounds"]
    assert finished in (0, 1) and bool(finished) != bool(now["events"]), (shown, now)
    if events := last_round if finished else now["events"]:
        assert len(events) > len(shown["events"]), (shown, now)
        assert events[: len(shown["events"])] == shown["events"], (shown, now)


def check_the_tournament(shown, home):
    contests = (*STOPS, single_contest(home.table), *map(daily_contest, (DAY, date.today())))
    contest = next(each for each in contests if each.key == shown["contest"])
    note = entering.unfinished(contest, home.saved)
    if shown["over"]:  # its results may have been seen, and then only the record is left
        assert contest.record(home.saved).first
        return
    assert note and note.seed == shown["seed"], shown
    check_one_step_at_most(shown, now := position(entering.enter(contest, home)))
    assert now["rounds"] > shown["rounds"] or now["bankrolls"] == shown["bankrolls"]


def check_nothing_is_lost(shown, before):
    """Returns where the player's own game stands. Play at another table must not move it."""
    game = open_own_game()
    with closing(game.saved) as saved:
        if "contest" in shown:
            check_the_tournament(shown, game)
        if "hand" in shown:
            assert (CoursePlace(saved, PLAYER).hand - shown["hand"]) % shown["hands"] in (0, 1)
        assert (saved.notices, saved.saving) == ([], True)
        assert saved.db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        now, won, lines = (
            position(game),
            won_in_history(saved),
            [line for _, line in past_rounds.history_lines(saved.db, [])],
        )
    assert all(now["bankrolls"][name] == BANKROLL + won[name] for name in PEOPLE)
    if shown["table"] != now["table"]:
        assert now == before
    else:
        last_round = lines and replay(read_line(lines[-1].decode()).record).events
        check_one_step_at_most(shown, now, [repr(event) for event in last_round])
    return now


def kill_at(moments, home, table, seed=1):
    """Returns how often each kind of decision was the last to be shown."""
    rng, log, killed_at = random.Random(seed), home / "shown.jsonl", Counter()
    now = fill_the_table(table)
    for moment in moments:
        log.write_text(json.dumps(now) + "\n", "utf-8")
        play_until_killed(rng, log, moment)
        now = check_nothing_is_lost(shown := last_shown(log), now)
        decision = (shown["question"] or "a bet").partition(" for ")[0]
        killed_at[f"{moment}: {decision}" if moment in ELSEWHERE else decision] += 1
    return killed_at


def one_profile(seed):
    rng = random.Random(seed)
    table = any_table(rng, boxes=7, min_bet=10, max_bet=1000)
    elsewhere = [list(ELSEWHERE)[(2 * seed + step) % len(ELSEWHERE)] for step in range(2)]
    if table.rules.shuffle != "cut-card":  # which cannot be rehearsed
        elsewhere = [each.replace("rehearsal", "single") for each in elsewhere]
    # A bet behind is seldom asked where doubles are few, or free.
    last = "behind" if table.rules.double_on == "any" and not table.rules.free_bets else "playing"
    moments = [*elsewhere, "playing", rng.choice(("starting", "playing")), last]
    rng.shuffle(moments)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TUI_BLACKJACK_HOME"] = folder
        try:
            return kill_at(moments, Path(folder), table, seed)
        except Exception as error:
            error.add_note(f"Seed {seed}: {moments}")
            raise


if __name__ == "__main__":
    total, first = int(sys.argv[1]), int([*sys.argv, 0][2])
    with ProcessPoolExecutor(all_cores()) as pool:
        seeds = range(first, first + max(total // KILLS_PER_PROFILE, 1))
        killed_at = sum(pool.map(one_profile, seeds), Counter())
    print(f"{killed_at.total()} kills, nothing lost. They came at: {dict(killed_at)}")
