"""Sitting down: from the saved game, the settings and the flags to a game."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.rules import STANDARD, Rules
from tui_blackjack.game.computers import DEFAULT_STYLE
from tui_blackjack.game.game import Game, computers_boxes
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.shoes import KnownCards, Shoes
from tui_blackjack.game.wagers import Wagers
from tui_blackjack.storage.record import RoundRecord, replay
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.state import BUY_IN, PLAYER, GameState, Person, state_of

COMPANY = 2  # computer players at a new player's table

NONSENSE = (BlackjackError, LookupError, ValueError, AssertionError)  # from a damaged state


class StartFlags(Struct, frozen=True):
    """Choices that last for one run."""

    seats: int | None = None
    bots: int | None = None
    known: KnownCards | None = None
    instead_of: Rules | None = None  # the player's own table, if flags chose another

    def check(self, rules: Rules) -> None:
        wanted = (self.seats or 1) + (self.bots or 0)
        if wanted > rules.boxes:
            raise BlackjackError(
                f"{self.seats or 1} of your own and {self.bots or 0} for computer players make "
                f"{wanted} boxes, and this table has {rules.boxes} (--set boxes=9 is the most)"
            )


def open_game(table: Preset, own_seats: int = 1, flags: StartFlags | None = None) -> Game:
    flags = flags or StartFlags()
    flags.check(table.rules)
    saved = SavedGame.in_memory() if flags.known else SavedGame.open()
    usual = flags.instead_of or table.rules
    game = saved.state and _restore_what_is_sound(saved, saved.state, usual, flags)
    if not game:
        seating = Seating(table.rules.boxes)
        seating.set_own(own_seats)
        seating.set_computers(0 if flags.known and flags.known.cards else COMPANY)
        wagers, shoes = Wagers(table.rules, seating), Shoes(table.rules, flags.known)
        game = Game(table, saved, wagers, shoes, practice=flags.known is not None)
    if flags.seats or flags.bots is not None or flags.instead_of:
        game.usual = game.wagers if saved.state else Wagers(usual, game.seating)
    sitting = len(game.seating.boxes_of(PLAYER))
    game.usual_rules = flags.instead_of
    game.change_table(table)
    game.change_seats(flags.seats or (None if sitting in (0, own_seats) else own_seats), flags.bots)
    if not game.round and game.is_broke(PLAYER):
        game.practise_if_dearer()
    game.save()
    return game


def _restore_what_is_sound(
    saved: SavedGame, state: GameState, usual: Rules, flags: StartFlags
) -> Game:
    visiting = flags.instead_of is not None
    with suppress(*NONSENSE):
        return _restore(saved, state, usual, visiting)
    with suppress(*NONSENSE):
        shuffled = replace(state, answers=None, shoe=None, parked=None)
        game = _restore(saved, shuffled, usual, visiting)
        saved.report_damaged_state("a new shoe starts, and any bets in play are returned")
        return game
    saved.report_damaged_state("the seats, the bets and the shoe start afresh")
    return _restore(saved, state_of(state.people), usual, visiting)


def _restore(saved: SavedGame, state: GameState, usual: Rules, visiting: bool) -> Game:
    rules = STANDARD.changed(state.rules)
    shoes = Shoes(rules)
    if state.shoe:
        shoes.restore(state.shoe)
    shoes.keep_for(usual, state.parked, visiting=visiting)
    seating = Seating(state.boxes, state.people, state.seats)
    wagers = Wagers(usual, seating, [bet for bet in state.bets if bet.amount])
    game = Game(Preset(state.table, state.table, "", rules), saved, wagers, shoes, practice=False)
    if state.answers is not None:
        game.resume(state)
    return game


def practice_round(record: RoundRecord, computers: tuple[str, ...], title: str) -> Game:
    """A past round's cards, seats and bets, to be played again with other decisions."""
    seating = Seating(record.rules.boxes)
    bets = [each.bet for each in record.bets]
    for bet in bets:
        style = DEFAULT_STYLE if bet.bettor in computers else None
        person = seating.people.setdefault(bet.bettor, Person(bet.bettor, style=style))
        person.bankroll = max(BUY_IN, 10 * sum(b.amount for b in bets if b.bettor == bet.bettor))
        seating.seats.setdefault(bet.box, bet.bettor)
    shoes = Shoes(record.rules, KnownCards(cards=record.cards))
    table = Preset(title, title, "", record.rules)
    wagers = Wagers(record.rules, seating, [*bets, *_seat_those_behind(seating)])
    game = Game(table, SavedGame.in_memory(), wagers, shoes, practice=True)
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
