"""The chips that people have up for the next round."""

from collections.abc import Iterable
from typing import NamedTuple

from tui_blackjack.engine.boxes import BETS_PER_BOX, Bet, check_bets
from tui_blackjack.engine.errors import IllegalPlay
from tui_blackjack.engine.money import DOLLAR, Cents, dollars, format_money
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.computers import usual_bet
from tui_blackjack.game.seating import Seating

CHIPS = tuple(map(dollars, (1, 5, 25, 100, 500)))


class BetPlace(NamedTuple):
    """A place for one person's bet: their own box, or behind someone else's."""

    box: int
    bettor: str


def chips_for(amount: Cents) -> list[Cents]:
    """The fewest chips, largest first. Cents are left out."""
    chips = []
    for chip in reversed(CHIPS):
        count, amount = divmod(amount, chip)
        chips += [chip] * count
    return chips


class Wagers:
    def __init__(self, rules: Rules, seating: Seating, bets: Iterable[Bet] = ()) -> None:
        """Bets are made to fit the table and the bankrolls. A box without one gets the minimum."""
        self.rules, self.seating = rules, seating
        self._piles: dict[BetPlace, list[Cents]] = {}
        self._restore(bets)
        self.last = self.standing

    def _restore(self, bets: Iterable[Bet]) -> None:
        seats, humans, least = self.seating.seats, self.seating.humans, dollars(self.rules.min_bet)
        wanted = {
            BetPlace(box, name): least for box, name in sorted(seats.items()) if name in humans
        }
        for bet in bets:
            if bet.box in seats and bet.bettor in humans:
                wanted[BetPlace(bet.box, bet.bettor)] = bet.amount
        self._piles = {}
        for place, amount in wanted.items():
            amount = min(max(amount, least), self.most(place)) if amount else 0
            if amount >= least or seats[place.box] == place.bettor:
                self._piles[place] = chips_for(amount if amount >= least else 0)

    def at_table(self, rules: Rules) -> "Wagers":
        """The same people and bets, as far as these rules and their bankrolls allow."""
        seating, bets = self.seating, self.standing
        if seating.boxes != rules.boxes:
            seating = seating.copy()
            moves = seating.resize(rules.boxes)
            bets = [Bet(bet.amount, moves[bet.box], bet.bettor) for bet in bets if bet.box in moves]
        return Wagers(rules, seating, bets)

    def moved_to(self, seating: Seating) -> "Wagers":
        """These bets with new seats. A box that has a new occupant loses its bets."""
        before, after = self.seating.seats, seating.seats
        kept = [bet for bet in self.standing if before.get(bet.box) == after.get(bet.box)]
        return Wagers(self.rules, seating, kept)

    @property
    def standing(self) -> list[Bet]:
        """People's bets. An own box that was cleared is there with nothing in it."""
        return [Bet(sum(pile), *place) for place, pile in self._piles.items()]

    def bets(self, *, watching: bool = False) -> list[Bet]:
        """Every bet on the felt, computer players' too, with the one in front first."""
        seats = self.seating.seats
        bets = [
            Bet(usual_bet(seats[box], self.rules), box, seats[box])
            for box in self.seating.computer_boxes
        ]
        bets += [bet for bet in self.standing if bet.amount and not watching]
        return sorted(bets, key=lambda bet: (bet.box, bet.bettor != seats[bet.box]))

    def amount(self, place: BetPlace) -> Cents:
        return sum(self._piles.get(place, ()))

    def _limits(self, place: BetPlace) -> tuple[Cents, Cents]:
        """What the box still has room for, and what the bettor has for it."""
        others = [bet for bet in self.bets() if (bet.box, bet.bettor) != place]
        on_box = [bet.amount for bet in others if bet.box == place.box]
        behind = [b for b in others if b.box == place.box and b.bettor != self.seating.seats[b.box]]
        full = len(behind) >= BETS_PER_BOX - 1 and place.bettor != self.seating.seats[place.box]
        elsewhere = sum(bet.amount for bet in others if bet.bettor == place.bettor)
        free = self.seating.people[place.bettor].bankroll - elsewhere
        return 0 if full else dollars(self.rules.max_bet) - sum(on_box), free - free % DOLLAR

    def most(self, place: BetPlace) -> Cents:
        return max(min(self._limits(place)), 0)

    def _check_room(self, place: BetPlace, amount: Cents) -> None:
        room, free = self._limits(place)
        if amount > room:
            raise IllegalPlay(
                f"a box takes at most {format_money(dollars(self.rules.max_bet))}"
                + (f", in up to {BETS_PER_BOX} bets" if room < dollars(self.rules.max_bet) else "")
            )
        if amount > free:
            raise IllegalPlay(f"there is only {format_money(free)} to bet")

    def add(self, place: BetPlace, chip: Cents) -> None:
        self._check_room(place, self.amount(place) + chip)
        self._piles.setdefault(place, []).append(chip)

    def check_bet(self, place: BetPlace, amount: Cents) -> None:
        if amount:
            self._check_room(place, amount)
            check_bets(self.rules, [Bet(amount, *place)], {})

    def put(self, place: BetPlace, amount: Cents) -> None:
        self.check_bet(place, amount)
        self._piles[place] = chips_for(amount)

    def undo(self, place: BetPlace) -> None:
        del self._piles.setdefault(place, [])[-1:]

    def repeat(self) -> None:
        self._restore(self.last)

    def check(self, *, watching: bool) -> list[Bet]:
        """The bets to deal to, or the reason why there can be no deal."""
        bets, seats = self.bets(watching=watching), self.seating.seats
        if watching and not bets:
            raise IllegalPlay("there is nobody to watch")
        if not watching and not any(bet.amount for bet in self.standing):
            raise IllegalPlay("place a bet first")
        for box in {bet.box for bet in bets} - {b.box for b in bets if b.bettor == seats[b.box]}:
            raise IllegalPlay(f"box {box + 1} has a bet behind but none in front")
        check_bets(self.rules, bets, {})
        return bets
