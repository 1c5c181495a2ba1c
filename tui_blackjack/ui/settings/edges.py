"""House edges, solved in the background.

A figure is only ever looked up by the rules that it belongs to, so none can be stale: until it is
solved there is no figure.
"""

import asyncio
from collections.abc import Callable, Iterable
from functools import lru_cache
from time import monotonic

from textual.screen import Screen

from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.exact.solver import essentials, solve

_KEYS_FIRST = 0.015  # seconds left free after a key, to draw its frame
_BATCH = 0.06  # seconds of solving between repaints
_essentials = lru_cache(maxsize=512)(essentials)


class BackgroundEdges:
    def __init__(self, screen: Screen[None], solved: Callable[[], object]) -> None:
        self._screen, self._solved = screen, solved
        self._known: dict[Rules, float] = {}
        self._wanted: list[Rules] = []
        self._asked_at = 0.0
        self._solving = False

    def of(self, rules: Rules) -> float | None:
        """The edge against basic strategy, if it is known yet."""
        return self._known.get(_essentials(rules))

    def effect(self, before: Rules, after: Rules) -> float | None:
        old, new = self.of(before), self.of(after)
        return None if old is None or new is None else new - old

    def want(self, wanted: Iterable[Rules]) -> None:
        """Solve these next, in this order, in place of whatever was still waiting."""
        self._wanted = [_essentials(rules) for rules in wanted]
        self._asked_at = monotonic()
        if not self._solving and self._next():
            self._solving = True
            self._screen.run_worker(self._solve_wanted(), group="edges")

    def _next(self) -> Rules | None:
        return next((rules for rules in self._wanted if rules not in self._known), None)

    async def _solve_wanted(self) -> None:
        while self._next():
            while (wait := self._asked_at + _KEYS_FIRST - monotonic()) > 0:
                await asyncio.sleep(wait)
            await asyncio.to_thread(self._solve_batch)
            self._solved()
        self._solving = False

    def _solve_batch(self) -> None:
        """Stop early for a new request: a thread that computes slows the one that draws."""
        started = monotonic()
        while self._asked_at <= started and monotonic() <= started + _BATCH:
            if not (rules := self._next()):
                return
            self._known[rules] = solve(rules).basic_edge
