"""Counting drills: a deck to count down, a discard tray to read, and a true count to work out."""

import math
from dataclasses import dataclass
from random import Random

from tui_blackjack.engine.cards import DECK, Card
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import cards_before_cut, deck_of, shoe_size
from tui_blackjack.strategy.counting.systems import DECK_ESTIMATES, Counting, CountSystem

MARKS = (30, 25)  # seconds for a deck
HELD_BACK = 3


class Countdown:
    """One shuffled deck, less a few cards, in groups."""

    def __init__(self, system: CountSystem, at_a_time: int, rng: Random) -> None:
        deck = rng.sample(DECK, len(DECK))
        self.held_back, shown = deck[:HELD_BACK], deck[HELD_BACK:]
        self.groups: list[list[Card]] = [
            shown[start : start + at_a_time] for start in range(0, len(shown), at_a_time)
        ]
        self.start = system.initial_count(1)
        self.answer = system.running(1, shown)


@dataclass(frozen=True)
class DiscardTray:
    """The discards part of the way through a shoe."""

    decks: int
    discards: int
    step: int  # in cards of a full deck, to which the answer is wanted
    deck: int = len(DECK)  # how many cards each of this shoe's decks has

    @property
    def decks_left(self) -> float:
        return self.decks - self.discards / self.deck

    @property
    def answer(self) -> float:
        return round(self.decks_left * len(DECK) / self.step) * self.step / len(DECK)

    def accepts(self, decks_left: float) -> bool:
        return abs(decks_left - self.decks_left) * len(DECK) <= self.step / 2


def deal_tray(rules: Rules, counting: Counting, rng: Random) -> DiscardTray:
    """A pile near a step of the estimate, so that no answer hangs on a card or two."""
    quarter = DECK_ESTIMATES["quarter"]
    step = max(DECK_ESTIMATES[counting.estimate], quarter) if rules.decks > 2 else quarter
    deck = len(deck_of(rules))
    cards = step * deck // len(DECK)
    deepest = min(max(cards_before_cut(rules) // cards, 3), shoe_size(rules) // cards - 1)
    discards = rng.randint(1, deepest) * cards + rng.randint(-(cards // 5), cards // 5)
    return DiscardTray(rules.decks, discards, step, deck)


@dataclass(frozen=True)
class Conversion:
    counting: Counting
    running: float
    cards_unseen: int

    @property
    def decks_left(self) -> float:
        return self.counting.decks_left(self.cards_unseen)

    @property
    def answer(self) -> int:
        return self.counting.count(self.running, self.cards_unseen)


def deal_conversion(rules: Rules, counting: Counting, rng: Random) -> Conversion:
    """A count from a really dealt shoe: of three, the one farthest from zero."""
    counting, deck = counting.at(rules), deck_of(rules)
    shoe = deck * rules.decks
    # Quarters are as fine as a head can divide by.
    step = max(DECK_ESTIMATES[counting.estimate], DECK_ESTIMATES["quarter"])
    step = step * len(deck) // len(DECK)
    depth = rng.randint(len(deck) // 4, cards_before_cut(rules))
    counts = (counting.system.running(rules.decks, rng.sample(shoe, depth)) for _ in range(3))
    unseen = max(1, math.floor((len(shoe) - depth) / step + 0.5)) * step
    return Conversion(counting, max(counts, key=abs), unseen)
