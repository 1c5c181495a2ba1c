"""A program in a real pseudo-terminal. Windows has none, so tests that use it skip there."""

import os
import select
import struct
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pyte
import pytest

COMMAND = str(Path(sysconfig.get_path("scripts")) / "tui-blackjack")
ENTER_ALTERNATE_SCREEN, LEAVE_ALTERNATE_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"

on_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


class Terminal:
    def __init__(self, *command, size=(80, 24), cwd=None, **environment):
        import fcntl
        import pty
        import termios

        self._ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "XTERM_VERSION": ""}
        sized = {"COLUMNS": str(size[0]), "LINES": str(size[1])}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=cwd,
            env=os.environ | usual | sized | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),  # so that it gets a hang-up
        )
        os.close(theirs)
        self.output = bytearray()
        self.screen = pyte.Screen(*size)
        self._stream, self._fed = pyte.ByteStream(self.screen), 0

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        if self._ours is not None:
            os.close(self._ours)
            self._ours = None

    def send(self, keys):
        os.write(self._ours, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, wait):
        """Whether anything came within `wait` seconds."""
        try:
            ready = select.select([self._ours], [], [], wait)[0]
            chunk = os.read(self._ours, 1 << 16) if ready else b""
        except OSError:  # the program has gone
            chunk = b""
        self.output += chunk
        return bool(chunk)

    def settle(self, quiet=0.1):
        """Read until nothing more comes. Returns when the last byte came, or None."""
        last = None
        while self.read(quiet):
            last = time.perf_counter()
        return last

    @property
    def text(self):
        self._stream.feed(bytes(self.output[self._fed :]))
        self._fed = len(self.output)
        return "\n".join(self.screen.display)

    def wait_for(self, words, seconds=30):
        self.wait_until(lambda: words in self.text, seconds, wanted=repr(words))
        self.settle()

    def wait_until(self, holds, seconds=30, pause=0.05, wanted="change"):
        deadline = time.monotonic() + seconds
        while not holds():
            assert time.monotonic() < deadline, f"no {wanted} in:\n{self.text}"
            self.read(pause)
