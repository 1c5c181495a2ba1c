"""Reading and writing the small TOML files that people also edit by hand."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tui_blackjack.config.files import NotSaved, read_text, replace_file, writing
from tui_blackjack.engine.errors import Unreadable, quoted
from tui_blackjack.engine.reading import plain_key

MOST_TYPOS = 10  # with more, the file is something else

_TYPO = "#\ue000"  # a private-use character, so that no real comment starts like it
_SHOUTED_BOOLEAN = re.compile(r"^([ \t]*[\w-]+[ \t]*=[ \t]*)(true|false)\b", re.I | re.M)


def read_toml(path: Path) -> dict[str, Any]:
    """A file's values under lower-case keys. Wrap the call in `naming`."""
    return tidied(parse_toml(path))


def parse_toml(path: Path, *, missing_ok: bool = False) -> dict[str, Any]:
    faults: list[str] = []
    text = _without_typos(read_text(path, missing_ok), faults)
    if faults:
        raise Unreadable(faults[0])
    return tomllib.loads(text)


def parse_sound_lines(path: Path, faults: list[str]) -> dict[str, Any]:
    """The values on the lines that are TOML. Each other line is named in `faults`."""
    return tomllib.loads(_without_typos(read_text(path, missing_ok=True), faults))


def update_toml(path: Path, changes: Mapping[str, object]) -> None:
    """Set some values and keep the rest of the file, comments and mistyped lines included.

    None removes a key, and a dict changes a section in the same way.
    """
    import tomlkit

    with writing(path):
        try:
            document = tomlkit.parse(_without_typos(read_text(path, missing_ok=True), []))
        except (Unreadable, tomlkit.exceptions.TOMLKitError) as error:
            raise NotSaved(f"Not saved: {path}: {error}") from None
        _apply(document, changes)
        replace_file(path.resolve(), tomlkit.dumps(document).replace(_TYPO, ""))


def _without_typos(text: str, faults: list[str]) -> str:
    """The text with each line that is not TOML turned into a marked comment."""
    # TOML knows only `true`, but letter case matters nowhere else in these files.
    lines = _SHOUTED_BOOLEAN.sub(lambda match: match[1] + match[2].lower(), text).split("\n")
    found: list[str] = []
    while len(found) <= MOST_TYPOS:
        try:
            tomllib.loads(text := "\n".join(lines))
        except RecursionError:
            raise Unreadable("brackets are nested too deeply") from None
        except tomllib.TOMLDecodeError as error:
            place = re.search(r"at line (\d+)", str(error))
            index = int(place[1]) - 1 if place else text.rstrip().count("\n")
            line = quoted(lines[index].strip())
            advice = 'a line reads like key = "text"'
            if "\xa0" in lines[index]:
                advice = "it holds a no-break space, so type a plain space there"
            found.append(f"not valid TOML: {error}: {line}; {advice}")
            lines[index] = _TYPO + lines[index]
        else:
            faults += found
            return text
    raise Unreadable(found[0])


def tidied(values: Mapping[str, Any], *, section: bool = False) -> dict[str, Any]:
    """The same under lower-case keys. Anything deeper than a list in a section is refused."""
    result: dict[str, Any] = {}
    for written, value in values.items():
        key = plain_key(written)
        if key in result:
            raise Unreadable(f"{quoted(key)} is given twice")
        if isinstance(value, dict) and not section:
            value = tidied(value, section=True)
        elif isinstance(value, dict) or (
            isinstance(value, list) and any(isinstance(each, list | dict) for each in value)
        ):
            raise Unreadable(f"{quoted(key)} is nested too deeply: a [section] holds plain values")
        result[key] = value
    return result


def _apply(table: Any, changes: Mapping[str, object]) -> None:
    spellings = {plain_key(written): written for written in table}
    for key, value in changes.items():
        written = spellings.get(key, key)
        if isinstance(value, dict):
            if not isinstance(table.get(written), dict):
                table[written] = {}
            _apply(table[written], value)
            if not table[written]:
                del table[written]
        elif value is None:
            table.pop(written, None)
        else:
            table[written] = value
