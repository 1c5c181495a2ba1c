"""Missed hands come back, at intervals that grow while they are answered rightly."""

from collections.abc import Container

import msgspec

from tui_blackjack.practice.hands import Spot
from tui_blackjack.storage.notes import Note

INTERVALS = (3, 8, 20, 50, 120)  # in hands; a right answer after the last one retires the hand


class _Review(msgspec.Struct, array_like=True):
    spot: Spot
    level: int
    due: int


class Schedule(Note):
    clock: int = 0  # hands answered
    reviews: list[_Review] = msgspec.field(default_factory=list)

    def due(self, among: Container[Spot]) -> Spot | None:
        """The hand that has waited longest past its time."""
        ready = [each for each in self.reviews if each.due <= self.clock and each.spot in among]
        return min(ready, key=lambda each: each.due).spot if ready else None

    def waiting(self) -> set[Spot]:
        return {each.spot for each in self.reviews}

    def record(self, spot: Spot, missed: bool) -> None:
        earlier = next((each for each in self.reviews if each.spot == spot), None)
        was_due = earlier is not None and earlier.due <= self.clock
        self.clock += 1
        if not missed and not was_due:
            return
        level = 0 if missed or earlier is None else earlier.level + 1
        self.reviews = [each for each in self.reviews if each is not earlier]
        if level < len(INTERVALS):
            self.reviews.append(_Review(spot, level, self.clock + INTERVALS[level]))
