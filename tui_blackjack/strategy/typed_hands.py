"""A hand as people type it: its cards, its total, or its row of the chart."""

import re

from tui_blackjack.engine.cards import ACE, DECK, TEN, Card, parse_cards, value_name
from tui_blackjack.engine.errors import Unreadable, quoted

_TOTAL = re.compile(r"(h|hard|s|soft)?\s*([4-9]|1[0-9]|2[01])")
_PAIR = re.compile(r"(?:p|pair|pair of)\s*(10|[2-9atjqk])s?")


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
