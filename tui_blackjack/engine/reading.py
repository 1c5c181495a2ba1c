"""Keys, shares, odds, and yes and no, as people type them in flags, files and prompts."""

import re
from contextlib import suppress

from tui_blackjack.engine.errors import Unreadable, quoted
from tui_blackjack.engine.money import DOLLAR, Cents, parse_money

_YES = ("yes", "y", "true", "on", "1")
_NO = ("no", "n", "false", "off", "0", "none")
_SHARE = re.compile(r"([0-9]{1,3}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})\s*(%|/\s*([1-9][0-9]{0,2}))?")
_ODDS = re.compile(r"([0-9,.]{1,20})(?:\s*(?:to|[:/-])\s*([1-9][0-9]{0,5}))?")


def plain_key(written: str) -> str:
    return written.strip().lower().replace("-", "_")


def parse_yes_no(text: str) -> bool:
    word = text.strip().lower()
    if word not in _YES + _NO:
        raise Unreadable(f"{quoted(text)} is not yes or no")
    return word in _YES


def parse_share(text: str) -> float:
    """Read `0.75`, `75%`, `75` or `3/4`."""
    match = _SHARE.fullmatch(text.strip())
    if not match:
        raise Unreadable(f"{quoted(text)} is not a share, such as 75% or 0.75")
    number = float(match[1])
    whole = int(match[3]) if match[3] else 100 if match[2] or number > 1 else 1
    return number if whole == 1 else round(number / whole, 6)


def parse_odds(text: str) -> Cents:
    """What one dollar wins at `3:2`, `3 to 2`, `3/2`, `1.5` or `even money`."""
    words = text.strip().lower()
    if words in ("even", "evens", "even money"):
        return DOLLAR
    if match := _ODDS.fullmatch(words):
        with suppress(Unreadable):
            won, left_over = divmod(parse_money(match[1]), int(match[2] or 1))
            if not left_over:
                return won
    raise Unreadable(f"{quoted(text)} is not odds, such as 3:2 or 1.5")


def odds_in_words(odds: str) -> str:
    """`3 to 2` for `3:2`."""
    return odds.replace(":", " to ")
