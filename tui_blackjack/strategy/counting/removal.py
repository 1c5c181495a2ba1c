"""What taking one card out of the shoe does to the edge, and how well a count follows that."""

import numpy as np

from tui_blackjack.engine.cards import VALUES
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.composition import full_shoe, without
from tui_blackjack.strategy.counting.systems import CountSystem
from tui_blackjack.strategy.exact.solver import Solution, solve


def effects_of_removal(rules: Rules) -> tuple[float, ...]:
    """What the player gains, as a share of a bet, when one A, 2 ... T leaves a fresh shoe."""
    shoes = (without(full_shoe(rules), [value]) for value in VALUES)
    usual = solve(rules)
    return tuple(usual.optimal_edge - Solution(usual.model, shoe).optimal_edge for shoe in shoes)


def betting_correlation(system: CountSystem, effects: tuple[float, ...]) -> float:
    """How closely a system's tags follow these effects of removal, over a deck.

    As in published tables, a value that is tagged by colour counts at its mean tag.
    """
    by_card = [(system.tags[card.value - 1], effects[card.value - 1]) for card in system.deck]
    return float(np.corrcoef(by_card, rowvar=False).flat[1])
