"""A tournament line by line."""

from collections.abc import Iterable, Iterator

import click

from tui_blackjack.cli.plain import PlainGame
from tui_blackjack.engine.events import Staked
from tui_blackjack.engine.money import format_money
from tui_blackjack.game.commentary import whose
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.outputs import Cards, Output, Remark
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.tournament import entering, wording
from tui_blackjack.tournament.briefing import briefing
from tui_blackjack.tournament.contests import (
    STOPS,
    Contest,
    line_to_share,
    single_contest,
    stops_open,
)
from tui_blackjack.tournament.controller import TournamentController
from tui_blackjack.tournament.position import ROUNDS
from tui_blackjack.tournament.rivals import RIVALS
from tui_blackjack.tournament.scorecard import MOST_STARS, ordinal


def play_next_stop(home: Controller, lines: Iterable[str]) -> None:
    """Once the tour is complete, that is the first stop with the fewest stars."""
    records = [stop.record(home.game.saved) for stop in STOPS]
    number = stops_open(records) - 1
    if records[-1].passed:
        number = min(range(len(STOPS)), key=lambda each: records[each].stars)
    click.echo(f"The tour, stop {number + 1} of {len(STOPS)}.")
    play_contest(STOPS[number], home, lines)


def play_single(home: Controller, lines: Iterable[str]) -> None:
    play_contest(single_contest(home.game.table), home, lines)


def play_contest(contest: Contest, home: Controller, lines: Iterable[str]) -> None:
    first = contest.record(home.game.saved).first
    controller = TournamentController(entering.enter(contest, home.game), home.choices)
    controller.notices += home.take_notices()
    if contest.day and first and not controller.game.over:
        click.echo("Your first try counts, and another is just for fun.")
        click.echo(line_to_share(contest.day, first))
    _PlainTournament(controller, lines).play()


class _PlainTournament(PlainGame):
    """It ends with the results, as soon as the last round is over."""

    controller: TournamentController

    def __init__(self, controller: TournamentController, lines: Iterable[str]) -> None:
        super().__init__(controller, self._until_over(iter(lines)))
        self._bets_told: set[str] = set()

    def play(self) -> None:
        super().play()
        if not self.controller.game.over and self.controller.game.saved.saving:
            self._say("The tournament is saved. The same command takes it up again.")

    def _cards(self, cards: Cards) -> Iterator[str | None]:
        """The rivals who bet after the last person have not been heard yet."""
        game = self.controller.game
        if not self.controller.shown.view.in_round:
            staked = [each for each in cards.events if isinstance(each, Staked)]
            for name, amount in {each.bettor: each.amount for each in reversed(staked)}.items():
                if game.seating.is_computer(name) and name not in self._bets_told:
                    yield f"{name} bets {format_money(amount)}."
        yield from super()._cards(cards)

    def _show(self, outputs: Iterable[Output], typed: str = "") -> None:
        """The results come unasked, so the table's word on how to see them is left out."""
        over = self.controller.game.over
        super()._show((o for o in outputs if not (over and isinstance(o, Remark))), typed)

    def _until_over(self, lines: Iterator[str]) -> Iterator[str]:
        while not self.controller.game.over and (line := next(lines, None)) is not None:
            yield line

    def _say_rules(self) -> None:
        game = self.controller.game
        contest, card = entering.as_begun(game.contest, game.saved), briefing(game.rules)
        self._say(f"{contest.title}: {game.table.title}.", contest.about, *card.rules)
        self._say("The plays to know:" if card.plain else "Plays that change:")
        self._say(*[each.words for each in card.plays] or ["None."], wording.terms_of(contest))
        rivals = filter(game.seating.is_computer, game.seating.people)
        self._say(*(f"{name} {RIVALS[name].habit}." for name in rivals))

    def _ask(self) -> None:
        game = self.controller.game
        if game.question:
            super()._ask()
            return
        self._say(*self.controller.take_notices())
        if self._told != game.note.played:
            self._told = game.note.played
            places = (
                f"{name} {'are' if name == PLAYER else 'is'} "
                + ("out." if out_in else f"{ordinal(place)}, with {format_money(chips)}.")
                for place, name, chips, out_in in game.standings()
            )
            heading = "Final standings" if game.over else f"Round {self._told + 1} of {ROUNDS}"
            self._say(f"{heading}. {' '.join(places) if self._told else 'All start level.'}")
        if game.over:
            self._say_results()
            return
        bets = game.note.placed | {game.turn: game.wagers.amount(game.place_of(game.turn))}
        self._bets_told = set(bets)
        said = [f"{whose(name)} bet is {format_money(bet)}." for name, bet in bets.items()]
        self._say(f"{' '.join(said)} Press Enter to place it.")

    def _say_results(self) -> None:
        game = self.controller.game
        self._say(f"{wording.headline(game).rstrip('!')}.")
        for name, card in game.note.cards.items():
            who = "" if name == PLAYER else f"{name}: "
            score = f"{card.right} of {card.plays} plays right"
            self._say(f"{who}{score}, for {card.stars} of {MOST_STARS} stars.")
            self._say(*map(wording.mistake_said, card.mistakes))
        self._say(wording.what_follows(game))
        if (day := game.contest.day) and (first := game.contest.record(game.saved).first):
            click.echo(line_to_share(day, first))
        entering.forget(game.contest, game.saved)
