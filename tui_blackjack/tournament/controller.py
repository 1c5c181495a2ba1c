"""Runs a tournament's table, for any front end."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tui_blackjack.config.choices import Choices
from tui_blackjack.config.preferences import Settings
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.money import DOLLAR, Cents, format_money
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.game import outputs as out
from tui_blackjack.game.betting import Betting
from tui_blackjack.game.commands import Command
from tui_blackjack.game.controller import Controller, Purse
from tui_blackjack.game.game import Game
from tui_blackjack.game.outputs import Output, Outputs
from tui_blackjack.game.shown_state import ShownState
from tui_blackjack.game.view import StandingView
from tui_blackjack.game.wagers import CHIPS, BetPlace
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.tournament import table_talk
from tui_blackjack.tournament.entering import why_closed
from tui_blackjack.tournament.game import Tournament
from tui_blackjack.tournament.position import LEAST_BET, PLACES_THROUGH, ROUNDS, UNGRADED_ROUNDS
from tui_blackjack.tournament.scorecard import ordinal

_LAST_ROUNDS = 5  # in which the table says what is needed
_CHIP_OF = {f"chip_{chip // DOLLAR}": chip for chip in CHIPS}
_NO_USE = ("previous", "next", "bettor", "clear", "side")
_ONE_BET = "in a tournament you make one bet a round, on your own box, and no side bet"


class _BettingInTurn(Betting):
    game: Tournament

    @property
    def place(self) -> BetPlace:
        return self.game.place_of(self.game.turn or PLAYER)

    @property
    def needs_chips(self) -> bool:
        return False


class _ShownTournament(ShownState):
    game: Tournament

    @property
    def enough_to_act(self) -> bool:
        """A key that hurries the cards must not also place one of the last bets unseen."""
        deciding_bet = not self.game.round and self.game.rounds_left <= UNGRADED_ROUNDS
        return super().enough_to_act and not (self.pending and deciding_bet)

    def show_bets(self, place: BetPlace, side: str | None, keep_result: bool) -> None:
        """Once a bet is changed the last hands go, so that the new bets stand alone."""
        if not keep_result:
            self.view.clear()
        super().show_bets(place, side, keep_result)


class TournamentController(Controller):
    """The front end sets `show_results`, which the player asks for once the last round is over."""

    game: Tournament

    def __init__(self, game: Tournament, choices: Choices) -> None:
        self.show_results: Callable[[], object] = lambda: None
        super().__init__(game, choices)

    def sit_at(self, game: Game) -> None:
        super().sit_at(game)
        self.betting, self.shown = _BettingInTurn(game), _ShownTournament(game)
        self._verdict_is_up = False  # the coach's, which no other words may cover
        for name, card in self.game.note.cards.items():
            self.deciding.graded[name], self.deciding.right[name] = card.plays, card.right
        self._banter = table_talk.Banter(self.game)
        self._show_standings()
        self.show_prompt()

    @property
    def settings(self) -> Settings:
        return replace(super().settings, grade_bets=False)

    @property
    def can_bet(self) -> bool:
        return bool(self.game.turn) and not self.game.round

    def pick_box(self, box: int) -> list[Output]:
        return []

    def close(self) -> None:
        """The saved game is the player's own, and stays open."""

    def opening(self) -> Outputs:
        game = self.game
        if game.round or game.note.played:
            return self.decision_shown() if game.round else self._before_a_bet()
        first = "You have it" if game.players[0] == PLAYER else f"{game.players[0]} has it"
        words = f"Whoever has the button, marked D, bets first, and it moves each round. {first}."
        return [out.Remark(f"Finish in the top two after {ROUNDS} rounds. {words}", "text")]

    def between_rounds(self) -> list[Command]:
        game = self.game
        if game.over:
            return [Command("deal", "Results", self._leave, commits=True)]
        position = game.position(game.turn)
        commands = {each.name: each for each in self.betting.commands(self.deal)}
        if not game.deals_next:
            commands["deal"] = replace(commands["deal"], label="Next player")
        for name, chip in _CHIP_OF.items():  # a chip too many makes the maximum
            more = game.wagers.amount(self.betting.place) + chip
            if more > position.most:
                commands[name] = replace(commands[name], run=partial(self._bet, position.most))
        needed = position.bet_by_standings()
        aim = "Stay ahead" if position.is_through else "Catch up"
        label = f"{aim} {format_money(needed)}" if game.rounds_left <= _LAST_ROUNDS else ""
        return [
            commands.pop("deal"),
            Command("bet_least", "Min", partial(self._bet, LEAST_BET)),
            Command("bet_most", "Max", partial(self._bet, position.most)),
            Command("bet_needed", label, partial(self._bet, needed)),
            *(replace(each, lesser=True) for name, each in commands.items() if name not in _NO_USE),
            *(Command(name, "", lambda: None, _ONE_BET) for name in _NO_USE),
        ]

    def bet_prompt(self) -> tuple[str, str]:
        game, key = self.game, self.key_name("deal")
        if game.over:
            return f"The tournament is over. {key} for the results\n{key} for the results", "offer"
        who = f"{game.turn}: " if game.seating.company else ""
        last = "Last round! " if game.rounds_left == 1 else ""
        return f"{last}{who}Place your bet, then {key}\n{who}Place your bet", ""

    def deal(self, cut: int | None = None, *, watching: bool = False) -> Outputs:
        game = self.game
        self._check_saving()
        before, self._verdict_is_up = set(game.note.placed), False
        game.place_bet()
        if game.turn:
            self.show_prompt()
            yield from self._before_a_bet()
            return
        later = [name for name in game.note.placed if name not in before]
        words = self._banter.on_going_out() or self._banter.on_bets(later)
        if game.rounds_left == UNGRADED_ROUNDS:
            words = "From here the standings matter more than the chart, so plays are not graded."
        yield from super().deal()
        if words:
            yield out.Remark(words, "text")

    def play(self, play: Play, amount: Cents | None = None) -> Outputs:
        self._check_saving()
        outputs: list[Output]
        if self.game.graded:
            outputs = list(super().play(play, amount))
        else:
            self.deciding.use_coach(self.coach)  # the last verdict is not about this play
            outputs = [out.Cards(self.game.play(play, amount))]
        self._verdict_is_up = any(isinstance(each, out.Graded) for each in outputs)
        return outputs

    def decision_shown(self) -> Outputs:
        game, question = self.game, self.game.question
        if game.rounds_left == 1 and question and question.kind is Ask.PLAY:
            yield out.Remark(table_talk.if_all_win(game, self.shown.view, question), "text")

    def round_shown(self) -> Outputs:
        game = self.game
        self._show_standings()
        if self._verdict_is_up:
            return
        if game.over:
            yield out.Remark(self._how_it_ended(), "accent")
        elif game.rounds_left <= _LAST_ROUNDS:
            yield from self._before_a_bet()
        elif words := (
            self._banter.on_going_out()
            or self._banter.on_results()
            or self._banter.on_bets(game.note.placed)
        ):
            yield out.Remark(words, "text")

    def title(self) -> tuple[str, Sequence[str], str]:
        """The round and the player's place, from the felt, so that it gives no result away."""
        _, wordings, note = super().title()
        view = self.shown.view
        chips = {each.name: each.chips for each in view.standings if not each.out}
        name = self.purse().name or PLAYER
        if not view.rounds_left:
            wordings = ["Final standings"]
        elif self.settings.count != "show":
            wordings = [f"Round {ROUNDS + 1 - view.rounds_left} of {ROUNDS}"]
            if view.rounds_left < ROUNDS and name in chips:
                standing = table_talk.standing(chips.pop(name), chips)
                wordings = [f"{wordings[0]} · {standing}", standing]
        return self.game.contest.title, wordings, note

    def purse(self) -> Purse:
        return super().purse()._replace(won=0)

    def _bet(self, amount: Cents) -> None:
        self.game.wagers.put(self.betting.place, amount)
        self.game.save()

    def _leave(self) -> Outputs:
        self.show_results()
        return ()

    def _check_saving(self) -> None:
        """A daily shoe waits while it cannot be saved, or a restart would give a second try."""
        game = self.game
        if why_closed(game.contest, game.saved):
            game.save()
        if why := why_closed(game.contest, game.saved):
            raise BlackjackError(why)

    def _before_a_bet(self) -> Outputs:
        game = self.game
        if game.turn and game.rounds_left <= _LAST_ROUNDS:
            key = self.key_name("bet_needed")
            words = table_talk.what_is_needed(game.position(game.turn), game.turn, key)
            yield out.Remark(words, "accent", stays=True)

    def _how_it_ended(self) -> str:
        game, winners = self.game, self.game.winners
        place, key = game.note.cards[PLAYER].place, self.key_name("deal")
        if PLAYER in game.note.went_out and not game.seating.company:
            words = f"You cannot make the minimum bet, so you are out, in {ordinal(place)} place."
        elif PLAYER in winners:
            words = "You win the tournament!" if len(winners) == 1 else "You share first place!"
        else:
            words = f"{' and '.join(winners)} came first, and you finish {ordinal(place)}."
        return f"{words} Press {key} for the results."

    def _show_standings(self) -> None:
        game, view = self.game, self.shown.view
        view.standings = [
            StandingView(name, chips, not game.seating.is_computer(name), bool(out_in))
            for _, name, chips, out_in in game.standings()
        ]
        view.places_through, view.rounds_left = PLACES_THROUGH, game.rounds_left
        view.button = None if game.over else game.place_of(game.players[0]).box
