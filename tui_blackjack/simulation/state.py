"""The memory of the compiled loop: many shoes side by side, called lanes."""

import numpy as np

from tui_blackjack.simulation.nodes import OWED

LANES = 256
MOST_SORTS = 36  # every rank in both colours and three of them in every suit, padded
SEATS = 10  # the boxes and the dealer
MOST_WAITING = 128  # hands of a split: the tens of eight decks
MEMORY = 512  # steps, which are more than any round takes


def _each_lane(dtype: str, *names: str) -> list[tuple[str, str, int]]:
    return [(name, dtype, LANES) for name in names]


# One record, so that every array is at a distance from the next that the compiler knows.
STATE = np.dtype(
    [
        *((word, "u8", LANES // 2) for word in ("a", "b", "c", "counter", "random")),
        # Cards left of each sort and of those before it, at [sort % 3, sort // 3].
        ("up_to", "i2", (3, MOST_SORTS // 3, LANES)),
        *_each_lane("i2", "spot", "card"),
        *_each_lane("i4", "link", "hole", "splits", "needs", "to_play"),
        *_each_lane("i4", "left", "left_at_deal", "cut"),
        # The running count and the cards seen, which together are a place in the table of counts.
        *_each_lane("u4", "count", "count_at_deal"),
        *_each_lane("u4", "bits", "place"),  # in the table, of the link that this step takes
        *_each_lane("u4", "seat", "waiting"),
        *_each_lane("u4", "bet_count"),  # the place among the counts of the count at the deal
        ("owed", "i4", (LANES, OWED)),
        ("resume", "u4", (LANES, SEATS)),  # in the table, of each seat's ways on
        ("hidden", "i4", (LANES, SEATS)),
        ("waits", "i4", (MOST_WAITING, LANES)),  # links to the hands of a split
        ("drawn", "u1", (MEMORY, LANES)),  # the sort that each of the latest steps drew
        ("first_place", "u4"),  # in the table, of the links with which the seats start a round
        ("hidden_seats", "u4"),
        ("full", "i2", MOST_SORTS),  # `up_to` of a full shoe
        *((name, "i4") for name in ("threes", "size", "full_cut", "start", "per_card", "lowest")),
        *(
            (name, "i4")
            for name in ("deal", "fresh_shoe", "rest", "void", "burns", "resting", "first_count")
        ),
        ("steps", "i8"),
        ("seats", "u4"),  # that take turns; none in a graph woven for one player
        ("stay_from", "i4"),  # the lowest place among the counts at which a shoe is played on
        ("closing", "?"),  # lanes stop at the end of their shoes
    ],
    align=True,
)
