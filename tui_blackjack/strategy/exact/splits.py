"""What a split is worth, when each new hand is played as the same cards would be unsplit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from tui_blackjack.engine.cards import ACE, Card
from tui_blackjack.strategy.exact.draws import (
    NO_CARDS,
    ONE_CARD,
    Floats,
    Ints,
)
from tui_blackjack.strategy.exact.hands import Origin, hands_from
from tui_blackjack.strategy.exact.openings import Openings, split_openings
from tui_blackjack.strategy.exact.played import (
    Played,
    Policy,
    against,
    best_of,
    legal_at,
)
from tui_blackjack.strategy.exact.resplits import ONCE, PAIRED, UNPAIRED, Part, Splitting
from tui_blackjack.strategy.exact.tree import Tree
from tui_blackjack.strategy.model import Holding


class SplitValues(NamedTuple):
    """Each is [way of playing, upcard]."""

    once: Floats
    always: Floats  # resplitting whenever allowed


# For hands of this holding and origin, and their openings as draws of the tree: the policy, and
# the first plays as [opening, way of playing, 1, upcard].
Player: TypeAlias = Callable[[Holding, Origin, Openings], tuple[Policy, Ints]]


def best_split(
    tree: Tree, split: Splitting, holding: Holding, pair: Sequence[Card] = (), rich: bool = True
) -> Floats:
    """[upcard]: the better of splitting once and always. Only the `rich` can pay for doubles."""

    def best(holding: Holding, origin: Origin, openings: Openings) -> tuple[Policy, Ints]:
        played = tree.best(holding, origin, share=float(rich))
        legal = legal_at(played.hands, openings.draws)[:, :, None, None, None]
        return played.policy, best_of(played.opening_values(openings), legal)

    better: Floats = np.maximum(*split_values(tree, split, holding, best, pair))[0]
    return better


def split_values(
    tree: Tree, split: Splitting, holding: Holding, player: Player, pair: Sequence[Card] = ()
) -> SplitValues:
    """The first hand keeps `holding`. `pair` is the two cards, if their suits are known."""
    added = tree.model.split_holding(split.value)
    first_terms, added_terms = tree.terms(holding), tree.terms(added)
    if holding.tokens == added.tokens and first_terms.plays_like(added_terms):
        # One pass values all the hands, and what only the first can lose is put right after it.
        values = _hands(tree, split, holding, player, pair, paid_as=added)
        two_hands = tree.deal.split(split).chances(ONE_CARD)[:, :, ONCE, None]
        first = against(two_hands, first_terms.floor - added_terms.floor).sum(axis=0)[0] / 2
        return SplitValues(values.once + first, values.always + first)
    one = _hands(tree, split._replace(part=Part.FIRST), holding, player, pair[:1], holding)
    others = _hands(tree, split._replace(part=Part.ADDED), added, player, pair[1:], added)
    return SplitValues(one.once + others.once, one.always + others.always)


def _hands(
    tree: Tree,
    split: Splitting,
    holding: Holding,
    player: Player,
    firsts: Sequence[Card],
    paid_as: Holding,
) -> SplitValues:
    value, returns = split.value, tree.deal.split(split)
    origin = Origin(split=True, aces=value == ACE)
    hands = hands_from(tree.model, NO_CARDS.plus(value), 1, origin)
    openings = split_openings(value, firsts, tree.suits)
    policy, plays = player(holding, origin, openings.among(returns.draws))
    returns.fill(tree.reach(policy, origin).ends(value, returns.draws))
    policy = policy.at(returns.draws)
    values = Played(returns, hands, tree.terms(paid_as), policy).opening_values(openings)
    chosen = np.take_along_axis(values, plays[None], axis=0)[0]
    chosen *= openings.shares[:, None, None, None]
    once = chosen[:, :, ONCE].sum(axis=0)
    if split.most_hands == 2:
        return SplitValues(once, once)
    paired = openings.draws == ONE_CARD[value - 1]
    always = chosen[~paired, :, UNPAIRED].sum(axis=0) + chosen[paired, :, PAIRED].sum(axis=0)
    return SplitValues(once, always)
