"""The count systems on offer: the built-in ones, and the player's own as TOML files."""

import math
import re
from collections.abc import Mapping
from pathlib import Path

from tui_blackjack.config.files import LONGEST_TITLE, files_in, folded, one_line, read_folder
from tui_blackjack.config.paths import systems_dir
from tui_blackjack.config.toml_files import read_toml
from tui_blackjack.engine.cards import RANKS, TEN, VALUES, value_name
from tui_blackjack.engine.errors import Unreadable, naming, quoted, unknown
from tui_blackjack.engine.reading import plain_key
from tui_blackjack.strategy.counting.systems import SYSTEMS, CountSystem

LARGEST_TAG = 12
LARGEST_START = 500
_FILE_KEYS = ("name", "title", "description", "tags", "red_tags", "start", "start_per_deck")
_TAG_KEYS = {value_name(value): value for value in VALUES} | {"10": TEN}
_COURTS = ("J", "Q", "K")


def read_system_file(path: Path) -> CountSystem:
    with naming(path):
        return system_from_mapping(folded(path.stem), read_toml(path))


def all_systems(notices: list[str]) -> dict[str, CountSystem]:
    """The built-in systems, then the player's own. A broken file is skipped with a notice."""
    return SYSTEMS | read_folder(systems_dir(), _read_own, "count system", notices)


def _read_own(name: str, path: Path) -> CountSystem:
    if name in SYSTEMS:
        raise Unreadable(f"{path}: a built-in system has that name; rename the file")
    return read_system_file(path)


def find_system(name: str) -> CountSystem:
    """A system by its name or its title, in any letter case."""
    wanted = folded(name)
    if wanted in SYSTEMS:
        return SYSTEMS[wanted]
    if path := files_in(systems_dir()).get(wanted):
        return read_system_file(path)
    systems = all_systems([])
    for system in systems.values():
        if folded(system.title) == wanted:
            return system
    raise unknown("count system", name, systems)


def system_from_mapping(name: str, mapping: Mapping[str, object]) -> CountSystem:
    """A user's own system.

    `tags` is a list of ten (A, 2..9, T), or a table by card in which a card left out is 0.
    `red_tags` is the same for red cards, where they differ. An unbalanced count begins at
    `start` plus `start_per_deck` for each deck.
    """
    given = {plain_key(key): value for key, value in mapping.items()}
    for key in given:
        if key not in _FILE_KEYS:
            raise unknown("key", key, _FILE_KEYS)
    if "tags" not in given:
        raise Unreadable("a count system needs tags, as in tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]")
    black = _read_tags("tags", given["tags"], (0,) * len(VALUES))
    red = _read_tags("red_tags", given.get("red_tags", {}), black)
    if len({*black, *red}) == 1:
        raise Unreadable("tags are all the same, so they say nothing about the cards")
    start, per_deck = (
        _read_number(key, given.get(key, 0), LARGEST_START) for key in ("start", "start_per_deck")
    )
    titles = [one_line(key, given[key]) for key in ("title", "name") if key in given]
    title = (titles[0] if titles else name[:LONGEST_TITLE]) or name
    system = CountSystem(name, title, black, red, start, per_deck)
    if system.balanced and (start or per_deck):
        raise Unreadable("these tags are balanced, so the count starts at 0; leave out the start")
    return system


def _read_tags(key: str, given: object, otherwise: tuple[float, ...]) -> tuple[float, ...]:
    if isinstance(given, list | tuple) and len(given) in (len(VALUES), len(RANKS)):
        given = dict(zip(RANKS, given, strict=False))
    if not isinstance(given, Mapping):
        raise Unreadable(f"{key} must be ten numbers, for A, 2 to 9 and T, or a table by card")
    tags: dict[int, float] = {}
    courts = {card: tag for card, tag in given.items() if str(card).strip().upper() in _COURTS}
    for card, tag in given.items():
        if card in courts:
            continue
        value = _TAG_KEYS.get(str(card).strip().upper())
        if value is None:
            raise Unreadable(f"{key} has no card {quoted(card)}; the cards are A, 2 to 9 and T")
        if value in tags:
            raise Unreadable(f"{key} gives {value_name(value)} twice")
        tags[value] = _read_number(f"the tag of {value_name(value)}", tag, LARGEST_TAG)
    for card, tag in courts.items():
        if tag != tags.get(TEN):
            raise Unreadable(f"{key} gives {quoted(card)} its own tag; J, Q and K must equal T")
    return tuple(tags.get(value, otherwise[value - 1]) for value in VALUES)


def _read_number(what: str, given: object, most: int) -> float:
    if isinstance(given, str) and re.fullmatch(r"\s*[+-]?\d{1,4}(\.\d+)?\s*", given):
        given = float(given) if "." in given else int(given)
    number = given if isinstance(given, int | float) and not isinstance(given, bool) else math.inf
    if abs(number) <= most and number * 2 % 1 == 0:
        return number
    raise Unreadable(
        f"{what} cannot be {quoted(given)}; allowed: whole numbers and halves, -{most} to {most}"
    )
