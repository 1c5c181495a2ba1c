import gc
import os
import signal
import sys
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import settings

from tui_blackjack.cli.main import main

# As the command sets them, before Textual and NumPy are imported.
os.environ.setdefault("TEXTUAL_FPS", "1000")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# The headless app draws in ASCII unless this stream can carry more, and some tests make their
# look as they are imported.
sys.__stderr__.reconfigure(encoding="utf-8", errors="backslashreplace")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    """Undo what `nohup` and `&` ignore, or the games that tests start would ignore it too."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda number, frame: None)  # a handler is not inherited


def pytest_collection_finish():
    """Spare the collector from looking through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a new player's folder, and a terminal with full colour and Unicode."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TUI_BLACKJACK_HOME", str(folder))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("LC_CTYPE", "UTF-8" if sys.platform == "darwin" else "C.UTF-8")
    for name in ("NO_COLOR", "LC_ALL", "PYTHONIOENCODING", "PYTHONUTF8"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture(autouse=True)
def unhindered_background(monkeypatch):
    """Being ready to pause for keys slows a solve. Games in a pseudo-terminal still do pause."""
    monkeypatch.setattr("tui_blackjack.ui.widgets.background._giving_way", lambda work: work())


@pytest.fixture
def cli():
    """Run the command in this process: `cli("edge", "--json").stdout`."""

    def run(*args, input=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input, catch_exceptions=False)

    return run


@pytest.fixture
def no_figures(monkeypatch):
    """Nothing is worked out ahead of need, for tests that read no edge in the settings."""
    monkeypatch.setattr("tui_blackjack.coach.coach.Coach.warm_up", lambda coach: None)
    monkeypatch.setattr(
        "tui_blackjack.ui.settings.background_figures.BackgroundFigures.want", lambda *_: None
    )


@pytest.fixture
def same_questions(monkeypatch):
    """Drills ask the same questions on every run."""
    monkeypatch.setattr("tui_blackjack.ui.practice.drill_page.Random", lambda: Random(1))
