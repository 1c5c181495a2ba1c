"""Running sums of each person's results and decisions, kept up as the game is saved."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple, TypeVar

from msgspec import DecodeError, Struct, msgpack

from tui_blackjack.engine.money import Cents
from tui_blackjack.storage.entries import DecisionEntry, PersonResult, RoundEntry

TRAIL_POINTS = 256  # a trail that reaches this drops every other point
LONGEST_THOUGHT = 30  # seconds; more is a break
RECENT = 100  # about how many decisions a recent average remembers


class Scope(NamedTuple):
    kind: str  # all, table, sitting or drill
    name: str | int = ""


ALL_TIME = Scope("all")


class Tally(Struct, array_like=True):
    series: ClassVar[str]
    count: int = 0
    started: float = 0


class Winnings(Tally):
    """Over `count` rounds. Costs and gains are expectations, in cents. New fields go last."""

    series = "winnings"
    wagered: Cents = 0  # in first bets
    net: Cents = 0  # side bets included
    edge_cost: float = 0
    mistake_cost: float = 0
    # Rounds of format 1 have these two in place of `variance`.
    bets_squared: float = 0  # each first bet, squared
    rounds_squared: float = 0  # each round's first bets together, squared
    opening: Cents = 0
    bankroll: Cents = 0
    counting_gain: float = 0  # from bets and plays that followed the cards left
    variance: float = 0  # of the main bets
    side_wagered: Cents = 0
    side_net: Cents = 0
    side_cost: float = 0
    side_variance: float = 0
    blackjacks: int = 0
    biggest_win: Cents = 0

    def add(self, result: PersonResult, entry: RoundEntry) -> None:
        if not self.count:
            self.started, self.opening = entry.time, result.bankroll - result.net
        wagered = sum(result.first_bets)
        self.count += 1
        self.wagered += wagered
        self.net += result.net
        self.bankroll = result.bankroll
        self.edge_cost += entry.edge * wagered
        self.counting_gain += result.timing_gain
        for decision in entry.decisions:
            if decision.person == result.person:
                self.mistake_cost += decision.price
                self.counting_gain += (decision.cost - decision.shortfall) * decision.stake
        self.variance += result.variance
        self.blackjacks += result.blackjacks
        self.biggest_win = max(self.biggest_win, result.net)
        if side := result.side:
            self.side_wagered += side.wagered
            self.side_net += side.net
            self.side_cost += side.cost
            self.side_variance += side.variance


class Answers(Tally):
    """Over `count` decisions, of which `timed` took `seconds` together. New fields go last.

    Recent form and streaks are of the player's own answers: a hint that is followed is left out,
    and a mistake that the coach held back is a miss.
    """

    series = "answers"
    missed: int = 0
    timed: int = 0
    seconds: float = 0
    recent_missed: float = 0  # a share
    recent_seconds: float = 0
    hinted: int = 0
    streak: int = 0
    longest_streak: int = 0

    @property
    def unaided(self) -> int:
        return self.count - self.hinted

    def add(self, decision: DecisionEntry, time: float) -> None:
        self.started = self.started or time
        self.count += 1
        self.missed += decision.mistake
        if _followed_hint(decision):
            self.hinted += 1
            return
        wrong = decision.mistake or decision.warned
        self.recent_missed += (wrong - self.recent_missed) / min(self.unaided, RECENT)
        self.streak = 0 if wrong else self.streak + 1
        self.longest_streak = max(self.longest_streak, self.streak)
        if decision.seconds is not None:
            seconds = min(decision.seconds, LONGEST_THOUGHT)
            self.timed += 1
            self.seconds += seconds
            self.recent_seconds += (seconds - self.recent_seconds) / min(self.timed, RECENT)


def _followed_hint(decision: DecisionEntry) -> bool:
    return decision.hinted and not (decision.mistake or decision.warned)


class CellTally(NamedTuple):
    """One person's record on one cell of the chart."""

    row: str
    upcard: int
    asked: int
    missed: int
    cost: float  # of the misses, in bets
    best: str


T = TypeVar("T", bound=Tally)
_WHOSE = "kind = ? AND name = ? AND person = ?"


def read_tally(db: sqlite3.Connection, series: type[T], scope: Scope, person: str) -> T:
    query = f"SELECT tally FROM tallies WHERE {_WHOSE} AND series = ?"
    row = db.execute(query, (*scope, person, series.series)).fetchone()
    return next(_decoded(series, [row] if row else []), series())


def _decoded(series: type[T], rows: Iterable[tuple[bytes]]) -> Iterator[T]:
    """A damaged tally is left out, so that it costs nothing else."""
    for (tally,) in rows:
        with suppress(DecodeError, TypeError):
            yield msgpack.decode(tally, type=series)


