"""One person's progress in one scope, for the progress screen and for `stats`."""

import sqlite3
import time
from collections.abc import Collection
from dataclasses import dataclass

from tui_blackjack.engine.money import Cents, format_money, signed
from tui_blackjack.progress.readiness import Readiness, read_rehearsal, readiness
from tui_blackjack.storage.tallies import (
    ALL_TIME,
    Answers,
    CellTally,
    Scope,
    Tally,
    Winnings,
    read_cells,
    read_scopes,
    read_sittings,
    read_tally,
    read_trail,
)
from tui_blackjack.words import counted

PLAY_MONEY = "This is play money. Even perfect basic strategy loses in the long run."


@dataclass(frozen=True)
class PersonalBests:
    blackjacks: int
    biggest_win: Cents  # in one round
    longest_streak: int  # of right plays
    best_sitting: Cents | None  # for all time only, once a sitting has won

    def in_words(self) -> list[str]:
        """Those that have been set."""
        records = [
            (self.blackjacks, counted(self.blackjacks, "blackjack")),
            (self.biggest_win, f"biggest win {format_money(self.biggest_win)}"),
            (self.longest_streak > 1, f"{self.longest_streak:,} right in a row"),
            (self.best_sitting, f"best sitting +{format_money(self.best_sitting or 0)}"),
        ]
        return [words for is_set, words in records if is_set]


@dataclass(frozen=True)
class Progress:
    scope: Scope
    path: list[Winnings]  # from no rounds to all of them
    form: list[Answers]
    cells: list[CellTally]
    best_sitting: Cents | None = None

    @property
    def records(self) -> PersonalBests:
        rounds, streak = self.winnings, self.answers.longest_streak
        return PersonalBests(rounds.blackjacks, rounds.biggest_win, streak, self.best_sitting)

    @property
    def winnings(self) -> Winnings:
        return self.path[-1]

    @property
    def answers(self) -> Answers:
        return self.form[-1]

    @property
    def title(self) -> str:
        return _title(self.scope, self.winnings, self.answers)


@dataclass(frozen=True)
class TableProgress:
    table: str
    winnings: Winnings
    answers: Answers
    readiness: Readiness
    rehearsal: float | None = None  # the share right in the latest


def read_progress(db: sqlite3.Connection, scope: Scope, person: str) -> Progress:
    path, form = read_trail(db, Winnings, scope, person), read_trail(db, Answers, scope, person)
    sittings = read_sittings(db, person) if scope == ALL_TIME else []
    best = max((each.net for each in sittings if each.net > 0), default=None)
    return Progress(scope, path, form, read_cells(db, scope, person), best)


def titled_scopes(db: sqlite3.Connection, person: str, sitting: int) -> dict[Scope, str]:
    """All time, this sitting, each table, and the latest sittings before this one."""
    this_sitting, titles = Scope("sitting", sitting), {}
    others = (*read_scopes(db, "table", person), *read_scopes(db, "sitting", person))
    for scope in ALL_TIME, this_sitting, *others:
        winnings = read_tally(db, Winnings, scope, person)
        title = _title(scope, winnings, read_tally(db, Answers, scope, person))
        title = "This sitting" if scope == this_sitting else title
        titles[scope] = f"{title:<30}{signed(winnings.net):>14}"
    return titles


def _title(scope: Scope, *tallies: Tally) -> str:
    if scope.kind != "sitting":
        return str(scope.name) or "All time"
    started = min((tally.started for tally in tallies if tally.count), default=None)
    return time.strftime("Sitting of %Y-%m-%d %H:%M", time.localtime(started))


def read_tables(
    db: sqlite3.Connection, person: str, counted_at: Collection[str] = ()
) -> list[TableProgress]:
    """Each table played or drilled, the most practised first. `counted_at` need a rehearsal."""
    tables = []
    for scope in read_scopes(db, "table", person):
        answers = read_tally(db, Answers, scope, person)
        rehearsal = read_rehearsal(db, person, str(scope.name))
        needed = (rehearsal or 0) if scope.name in counted_at else rehearsal
        ready = readiness(answers, read_cells(db, scope, person), needed)
        winnings = read_tally(db, Winnings, scope, person)
        tables.append(TableProgress(str(scope.name), winnings, answers, ready, rehearsal))
    return sorted(tables, key=lambda table: -table.answers.count)
