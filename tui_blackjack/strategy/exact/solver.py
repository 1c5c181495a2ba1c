"""A whole game: its chart, and the house edge under optimal play, basic play or any chart."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.cards import TEN, VALUES
from tui_blackjack.engine.hands import Trio
from tui_blackjack.engine.plays import HAND_PLAYS, Play
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import RESCUE_ROWS, TOKEN_ROWS, UPCARDS, Chart, money_row
from tui_blackjack.strategy.engine_answers import LOWEST
from tui_blackjack.strategy.exact.charting import StakeRows, chart_of, first_choices
from tui_blackjack.strategy.exact.draws import NOWHERE, SIZES, TWO_CARDS, WITH_CARD, Flags, Floats
from tui_blackjack.strategy.exact.first_plays import FirstPlays
from tui_blackjack.strategy.exact.hands import Origin
from tui_blackjack.strategy.exact.payoffs import terms_of
from tui_blackjack.strategy.exact.played import DOUBLE, HIT, SPLIT, STAND, Played, legal_at
from tui_blackjack.strategy.exact.pricing import ChartPlayer, chart_edges
from tui_blackjack.strategy.exact.resplits import pair_share
from tui_blackjack.strategy.exact.rows import (
    FIRST_ROW,
    ROW_PLACES,
    by_row,
    hit_orders,
    longer_by_row,
    longer_rows,
    rescue_rows,
    two_card_rows,
    with_hard_21,
)
from tui_blackjack.strategy.exact.splits import best_split
from tui_blackjack.strategy.exact.tree import EVERY_UPCARD, Tree
from tui_blackjack.strategy.model import FIRST_BET, TOKEN, Model, model_of

_CHARTS_AT_ONCE = 4  # more would spill out of the processor's cache


def solve(rules: Rules) -> "Solution":
    """The game off a fresh shoe. Safe to call from any thread."""
    return _solve(model_of(rules))


@lru_cache(maxsize=64)
def _solve(model: Model) -> "Solution":
    solution = Solution(model)
    _ = solution.basic_edge  # now, on the thread that was meant to do the work
    return solution


class EveryHand(NamedTuple):
    """[draw, upcard]: its chance, and two plays' results times that, under optimal play."""

    dealt: Floats
    stand: Floats
    hit: Floats


