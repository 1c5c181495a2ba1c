"""`chart`: the basic strategy chart, for the screen, a script, a spreadsheet or a printer."""

import json
import textwrap
from collections.abc import Mapping
from itertools import zip_longest
from pathlib import Path
from typing import TypeAlias

import click

from tui_blackjack.cli.options import chart_option, json_option, rule_options
from tui_blackjack.cli.table_heading import heading
from tui_blackjack.coach.names import row_name, upcard_name
from tui_blackjack.config.chart_files import chart_csv, read_chart
from tui_blackjack.engine.cards import value_name
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.presets import Preset
from tui_blackjack.game.chart_card import card
from tui_blackjack.game.chart_notes import exceptions_of, legend_of, margin_label, notes_on
from tui_blackjack.strategy.chart import UPCARDS, Chart

_Costs: TypeAlias = Mapping[tuple[str, int], float]
_COLOURS = {"S": "yellow", "D": "green", "P": "cyan", "R": "red"}
_ON_THE_RIGHT = ("Soft", "Pairs")
_SIDE_WIDTH = 38
_DIFFERS = "!"


@click.command("chart")
@rule_options
@chart_option
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "csv", "html", "json"], case_sensitive=False),
    help="html is a one-page card to print.",
)
@json_option
def command(table: Preset, chart_file: Path | None, form: str | None, as_json: bool) -> None:
    """Show the basic strategy chart for a table, or what your own chart costs there."""
    from tui_blackjack.strategy.exact.solver import solve

    if as_json and form not in (None, "json"):
        raise Unreadable(f"give --json or --format {form}, not both")
    solution = solve(table.rules)
    own = read_chart(chart_file, solution.chart) if chart_file else None
    chart = own or solution.chart
    if as_json or form == "json":
        click.echo(json.dumps(_fields(chart, solution.cell_costs(own) if own else None)))
    elif form == "csv":
        click.echo(chart_csv(chart), nl=False)
    elif form == "html":
        click.echo(card(table, own))
    else:
        costs = solution.cell_costs(own) if own else {}
        click.echo(_text(table, chart, costs))
        if own:
            edges = solution.price(own), solution.basic_edge
            click.echo("\n".join(_differences(own, solution.chart, costs, *edges)))


def _fields(chart: Chart, costs: _Costs | None) -> dict[str, object]:
    fields: dict[str, object] = {
        row: {value_name(upcard): chart.cells[row][upcard] for upcard in UPCARDS}
        for row in chart.rows
    }
    if costs is not None:
        fields["differences"] = [
            {"hand": row, "upcard": value_name(upcard), "cost_pct": 100 * cost}
            for (row, upcard), cost in costs.items()
        ]
    return fields


def _text(table: Preset, chart: Chart, costs: _Costs) -> str:
    """In two columns, unless digits and marks make the cells too wide for that."""
    width = max(2, *(len(cell) for row in chart.cells.values() for cell in row.values()))
    left: list[str] = []
    right: list[str] = []
    for title in chart.sections:
        side = right if width == 2 and title in _ON_THE_RIGHT else left
        side += [""] * bool(side) + _section(title, chart, width, costs)
    lines = [
        (one + " " * (_SIDE_WIDTH - len(click.unstyle(one))) + other).rstrip()
        for one, other in zip_longest(left, right, fillvalue="")
    ]
    legend = [f"{_cell(code, 3)}{words:<22}" for code, words in legend_of(chart).items()]
    lines += ["", *("".join(legend[at : at + 3]).rstrip() for at in range(0, len(legend), 3))]
    lines += [f"{sign:<4}{words}" for sign, words in exceptions_of(chart).items()]
    notes = textwrap.fill(" ".join(notes_on(table.rules, chart)), 79)
    return "\n".join([heading(table), *lines, "", notes])


def _section(title: str, chart: Chart, width: int, costs: _Costs) -> list[str]:
    margin = 6 if max(map(len, chart.sections)) < 6 else 8
    upcards = " ".join(upcard_name(upcard).ljust(width) for upcard in UPCARDS)
    lines = [click.style(title.ljust(margin) + upcards.rstrip(), bold=True)]
    for row in chart.sections[title]:
        cells = (
            _cell(chart.cells[row][upcard] + _DIFFERS * ((row, upcard) in costs), width + 1)
            for upcard in UPCARDS
        )
        lines.append(margin_label(row).ljust(margin) + "".join(cells))
    return lines


def _cell(code: str, width: int) -> str:
    reverse = code.endswith(_DIFFERS) or None
    return click.style(code, fg=_COLOURS.get(code[0]), reverse=reverse) + " " * (width - len(code))


def _differences(own: Chart, best: Chart, costs: _Costs, edge: float, least: float) -> list[str]:
    if not costs:
        return ["", "Your chart is the table's own, cell for cell."]
    lines = [
        "",
        f"{_DIFFERS} marks where your chart differs. What each cell alone adds to the edge:",
    ]
    for (row, upcard), cost in sorted(costs.items(), key=lambda each: -each[1]):
        hand = f"{row_name(row)} against {upcard_name(upcard)}"
        plays = f"{own.cell(row, upcard)}, not {best.cell(row, upcard)}"
        lines.append(f"  {100 * cost:z7.4f}%  {hand}: {plays}")
    return [
        *lines,
        f"Off a fresh shoe the edge is {edge:z.3%} by your chart, and {least:z.3%} by the table's.",
    ]
