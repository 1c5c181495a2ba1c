"""Textual's driver for Linux and macOS, made to outlast signals, stray bytes and a hang-up."""

import asyncio
import os
import signal
from contextlib import suppress

from textual.drivers.linux_driver import LinuxDriver

_ENDING = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
_CHECK_SECONDS = 1


class PosixDriver(LinuxDriver):
    _watching = False

    def start_application_mode(self) -> None:
        self._on_ending(ours=True)
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if not self._watching:
            self._watching = True
            self._watch_for_hang_up()

    def suspend_application_mode(self) -> None:
        super().suspend_application_mode()
        self._on_ending(ours=False)  # a stopped job cannot tidy up, and has nothing to tidy

    def resume_application_mode(self) -> None:
        """SIGCONT may also come to a game that was never suspended, and is still reading keys."""
        if not (self._key_thread and self._key_thread.is_alive()):
            super().resume_application_mode()
        self._loop.call_soon_threadsafe(self._app.call_later, self._app.refresh)

    def _on_ending(self, ours: bool) -> None:
        for number in _ENDING:
            if signal.getsignal(number) is not signal.SIG_IGN:
                signal.signal(number, self._end if ours else signal.SIG_DFL)

    def _end(self, number: int, frame: object = None) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # so that a second one ends it at once
        with suppress(RuntimeError):  # the loop is closed: the game is ending anyway
            self._loop.call_soon_threadsafe(lambda: self._app.exit(return_code=128 + number))

    def _watch_for_hang_up(self) -> None:
        """No signal tells of it if SIGHUP is ignored, as under nohup."""
        if os.isatty(self.fileno):
            asyncio.get_running_loop().call_later(_CHECK_SECONDS, self._watch_for_hang_up)
        else:
            self._end(signal.SIGHUP)

    def write(self, data: str) -> None:
        # After a hang-up nothing empties the writer's queue, and a full one would block for ever.
        if os.isatty(self.fileno):
            super().write(data)

    def run_input_thread(self) -> None:
        while not self.exit_event.is_set():
            try:
                super().run_input_thread()
            except UnicodeDecodeError:  # those bytes are no key that we know
                continue
            except OSError:
                if os.isatty(self.fileno):
                    raise
            return