class Solution:
    """Edges are shares of the first bet, positive for the house.

    Arrays hold values times the chance of their cards, so that a sum is an average. The shoe is
    the table's own unless one is given, whose counts need not be whole.
    """

    def __init__(self, model: Model, shoe: Sequence[float] | None = None) -> None:
        self.model = model
        self._own_tree = None if shoe is None else Tree(model, tuple(shoe))
        tree = self._tree()
        self._first = first = FirstPlays(tree)
        values = first.values(tree.best())
        for split, places in first.splits.items():
            values[SPLIT, places] = best_split(tree, split, FIRST_BET)
        best = np.where(first.legal[:, :, None], values, -np.inf).argmax(axis=0)
        self.optimal_edge = float(first.edges(values, best, [first.even_money_pays]).sum())

        self._money = self._rows(tree, tree.best(), values[:, :, 0], first.legal)
        self._token = None
        if model.free_splits and first.splits:
            played = tree.best(TOKEN, Origin(split=True))
            legal = legal_at(played.hands, first.openings.draws)[:, :, None]
            self._token = self._rows(tree, played, first.values(played)[: DOUBLE + 1, :, 0], legal)
        self.chart = chart_of(self._money, self._token, first.even_money_pays)
        # For two-card hands of money, as [play, row, upcard]; and the chart's, as [row, upcard].
        self.row_values, _, self.legal = self._money.first
        self.choice, _ = first_choices(self._money.first)

    @cached_property
    def basic_edge(self) -> float:
        return self.price(self.chart)

    def price(self, chart: Chart) -> float:
        """The house edge against a player of any chart."""
        return self.prices([chart])[0]

    def prices(self, charts: Sequence[Chart]) -> list[float]:
        """As `price`, and quicker for several than one by one."""
        edges: list[float] = self._by_upcard(charts).sum(axis=1).tolist()
        return edges

    def cell_costs(self, chart: Chart) -> dict[tuple[str, int], float]:
        """What each cell that differs would add to the edge, were it the only one to differ."""
        cells = self.chart.differences(chart)
        # Upcards do not bear on each other, so one trial holds a cell for each.
        columns = ([cell for cell in cells if cell[1] == upcard] for upcard in UPCARDS)
        trials = [[cell for cell in each if cell] for each in zip_longest(*columns)]
        charts = [self.chart]
        for trial in trials:
            changes: dict[str, dict[int, str]] = {}
            for row, upcard in trial:
                changes.setdefault(row, {})[upcard] = chart.cell(row, upcard)
            charts.append(self.chart.changed(changes))
        usual, *edges = self._by_upcard(charts)
        costs = {
            cell: float((by_upcard - usual)[cell[1] - 1])
            for trial, by_upcard in zip(trials, edges, strict=True)
            for cell in trial
        }
        return {cell: costs[cell] for cell in cells}

    def cell_values(
        self, row: str, upcard: int, cards: int = 2, trio: Trio = Trio.NONE
    ) -> dict[Play, float]:
        """Each legal play's value in bets, averaged over the row's hands of so many cards.

        Two cards stand in where the table or the row has no such hands. Values are for after the
        peek, unless a surrender comes before it.
        """
        token = row in TOKEN_ROWS and self._token
        stake, row = token or self._money, money_row(row)
        if stake.rescue and row in RESCUE_ROWS:
            rows, cell = stake.rescue, (RESCUE_ROWS.index(row), upcard - 1)
        else:
            cell = ROW_PLACES[row], upcard - 1
            found = stake.longer.get(min(cards, self.model.most_cards)) or stake.trios.get(trio)
            rows = found if found and found.chances[:, *cell].any() else stake.first
        values, (live, blackjack) = rows.values[:, *cell], rows.chances[:, *cell]
        early = upcard in self.model.surrenders_early and rows.legal[-1, *cell]
        if upcard in self.model.peeks and not (early and rows is not stake.rescue):
            floor = terms_of(self.model, TOKEN if token else FIRST_BET, EVERY_UPCARD).floor
            values, blackjack = values - blackjack * floor[1, 0, upcard - 1], 0
        return {
            play: float(values[place] / (live + blackjack))
            for place, play in enumerate(HAND_PLAYS)
            if rows.legal[place, *cell]
        }

    def cell_frequency(self, row: str, upcard: int) -> float:
        """How many times a round a player of the chart decides by this cell, split hands aside."""
        return float(self._frequencies[row][upcard - 1]) if row in self._frequencies else 0.0

    def every_hand(self) -> EveryHand:
        """Seldom wanted, so worked out again and not kept."""
        tree, every = self._tree(), np.arange(NOWHERE)
        values = tree.best().values(every)[:, :, 0, 0]
        dealt = tree.deal.unsplit.chances().sum(axis=(1, 2))
        return EveryHand(dealt, values[STAND], values[HIT])

    def longer_hands(self) -> Floats:
        """[draw, upcard]: in how many orders the chart hits its way to three or more cards."""
        hits = ChartPlayer(self._tree(), [self.chart]).policy().hits[:, 0, 0]
        return hit_orders((self.choice[FIRST_ROW] == HIT) * 1.0, hits) * (SIZES > 2)[:, None]

    def make_room(self) -> None:
        """Frees the sums of splits, up to ten megabytes. The next price works them out again."""
        self._tree().deal.forget_splits()

    @cached_property
    def _frequencies(self) -> dict[str, Floats]:
        tree, peeks = self._tree(), np.array([upcard in self.model.peeks for upcard in VALUES])
        chances, hands = tree.deal.unsplit.chances()[:, :, 0], tree.hands()
        live, longer = chances[:, 0] + chances[:, 1] * ~peeks, self.longer_hands()
        first = by_row(live[TWO_CARDS]) * self.legal[HIT]
        share = pair_share(self.model, tree.deal.shoe[TEN - 1])
        first[[ROW_PLACES["PT"], ROW_PLACES["H20"]]] *= [[share], [1 - share]]
        by_rows = first + longer_by_row(longer * live * hands.hit[:, None])
        found = dict(zip(ROW_PLACES, by_rows, strict=True))
        if self._money.rescue:
            doubles = longer * ChartPlayer(tree, [self.chart]).policy().doubles[:, 0, 0]
            np.add.at(doubles, TWO_CARDS, self.choice[FIRST_ROW] == DOUBLE)
            ended = np.zeros((NOWHERE + 1, len(VALUES)))
            for after in WITH_CARD:
                ended[after] += doubles * ~hands.free[:, None]
            asked = ended[:-1] * live * tree.terms(FIRST_BET).rescues[hands.endings, None]
            points = np.maximum(hands.totals // 2 - LOWEST, 0)
            found |= {row: asked[points == at].sum(axis=0) for at, row in enumerate(RESCUE_ROWS)}
        tree.deal.release()
        return found

    def _tree(self) -> Tree:
        """A solution is kept for long, so it does not hold on to a tree that can be found again."""
        return self._own_tree or Tree(self.model, self.model.shoe)

    def _by_upcard(self, charts: Sequence[Chart]) -> Floats:
        tree = self._tree()
        edges = np.zeros((len(charts), len(VALUES)))
        for start in range(0, len(charts), _CHARTS_AT_ONCE):
            some = slice(start, start + _CHARTS_AT_ONCE)
            edges[some] = chart_edges(tree, self._first, charts[some])
        tree.deal.release()
        return edges

    def _rows(self, tree: Tree, played: Played, values: Floats, legal: Flags) -> StakeRows:
        model, returns = self.model, tree.deal.unsplit
        first = self._first.openings, values, self._first.chances, legal
        counts_cards = model.most_cards > 3 or (played.hands.double & (SIZES > 2)).any()
        paid_doubles = (played.hands.double & ~played.hands.free).any()
        return StakeRows(
            with_hard_21(two_card_rows(*first), returns, played),
            {trio: two_card_rows(*first, trio) for trio in Trio if trio and model.trios},
            longer_rows(returns, played, model.most_cards) if counts_cards else {},
            rescue_rows(returns, played) if paid_doubles and played.terms.rescues.any() else None,
        )
