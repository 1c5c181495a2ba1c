"""The player's own small files, of any format: finding, reading and replacing them."""

import os
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from tui_blackjack.engine.errors import BlackjackError, Unreadable, quoted

Read = TypeVar("Read")
LONGEST_FILE = 64_000  # characters
LONGEST_LINE = 1_000  # a long dotted key takes the parser quadratic time
LONGEST_TITLE = 40


class NotSaved(BlackjackError):
    """A file could not be written. What was there before is untouched."""


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise NotSaved(f"Not saved: {path}: {error.strerror}") from None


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
    return text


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
