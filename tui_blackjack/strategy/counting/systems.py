"""Card-counting systems, and how a running count becomes the count that a player acts on."""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from tui_blackjack.engine.cards import DECK, RANKS, RED_SUITS, TEN, VALUES, Card, value_name
from tui_blackjack.engine.errors import Unreadable, quoted, unknown
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of

LARGEST_TAG = 12
LARGEST_START = 500


@dataclass(frozen=True)
class CountSystem:
    """Tags are for A, 2..9, T. They are whole or halves, so sums of them are exact."""

    name: str
    title: str
    black: tuple[float, ...]
    red: tuple[float, ...]
    start: float = 0
    start_per_deck: float = 0
    deck: tuple[Card, ...] = field(default=DECK, repr=False)

    def at(self, rules: Rules) -> "CountSystem":
        """The system for this table's decks, which may be short of cards."""
        return replace(self, deck=deck_of(rules))

    def tag(self, card: Card) -> float:
        return (self.red if card.suit in RED_SUITS else self.black)[card.value - 1]

    @cached_property
    def tags(self) -> tuple[float, ...]:
        """The mean tag of each value over both colours."""
        return tuple((black + red) / 2 for black, red in zip(self.black, self.red, strict=True))

    @cached_property
    def sum_per_deck(self) -> float:
        return sum(map(self.tag, self.deck))

    @cached_property
    def missing_per_deck(self) -> float:
        """The tags of the cards that a short deck lacks. They count as seen from the start."""
        return sum(map(self.tag, DECK)) - self.sum_per_deck

    @property
    def balanced(self) -> bool:
        """Whether a shoe's count ends at 0, so that it can be divided into a true count."""
        return self.sum_per_deck + self.missing_per_deck == 0

    @property
    def count_name(self) -> str:
        """The count that it plays and bets by."""
        return "true count" if self.balanced else "running count"

    def initial_count(self, decks: int) -> float:
        return self.start + (self.start_per_deck + self.missing_per_deck) * decks

    def short_deck_note(self, decks: int) -> str:
        """What a counter has to know about a deck that is short of cards, if anything."""
        if not self.missing_per_deck:
            return ""
        unbalanced = "is unbalanced" if self.balanced else "is more unbalanced"
        return (
            f"{self.title} {unbalanced} on {len(self.deck)} cards, which add up to"
            f" {format_count(self.sum_per_deck)}. Count the missing tens as seen: start at"
            f" {format_count(self.initial_count(decks))}."
        )

    def running(self, decks: int, cards: Iterable[Card]) -> float:
        """The running count once these cards have been seen since the shuffle."""
        return self.initial_count(decks) + sum(map(self.tag, cards))


def _system(
    name: str, title: str, *tags: float, start: float = 0, per_deck: float = 0
) -> CountSystem:
    return CountSystem(name, title, tags, tags, start, per_deck)


