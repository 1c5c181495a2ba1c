"""A strategy chart as one printable page."""

from collections.abc import Mapping
from html import escape
from importlib.resources import files
from string import Template

from tui_blackjack.coach.names import upcard_name
from tui_blackjack.engine.presets import Preset
from tui_blackjack.game.chart_notes import exceptions_of, legend_of, margin_label, notes_on
from tui_blackjack.game.placard import at_a_glance
from tui_blackjack.strategy.chart import UPCARDS, Chart

_LONGEST_TITLE = 80  # more would push the card onto a second page
_ROOM_MM, _ROW_MM = 175, 7.6  # for the taller column's rows, and the most for one


def card(table: Preset, own: Chart | None = None) -> str:
    """A whole HTML page in ASCII, which needs no other file.

    It shows the table's chart, or an `own` one with the cost of each cell that differs.
    """
    from tui_blackjack.strategy.exact.solver import solve  # NumPy waits until it is needed
    from tui_blackjack.strategy.long_run import cut_card_effect

    solution = solve(table.rules)
    chart, costs = (own, solution.cell_costs(own)) if own else (solution.chart, {})
    columns: tuple[list[str], list[str]] = ([], [])
    heights = [4, 0]  # the legend is on the left
    for title, rows in chart.sections.items():
        side = (
            int(title != "Hard")
            if title in ("Hard", "Soft", "Pairs")
            else heights.index(min(heights))
        )
        columns[side].append(_grid(title, rows, chart, costs))
        heights[side] += len(rows) + 2
    notes = notes_on(table.rules, chart)
    if costs:
        notes.append("A framed cell differs from the best, and shows the points that it costs.")
    page = Template(files(__package__).joinpath("chart_card.html").read_text(encoding="utf-8"))
    filled = page.substitute(
        kind="Your own chart" if own else "Basic strategy",
        title=escape(table.title[:_LONGEST_TITLE]),
        rules=" &middot; ".join(map(escape, at_a_glance(table.rules))),
        edge=f"{solution.price(chart) + cut_card_effect(table.rules):z.2%}",
        row_height=f"{min(_ROOM_MM / max(heights), _ROW_MM):.1f}mm",
        left="\n".join(columns[0]),
        right="\n".join(columns[1]),
        legend="\n".join(_legend(chart)),
        notes=escape(" ".join(notes)),
    )
    return filled.encode("ascii", "xmlcharrefreplace").decode().rstrip()


def _legend(chart: Chart) -> list[str]:
    return [
        f'<li><b class="{code[0]}">{code}</b> {words}</li>'
        for code, words in legend_of(chart).items()
    ] + [
        f'<li class="wide"><b>{escape(sign)}</b> {words}</li>'
        for sign, words in exceptions_of(chart).items()
    ]


def _grid(
    title: str, rows: tuple[str, ...], chart: Chart, costs: Mapping[tuple[str, int], float]
) -> str:
    def cell(row: str, upcard: int) -> str:
        code = chart.cells[row][upcard]
        if (row, upcard) not in costs:
            return f'<td class="{code[0]}">{escape(code)}</td>'
        return (
            f'<td class="{code[0]} own">{escape(code)}<i>{100 * costs[row, upcard]:z.3f}</i></td>'
        )

    top = "".join(f'<th scope="col">{upcard_name(upcard)}</th>' for upcard in UPCARDS)
    lines = [f"<thead><tr><th>{title}</th>{top}</tr></thead>"]
    for row in rows:
        cells = "".join(cell(row, upcard) for upcard in UPCARDS)
        lines.append(f'<tr><th scope="row">{margin_label(row)}</th>{cells}</tr>')
    return "\n".join(["<table>", *lines, "</table>"])
