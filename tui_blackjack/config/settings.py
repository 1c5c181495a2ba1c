"""The settings file. It holds only what the player has changed."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, TypeVar

from tui_blackjack.config.files import NotSaved
from tui_blackjack.config.keymap import ACTIONS, check_keys
from tui_blackjack.config.paths import settings_file
from tui_blackjack.config.preferences import PREFERENCES, Settings
from tui_blackjack.config.tables import find_table
from tui_blackjack.config.toml_files import parse_sound_lines, parse_toml, tidied, update_toml
from tui_blackjack.engine.errors import Unreadable, naming, unknown
from tui_blackjack.engine.presets import FIRST_TABLE, PRESETS, Preset
from tui_blackjack.engine.rules import RULES

FORMAT_VERSION = 1

Read = TypeVar("Read")

_FAULTS_TOLD = 3  # more notices would cover the table
_KNOWN = ("version", "table", "rules", "keys", *PREFERENCES)


def read_settings(*, with_table: bool = False) -> Settings:
    """For commands that only read: a fault is an error, and no file is touched.

    A table that cannot be found is a fault only for a command that asks for it.
    """
    faults: list[str] = []
    with naming(settings_file()):
        values = _checked(parse_toml(settings_file(), missing_ok=True))
        settings = _understand(values, faults, faults if with_table else [])
        if faults:
            raise Unreadable(faults[0])
    return settings


def load_settings(notices: list[str]) -> Settings:
    """For the game, which always opens: whatever is wrong takes its default, with a notice."""
    path = settings_file()
    faults: list[str] = []
    try:
        values = _checked(parse_sound_lines(path, faults))
    except Unreadable as error:
        notices.append(f"{path}: {error}. It is left as it is, and settings are not being saved.")
        return Settings()
    settings = _with_files_that_load(_understand(values, faults, faults), faults)
    notices.extend(f"{path}: {fault}" for fault in faults[:_FAULTS_TOLD])
    if len(faults) > _FAULTS_TOLD:
        notices.append(f"{path}: {len(faults)} faults in all; each takes its default.")
    return settings


def save_choices(settings: Settings, picked: Collection[str]) -> None:
    """Write these settings and leave the file's other lines. Raises NotSaved, with the reason."""
    changes: dict[str, object] = {
        key: getattr(settings, key) for key in PREFERENCES if key in picked
    }
    if "table" in picked or "rules" in picked:
        table = _table_or_standard(settings.table)
        changes["table"] = table.name
        changes["rules"] = dict.fromkeys(RULES) | settings.rules.differences(table.rules)
    if "keys" in picked:
        changes["keys"] = dict.fromkeys(ACTIONS) | settings.keys
    if not changes:
        return
    path = settings_file()
    try:
        _checked(parse_sound_lines(path, []))
    except Unreadable as error:
        raise NotSaved(f"Not saved: {path}: {error}") from None
    update_toml(path, {"version": FORMAT_VERSION, **changes})


def _checked(values: dict[str, Any]) -> dict[str, Any]:
    """The values under plain keys. A file of a newer format is refused."""
    version = next((str(values[key]) for key in values if key.lower() == "version"), "")
    if version.isdecimal() and int(version) > FORMAT_VERSION:
        raise Unreadable(f"written by a newer tui-blackjack (format {version}); upgrade to use it")
    return tidied(values)


@contextmanager
def _noting(faults: list[str], about: str = "") -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        faults.append(f"{about}{error}")


def _understand(values: dict[str, Any], faults: list[str], table_faults: list[str]) -> Settings:
    """Settings from every value that is sound, so that one slip does not cost the others."""
    chosen: dict[str, Any] = {}
    for key, value in values.items():
        with _noting(faults):
            if key in RULES:
                raise Unreadable(f"{key} is a house rule; put it below a line that says [rules]")
            if key not in _KNOWN:
                raise unknown("setting", key, _KNOWN)
            if key == "version" and str(value) != str(FORMAT_VERSION):
                raise Unreadable(f"version must be a whole number, such as {FORMAT_VERSION}")
            if key in PREFERENCES:
                chosen[key] = PREFERENCES[key].read(key, value)
    table = FIRST_TABLE
    with _noting(table_faults):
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
    indices = settings.indices
    if isinstance(indices, str):
        from tui_blackjack.config.indices import find_list

        indices = Settings().indices
        with _noting(faults, "indices is skipped: "):
            find_list(str(settings.indices), system)
            indices = settings.indices
    return replace(settings, theme=theme, count_system=system, indices=indices)


def _table_or_standard(name: str) -> Preset:
    try:
        return find_table(name)
    except Unreadable:
        return PRESETS["standard"]
