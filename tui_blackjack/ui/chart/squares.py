"""A chart's plays as coloured squares, and the key to them."""

from tui_blackjack.game.chart_notes import exceptions_of, legend_of
from tui_blackjack.strategy.chart import Chart
from tui_blackjack.strategy.chart_cells import TRIO_MARKS, plays_of
from tui_blackjack.ui.chart.grid import Sections, sections_of
from tui_blackjack.ui.drawing.sprite import Sprite, beside, column, line, text
from tui_blackjack.ui.look import FAINT, MUTED, STRONG, Ink

UNLIT = FAINT._replace(bg="surface")
_SPELT = {"H": "Hit", "S": "Stand", "D": "Double", "P": "sPlit", "R": "suRrender"}


def shown_sections(chart: Chart) -> Sections:
    """A 21 has a row only if it may hit."""
    plain = [row for row in ("H21", "S21") if {*chart.cells[row].values()} == {"S"}]
    return sections_of({*chart.rows} - {*plain})


def least_size(chart: Chart) -> int:
    return 4 if exceptions_of(chart) else 3


def ink_of(cell: str, bold: bool = False) -> Ink:
    return Ink("auto", str(plays_of(cell)[0]), bold)


def legend(chart: Chart) -> Sprite:
    """A line for each of the chart's signs."""
    letters = [(code, ink_of(code), words) for code, words in legend_of(chart).items()]
    signs = [(sign, STRONG, words) for sign, words in _signs(chart).items()]
    rows = [
        line((f" {code:<3}", ink), (f" {words}", MUTED)) for code, ink, words in letters + signs
    ]
    return column(rows, centred=False)


def short_legend(chart: Chart) -> Sprite:
    """What is unusual comes first, in case the last line finds no room."""
    signs = [line((f"{sign} ", STRONG), (words, MUTED)) for sign, words in _signs(chart).items()]
    used = {code[0] for code in legend_of(chart)}
    spelt = _SPELT | {"R": "Rescue"} if "R" in legend_of(chart) else _SPELT
    plays = [text(f" {word} ", ink_of(code)) for code, word in spelt.items() if code in used]
    return column([*signs, beside(plays)], centred=False)


def _signs(chart: Chart) -> dict[str, str]:
    signs = exceptions_of(chart)
    suits = dict(zip(TRIO_MARKS.values(), ("any", "suited", "spades"), strict=True))
    marks = {mark: words for mark, words in suits.items() if mark in signs}
    found = {sign: "hit with this many cards or more" for sign in signs if sign not in marks}
    if marks:
        found["".join(marks)] = f"hit for 6-7-8: {', '.join(marks.values())}"
    return found
