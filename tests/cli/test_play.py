import subprocess
import sys

import pytest

from tests.terminal import COMMAND, LEAVE_ALTERNATE_SCREEN, Terminal, on_a_terminal


@on_a_terminal
def test_the_installed_command_plays_a_round(tmp_path):
    with Terminal(COMMAND, "--cards", "T 8 9 T", "--pace", "fast", cwd=tmp_path) as terminal:
        terminal.wait_for("BLACKJACK PAYS 3 TO 2")
        terminal.send("\r")
        terminal.wait_for("Your turn: 19 against 8")
        terminal.send("s")
        terminal.wait_for("19 beats 18, +$10")
        terminal.send("\x03")
        terminal.wait_for("luck")
        assert terminal.process.wait(30) == 0
        assert LEAVE_ALTERNATE_SCREEN in terminal.output


@on_a_terminal
@pytest.mark.parametrize("environment", [{"NO_COLOR": "1"}, {"TERM": "xterm", "COLORTERM": ""}])
def test_plainer_terminals_get_a_readable_table(environment):
    with Terminal(COMMAND, "--cards", "TH 8 9H T", "--pace", "instant", **environment) as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        terminal.send("\r")
        terminal.wait_for("Your turn")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        hearts = [cell for cell in cells if cell.data == "♥"]
        if "NO_COLOR" in environment:
            assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
            assert all(cell.reverse for cell in hearts)
        else:
            assert {(cell.fg, cell.bg) for cell in hearts} == {("red", "brightwhite")}
            assert b"8;2;" not in terminal.output
            grounds = [cell.bg for cell in cells]  # a black felt in a green rail, and no yellow
            assert grounds.count("black") > len(cells) / 2 and "brown" not in grounds


@on_a_terminal
def test_a_terminal_without_unicode_gets_ascii():
    with Terminal(COMMAND, "--cards", "TH 8 9H T", PYTHONIOENCODING="latin-1") as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        terminal.send("\r")
        terminal.wait_for("Your turn")
        assert terminal.output.isascii() and b"\\u2" not in terminal.output


@on_a_terminal
def test_an_unexpected_error_restores_the_terminal_and_keeps_the_game(cli, home):
    fault = (
        "from tui_blackjack.ui.table.animation import Animation as P; P.act = None;"
        "from tui_blackjack.cli.main import main; main()"
    )
    with Terminal(sys.executable, "-c", fault) as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        terminal.send("\r")
        terminal.wait_for("The game is saved")
        assert terminal.process.wait(30) == 1
        assert LEAVE_ALTERNATE_SCREEN in terminal.output
        assert b"crash.txt" in terminal.output and b"Traceback" not in terminal.output
    assert "TypeError" in (home / "crash.txt").read_text(encoding="utf-8")
    assert cli("stats").exit_code == 0


@on_a_terminal
def test_a_closed_terminal_ends_the_game():
    with Terminal(COMMAND) as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        terminal.hang_up()
        assert terminal.process.wait(30) is not None


def test_the_first_frame_needs_no_numpy():
    check = (
        "import sys, tui_blackjack.cli.play, tui_blackjack.ui.app; sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize(
    ("args", "why"),
    [
        ([], "needs a terminal"),
        (["--cards", "AS XX"], "'XX' is not a card"),
        (["--preset", "reno", "--cards", "AS AS"], "too many AS"),
        (["--preset", "macao"], "did you mean 'macau'"),
        (["--theme", "blu"], "did you mean 'blue'"),
        (["--seats", "5", "--bots", "3"], "this table has 7"),
        (["--cut", "5"], "goes with --seed"),
        (["--pace", "warp"], "instant"),
        (["--seats", "2", "presets"], "after the command"),
    ],
)
def test_a_wrong_call_says_why(cli, home, args, why):
    result = cli(*args)
    assert (result.exit_code, why in result.stderr) == (2, True)
    assert not home.exists()


def test_help_version_and_completion(cli, monkeypatch):
    assert "simulate" in cli("--help").stdout
    assert cli("--version").stdout.startswith("tui-blackjack, version 1.")
    words = {"COMP_WORDS": "tui-blackjack adv", "COMP_CWORD": "1"}
    for name, value in {"_TUI_BLACKJACK_COMPLETE": "bash_complete", **words}.items():
        monkeypatch.setenv(name, value)
    run = "from tui_blackjack.cli.main import main; main(prog_name='tui-blackjack')"
    assert b"advise" in subprocess.run([sys.executable, "-c", run], capture_output=True).stdout
