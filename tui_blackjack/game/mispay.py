"""A dealer's error. It is made on a copy of a result, which only the felt is shown."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from tui_blackjack.engine.events import Settled
from tui_blackjack.engine.money import DOLLAR, Cents, format_money
from tui_blackjack.engine.payouts import Outcome


class Mispay(NamedTuple):
    due: Settled
    paid: Settled

    @property
    def short(self) -> Cents:
        return self.due.net - self.paid.net

    def __str__(self) -> str:
        due, paid = self.due.net, self.paid.net
        hand = "blackjack" if self.due.outcome is Outcome.BLACKJACK else "winning hand"
        if not due:
            return f"The dealer took your {format_money(-paid)} on a push"
        if paid > 0:
            return f"The dealer paid your {hand} {format_money(paid)}, not {format_money(due)}"
        did = "took your bet on" if paid else "pushed"
        return f"The dealer {did} a {hand} that was due {format_money(due)}"


def mispay(due: Settled, rng: Random) -> Mispay | None:
    """One of the slips that dealers make, always in the house's favour. A loss has none."""
    if due.net < 0 or not due.stake:
        return None
    if not due.net:
        slips = [(Outcome.LOSE, -due.stake)]
    elif due.net > due.stake:
        slips = [(Outcome.WIN, due.stake)]
    else:
        half = due.net // DOLLAR // 2 * DOLLAR
        slips = [(Outcome.PUSH, 0), (Outcome.LOSE, -due.stake), (Outcome.WIN, half)]
    outcome, net = rng.choice(slips)
    return Mispay(due, replace(due, outcome=outcome, net=net))
