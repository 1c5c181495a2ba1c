"""How many units to bet at each count."""

import re
from dataclasses import dataclass

from tui_blackjack.engine.errors import Unreadable, quoted

MOST_STEPS = 40
MOST_UNITS = 1000
LARGEST_COUNT = 500

_STEP = re.compile(r"([+-]?[0-9]{1,9}):([0-9]{1,9})")
_HOW = 'write count:units in whole numbers, as in "1:1,2:4,3:8"'


@dataclass(frozen=True)
class Ramp:
    """Each step holds from its count up to the next. Counts below the lowest bet as the lowest."""

    steps: tuple[tuple[int, int], ...] = ((0, 1),)  # (count, units), by count

    @classmethod
    def parse(cls, text: str) -> "Ramp":
        words = ":".join(part.strip() for part in text.split(":")).replace(",", " ").split()
        if not words:
            raise Unreadable(f"the ramp is empty; {_HOW}")
        if len(words) > MOST_STEPS:
            raise Unreadable(f"a ramp has at most {MOST_STEPS} steps, not {len(words):,}")
        steps: dict[int, int] = {}
        for word in words:
            match = _STEP.fullmatch(word.replace("−", "-"))
            if not match:
                raise Unreadable(f"{quoted(word)} is not a step of a ramp; {_HOW}")
            count, units = map(int, match.groups())
            if count in steps:
                raise Unreadable(f"the ramp gives the count {count} twice")
            if abs(count) > LARGEST_COUNT:
                limit = f"-{LARGEST_COUNT} to {LARGEST_COUNT}"
                raise Unreadable(f"a ramp's counts go from {limit}, not {count}")
            if units > MOST_UNITS:
                raise Unreadable(f"a ramp bets at most {MOST_UNITS:,} units, not {units:,}")
            steps[count] = units
        if not any(steps.values()):
            raise Unreadable("the ramp never bets; give some count at least 1 unit")
        return cls(tuple(sorted(steps.items())))

    def units(self, count: int) -> int:
        reached = [units for lowest, units in self.steps if count >= lowest]
        return reached[-1] if reached else self.steps[0][1]

    def __str__(self) -> str:
        return ",".join(f"{count}:{units}" for count, units in self.steps)


FLAT = Ramp()
