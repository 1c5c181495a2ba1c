"""What results mean: the house's part, the player's and luck's; and how ready a player is."""

from collections.abc import Iterable, Sequence
from math import erf, sqrt
from typing import NamedTuple, Protocol, TypeVar

from tui_blackjack.coach.reasons import cell_name
from tui_blackjack.engine.money import Cents, format_money
from tui_blackjack.strategy.chart import ROWS
from tui_blackjack.strategy.counting.index_plays import INSURANCE

# In first bets squared. Two boxes move together, because they face the same dealer's hand.
VARIANCE = 1.32
COVARIANCE = 0.48
ORDINARY_LUCK = 2  # standard deviations, which hold about 19 results in 20

READY_DECISIONS = 200
READY_CELLS = 120
READY_ACCURACY = 0.98
READY_SECONDS = 3


class Rounds(Protocol):
    """Sums over `count` rounds. The two costs are expectations, in cents."""

    count: int
    wagered: Cents
    net: Cents
    edge_cost: float
    mistake_cost: float
    bets_squared: float
    rounds_squared: float


class Decisions(Protocol):
    count: int
    missed: int
    timed: int
    seconds: float
    recent_missed: float
    recent_seconds: float


class CellRecord(Protocol):
    @property
    def row(self) -> str: ...
    @property
    def upcard(self) -> int: ...
    @property
    def cost(self) -> float: ...


Cell = TypeVar("Cell", bound=CellRecord)


class Parts(NamedTuple):
    """They add up to the result, to the cent."""

    edge: Cents
    mistakes: Cents
    luck: Cents

    @property
    def expected(self) -> Cents:
        return self.edge + self.mistakes

    def named(self) -> list[tuple[str, Cents]]:
        """A counter can do better than the chart, and that is no mistake."""
        own = "good play" if self.mistakes > 0 else "mistakes"
        return [("house edge", self.edge), (own, self.mistakes), ("luck", self.luck)]


def parts_of(rounds: Rounds) -> Parts:
    edge, mistakes = -round(rounds.edge_cost), -round(rounds.mistake_cost)
    return Parts(edge, mistakes, rounds.net - edge - mistakes)


def deviation(rounds: Rounds) -> float:
    """The standard deviation of luck, in cents."""
    return sqrt((VARIANCE - COVARIANCE) * rounds.bets_squared + COVARIANCE * rounds.rounds_squared)


def luck_in_words(rounds: Rounds) -> str:
    luck = parts_of(rounds).luck / (deviation(rounds) or 1)
    if abs(luck) < 0.25:
        return "about average"
    share = min((1 + erf(abs(luck) / sqrt(2))) / 2, 0.99)
    return f"{'better' if luck > 0 else 'worse'} than {share:.0%} of players"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def leaving_message(rounds: Rounds) -> str | None:
    """`+$25 in 40 rounds: house edge -$1.40, mistakes -$3.10, luck +$29.50.`"""
    if not rounds.count:
        return None
    parts = (f"{name} {format_money(part, signed=True)}" for name, part in parts_of(rounds).named())
    result = format_money(rounds.net, signed=True) if rounds.net else "Even"
    return f"{result} in {counted(rounds.count, 'round')}: {', '.join(parts)}."


def accuracy(decisions: Decisions) -> float | None:
    return 1 - decisions.missed / decisions.count if decisions.count else None


def seconds_each(decisions: Decisions) -> float | None:
    return decisions.seconds / decisions.timed if decisions.timed else None


def percent(share: float) -> str:
    """Rounded down, so that 100% means no mistake at all."""
    tenths = int(share * 1000 + 1e-9)
    return "100%" if tenths == 1000 else f"{tenths / 10}%"


class Stretch(NamedTuple):
    """The form over some decisions, which end at number `last`."""

    last: int
    accuracy: float
    seconds: float | None


def stretches(trail: Sequence[Decisions]) -> list[Stretch]:
    """A trail of running sums as averages, each over enough decisions to mean something."""
    length = max(trail[-1].count // 30, min(trail[-1].count // 8, 50), 10)
    found, end = [], trail[-1]
    for start in reversed(trail):
        count, timed = end.count - start.count, end.timed - start.timed
        if count >= length:
            seconds = (end.seconds - start.seconds) / timed if timed else None
            found.append(Stretch(end.count, 1 - (end.missed - start.missed) / count, seconds))
            end = start
    return found[::-1]


def leaks(cells: Iterable[Cell], most: int = 10) -> list[Cell]:
    """The hands on which mistakes have cost the most."""
    costly = (cell for cell in cells if cell.cost > 0 and cell.row in (*ROWS, INSURANCE))
    return sorted(costly, key=lambda cell: (-cell.cost, cell_name(cell.row, cell.upcard)))[:most]


class Readiness(NamedTuple):
    share: float  # 1 is ready
    advice: str

    @property
    def ready(self) -> bool:
        return self.share == 1


def readiness(decisions: Decisions, cells: Iterable[CellRecord]) -> Readiness:
    """As ready as the weakest of four: enough practice, on enough hands, right, and quick."""
    met = sum(cell.row in ROWS for cell in cells)
    right, seconds = 1 - decisions.recent_missed, decisions.recent_seconds
    marks = [
        (decisions.count / READY_DECISIONS, f"{READY_DECISIONS - decisions.count} more decisions"),
        (met / READY_CELLS, f"meet {counted(READY_CELLS - met, 'new hand')}"),
        # Three in four can be had by guessing.
        ((right - 0.75) / (READY_ACCURACY - 0.75), f"reach {READY_ACCURACY:.0%} right"),
        (READY_SECONDS / max(seconds, READY_SECONDS), f"decide within {READY_SECONDS} s"),
    ]
    share, advice = min(marks, key=lambda mark: mark[0])
    return Readiness(1, "ready") if share >= 1 else Readiness(max(share, 0), advice)
