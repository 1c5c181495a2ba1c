"""The settings in force: the saved ones, under the flags of this run."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.settings import save_choices
from tui_blackjack.engine.presets import Preset


class Choices:
    """What the player picks is saved, and takes the place of a flag. A flag is never saved."""

    def __init__(self, saved: Settings, flags: Mapping[str, Any] | None = None) -> None:
        self.saved = saved
        self._flags = dict(flags or {})
        self.in_force = replace(saved, **self._flags)

    @property
    def visiting(self) -> bool:
        """Whether flags chose the table, or some of its rules."""
        return "rules" in self._flags

    def choose(self, **picked: Any) -> None:
        """Raises NotSaved if the file cannot be written; the choice then holds for this run."""
        before, self.in_force = self.in_force, replace(self.in_force, **picked)
        if "table" in picked:
            picked["rules"] = self.in_force.rules
        elif "rules" in picked and self.visiting:
            self._flags["rules"] = rules = picked.pop("rules")
            if "table" not in self._flags:  # only --set: this is still the player's own table
                self.saved = replace(
                    self.saved, rules=self.saved.rules.changed(rules.differences(before.rules))
                )
                picked["table"] = self.saved.table
        self._flags = {key: value for key, value in self._flags.items() if key not in picked}
        self.saved = replace(self.saved, **picked)
        save_choices(self.saved, picked)


def one_run(saved: Settings, table: Preset, *, named: bool, **preferences: Any) -> Choices:
    """From the flags. `named` is for a table given by name or file; None is a flag not given."""
    flags = {key: value for key, value in preferences.items() if value is not None}
    if (table.name, table.rules) != (saved.table, saved.rules):
        flags |= {"table": table.name, "rules": table.rules} if named else {"rules": table.rules}
    return Choices(saved, flags)
