"""What each rule of thumb saves, learnt one after another by a player who copies the dealer."""

from functools import lru_cache
from typing import NamedTuple

from tui_blackjack.coach.citations import rule_book
from tui_blackjack.coach.rules_of_thumb import RuleBook, RuleOfThumb
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import Chart
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.strategy.long_run import cut_card_effect

ROUNDS_AN_HOUR = 100
_MOST_PASSES = 4


def an_hour(edge: float, bet: Cents) -> Cents:
    """What an edge comes to in an hour of these bets."""
    return round(edge * bet * ROUNDS_AN_HOUR)


class Saving(NamedTuple):
    """Edges are the house's, as the table is dealt, as shares of a first bet."""

    rule: RuleOfThumb
    edge_before: float
    edge_after: float
    chart: Chart  # of a player who knows this rule and all before it

    @property
    def points(self) -> float:
        return 100 * (self.edge_before - self.edge_after)

    def an_hour(self, bet: Cents) -> Cents:
        return an_hour(self.edge_before - self.edge_after, bet)


@lru_cache(maxsize=8)
def savings(rules: Rules) -> list[Saving]:
    """The table's rules of thumb, the greatest saving first. It is slow: call it from a thread."""
    return savings_of(rule_book(rules))


def savings_of(book: RuleBook) -> list[Saving]:
    """What a rule saves hangs a little on those before it, so the order is found by trying."""
    order, cut_card = book.rules, cut_card_effect(book.house)
    for _ in range(_MOST_PASSES):
        charts = [book.chart_of(order[:many]) for many in range(len(order) + 1)]
        edges = [edge + cut_card for edge in solve(book.house).prices(charts)]
        steps = list(zip(edges, charts, strict=True))
        found = [
            Saving(rule, before, *after)
            for rule, (before, _), after in zip(order, steps, steps[1:], strict=False)
        ]
        ranked = [each.rule for each in sorted(found, key=lambda each: -each.points)]
        if ranked == order:
            break
        order = ranked
    return found
