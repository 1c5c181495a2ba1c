import pytest

pytest.importorskip("numba")

import numpy as np

from tui_blackjack.engine.rules import Rules
from tui_blackjack.simulation.batch import Batch
from tui_blackjack.simulation.kernel import NO_CARD
from tui_blackjack.simulation.plan import Plan
from tui_blackjack.simulation.state import LANES, MEMORY
from tui_blackjack.simulation.tables import build_tables
from tui_blackjack.strategy.chart import ROWS, UPCARDS, Chart
from tui_blackjack.strategy.counting.index_plays import Strategy


@pytest.fixture(scope="module")
def one_deck():
    stand = Chart({row: dict.fromkeys(UPCARDS, "S") for row in ROWS})
    return build_tables(Plan(Rules(decks=1, split_by="rank", penetration=0.8)), Strategy(stand))


def test_the_generator_is_numpys_sfc64(one_deck):
    batch = Batch(one_deck, seed=7, number=3)
    state, theirs = batch.state[0], np.random.SFC64()
    words = np.array([state[word][5] for word in ("a", "b", "c", "counter")])
    theirs.state = theirs.state | {"state": {"state": words}}
    ours = [batch.step() and state["random"][5] for _ in range(100)]
    assert ours == list(theirs.random_raw(100))


def test_every_rank_is_as_likely_at_every_depth_and_after_every_other(one_deck):
    batch, depths, ranks = Batch(one_deck, seed=1, number=0), 40, 13
    state = batch.state[0]
    by_depth, after = np.zeros((64, ranks)), np.zeros((ranks, ranks))
    depth, last = np.zeros(LANES, int), np.zeros(LANES, int)
    for step in range(8000):
        depth[state["left"] == state["size"]] = 0
        batch.step()
        card = state["drawn"][step % MEMORY]
        drew = card != NO_CARD
        np.add.at(by_depth, (depth[drew], card[drew]), 1)
        second = drew & (depth % 2 == 1) & (depth < depths)
        np.add.at(after, (last[second], card[second]), 1)
        last[drew] = card[drew]
        depth += drew

    def deviations(seen, expected, freedom):
        return (((seen - expected) ** 2 / expected).sum() - freedom) / np.sqrt(2 * freedom)

    seen = by_depth[:depths]
    assert seen.sum() > 1_000_000
    assert abs(deviations(seen, seen.mean(axis=1, keepdims=True), depths * (ranks - 1))) < 4
    chances = (4 - np.eye(ranks)) / 51 / ranks  # a rank follows itself less often
    assert abs(deviations(after, after.sum() * chances, ranks**2 - 1)) < 4
