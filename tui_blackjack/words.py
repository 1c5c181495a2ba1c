"""Capitals, lists and plurals, for whatever is said to the player."""

from collections.abc import Sequence


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def listed(words: Sequence[str], joiner: str) -> str:
    """`2, 3 or 4`."""
    *first, last = words
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str) -> str:
    """`1 round` or `1,000 rounds`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