def read_trail(db: sqlite3.Connection, series: type[T], scope: Scope, person: str) -> list[T]:
    """A tally's values from the empty one to the present one."""
    query = f"SELECT tally FROM trails WHERE {_WHOSE} AND series = ? ORDER BY count"
    rows = db.execute(query, (*scope, person, series.series))
    trail = [series(), *_decoded(series, rows)]
    present = read_tally(db, series, scope, person)
    earlier = [point for point in trail if point.count < present.count]
    return [*earlier, present]


def read_sittings(db: sqlite3.Connection, person: str) -> list[Winnings]:
    query = "SELECT tally FROM tallies WHERE kind = 'sitting' AND person = ? AND series = ?"
    return list(_decoded(Winnings, db.execute(query, (person, Winnings.series))))


def read_cells(db: sqlite3.Connection, scope: Scope, person: str) -> list[CellTally]:
    query = f"SELECT chart_row, upcard, asked, missed, cost, best FROM cells WHERE {_WHOSE}"
    return [CellTally(*row) for row in db.execute(query, (*scope, person))]


def read_scopes(db: sqlite3.Connection, kind: str, person: str, most: int = 100) -> list[Scope]:
    """The scopes of one kind in which a person has played; of sittings, the latest first."""
    order = "DESC" if kind == "sitting" else "ASC"
    query = f"SELECT DISTINCT name FROM tallies WHERE kind = ? AND person = ? ORDER BY name {order}"
    return [Scope(kind, name) for (name,) in db.execute(query, (kind, person)).fetchmany(most)]


def last_sitting(db: sqlite3.Connection) -> int:
    return db.execute("SELECT max(name) FROM tallies WHERE kind = 'sitting'").fetchone()[0] or 0


class Ledger:
    """Adds to the tallies within one transaction, which must end with `flush`."""

    def __init__(self, db: sqlite3.Connection, sitting: int) -> None:
        self._db = db
        self._sitting = Scope("sitting", sitting)
        self._open: dict[tuple[Scope, str, str], Any] = {}

    def add_round(self, entry: RoundEntry) -> None:
        scopes = (ALL_TIME, self._sitting, Scope("table", entry.table))
        for result in entry.results:
            for scope in scopes:
                winnings = self._tally(Winnings, scope, result.person)
                winnings.add(result, entry)
                self._extend_trail(winnings, scope, result.person)
        for decision in entry.decisions:
            self._add_decision(decision, entry.time, scopes)

    def add_drill(self, drill: str, table: str, decision: DecisionEntry, time: float) -> None:
        scopes = (ALL_TIME, self._sitting, Scope("table", table), Scope("drill", drill))
        self._add_decision(decision, time, scopes)

    def flush(self) -> None:
        self._db.executemany(
            "REPLACE INTO tallies VALUES (?, ?, ?, ?, ?)",
            [
                (*scope, person, series, msgpack.encode(tally))
                for (scope, person, series), tally in self._open.items()
            ],
        )

    def _add_decision(self, decision: DecisionEntry, time: float, scopes: Iterable[Scope]) -> None:
        cell = (decision.row, decision.upcard, decision.mistake, decision.cost, str(decision.best))
        for scope in scopes:
            answers = self._tally(Answers, scope, decision.person)
            answers.add(decision, time)
            self._extend_trail(answers, scope, decision.person)
            if _followed_hint(decision):  # it says nothing of what the player knows
                continue
            self._db.execute(
                """INSERT INTO cells VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?)
                ON CONFLICT (kind, name, person, chart_row, upcard) DO UPDATE SET
                asked = asked + 1, missed = missed + excluded.missed, cost = cost + excluded.cost,
                best = CASE WHEN excluded.missed THEN excluded.best ELSE best END""",
                (*scope, decision.person, *cell),
            )

    def _tally(self, series: type[T], scope: Scope, person: str) -> T:
        key = scope, person, series.series
        if key not in self._open:
            self._open[key] = read_tally(self._db, series, scope, person)
        tally: T = self._open[key]
        return tally

    def _extend_trail(self, tally: Tally, scope: Scope, person: str) -> None:
        stride = 1 << (tally.count // TRAIL_POINTS).bit_length()
        if tally.count % stride:
            return
        key = (*scope, person, tally.series)
        if tally.count * 2 == stride * TRAIL_POINTS:
            thin = f"DELETE FROM trails WHERE {_WHOSE} AND series = ? AND count % ?"
            self._db.execute(thin, (*key, stride))
        point = (*key, tally.count, msgpack.encode(tally))
        self._db.execute("REPLACE INTO trails VALUES (?, ?, ?, ?, ?, ?)", point)
