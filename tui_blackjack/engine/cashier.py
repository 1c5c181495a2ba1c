"""The chips of one round: what each bettor has left, and what each bet has won or lost."""

from collections.abc import Mapping, Sequence

from tui_blackjack.engine import events as ev
from tui_blackjack.engine import payouts
from tui_blackjack.engine.boxes import Bet, Box, Stake
from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.hands import Ending
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.side_bets import side_winnings


class Cashier:
    """Takes and pays bets, and adds what it does to the round's events."""

    def __init__(
        self, rules: Rules, bets: Sequence[Bet], funds: Mapping[str, Cents], events: list[ev.Event]
    ) -> None:
        self.funds = dict(funds)  # chips not yet staked; a bettor who is not here has no limit
        self.net = {(bet.box, bet.bettor): 0 for bet in bets}
        self._rules = rules
        self._events = events
        for bet in bets:
            self.take(bet.bettor, bet.with_side_bets)
            events.append(ev.Staked(bet.box, 0, bet.bettor, bet.amount))
            for key, amount in bet.side:
                events.append(ev.SideStaked(bet.box, bet.bettor, key, amount))

    def take(self, bettor: str, amount: Cents) -> None:
        if bettor in self.funds:
            self.funds[bettor] -= amount

    def show_stake(self, box: Box, index: int, stake: Stake) -> None:
        self._events.append(ev.Staked(box.number, index, stake.bettor, stake.amount, stake.tokens))

    def settle_hand(self, box: Box, index: int, dealer: Ending) -> None:
        hand = box.hands[index]
        ending = box.ending(hand)
        outcome = payouts.outcome(self._rules, ending, dealer)
        bonus = payouts.bonus_of(self._rules, ending) if outcome is Outcome.BONUS else None
        for stake in list(hand.stakes):
            net = payouts.winnings(self._rules, ending, dealer, *stake.chips)
            self.pay(box, index, stake, outcome, net, bonus.called(hand.cards) if bonus else "")

    def pay(
        self, box: Box, index: int, stake: Stake, how: Outcome, net: Cents, bonus: str = ""
    ) -> None:
        box.hands[index].stakes.remove(stake)
        self._book(box, stake.bettor, stake.amount, net)
        place = box.number, index, stake.bettor
        self._events.append(ev.Settled(*place, how, stake.amount, net, stake.tokens, bonus))

    def settle_insurance(self, box: Box, dealer_blackjack: bool) -> None:
        for bettor, amount in box.insurance.items():
            net = payouts.insurance_winnings(amount, dealer_blackjack)
            self._book(box, bettor, amount, net)
            self._events.append(ev.InsuranceSettled(box.number, bettor, amount, net))
        box.insurance.clear()

    def settle_side_bet(
        self, box: Box, key: str, dealer: Sequence[Card], blackjack: bool = False
    ) -> None:
        hits = self._rules.side_bets[key].hits(box.first_two, dealer, blackjack)
        stake = box.side.pop(key)
        net = side_winnings(stake, hits)
        self._book(box, box.front, stake, net)
        self._events.append(ev.SideSettled(box.number, box.front, key, stake, net, hits))

    def _book(self, box: Box, bettor: str, stake: Cents, net: Cents) -> None:
        self.net[box.number, bettor] += net
        self.take(bettor, -(stake + net))
