"""Shares, odds, yes and no, and hands, as people type them in flags, files and prompts.

Money is read in `money`, and single cards in `cards`.
"""

import re
from contextlib import suppress

from tui_blackjack.engine.cards import ACE, DECK, TEN, Card, parse_cards, value_name
from tui_blackjack.engine.errors import Unreadable, quoted
from tui_blackjack.engine.money import DOLLAR, Cents, parse_money

_YES = ("yes", "y", "true", "on", "1")
_NO = ("no", "n", "false", "off", "0", "none")
_SHARE = re.compile(r"([0-9]{1,3}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})\s*(%|/\s*([1-9][0-9]{0,2}))?")
_ODDS = re.compile(r"([0-9,.]{1,20})(?:\s*(?:to|[:/-])\s*([1-9][0-9]{0,5}))?")
_TOTAL = re.compile(r"(h|hard|s|soft)?\s*([4-9]|1[0-9]|2[01])")
_PAIR = re.compile(r"(?:p|pair|pair of)\s*(10|[2-9atjqk])s?")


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


def parse_hand(text: str, decks: int = 8, deck: tuple[Card, ...] = DECK) -> list[Card]:
    """Two cards or more (`A7`, `10♠ 6♥`), or typical cards for `16`, `soft 18`, `H16` or `P8`."""
    cards = parse_cards(cards_meant(text), decks, deck)
    if len(cards) < 2:
        raise Unreadable(
            f'a hand is two or more cards or a total, as in "T 6" or "soft 18", not {quoted(text)}'
        )
    return cards


def cards_meant(text: str) -> str:
    """The ranks that a total or a pair stands for. Anything else is left as it is."""
    words = " ".join(text.lower().split())
    if pair := _PAIR.fullmatch(words):
        return f"{pair[1]} {pair[1]}"
    if total := _TOTAL.fullmatch(words):
        values = _values_for(int(total[2]), soft=total[1] in ("s", "soft"), typed=text)
        return " ".join(map(value_name, values))
    return text


def _values_for(points: int, soft: bool, typed: str) -> tuple[int, ...]:
    if soft:
        if points < 12:
            raise Unreadable(f"{quoted(typed)} is not a hand; soft totals go from 12 to 21")
        return ACE, points - 11
    if points == 21:
        return TEN, 6, 5
    high = TEN if points >= 12 else min(points // 2 + 1, points - 2)
    return high, points - high
