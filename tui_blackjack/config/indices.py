"""The index plays that a player has chosen."""

from collections.abc import Callable

from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.counting.index_plays import Strategy, top_plays
from tui_blackjack.strategy.counting.systems import Counting


def chosen_strategy(
    rules: Rules,
    counting: Counting,
    choice: int | str,
    progress: Callable[[float], None] | None = None,
) -> Strategy:
    """The table's chart with the chosen index plays. `progress` hears the share that is done."""
    from tui_blackjack.strategy.counting.indices import compute_indices
    from tui_blackjack.strategy.exact.solver import solve

    ranked = compute_indices(rules, counting, progress)
    return Strategy(solve(rules).chart, top_plays(ranked, int(choice)))


def read_choice(text: str) -> int | str:
    return int(text)
