"""`chart`: the basic strategy chart, for the screen, a script, a spreadsheet or a printer."""

import json
import textwrap

import click

from tui_blackjack.cli.chart_card import SECTIONS, card, legend_of, notes_on
from tui_blackjack.cli.rule_options import json_option, rule_options
from tui_blackjack.cli.table_heading import heading
from tui_blackjack.coach.reasons import row_label, upcard_name
from tui_blackjack.engine.cards import value_name
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.presets import Preset
from tui_blackjack.strategy.chart import ROWS, UPCARDS, Chart

_COLUMNS = [value_name(upcard) for upcard in UPCARDS]
_COLOURS = {"S": "yellow", "D": "green", "P": "cyan", "R": "red"}
_SIDE_WIDTH = 38


@click.command("chart")
@rule_options
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "csv", "html", "json"], case_sensitive=False),
    help="html is a one-page card to print.",
)
@json_option
def command(table: Preset, form: str | None, as_json: bool) -> None:
    """Show the basic strategy chart for a table."""
    from tui_blackjack.strategy.exact.solver import solve

    if as_json and form not in (None, "json"):
        raise Unreadable(f"give --json or --format {form}, not both")
    solution = solve(table.rules)
    cells = {row: [solution.chart.cells[row][upcard] for upcard in UPCARDS] for row in ROWS}
    if as_json or form == "json":
        click.echo(json.dumps({row: dict(zip(_COLUMNS, cells[row], strict=True)) for row in ROWS}))
    elif form == "csv":
        for name, line in ({"hand": _COLUMNS} | cells).items():
            click.echo(",".join([name, *line]))
    elif form == "html":
        click.echo(card(table, solution.chart, solution.basic_edge))
    else:
        click.echo(_text(table, solution.chart))


def _text(table: Preset, chart: Chart) -> str:
    hard, soft, pairs = (_section(title, rows, chart) for title, rows in SECTIONS.items())
    right = [*soft, "", *pairs]
    left = hard + [""] * (len(right) - len(hard))
    lines = [
        (one + " " * (_SIDE_WIDTH - len(click.unstyle(one))) + other).rstrip()
        for one, other in zip(left, right, strict=True)
    ]
    legend = [f"{_cell(code)} {words:<22}" for code, words in legend_of(chart).items()]
    lines += ["", *("".join(legend[at : at + 3]).rstrip() for at in range(0, len(legend), 3))]
    return "\n".join(
        [heading(table), *lines, "", textwrap.fill(" ".join(notes_on(table.rules)), 79)]
    )


def _section(title: str, rows: tuple[str, ...], chart: Chart) -> list[str]:
    upcards = " ".join(upcard_name(upcard).ljust(2) for upcard in UPCARDS)
    top = click.style(f"{title:<6}{upcards}", bold=True)
    return [top] + [
        f"{row_label(row):<6}" + " ".join(_cell(chart.cells[row][upcard]) for upcard in UPCARDS)
        for row in rows
    ]


def _cell(code: str) -> str:
    return click.style(code, fg=_COLOURS.get(code[0]), reset=True) + " " * (2 - len(code))
