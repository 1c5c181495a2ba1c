"""Finished rounds in the database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from msgspec import DecodeError, json

from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.record import LETTERS
from tui_blackjack.storage.database import read_state
from tui_blackjack.storage.entries import DecisionEntry, RoundEntry
from tui_blackjack.storage.history_writer import line_of, with_seed

# filter: (which rounds, in what order)
FILTERS = {
    "all": ("TRUE", "id DESC"),
    "mistakes": ("mistake", "id DESC"),
    "splits": ("split", "id DESC"),
    "swings": ("swing > 0", "swing DESC, id DESC"),
}


class PastRound(NamedTuple):
    number: int
    line: bytes  # with the seed, once its shoe is over
    decisions: tuple[DecisionEntry, ...]


def add_round(db: sqlite3.Connection, entry: RoundEntry) -> None:
    people = [each for each in entry.record.bets if each.bet.bettor not in entry.computers]
    ours = {each.bet.box for each in people}
    split = any(
        LETTERS[Play.SPLIT] in each.plays for each in entry.record.bets if each.bet.box in ours
    )
    mistake = any(decision.mistake for decision in entry.decisions)
    swing = max((abs(result.net) for result in entry.results), default=0)
    db.execute(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (entry.table, mistake, split, swing, entry.seed, entry.cut, line_of(entry),
         json.encode(entry.decisions)),
    )  # fmt: skip


def find_rounds(
    db: sqlite3.Connection, which: str, table: str | None, skip: int, most: int
) -> list[int]:
    """The numbers of the rounds that pass a filter, in its order."""
    if (which, table) == ("all", None):  # no round is ever deleted, so the numbers have no gaps
        return list(range(count_rounds(db), 0, -1)[skip : skip + most])
    query = f"SELECT id {_passing(which, table)} ORDER BY {FILTERS[which][1]} LIMIT :skip, :most"
    return [row[0] for row in db.execute(query, {"table": table, "skip": skip, "most": most})]


def read_round(db: sqlite3.Connection, number: int) -> PastRound | None:
    query = "SELECT line, seed, cut, decisions FROM rounds WHERE id = ?"
    if not (row := db.execute(query, (number,)).fetchone()):
        return None
    line, seed, cut, decisions = row
    line = line if seed == _secret_seed(db) else with_seed(line, seed, cut)
    return PastRound(number, line, json.decode(decisions, type=tuple[DecisionEntry, ...]))


def cards_dealt_before(db: sqlite3.Connection, number: int) -> int:
    """In the earlier rounds of the same shoe."""
    rounds = db.execute("SELECT seed, line FROM rounds WHERE id <= ? ORDER BY id DESC", (number,))
    with closing(rounds):
        _, same_shoe = next(groupby(rounds, key=itemgetter(0)), ("", ()))
        return sum(len(json.decode(line)["cards"].split()) for _, line in list(same_shoe)[1:])


def all_lines(db: sqlite3.Connection) -> Iterator[bytes]:
    """The hand history, oldest first, a line at a time."""
    secret = _secret_seed(db)
    for line, seed, cut in db.execute("SELECT line, seed, cut FROM rounds ORDER BY id"):
        yield line if seed == secret else with_seed(line, seed, cut)


def count_rounds(db: sqlite3.Connection, which: str = "all", table: str | None = None) -> int:
    query = f"SELECT count(*) {_passing(which, table)}"
    if (which, table) == ("all", None):
        query = "SELECT max(id) FROM rounds"
    return db.execute(query, {"table": table}).fetchone()[0] or 0


def _passing(which: str, table: str | None) -> str:
    at_table = " AND table_name = :table" if table else ""
    return f"FROM rounds WHERE {FILTERS[which][0]}{at_table}"


def tables_played(db: sqlite3.Connection) -> list[str]:
    """Hops along the index from name to name, where DISTINCT might read all of it."""
    names: list[str] = []
    query = "SELECT min(table_name) FROM rounds WHERE table_name > ?"
    while name := db.execute(query, names[-1:] or [""]).fetchone()[0]:
        names.append(name)
    return names


def _secret_seed(db: sqlite3.Connection) -> str | None:
    """The seed of the shoe in play, which would give away the cards to come."""
    try:
        state = read_state(db)
    except DecodeError:  # the rounds are still worth reading; the last one's shoe may be live
        row = db.execute("SELECT seed FROM rounds ORDER BY id DESC LIMIT 1").fetchone()
        return row[0] if row else None
    return state.shoe.seed if state and state.shoe else None
