"""A past round dealt again, to try other plays. Nothing here is saved."""

from collections.abc import Sequence
from functools import partial

from tui_blackjack.config.choices import Choices
from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.presets import Preset
from tui_blackjack.game.commands import Command
from tui_blackjack.game.computers import DEFAULT_STYLE
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.game import Game, computers_boxes
from tui_blackjack.game.outputs import Outputs
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.shoes import KnownCards
from tui_blackjack.game.startup import practice_game
from tui_blackjack.storage.history_reader import WrittenRound
from tui_blackjack.storage.record import RoundRecord, replay
from tui_blackjack.storage.state import BUY_IN, Person


class RetryController(Controller):
    takes_bets = False

    def __init__(self, written: WrittenRound, choices: Choices) -> None:
        self._new_game = partial(practice_round, written.record, written.computers, written.table)
        super().__init__(self._new_game(), choices)

    def opening(self) -> Outputs:
        return self.deal()

    def between_rounds(self) -> list[Command]:
        return [Command("deal", "Once more", self._once_more, commits=True)]

    def title(self) -> tuple[str, Sequence[str], str]:
        name, wordings, note = super().title()
        return f"{name}, the round again", wordings, note

    def _once_more(self) -> Outputs:
        self.close()
        self.sit_at(self._new_game())
        return self.deal()


def practice_round(record: RoundRecord, computers: tuple[str, ...], title: str) -> Game:
    """A past round's cards, seats and bets, to be played again with other decisions."""
    seating = Seating(record.rules.boxes)
    bets = [each.bet for each in record.bets]
    for bet in bets:
        style = DEFAULT_STYLE if bet.bettor in computers else None
        person = seating.people.setdefault(bet.bettor, Person(bet.bettor, style=style))
        person.bankroll = max(BUY_IN, 10 * sum(b.amount for b in bets if b.bettor == bet.bettor))
        seating.seats.setdefault(bet.box, bet.bettor)
    table = Preset(title, title, "", record.rules)
    places = [*bets, *_seat_those_behind(seating)]
    game = practice_game(table, seating, KnownCards(cards=record.cards), places)
    game.script = replay(record, computers_boxes(bets, seating.is_computer)).events
    return game


def _seat_those_behind(seating: Seating) -> list[Bet]:
    """A friend who only bet behind had a box with nothing on it, which the record leaves out."""
    standing = [
        name
        for name in seating.people
        if not seating.is_computer(name) and name not in seating.humans
    ]
    empty = [box for box in range(seating.boxes) if box not in seating.seats]
    boxes = dict(zip(empty, standing, strict=False))
    seating.seats |= boxes
    return [Bet(0, box, name) for box, name in boxes.items()]
