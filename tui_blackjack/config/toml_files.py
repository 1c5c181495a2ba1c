"""Reading and writing the small TOML files that people also edit by hand."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from tui_blackjack.engine.errors import BlackjackError, Unreadable, quoted

Read = TypeVar("Read")

LONGEST_FILE = 64_000  # characters
LONGEST_LINE = 1_000  # a long dotted key takes the parser quadratic time
LONGEST_TITLE = 40
MOST_TYPOS = 10  # with more, the file is something else

_TYPO = "#\ue000"  # a private-use character, so that no real comment starts like it
_SHOUTED_BOOLEAN = re.compile(r"^([ \t]*[\w-]+[ \t]*=[ \t]*)(true|false)\b", re.I | re.M)


class NotSaved(BlackjackError):
    """A file could not be written. What was there before is untouched."""


@contextmanager
def naming(path: object) -> Iterator[None]:
    """Put the file's name in front of any complaint about what it holds."""
    try:
        yield
    except Unreadable as error:
        raise type(error)(f"{path}: {error}") from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NotSaved(f"Not saved: {path}: {error.strerror}") from None


def plain_key(written: str) -> str:
    return written.strip().lower().replace("-", "_")


def folded(name: str) -> str:
    """A name as it is compared: letter case and the encoding of accents make no difference."""
    return unicodedata.normalize("NFC", name.strip().casefold())


def one_line(key: str, value: object, longest: int = LONGEST_TITLE) -> str:
    """Someone's own words, safe to show: no line breaks and no terminal control codes."""
    text = " ".join(str(value).split())
    if isinstance(value, bool | list | dict) or any(
        unicodedata.category(letter) in ("Cc", "Cs") for letter in text
    ):
        raise Unreadable(f"{key} must be plain text, not {quoted(value)}")
    if len(text) > longest:
        raise Unreadable(f"{key} is longer than {longest} characters")
    return text


def files_in(folder: Path, suffix: str = ".toml") -> dict[str, Path]:
    """A folder's files of one type, by name. A missing folder has none."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return {}
    return {
        folded(path.stem): path
        for path in paths
        if path.suffix.lower() == suffix and not path.name.startswith(".")
    }


def read_folder(
    folder: Path, read: Callable[[str, Path], Read], kind: str, notices: list[str]
) -> dict[str, Read]:
    """What `read` makes of each file, by name. A broken one is skipped with a notice."""
    found = {}
    for name, path in files_in(folder).items():
        try:
            found[name] = read(name, path)
        except Unreadable as error:
            notices.append(f"Skipped a {kind}. {error}")
    return found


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
    lines = text.split("\n")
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


def read_text(path: Path, missing_ok: bool = False) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(LONGEST_FILE + 1)
    except UnicodeDecodeError:
        raise Unreadable("not UTF-8 text; save it again as UTF-8") from None
    except OSError as error:
        if missing_ok and isinstance(error, FileNotFoundError | NotADirectoryError):
            return ""
        raise Unreadable(f"cannot be read: {error.strerror}") from None
    if len(text) > LONGEST_FILE:
        raise Unreadable(f"longer than {LONGEST_FILE:,} characters")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise Unreadable(f"line {number} is longer than {LONGEST_LINE:,} characters")
    # TOML knows only `true`, but letter case matters nowhere else in these files.
    return _SHOUTED_BOOLEAN.sub(lambda found: found[1] + found[2].lower(), text)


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


def replace_file(path: Path, text: str) -> None:
    """By way of a draft, so that a kill or a full disk never leaves half a file."""
    if path.exists() and not os.access(path, os.W_OK):
        raise NotSaved(f"Not saved: {path}: it is read-only")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8") as file:
            with suppress(FileNotFoundError):
                draft.chmod(path.stat().st_mode)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if path.exists() and path.stat().st_nlink > 1:  # a rename would part it from its twins
            path.write_text(text, encoding="utf-8")
        else:
            draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
