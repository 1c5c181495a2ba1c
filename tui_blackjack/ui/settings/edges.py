"""House edges, solved in the background.

A figure is only ever looked up by the rules that it belongs to, so none can be stale: until it is
solved there is no figure.
"""

import asyncio
from collections.abc import Callable, Iterable
from functools import lru_cache
from time import monotonic
from typing import TypeAlias

from textual.screen import Screen

from tui_blackjack.engine.money import Cents, dollars, format_money
from tui_blackjack.engine.rules import Rules
from tui_blackjack.simulation.plan import Stakes
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.ui.drawing.sprite import Sprite, column, line, text
from tui_blackjack.ui.look import ACCENT, MUTED, STRONG, TEXT, Ink

HANDS_AN_HOUR = Stakes.rounds_an_hour  # the simulator's, so that the two agree
_KEYS_FIRST = 0.015  # seconds left free after a key, to draw its frame
_BATCH = 0.06  # seconds of solving between repaints

Figure: TypeAlias = tuple[Callable[[Rules], float], Rules]  # what to work out, and for which rules


def _basic(rules: Rules) -> float:
    return solve(rules).basic_edge


@lru_cache(maxsize=1024)
def edge_of(rules: Rules) -> Figure:
    return _basic, rules.for_values()


class BackgroundEdges:
    def __init__(self, screen: Screen[None], solved: Callable[[], object]) -> None:
        self._screen, self._solved = screen, solved
        self._known: dict[Figure, float] = {}
        self._wanted: Callable[[], Iterable[Figure]] = tuple
        self._asked_at = 0.0
        self._solving = False

    def get(self, figure: Figure) -> float | None:
        return self._known.get(figure)

    def want(self, wanted: Callable[[], Iterable[Figure]]) -> None:
        """Solve these next, in this order, in place of whatever was still waiting."""
        self._wanted, self._asked_at = wanted, monotonic()
        if not self._solving:
            self._solving = True
            self._screen.run_worker(self._solve_wanted(), group="edges")

    async def _solve_wanted(self) -> None:
        while True:
            while (wait := self._asked_at + _KEYS_FIRST - monotonic()) > 0:
                await asyncio.sleep(wait)
            if not (unknown := [each for each in self._wanted() if each not in self._known]):
                break
            await asyncio.to_thread(self._solve_batch, unknown)
            self._solved()
        self._solving = False

    def _solve_batch(self, figures: list[Figure]) -> None:
        """Stop early for a new request: a thread that computes slows the one that draws."""
        started = monotonic()
        for work, rules in figures:
            if self._asked_at > started or monotonic() > started + _BATCH:
                return
            self._known[work, rules] = work(rules)


def usual_bet_at(rules: Rules, usual_bet: Cents) -> Cents:
    return min(max(usual_bet, dollars(rules.min_bet)), dollars(rules.max_bet))


def edge_lines(edge: float | None, was: float | None, bet: Cents) -> Sprite:
    """The house edge of the rules being edited, and what it comes to in an hour."""
    parts = [("House edge ", TEXT), ("…" if edge is None else f"{edge:.2%}", ACCENT)]
    if edge is not None:
        if was is not None and f"{was:.2%}" != f"{edge:.2%}":
            parts.append((f" (was {was:.2%})", Ink("bad" if edge > was else "good")))
        cost = round(edge * bet * HANDS_AN_HOUR)
        parts += [
            ("  You lose " if cost >= 0 else "  You win ", TEXT),
            (format_money(abs(cost)), STRONG),
            (f" an hour at {format_money(bet)} a hand", TEXT),
        ]
    basis = f"On average, with basic strategy, off a fresh shoe, at {HANDS_AN_HOUR} hands an hour."
    return column([line(*parts), text(basis, MUTED)], centred=False)
