"""The memory of the compiled loop: many shoes side by side, called lanes."""

import numpy as np

from tui_blackjack.simulation.nodes import OWED

LANES = 256
MOST_SORTS = 32  # every rank in both colours, and three of them in every suit
SEATS = 16  # the boxes and the dealer, padded
MOST_WAITING = 128  # hands of a split: the tens of eight decks
ROUND_BEGINS, SHOE_BEGINS = 1, 2


def _each_lane(dtype: str, *names: str) -> list[tuple[str, str, int]]:
    return [(name, dtype, LANES) for name in names]


# One record, so that every array is at a distance from the next that the compiler knows.
STATE = np.dtype(
    [
        *((word, "u8", LANES // 2) for word in ("a", "b", "c", "counter", "random")),
        ("up_to", "i2", (MOST_SORTS, LANES)),  # cards left of each sort and of those before it
        ("up_to_at_deal", "i2", (MOST_SORTS, LANES)),
        *_each_lane("i2", "spot", "card", "begins"),
        *_each_lane("i4", "link", "hole", "splits", "needs", "to_play"),
        *_each_lane("i4", "left", "left_at_deal", "cut"),
        # The running count and the cards seen, which together are a place in the table of counts.
        *_each_lane("u4", "count", "count_at_deal"),
        *_each_lane("u4", "bits", "place"),  # in the table, of the link that this step takes
        *_each_lane("u4", "seat", "waiting"),
        ("stopped", "u4", LANES + 16),  # the lanes at a node that reads no card
        ("owed", "i4", (LANES, OWED)),
        ("resume", "u4", (LANES, SEATS)),  # in the table, of each seat's ways on
        ("hidden", "i4", (LANES, SEATS)),
        ("waits", "i4", (MOST_WAITING, LANES)),  # links to the hands of a split
        ("first_resume", "u4", SEATS),
        ("full", "i2", MOST_SORTS),  # `up_to` of a full shoe
        *((name, "i4") for name in ("sorts", "size", "full_cut", "start", "per_card", "lowest")),
        *((name, "i4") for name in ("deal", "fresh_shoe", "rest", "void")),
        ("seats", "u4"),  # that take turns; none in a graph woven for one player
        ("stay_from", "i4"),  # the lowest place among the counts at which a shoe is played on
        ("closing", "?"),  # lanes stop at the end of their shoes
    ],
    align=True,
)
