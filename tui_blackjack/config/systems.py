"""The count systems on offer: the built-in ones, and the player's own as TOML files."""

from pathlib import Path

from tui_blackjack.config.files import files_in, folded, one_line, read_folder
from tui_blackjack.config.paths import systems_dir
from tui_blackjack.config.toml_files import read_toml
from tui_blackjack.engine.errors import Unreadable, naming, unknown
from tui_blackjack.strategy.counting.systems import SYSTEMS, CountSystem, system_from_mapping


def read_system_file(path: Path) -> CountSystem:
    with naming(path):
        values = read_toml(path)
        for key in {"name", "title"} & values.keys():
            values[key] = one_line(key, values[key])
        return system_from_mapping(folded(path.stem), values)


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
