"""A strategy chart as one printable page."""

import re
from collections.abc import Mapping
from html import escape
from importlib.resources import files
from itertools import count
from pathlib import Path
from string import Template

from tui_blackjack.coach.names import upcard_name
from tui_blackjack.config.files import NotSaved
from tui_blackjack.config.paths import cards_dir
from tui_blackjack.engine.money import Cents, dollars, format_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.cell_words import otherwise
from tui_blackjack.game.chart_notes import exceptions_of, legend_of, margin_label, notes_on
from tui_blackjack.game.placard import at_a_glance
from tui_blackjack.game.wording import to_the_cent
from tui_blackjack.strategy.chart import UPCARDS, Chart

_LONGEST_TITLE = 80  # more would push the card onto a second page
_ROOM_MM, _ROW_MM = 190, 7.6  # for the words and the taller column's rows, and the most for one
_LETTERS_A_MM = 28  # of the page's height
_MOST_RULES, _TALL = 16, 30  # half as many fit under a column of more rows than this


def save_card(table: Preset, bet: Cents) -> Path:
    """No file is ever replaced: a card that differs from the one there gets a number."""
    page = card(table, bet=bet).encode()
    name = re.sub(r"\W+", "-", table.title.lower()).strip("-")[:40] or "card"
    folder = cards_dir().absolute()
    paths = (folder / f"{name}{f'-{number}' * (number > 1)}.html" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while (path := next(paths)).is_symlink() or path.exists():
            if path.is_file() and path.stat().st_size == len(page) and path.read_bytes() == page:
                return path
        with path.open("xb") as file:
            file.write(page)
    except OSError as error:
        raise NotSaved(f"The card was not saved in {folder}: {error.strerror}") from None
    return path


def card(table: Preset, own: Chart | None = None, bet: Cents | None = None) -> str:
    """A whole HTML page in ASCII, which needs no other file.

    It shows the table's chart and its rules of thumb, or an `own` chart with the cost of each cell
    that differs.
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
    title, glance = table.title[:_LONGEST_TITLE], at_a_glance(table.rules)
    most, bet = _MOST_RULES // (1 + (max(heights) > _TALL)), bet or dollars(table.rules.min_bet)
    thumb = "" if own else _rules_of_thumb(table.rules, bet, most)
    room = _ROOM_MM - (4 * len(title) + len("".join([*glance, *notes, thumb]))) / _LETTERS_A_MM
    page = Template(files(__package__).joinpath("chart_card.html").read_text(encoding="utf-8"))
    filled = page.substitute(
        kind="Your own chart" if own else "Basic strategy",
        title=escape(title),
        rules=" &middot; ".join(map(escape, glance)),
        edge=f"{solution.price(chart) + cut_card_effect(table.rules):z.2%}",
        row_height=f"{min(room / max(heights), _ROW_MM):.1f}mm",
        left="\n".join(columns[0]),
        right="\n".join(columns[1]),
        legend="\n".join(_legend(chart)),
        thumb=thumb,
        notes=escape(" ".join(notes)),
    )
    return filled.encode("ascii", "xmlcharrefreplace").decode().rstrip()


def _rules_of_thumb(rules: Rules, bet: Cents, most: int) -> str:
    from tui_blackjack.coach.savings import ROUNDS_AN_HOUR, savings

    found = savings(rules)
    items = [
        f"<li>{escape(each.rule.in_full)} <i>{each.points:z.3f} &middot;"
        f" {to_the_cent(each.an_hour(bet))}</i></li>"
        for each in found[:most]
    ]
    last = otherwise(rules)
    if rest := found[most:]:
        points = sum(each.points for each in rest)
        last += f" The chart's finer points save {points:z.2f} more."
    saves = (
        "Each with what it saves, in points of house edge and in an hour of"
        f" {ROUNDS_AN_HOUR} rounds at {format_money(bet)}."
    )
    return "\n".join(
        [f"<h2>Rules of thumb <small>{saves}</small></h2>", "<ol>", *items, f"</ol><p>{last}</p>"]
    )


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
