"""Signals, locales and streams, as shells and systems set them up."""

import os
import signal
import subprocess
import sys

import pytest

from tests.terminal import COMMAND, LEAVE_ALTERNATE_SCREEN, Terminal, on_a_terminal

MODULE = [sys.executable, "-m", "tui_blackjack"]
MOUSE_OFF = b"\x1b[?1003l"


@pytest.fixture(autouse=True)
def usual_python(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


@pytest.mark.skipif(
    sys.platform != "linux", reason="needs a shell, and a device that is always full"
)
@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("paths >/dev/full", "No space left on device"),
        ("--help >/dev/full", "No space left on device"),
        ("export >&-", "standard output is closed"),
    ],
)
def test_output_that_cannot_be_written_is_named(line, why):
    done = subprocess.run(["sh", "-c", f'"$@" {line}', "sh", *MODULE], capture_output=True)
    assert (done.returncode, done.stderr.decode()) == (1, f"Error: {why}\n")


def test_a_closed_pipe_ends_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*MODULE, "paths"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_files_and_pipes_get_utf_8(monkeypatch, tmp_path):
    monkeypatch.setenv("TUI_BLACKJACK_HOME", str(tmp_path / "Łódź"))
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as on Windows
    assert "Łódź".encode() in subprocess.run([*MODULE, "paths"], capture_output=True).stdout


@on_a_terminal
def test_sigterm_leaves_the_terminal_usable():
    with Terminal(COMMAND, "--cards", "A 9 K 9", "--pace", "instant") as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        terminal.send("\r")
        terminal.wait_for("Blackjack, +$15")
        terminal.process.terminate()
        terminal.wait_for("luck")
        assert terminal.process.wait(30) == 128 + signal.SIGTERM
        assert LEAVE_ALTERNATE_SCREEN in terminal.output and MOUSE_OFF in terminal.output


@on_a_terminal
def test_ctrl_z_suspends_and_a_stray_byte_is_ignored():
    with Terminal(COMMAND, "--cards", "T 8 9 T", "--pace", "instant") as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        terminal.send("\x1a")
        terminal.wait_until(lambda: LEAVE_ALTERNATE_SCREEN in terminal.output)
        assert os.WIFSTOPPED(os.waitpid(terminal.process.pid, os.WUNTRACED)[1])
        terminal.settle()
        assert "BLACKJACK PAYS" in terminal.text
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for("BLACKJACK PAYS")
        terminal.send(b"\xff")
        terminal.wait_until(lambda: terminal.send("?") or "Esc Back" in terminal.text, pause=0.3)
        assert terminal.process.poll() is None


@on_a_terminal
def test_a_closed_terminal_ends_the_game_even_if_sighup_is_ignored():
    with Terminal("sh", "-c", 'trap "" HUP; exec "$0"', COMMAND) as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        terminal.send("\r")
        terminal.hang_up()
        assert terminal.process.wait(30) is not None


@on_a_terminal
def test_the_c_locale_gets_ascii():
    with Terminal(COMMAND, LC_ALL="C") as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        terminal.send("o")
        terminal.wait_for("House rules")
        terminal.send("\x1b")  # which makes the look afresh
        terminal.wait_for("BLACKJACK PAYS")
        terminal.settle()
        assert terminal.output.isascii() and b"\\u2" not in terminal.output


@on_a_terminal
def test_stock_xterm_gets_its_256_colours():
    with Terminal(COMMAND, TERM="xterm", COLORTERM="", XTERM_VERSION="XTerm(379)") as terminal:
        terminal.wait_for("BLACKJACK PAYS")
        assert b"48;5;" in terminal.output


@pytest.mark.skipif(sys.platform != "win32", reason="is about Windows' console")
def test_windows_gets_true_colour_before_its_console_is_switched_on():
    check = (
        "from tui_blackjack.cli.full_screen import tune_textual; tune_textual();"
        "from tui_blackjack.ui.look import colour_depth; print(colour_depth())"
    )
    assert b"full" in subprocess.run([sys.executable, "-c", check], capture_output=True).stdout
