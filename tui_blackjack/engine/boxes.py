"""Bets, and the hands that they ride on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.errors import IllegalPlay, quoted
from tui_blackjack.engine.hands import Ending, Total, Trio, is_blackjack, trio_of
from tui_blackjack.engine.money import DOLLAR, Cents, dollars, format_money
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.side_bets import SIDE_BETS

BETS_PER_BOX = 3


@dataclass(frozen=True)
class Bet:
    """The first bet listed on a box is in front, and its bettor plays the hand."""

    amount: Cents
    box: int = 0  # 0 is at the dealer's left
    bettor: str = ""
    side: tuple[tuple[str, Cents], ...] = ()  # side bets: a key in SIDE_BETS, and the amount

    @property
    def with_side_bets(self) -> Cents:
        """All that it puts down before the deal."""
        return self.amount + sum(dict(self.side).values())


@dataclass
class Stake:
    """What one bettor has on one hand."""

    bettor: str
    bet: Cents  # the size of one bet, and so of a token
    amount: Cents  # all the money
    first_bet: Cents = 0  # the part of it that was down before the deal
    double: Cents = 0  # the part of it that a double added
    tokens: Cents = 0  # their face value

    @property
    def chips(self) -> tuple[Cents, Cents, Cents, Cents]:
        """As `payouts.winnings` takes them."""
        return self.amount, self.first_bet, self.double, self.tokens


@dataclass
class Hand:
    stakes: list[Stake]  # those not yet settled
    cards: list[Card] = field(default_factory=list)
    total: Total = Total()  # noqa: RUF009 (it cannot change)
    surrendered: bool = False
    doubled: bool = False
    rescued: bool = False

    def add(self, card: Card) -> None:
        self.cards.append(card)
        self.total = self.total.plus(card.value)

    def split(self, stakes: list[Stake]) -> "Hand":
        """Give up the second card, to start a new hand with these stakes."""
        new = Hand(stakes)
        new.add(self.cards.pop())
        self.total = Total().plus(self.cards[0].value)
        return new


@dataclass
class Box:
    number: int
    front: str
    hands: list[Hand]
    hidden: bool
    side: dict[str, Cents]  # side bets not yet settled
    insurance: dict[str, Cents] = field(default_factory=dict)
    first_two: tuple[Card, ...] = ()  # as dealt

    def ending(self, hand: Hand) -> Ending:
        points, cards = hand.total.points, len(hand.cards)
        blackjack = is_blackjack(hand.total, cards, len(self.hands))
        trio = trio_of(hand.cards) if points == 21 else Trio.NONE
        return Ending(points, blackjack, hand.surrendered, cards, hand.doubled, hand.rescued, trio)


def check_bets(rules: Rules, bets: Sequence[Bet], bankrolls: Mapping[str, Cents]) -> None:
    """Refuse bets that the table would not take. A bettor without a bankroll has no limit."""
    if not bets:
        raise IllegalPlay("there is no bet on the table")
    least, most = dollars(rules.min_bet), dollars(rules.max_bet)
    funds = dict(bankrolls)
    for bet in bets:
        if not 0 <= bet.box < rules.boxes:
            raise IllegalPlay(f"there is no box {bet.box + 1} at a table of {rules.boxes}")
        if bet.amount % DOLLAR:
            raise IllegalPlay(f"a bet is whole dollars, not {format_money(bet.amount)}")
        if bet.amount < least:
            raise IllegalPlay(f"the minimum bet is {format_money(least)}")
        together = [other for other in bets if other.box == bet.box]
        if len(together) > BETS_PER_BOX or len({each.bettor for each in together}) < len(together):
            raise IllegalPlay(f"a box holds at most {BETS_PER_BOX} bets, one for each bettor")
        if sum(each.amount for each in together) > most:
            raise IllegalPlay(f"the maximum bet on a box is {format_money(most)}")
        if bet.side:
            _check_side_bets(rules, bet, in_front=bet is together[0])
        if bet.bettor in funds:
            funds[bet.bettor] -= bet.with_side_bets
            if funds[bet.bettor] < 0:
                raise IllegalPlay(f"there is only {format_money(bankrolls[bet.bettor])} to bet")


def _check_side_bets(rules: Rules, bet: Bet, in_front: bool) -> None:
    if not in_front:
        raise IllegalPlay("only the bettor in front can make a side bet")
    if len(dict(bet.side)) < len(bet.side):
        raise IllegalPlay("a box holds one side bet of each kind")
    for key, amount in bet.side:
        if key not in rules.side_bets:
            title = SIDE_BETS[key].title if key in SIDE_BETS else quoted(key)
            raise IllegalPlay(f"this table does not offer the side bet {title}")
        if amount % DOLLAR or not DOLLAR <= amount <= bet.amount:
            raise IllegalPlay(
                f"a side bet is whole dollars, from $1 to the box's bet of "
                f"{format_money(bet.amount)}, not {format_money(amount)}"
            )


def boxes_in_play(bets: Iterable[Bet], hidden: Iterable[int]) -> list[Box]:
    boxes: dict[int, Box] = {}
    for bet in bets:
        if bet.box not in boxes:
            boxes[bet.box] = Box(bet.box, bet.bettor, [Hand([])], bet.box in hidden, dict(bet.side))
        stake = Stake(bet.bettor, bet.amount, bet.amount, first_bet=bet.amount)
        boxes[bet.box].hands[0].stakes.append(stake)
    return [boxes[number] for number in sorted(boxes)]
