"""The settings as they are being edited. Nothing is in force until it is applied."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from tui_blackjack.engine.money import Cents, dollars
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.counting.index_choice import USUAL_INDICES
from tui_blackjack.ui.context import Context

_SEEN_AT_ONCE = {"theme", "four_colour", "ascii_only"}


class Draft:
    def __init__(self, context: Context, changed: Callable[[], object]) -> None:
        self.context, self._changed = context, changed
        self.before = self.now = context.settings
        self.picked: set[str] = set()  # saved even if they end as they began, as a flag's may
        self._ramps: dict[str, str] = {}  # by count system

    @property
    def differs(self) -> bool:
        return self.now != self.before

    @property
    def usual_bet(self) -> Cents:
        """The player's, within the limits of the table being edited."""
        rules, bet = self.now.rules, self.context.game.usual_bet
        return min(max(bet, dollars(rules.min_bet)), dollars(rules.max_bet))

    def edit(self, **changes: Any) -> None:
        self.picked |= changes.keys() - {"rules", "keys"}
        if "count_system" in changes:  # one system's counts mean nothing in another's ramp
            self._ramps[self.now.count_system] = self.now.ramp
            changes["ramp"] = self._ramps.get(changes["count_system"], "")
            if isinstance(self.now.indices, str):  # nor in another's list of index plays
                changes["indices"] = USUAL_INDICES
                self.picked.add("indices")
        self.now = replace(self.now, **changes)
        if changes.keys() & _SEEN_AT_ONCE:
            self.context.preview(self.now)
        self._changed()

    def apply(self) -> None:
        """Only what was picked here: a screen opened on top of this one may have changed more."""
        keys = self.picked | {"rules"} if "table" in self.picked else self.picked
        picked = {key: getattr(self.now, key) for key in keys}
        self.context.change_settings(**picked | self.now.differences(self.before))

    def apply_table(self, table: str, rules: Rules) -> None:
        """Put a table in force now, and leave the rest of the draft waiting."""
        self.before = replace(self.before, table=table, rules=rules)
        self.context.change_settings(table=table, rules=rules)
        self.context.preview(self.now)
