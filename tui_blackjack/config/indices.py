"""The index plays that a player has chosen: so many of the computed ones, or a list."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from tui_blackjack.config.files import NotSaved, files_in, folded, replace_file, writing
from tui_blackjack.config.index_cache import computed_indices
from tui_blackjack.config.index_files import index_csv, read_index_file
from tui_blackjack.config.paths import indices_dir
from tui_blackjack.engine.errors import Unreadable, quoted, unknown
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.counting.index_choice import USUAL_INDICES, IndexChoice
from tui_blackjack.strategy.counting.index_plays import IndexPlay, Strategy, top_plays
from tui_blackjack.strategy.counting.published import (
    ILLUSTRIOUS_18,
    ILLUSTRIOUS_NAME,
    ILLUSTRIOUS_SYSTEM,
)
from tui_blackjack.strategy.counting.systems import Counting


def chosen_strategy(
    rules: Rules,
    counting: Counting,
    choice: IndexChoice,
    progress: Callable[[float], None] | None = None,
) -> Strategy:
    """The table's chart with the chosen index plays. `progress` hears the share that is done.

    A list that can no longer be read gives way to the usual computed plays, so that a game goes
    on. `find_list` says what is wrong with it.
    """
    from tui_blackjack.strategy.exact.solver import solve

    chart = solve(rules).chart
    if isinstance(choice, str):
        with suppress(Unreadable):
            return Strategy(chart, find_list(choice, counting.system.name))
    many = choice if isinstance(choice, int) else USUAL_INDICES
    return Strategy(chart, top_plays(computed_indices(rules, counting, progress), many))


def list_names(system: str) -> list[str]:
    """The lists that a counter of this system may choose: ours, then the player's own."""
    ours = [ILLUSTRIOUS_NAME] * (system == ILLUSTRIOUS_SYSTEM)
    return [*ours, *(name for name in _own_lists() if name != ILLUSTRIOUS_NAME)]


def find_list(choice: str, system: str) -> tuple[IndexPlay, ...]:
    """A list by its name, in any letter case, or else by the path of its file."""
    name, path = folded(choice), Path(choice)
    with suppress(RuntimeError):  # no such user
        path = path.expanduser()
    if _hyphened(name) == ILLUSTRIOUS_NAME:
        if system != ILLUSTRIOUS_SYSTEM:
            raise Unreadable(f"{ILLUSTRIOUS_NAME} is for {ILLUSTRIOUS_SYSTEM}, not for {system}")
        return ILLUSTRIOUS_18
    if own := _own_lists().get(name) or _own_lists().get(_hyphened(name)):
        return read_index_file(own)
    if path.suffix or len(path.parts) > 1 or os.access(path, os.F_OK):
        return read_index_file(path)
    raise unknown("list of index plays", choice, list_names(system))


def save_list(name: str, plays: Iterable[IndexPlay]) -> Path:
    """Keep a list under a new name. Returns its file."""
    name = _hyphened(name)
    if not re.fullmatch(r"[^\W\d_][\w-]{0,39}", name):
        raise Unreadable(
            f"{quoted(name)} cannot name a list; begin with a letter, and use up to 40 letters,"
            " digits and hyphens"
        )
    if name in list_names(ILLUSTRIOUS_SYSTEM):
        raise NotSaved(f"Not saved: there is already a list called {name}")
    path = indices_dir() / f"{name}.csv"
    with writing(path):
        replace_file(path, index_csv(plays))
    return path


def lasting_choice(choice: str, system: str) -> str:
    """A list as the settings should keep it: by its name, or by a path that holds anywhere."""
    find_list(choice, system)
    known = (name for name in (folded(choice), _hyphened(choice)) if name in list_names(system))
    return next(known, None) or str(Path(choice).expanduser().resolve())


def _hyphened(name: str) -> str:
    return "-".join(folded(name).split())


def _own_lists() -> dict[str, Path]:
    return files_in(indices_dir(), ".csv")
