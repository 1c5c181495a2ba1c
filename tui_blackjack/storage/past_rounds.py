"""Finished rounds in the database."""

import re
import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct, json

from tui_blackjack.engine.plays import Play
from tui_blackjack.storage.database import GARBLED, read_whole_state, stored_state
from tui_blackjack.storage.entries import DecisionEntry, RoundEntry
from tui_blackjack.storage.history_writer import line_of, with_seed
from tui_blackjack.storage.record import LETTERS

# filter: (which rounds, in what order)
FILTERS = {
    "all": ("TRUE", "id DESC"),
    "mistakes": ("mistake", "id DESC"),
    "splits": ("split", "id DESC"),
    "swings": ("swing > 0", "swing DESC, id DESC"),
}


_LINE = "CAST(line AS BLOB), CAST(seed AS BLOB), CAST(cut AS INTEGER)"
_LOOK_BACK = 2000  # rounds


class _CardsField(Struct):
    cards: str


_decode_cards = json.Decoder(_CardsField).decode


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
    if (which, table) == ("all", None):  # no round is ever deleted, so a gap is a damaged round
        return list(range(count_rounds(db), 0, -1)[skip : skip + most])
    query = f"SELECT id {_passing(which, table)} ORDER BY {FILTERS[which][1]} LIMIT :skip, :most"
    return [row[0] for row in db.execute(query, {"table": table, "skip": skip, "most": most})]


def read_round(db: sqlite3.Connection, number: int) -> PastRound | None:
    """Verdicts that cannot be read are left out; the line is for its reader to judge."""
    query = f"SELECT {_LINE}, CAST(decisions AS BLOB) FROM rounds WHERE id = ?"
    if not (row := db.execute(query, (number,)).fetchone()):
        return None
    line, seed, cut, verdicts = row
    try:
        decisions = json.decode(verdicts, type=tuple[DecisionEntry, ...])
    except GARBLED:
        decisions = ()
    return PastRound(number, _shown(line, seed, cut, _secret_seeds(db)), decisions)


def cards_dealt_before(db: sqlite3.Connection, number: int) -> int:
    """How many cards this shoe had dealt before this round, even if other shoes came between."""
    query = f"""SELECT CAST(line AS BLOB) FROM rounds WHERE id < :id AND id >= :id - {_LOOK_BACK}
        AND seed = (SELECT seed FROM rounds WHERE id = :id)"""
    return sum(len(_cards_of(line).split()) for (line,) in db.execute(query, {"id": number}))


def history_lines(db: sqlite3.Connection, damaged: list[int]) -> Iterator[tuple[int, bytes]]:
    """The hand history, oldest first. The numbers of unreadable rounds go to `damaged`."""
    secret, last = _secret_seeds(db), 0
    for number, line, seed, cut in db.execute(f"SELECT id, {_LINE} FROM rounds ORDER BY id"):
        damaged += range(last + 1, number)
        last = number
        if _cards_of(line):
            yield number, _shown(line, seed, cut, secret)
        else:
            damaged.append(number)


def _cards_of(line: bytes) -> str:
    try:
        return _decode_cards(line.decode()).cards
    except GARBLED:
        return ""


def _shown(line: bytes, seed: bytes, cut: int, secret: set[bytes]) -> bytes:
    return line if seed in secret or not seed.isdigit() else with_seed(line, seed.decode(), cut)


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


def _secret_seeds(db: sqlite3.Connection) -> set[bytes]:
    """The seeds of the shoes in play, which would give away the cards to come."""
    try:
        state = read_whole_state(db)
    except GARBLED:  # the rounds are still worth reading, but a shoe may be live
        last = db.execute("SELECT CAST(seed AS BLOB) FROM rounds ORDER BY id DESC LIMIT 1")
        return {*re.findall(rb"\d+", stored_state(db)), *(last.fetchone() or ())}
    shoes = [state.shoe, state.parked.shoe if state.parked else None] if state else []
    return {shoe.seed.encode() for shoe in shoes if shoe}
