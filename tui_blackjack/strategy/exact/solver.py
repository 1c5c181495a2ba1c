"""A whole game: its chart, and the house edge under optimal and under basic play."""

from functools import lru_cache

import numpy as np

from tui_blackjack.engine.cards import ACE, TEN, VALUES
from tui_blackjack.engine.plays import HAND_PLAYS, Play, surrenders_before_peek
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import ROWS, UPCARDS, Chart
from tui_blackjack.strategy.chart_cells import cell_of
from tui_blackjack.strategy.composition import full_shoe
from tui_blackjack.strategy.exact.draws import SIZES, TWO_CARDS, Flags, Floats, Ints, orderings
from tui_blackjack.strategy.exact.fresh_shoe import (
    BASIC,
    EVERY_UPCARD,
    OPTIMAL,
    FreshShoe,
    release_tables,
    split_from,
)
from tui_blackjack.strategy.exact.play_values import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Exposure
from tui_blackjack.strategy.exact.resplits import pair_share, splitting
from tui_blackjack.strategy.exact.rows import (
    FIRST_ROW,
    PAIR_ROW,
    ROW_PLACES,
    first_plays,
    longer_by_row,
)
from tui_blackjack.strategy.exact.splits import (
    best_after_split,
    chart_after_split,
    plays_left,
    split_values,
)

_RULES_THAT_MATTER = (
    "decks", "hit_soft_17", "blackjack_pays", "double_on", "double_after_split", "split_by",
    "max_hands", "resplit_aces", "hit_split_aces", "surrender", "hole_card",
    "dealer_blackjack_takes", "dealer_wins_ties",
)  # fmt: skip
_NATURALS = ([ACE - 1, TEN - 1], [TEN - 1, ACE - 1])
_fresh_shoe = lru_cache(maxsize=12)(FreshShoe)


def solve(rules: Rules) -> "Solution":
    """The game off a fresh shoe. Safe to call from any thread."""
    return _solve(essentials(rules))


def essentials(rules: Rules) -> Rules:
    """The rules without those, such as the limits, that have no bearing on a hand's value."""
    return Rules(**{key: getattr(rules, key) for key in _RULES_THAT_MATTER})


def fresh_shoe(rules: Rules, shoe: tuple[float, ...]) -> FreshShoe:
    dealer = Rules(hit_soft_17=rules.hit_soft_17, dealer_wins_ties=rules.dealer_wins_ties)
    return _fresh_shoe(dealer, shoe)


@lru_cache(maxsize=64)
def _solve(rules: Rules) -> "Solution":
    return Solution(rules, fresh_shoe(rules, full_shoe(rules)))


