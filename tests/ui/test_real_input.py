"""Keys and clicks through a pseudo-terminal, in real time. test_guard.py has the finer cases."""

import re
import time

from tests.terminal import COMMAND, Terminal, on_a_terminal

pytestmark = on_a_terminal
TWOS = "2 8 2 T " + "2 " * 10


def total(terminal):
    terminal.settle(0.4)
    terminal.wait_for("Your turn")
    return int(re.search(r"Your turn: (\d+)", terminal.text)[1])


def table(pace):
    terminal = Terminal(COMMAND, "--cards", TWOS, "--pace", pace)
    terminal.wait_for("BLACKJACK PAYS")
    return terminal


def cards_from_holding(terminal, delay, interval):
    before = total(terminal)
    time.sleep(0.4)
    for gap in (delay, *[interval] * 5):
        terminal.send("h")
        time.sleep(gap)
    return (total(terminal) - before) // 2


def test_a_held_key_draws_one_card():
    # A machine that stalls between two repeats makes them two presses, so each has three tries.
    untried = {(0.66, 0.04), (0.5, 0.03), (0.5, 0.083), (0.25, 0.033)}
    for _ in range(3):
        with table("instant") as terminal:
            terminal.send("\r")
            for timing in sorted(untried):
                if cards_from_holding(terminal, *timing) != 1:
                    break
                untried.remove(timing)
        if not untried:
            break
    assert not untried


def test_quick_presses_each_play_while_cards_move():
    with table("normal") as terminal:
        terminal.send("\r")
        assert total(terminal) == 4
        for key in "hhhs":
            terminal.settle(0)
            terminal.send(key)
            assert terminal.read(30)  # it has been read, so a stall cannot close up the gap
            time.sleep(0.15)
        terminal.wait_for("10 loses to 18")
        terminal.send("\r")
        terminal.wait_for("Your turn")


def test_a_double_click_plays_once_across_a_change_of_screen():
    def click(terminal, words, times, button=0):
        y, line = max(
            (y, line) for y, line in enumerate(terminal.text.split("\n")) if words in line
        )
        at = f"\x1b[<{button};{line.index(words) + 1};{y + 1}"
        terminal.send(f"{at}M{at}m" * times)

    with table("instant") as terminal:
        click(terminal, "Deal", 2)
        assert total(terminal) == 4
        click(terminal, "Hit", 1, button=2)
        terminal.send("?")
        terminal.wait_for("Esc Back")
        click(terminal, "Back", 2)
        assert total(terminal) == 4
        assert terminal.process.poll() is None
