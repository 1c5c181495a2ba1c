"""Computed index plays, kept from one run to the next: they take a second or two to work out."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from tui_blackjack import strategy
from tui_blackjack.config.files import NotSaved, replace_file
from tui_blackjack.config.paths import index_cache_file
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.counting.index_plays import IndexPlay
from tui_blackjack.strategy.counting.systems import Counting

_MOST_KEPT = 8


def computed_indices(
    rules: Rules, counting: Counting, progress: Callable[[float], None] | None = None
) -> list[IndexPlay]:
    """As `compute_indices`. A file that cannot be read or written costs only the time."""
    key, kept = repr((_solver_changed_at(), rules, counting)), {}
    with suppress(OSError, ValueError, msgspec.DecodeError):
        kept = msgspec.json.decode(index_cache_file().read_bytes(), type=dict[str, list[IndexPlay]])
    if key not in kept:
        from tui_blackjack.strategy.counting.indices import compute_indices

        kept[key] = compute_indices(rules, counting, progress)
        newest = dict(list(kept.items())[-_MOST_KEPT:])
        with suppress(OSError, NotSaved):
            replace_file(index_cache_file(), msgspec.json.encode(newest).decode())
    return kept[key]


def _solver_changed_at() -> float:
    """So that no answer outlives the code that gave it."""
    return max(path.stat().st_mtime for path in Path(strategy.__file__).parent.rglob("*.py"))