# fmt: off
SYSTEMS = {system.name: system for system in (
    _system("hi-lo", "Hi-Lo",             -1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    _system("ko", "KO",                   -1, 1, 1, 1, 1, 1, 1, 0, 0, -1, start=4, per_deck=-4),
    _system("hi-opt-i", "Hi-Opt I",        0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
    _system("hi-opt-ii", "Hi-Opt II",      0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
    _system("omega-ii", "Omega II",        0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    _system("zen", "Zen",                 -1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
    _system("wong-halves", "Wong Halves", -1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1),
    CountSystem("red-seven", "Red Seven", black=(-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
                red=(-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), start_per_deck=-2),
)}
# fmt: on

_FILE_KEYS = ("name", "title", "description", "tags", "red_tags", "start", "start_per_deck")
_TAG_KEYS = {value_name(value): value for value in VALUES} | {"10": TEN}
_COURTS = ("J", "Q", "K")


def system_from_mapping(name: str, mapping: Mapping[str, object]) -> CountSystem:
    """A user's own system.

    `tags` is a list of ten (A, 2..9, T), or a table by card in which a card left out is 0.
    `red_tags` is the same for red cards, where they differ. An unbalanced count begins at
    `start` plus `start_per_deck` for each deck.
    """
    given = {key.strip().lower().replace("-", "_"): value for key, value in mapping.items()}
    for key in given:
        if key not in _FILE_KEYS:
            raise unknown("key", key, _FILE_KEYS)
    if "tags" not in given:
        raise Unreadable("a count system needs tags, as in tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]")
    black = _read_tags("tags", given["tags"], (0,) * len(VALUES))
    red = _read_tags("red_tags", given.get("red_tags", {}), black)
    if len({*black, *red}) == 1:
        raise Unreadable("tags are all the same, so they say nothing about the cards")
    start, per_deck = (
        _read_number(key, given.get(key, 0), LARGEST_START) for key in ("start", "start_per_deck")
    )
    title = " ".join(str(given.get("title", given.get("name", name))).split())[:40] or name
    system = CountSystem(name, title, black, red, start, per_deck)
    if system.balanced and (start or per_deck):
        raise Unreadable("these tags are balanced, so the count starts at 0; leave out the start")
    return system


def _read_tags(key: str, given: object, otherwise: tuple[float, ...]) -> tuple[float, ...]:
    if isinstance(given, list | tuple) and len(given) in (len(VALUES), len(RANKS)):
        given = dict(zip(RANKS, given, strict=False))
    if not isinstance(given, Mapping):
        raise Unreadable(f"{key} must be ten numbers, for A, 2 to 9 and T, or a table by card")
    tags: dict[int, float] = {}
    courts = {card: tag for card, tag in given.items() if str(card).strip().upper() in _COURTS}
    for card, tag in given.items():
        if card in courts:
            continue
        value = _TAG_KEYS.get(str(card).strip().upper())
        if value is None:
            raise Unreadable(f"{key} has no card {quoted(card)}; the cards are A, 2 to 9 and T")
        if value in tags:
            raise Unreadable(f"{key} gives {value_name(value)} twice")
        tags[value] = _read_number(f"the tag of {value_name(value)}", tag, LARGEST_TAG)
    for card, tag in courts.items():
        if tag != tags.get(TEN):
            raise Unreadable(f"{key} gives {quoted(card)} its own tag; J, Q and K must equal T")
    return tuple(tags.get(value, otherwise[value - 1]) for value in VALUES)


def _read_number(what: str, given: object, most: int) -> float:
    if isinstance(given, str) and re.fullmatch(r"\s*[+-]?\d{1,4}(\.\d+)?\s*", given):
        given = float(given) if "." in given else int(given)
    number = given if isinstance(given, int | float) and not isinstance(given, bool) else math.inf
    if abs(number) <= most and number * 2 % 1 == 0:
        return number
    raise Unreadable(
        f"{what} cannot be {quoted(given)}; allowed: whole numbers and halves, -{most} to {most}"
    )


# The step, in cards of a full deck, to which a player judges what is left.
DECK_ESTIMATES = {"whole": 52, "half": 26, "quarter": 13, "exact": 1}
# Each rounds `top / bottom` in whole numbers, so that a count of exactly 3 is never 2.999...
ROUNDINGS: dict[str, Callable[[Any, int], Any]] = {
    "floor": lambda top, bottom: top // bottom,
    "truncate": lambda top, bottom: (top + (top < 0) * (bottom - 1)) // bottom,
    "round": lambda top, bottom: (2 * top + bottom - (top < 0)) // (2 * bottom),  # halves leave 0
}


@dataclass(frozen=True)
class Counting:
    """A system, and the way that one player does its arithmetic."""

    system: CountSystem = SYSTEMS["hi-lo"]
    estimate: str = "half"
    rounding: str = "floor"

    def __post_init__(self) -> None:
        if self.estimate not in DECK_ESTIMATES:
            raise unknown("deck estimate", self.estimate, DECK_ESTIMATES)
        if self.rounding not in ROUNDINGS:
            raise unknown("rounding", self.rounding, ROUNDINGS)

    def at(self, rules: Rules) -> "Counting":
        return replace(self, system=self.system.at(rules))

    def cards_left(self, cards_unseen: int) -> int:
        """The nearest step of the estimate, a tie going up, and never less than one step."""
        step = max(1, DECK_ESTIMATES[self.estimate] * len(self.system.deck) // len(DECK))
        return max(1, (2 * cards_unseen + step) // (2 * step)) * step

    def decks_left(self, cards_unseen: int) -> float:
        return self.cards_left(cards_unseen) / len(self.system.deck)

    def count(self, running: float, cards_unseen: int) -> int:
        """The true count, or for an unbalanced system the running count."""
        return int(self.count_of_halves(round(2 * running), cards_unseen))

    def count_of_halves(self, halves: Any, cards_unseen: int) -> Any:
        """The same for twice the running count: a whole number, or an array of them."""
        deck = len(self.system.deck)
        cards = self.cards_left(cards_unseen) if self.system.balanced else deck
        return ROUNDINGS[self.rounding](halves * deck, 2 * cards)


def format_decks(decks: float) -> str:
    return f"{round(decks, 2):g} deck{'' if decks == 1 else 's'}"


def format_count(count: float) -> str:
    """`+3`, `-1.5` or `0`, and never `-0`."""
    return f"{count:+g}" if count else "0"
