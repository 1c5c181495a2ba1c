"""Terminals report no key release and no double click, so both are told from their timing."""

from enum import Enum, auto
from math import inf

from textual.geometry import Offset

# Systems repeat a held key every 30 to 90 ms, after a first delay of 250 to 660 ms.
REPEAT_SECONDS = 0.11
FIRST_REPEAT_SECONDS = 0.75
DOUBLE_CLICK_SECONDS = 0.4


class Stroke(Enum):
    PRESS = auto()
    REPEAT = auto()
    DOUBTFUL = auto()  # a second press, unless a repeat comes on its heels


class KeyGuard:
    """Tells deliberate keys and clicks from repeats. It must be given all of them, in order."""

    def __init__(self) -> None:
        self._key, self._key_time, self._key_once = "", -inf, False
        self._click_at, self._click_time, self._click_once = Offset(), -inf, False
        self._unseen_until = -inf

    def stroke(self, key: str, time: float, once: bool) -> Stroke:
        """Without `once` the key may repeat, unless it was first pressed where it may not."""
        again = key == self._key and time - self._key_time < FIRST_REPEAT_SECONDS
        repeat = self.is_repeat(key, time)
        self._key_once = once or (again and self._key_once)
        self._key, self._key_time = key, time
        if not (again and self._key_once):
            return Stroke.PRESS
        return Stroke.REPEAT if repeat else Stroke.DOUBTFUL

    def is_repeat(self, key: str, time: float) -> bool:
        return key == self._key and time - self._key_time < REPEAT_SECONDS

    def click_counts(self, at: Offset, time: float, once: bool) -> bool:
        """The second half of a double click counts only if both halves may repeat."""
        near = at.get_distance_to(self._click_at) < 2
        if near and time - self._click_time < DOUBLE_CLICK_SECONDS and (once or self._click_once):
            return False
        self._click_at, self._click_time, self._click_once = at, time, once
        return True

    def scene_changed(self, pressed: float, drawn: float) -> None:
        """A key or a click has brought a new hand or another screen."""
        self._click_once = True
        # However slow the frame, a key that came a deliberate while later was meant.
        self._unseen_until = min(drawn, pressed + REPEAT_SECONDS)

    def is_early(self, time: float) -> bool:
        return time < self._unseen_until
