from dataclasses import replace

import pytest

from tui_blackjack.config import index_cache
from tui_blackjack.config.index_cache import computed_indices
from tui_blackjack.config.paths import index_cache_file
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.rules import STANDARD
from tui_blackjack.strategy.counting.index_plays import IndexPlay
from tui_blackjack.strategy.counting.systems import SYSTEMS, Counting

PLAYS = [IndexPlay("H16", 10, 0, Play.STAND, Play.HIT, 1 / 7000)]


@pytest.fixture
def solves(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "tui_blackjack.strategy.counting.indices.compute_indices",
        lambda *question: asked.append(question) or PLAYS,
    )
    return asked


def test_plays_are_worked_out_once_and_come_back_exactly(solves):
    first, again = (computed_indices(STANDARD, Counting()) for _ in range(2))
    assert (first, again, len(solves)) == (PLAYS, PLAYS, 1)
    assert again[0].below is Play.HIT


def test_any_other_question_or_solver_gets_its_own_answer(solves, monkeypatch):
    hi_lo = SYSTEMS["hi-lo"]
    computed_indices(STANDARD, Counting())
    computed_indices(replace(STANDARD, penetration=0.5), Counting())
    computed_indices(STANDARD, Counting(rounding="truncate"))
    computed_indices(STANDARD, Counting(replace(hi_lo, red=tuple(-tag for tag in hi_lo.red))))
    monkeypatch.setattr(index_cache, "_solver_changed_at", lambda: 0)
    computed_indices(STANDARD, Counting())
    assert len(solves) == 5


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"a": [1]}', None])
def test_a_damaged_or_unwritable_file_costs_only_time(solves, home, damage):
    home.mkdir()
    index_cache_file().mkdir() if damage is None else index_cache_file().write_bytes(damage)
    assert computed_indices(STANDARD, Counting()) == PLAYS
