"""The table as a player sees it, built up from events alone."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct, field

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe, cards_before_cut, shoe_size


class HandView(Struct):
    cards: list[Card | None] = field(default_factory=list)  # None lies face down
    stakes: dict[str, Cents] = field(default_factory=dict)  # on the felt; 0 with only tokens
    tokens: dict[str, Cents] = field(default_factory=dict)  # likewise, by their face value
    results: dict[str, ev.Settled] = field(default_factory=dict)
    doubled: bool = False
    surrendered: bool = False
    rescued: bool = False


class BoxView(Struct):
    name: str = ""  # who sits here; empty for nobody
    own: bool = False  # a person at the keyboard, not a computer player
    bets: dict[str, Cents] = field(default_factory=dict)  # for the next round
    hands: list[HandView] = field(default_factory=list)
    insurance: dict[str, Cents] = field(default_factory=dict)
    net: dict[str, Cents] = field(default_factory=dict)
    # Side bets are the front bettor's, and go by their keys in SIDE_BETS.
    side_bets: dict[str, Cents] = field(default_factory=dict)  # for the next round
    side_stakes: dict[str, Cents] = field(default_factory=dict)  # still on the felt
    side_results: dict[str, ev.SideSettled] = field(default_factory=dict)


class ShoeView(Struct):
    left: int
    discards: int = 0
    until_cut_card: int | None = None

    @classmethod
    def of(cls, rules: Rules, shoe: Shoe | None = None) -> "ShoeView":
        """A shoe in play, or with none, a full one."""
        if shoe:
            return cls(len(shoe.cards), len(shoe.discards), shoe.until_cut_card)
        by_hand = rules.shuffle == "cut-card"
        return cls(shoe_size(rules), 0, cards_before_cut(rules) if by_hand else None)

    def draw(self) -> None:
        self.left -= 1
        if self.until_cut_card is not None:
            self.until_cut_card -= 1


class StandingView(NamedTuple):
    """One line of a tournament's standings."""

    name: str
    chips: Cents
    own: bool = False
    out: bool = False


class TableView:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.boxes = [BoxView() for _ in range(rules.boxes)]
        self.dealer: list[Card | None] = []
        self.shoe = ShoeView.of(rules)
        self.in_round = False
        self.active: tuple[int, int] | None = None  # box and hand
        self.picked: tuple[int, str] | None = None  # the box and bettor that chips go to
        self.picked_side: str | None = None  # the side bet there that they go to, if any
        self.moved: Counter[str] = Counter()  # chips to or from each bettor in this round so far
        self.banner = ""  # what the dealer says
        self.tone = ""  # of the banner: "good", "bad" or "offer"
        self.notice = ""  # about the shoe; it stays up, so that no pace is too quick for it
        self.peeking = False
        # As in a casino, whatever the preferences say.
        self.hide_totals = False
        self.hide_cards_left = False
        # In a tournament.
        self.standings: list[StandingView] = []  # the leader first
        self.places_through = 0  # how many of the top places go on
        self.rounds_left = 0  # with the one that is being bet on or played
        self.button: int | None = None  # the box that bets first

    def sit(self, box: int, name: str, *, own: bool) -> None:
        self.boxes[box].name, self.boxes[box].own = name, own

    def set_bets(self, bets: Iterable[Bet]) -> None:
        for box in self.boxes:
            box.bets, box.side_bets = {}, {}
        for bet in bets:
            self.boxes[bet.box].bets[bet.bettor] = bet.amount
            self.boxes[bet.box].side_bets.update(bet.side)

    def say(self, banner: str, tone: str = "") -> None:
        self.banner, self.tone = banner, tone

    def clear(self) -> None:
        """Take the last round's cards away."""
        self.dealer, self.active = [], None
        self.moved.clear()
        for box in self.boxes:
            box.hands, box.insurance, box.net = [], {}, {}
            box.side_stakes, box.side_results = {}, {}

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.Staked():
                self._stake(event)
            case ev.SideStaked():
                self.boxes[event.box].side_stakes[event.key] = event.amount
                self.moved[event.bettor] -= event.amount
            case ev.CardDealt():
                hand = self.boxes[event.box].hands[event.hand]
                hand.cards.append(event.card)
                hand.doubled = event.doubled
                self.shoe.draw()
            case ev.CardsShown():
                self.boxes[event.box].hands[0].cards[: len(event.cards)] = event.cards
            case ev.DealerDealt():
                self.dealer.append(event.card)
                self.shoe.draw()
            case ev.HoleCardTurned():
                self.dealer[1] = event.card
            case ev.TurnStarted():
                self.active = None if event.box is None else (event.box, event.hand)
            case ev.Decided(play=Play.INSURE):
                self.boxes[event.box].insurance[event.bettor] = event.amount
                self.moved[event.bettor] -= event.amount
            case ev.Decided(asked=Ask.RESCUE, play=Play.SURRENDER):
                self.boxes[event.box].hands[event.hand].rescued = True
            case ev.Decided(play=Play.SURRENDER):
                self.boxes[event.box].hands[event.hand].surrendered = True
            case ev.HandSplit():
                hands = self.boxes[event.box].hands
                hands.insert(event.hand + 1, HandView([hands[event.hand].cards.pop()]))
            case ev.Settled():
                hand = self.boxes[event.box].hands[event.hand]
                hand.stakes.pop(event.bettor, None)
                hand.tokens.pop(event.bettor, None)
                hand.results[event.bettor] = event
                self._book(event)
            case ev.InsuranceSettled():
                self.boxes[event.box].insurance.pop(event.bettor)
                self._book(event)
            case ev.SideSettled():
                self.boxes[event.box].side_stakes.pop(event.key)
                self.boxes[event.box].side_results[event.key] = event
                self._book(event)
            case ev.DiscardsShuffled():
                self.shoe.left, self.shoe.discards = self.shoe.discards, 0
            case ev.RoundEnded():
                self._end(event.void)

    def _stake(self, event: ev.Staked) -> None:
        if not self.in_round:
            self.clear()
            self.in_round = True
        box = self.boxes[event.box]
        if not box.hands:
            box.hands.append(HandView())
            box.name = event.bettor or box.name  # the first bet on a box is the one in front
        stakes = box.hands[event.hand].stakes
        self.moved[event.bettor] += stakes.get(event.bettor, 0) - event.amount
        stakes[event.bettor] = event.amount
        if event.tokens:
            box.hands[event.hand].tokens[event.bettor] = event.tokens
        elif not event.amount:
            del stakes[event.bettor]

    def _book(self, event: ev.Settled | ev.InsuranceSettled | ev.SideSettled) -> None:
        net = self.boxes[event.box].net
        net[event.bettor] = net.get(event.bettor, 0) + event.net
        self.moved[event.bettor] += event.stake + event.net

    def _end(self, void: bool) -> None:
        self.in_round, self.active = False, None
        hands = [hand for box in self.boxes for hand in box.hands]
        self.shoe.discards += len(self.dealer) + sum(len(hand.cards) for hand in hands)
        if void:
            self.clear()
