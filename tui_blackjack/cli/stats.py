"""`stats`: results and accuracy."""

import sqlite3
from collections.abc import Iterator
from typing import Any

import click

from tui_blackjack.cli.options import json_option
from tui_blackjack.coach.names import cell_name
from tui_blackjack.config.settings import load_settings
from tui_blackjack.engine.cards import value_name
from tui_blackjack.engine.errors import Unreadable, quoted, unknown
from tui_blackjack.engine.money import Cents, format_money, signed
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.progress import statistics
from tui_blackjack.progress.readiness import counted_tables
from tui_blackjack.progress.reports import (
    PLAY_MONEY,
    PersonalBests,
    Progress,
    TableProgress,
    read_progress,
    read_tables,
)
from tui_blackjack.progress.statistics import leaks, parts_of, percent
from tui_blackjack.storage import tallies
from tui_blackjack.storage.database import read_state, reading
from tui_blackjack.storage.history_writer import json_dollars, json_line
from tui_blackjack.storage.state import BUY_IN, PLAYER
from tui_blackjack.storage.tallies import ALL_TIME, Answers, Scope, Winnings
from tui_blackjack.words import counted


@click.command()
@click.option("--person", metavar="NAME", default=PLAYER, help="Someone else at this keyboard.")
@click.option("--table", metavar="NAME", help="Only the play at this table.")
@click.option("--sitting", is_flag=True, help="Only the latest sitting.")
@json_option
def command(person: str, table: str | None, sitting: bool, as_json: bool) -> None:
    """Show your results, and how much was the house edge, mistakes and luck."""
    if table is not None and sitting:
        raise Unreadable("give --table or --sitting, not both")
    with reading() as db:
        state = read_state(db)
        people = (
            {each.name: each.bankroll for each in state.people if not each.style} if state else {}
        )
        person = _named("person", person, list(people) or [PLAYER])
        progress = read_progress(db, _scope(db, person, table, sitting), person)
        counted_at = counted_tables(load_settings([]))
        tables = read_tables(db, person, counted_at) if progress.scope == ALL_TIME else []
        drills = {
            str(scope.name): tallies.read_tally(db, Answers, scope, person)
            for scope in tallies.read_scopes(db, "drill", person)
            if progress.scope == ALL_TIME
        }
    bankroll = people.get(person, BUY_IN)
    if as_json:
        click.echo(json_line(_as_json(person, bankroll, progress, tables, drills)))
    else:
        click.echo("\n".join(_in_words(person, bankroll, progress, tables, drills)).encode())


def _named(kind: str, name: str, known: list[str]) -> str:
    for each in sorted(known, key=lambda each: each != name):
        if each.casefold().replace("-", " ") == name.strip().casefold().replace("-", " "):
            return each
    raise unknown(kind, name, known)


def _scope(db: sqlite3.Connection, person: str, table: str | None, sitting: bool) -> Scope:
    if sitting:
        return next(iter(tallies.read_scopes(db, "sitting", person, 1)), Scope("sitting", 0))
    if table is None:
        return ALL_TIME
    played = [str(scope.name) for scope in tallies.read_scopes(db, "table", person)]
    if not played:
        raise Unreadable(f"nothing has been played yet, at {quoted(table)} or anywhere else")
    return Scope("table", _named("table", table, [*played, *(p.title for p in PRESETS.values())]))


def _as_json(
    person: str,
    bankroll: Cents,
    progress: Progress,
    tables: list[TableProgress],
    drills: dict[str, Answers],
) -> dict[str, Any]:
    return {
        "person": person,
        "bankroll": json_dollars(bankroll),
        **_winnings_json(progress.winnings),
        **_answers_json(progress.answers),
        "leaks": [
            {"hand": leak.row, "upcard": value_name(leak.upcard), "best": leak.best}
            | {"asked": leak.asked, "missed": leak.missed, "cost_in_bets": round(leak.cost, 4)}
            for leak in leaks(progress.cells)
        ],
        "tables": [
            {"table": each.table, "readiness": round(each.readiness.share, 3)}
            | _winnings_json(each.winnings)
            | _answers_json(each.answers)
            | _breakdown_json(each.winnings)
            | {"rehearsal": each.rehearsal and round(each.rehearsal, 3)}
            for each in tables
        ],
        "drills": [{"drill": name} | _answers_json(answers) for name, answers in drills.items()],
        **_breakdown_json(progress.winnings),
        "hinted": progress.answers.hinted,
        "records": _records_json(progress.records),
    }


