"""Runs the table for any front end: commands in, things to show out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from tui_blackjack.coach.coach import Coach
from tui_blackjack.config.choices import Choices
from tui_blackjack.config.keymap import ACTIONS, ALWAYS, BETTING, key_label, keys_for
from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.tables import current_table
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.shoe import shoe_size
from tui_blackjack.game import commentary
from tui_blackjack.game import outputs as out
from tui_blackjack.game.answers import answer_commands
from tui_blackjack.game.betting import NO_SIDE_BETS, Betting
from tui_blackjack.game.commands import Command, lesser, unavailable, unless
from tui_blackjack.game.deciding import Deciding
from tui_blackjack.game.game import Game
from tui_blackjack.game.moves import Moves
from tui_blackjack.game.outputs import Output, Outputs
from tui_blackjack.game.placard import at_a_glance, limits
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.shown_state import ShownState
from tui_blackjack.game.side_prices import new_prices
from tui_blackjack.game.wording import sentence
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.strategy.counting.systems import format_decks

QUIZ_EVERY = 3  # rounds


class Purse(NamedTuple):
    name: str  # empty when only one person plays
    bankroll: Cents
    won: Cents
    score: str
    tick: str = ""  # wordings, after a right play


class Controller:
    """A front end lists `commands`, calls `run`, and shows what comes back and `shown.view`.

    Another kind of table is a subclass that overrides the methods under "What a table decides".
    """

    takes_bets = True

    def __init__(self, game: Game, choices: Choices, notices: Sequence[str] = ()) -> None:
        self.choices, self.keys = choices, keys_for(choices.in_force.keys)
        self.notices = list(notices)
        self.sit_at(game)

    def sit_at(self, game: Game) -> None:
        self.game, self.shown = game, ShownState(game)
        self.betting = Betting(game)
        self.deciding = Deciding(game, Coach(self.settings, game.rules))
        self._quizzed_at = 0
        self._next_rules = game.rules
        self.show_prompt()

    @property
    def settings(self) -> Settings:
        return self.choices.in_force

    @property
    def coach(self) -> Coach:
        return self.deciding.coach

    @property
    def can_bet(self) -> bool:
        return self.takes_bets and not self.game.round

    def key_name(self, action: str) -> str:
        return key_label(self.keys[action][0])

    def take_notices(self) -> list[str]:
        """Troubles with files that the player has not been told of yet."""
        notices = [*self.notices, *self.game.saved.notices]
        del self.notices[:], self.game.saved.notices[:]
        return notices

    # Commands in

    def commands(self) -> dict[str, Command]:
        """Every command of the table by name. Those that do not apply now come last."""
        question, rules = self.game.question, self.game.rules
        no_side = unless(rules.side_bets, NO_SIDE_BETS)
        offered = [
            *(answer_commands(question, self.play) if question else self.between_rounds()),
            *self.deciding.advice_commands(),
            lesser(
                "pays", "Pay table", lambda: [out.PayTables(rules)], no_side, wanted=not question
            ),
            Command("count", "", self._tell_count),
        ]
        commands = {command.name: command for command in offered}
        choices = [each for each in offered if each.commits and not (each.why_not or each.lesser)]
        keys = ", ".join(f"{each.label} ({self.key_name(each.name)})" for each in choices)
        for name, action in ACTIONS.items():
            if name not in commands and action.contexts != ALWAYS:
                if action.contexts == BETTING and question:
                    why_not = "finish this round first"
                elif action.contexts == BETTING or question:
                    why_not = f"not now. You can choose: {keys}"
                else:
                    why_not = f"no hand is being played. You can choose: {keys}"
                commands[name] = unavailable(name, why_not)
        return commands

    def run(self, name: str) -> list[Output]:
        command = self.commands()[name]
        if command.why_not:
            return [out.Refusal(sentence(command.why_not))]
        return self.carry_out(command.run)

    def answer(self, request: out.Request[out.Answer], reply: out.Answer) -> list[Output]:
        return self.carry_out(partial(request.then, reply))

    def pick_box(self, box: int) -> list[Output]:
        """Send chips to this box. An empty one becomes one more of the bettor's own."""

        def pick() -> None:
            if box not in self.game.seating.seats:
                seating = self.game.seating.copy()
                seating.seats[box] = self.betting.place.bettor
                self._reseat(seating)
            self.betting.pick(box)

        return self.carry_out(pick) if self.can_bet else []

    def pick_side(self, box: int, key: str) -> list[Output]:
        return self.carry_out(partial(self.betting.pick, box, key)) if self.can_bet else []

    def carry_out(self, action: Callable[[], Outputs | None]) -> list[Output]:
        """Run anything that changes the game, and bring `shown` up to date."""
        bets = self.game.wagers.standing
        try:
            outputs = list(action() or ())
        except BlackjackError as error:
            return [out.Refusal(sentence(str(error)))]
        for output in outputs:
            if isinstance(output, out.Cards):
                self.shown.pending += output.events
        if not self.shown.pending:
            # A look at the count leaves the result up, and a change to the bets does not.
            self.show_prompt(keep_result=bool(outputs) and bets == self.game.wagers.standing)
            if self.can_bet and self.settings.coach != "off":
                outputs += new_prices(self.game, self.key_name("pays"))
        return outputs

    def cards_shown(self) -> list[Output]:
        """The front end has finished with a `Cards`. Any events that it skipped are applied."""
        self.shown.apply_pending()
        self.deciding.start_clock()
        if self.game.round:
            self.show_prompt()
            return list(self.decision_shown())
        self.shown.end_round()
        if self.coach.rules != self.game.rules:
            self.deciding.use_coach(Coach(self.settings, self.game.rules))
        self.show_prompt(keep_result=not (self.takes_bets and self.betting.needs_chips))
        return list(self.round_shown())

    def change_settings(self, **picked: Any) -> None:
        """Save what the player picked, and move this game to the table and seats now in force."""
        old, game = self.settings, self.game
        try:
            self.choices.choose(**picked)
        except BlackjackError as error:
            self.notices.append(str(error))
        new = self.settings
        if not self.choices.visiting:
            game.end_visit()
        moved = (new.table, new.rules) != (old.table, old.rules)
        if moved:
            game.change_table(current_table(new))
            self._next_rules = new.rules
        if new.seats != old.seats:
            game.change_seats(new.seats)
        if moved or new.seats != old.seats:
            game.save()
        self.follow_settings()

    def follow_settings(self) -> list[Output]:
        """Take up preferences and keys that have changed. The game keeps its own rules."""
        settings, game = self.settings, self.game
        if (settings, game.rules) != (self.coach.settings, self.coach.rules):
            self.keys = keys_for(settings.keys)
            self.deciding.use_coach(Coach(settings, game.rules))
        if not self.shown.pending:
            self.show_prompt()
        waiting = game.round and self._next_rules != game.rules
        return [out.Remark("The new rules start with the next round.")] if waiting else []

    # What a table decides

    def opening(self) -> Outputs:
        """What happens as the table opens."""
        return self.decision_shown() if self.game.question else ()

    def close(self) -> None:
        """The player leaves a table that was opened over their own."""
        self.game.saved.close()

    def between_rounds(self) -> list[Command]:
        moves = Moves(self.game, self.betting, self.shown, self._reseat, self.key_name)
        watch = partial(self._before_deal, watching=True)
        return [
            *self.betting.commands(self._before_deal),
            *moves.commands(watch, self.settings.ramp),
        ]

    def bet_prompt(self) -> tuple[str, str]:
        """The dealer's words between rounds, and their tone."""
        return self.betting.prompt(self.key_name("deal"))

    def deal(self, cut: int | None = None, *, watching: bool = False) -> Outputs:
        fault = next(self.betting.faults(self.coach, watching), None) if self.takes_bets else None
        shuffled = not self.game.shoes.shoe
        self.shown.start_round()
        self.betting.pick_main_bet()
        yield out.Cards(self.game.deal(watching=watching, cut=cut), shuffled)
        if fault and self.settings.coach != "off":
            yield out.Remark(fault, "bad")

    def play(self, play: Play, amount: Cents | None = None) -> Outputs:
        return self.deciding.play(play, amount)

    def decision_shown(self) -> Outputs:
        """What to say once a decision is on the felt."""
        return ()

    def round_shown(self) -> Outputs:
        """What to say once a round's result is on the felt."""
        return ()

    def title(self) -> tuple[str, Sequence[str], str]:
        """The table's name, wordings of its rules or the count, and a note with its limits."""
        game, note = self.game, limits(self.game.rules)
        if game.practice or not game.saved.saving:
            note = f"{'practice' if game.practice else 'not saving'} · {note}"
        if self.settings.count == "show":
            return game.table.title, [self.coach.count_line(self.shown.seen)], note
        phrases = at_a_glance(game.rules)
        return game.table.title, [" · ".join(phrases[:n]) for n in range(len(phrases), 0, -1)], note

    def purse(self) -> Purse:
        """The chips and score of the person whose turn it is."""
        question = None if self.shown.pending else self.game.question
        name = question.bettor if question else self.betting.place.bettor
        shown_name = name if self.game.seating.company else ""
        score, tick = self.deciding.score(name), self.deciding.tick(name)
        return Purse(shown_name, *self.shown.money(name), score, tick)

    def show_prompt(self, keep_result: bool = False) -> None:
        """Show the question that waits, or else the bets for the next round."""
        game, shown = self.game, self.shown
        if question := game.question:
            shown.view.active = (question.box, question.hand)
            totals, company = self.settings.show_totals, game.seating.company
            shown.view.say(*commentary.prompt(question, shown.view, company, totals))
            return
        shown.show_bets(self.betting.place, self.betting.side, keep_result)
        if self.takes_bets and not keep_result:
            shown.view.say(*self.bet_prompt())

    def _tell_count(self) -> Outputs:
        if self.settings.count == "off":
            return [out.Refusal("Counting is off; Settings turns it on, under Coach.")]
        return [out.Remark(f"{self.coach.count_line(self.shown.seen)}.", "text")]

    def _before_deal(self, *, watching: bool = False) -> Outputs:
        """The quiz and the cut come first, for those who asked for them."""
        game, settings = self.game, self.settings
        game.wagers.check(watching=watching)
        quiz_due = game.seen.cards and game.rounds - self._quizzed_at >= QUIZ_EVERY
        if settings.count == "quiz" and quiz_due:
            self._quizzed_at = game.rounds
            return [self.count_quiz()]
        deal = partial(self.deal, watching=watching)
        if settings.cut_the_shoe and not game.shoes.shoe and game.rules.shuffle == "cut-card":
            cards = shoe_size(game.rules)
            margin = cards // 10  # a dealer takes no cut this near to an end
            return [out.CutRequest("Cut the cards", deal, cards, range(margin, cards - margin + 1))]
        return deal()

    def count_quiz(self) -> out.CountRequest:
        counting, seen = self.coach.counting, self.game.seen
        questions = [("Running count", seen.running(counting.system))]
        if counting.system.balanced:
            left = format_decks(counting.decks_left(seen.cards_unseen))
            divisor = f", {left} left" if self.settings.show_cards_left else ""
            questions.append((f"True count{divisor}", seen.count(counting)))
        return out.CountRequest(f"{counting.system.title} count", lambda right: None, questions)

    def _reseat(self, seating: Seating) -> None:
        self.game.reseat(seating)
        if self.game.saved.saving and (own := len(seating.boxes_of(PLAYER))):
            self.change_settings(seats=own)
