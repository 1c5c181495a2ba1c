"""Sitting down: from the saved game, the settings and the flags to a game."""

from collections.abc import Iterable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.rules import STANDARD, Rules
from tui_blackjack.game.game import Game
from tui_blackjack.game.seating import Seating
from tui_blackjack.game.shoes import KnownCards, Shoes
from tui_blackjack.game.wagers import Wagers
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.state import PLAYER, GameState, state_of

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
    home = flags.instead_of or table.rules
    game = saved.state and _restore_what_is_sound(saved, saved.state, home, flags)
    if not game:
        seating = Seating(table.rules.boxes)
        seating.set_own(own_seats)
        seating.set_computers(0 if flags.known and flags.known.cards else COMPANY)
        wagers, shoes = Wagers(table.rules, seating), Shoes(table.rules, flags.known)
        game = Game(table, saved, wagers, shoes, practice=flags.known is not None)
    if flags.seats or flags.bots is not None or flags.instead_of:
        game.home_wagers = game.wagers if saved.state else Wagers(home, game.seating)
    sitting = len(game.seating.boxes_of(PLAYER))
    game.home_rules = flags.instead_of
    game.change_table(table)
    game.change_seats(flags.seats or (None if sitting in (0, own_seats) else own_seats), flags.bots)
    if not game.round and game.is_broke(PLAYER):
        game.practise_if_dearer()
    game.save()
    return game


def _restore_what_is_sound(
    saved: SavedGame, state: GameState, home: Rules, flags: StartFlags
) -> Game:
    visiting = flags.instead_of is not None
    with suppress(*NONSENSE):
        return _restore(saved, state, home, visiting)
    with suppress(*NONSENSE):
        shuffled = replace(state, answers=None, shoe=None, parked=None)
        game = _restore(saved, shuffled, home, visiting)
        saved.report_damaged_state("a new shoe starts, and any bets in play are returned")
        return game
    saved.report_damaged_state("the seats, the bets and the shoe start afresh")
    return _restore(saved, state_of(state.people), home, visiting)


def _restore(saved: SavedGame, state: GameState, home: Rules, visiting: bool) -> Game:
    rules = STANDARD.changed(state.rules)
    shoes = Shoes(rules)
    if state.shoe:
        shoes.restore(state.shoe)
    shoes.keep_for(home, state.parked, visiting=visiting)
    seating = Seating(state.boxes, state.people, state.seats)
    wagers = Wagers(home, seating, [bet for bet in state.bets if bet.amount])
    game = Game(Preset(state.table, state.table, "", rules), saved, wagers, shoes, practice=False)
    if state.answers is not None:
        game.resume(state)
    return game


def practice_game(
    table: Preset, seating: Seating, known: KnownCards | None, bets: Iterable[Bet] = ()
) -> Game:
    """A game apart from the saved one. Its chips and its rounds are gone when it closes."""
    wagers, shoes = Wagers(table.rules, seating, bets), Shoes(table.rules, known)
    return Game(table, SavedGame.in_memory(), wagers, shoes, practice=True)