def _winnings_json(winnings: Winnings) -> dict[str, Any]:
    parts = parts_of(winnings)
    return {"rounds": winnings.count} | _in_dollars(
        wagered=winnings.wagered,
        net=winnings.net,
        house_edge=parts.edge + parts.side_edge,
        mistakes=parts.mistakes,
        luck=parts.luck + parts.side_luck,
    )


def _breakdown_json(winnings: Winnings) -> dict[str, Any]:
    """What is inside `house_edge` and `luck`."""
    parts = parts_of(winnings)
    side_bets = _in_dollars(
        wagered=winnings.side_wagered,
        net=parts.side_bets,
        house_edge=parts.side_edge,
        luck=parts.side_luck,
    )
    return _in_dollars(counting=round(winnings.counting_gain)) | {"side_bets": side_bets}


def _records_json(records: PersonalBests) -> dict[str, Any]:
    return {
        "blackjacks": records.blackjacks,
        "biggest_win": json_dollars(records.biggest_win),
        "longest_streak": records.longest_streak,
        "best_sitting": records.best_sitting and json_dollars(records.best_sitting),
    }


def _in_dollars(**amounts: Cents) -> dict[str, Any]:
    return {name: json_dollars(amount) for name, amount in amounts.items()}


def _answers_json(answers: Answers) -> dict[str, Any]:
    right, seconds = statistics.accuracy(answers), statistics.seconds_each(answers)
    return {
        "decisions": answers.count,
        "missed": answers.missed,
        "accuracy": right and round(right, 4),
        "seconds": seconds and round(seconds, 2),
    }


def _in_words(
    person: str,
    bankroll: Cents,
    progress: Progress,
    tables: list[TableProgress],
    drills: dict[str, Answers],
) -> Iterator[str]:
    winnings = progress.winnings
    yield f"{person}: bankroll {format_money(bankroll)}"
    if not winnings.count and not progress.answers.count:
        yield "No rounds yet."
        return
    yield f"\n{progress.title}: {counted(winnings.count, 'round')}"
    for name, amount, remark in statistics.part_lines(winnings):
        yield f"  {name:<12}{signed(amount):>14}  {remark}"
    yield f"  {'result':<12}{signed(winnings.net):>14}"
    if progress.answers.count:
        yield f"\n{_form(progress.answers)}"
    if records := progress.records.in_words():
        yield "\nRecords"
        yield from (f"  {record}" for record in records)
    if costliest := leaks(progress.cells, 5):
        yield "\nCostliest leaks, with the right play at the last miss"
    for leak in costliest:
        hand = f"{cell_name(leak.row, leak.upcard)}: {leak.best}"
        yield f"  {hand:<26} missed {leak.missed:,} of {leak.asked:,}, cost {leak.cost:,.2f} bets"
    if tables:
        yield "\nTables"
    for each in tables:
        share, advice = each.readiness
        ready = advice if each.readiness.ready else f"{int(share * 100)}% ready: {advice}"
        played = counted(each.winnings.count, "round")
        yield f"  {each.table:<20} {played:>14} {signed(each.winnings.net):>12}  {ready}"
        if each.rehearsal is not None:
            yield f"    latest dress rehearsal: {int(each.rehearsal * 100)}% right"
    if drills:
        yield "\nDrills"
    for name, answers in drills.items():
        yield f"  {name:<20} {_form(answers)}"
    yield f"\n{PLAY_MONEY}"


def _form(answers: Answers) -> str:
    right, seconds = statistics.accuracy(answers) or 0, statistics.seconds_each(answers)
    pace = "" if seconds is None else f", {seconds:.1f} s each"
    hinted = f", {answers.hinted:,} with a hint" if answers.hinted else ""
    return f"{counted(answers.count, 'decision')}, {percent(right)} right{pace}{hinted}"
