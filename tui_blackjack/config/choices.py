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
        self.in_force = replace(saved, **flags or {})
        self._flagged = set(flags or ())

    @property
    def visiting(self) -> bool:
        """Whether flags chose the table, or some of its rules."""
        return "rules" in self._flagged

    def choose(self, **picked: Any) -> None:
        """Raises NotSaved if the file cannot be written; the choice then holds for this run."""
        before, self.in_force = self.in_force, replace(self.in_force, **picked)
        if "table" in picked:
            picked["rules"] = self.in_force.rules
        elif "rules" in picked and self.visiting:
            rules = picked.pop("rules")
            if "table" not in self._flagged:  # only --set: this is still the player's own table
                self.saved = replace(
                    self.saved, rules=self.saved.rules.changed(rules.differences(before.rules))
                )
                picked["table"] = self.saved.table
        self._flagged -= picked.keys()
        self.saved = replace(self.saved, **picked)
        save_choices(self.saved, picked)

    def follow_renaming(self, old: str, new: str) -> None:
        """One of the player's tables was renamed. The saved settings and this run's follow it."""
        if self.in_force.table == old:
            self.in_force = replace(self.in_force, table=new)
        if self.saved.table == old:
            self.saved = replace(self.saved, table=new)
            save_choices(self.saved, ["table"])


def one_run(saved: Settings, table: Preset, *, named: bool, **preferences: Any) -> Choices:
    """From the flags. `named` is for a table given by name or file; None is a flag not given."""
    flags = {key: value for key, value in preferences.items() if value is not None}
    if (table.name, table.rules) != (saved.table, saved.rules):
        flags |= {"table": table.name, "rules": table.rules} if named else {"rules": table.rules}
    return Choices(saved, flags)
