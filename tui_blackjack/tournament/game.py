"""A tournament as a game: bets in turn from the button, and every step saved in a note."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import field
from msgspec.structs import replace

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.errors import IllegalPlay
from tui_blackjack.engine.money import Cents, format_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.game import Game
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.shoes import KnownCards, Shoes
from tui_blackjack.game.wagers import BetPlace, Wagers
from tui_blackjack.storage.entries import RoundEntry
from tui_blackjack.storage.notes import Note
from tui_blackjack.storage.state import PLAYER, GameState
from tui_blackjack.tournament.contests import Contest, draw_lot
from tui_blackjack.tournament.position import LEAST_BET, ROUNDS, SEATS, UNGRADED_ROUNDS, Position
from tui_blackjack.tournament.rivals import DICE, RIVALS
from tui_blackjack.tournament.scorecard import Scorecard

DRILL = "tournament"  # the name that its decisions are counted under


class TournamentNote(Note):
    """A tournament from its first bet until its results have been seen."""

    seed: str = ""
    state: GameState | None = None
    played: int = 0  # rounds
    placed: dict[str, Cents] = field(default_factory=dict)  # this round's bets, in their order
    last: dict[str, tuple[Cents, Cents]] = field(default_factory=dict)  # a bet, and its net
    went_out: dict[str, int] = field(default_factory=dict)  # in which round
    cards: dict[str, Scorecard] = field(default_factory=dict)  # of the people


class Standing(NamedTuple):
    place: int  # shared in a tie
    name: str
    chips: Cents
    out_in: int  # the round, or 0


class BetsInTurn(Wagers):
    """The felt has the bets placed so far, and the chips of the person whose turn it is."""

    def __init__(self, rules: Rules, seating: Seating, bets: Iterable[Bet] = ()) -> None:
        self.placed: dict[str, Cents] = {}
        self.turn = ""
        super().__init__(rules, seating, bets)

    def at_table(self, rules: Rules) -> "BetsInTurn":
        return BetsInTurn(rules, self.seating, self.standing)

    def bets(self, *, watching: bool = False) -> list[Bet]:
        amounts = {b.bettor: b.amount for b in self.standing if b.bettor == self.turn} | self.placed
        seats = sorted(self.seating.seats.items())
        return [Bet(amounts[name], box, name) for box, name in seats if amounts.get(name)]


class Tournament(Game):
    """Rivals bet by themselves, so `turn` is always a person. `home` is the player's own game."""

    wagers: BetsInTurn

    def __init__(self, contest: Contest, table: Preset, note: TournamentNote, home: Game) -> None:
        state = note.state
        assert state and {each.name for each in state.people} <= {*note.cards, *RIVALS}
        seating, shoes = Seating(SEATS, state.people, state.seats), Shoes(table.rules)
        if state.shoe:
            shoes.restore(state.shoe)
        wagers = BetsInTurn(table.rules, seating, state.bets)
        super().__init__(table, home.saved, wagers, shoes, practice=False)
        self.contest, self.note, self._home = contest, note, home
        self._take_bets()
        if state.answers is not None:
            self.resume(state)

    # Where things stand

    @property
    def players(self) -> list[str]:
        """Those still in, from the button on."""
        first = draw_lot(self.note.seed, "button") + self.note.played
        names = (self.seating.seats[(first + step) % SEATS] for step in range(SEATS))
        return [name for name in names if name not in self.note.went_out]

    @property
    def turn(self) -> str:
        """The person who bets next, if anyone does."""
        return self.wagers.turn

    @property
    def deals_next(self) -> bool:
        """Whether no other person bets after this one."""
        waiting = set(self.players) - {self.turn, *self.note.placed}
        return all(map(self.seating.is_computer, waiting))

    @property
    def over(self) -> bool:
        players = self.players
        nobody_left = len(players) < 2 or all(map(self.seating.is_computer, players))
        return self.note.played == ROUNDS or nobody_left

    @property
    def rounds_left(self) -> int:
        return 0 if self.over else ROUNDS - self.note.played

    @property
    def graded(self) -> bool:
        return self.note.played < ROUNDS - UNGRADED_ROUNDS

    @property
    def winners(self) -> list[str]:
        return [each.name for each in self.standings() if each.place == 1]

    def place_of(self, name: str) -> BetPlace:
        return BetPlace(self.seating.boxes_of(name)[0], name)

    def position(self, name: str) -> Position:
        others = {each: self.bankroll(each) for each in self.players if each != name}
        last = self.note.last.get(name, (LEAST_BET, 0))
        placed = dict(self.note.placed)
        return Position(self.bankroll(name), others, placed, self.rounds_left, *last)

    def standings(self) -> list[Standing]:
        """By chips. Those who are out come last, by how long they lasted and with how much."""

        def merit(name: str) -> tuple[int, Cents]:
            if name in self.note.went_out:
                return self.note.went_out[name], self.bankroll(name) - self.note.last[name][1]
            return ROUNDS + 1, self.bankroll(name)

        names = sorted(self.seating.people, key=merit, reverse=True)
        return [
            Standing(
                1 + sum(merit(other) > merit(name) for other in names),
                name,
                self.bankroll(name),
                self.note.went_out.get(name, 0),
            )
            for name in names
        ]

    # Steps

    def place_bet(self) -> None:
        """The bet of the person whose turn it is stands, and the rivals after them bet."""
        if not self.turn:
            raise IllegalPlay("it is nobody's turn to bet")
        amount = self.wagers.amount(self.place_of(self.turn))
        if amount < LEAST_BET:
            raise IllegalPlay(f"everyone bets in every round, at least {format_money(LEAST_BET)}")
        self.note.placed[self.turn] = amount
        self._take_bets()
        if self.turn:
            self.save()

    def deal(self, *, watching: bool = False, cut: int | None = None) -> list[ev.Event]:
        if self.turn or self.over:
            raise IllegalPlay("the tournament is over" if self.over else "a bet is still to come")
        if not self.shoes.shoe:
            seed = draw_lot(self.note.seed, "shuffle", self.note.played)
            self.shoes = Shoes(self.rules, KnownCards(seed))
        return super().deal()

    def _take_bets(self) -> None:
        note, wagers = self.note, self.wagers
        wagers.placed, wagers.turn = note.placed, ""
        for name in () if self.over else self.players:
            if name in note.placed:
                continue
            if not self.seating.is_computer(name):
                wagers.turn = name
                return
            throw = draw_lot(note.seed, "throw", note.played, name) % DICE
            note.placed[name] = RIVALS[name].bet(self.position(name), throw)

    def finish_round(self, round_: Round, seed: str) -> RoundEntry:
        entry, note = super().finish_round(round_, seed), self.note
        graded, note.played, note.placed = self.graded, note.played + 1, {}
        for bet in round_.bets:
            note.last[bet.bettor] = (bet.amount, round_.net[bet.box, bet.bettor])
            if self.is_broke(bet.bettor):
                note.went_out[bet.bettor] = note.played
                if graded and bet.bettor in note.cards:
                    note.cards[bet.bettor].left_early = True
        for standing in self.standings() if self.over else ():
            if standing.name in note.cards:
                note.cards[standing.name].place = standing.place
        self._take_bets()
        return entry

    def save(self, finished: RoundEntry | None = None) -> None:
        """One transaction holds the step, its verdict and, after the last step, the record."""
        decisions, self.round_decisions = self.round_decisions, []
        for decision in decisions:
            self.note.cards[decision.person].add(decision)
        self.note.state = self.state()
        notes = {self.contest.key: self.note.dump()}
        if self.over:
            record = self.contest.record(self.saved)
            record.add(self.note.cards[PLAYER])
            notes[self.contest.record_key] = record.dump()
        # These chips are not money, so a mistake is priced at the usual bet, as in a drill.
        priced = [replace(each, stake=self._home.usual_bet) for each in decisions]
        self.saved.commit(PLAYER, notes, drill=DRILL, table=self.table.title, decisions=priced)
