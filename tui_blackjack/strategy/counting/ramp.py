"""How much to bet at each count."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from tui_blackjack.engine.errors import Unreadable, quoted
from tui_blackjack.engine.money import Cents, dollars
from tui_blackjack.engine.rules import Rules

MOST_STEPS = 40
MOST_UNITS = 1000
MOST_HANDS = 9
LARGEST_COUNT = 500

_STEP = re.compile(r"([+-]?[0-9]{1,9}):(?:([0-9]{1,9})x)?([0-9]{1,9})")
_HOW = 'write count:units in whole numbers, as in "1:1,2:4,3:8"; 3:2x6 is two hands of 6'


class RampStep(NamedTuple):
    at: int  # the count from which it holds
    units: int  # on each hand
    hands: int = 1

    def stake(self, unit: int, rules: Rules) -> Cents:
        """On each hand, within the table's limits. `unit` is in dollars, or 0 for the minimum."""
        wanted = self.units * (unit or rules.min_bet)
        return dollars(min(max(wanted, rules.min_bet), rules.max_bet)) if wanted else 0

    def __str__(self) -> str:
        return f"{self.at}:{f'{self.hands}x' * (self.hands > 1)}{self.units}"


@dataclass(frozen=True)
class Ramp:
    """Each step holds from its count up to the next. Counts below the lowest bet as the lowest."""

    steps: tuple[RampStep, ...] = (RampStep(0, 1),)  # by count

    @classmethod
    def parse(cls, text: str) -> "Ramp":
        plain = text.lower().replace("−", "-").replace("×", "x").replace(",", " ")
        words = re.sub(r" ?([:x]) ?", r"\1", " ".join(plain.split())).split()
        if not words:
            raise Unreadable(f"the ramp is empty; {_HOW}")
        if len(words) > MOST_STEPS:
            raise Unreadable(f"a ramp has at most {MOST_STEPS} steps, not {len(words):,}")
        steps: dict[int, RampStep] = {}
        for step in map(_read_step, words):
            if step.at in steps:
                raise Unreadable(f"the ramp gives the count {step.at} twice")
            steps[step.at] = step
        if not any(step.units for step in steps.values()):
            raise Unreadable("the ramp never bets; give some count at least 1 unit")
        return cls(tuple(sorted(steps.values())))

    @classmethod
    def joined(cls, steps: Iterable[RampStep]) -> "Ramp":
        """From steps in order, with each run of equal bets made one step."""
        first, *rest = (next(run) for _, run in groupby(steps, lambda s: (s.units, s.hands)))
        # As players write it, the first step is the last count that bets the least.
        return cls((first._replace(at=rest[0].at - 1 if rest else 0), *rest))

    def step(self, count: int) -> RampStep:
        reached = [step for step in self.steps if count >= step.at]
        return reached[-1] if reached else self.steps[0]

    def units(self, count: int) -> int:
        """The bet on each hand."""
        return self.step(count).units

    @property
    def most_hands(self) -> int:
        return max(step.hands for step in self.steps)

    @property
    def sits_out(self) -> bool:
        return not all(step.units for step in self.steps)

    def hands_only(self) -> "Ramp":
        """One unit on each of this ramp's hands: all that decides which cards are dealt."""
        return Ramp.joined(step._replace(units=1) for step in self.steps)

    def __str__(self) -> str:
        return ",".join(map(str, self.steps))


def _read_step(word: str) -> RampStep:
    match = _STEP.fullmatch(word)
    if not match:
        raise Unreadable(f"{quoted(word)} is not a step of a ramp; {_HOW}")
    count, hands, units = map(int, match.groups("1"))
    if abs(count) > LARGEST_COUNT:
        limit = f"-{LARGEST_COUNT} to {LARGEST_COUNT}"
        raise Unreadable(f"a ramp's counts go from {limit}, not {count}")
    if units > MOST_UNITS:
        raise Unreadable(f"a ramp bets at most {MOST_UNITS:,} units, not {units:,}")
    if not 1 <= hands <= MOST_HANDS:
        raise Unreadable(f"a step of a ramp is 1 to {MOST_HANDS} hands, not {hands:,}")
    return RampStep(count, units, hands if units else 1)


FLAT = Ramp()
USUAL_RAMP = Ramp.parse("1:1,2:2,3:4,4:6,5:8")  # for Hi-Lo; `counting_gain` is of this one
