"""Edges and other figures of a table, worked out in the background.

A figure is only ever looked up by the rules that it belongs to, so none can be stale: until it is
solved there is no figure.
"""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from time import monotonic
from typing import Any, TypeAlias, TypeVar

from textual.screen import Screen

from tui_blackjack.engine.rules import RULES, Rules
from tui_blackjack.strategy.long_run import counting_gain, dealt_edge
from tui_blackjack.strategy.side_bets import SideValue, fresh_value
from tui_blackjack.ui.widgets.background import in_background

_DEALING = ("shuffle", "penetration", "burn_cards")
_KEYS_FIRST = 0.02  # seconds left free after a key, to draw its frame
_BATCH = 0.15  # seconds of solving between repaints
_MOST_IN_A_BATCH = 8  # since naming a figure takes time too

Value = TypeVar("Value")
Calculation: TypeAlias = tuple[Callable[[Rules], Value], Rules]  # a function, and its rules


@lru_cache(maxsize=1024)
def edge_of(rules: Rules, key: str = "", value: Any = None) -> Calculation[float]:
    """The house edge of these rules, or with `key` changed. Rules that cannot move it are reset."""
    if key:
        plain = edge_of(rules)[1]
        matters = key in _DEALING or RULES[key].bears_on_values
        return dealt_edge, replace(plain, **{key: value}) if matters else plain
    return dealt_edge, replace(
        rules.for_values(), **{each: getattr(rules, each) for each in _DEALING}
    )


def counting_gain_of(rules: Rules, penetration: float) -> Calculation[float]:
    return counting_gain, edge_of(rules, "penetration", penetration)[1]


@lru_cache(maxsize=256)
def side_value_of(rules: Rules, key: str, pays: Any) -> Calculation[SideValue]:
    return _only_side_bet, replace(rules.for_values(), **{f"side_{key}": pays})


def _only_side_bet(rules: Rules) -> SideValue:
    return fresh_value(rules, *rules.side_bets)


class BackgroundFigures:
    def __init__(self, screen: Screen[None], solved: Callable[[], object]) -> None:
        self._screen, self._solved = screen, solved
        self._known: dict[Calculation[Any], Any] = {}
        self._wanted: Callable[[], Iterable[Calculation[Any]]] = tuple
        self._asked_at = 0.0
        self._solving = False

    def get(self, figure: Calculation[Value]) -> Value | None:
        return self._known.get(figure)

    def want(self, wanted: Callable[[], Iterable[Calculation[Any]]]) -> None:
        """Solve these next, in this order, in place of whatever was still waiting."""
        self._wanted, self._asked_at = wanted, monotonic()
        if not self._solving:
            self._solving = True
            self._screen.run_worker(self._solve_wanted, group="figures")  # type: ignore[arg-type]

    async def _solve_wanted(self) -> None:
        while True:
            while (wait := self._asked_at + _KEYS_FIRST - monotonic()) > 0:
                await asyncio.sleep(wait)
            unknown = (each for each in self._wanted() if each not in self._known)
            if not (batch := list(islice(unknown, _MOST_IN_A_BATCH))):
                break
            await in_background(partial(self._solve_batch, batch))
            self._solved()
        self._solving = False

    def _solve_batch(self, figures: list[Calculation[Any]]) -> None:
        started = monotonic()
        for work, rules in figures:
            if self._asked_at > started or monotonic() > started + _BATCH:
                return
            self._known[work, rules] = work(rules)
