"""The settings file. It holds only what the player has changed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from tui_blackjack.config.keymap import ACTIONS, check_keys
from tui_blackjack.config.paths import settings_file
from tui_blackjack.config.preferences import PREFERENCES, Settings
from tui_blackjack.config.tables import find_table
from tui_blackjack.config.toml_files import (
    Damaged,
    NotSaved,
    naming,
    parse_toml,
    tidied,
    update_toml,
)
from tui_blackjack.engine.errors import Unreadable, unknown
from tui_blackjack.engine.presets import FIRST_TABLE, PRESETS, Preset
from tui_blackjack.engine.rules import RULES

__all__ = ["NotSaved", "Settings", "load_settings", "read_settings", "save_settings"]

FORMAT_VERSION = 1

Read = TypeVar("Read")

_FAULTS_TOLD = 3  # more notices would cover the table
_KNOWN = ("version", "table", "rules", "keys", *PREFERENCES)


def read_settings() -> Settings:
    """For commands that only read: any fault is an error, and no file is touched."""
    faults: list[str] = []
    with naming(settings_file()):
        settings = _understand(_read(settings_file()), faults)
        if faults:
            raise Unreadable(faults[0])
    return settings


def load_settings(notices: list[str]) -> Settings:
    """For the game, which always opens: whatever is wrong takes its default, with a notice."""
    path = settings_file()
    try:
        values = _read(path)
    except Damaged as error:
        notices.append(f"{path}: {error}. {_keep_aside(path)}")
        return Settings()
    except Unreadable as error:
        notices.append(f"{path}: {error}. It is left as it is, and settings are not being saved.")
        return Settings()
    faults: list[str] = []
    settings = _with_files_that_load(_understand(values, faults), faults)
    notices.extend(f"{path}: {fault}" for fault in faults[:_FAULTS_TOLD])
    if len(faults) > _FAULTS_TOLD:
        notices.append(f"{path}: {len(faults)} faults in all; each takes its default.")
    return settings


def save_settings(old: Settings, new: Settings) -> None:
    """Write what differs, so that flags last one run. Raises NotSaved, with the reason."""
    changes: dict[str, object] = {
        key: getattr(new, key) for key in PREFERENCES if getattr(new, key) != getattr(old, key)
    }
    if (new.table, new.rules) != (old.table, old.rules):
        table = _table_or_standard(new.table)
        changes["table"] = table.name
        changes["rules"] = dict.fromkeys(RULES) | new.rules.differences(table.rules)
    if new.keys != old.keys:
        changes["keys"] = dict.fromkeys(ACTIONS) | new.keys
    if not changes:
        return
    path = settings_file()
    try:
        _read(path)
    except Unreadable as error:
        raise NotSaved(f"Not saved: {path}: {error}") from None
    update_toml(path, {"version": FORMAT_VERSION, **changes})


def _read(path: Path) -> dict[str, Any]:
    values = parse_toml(path, missing_ok=True)
    version = next((values[key] for key in values if key.lower() == "version"), FORMAT_VERSION)
    if type(version) is not int or version < 1:
        raise Damaged(f"version must be a whole number, such as {FORMAT_VERSION}")
    if version > FORMAT_VERSION:
        raise Unreadable(f"written by a newer tui-blackjack (format {version}); upgrade to use it")
    return tidied(values)


@contextmanager
def _noting(faults: list[str], about: str = "") -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        faults.append(f"{about}{error}")


def _understand(values: dict[str, Any], faults: list[str]) -> Settings:
    """Settings from every value that is sound, so that one slip does not cost the others."""
    chosen: dict[str, Any] = {}
    for key, value in values.items():
        with _noting(faults):
            if key in RULES:
                raise Unreadable(f"{key} is a house rule; put it below a line that says [rules]")
            if key not in _KNOWN:
                raise unknown("setting", key, _KNOWN)
            if key in PREFERENCES:
                chosen[key] = PREFERENCES[key].read(key, value)
    table = FIRST_TABLE
    with _noting(faults):
        table = find_table(str(values.get("table", table.name)))
    rules = _section(values, "rules", table.rules.changed, faults)
    return Settings(table.name, rules, keys=_section(values, "keys", check_keys, faults), **chosen)


def _section(
    values: dict[str, Any], name: str, read: Callable[[dict[str, Any]], Read], faults: list[str]
) -> Read:
    section = values.get(name, {})
    if not isinstance(section, dict):
        faults.append(f"{name} must be a section, below a line that says [{name}]")
        return read({})
    # Whole first, since two swapped keys are sound only together.
    with suppress(Unreadable):
        return read(section)
    sound: dict[str, Any] = {}
    for key, value in section.items():
        with _noting(faults):
            if key in _KNOWN and key not in ACTIONS:
                raise Unreadable(f"{key} belongs above the line that says [{name}]")
            read(sound | {key: value})
            sound[key] = value
    return read(sound)


def _with_files_that_load(settings: Settings, faults: list[str]) -> Settings:
    from tui_blackjack.config.systems import find_system
    from tui_blackjack.config.themes import load_theme

    theme, system = Settings().theme, Settings().count_system
    with _noting(faults, "theme is skipped: "):
        theme = load_theme(settings.theme).name
    with _noting(faults, "count_system is skipped: "):
        system = find_system(settings.count_system).name
    return replace(settings, theme=theme, count_system=system)


def _table_or_standard(name: str) -> Preset:
    try:
        return find_table(name)
    except Unreadable:
        return PRESETS["standard"]


def _keep_aside(path: Path) -> str:
    places = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    try:
        aside = path.rename(next(place for place in places if not place.exists()))
    except OSError:
        return "It is left as it is, and settings are not being saved."
    return f"It is kept as {aside}, and the settings start afresh."
