import subprocess
import sys

import pytest

# A signal that another thread takes does not interrupt the read, like one that comes just before.
MISSED_SIGNAL = """
import signal, sys, threading
from tui_blackjack.cli.signals import lines_until_signalled

with lines_until_signalled(sys.stdin) as lines:
    threading.Timer(0.1, signal.raise_signal, [signal.SIGTERM]).start()
    next(lines)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no such signals")
def test_a_signal_that_does_not_interrupt_the_read_still_ends_it():
    with subprocess.Popen([sys.executable, "-c", MISSED_SIGNAL], stdin=subprocess.PIPE) as game:
        assert game.wait(30) == 143
