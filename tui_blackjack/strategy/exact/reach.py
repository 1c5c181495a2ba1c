"""The draws on which a split hand can end. Only those need the dealer's hands summed."""

from functools import lru_cache

import numpy as np

from tui_blackjack.strategy.exact.draws import NOWHERE, ONE_CARD, WITH_CARD, Bits, Flags, spread
from tui_blackjack.strategy.exact.hands import Hands
from tui_blackjack.strategy.exact.played import Policy

# A draw has a bit for each way of coming to it: under a weak upcard or a strong one, and after any
# second card or after one that pairs.
_WEAK, _STRONG, _ANY_SECOND, _EVERY_WAY = 0b0101, 0b1010, 0b0011, 0b1111
_WAYS = np.array([[1, 2], [4, 8]], np.uint8)


def habits_of(policy: Policy, hands: Hands, strong: Flags) -> Bits:
    """[hit, stand or double, length and total]: under which upcards the policy ever does it.

    That is coarser than the policy, so what is summed for one serves for others like it.
    """
    habits = np.zeros((3, hands.turns.max() + 1), np.uint8)
    plays = np.array([policy.hits, ~(policy.hits | policy.doubles), policy.doubles])
    done = plays.reshape(3, len(hands.turns), -1).astype(np.float32)
    strong = np.tile(strong, done.shape[-1] // len(strong))
    for upcards, bits in (~strong, _WEAK), (strong, _STRONG):
        play, draw = np.nonzero(done @ upcards.astype(np.float32))
        habits[play, hands.turns[draw]] |= bits
    return habits


def ends_of(habits: Bits, hands: Hands, value: int) -> Flags:
    """As `Returns.fill` wants it, for the draws to one card of a pair of this value."""
    goes_on = hands.hit[ONE_CARD] | hands.double[ONE_CARD]
    return _ends(habits.take(hands.turns, axis=1).tobytes(), goes_on.tobytes(), value)


@lru_cache(maxsize=64)
def _ends(habits: bytes, goes_on: bytes, value: int) -> Flags:
    hits, stands, doubles = np.frombuffer(habits, np.uint8).reshape(3, -1).copy()
    # Any first play is allowed for: a hand may stand, or end or go on after one more card.
    hits[ONE_CARD] = doubles[ONE_CARD] = np.frombuffer(goes_on, np.uint8) * _EVERY_WAY
    stands[ONE_CARD] = _EVERY_WAY
    reached = np.zeros(len(hits), np.uint8)
    reached[ONE_CARD], reached[ONE_CARD[value - 1]] = _ANY_SECOND, _EVERY_WAY
    spread(reached, hits)
    ends = np.zeros(NOWHERE + 1, np.uint8)
    ends[: len(hits)] = reached & stands
    doubled = np.flatnonzero(reached & doubles)
    np.bitwise_or.at(ends, WITH_CARD[:, doubled], (reached & doubles)[doubled])
    return ends[: len(hits), None, None] & _WAYS > 0
