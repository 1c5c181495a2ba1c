"""A simulation in batches, on every core.

A batch depends only on the seed and its own number, and batches are added up in their own order,
so the number of cores makes no difference to the result.
"""

from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import numpy as np
from numpy.typing import NDArray

from tui_blackjack.config.indices import chosen_strategy
from tui_blackjack.simulation import kernel
from tui_blackjack.simulation.compiling import mending_cache
from tui_blackjack.simulation.kernel import LaneSums
from tui_blackjack.simulation.plan import Plan
from tui_blackjack.simulation.results import Results
from tui_blackjack.simulation.state import LANES, STATE
from tui_blackjack.simulation.tables import LoopTables, build_tables
from tui_blackjack.strategy.counting.index_plays import Strategy
from tui_blackjack.strategy.exact.solver import solve

_NO_LIMIT = 2**30
_CACHE_LINE = 64
_STEPS = 50_000  # about two million rounds, which is quick enough to stop "at once"
_STEPS_A_ROUND, _STEPS_A_BOX = 8, 4  # more than most tables take
_GROUPS_A_LANE = 4  # each group of whole shoes is one sample for the standard errors


class Batch:
    """`caps` are the rounds at which each lane stops, even in the middle of a shoe."""

    def __init__(
        self, tables: LoopTables, seed: int, number: int, caps: NDArray[np.int64] | None = None
    ) -> None:
        self._tables = tables
        self.tally: LaneSums = np.zeros((len(tables.counts), LANES, 3), np.int64)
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

    def play(self, steps: int) -> LaneSums:
        """Take these steps, then finish the shoes, so that late rounds get their full share."""
        self.step(steps)
        self.state["closing"] = True
        self.step(_NO_LIMIT)
        return self.tally


def get_ready(tables: LoopTables) -> None:
    """Load the compiled loop from its cache, or compile it."""
    mending_cache(kernel.play, lambda: Batch(tables, 0, 0).step(0))


def strategy_for(plan: Plan) -> Strategy:
    chart = plan.chart or solve(plan.rules).chart
    if plan.counting is None:
        return Strategy(chart)
    return Strategy(chart, chosen_strategy(plan.rules, plan.counting, plan.indices).indices)


def prepare(plan: Plan) -> LoopTables:
    return build_tables(plan, strategy_for(plan), Strategy(solve(plan.rules).chart))


def simulate(plan: Plan, tables: LoopTables, jobs: int) -> Generator[Results, None, None]:
    """The results so far after each batch, until exactly the plan's rounds are in."""
    all_steps = plan.rounds * (_STEPS_A_ROUND + _STEPS_A_BOX * (plan.others + plan.most_hands - 1))
    steps = min(_STEPS, all_steps // LANES + 1)
    totals = np.zeros((len(tables.counts), _GROUPS_A_LANE * LANES, 3), np.int64)
    missing = plan.rounds
    low, high = len(tables.counts), 0  # the counts that have come up, which are few

    def play(number: int) -> LaneSums:
        return Batch(tables, plan.seed, number).play(steps)

    # One more batch than there are cores is always waiting, unless the run is too short for it.
    ahead = min(jobs + 1, all_steps // (LANES * steps) + 1)
    pool = ThreadPoolExecutor(jobs, "simulation")
    try:
        coming = deque(pool.submit(play, number) for number in range(ahead))
        for number in count():
            tally = coming.popleft().result()
            by_lane = tally[..., 0].sum(axis=0)
            came_up = np.flatnonzero(tally[..., 0].any(axis=1))
            low, high = min(low, came_up[0]), max(high, came_up[-1] + 1)
            if by_lane.sum() < missing:
                coming.append(pool.submit(play, number + ahead))
            elif by_lane.sum() > missing:  # play it again, up to the round that completes the plan
                caps = np.diff(by_lane.cumsum().clip(max=missing), prepend=0)
                tally = Batch(tables, plan.seed, number, caps).play(steps)
            missing -= min(missing, int(by_lane.sum()))
            first = number % _GROUPS_A_LANE * LANES
            totals[low:high, first : first + LANES] += tally[low:high]
            yield Results(tables.counts[low:high], totals[low:high].copy(), plan.hands_at)
            if not missing:
                return
    finally:
        pool.shutdown(cancel_futures=True)
