"""The state of the simulator's screen: what to simulate, the run, and its results."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.systems import all_systems
from tui_blackjack.config.tables import tables_with
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.money import DOLLAR, Cents, dollars, format_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.simulation import plan as usual
from tui_blackjack.simulation.plan import Plan, Stakes, any_seed
from tui_blackjack.simulation.run import Run
from tui_blackjack.strategy.counting.index_choice import IndexChoice
from tui_blackjack.strategy.counting.ramp import FLAT, Ramp
from tui_blackjack.strategy.counting.systems import Counting, CountSystem

if TYPE_CHECKING:
    from tui_blackjack.simulation.summary import Summary


@dataclass(frozen=True)
class Setup:
    table: Preset
    system: CountSystem | None = None
    ramp: Ramp | None = None  # None follows the suggested one
    unit: int = 0  # dollars, raised to the table's minimum
    indices: IndexChoice = Plan.indices
    leave_at: int | None = None
    sit_out: bool = False
    hands: int = 1
    others: int = 0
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
        return Plan(
            self.table.rules,
            counting,
            self.indices,
            self.rounds,
            seed,
            others=self.others,
            hands=self.hands,
            spreading=self.stakes().ramp.hands_only(),
            leave_at=self.leave_at if system else None,
        )

    @property
    def dealing(self) -> object:
        """All that decides the cards. Any other change is a new way to bet on the same rounds."""
        seat = self.others, self.hands, self.stakes().ramp.hands_only(), self.leave_at
        return self.table, self.system, self.indices, seat

    def stakes(self) -> Stakes:
        unit = dollars(max(self.unit, self.table.rules.min_bet))
        ramp = self.ramp if self.system and self.ramp else FLAT
        return Stakes(unit, ramp, dollars(self.bankroll), self.rounds_an_hour, self.hours)


class SimulationModel:
    def __init__(self, settings: Settings, table: Preset) -> None:
        self.settings = settings
        self.run: Run | None = None
        self.summary: Summary | None = None
        self.problem = self.news = ""
        self.tables, systems = tables_with(table), all_systems([])
        self.systems = list(systems.values())
        own = systems.get(settings.count_system)
        self.ramps = {own: Ramp.parse(settings.ramp)} if settings.ramp else {}  # by system
        self.setup = Setup(table, indices=settings.indices)
        if (settings.count != "off" or settings.ramp) and table.rules.shuffle == "cut-card":
            ramp = self.ramps.get(own)
            self.setup = replace(self.setup, system=own, ramp=ramp, unit=settings.ramp_unit)

    @property
    def running(self) -> bool:
        return self.run is not None and self.run.running

    @property
    def stakes(self) -> Stakes:
        return self.summary.projection.stakes if self.summary else self.setup.stakes()

    def change(self, name: str, value: Any) -> None:
        before, self.setup = self.setup, replace(self.setup, **{name: value})
        if name == "system":  # one system's counts mean nothing in another's ramp or list
            self.setup = replace(self.setup, ramp=self.ramps.get(value), leave_at=None)
            if isinstance(before.indices, str) or isinstance(self.settings.indices, str):
                own = value and value.name == self.settings.count_system
                indices = self.settings.indices if own else Plan.indices
                self.setup = replace(self.setup, indices=indices)
        elif name == "others" or (name == "hands" and before.others):
            pace = usual.usual_pace(self.setup.others + self.setup.hands)
            self.setup = replace(self.setup, rounds_an_hour=pace)
        elif name == "ramp" and value not in (None, FLAT):
            self.ramps[self.setup.system] = value
        if self.setup.dealing != before.dealing:
            self.stop()
            self.run = None
        self.news = ""
        self.catch_up()

    def start(self) -> None:
        self.stop()
        self.run, self.news = Run(self.setup.plan(self.settings, any_seed())), ""

    def stop(self) -> bool:
        """Whether there was anything to stop."""
        was_running = self.running
        if self.run:
            self.run.stop()
        return was_running

    def catch_up(self) -> None:
        """Sum up the rounds played so far, or find what is wrong with the setup."""
        setup, run = self.setup, self.run
        self.summary, self.problem = None, ""
        try:
            setup.plan(self.settings, seed=0)
            setup.stakes().check(setup.table.rules)
            if run:
                run.wait(0)
        except BlackjackError as error:
            self.problem = str(error)
            return
        if run and run.results:
            from tui_blackjack.simulation.summary import summarise

            summary = summarise(run.plan, run.results, setup.stakes(), setup.spread, setup.sit_out)
            if setup.follows_suggestion and summary.suggested:
                summary = replace(summary, projection=summary.suggested)
            self.summary = summary

    def adopt(self, chips: Cents) -> Settings:
        """The settings with the suggested ramp, and with the count that it was found for."""
        if not (self.summary and self.summary.suggested and self.summary.plan.counting):
            return self.settings
        best, system = self.summary.suggested.stakes, self.summary.plan.counting.system
        self.stop()
        self.change("ramp", best.ramp)
        self.change("unit", best.unit // DOLLAR)
        self.news = f"Adopted: the coach now grades your bets by this ramp and {system.title}."
        if chips < best.bankroll:
            needed = format_money(best.bankroll)
            self.news = f"Adopted: the coach grades your bets. Set a {needed} bankroll in Settings."
        return replace(
            self.settings,
            ramp=str(best.ramp),
            ramp_unit=best.unit // DOLLAR,
            count_system=system.name,
            grade_bets=True,
        )
