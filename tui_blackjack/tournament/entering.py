"""Sitting down at a tournament: the one that was left unfinished, or else a new one."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.rules import STANDARD
from tui_blackjack.game.computers import DEFAULT_STYLE
from tui_blackjack.game.game import Game
from tui_blackjack.game.startup import NONSENSE
from tui_blackjack.storage.notes import Note
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.state import PLAYER, GameState, Person
from tui_blackjack.tournament.contests import Contest, by_lot, rivals_for
from tui_blackjack.tournament.game import Tournament, TournamentNote
from tui_blackjack.tournament.position import CHIPS_AT_START, SEATS
from tui_blackjack.tournament.scorecard import Scorecard

_FRIENDS = "tournament friends"


class _Friends(Note):
    names: tuple[str, ...] = ()


def friends_in(contest: Contest, saved: SavedGame) -> tuple[str, ...]:
    """Those who take seats in a new tournament. A daily shoe is played alone."""
    return () if contest.day else _Friends.load(saved.note(PLAYER, _FRIENDS)).names


def read_friends(home: Game, names: Iterable[str]) -> tuple[str, ...]:
    """The names as they are stored. One that cannot be a person's is refused."""
    seating = home.seating.copy()
    known = dict.fromkeys(seating.add_person(name) for name in names if name.strip())
    friends = tuple(name for name in known if name != PLAYER)
    if len(friends) >= SEATS:
        raise BlackjackError(f"a tournament has seats for you and {SEATS - 1} friends")
    return friends


def invite(home: Game, friends: tuple[str, ...]) -> None:
    """Seat these friends in every new tournament, and give each statistics of their own."""
    seated = {name.casefold() for name in home.seating.seats.values()}
    for name in friends:
        if not (home.round and name.casefold() in seated):  # no namesake moves in mid-round
            home.seating.add_person(name)
    home.save()
    home.saved.put_note(PLAYER, _FRIENDS, _Friends(friends).dump())


def unfinished(contest: Contest, saved: SavedGame) -> TournamentNote | None:
    note = TournamentNote.load(saved.note(PLAYER, contest.key))
    return note if note.state else None


def as_begun(contest: Contest, saved: SavedGame) -> Contest:
    """The contest at the table where it was begun, if it is unfinished."""
    note = unfinished(contest, saved)
    if not note or not note.state:
        return contest
    try:
        rules = STANDARD.changed(note.state.rules)
    except BlackjackError:
        return contest
    if (note.state.table, rules) == (contest.table.title, contest.table.rules):
        return contest
    table = replace(contest.table, title=note.state.table, rules=rules)
    return replace(contest, table=table, about="")


def forget(contest: Contest, saved: SavedGame) -> None:
    """Drop a tournament whose results have been seen, or that is given up. Its record stays."""
    saved.commit(PLAYER, {contest.key: None})


def why_closed(contest: Contest, saved: SavedGame) -> str | None:
    if contest.day and not saved.saving:
        return "the daily shoe needs your saved game, and this copy of the game is not saving"
    return None


def enter(contest: Contest, home: Game) -> Tournament:
    if why := why_closed(contest, home.saved):
        raise BlackjackError(why)
    if note := unfinished(contest, home.saved):
        try:
            return Tournament(contest, as_begun(contest, home.saved).table, note, home)
        except NONSENSE:
            home.saved.notices.append("The saved tournament was damaged, so it starts again.")
    seed = contest.key if contest.day else os.urandom(16).hex()
    note = first_note(contest, seed, friends_in(contest, home.saved))
    tournament = Tournament(contest, contest.table, note, home)
    tournament.save()
    return tournament


def first_note(contest: Contest, seed: str, friends: Sequence[str] = ()) -> TournamentNote:
    """The player has the middle box, and the others draw lots for theirs."""
    people = [PLAYER, *friends]
    rivals = rivals_for(contest, people, seed)
    seats = by_lot([*friends, *rivals], seed, "seats")
    seats.insert(SEATS // 2, PLAYER)
    everyone = [
        Person(name, CHIPS_AT_START, DEFAULT_STYLE if name in rivals else None)
        for name in (*people, *rivals)
    ]
    table = contest.table
    state = GameState(
        table.title, table.rules.differences(), everyone, dict(enumerate(seats)), [], None
    )
    return TournamentNote(seed, state, cards={name: Scorecard() for name in people})
