"""A theme as this terminal can show it. Drawing names roles, and the look makes them colours."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from rich.console import Console
from rich.style import Style
from textual.constants import COLOR_SYSTEM
from textual.theme import BUILTIN_THEMES
from textual.theme import Theme as TextualTheme

from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.themes import Theme, blend, ink_on

Depth: TypeAlias = Literal["full", "256", "16", "none"]

# fmt: off
# A theme squeezed into 16 colours turns grey, so these terminals get a palette of their own.
# The felt is black, since many of them have a green that glares.
_SIXTEEN = {
    "background": "black", "surface": "black", "text": "bright_white", "muted": "white",
    "accent": "bright_yellow", "good": "bright_green", "bad": "bright_red",
    "felt": "black", "felt_edge": "black", "felt_text": "green", "felt_accent": "bright_yellow",
    "rail": "green", "badge": "black", "badge_text": "bright_white",
    "badge_good": "bright_green", "badge_bad": "bright_red",
    "card": "bright_white", "card_shade": "bright_white", "card_back": "blue",
    "spades": "black", "hearts": "red", "diamonds": "blue", "clubs": "green",
    "chip_1": "bright_white", "chip_5": "red", "chip_25": "bright_green",
    "chip_100": "bright_black", "chip_500": "magenta", "hit": "white", "stand": "bright_yellow",
    "double": "bright_green", "split": "bright_cyan", "surrender": "bright_magenta",
}
# fmt: on
_DARK_SIXTEEN = {"black", "bright_black", "red", "blue", "magenta"}
# Without colour, these backgrounds become reverse video.
_SOLID = ("card", "card_shade", "accent", "text")


class Ink(NamedTuple):
    """A role, such as "accent", or a blend, such as "felt/rail/40" for 40% of the way to rail.

    The foreground "auto" is black or white, whichever reads better. No background shows through.
    """

    fg: str = "text"
    bg: str | None = None
    bold: bool = False


TEXT, MUTED, STRONG = Ink("text"), Ink("muted"), Ink("text", bold=True)
ACCENT, GOOD, BAD = (Ink(role, bold=True) for role in ("accent", "good", "bad"))
FAINT = Ink("muted/background/45")  # rules and tracks
DISABLED = Ink("muted/background/35")
PICKED = Ink("auto", "accent", bold=True)


def colour_depth() -> Depth:
    if "NO_COLOR" in os.environ:
        return "none"
    system = Console(force_terminal=True).color_system if COLOR_SYSTEM == "auto" else COLOR_SYSTEM
    return "full" if system == "truecolor" else "256" if system == "256" else "16"


class Look:
    def __init__(self, theme: Theme, settings: Settings, depth: Depth = "full") -> None:
        self.theme = theme
        self.depth = depth
        # The real stream: a running app puts one of its own in place of `sys.stderr`.
        self.ascii_only = settings.ascii_only or Console(file=sys.__stderr__).options.ascii_only
        self.four_colour = settings.four_colour
        self.show_totals = settings.show_totals
        self.show_cards_left = settings.show_cards_left
        self.ansi = depth in ("16", "none")
        # Curves and round chips are made of coloured part-blocks.
        self.blocks = depth != "none" and not self.ascii_only
        self.ink: Callable[[Ink], Style] = cache(self._resolve)

    def colour(self, role: str) -> str:
        """A role's colour, in a form that Rich reads."""
        if "/" in role:
            start, end, percent = role.rsplit("/", 2)
            return self._blend(start, end, int(percent) / 100)
        if role.startswith("#"):
            dark = ink_on(role) == "#ffffff"
            return role if not self.ansi else "black" if dark else "bright_white"
        if self.ansi:
            return _SIXTEEN[role]
        if role == "felt" and self.depth == "256":
            # Flat, since a fade would band. Themes tune this colour for it.
            return self.theme.felt_edge
        if role in ("badge_good", "badge_bad"):
            # The theme's good and bad suit its background, which may be the badge's opposite.
            pale, deep = ("#7fe8a4", "#0b5d2a") if role == "badge_good" else ("#ffa6a0", "#9b1c1c")
            return pale if ink_on(self.theme.badge) == "#ffffff" else deep
        colour: str = getattr(self.theme, role)
        return colour

    def _blend(self, start: str, end: str, share: float) -> str:
        if self.ansi:
            return self.colour(start if share < 0.5 else end)
        return blend(self.colour(start), self.colour(end), share)

    def style(self, fg: str = "text", bg: str | None = None, bold: bool = False) -> Style:
        """The Rich style for roles, as in `look.style("good", bold=True)`."""
        return self.ink(Ink(fg, bg, bold))

    def _resolve(self, ink: Ink) -> Style:
        fg, bg, bold = ink
        if self.depth == "none":
            solid = bg in _SOLID
            return Style(bold=bold, reverse=solid, dim=fg.startswith("muted/") and not solid)
        behind = self.colour(bg) if bg else None
        if fg != "auto":
            colour = self.colour(fg)
        elif self.ansi:
            colour = "bright_white" if (behind or "black") in _DARK_SIXTEEN else "black"
        else:
            colour = ink_on(behind or self.theme.background)
        # Many 16-colour terminals show bold black as grey.
        return Style(color=colour, bgcolor=behind, bold=bold and colour != "black")

    def suit_role(self, suit: str) -> str:
        four = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
        return four[suit if self.four_colour else {"D": "H", "C": "S"}.get(suit, suit)]

    def textual_theme(self) -> TextualTheme:
        """The same colours for Textual's own widgets."""
        if self.ansi:
            return replace(
                BUILTIN_THEMES["ansi-dark"],
                name="blackjack-ansi",
                primary="ansi_bright_yellow",
                accent="ansi_bright_yellow",
                success="ansi_bright_green",
                error="ansi_bright_red",
                foreground="ansi_bright_white",
                background="ansi_black",
                surface="ansi_black",
                panel="ansi_black",
            )
        theme = self.theme
        return TextualTheme(
            name=f"blackjack-{hash(theme):x}",
            primary=theme.accent,
            secondary=theme.felt,
            accent=theme.accent,
            warning=theme.accent,
            success=theme.good,
            error=theme.bad,
            foreground=theme.text,
            background=theme.background,
            surface=theme.surface,
            panel=theme.surface,
            dark=theme.dark,
            text_alpha=1.0,
            variables={
                "text-muted": theme.muted,
                "block-cursor-foreground": ink_on(theme.accent),
                "scrollbar": theme.muted,
                "scrollbar-background": theme.surface,
            },
        )
