"""Small pieces of English that every package needs."""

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


def odds_in_words(odds: str) -> str:
    """`3 to 2` for `3:2`."""
    return odds.replace(":", " to ")
