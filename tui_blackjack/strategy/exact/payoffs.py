"""The model's payoffs, in the form in which the solver sums them.

A hand's result is a floor, which is what it would lose by busting, plus a return. So a bust
returns nothing. For each total, all the returns that a table can pay, as lists by the dealer's
ending, are mixtures of a few planes: one at a classic table, and two with tokens or rescues. Only
the planes are summed over the dealer's hands, and any stake is then a mixture of those sums.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tui_blackjack.engine.cards import ACE, TEN
from tui_blackjack.engine.hands import BLACKJACK, Ending, Trio
from tui_blackjack.strategy.engine_answers import BUST, LOWEST
from tui_blackjack.strategy.exact.draws import MOST_PIPS, Flags, Floats
from tui_blackjack.strategy.model import Holding, Model

STOOD, PAID, FREE, RESCUED = range(4)  # how a hand ends: undoubled, or after each kind of double
POINTS = range(LOWEST, MOST_PIPS + 1)
_ENDS = ((False, False), (True, False), (True, True))  # doubled, rescued
_DUST = 1e-9


class Planes(NamedTuple):
    """What is summed over the dealer's hands. Many tables share it."""

    # [points - LOWEST, plane, ending]: the endings of `DealerRules`, and then the rest
    returns: tuple[tuple[tuple[float, ...], ...], ...]
    exposed: frozenset[int]  # the upcards under which a return against a blackjack counts


class Terms(NamedTuple):
    """What one holding is paid. Floors are [no blackjack or one, 1, upcard]."""

    ends: Floats  # [how it ends, points - LOWEST and cards, plane]: the mixture that it returns
    rescues: Flags  # [points - LOWEST and cards]: whether a paid double may be given up
    trios: Floats  # [trio, plane]: what it returns over another three-card 21
    floor: Floats
    doubles: Floats  # [paid or free]: how far a double lowers the floor
    surrender: Floats  # this and the next are whole results, shaped as floors
    natural: Floats

    def plays_like(self, other: "Terms") -> bool:
        """Whether they differ only by a loss that no play can change."""
        pairs = (self.ends, other.ends), (self.doubles, other.doubles), (self.trios, other.trios)
        return all(np.array_equal(*pair) for pair in pairs)


class _Payoffs:
    """Arrays end in [dealer's ending, part of a holding], and are for one bet of each part."""

    def __init__(self, model: Model) -> None:
        lengths = range(2, model.most_cards + 1)
        hands = [
            [Ending(points, False, False, cards, *end) for points in POINTS for cards in lengths]
            for end in _ENDS
        ]
        self.rescues = np.array([model.offers_rescue(hand) for hand in hands[1]])
        bust = Ending(BUST, cards=3)
        self.floors = np.array([model.per_bet(bust._replace(doubled=it)) for it, _ in _ENDS])
        paid = np.array([[model.per_bet(hand) for hand in each] for each in hands])
        returns = paid - self.floors[:, None]
        returns[2, ~self.rescues] = 0
        trios = np.array([model.per_bet(Ending(MOST_PIPS, cards=3, trio=trio)) for trio in Trio])
        trios -= trios[Trio.NONE].copy()
        exposed = frozenset({ACE, TEN} - model.peeks)
        if not exposed:
            returns[:, :, 0] = trios[:, 0] = 0
        if not model.has_tokens:
            returns[..., -1] = trios[..., -1] = 0

        by_points = returns.reshape(len(_ENDS), len(POINTS), len(lengths), *returns.shape[2:])
        lists = [by_points[:, place].swapaxes(-1, -2) for place in range(len(POINTS))]
        lists[-1] = np.vstack([*lists[-1].reshape(-1, *lists[-1].shape[2:]), *trios.swapaxes(1, 2)])
        bases = [_basis(each.reshape(-1, each.shape[-1])) for each in lists]
        planes = np.zeros((len(POINTS), max(1, *map(len, bases)), len(model.dealer_groups)))
        picks = np.zeros_like(planes)  # a mixture is read off at the basis's pivots
        for place, basis in enumerate(bases):
            for plane, (pivot, row) in enumerate(basis.items()):
                planes[place, plane], picks[place, plane, pivot] = row, 1
        self.mixtures = picks.repeat(len(lengths), axis=0) @ returns  # [end, hand, plane, part]
        self.trios = picks[-1] @ trios
        endings = [place for place, group in enumerate(model.dealer_groups[:-1]) for _ in group]
        self.planes = Planes(
            tuple(tuple(map(tuple, each)) for each in planes[:, :, [*endings, -1]].tolist()),
            exposed if planes[:, :, 0].any() else frozenset(),
        )


def _basis(lists: Floats) -> dict[int, list[float]]:
    """The reduced echelon form of some rows, by pivot. Rows that span the same give the same."""
    basis: dict[int, list[float]] = {}

    def without(row: list[float], pivot: int) -> list[float]:
        return [ours - row[pivot] * theirs for ours, theirs in zip(row, basis[pivot], strict=True)]

    for row in map(list, sorted(set(map(tuple, lists.tolist())))):
        for pivot in basis:
            row = without(row, pivot)
        if places := [place for place, each in enumerate(row) if abs(each) > _DUST]:
            new, others = places[-1], list(basis)
            basis[new] = [each / row[new] if abs(each) > _DUST else 0.0 for each in row]
            basis |= {pivot: without(basis[pivot], new) for pivot in others}
    return dict(sorted(basis.items(), reverse=True))


_payoffs = lru_cache(maxsize=16)(_Payoffs)


def planes_of(model: Model) -> Planes:
    return _payoffs(model).planes


@lru_cache(maxsize=128)
def terms_of(model: Model, holding: Holding, upcards: tuple[int, ...], share: float = 1) -> Terms:
    """`share` is how much of a bet a paid double adds."""
    payoffs = _payoffs(model)
    paid, free = holding.doubled(False, share), holding.doubled(True)
    ends = zip((0, 1, 1, 2), (holding, paid, free, paid), strict=True)
    peeks = np.array([upcard in model.peeks for upcard in upcards])

    def floor(pays: Floats, peeked: float | None = None) -> Floats:
        blackjack = np.where(peeks, pays[0] if peeked is None else peeked, pays[0])
        return np.array([[np.full(len(upcards), pays[-1])], [blackjack]])

    # A blackjack that the peek finds meets the first bet alone, whatever would have been played.
    first_bet = payoffs.floors[0, 0, 0] * holding.first
    floors = [
        floor(payoffs.floors[end] @ each, first_bet)
        for end, each in ((0, holding), (1, paid), (1, free))
    ]
    return Terms(
        np.array([payoffs.mixtures[end] @ each for end, each in ends]),
        payoffs.rescues,
        payoffs.trios @ holding,
        floors[0],
        np.array(floors[1:]) - floors[0],
        floor(np.array(model.pays(Ending(LOWEST, surrendered=True), holding))),
        floor(np.array(model.pays(BLACKJACK, holding))),
    )
