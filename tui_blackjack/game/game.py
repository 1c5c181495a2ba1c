"""Deals round after round, keeps the bankrolls, and saves each step before it is shown."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from tui_blackjack.coach.results import BetTiming, result_of
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.errors import IllegalPlay
from tui_blackjack.engine.money import Cents, dollars
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.questions import Question
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe
from tui_blackjack.game.computers import DEFAULT_STYLE, STYLES
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.shoes import Shoes
from tui_blackjack.game.wagers import Wagers
from tui_blackjack.storage.entries import DecisionEntry, RoundEntry
from tui_blackjack.storage.record import record_of
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.state import BUY_IN, PLAYER, GameState, Person, SavedShoe


def in_front(bets: Sequence[Bet]) -> dict[int, str]:
    """Whose bet is the first on each box."""
    return {bet.box: bet.bettor for bet in reversed(bets)}


def computers_boxes(bets: Sequence[Bet], is_computer: Callable[[str], bool]) -> list[int]:
    """The boxes where a computer player has the front bet."""
    return [box for box, name in in_front(bets).items() if is_computer(name)]


class Game:
    """Computer players answer inside `deal` and `play`, so `question` is always for a person."""

    def __init__(
        self, table: Preset, saved: SavedGame, wagers: Wagers, shoes: Shoes, *, practice: bool
    ) -> None:
        self.table, self.saved, self.wagers, self.shoes = table, saved, wagers, shoes
        self.practice = practice
        self.round: Round | None = None  # in progress
        self.won: Counter[str] = Counter()  # since sitting down
        self.rounds = 0
        self.hinted = self.warned = False  # about the decision that waits
        # What to save in place of the seats and bets that flags shaped for this run alone.
        self.home_wagers: Wagers | None = None
        self.home_rules: Rules | None = None  # of the player's own table, if flags chose another
        # A past round that is being played again: computer players repeat it while they can.
        self.script: Sequence[ev.Event] = ()
        self._after_round: list[Callable[[], None]] = []
        self._shoe_before: SavedShoe | None = None
        self._answers: list[tuple[Play, Cents | None]] = []
        self.round_decisions: list[DecisionEntry] = []
        self._timing = BetTiming()

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def seating(self) -> Seating:
        return self.wagers.seating

    @property
    def people(self) -> list[Person]:
        """Everyone who has played at this keyboard, the player first."""
        return [person for person in self.seating.people.values() if person.style is None]

    @property
    def seen(self) -> SeenCards:
        return self.shoes.seen

    @property
    def question(self) -> Question | None:
        return self.round.question if self.round else None

    @property
    def step(self) -> int:
        """How many decisions this round has had."""
        return sum(isinstance(e, ev.Decided) for e in self.round.events) if self.round else 0

    @property
    def usual_bet(self) -> Cents:
        own = [bet.amount for bet in self.wagers.standing if bet.bettor == PLAYER]
        return max([*own, dollars(self.rules.min_bet)])

    def bankroll(self, name: str) -> Cents:
        """During a round, this still includes the chips that are staked."""
        return self.seating.people[name].bankroll

    def deal(self, *, watching: bool = False, cut: int | None = None) -> list[ev.Event]:
        if self.round:
            raise IllegalPlay("the round is not over")
        bets = self.wagers.check(watching=watching)
        for bet in bets:
            if self.seating.is_computer(bet.bettor) and self.bankroll(bet.bettor) < bet.amount:
                self._top_up(bet.bettor)
        if not self.shoes.shoe:
            self.shoes.shuffle(cut)
        return self._play_computers_and_save(self._start(bets), 0)

    def play(
        self, play: Play, amount: Cents | None = None, graded: DecisionEntry | None = None
    ) -> list[ev.Event]:
        if not self.round:
            raise IllegalPlay("no round is being played")
        before = len(self.round.events)
        self._answer(self.round, play, amount)
        self.round_decisions += [graded] if graded else []
        self.hinted = self.warned = False
        return self._play_computers_and_save(self.round, before)

    def note_help(self, *, hinted: bool = False, warned: bool = False) -> None:
        """Saved at once, so that leaving and coming back does not make the play an unaided one."""
        helped = (self.hinted or hinted, self.warned or warned)
        if self.question and helped != (self.hinted, self.warned):
            self.hinted, self.warned = helped
            self.save()

    def resume(self, state: GameState) -> None:
        """Play the saved answers again, up to the decision that was waiting."""
        round_ = self._start(list(state.dealt))
        for play, amount in state.answers or ():
            self._answer(round_, play, amount)
        self.round_decisions = list(state.graded)
        self.hinted, self.warned = state.hinted, state.warned
        self._play_computers_and_save(round_, 0)

    def _start(self, bets: list[Bet]) -> Round:
        assert self.shoes.shoe
        self._shoe_before, self._answers, self.round_decisions = self.shoes.snapshot(), [], []
        staked = {person.name: 0 for person in self.people}
        for bet in (bet for bet in bets if bet.bettor in staked):
            staked[bet.bettor] += bet.amount
        self._timing.note(self.rules, self.seen, staked)
        others = computers_boxes(bets, self.seating.is_computer)
        bankrolls = {bet.bettor: self.bankroll(bet.bettor) for bet in bets}
        self.round = Round(self.rules, self.shoes.shoe, bets, bankrolls, others)
        return self.round

    def _answer(self, round_: Round, play: Play, amount: Cents | None = None) -> None:
        round_.play(play, amount)
        self._answers.append((play, amount))

    def _play_computers_and_save(self, round_: Round, first_event: int) -> list[ev.Event]:
        shoe = self.shoes.shoe
        assert shoe
        while round_.question and self.seating.is_computer(round_.question.bettor):
            self._answer(round_, self._computers_play(round_, shoe))
        events = round_.events[first_event:]
        for event in events:
            self.seen.watch(event)
        self.save(None if round_.question else self.finish_round(round_, str(shoe.seed)))
        return events

    def _computers_play(self, round_: Round, shoe: Shoe) -> Play:
        assert round_.question
        so_far = len(round_.events)
        if round_.events == self.script[:so_far]:
            scripted = self.script[so_far]
            if isinstance(scripted, ev.Decided) and scripted.play in round_.legal_plays:
                return scripted.play
        style = STYLES[self.seating.people[round_.question.bettor].style or DEFAULT_STYLE]
        # Hunches come from the shoe's seed, so that one seed gives one game.
        return style.choose(round_.question, Random(f"{shoe.seed} {len(shoe.cards)} {so_far}"))

    def finish_round(self, round_: Round, seed: str) -> RoundEntry:
        from tui_blackjack.strategy.long_run import dealt_edge  # NumPy waits for the first frame

        computers, results = [], []
        for name in dict.fromkeys(bet.bettor for bet in round_.bets):
            net = round_.net_of(name)
            self.seating.people[name].bankroll += net
            self.won[name] += net
            if self.seating.is_computer(name):
                computers.append(name)
            else:
                results.append(
                    result_of(round_, name, self.bankroll(name), self._timing.collect(name))
                )
        entry = RoundEntry(
            time=time.time(),
            table=self.table.title,
            record=record_of(round_),
            net=tuple(round_.net.values()),
            computers=tuple(computers),
            results=tuple(results),
            decisions=tuple(self.round_decisions),
            edge=dealt_edge(self.rules),
            seed=seed,
            cut=self.shoes.cut,
        )
        self.round = None
        self.rounds += 1
        self.shoes.round_over(len(round_.cards))
        while self._after_round:
            self._after_round.pop(0)()
        self.wagers = self.wagers.at_table(self.rules)
        return entry

    def _between_rounds(self, change: Callable[[], None]) -> None:
        """Make a change now, or after the round that is on."""
        if self.round:
            self._after_round.append(change)
        else:
            change()

    def change_table(self, table: Preset) -> None:
        def change() -> None:
            self.table = table
            self.shoes.change_rules(table.rules)
            self.wagers = self.wagers.at_table(table.rules)

        self._between_rounds(change)

    def change_seats(self, own: int | None, computers: int | None = None) -> None:
        def change() -> None:
            seating = self.seating.copy()
            if computers is not None:
                seating.set_computers(0)
            if own is not None:
                seating.set_own(own)
            if computers is not None:
                seating.set_computers(computers)
            self.wagers = self.wagers.moved_to(seating)

        self._between_rounds(change)

    def reseat(self, seating: Seating) -> None:
        self.wagers, self.home_wagers = self.wagers.moved_to(seating), None
        self.save()

    def is_broke(self, name: str) -> bool:
        return self.bankroll(name) < dollars(self.rules.min_bet)

    @property
    def buy_in(self) -> Cents:
        return max(BUY_IN, dollars(20 * self.rules.min_bet))

    def _top_up(self, name: str) -> None:
        self.seating.people[name].bankroll += self.buy_in

    def practise_if_dearer(self) -> None:
        """Stop saving if a flag chose a dearer table: a rebuy there must not be kept."""
        if self.home_rules and self.rules.min_bet > self.home_rules.min_bet and not self.practice:
            self.practice = True
            self.saved.leave_file(
                "This table's minimum bet is more than the bankroll, so from here on this is a "
                "practice game. Your saved bankroll stays as it is."
            )

    def end_visit(self) -> None:
        """The player has chosen a table for good, in place of the one that flags chose."""
        if self.home_rules:
            self.home_rules = None
            if self.home_wagers and self.home_wagers.seating.seats == self.seating.seats:
                self.home_wagers = None

    def rebuy(self, name: str) -> None:
        self.practise_if_dearer()
        self._top_up(name)
        self._restart_bets(name)

    def reset_bankroll(self, amount: Cents = BUY_IN) -> None:
        if self.round:
            raise IllegalPlay("finish this round before you reset the bankroll")
        self.seating.people[PLAYER].bankroll, self.won[PLAYER] = amount, 0
        self._restart_bets(PLAYER)

    def _restart_bets(self, name: str) -> None:
        others = [bet for bet in self.wagers.standing if bet.bettor != name]
        self.wagers = Wagers(self.rules, self.seating, others)
        self.save()

    def save(self, finished: RoundEntry | None = None) -> None:
        self.saved.save(self.state(), finished)

    def state(self) -> GameState:
        """All that is needed to take this game up again."""
        lasting = self.home_wagers or self.wagers
        state = GameState(
            table=self.table.title,
            rules=self.rules.differences(),
            people=list(self.seating.people.values()),
            seats=lasting.seating.seats,
            boxes=lasting.seating.boxes,
            bets=lasting.standing,
            shoe=self._shoe_before if self.round else self.shoes.snapshot(),
            parked=self.shoes.parked,
        )
        if self.round:
            state.answers, state.dealt = self._answers, self.round.bets
            state.graded = tuple(self.round_decisions)
            state.hinted, state.warned = self.hinted, self.warned
        return state
