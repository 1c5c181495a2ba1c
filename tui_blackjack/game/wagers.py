"""The chips that people have up for the next round."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tui_blackjack.engine.boxes import BETS_PER_BOX, Bet, check_bets
from tui_blackjack.engine.errors import IllegalPlay, Unreadable
from tui_blackjack.engine.money import DOLLAR, Cents, dollars, format_money, parse_whole_dollars
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.computers import usual_bet
from tui_blackjack.game.seating import Seating

CHIPS = tuple(map(dollars, (1, 5, 25, 100, 500)))
LARGEST_BANKROLL = dollars(10_000_000)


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


def read_bankroll(words: str) -> Cents:
    if not DOLLAR <= (amount := parse_whole_dollars(words)) <= LARGEST_BANKROLL:
        raise Unreadable(f"a bankroll is from $1 to {format_money(LARGEST_BANKROLL)}")
    return amount


class Wagers:
    """A method that takes `side` acts on the side bet of that key, or with None on the main bet."""

    def __init__(self, rules: Rules, seating: Seating, bets: Iterable[Bet] = ()) -> None:
        """Bets are made to fit the table and the bankrolls. A box without one gets the minimum."""
        self.rules, self.seating = rules, seating
        self._piles: dict[BetPlace, list[Cents]] = {}
        self._side_piles: dict[tuple[BetPlace, str], list[Cents]] = {}
        self._restore(list(bets))
        self.last = self.standing

    def _restore(self, bets: list[Bet]) -> None:
        seats, humans, least = self.seating.seats, self.seating.humans, dollars(self.rules.min_bet)
        wanted = {
            BetPlace(box, name): least for box, name in sorted(seats.items()) if name in humans
        }
        for bet in bets:
            if bet.box in seats and bet.bettor in humans:
                wanted[BetPlace(bet.box, bet.bettor)] = bet.amount
        self._piles, self._side_piles = {}, {}
        for place, amount in wanted.items():
            amount = min(max(amount, least), self.most(place)) if amount else 0
            if amount >= least or seats[place.box] == place.bettor:
                self._piles[place] = chips_for(amount if amount >= least else 0)
        for bet in bets:
            place = BetPlace(bet.box, bet.bettor)
            for side, amount in bet.side:
                if side in self.rules.side_bets and seats.get(bet.box) == bet.bettor:
                    self._side_piles[place, side] = chips_for(min(amount, self.most(place, side)))

    def at_table(self, rules: Rules) -> "Wagers":
        """The same people and bets, as far as these rules and their bankrolls allow."""
        seating, bets = self.seating, self.standing
        if seating.boxes != rules.boxes:
            seating = seating.copy()
            moves = seating.resize(rules.boxes)
            bets = [replace(bet, box=moves[bet.box]) for bet in bets if bet.box in moves]
        return Wagers(rules, seating, bets)

    def moved_to(self, seating: Seating) -> "Wagers":
        """These bets with new seats. A box that has a new occupant loses its bets."""
        before, after = self.seating.seats, seating.seats
        kept = [bet for bet in self.standing if before.get(bet.box) == after.get(bet.box)]
        return Wagers(self.rules, seating, kept)

    @property
    def standing(self) -> list[Bet]:
        """People's bets. An own box that was cleared is there with nothing in it."""
        return [Bet(sum(pile), *place, self._sides(place)) for place, pile in self._piles.items()]

    def _sides(self, place: BetPlace) -> tuple[tuple[str, Cents], ...]:
        amounts = ((side, self.amount(place, side)) for side in self.rules.side_bets)
        return tuple((side, amount) for side, amount in amounts if amount)

    def bets(self, *, watching: bool = False) -> list[Bet]:
        """Every bet on the felt, computer players' too, with the one in front first."""
        seats = self.seating.seats
        bets = [
            Bet(usual_bet(seats[box], self.rules), box, seats[box])
            for box in self.seating.computer_boxes
        ]
        bets += [bet for bet in self.standing if bet.amount and not watching]
        return sorted(bets, key=lambda bet: (bet.box, bet.bettor != seats[bet.box]))

    def amount(self, place: BetPlace, side: str | None = None) -> Cents:
        return sum(self._side_piles.get((place, side), ()) if side else self._piles.get(place, ()))

    def _limits(self, place: BetPlace, side: str | None) -> tuple[Cents, Cents]:
        """The most that the box has room for, and the most that the bettor can afford."""
        bets, front = self.bets(), self.seating.seats[place.box]
        down = sum(bet.with_side_bets for bet in bets if bet.bettor == place.bettor)
        free = self.seating.people[place.bettor].bankroll - down + self.amount(place, side)
        free -= free % DOLLAR
        if side:
            return self.amount(place), free
        others = [bet for bet in bets if bet.box == place.box and bet.bettor != place.bettor]
        full = place.bettor != front and sum(b.bettor != front for b in others) >= BETS_PER_BOX - 1
        return 0 if full else dollars(self.rules.max_bet) - sum(b.amount for b in others), free

    def most(self, place: BetPlace, side: str | None = None) -> Cents:
        return max(min(self._limits(place, side)), 0)

    def _check_room(self, place: BetPlace, amount: Cents, side: str | None) -> None:
        room, free = self._limits(place, side)
        if amount > room and side:
            over = f"a side bet is at most the main bet, which is {format_money(room)}"
            raise IllegalPlay(over if room else "a side bet needs a main bet beside it")
        if amount > room:
            raise IllegalPlay(
                f"a box takes at most {format_money(dollars(self.rules.max_bet))}"
                + (f", in up to {BETS_PER_BOX} bets" if room < dollars(self.rules.max_bet) else "")
            )
        if amount > free:
            raise IllegalPlay(f"there is only {format_money(free)} to bet")

    def _pile(self, place: BetPlace, side: str | None) -> list[Cents]:
        if side:
            return self._side_piles.setdefault((place, side), [])
        return self._piles.setdefault(place, [])

    def _trim_sides(self, place: BetPlace) -> None:
        for side, amount in self._sides(place):
            if amount > self.amount(place):
                self._side_piles[place, side] = chips_for(self.amount(place))

    def add(self, place: BetPlace, chip: Cents, side: str | None = None) -> None:
        self._check_room(place, self.amount(place, side) + chip, side)
        self._pile(place, side).append(chip)

    def check_bet(self, place: BetPlace, amount: Cents, side: str | None = None) -> None:
        if amount:
            self._check_room(place, amount, side)
        if amount and not side:
            check_bets(self.rules, [Bet(amount, *place)], {})

    def put(self, place: BetPlace, amount: Cents, side: str | None = None) -> None:
        self.check_bet(place, amount, side)
        self._pile(place, side)[:] = chips_for(amount)
        self._trim_sides(place)

    def undo(self, place: BetPlace, side: str | None = None) -> None:
        del self._pile(place, side)[-1:]
        self._trim_sides(place)

    def least(self, side: str | None = None) -> Cents:
        return DOLLAR if side else dollars(self.rules.min_bet)

    def double(self, place: BetPlace, side: str | None = None) -> None:
        """Twice the bet, or as near to that as the limits and the bankroll allow."""
        now, least, most = self.amount(place, side), self.least(side), self.most(place, side)
        twice = max(2 * now, least)
        self.put(place, min(twice, most) if most > now and most >= least else twice, side)

    def halve(self, place: BetPlace, side: str | None = None) -> None:
        now, least = self.amount(place, side), self.least(side)
        if now <= least:
            raise IllegalPlay(f"the minimum bet is {format_money(least)}")
        self.put(place, max(dollars(now // DOLLAR // 2), least), side)

    def repeat(self) -> None:
        self._restore(self.last)

    def check(self, *, watching: bool) -> list[Bet]:
        """The bets to deal to, or the reason why there can be no deal."""
        bets, seats = self.bets(watching=watching), self.seating.seats
        if watching and not bets:
            return [self._passer_by()]
        if not watching and not any(bet.amount for bet in self.standing):
            raise IllegalPlay("place a bet first")
        for box in {bet.box for bet in bets} - {b.box for b in bets if b.bettor == seats[b.box]}:
            raise IllegalPlay(f"box {box + 1} has a bet behind but none in front")
        check_bets(self.rules, bets, {})
        return bets

    def _passer_by(self) -> Bet:
        """With nobody to watch, a computer player stops for one round, so that the shoe moves."""
        with_one = self.seating.copy()
        with_one.set_computers(1)
        for box in with_one.computer_boxes:
            name = with_one.seats[box]
            self.seating.people.setdefault(name, with_one.people[name])
            return Bet(usual_bet(name, self.rules), box, name)
        raise IllegalPlay("there is nobody to watch")
