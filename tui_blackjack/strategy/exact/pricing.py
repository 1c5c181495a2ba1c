"""The exact house edge of playing by any chart."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from tui_blackjack.engine.cards import VALUES
from tui_blackjack.engine.hands import Total
from tui_blackjack.engine.plays import HAND_PLAYS, Play, Situation
from tui_blackjack.strategy.chart import RESCUE_PLAYS, Chart
from tui_blackjack.strategy.engine_answers import TOTALS
from tui_blackjack.strategy.exact.draws import Floats, Ints
from tui_blackjack.strategy.exact.first_plays import FirstPlays
from tui_blackjack.strategy.exact.hands import TOTAL_PLACES, UNSPLIT, Origin, total_place
from tui_blackjack.strategy.exact.openings import Openings
from tui_blackjack.strategy.exact.played import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Played, Policy
from tui_blackjack.strategy.exact.splits import split_values
from tui_blackjack.strategy.exact.tree import Tree
from tui_blackjack.strategy.model import FIRST_BET, Holding, Model

_EARLY_OFFER = frozenset({Play.SURRENDER, Play.DECLINE})


class ChartPlayer:
    """Several charts, each a way of playing, asked what they do with a tree's hands."""

    def __init__(self, tree: Tree, charts: Sequence[Chart]) -> None:
        self._tree, self._model, self._charts = tree, tree.model, charts
        self._most_cards = max(tree.model.most_cards, *(chart.most_cards for chart in charts))
        self._policies: dict[tuple[bool, Origin], Policy] = {}

    def __call__(self, holding: Holding, origin: Origin, hands: Openings) -> tuple[Policy, Ints]:
        """As a `Player` of split hands."""
        token = bool(holding.tokens)
        asked = _turns(self._model, hands.hands, token)
        return self.policy(token, origin), self._ask(asked)[:, :, None]

    def policy(self, token: bool = False, origin: Origin = UNSPLIT) -> Policy:
        if (token, origin) not in self._policies:
            self._policies[token, origin] = self._policy(token, origin)
        return self._policies[token, origin]

    def first_plays(self, hands: Openings) -> Ints:
        """[opening, chart, upcard]"""
        model = self._model
        asked = _turns(model, hands.hands, False)
        plays = self._ask(asked)
        if model.surrenders:
            late = self._ask([(hand, legal | {Play.SURRENDER}) for hand, legal in asked])
            plays = np.where([upcard in model.surrenders for upcard in VALUES], late, plays)
        if model.surrenders_early:
            early = self._ask([(hand, _EARLY_OFFER) for hand, _ in asked]) == SURRENDER
            plays[early & [upcard in model.surrenders_early for upcard in VALUES]] = SURRENDER
        return plays

    def _policy(self, token: bool, origin: Origin) -> Policy:
        hands, lengths = self._tree.hands(origin), range(3, self._most_cards + 1)
        longer = _longer(lengths, origin)
        table = np.full(
            ((lengths[-1] + 1) * TOTAL_PLACES, len(self._charts), 1, len(VALUES)), STAND, np.int8
        )
        places = [hand.cards * TOTAL_PLACES + total_place(hand.total) for hand in longer]
        table[places, :, 0] = self._ask(_turns(self._model, longer, token))
        plays = table[np.minimum(hands.cards, lengths[-1]) * TOTAL_PLACES + hands.totals]
        rescues, offered = None, self._tree.terms(FIRST_BET).rescues
        if offered.any():
            totals = [Total(points) for points in range(TOTAL_PLACES // 2)]
            asked = [(Situation(total, 0, 3, token=token), RESCUE_PLAYS) for total in totals]
            given_up = self._ask(asked)[hands.totals // 2, :, None] == SURRENDER
            rescues = given_up & offered[hands.endings, None, None, None]
        return Policy(plays == HIT, plays == DOUBLE, rescues)

    def _ask(self, asked: Sequence[tuple[Situation, frozenset[Play]]]) -> Ints:
        """[question, chart, upcard]"""
        rows = [_places(chart.plays_across(*each)) for each in asked for chart in self._charts]
        places = np.frombuffer(b"".join(rows), np.int8).astype(np.intp)
        return places.reshape(len(asked), len(self._charts), len(VALUES))


@lru_cache(maxsize=4096)
def _places(plays: tuple[Play, ...]) -> bytes:
    return bytes(HAND_PLAYS.index(play) if play in HAND_PLAYS else STAND for play in plays)


@cache
def _longer(lengths: range, origin: Origin) -> tuple[Situation, ...]:
    hand = Situation(Total(), 0, hands=1 + origin.split, split_aces=origin.aces)
    return tuple(hand._replace(total=total, cards=cards) for total in TOTALS for cards in lengths)


@lru_cache(maxsize=64)
def _turns(
    model: Model, hands: tuple[Situation, ...], token: bool
) -> list[tuple[Situation, frozenset[Play]]]:
    """Each hand, and what it may do but surrender."""
    return [
        (hand._replace(token=True) if token else hand, model.legal_plays(hand)) for hand in hands
    ]


def chart_edges(tree: Tree, first: FirstPlays, charts: Sequence[Chart]) -> Floats:
    """[chart, upcard]: each upcard's part of the house edge."""
    player = ChartPlayer(tree, charts)
    played = Played(tree.deal.unsplit.fill(), tree.hands(), tree.terms(FIRST_BET), player.policy())
    values, plays = first.values(played), player.first_plays(first.openings)
    for split, places in first.splits.items():
        if (plays[places] == SPLIT).any():
            values[SPLIT, places] = split_values(tree, split, FIRST_BET, player).always
    return first.edges(values, plays, [chart.even_money for chart in charts])
