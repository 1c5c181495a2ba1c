"""Card-counting systems, and how a running count becomes the count that a player acts on."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from tui_blackjack.engine.cards import DECK, RED_SUITS, Card
from tui_blackjack.engine.errors import unknown
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of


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
