"""What happens in a round, as a player sees it. A card that lies face down is None."""

from dataclasses import dataclass
from typing import dataclass_transform

from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.side_bets import Hit


@dataclass_transform(frozen_default=True)
class Event:
    """Each kind of event is a dataclass that never changes.

    Dataclasses are slow to define, so these inherit their methods, and only mypy freezes them.
    """

    def __init_subclass__(cls) -> None:
        dataclass(eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({values})"


class Staked(Event):
    """The whole of a bettor's stake on a hand is now this; with neither, it is taken off."""

    box: int
    hand: int
    bettor: str
    amount: Cents
    tokens: Cents = 0  # their face value; each stands for one first bet


class SideStaked(Event):
    box: int
    bettor: str
    key: str  # in SIDE_BETS
    amount: Cents


class CardDealt(Event):
    box: int
    hand: int
    card: Card | None
    doubled: bool = False


class CardsShown(Event):
    """A box's first two cards are turned up in a hand-held game."""

    box: int
    cards: tuple[Card, ...]


class DealerDealt(Event):
    card: Card | None


class Peeked(Event):
    blackjack: bool


class HoleCardTurned(Event):
    card: Card


class TurnStarted(Event):
    box: int | None  # None is the dealer
    hand: int = 0


class Decided(Event):
    """`amount` is the money that it added, which is none if it was `free`: staked with a token."""

    box: int
    hand: int
    bettor: str
    asked: Ask
    play: Play
    amount: Cents = 0
    free: bool = False


class HandSplit(Event):
    """The hand's second card starts a new hand directly after it."""

    box: int
    hand: int


class Settled(Event):
    box: int
    hand: int
    bettor: str
    outcome: Outcome
    stake: Cents  # in money
    net: Cents
    tokens: Cents = 0
    bonus: str = ""  # with Outcome.BONUS, as in `suited 6-7-8 pays 2 to 1`


class InsuranceSettled(Event):
    box: int
    bettor: str
    stake: Cents
    net: Cents


class SideSettled(Event):
    """It comes as soon as every card that it goes by is face up, and no sooner."""

    box: int
    bettor: str
    key: str
    stake: Cents
    net: Cents
    hits: tuple[Hit, ...] = ()  # the lines that were paid


class CutCardOut(Event):
    pass


class DiscardsShuffled(Event):
    """The shoe ran out, and the discards finish the round."""


class RoundEnded(Event):
    """A void round ran out of cards: every bet returns, even one that was already settled."""

    void: bool = False
