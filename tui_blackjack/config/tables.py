"""The tables on offer: the presets, and the player's own as TOML files."""

import re
from dataclasses import replace
from itertools import count
from pathlib import Path

from tui_blackjack.config.files import (
    LONGEST_TITLE,
    files_in,
    folded,
    one_line,
    read_folder,
    writing,
)
from tui_blackjack.config.paths import tables_dir
from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.toml_files import read_toml, update_toml
from tui_blackjack.engine.errors import Unreadable, naming, quoted, unknown
from tui_blackjack.engine.presets import PRESETS, Preset
from tui_blackjack.engine.rules import RULES, STANDARD, Rules

LONGEST_DESCRIPTION = 200

EDITED = " (edited)"
# Version 1.0.0 let a player's own table have one of these names, so such a table wins.
_LATER_PRESETS = ("free-bet", "spanish-21", "blackjack-plus", "online-infinite")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def read_rules_file(path: Path) -> Preset:
    """A rules file from anywhere. Rules that it leaves out are those of `standard`."""
    with naming(path):
        values = read_toml(path)
        if not values:
            raise Unreadable("it holds no rules; a line reads like decks = 2")
        if "title" in values and "name" not in values:  # as themes and count systems have it
            values["name"] = values.pop("title")
        for key in values:
            if key not in (known := (*RULES, "name", "description")):
                raise unknown("rule", key, known)
        title = one_line("name", values.pop("name", "") or path.stem[:LONGEST_TITLE])
        description = one_line("description", values.pop("description", ""), LONGEST_DESCRIPTION)
        return Preset(title, title, description, STANDARD.changed(values))


def own_tables(notices: list[str]) -> dict[str, Preset]:
    return read_folder(tables_dir(), _read_own, "table", notices)


def _read_own(name: str, path: Path) -> Preset:
    if name in PRESETS and name not in _LATER_PRESETS:
        raise Unreadable(f"{path}: a preset has that name; rename the file")
    return replace(read_rules_file(path), name=name)


def all_tables(notices: list[str]) -> dict[str, Preset]:
    """The presets, then the player's own. A broken file is skipped with a notice."""
    own = own_tables(notices)
    return {name: each for name, each in PRESETS.items() if name not in own} | own


def tables_with(table: Preset) -> list[Preset]:
    """Every table, after this one if it is not among them, as when its rules were edited."""
    known = list(all_tables([]).values())
    return known if table in known else [table, *known]


def is_preset(name: str) -> bool:
    """Whether this name means one of our tables, and not one of the player's own."""
    return name in PRESETS and not (name in _LATER_PRESETS and name in files_in(tables_dir()))


def find_table(name: str) -> Preset:
    """A table by its name or its title, in any letter case."""
    wanted = folded(name)
    if is_preset(wanted):
        return PRESETS[wanted]
    if path := files_in(tables_dir()).get(wanted):
        return _read_own(wanted, path)
    tables = all_tables([])
    for table in reversed(tables.values()):  # the player's own come first
        if folded(table.title) == wanted:
            return table
    raise unknown("table", name, tables)


def with_rules(table: Preset, rules: Rules) -> Preset:
    """The table under these rules, with a title that says so if they are not its own."""
    if rules == table.rules:
        return table
    return Preset(table.name, table.title.removesuffix(EDITED) + EDITED, "", rules)


def current_table(settings: Settings) -> Preset:
    try:
        return with_rules(find_table(settings.table), settings.rules)
    except Unreadable:  # read with --rules, or deleted since
        return Preset(settings.table, settings.table, "", settings.rules)


def own_table_titled(title: str) -> Preset | None:
    """The table that saving under this title would replace."""
    wanted = folded(checked_title(title))
    return next((t for t in own_tables([]).values() if folded(t.title) == wanted), None)


def save_table(title: str, rules: Rules) -> Preset:
    """Keep rules as one's own table, replacing the one of that title if there is one."""
    title = checked_title(title)
    existing = own_table_titled(title)
    path = _file_of(existing.name) if existing else _free_file(title)
    # Every rule is written, so that the file reads as a whole placard to whoever is sent it.
    update_toml(path, {"name": title, **rules.as_dict()})
    return find_table(path.stem)


def rename_table(name: str, title: str) -> Preset:
    title = checked_title(title)
    other = own_table_titled(title)
    if other and other.name != name:
        raise Unreadable(f"You already have a table called {quoted(other.title)}.")
    old = _file_of(name)
    new = old if _slug(title) == name else _free_file(title)
    update_toml(old, {"name": title})
    with writing(new):
        old.rename(new)
    return find_table(new.stem)


def delete_table(name: str) -> None:
    path = _file_of(name)
    with writing(path):
        path.unlink()


def checked_title(title: str) -> str:
    title = one_line("The name", title)
    if not title:
        raise Unreadable("A table needs a name.")
    presets = (each for each in PRESETS.values() if is_preset(each.name))
    if any(folded(title) in (each.name, folded(each.title)) for each in presets):
        raise Unreadable(f"A preset is called {quoted(title)}. Choose another name.")
    return title


def _file_of(name: str) -> Path:
    files = files_in(tables_dir())
    if name not in files:
        raise Unreadable(f"{quoted(name)} is not one of your own tables.")
    return files[name]


def _slug(title: str) -> str:
    return "-".join(re.findall(r"\w+", folded(title).replace("'", ""))) or "table"


def _free_file(title: str) -> Path:
    slug, taken = _slug(title), {*PRESETS, *files_in(tables_dir())}
    names = (slug if number == 1 else f"{slug}-{number}" for number in count(1))
    name = next(n for n in names if n not in taken and not _WINDOWS_DEVICE.fullmatch(n))
    return tables_dir() / f"{name}.toml"
