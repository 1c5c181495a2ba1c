"""Terminals send no key release, so a held or early key has to be told from its timing."""

from math import inf
from time import monotonic

REPEAT_SECONDS = 0.06


class KeyGuard:
    def __init__(self) -> None:
        self._drawn_at = -inf
        self._last = ("", -inf)

    def expect_frame(self) -> None:
        self._drawn_at = inf

    def frame_drawn(self) -> None:
        self._drawn_at = monotonic()

    def deliberate(self, key: str, time: float) -> bool:
        """Whether a key came after its decision was drawn, and not from being held. Ask of each."""
        repeated = key == self._last[0] and time - self._last[1] < REPEAT_SECONDS
        self._last = (key, time)
        return time >= self._drawn_at and not repeated
