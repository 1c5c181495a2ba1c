"""A share of a simulation, which depends only on the seed and its own number."""

import numpy as np
from numpy.typing import NDArray

from tui_blackjack.simulation import kernel
from tui_blackjack.simulation.compiling import mending_cache
from tui_blackjack.simulation.state import LANES, STATE
from tui_blackjack.simulation.tables import LoopTables

_NO_LIMIT = 2**30
_CACHE_LINE = 64


class Batch:
    """`caps` are the rounds at which each lane stops, even in the middle of a shoe."""

    def __init__(
        self, tables: LoopTables, seed: int, number: int, caps: NDArray[np.int64] | None = None
    ) -> None:
        self._tables = tables
        self.tally: kernel.LaneSums = np.zeros((len(tables.counts), LANES, 3), np.int64)
        memory = np.empty(STATE.itemsize + _CACHE_LINE, np.uint8)
        self.state = memory[-memory.ctypes.data % _CACHE_LINE :][: STATE.itemsize].view(STATE)
        self.state[:] = tables.first_state
        self.state["to_play"] = _NO_LIMIT if caps is None else caps
        words = np.random.SeedSequence(seed, spawn_key=[number]).generate_state(
            3 * LANES // 2, np.uint64
        )
        self.state["a"], self.state["b"], self.state["c"] = words.reshape(3, -1)

    def step(self, steps: int = 1) -> bool:
        """Move each lane on by this many cards. Returns whether some lane has more to play."""
        tables = self._tables
        return kernel.play(self.state, tables.links, tables.count_places, self.tally, steps)

    def play(self, steps: int) -> kernel.LaneSums:
        """Take these steps, then finish the shoes, so that late rounds get their full share."""
        self.step(steps)
        self.state["closing"] = True
        self.step(_NO_LIMIT)
        return self.tally


def get_ready(tables: LoopTables) -> None:
    """Load the compiled loop from its cache, or compile it."""
    mending_cache(kernel.play, lambda: Batch(tables, 0, 0).step(0))
