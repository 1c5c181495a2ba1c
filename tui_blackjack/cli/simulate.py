"""`simulate`: what a table costs or pays over millions of rounds."""

from __future__ import annotations

import json
import sys
import textwrap
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import click
from click.core import ParameterSource

from tui_blackjack.cli.options import WholeDollars, chart_option, json_option, rule_options
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.money import DOLLAR, dollars
from tui_blackjack.engine.presets import Preset
from tui_blackjack.simulation import plan as limits
from tui_blackjack.simulation import report
from tui_blackjack.simulation.plan import Plan, Stakes, parse_rounds
from tui_blackjack.simulation.run import Run
from tui_blackjack.strategy.chart import Chart
from tui_blackjack.strategy.counting.index_choice import USUAL_INDICES, read_choice
from tui_blackjack.strategy.counting.ramp import FLAT, Ramp
from tui_blackjack.strategy.counting.systems import (
    DECK_ESTIMATES,
    ROUNDINGS,
    Counting,
    format_count,
)

if TYPE_CHECKING:
    from tui_blackjack.simulation.summary import Summary

_FOR_COUNTERS = ("ramp", "indices", "deck_estimate", "rounding", "spread", "leave_at", "sit_out")
_Option: TypeAlias = Callable[[Callable[..., Any]], Callable[..., Any]]
_BAR = 24
_TICK = 0.1


def _whole(name: str, help: str, default: int | None = None, metavar: str = "N") -> _Option:
    within = (WholeDollars if metavar == "DOLLARS" else click.IntRange)(*limits.LIMITS[name])
    flag = "--" + name.replace("_", "-")
    return click.option(
        flag, type=within, default=default, show_default=True, metavar=metavar, help=help
    )


def _choice(flag: str, choices: Iterable[str], help: str) -> _Option:
    return click.option(flag, type=click.Choice(list(choices), case_sensitive=False), help=help)


