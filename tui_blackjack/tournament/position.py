"""What anyone at a tournament's table knows when it is their turn to bet: chips, and no cards."""

from collections.abc import Mapping
from dataclasses import dataclass

from tui_blackjack.engine.money import DOLLAR, Cents, dollars

SEATS = 5
ROUNDS = 15
UNGRADED_ROUNDS = 3  # the last ones
PLACES_THROUGH = 2
CHIPS_AT_START = dollars(1000)
LEAST_BET, MOST_BET = dollars(25), dollars(500)
BET_STEP = dollars(5)
_CUSHION = dollars(100)  # before the last round, a bare lead is soon lost again


@dataclass(frozen=True)
class Position:
    chips: Cents
    others: Mapping[str, Cents]  # the chips of those still in
    placed: Mapping[str, Cents]  # this round's bets so far, in their order
    rounds_left: int  # with this one
    last_bet: Cents = LEAST_BET
    last_net: Cents = 0

    @property
    def most(self) -> Cents:
        return min(MOST_BET, self.chips - self.chips % DOLLAR)

    def within_limits(self, bet: Cents) -> Cents:
        return min(max(bet - bet % BET_STEP, LEAST_BET), self.most)

    def to_pass(self, *, they_win: bool, later_bets: Cents = 0) -> Cents:
        """The least win that would put this player in the top two. It may be beyond the limits.

        If `they_win`, so does every other bet; those yet to be placed count as `later_bets`.
        """
        totals = sorted(
            chips + they_win * self.placed.get(name, min(later_bets, chips))
            for name, chips in self.others.items()
        )
        gap = totals[-PLACES_THROUGH] - self.chips if len(totals) >= PLACES_THROUGH else -1
        return max(gap - gap % BET_STEP + BET_STEP, 0)

    @property
    def is_through(self) -> bool:
        """Whether these chips would do, if the tournament ended now."""
        return sum(chips > self.chips for chips in self.others.values()) < PLACES_THROUGH

    def bet_by_standings(self) -> Cents:
        """Enough to be in the top two if all hands win, for hands mostly win and lose together."""
        if self.rounds_left == 1:
            return self.within_limits(self.to_pass(they_win=True, later_bets=MOST_BET))
        if self.is_through:
            return LEAST_BET
        return self.within_limits(self.to_pass(they_win=True, later_bets=_CUSHION) + _CUSHION)
