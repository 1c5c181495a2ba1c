"""The draws on which a split hand can end. Only those need the dealer's hands summed."""

import numpy as np

from tui_blackjack.engine.cards import VALUES
from tui_blackjack.strategy.exact.draws import COUNTS, NOWHERE, WITH_CARD, Flags, Ints, spread
from tui_blackjack.strategy.exact.hands import Hands
from tui_blackjack.strategy.exact.played import Policy

# [pair's value - 1, weak upcards or strong]: a draw has a bit for each way of coming to it.
_WAYS = 1 << np.arange(2 * len(VALUES)).reshape(-1, 2)


class Reach:
    """Of the hands of every split at once, when they are played on by one policy."""

    def __init__(self, policy: Policy, hands: Hands, strong: Flags) -> None:
        plays = policy.hits, ~(policy.hits | policy.doubles), policy.doubles
        hits, stands, doubles = (_habit(play, hands.turns, strong) for play in plays)
        # Any first play is allowed for: a hand may stand, or end or go on after one more card.
        first = np.flatnonzero(hands.cards == 2)
        hits[first] = doubles[first] = (hands.hit | hands.double)[first] * _WAYS.sum()
        stands[first] = _WAYS.sum()
        reached = np.zeros_like(hits)
        # The pair's card is among the two, or else it is the start.
        reached[first] = (COUNTS[first] + hands.cards[0] > 0) @ _WAYS.sum(axis=1)
        spread(reached, hits)
        self._ends = np.zeros(NOWHERE + 1, np.intp)
        self._ends[: len(hits)] = reached & stands
        doubled = np.flatnonzero(reached & doubles)
        np.bitwise_or.at(self._ends, WITH_CARD[:, doubled], (reached & doubles)[doubled])

    def ends(self, value: int, draws: Ints) -> Flags:
        """[under a weak upcard or a strong, draw], for the split of this value."""
        return self._ends[draws] & _WAYS[value - 1, :, None] > 0


def _habit(done: Flags, turns: Ints, strong: Flags) -> Ints:
    """For each draw, the ways in which any hand of its length and total makes a play.

    That is coarser than the policy, so what is summed for one serves for others like it.
    """
    by_upcard = done.reshape(-1, len(strong)).T.reshape(len(strong), len(turns), -1)
    habit = np.zeros(turns.max() + 1, np.intp)
    for upcards, ways in zip((~strong, strong), _WAYS.sum(axis=0), strict=True):
        habit[turns[by_upcard[upcards].any(axis=(0, 2))]] |= ways
    return habit[turns]
