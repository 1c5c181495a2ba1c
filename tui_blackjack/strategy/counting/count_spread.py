"""How a count runs through a shoe, and what the shoe holds on average at each count."""

import numpy as np

from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.composition import full_shoe
from tui_blackjack.strategy.counting.systems import Counting
from tui_blackjack.strategy.exact.draws import Floats

_HI_LO_SQUARES = 40  # the sum of its squared tags over a deck; other systems are scaled to it
_FURTHEST = 12  # Hi-Lo true counts beyond this are too rare to matter
_SHOES = 9
_DEPTHS = 36
_STEPS = 480
MOST_UNITS = 8


class CountSpread:
    """An excess is the tags seen beyond their average, for each deck that is left.

    For a balanced system that is the exact true count. The count that a player acts on follows
    from it by their own deck estimate and rounding.
    """

    def __init__(self, rules: Rules, counting: Counting) -> None:
        counting = counting.at(rules)
        system = counting.system
        self._deck = len(system.deck)
        self._decks = decks = rules.decks
        mean = system.sum_per_deck / self._deck
        self.tags = np.array(system.tags) - mean
        squares = sum((system.tag(card) - mean) ** 2 for card in system.deck)
        scale = (squares / _HI_LO_SQUARES) ** 0.5
        self._solved = np.linspace(-_FURTHEST, _FURTHEST, _SHOES) * scale
        self.shoes = [
            tuple((full_shoe(rules) * (1 - excess * self.tags / squares)).tolist())
            for excess in self._solved
        ]

        middles = np.arange(_STEPS) + 0.5
        self._excess = (2 * middles / _STEPS - 1) * _FURTHEST * scale
        dealt = decks * rules.penetration * (np.arange(_DEPTHS)[:, None] + 0.5) / _DEPTHS
        left = decks - dealt
        chance = np.exp(-(self._excess**2) / (2 * squares * (1 / left - 1 / decks)))
        chance /= chance.sum(axis=1, keepdims=True)
        # A counter bets more when the count is high, so plays that come up there gain more.
        money = chance * np.clip(2 * (self._excess / scale - 1), 1, MOST_UNITS)
        self._money = money / money.sum()
        running = system.initial_count(decks) + system.sum_per_deck * dealt + self._excess * left
        step = 1 if any(tag % 1 for tag in (*system.black, *system.red)) else 2
        halves = step * np.rint(2 * running / step).astype(int)
        unseen = np.rint(left.ravel() * self._deck).astype(int).tolist()
        counts = np.concatenate(list(map(counting.count_of_halves, halves, unseen)))
        self.lowest_count = int(counts.min())
        self._places = counts - self.lowest_count

    def by_count(self, gains: Floats, tags: Floats, cards: Floats | int) -> Floats:
        """Gains on each of `shoes`, as gains for each unit bet at each count from the lowest.

        The player's count includes the hand and the upcard: so many `cards`, with these `tags`.
        """
        excess = (self._solved * self._decks + tags) / (self._decks - cards / self._deck)
        weights = self._money * np.interp(self._excess, excess, gains)
        return np.bincount(self._places, weights.ravel()).astype(float)
