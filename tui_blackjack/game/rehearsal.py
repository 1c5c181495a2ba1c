"""The dress rehearsal: one shoe under casino conditions, marked in silence."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from tui_blackjack.coach.coach import entry_of
from tui_blackjack.config.choices import Choices
from tui_blackjack.config.preferences import Settings
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.money import Cents, format_money
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.shoe import cards_before_cut
from tui_blackjack.game import outputs as out
from tui_blackjack.game.commands import Command, lesser, unavailable, unless
from tui_blackjack.game.controller import Controller, Purse
from tui_blackjack.game.game import Game
from tui_blackjack.game.mispay import Mispay, mispay
from tui_blackjack.game.outputs import Output, Outputs
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.shoes import KnownCards
from tui_blackjack.game.startup import practice_game
from tui_blackjack.game.wagers import BetPlace
from tui_blackjack.practice.rehearsal_marks import RehearsalMarks, Skill
from tui_blackjack.practice.rehearsal_terms import RehearsalTerms, RoundBet
from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.storage.state import PLAYER

NO_HELP = "There is no help in a dress rehearsal."
_HELP = ("hint", "values", "why", "count")
_CALLED_OUT = (Outcome.BONUS, Outcome.CHARLIE, Outcome.TWENTY_ONE)  # with their totals
_CARDS_A_BOX = 6  # in two rounds, or a little more


class Reckoning(NamedTuple):
    """None is for what the player could not say."""

    running: float | None = None
    decks: float | None = None


class ReckoningRequest(out.Request[Reckoning], frozen=True):
    """It holds no answers, and it cannot be cancelled: the bet is down."""

    with_decks: bool


class RehearsalController(Controller):
    """A front end calls `sweep` a moment after `cards_lie`, and leaves once it is `finished`."""

    ask_chance = 0.4  # in each round
    mispay_chance = 0.3  # in each round that the player does not lose

    def __init__(
        self, terms: RehearsalTerms, choices: Choices, known: KnownCards | None = None
    ) -> None:
        self.terms, self.marks = terms, RehearsalMarks(terms)
        self.decisions: list[DecisionEntry] = []
        self.hands = 1  # that the bet is spread to
        self.cards_lie = self.finished = False
        self._rng = Random(known.seed if known else None)
        self._mispay: Mispay | None = None
        self._may_call = self._ask_waits = False
        super().__init__(_full_table(terms, known), choices)
        self.shown.view.hide_totals = self.shown.view.hide_cards_left = True
        self.carry_out(lambda: None)

    @property
    def settings(self) -> Settings:
        return self.terms.settings

    @property
    def shoe_over(self) -> bool:
        return bool(self.game.rounds) and not self.game.shoes.shoe

    @property
    def can_bet(self) -> bool:
        return super().can_bet and not self.shoe_over

    def title(self) -> tuple[str, Sequence[str], str]:
        name, wordings, note = super().title()
        return name, wordings, note.replace("practice", "rehearsal")

    def purse(self) -> Purse:
        """While a wrong payment lies on the felt, the chips in hand must not give it away."""
        purse = super().purse()
        short = self._mispay.short if self._mispay and self.cards_lie else 0
        return purse._replace(bankroll=purse.bankroll - short, won=0)

    def commands(self) -> dict[str, Command]:
        return super().commands() | {name: unavailable(name, NO_HELP) for name in _HELP}

    def between_rounds(self) -> list[Command]:
        nothing = unless(self._may_call, "there is no payment of yours to question")
        call = Command("call", "Wrong pay!", self._call, nothing, commits=True)
        if self.shoe_over:
            return [Command("deal", "Scorecard", self.finish, commits=True), call]
        most = self.terms.ramp.most_hands
        hands = self.hands % most + 1
        label = {1: "One hand", 2: "Two hands"}.get(hands, f"{hands} hands")
        one = unless(most > 1, "your ramp plays one hand")
        watch = lesser(
            "watch",
            "Sit out",
            partial(self._bet_is_down, True),
            None,
            wanted=self.terms.ramp.sits_out,
        )
        betting = self.betting.commands(partial(self._bet_is_down, False))
        return [
            *(each for each in betting if each.name not in ("previous", "next", "side", "repeat")),
            call,
            lesser("second_box", label, partial(self._spread, hands), one, wanted=True),
            replace(watch, commits=True),
        ]

    def bet_prompt(self) -> tuple[str, str]:
        if self.shoe_over:
            return f"That was the shoe. {self.key_name('deal')} for your scorecard\nShoe over", ""
        return super().bet_prompt()

    # The bet: chips go on the first box, and each other hand has the same

    def carry_out(self, action: Callable[[], Outputs | None]) -> list[Output]:
        def and_match() -> Outputs:
            yield from action() or ()
            if not self.game.round:
                self._match_bets()

        return super().carry_out(and_match)

    def pick_box(self, box: int) -> list[Output]:
        own = self.game.seating.boxes_of(PLAYER)
        if box not in own[1:] or not self.can_bet:
            return []
        place = own.index(box)
        return self.carry_out(partial(self._spread, place + (self.hands <= place)))

    def _spread(self, hands: int) -> None:
        self.hands = hands

    def _match_bets(self) -> None:
        wagers = self.game.wagers
        first, *others = (BetPlace(box, PLAYER) for box in self.game.seating.boxes_of(PLAYER))
        for number, place in enumerate(others, 2):
            amount = wagers.amount(first)
            fits = number <= self.hands and wagers.least() <= amount <= wagers.most(place)
            wagers.put(place, amount * fits)

    # A round

    def _bet_is_down(self, watching: bool) -> Outputs:
        game = self.game
        bets = [bet.amount for bet in game.wagers.check(watching=watching) if bet.bettor == PLAYER]
        self.sweep()
        self._close_payment()
        self.marks.round += 1
        self.marks.bet(RoundBet(max(bets, default=0), len(bets)), game.seen)
        left = game.shoes.shoe.until_cut_card if game.shoes.shoe else cards_before_cut(game.rules)
        last_chance = not self.marks.asked[Skill.COUNT] and (
            (left or 0) < _CARDS_A_BOX * (game.rules.boxes + 1)
        )
        overdue = self._ask_waits or last_chance
        self._ask_waits = overdue or self._rng.random() < self.ask_chance
        deal = partial(self.deal, watching=watching)
        if self._ask_waits and game.seen.cards and (overdue or self._rng.random() < 0.5):
            return [self._ask(deal)]
        return deal()

    def deal(self, cut: int | None = None, *, watching: bool = False) -> Outputs:
        return self._as_dealt(super().deal(cut, watching=watching))

    def play(self, play: Play, amount: Cents | None = None) -> Outputs:
        question = self.game.question
        outputs = list(super().play(play, amount))
        verdict = self.deciding.last_verdict
        assert question
        assert verdict
        self.marks.play(verdict, self.coach.strategy())
        self.decisions.append(entry_of(verdict, question))
        return self._as_dealt(outputs)

    def decision_shown(self) -> Outputs:
        return [self._ask(lambda: None)] if self._ask_waits else ()

    def round_shown(self) -> Outputs:
        view = self.shown.view
        self.cards_lie = True
        self._may_call = any(PLAYER in box.net for box in view.boxes)
        if view.dealer:  # or the round was void, which has been said
            view.say("")
        return ()

    def sweep(self) -> None:
        self.cards_lie = False
        self.shown.view.clear()

    def finish(self) -> None:
        self._close_payment()
        self.finished = True

    def _ask(self, then: Callable[[], Outputs | None]) -> ReckoningRequest:
        self._ask_waits = False
        system = self.coach.counting.system

        def mark(given: Reckoning) -> Outputs | None:
            self.marks.count(given.running, self.game.seen)
            if system.balanced:
                self.marks.decks(given.decks, self.game.seen, self.shown.view.shoe.discards)
            return then()

        return ReckoningRequest(f"{system.title} count", mark, system.balanced)

    # The dealer's errors

    def _as_dealt(self, outputs: Outputs) -> Outputs:
        for each in outputs:
            yield each._replace(events=self._as_paid(each)) if isinstance(each, out.Cards) else each

    def _as_paid(self, cards: out.Cards) -> list[ev.Event]:
        events = list(cards.events)
        if not self.game.round and self._rng.random() < self.mispay_chance:
            own = (e for e in events if isinstance(e, ev.Settled) and e.bettor == PLAYER)
            if slips := [slip for each in own if (slip := mispay(each, self._rng))]:
                self._mispay = slip = self._rng.choice(slips)
                events[events.index(slip.due)] = slip.paid
        return [
            replace(each, outcome=Outcome.WIN)
            if isinstance(each, ev.Settled) and each.outcome in _CALLED_OUT
            else each
            for each in events
        ]

    def _call(self) -> Outputs:
        slip, self._mispay, self._may_call = self._mispay, None, False
        self.sweep()
        if not slip:
            self.marks.mark(Skill.DEALER, "You questioned a payment that was right.")
            return [out.Remark("The dealer checks: it was paid correctly.", "bad")]
        self.marks.mark(Skill.DEALER)
        return [out.Remark(f"Well spotted. {slip}. You get {format_money(slip.short)}.", "good")]

    def _close_payment(self) -> None:
        if slip := self._mispay:
            self.marks.mark(Skill.DEALER, f"{slip}, and you let it pass.", slip.short)
        self._mispay, self._may_call = None, False


def _full_table(terms: RehearsalTerms, known: KnownCards | None) -> Game:
    """Every box is taken, and there are no side bets."""
    rules = terms.table.rules
    rules = rules.changed({f"side_{key}": "none" for key in rules.side_bets})
    table = replace(terms.table, rules=rules)
    seating = Seating(rules.boxes)
    seating.set_own(terms.ramp.most_hands)
    seating.set_computers(rules.boxes)
    seating.people[PLAYER].bankroll = terms.bankroll
    return practice_game(table, seating, known)
