"""The game as it stands: enough to open on the same decision with the same cards."""

from msgspec import Struct

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.money import Cents, dollars
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.rules import RuleValue
from tui_blackjack.storage.entries import DecisionEntry

BUY_IN = dollars(1000)
PLAYER = "You"


class Person(Struct):
    """Someone at the keyboard, or a computer player if there is a `style`."""

    name: str
    bankroll: Cents = BUY_IN
    style: str | None = None


class SavedShoe(Struct):
    seed: str  # in decimal: JSON readers lose digits of a 128-bit number
    cut: int
    cards: str  # the next card is last
    discards: str
    until_cut_card: int | None
    seen: str  # the cards that were shown since the shuffle


class ParkedShoe(Struct):
    """The shoe of the player's own table, while flags have them at another kind of shoe."""

    rules: dict[str, RuleValue]  # what differs from `standard`
    shoe: SavedShoe


class GameState(Struct):
    """During a round the bankrolls and the shoe are as before its deal, and `answers` is a list."""

    table: str
    rules: dict[str, RuleValue]  # what differs from `standard`
    people: list[Person]  # the first is PLAYER
    seats: dict[int, str]  # box: name
    bets: list[Bet]  # those that stay up between rounds
    shoe: SavedShoe | None  # None once it is over, until the next deal
    answers: list[tuple[Play, Cents | None]] | None = None
    boxes: int = 7  # of the table that `seats` are at
    dealt: tuple[Bet, ...] = ()  # the bets of the round in progress
    graded: tuple[DecisionEntry, ...] = ()
    parked: ParkedShoe | None = None
    hinted: bool = False  # the decision that waits has had a hint
    warned: bool = False  # or a warning


def state_of(people: list[Person]) -> GameState:
    """These people with their bankrolls, and the player alone at a table that has not begun."""
    everyone = {PLAYER: Person(PLAYER)} | {person.name: person for person in people}
    return GameState("", {}, list(everyone.values()), {3: PLAYER}, [], None)
