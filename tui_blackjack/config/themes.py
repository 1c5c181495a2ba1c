"""Colour themes: the shipped files, and the player's own, which may set only a few colours."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tui_blackjack.config.files import LONGEST_TITLE, files_in, folded, one_line, read_folder
from tui_blackjack.config.paths import themes_dir
from tui_blackjack.config.toml_files import read_toml
from tui_blackjack.engine.errors import Unreadable, naming, quoted, unknown

DEFAULT_THEME = "classic"


class Theme(Struct, frozen=True):
    """Every colour is "#rrggbb"."""

    name: str
    title: str
    dark: bool

    background: str
    surface: str
    text: str
    muted: str
    accent: str
    good: str
    bad: str

    felt: str
    felt_edge: str
    felt_text: str
    felt_accent: str
    rail: str
    badge: str
    badge_text: str

    card: str
    card_shade: str
    card_back: str
    spades: str
    hearts: str
    diamonds: str
    clubs: str

    chip_1: str
    chip_5: str
    chip_25: str
    chip_100: str
    chip_500: str

    hit: str
    stand: str
    double: str
    split: str
    surrender: str


COLOURS = tuple(each for each in Theme.__struct_fields__ if each not in ("name", "title", "dark"))

# A colour that is left out follows its partner, so that a red felt does not fade to green:
# colour -> (partner, how far it moves from the partner towards `towards`, towards).
_FOLLOWERS = {
    "felt_edge": ("felt", 0.35, "#000000"),
    "badge": ("felt", 0.7, "#000000"),
    "card_shade": ("card", 0.1, "#000000"),
    "surface": ("background", 0.12, "#808080"),
}


def contrast(one: str, other: str) -> float:
    """The contrast ratio of WCAG 2, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on this colour."""
    return max("#000000", "#ffffff", key=lambda ink: contrast(ink, colour))


def blend(start: str, end: str, share: float) -> str:
    pairs = zip(_channels(start), _channels(end), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def load_theme(name: str) -> Theme:
    """One theme. A player's file wins over a shipped one of the same name."""
    wanted = folded(name)
    own = files_in(themes_dir())
    if wanted in own:
        return _read_own(wanted, own[wanted])
    if wanted in _shipped_files():
        return _read_shipped(wanted)
    raise unknown("theme", name, _shipped_files() | own)


def theme_or_default(name: str, notices: list[str]) -> Theme:
    """For a game that must go on, even if a file broke after it was chosen."""
    try:
        return load_theme(name)
    except Unreadable as error:
        notices.append(f"Skipped a theme. {error}")
        return _read_shipped(DEFAULT_THEME)


def all_themes(notices: list[str]) -> dict[str, Theme]:
    """The default first. A broken file is skipped with a notice."""
    names = sorted(_shipped_files(), key=lambda name: name != DEFAULT_THEME)
    shipped = {name: _read_shipped(name) for name in names}
    return shipped | read_folder(themes_dir(), _read_own, "theme", notices)


def _shipped_files() -> dict[str, Path]:
    return files_in(Path(import_module("tui_blackjack_themes").__path__[0]))


@cache
def _read_shipped(name: str) -> Theme:
    values = read_toml(_shipped_files()[name])
    return Theme(name=name, dark=_is_dark(values["background"]), **values)


def _read_own(name: str, path: Path) -> Theme:
    shipped = _shipped_files()
    with naming(path):
        values = read_toml(path)
        title = one_line("title", values.pop("title", "") or path.stem[:LONGEST_TITLE])
        base = folded(str(values.pop("base", name if name in shipped else DEFAULT_THEME)))
        if base not in shipped:
            raise unknown("base", base, shipped)
        colours: dict[str, Any] = {key: _colour(key, value) for key, value in values.items()}
    for key, (partner, share, towards) in _FOLLOWERS.items():
        if partner in colours:
            colours.setdefault(key, blend(colours[partner], towards, share))
    theme = replace(_read_shipped(base), name=name, title=title, **colours)
    return replace(theme, dark=_is_dark(theme.background))


def _colour(key: str, value: object) -> str:
    if key not in COLOURS:
        raise unknown("key", key, ("title", "base", *COLOURS))
    found = re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", str(value).strip().lower())
    if not found or not isinstance(value, str):
        raise Unreadable(f'{key} cannot be {quoted(value)}; allowed: a colour such as "#1a6b45"')
    return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))


def _is_dark(background: str) -> bool:
    return ink_on(background) == "#ffffff"


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
