"""What the history keeps of a finished round and of a graded decision."""

from msgspec import Struct

from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.storage.record import RoundRecord


def price_of(cost: float, stake: Cents) -> Cents:
    """A mistake's one price, which every screen shows and every sum adds."""
    return round(cost * stake)


class DecisionEntry(Struct, frozen=True):
    """One decision, at the table or in a drill. Costs are expectations, in units of `stake`."""

    person: str
    row: str  # of the chart, such as H16, S18 or P8; or "insurance"
    upcard: int
    cards: str
    play: Play
    best: Play
    mistake: bool
    cost: float  # against `best`; 0 unless it is a mistake
    shortfall: float  # against the chart's play; negative where the player did better
    stake: Cents
    reason: str
    seconds: float | None = None  # to decide
    step: int = 0  # its place among the round's Decided events
    hinted: bool = False  # the player saw the hint, the values or the chart before answering
    warned: bool = False  # the coach held back a mistake before this answer

    @property
    def price(self) -> Cents:
        return price_of(self.cost, self.stake)


class SideResult(Struct, frozen=True):
    """One person's side bets in a round. They are part of the round's net."""

    wagered: Cents
    net: Cents
    cost: float  # expected, in cents
    variance: float  # in cents squared


class PersonResult(Struct, frozen=True):
    """One person's round, over all of their bets."""

    person: str
    first_bets: tuple[Cents, ...]
    net: Cents
    bankroll: Cents  # afterwards
    timing_gain: float = 0  # expected from betting by the cards that were left, in cents
    variance: float = 0  # of the main bets' result, in cents squared
    blackjacks: int = 0
    side: SideResult | None = None


class RoundEntry(Struct, frozen=True):
    time: float  # seconds since 1970
    table: str
    record: RoundRecord
    net: tuple[Cents, ...]  # for each of the record's bets
    computers: tuple[str, ...]  # the bettors who are computer players
    results: tuple[PersonResult, ...]  # people only; empty when they all watched
    decisions: tuple[DecisionEntry, ...]
    edge: float  # the house's under basic play as the table deals, as a share of a first bet
    seed: str
    cut: int
