"""What happens in a round, as a player sees it. A card that lies face down is None."""

from dataclasses import dataclass
from typing import TypeAlias

from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.side_bets import Hit


@dataclass(frozen=True)
class Staked:
    """The whole of a bettor's stake on a hand is now this; with neither, it is taken off."""

    box: int
    hand: int
    bettor: str
    amount: Cents
    tokens: Cents = 0  # their face value; each stands for one first bet


@dataclass(frozen=True)
class SideStaked:
    box: int
    bettor: str
    key: str  # in SIDE_BETS
    amount: Cents


@dataclass(frozen=True)
class CardDealt:
    box: int
    hand: int
    card: Card | None
    doubled: bool = False


@dataclass(frozen=True)
class CardsShown:
    """A box's first two cards are turned up in a hand-held game."""

    box: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class DealerDealt:
    card: Card | None


@dataclass(frozen=True)
class Peeked:
    blackjack: bool


@dataclass(frozen=True)
class HoleCardTurned:
    card: Card


@dataclass(frozen=True)
class TurnStarted:
    box: int | None  # None is the dealer
    hand: int = 0


@dataclass(frozen=True)
class Decided:
    """`amount` is the money that it added, which is none if it was `free`: staked with a token."""

    box: int
    hand: int
    bettor: str
    asked: Ask
    play: Play
    amount: Cents = 0
    free: bool = False


@dataclass(frozen=True)
class HandSplit:
    """The hand's second card starts a new hand directly after it."""

    box: int
    hand: int


@dataclass(frozen=True)
class Settled:
    box: int
    hand: int
    bettor: str
    outcome: Outcome
    stake: Cents  # in money
    net: Cents
    tokens: Cents = 0
    bonus: str = ""  # with Outcome.BONUS, as in `suited 6-7-8 pays 2 to 1`


@dataclass(frozen=True)
class InsuranceSettled:
    box: int
    bettor: str
    stake: Cents
    net: Cents


@dataclass(frozen=True)
class SideSettled:
    """It comes as soon as every card that it goes by is face up, and no sooner."""

    box: int
    bettor: str
    key: str
    stake: Cents
    net: Cents
    hits: tuple[Hit, ...] = ()  # the lines that were paid


@dataclass(frozen=True)
class CutCardOut:
    pass


@dataclass(frozen=True)
class DiscardsShuffled:
    """The shoe ran out, and the discards finish the round."""


@dataclass(frozen=True)
class RoundEnded:
    """A void round ran out of cards: every bet returns, even one that was already settled."""

    void: bool = False


Event: TypeAlias = (
    Staked
    | SideStaked
    | CardDealt
    | CardsShown
    | DealerDealt
    | Peeked
    | HoleCardTurned
    | TurnStarted
    | Decided
    | HandSplit
    | Settled
    | InsuranceSettled
    | SideSettled
    | CutCardOut
    | DiscardsShuffled
    | RoundEnded
)
