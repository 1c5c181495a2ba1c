"""What the simulator's screen is about: a form, perhaps a run, and what the two come to."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from tui_blackjack.config.settings import Settings
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.simulation.plan import Stakes, any_seed
from tui_blackjack.simulation.run import Run
from tui_blackjack.ui.simulation.form import Field, Form

if TYPE_CHECKING:
    from tui_blackjack.simulation.summary import Summary

# Any other change is only a new way to bet on the rounds already played.
_NEEDS_NEW_ROUNDS = ("table", "system", "indices")


class SimulationModel:
    def __init__(self, form: Form, settings: Settings) -> None:
        self.form, self.settings = form, settings
        self.run: Run | None = None
        self.summary: Summary | None = None
        self.cursor = 0
        self.problem = ""
        self.news = ""

    @property
    def running(self) -> bool:
        return self.run is not None and self.run.running

    @property
    def fields(self) -> list[Field]:
        return list(self.form.fields(self.stakes))

    @property
    def stakes(self) -> Stakes:
        return self.summary.projection.stakes if self.summary else self.form.setup.stakes()

    def change(self, name: str, value: Any) -> None:
        if value != getattr(self.form.setup, name) and name in _NEEDS_NEW_ROUNDS:
            self.stop()
            self.run = None
        self.form.change(name, value)
        self.news = ""
        self.catch_up()

    def start(self) -> None:
        self.stop()
        self.run, self.news = Run(self.form.setup.plan(self.settings, any_seed())), ""

    def stop(self) -> bool:
        """Whether there was anything to stop."""
        was_running = self.running
        if self.run:
            self.run.stop()
        return was_running

    def catch_up(self) -> None:
        setup, run = self.form.setup, self.run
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

            summary = summarise(run.plan, run.results, setup.stakes(), setup.spread)
            if setup.follows_suggestion and summary.suggested:
                summary = replace(summary, projection=summary.suggested)
            self.summary = summary

    def adopt(self) -> Settings:
        """The settings with the suggested ramp, and with the count that it was found for."""
        if not (self.summary and self.summary.suggested and self.summary.plan.counting):
            return self.settings
        best, system = self.summary.suggested.stakes, self.summary.plan.counting.system
        self.stop()
        self.change("ramp", best.ramp)
        self.change("unit", best.unit // DOLLAR)
        self.news = f"Adopted: the coach now grades your bets by this ramp and {system.title}."
        return replace(
            self.settings,
            ramp=str(best.ramp),
            ramp_unit=best.unit // DOLLAR,
            count_system=system.name,
            grade_bets=True,
        )
