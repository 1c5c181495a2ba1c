"""The choices on the simulator's screen, and how each is stepped through or typed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from tui_blackjack.config.settings import Settings
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.money import DOLLAR, dollars, parse_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.simulation import plan as usual
from tui_blackjack.simulation.plan import LIMITS, Plan, Stakes, parse_rounds
from tui_blackjack.simulation.report import short_number
from tui_blackjack.strategy.counting.ramp import FLAT, Ramp
from tui_blackjack.strategy.counting.systems import Counting, CountSystem

_ROUNDS = (10**7, 5 * 10**7, 2 * 10**8, 10**9, 5 * 10**9)
_LADDERS = {
    "unit": (1, 2, 5, 10, 15, 25, 50, 100, 200, 500, 1000),
    "indices": (0, 5, 10, 18, 25, 50, 100, 200),
    "spread": (2, 3, 4, 6, 8, 10, 12, 16, 20, 30, 40),
    "bankroll": (200, 500, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 1_000_000),
    "hours": (1, 2, 4, 10, 20, 50, 100, 500, 1000),
    "rounds_an_hour": (50, 60, 80, 100, 150, 200, 400),
}


@dataclass(frozen=True)
class Setup:
    table: Preset
    system: CountSystem | None = None
    ramp: Ramp | None = None  # None follows the suggested one
    unit: int = 0  # dollars, raised to the table's minimum
    indices: int = Plan.indices
    spread: int = usual.USUAL_SPREAD
    bankroll: int = Stakes.bankroll // DOLLAR
    hours: int = Stakes.hours
    rounds_an_hour: int = Stakes.rounds_an_hour
    rounds: int = usual.USUAL_ROUNDS

    @property
    def follows_suggestion(self) -> bool:
        return self.system is not None and self.ramp is None

    def plan(self, settings: Settings, seed: int) -> Plan:
        system = self.system
        counting = Counting(system, settings.deck_estimate, settings.rounding) if system else None
        return Plan(self.table.rules, counting, self.indices, self.rounds, seed)

    def stakes(self) -> Stakes:
        unit = dollars(max(self.unit, self.table.rules.min_bet))
        ramp = self.ramp if self.system and self.ramp else FLAT
        return Stakes(unit, ramp, dollars(self.bankroll), self.rounds_an_hour, self.hours)


class Field(NamedTuple):
    name: str  # of the setup's attribute
    label: str
    words: str
    help: str
    now: Any
    choices: Sequence[Any]
    read: Callable[[str], Any] | None = None  # for one that can be typed
    moot: str = ""  # why it makes no difference just now

    def stepped(self, direction: int) -> Any:
        place = self.choices.index(self.now) + direction
        if isinstance(self.now, int):  # numbers have two ends; names go round
            return self.choices[min(max(place, 0), len(self.choices) - 1)]
        return self.choices[place % len(self.choices)]


class Form:
    def __init__(
        self,
        settings: Settings,
        table: Preset,
        tables: Sequence[Preset],
        systems: dict[str, CountSystem],
    ) -> None:
        self._tables = tables if table in tables else [table, *tables]
        self._systems = [None, *systems.values()]
        own = systems.get(settings.count_system)
        self._ramps = {own: Ramp.parse(settings.ramp)} if settings.ramp else {}  # by system
        counts = (settings.count != "off" or settings.ramp) and table.rules.shuffle == "cut-card"
        self.setup = Setup(
            table, unit=settings.ramp_unit if counts else 0, indices=settings.indices
        )
        self.change("system", own if counts else None)

    def change(self, name: str, value: Any) -> None:
        self.setup = replace(self.setup, **{name: value})
        if name == "system":  # one system's counts mean nothing in another's ramp
            self.setup = replace(self.setup, ramp=self._ramps.get(value))
        elif name == "ramp" and value not in (None, FLAT):
            self._ramps[self.setup.system] = value

    def fields(self, in_force: Stakes) -> Iterator[Field]:
        """`in_force` are the stakes that the results are for, which may be the suggested ones."""
        setup = self.setup
        flat = "" if setup.system else "This is for counters: choose a count first."
        table, system, ramp = setup.table, setup.system, setup.ramp
        yield Field("table", "Table", table.title, table.description, table, self._tables)
        yield Field(
            "system", "Count", system.title if system else "none, flat bets",
            "A counter also insures and uses index plays, as the coach would.",
            system, self._systems,
        )  # fmt: skip
        yield Field(
            "ramp", "Ramp", "flat" if flat or ramp == FLAT else str(ramp or "suggested"),
            "Units to bet at each count, such as 1:1,2:4,3:8. A bet of 0 sits out.",
            ramp, list(dict.fromkeys([None, FLAT, self._ramps.get(system)])), Ramp.parse, flat,
        )  # fmt: skip
        yield self._number(
            "unit", "Unit" if system else "Bet", "${:,}", "The flat bet, or one unit of the ramp.",
            "The suggested ramp comes with its own unit." if setup.follows_suggestion else "",
            now=in_force.unit // DOLLAR,
        )  # fmt: skip
        yield self._number(
            "indices", "Index plays", "top {}", "How many count-based plays, best first.", flat
        )
        yield self._number(
            "spread", "Spread", "1 to {}", "The top bet of the suggested ramp, in units.", flat
        )
        yield self._number("bankroll", "Bankroll", "${:,}", "All that you are ready to lose.")
        hours = "{:,} hour" if setup.hours == 1 else "{:,} hours"
        yield self._number("hours", "Trip", hours, "Hours at the table.")
        yield self._number(
            "rounds_an_hour", "Pace", "{:,} an hour", "Rounds: about 60 at a full table, 200 alone."
        )
        yield Field(
            "rounds", "Rounds", short_number(setup.rounds),
            "Four times the rounds make the errors half as large.",
            setup.rounds, sorted({*_ROUNDS, setup.rounds}), parse_rounds,
        )  # fmt: skip

    def _number(
        self, name: str, label: str, shape: str, help: str, moot: str = "", now: int = 0
    ) -> Field:
        rules, now = self.setup.table.rules, now or getattr(self.setup, name)
        low, high = (rules.min_bet, rules.max_bet) if name == "unit" else LIMITS[name]

        def read(text: str) -> int:
            try:
                number, cents = divmod(parse_money(text), DOLLAR)
                if low <= number <= high and not cents:
                    return number
            except Unreadable:
                pass
            raise Unreadable(f"give a whole number from {low:,} to {high:,}")

        choices = sorted({now, low, *(step for step in _LADDERS[name] if low <= step <= high)})
        return Field(name, label, shape.format(now), help, now, choices, read, moot)