@click.command()
@rule_options
@chart_option
@click.option(
    "--rounds",
    default=report.short_number(limits.USUAL_ROUNDS),
    show_default=True,
    metavar="N",
    help="Rounds to play, such as 500000, 200M or 1e9.",
)
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Repeats a run, on any cores.")
@_whole("jobs", "Cores to use; all of them if left out.")
@click.option("--system", metavar="NAME", help="Count cards, with insurance and index plays.")
@click.option("--ramp", metavar="RAMP", help='Units to bet by the count, as in "1:1,2:4,3:8".')
@click.option(
    "--indices",
    metavar="N|NAME|FILE",
    help="How many of the best index plays to use, or a list's name or file.",
)
@_whole("leave_at", "Leave for a new shoe at or below this count.", metavar="COUNT")
@_whole("others", "Other players, who sit before you and follow the chart.")
@_whole("hands", "Hands of your own, at a unit each.", Plan.hands)
@_choice("--deck-estimate", DECK_ESTIMATES, "How finely the decks left are judged.")
@_choice("--rounding", ROUNDINGS, "How the true count is rounded.")
@_whole("unit", "A flat bet, or a ramp's unit; the minimum if left out.", metavar="DOLLARS")
@_whole("bankroll", "For the risk of ruin.", Stakes.bankroll // DOLLAR, "DOLLARS")
@_whole("spread", "The top bet of the suggested ramp, in units.", limits.USUAL_SPREAD)
@click.option("--sit-out", is_flag=True, help="Let the suggested ramp bet nothing at low counts.")
@_whole("hours", "The length of a trip.", Stakes.hours)
@_whole("rounds_an_hour", f"The pace: {Stakes.rounds_an_hour}, or as --others make it.")
@json_option
def command(table: Preset, as_json: bool, **given: Any) -> None:
    """Simulate a table, with flat bets or a count. Ctrl+C stops and reports."""
    plan, stakes = _read(table, given)
    run = Run(plan, given["jobs"])
    try:
        _watch(run, stakes)
    except KeyboardInterrupt:
        pass
    finally:
        run.stop()
    if run.results is None:
        click.echo("Stopped before any round was played.", err=True)
        sys.exit(130)
    from tui_blackjack.simulation.summary import summarise

    summary = summarise(plan, run.results, stakes, given["spread"], given["sit_out"])
    if as_json:
        click.echo(json.dumps(summary.as_dict() | {"rounds_per_s": round(run.rounds_per_second)}))
    else:
        click.echo("\n".join(_in_words(table, run, summary)))


def _read(table: Preset, given: dict[str, Any]) -> tuple[Plan, Stakes]:
    counting, ramp, unit = None, FLAT, given["unit"]
    indices = USUAL_INDICES if given["indices"] is None else read_choice(given["indices"])
    if given["system"] is None:
        source = click.get_current_context().get_parameter_source
        for name in _FOR_COUNTERS:
            if source(name) is not ParameterSource.DEFAULT:
                flag = name.replace("_", "-")
                raise Unreadable(f"--{flag} goes by a count; add one, as in --system hi-lo")
    else:
        from tui_blackjack.config.settings import read_settings
        from tui_blackjack.config.systems import find_system

        system, settings = find_system(given["system"]), read_settings()
        estimate = given["deck_estimate"] or settings.deck_estimate
        counting = Counting(system, estimate, given["rounding"] or settings.rounding)
        if given["indices"] is None and isinstance(settings.indices, str):
            indices = settings.indices if settings.count_system == system.name else indices
        if given["ramp"] is not None:
            ramp = Ramp.parse(given["ramp"])
        elif settings.ramp and settings.count_system == system.name:
            ramp = Ramp.parse(settings.ramp)
            unit = unit or max(settings.ramp_unit, table.rules.min_bet)
    seed = limits.any_seed() if given["seed"] is None else given["seed"]
    plan = Plan(
        table.rules,
        counting,
        indices,
        parse_rounds(given["rounds"]),
        seed,
        others=given["others"] or 0,
        hands=given["hands"],
        spreading=ramp.hands_only(),
        leave_at=given["leave_at"],
        chart=given["chart_file"] and _own_chart(given["chart_file"], table),
    )
    pace = Stakes.rounds_an_hour
    if given["others"] is not None:
        pace = limits.usual_pace(plan.others + plan.hands)
    stakes = Stakes(
        dollars(unit or table.rules.min_bet),
        ramp,
        dollars(given["bankroll"]),
        given["rounds_an_hour"] or pace,
        given["hours"],
    )
    stakes.check(table.rules)
    return plan, stakes


def _own_chart(path: Path, table: Preset) -> Chart:
    from tui_blackjack.config.chart_files import read_chart
    from tui_blackjack.strategy.exact.solver import solve

    return read_chart(path, solve(table.rules).chart)


def _watch(run: Run, stakes: Stakes) -> None:
    """Wait for the end, and on a terminal keep one line of progress up to date."""
    shown = 0
    try:
        while not run.wait(_TICK):
            if sys.stderr.isatty():
                line = _progress(run, stakes)
                click.echo("\r" + line.ljust(shown), nl=False, err=True)
                shown = len(line)
    finally:
        if shown:
            click.echo("\r" + " " * (shown + len("^C")) + "\r", nl=False, err=True)


def _progress(run: Run, stakes: Stakes) -> str:
    results = run.results
    if results is None:
        return f"{run.stage}..."
    from tui_blackjack.simulation.projection import edge

    share = results.rounds / run.plan.rounds
    row = report.edge_row(results.betting(stakes.ramp).measure(edge))
    bar = ("#" * round(share * _BAR)).ljust(_BAR, "-")
    return f"[{bar}] {share:4.0%}  {row.label} {row.value} {row.error}"


def _in_words(table: Preset, run: Run, summary: Summary) -> list[str]:
    plan, stakes = run.plan, summary.projection.stakes
    stopped = ", stopped early" if run.rounds < plan.rounds else ""
    speed = report.short_number(run.rounds_per_second)
    seat = report.seating_in_words(plan)
    note = plan.counting.system.short_deck_note(plan.rules.decks) if plan.counting else ""
    lines = [
        f"{table.title}: {report.play_in_words(plan)}",
        f"Bets: {report.bets_in_words(stakes)}",
        *[f"Seat: {seat}"] * bool(seat),
        *textwrap.wrap(note, 79),
        f"Rounds: {run.rounds:,}{stopped}, seed {plan.seed}, {speed} a second",
        "",
        *(
            f"{row.label:<19}{row.value:>10} {row.error:<9} {row.meaning}"
            for row in report.rows(stakes, summary.projection)
        ),
        "",
        "± is one standard error.",
    ]
    if plan.counting:
        lines += ["", f"{plan.counting.system.count_name.capitalize():>13}  Frequency  Your edge"]
        lines += [
            f"{format_count(row.at):>13}  {row.frequency:9.2%}  {row.advantage:+9.2%}"
            f" ±{row.error:.2%}"
            for row in summary.results.common_counts()
        ]
        lines += ["", *report.suggestion_in_words(summary)]
        if summary.suggested:
            best = summary.suggested.stakes
            lines.append(f'To try it: --ramp "{best.ramp}" --unit {best.unit // DOLLAR}')
    return lines
