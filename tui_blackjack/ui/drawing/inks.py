"""The inks that things on the felt share."""

from functools import lru_cache

from tui_blackjack.config.themes import contrast
from tui_blackjack.ui.look import Ink, Look

PRINT = Ink("felt_text")
BRIGHT = Ink("felt_accent", bold=True)
CARD_EDGES = Ink("card_back/card/55", "card_back")


def result_ink(net: int) -> Ink:
    """A badge in the colour of a win, a loss or neither."""
    return Ink("badge_good" if net > 0 else "badge_bad" if net < 0 else "badge_text", "badge", True)


@lru_cache(maxsize=4)
def gold(look: Look) -> str:
    """The colour of tokens and wins. It turns to bronze on a pale felt."""
    if look.ansi:
        return "accent"
    bright = "#f0c04a" if look.depth == "full" else "#ffd700"  # which 256 colours would make peach
    return max(bright, "#8a5200", key=lambda colour: contrast(colour, look.theme.felt))
