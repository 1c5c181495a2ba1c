"""What to simulate, and the money that the results are told in. Nothing here needs Numba."""

import os
from dataclasses import dataclass, field
from importlib.util import find_spec
from secrets import randbelow

from tui_blackjack.config.indices import find_list
from tui_blackjack.engine.errors import BlackjackError, IllegalPlay, Unreadable, quoted
from tui_blackjack.engine.money import DOLLAR, Cents, dollars, format_money
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import Chart
from tui_blackjack.strategy.counting.index_choice import USUAL_INDICES, IndexChoice
from tui_blackjack.strategy.counting.ramp import FLAT, LARGEST_COUNT, MOST_HANDS, MOST_STEPS, Ramp
from tui_blackjack.strategy.counting.systems import Counting

USUAL_ROUNDS = 200_000_000
USUAL_SPREAD = 12
MOST_ROUNDS = 10**12
_HANDS_AN_HOUR = 420  # that a dealer gets through, the dealer's own among them
LIMITS = {
    "jobs": (1, 256),
    "others": (0, MOST_HANDS - 1),
    "hands": (1, MOST_HANDS),
    "leave_at": (-LARGEST_COUNT, LARGEST_COUNT),
    "unit": (1, 1_000_000),
    "bankroll": (1, 1_000_000_000),
    "spread": (2, MOST_STEPS),
    "hours": (1, 100_000),
    "rounds_an_hour": (1, 2000),
}
HOW_TO_INSTALL = 'pip install ".[sim]" in the game\'s folder, or pip install numba'
_MULTIPLES = {"k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}


class NeedsNumba(BlackjackError):
    def __init__(self, trouble: str = "is not installed") -> None:
        super().__init__(
            f"the simulator needs Numba, which {trouble}; add the extra sim: {HOW_TO_INSTALL}"
        )


def has_numba() -> bool:
    return find_spec("numba") is not None


def all_cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # which knows a container's or taskset's limit
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def usual_pace(boxes: int) -> int:
    """Rounds an hour with so many boxes in play."""
    return _HANDS_AN_HOUR // (boxes + 1)


def any_seed() -> int:
    return randbelow(10**9)


def parse_rounds(text: str) -> int:
    """Read `500000`, `1,000,000`, `200M` or `1e9`."""
    plain = text.strip().lower().replace(",", "").replace("_", "")
    multiple = _MULTIPLES.get(plain[-1:], 1)
    try:
        rounds = round(float(plain[:-1] if multiple > 1 else plain) * multiple, 3)
    except ValueError:
        rounds = 0
    if not 1 <= rounds <= MOST_ROUNDS or rounds % 1:
        raise Unreadable(
            f"cannot play {quoted(text)} rounds; give a whole number from 1 to {MOST_ROUNDS:,},"
            " such as 500000 or 200M"
        )
    return int(rounds)


@dataclass(frozen=True)
class Plan:
    """Everything that decides the cards and the plays. The size of a bet changes neither."""

    rules: Rules
    counting: Counting | None = None
    indices: IndexChoice = USUAL_INDICES
    rounds: int = USUAL_ROUNDS
    seed: int = field(default_factory=any_seed)
    others: int = 0  # players by the chart, who all sit before you
    hands: int = 1  # of your own, at the least
    spreading: Ramp = FLAT  # to more hands by the count, as `Ramp.hands_only` gives it
    leave_at: int | None = None  # for a new shoe, at this count or below
    chart: Chart | None = None  # your own, in place of the table's

    def __post_init__(self) -> None:
        if self.counting:
            object.__setattr__(self, "counting", self.counting.at(self.rules))
            if isinstance(self.indices, str):
                find_list(self.indices, self.counting.system.name)
        if (wanted := self.others + self.most_hands) > (boxes := self.rules.boxes):
            raise IllegalPlay(
                f"this table has {boxes} box{'es' * (boxes > 1)}, and your hands and the other"
                f" players need {wanted}"
            )
        if self.counting and self.rules.shuffle == "continuous":
            raise IllegalPlay(
                "a continuous shuffler cannot be counted; bet flat, or pick another table"
            )

    @property
    def most_hands(self) -> int:
        return max(self.hands, self.spreading.most_hands)

    def hands_at(self, count: int) -> int:
        return max(self.hands, self.spreading.step(count).hands)


@dataclass(frozen=True)
class Stakes:
    unit: Cents
    ramp: Ramp = FLAT
    bankroll: Cents = 10_000 * DOLLAR
    rounds_an_hour: int = 100
    hours: int = 10

    def check(self, rules: Rules) -> None:
        """Refuse bets that the table would not take."""
        bets = [step.units * self.unit for step in self.ramp.steps if step.units]
        least, most = dollars(rules.min_bet), dollars(rules.max_bet)
        for bet in min(bets), max(bets):
            if not least <= bet <= most:
                raise IllegalPlay(
                    f"this table takes {format_money(least)} to {format_money(most)},"
                    f" not {format_money(bet)}; change the unit or the ramp"
                )
