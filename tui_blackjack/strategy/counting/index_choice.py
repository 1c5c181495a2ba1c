"""Which index plays a player uses, as the settings and the flags say it."""

import re
from typing import TypeAlias

from tui_blackjack.engine.errors import Unreadable, quoted

USUAL_INDICES, MOST_INDICES = 18, 200
IndexChoice: TypeAlias = int | str  # so many of the computed plays, or a list's name or file


def read_choice(text: str) -> IndexChoice:
    text = text.strip()
    if text.isdecimal() and len(text) < 9 and int(text) <= MOST_INDICES:
        return int(text)
    if re.fullmatch(r"[-+]?[\d.,]*", text):
        raise Unreadable(
            f"indices cannot be {quoted(text)}; allowed: a whole number from 0 to {MOST_INDICES},"
            " or the name or file of a list"
        )
    return text
