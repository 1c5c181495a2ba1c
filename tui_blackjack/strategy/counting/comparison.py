"""A list of index plays beside the computed ones."""

from collections.abc import Iterable
from typing import NamedTuple

from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.counting.index_plays import IndexPlay
from tui_blackjack.strategy.counting.indices import compute_indices, priced
from tui_blackjack.strategy.counting.systems import Counting


class Comparison(NamedTuple):
    """Gains are over the chart, as shares of the money bet."""

    plays: list[IndexPlay]  # the list's own, with their gains at this table
    computed: list[IndexPlay]

    @property
    def gain(self) -> float:
        return sum(play.gain for play in self.plays)

    @property
    def most_gain(self) -> float:
        return sum(play.gain for play in self.computed)

    @property
    def given_up(self) -> float:
        return max(self.most_gain - self.gain, 0)

    @property
    def left_out(self) -> list[IndexPlay]:
        """The computed plays that the list has no index for, the greatest gain first."""
        settled = {play.question for play in self.plays}
        return [play for play in self.computed if play.question not in settled]

    def computed_index(self, play: IndexPlay) -> int | None:
        return next((each.index for each in self.computed if each.question == play.question), None)


def compare(rules: Rules, counting: Counting, plays: Iterable[IndexPlay]) -> Comparison:
    return Comparison(priced(rules, counting, plays), compute_indices(rules, counting))