class Solution:
    """Edges are shares of the first bet, positive for the house.

    Arrays hold values times the chance of their cards, so that a sum is an average.
    """

    def __init__(self, rules: Rules, fresh: FreshShoe) -> None:
        self.rules, self._shoe = rules, fresh.shoe
        self._exposure = exposure = Exposure(rules, EVERY_UPCARD)
        self._frequencies: Floats | None = None
        self.legal = first_plays(rules)  # [play, row, upcard]
        hands = exposure.values(fresh.two_cards)  # [play, first card, second card, way, upcard]
        self.row_values = exposure.values(fresh.rows)  # [play, row, upcard]
        self._rows = fresh.rows
        splits = {
            value: exposure.values(
                split_from(fresh, splitting(rules, value, fresh.shoe[value - 1]))
            )
            for value in VALUES
            if self.legal[SPLIT, PAIR_ROW[value - 1], 0] and fresh.shoe[value - 1] > 1
        }
        release_tables()
        left = {value: plays_left(rules, value) for value in splits}
        for value, split in splits.items():
            plays = best_after_split(left[value], hands[:, value - 1, :, OPTIMAL])
            better = np.maximum(*split_values(value, split[:, :, OPTIMAL], plays))
            hands[SPLIT, value - 1, value - 1, OPTIMAL] = better
            self.row_values[SPLIT, PAIR_ROW[value - 1]] = better

        self.choice, self.chart = self._chart(fresh)
        for value, plays in chart_after_split(self.chart, left).items():
            _, always = split_values(value, splits[value][:, :, BASIC], plays)
            hands[SPLIT, value - 1, value - 1, BASIC] = always
        self.optimal_edge, self.basic_edge = self._edges(hands, fresh)

    def cell_values(self, row: str, upcard: int) -> dict[Play, float]:
        """Each legal play's value in bets, averaged over the row's two-card hands.

        They are for after the peek, unless a surrender comes before it.
        """
        cell = ROW_PLACES[row], upcard - 1
        values, chance = self.row_values[:, *cell], self._rows.dealt[cell]
        if self._exposure.peeks[upcard - 1] and not surrenders_before_peek(self.rules, upcard):
            chance = chance - self._rows.blackjack[cell]
        else:
            values = values + self._exposure.first_bet(self._rows)[cell]
        return {
            play: float(values[place] / chance)
            for place, play in enumerate(HAND_PLAYS)
            if self.legal[place, *cell]
        }

    def cell_frequency(self, row: str, upcard: int) -> float:
        """How many times a round a player of the chart decides by this cell, split hands aside."""
        if self._frequencies is None:
            fresh = fresh_shoe(self.rules, self._shoe)
            every = fresh.every_hand()
            live = every.dealt - every.blackjack * self._exposure.peeks
            first = self._rows.dealt - self._rows.blackjack * self._exposure.peeks
            share = pair_share(self.rules, self._shoe[TEN - 1])
            first[[ROW_PLACES["PT"], ROW_PLACES["H20"]]] *= [[share], [1 - share]]
            longer = longer_by_row(self.longer_hands(fresh) * live)
            self._frequencies = (first + longer) * self.legal[HIT]
        return float(self._frequencies[ROW_PLACES[row], upcard - 1])

    def longer_hands(self, fresh: FreshShoe) -> Floats:
        """[draw, upcard]: in how many orders the chart hits its way to three or more cards."""
        goes_on = fresh.hits[:, BASIC].copy()
        first = np.zeros(goes_on.shape)
        np.add.at(first, TWO_CARDS, 1)
        goes_on[TWO_CARDS] = self.choice[FIRST_ROW] == HIT
        return orderings(first, goes_on) * (SIZES > 2)[:, None]

    def _best(self, legal: Flags) -> Ints:
        best: Ints = np.where(legal, self.row_values[: len(legal)], -np.inf).argmax(axis=0)
        return best

    def _chart(self, fresh: FreshShoe) -> tuple[Ints, Chart]:
        """Each cell's first play as [row, upcard], and the chart with its fallbacks."""
        fallback = np.where(fresh.row_hits & self.legal[HIT], HIT, STAND)
        best = self._best(self.legal)
        best = np.where(best <= STAND, fallback, best)
        otherwise = np.where(self._best(self.legal[:SURRENDER]) == SPLIT, SPLIT, fallback)
        otherwise = np.where(np.isin(best, (DOUBLE, SURRENDER)), otherwise, best)
        codes = np.array(
            [[cell_of(dict.fromkeys((one, other))) for other in HAND_PLAYS] for one in HAND_PLAYS]
        )[best, otherwise].tolist()
        cells = {
            row: {upcard: by_upcard[upcard - 1] for upcard in UPCARDS}
            for row, by_upcard in zip(ROWS, codes, strict=True)
        }
        return best, Chart(cells)

    def _edges(self, hands: Floats, fresh: FreshShoe) -> tuple[float, float]:
        dealt = fresh.two_cards.pick(np.s_[:, :, OPTIMAL])
        share = pair_share(self.rules, fresh.shoe[TEN - 1])
        unpaired_tens = FIRST_ROW.copy()  # where pairs go by rank, most tens are a plain 20
        unpaired_tens[-1, -1] = ROW_PLACES["H20"]
        edges = np.zeros(2)
        for rows, weight in (FIRST_ROW, share), (unpaired_tens, 1 - share):
            optimal = np.where(self.legal[:, rows], hands[..., OPTIMAL, :], -np.inf).max(axis=0)
            basic = np.take_along_axis(hands[..., BASIC, :], self.choice[None, rows], axis=0)[0]
            results = np.array([optimal, basic]) + self._exposure.first_bet(dealt)
            results[:, *_NATURALS] = self._exposure.natural(dealt)[_NATURALS]
            edges -= weight * results.sum(axis=(1, 2, 3))
        return float(edges[OPTIMAL]), float(edges[BASIC])
