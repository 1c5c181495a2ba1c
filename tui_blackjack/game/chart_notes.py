"""The words around a chart: its rows' labels, its legend and its notes."""

from tui_blackjack.coach.names import row_name
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import (
    PAIR_ROWS,
    RESCUE_ROWS,
    SOFT_ROWS,
    TOKEN_ROWS,
    Chart,
    is_rescue_row,
    money_row,
)
from tui_blackjack.strategy.chart_cells import (
    LEGEND,
    TRIO_LEGEND,
    TRIO_MARKS,
    cell_of,
    instruction_of,
)
from tui_blackjack.strategy.model import model_of


def margin_label(row: str) -> str:
    """`16`, `A,7` or `10,10`. A doubled hand is `to 16` or `17`, and on a token `D 17`."""
    points = money_row(row)[1:]
    if row in PAIR_ROWS:
        return row_name(row)
    if money_row(row) in SOFT_ROWS:
        return f"A,{int(points) - 11}"
    if is_rescue_row(row) and row in TOKEN_ROWS:
        return f"D {points}"
    return f"to {points}" if row == RESCUE_ROWS[0] else points


def legend_of(chart: Chart) -> dict[str, str]:
    """The letters that this chart uses."""
    used = {cell_of(instruction_of(cell).plays) for cell in _cells(chart)}
    return {code: words for code, words in LEGEND.items() if code in used}


def exceptions_of(chart: Chart) -> dict[str, str]:
    """What its digits and marks mean, if it has any."""
    used = [instruction_of(cell) for cell in _cells(chart)]
    digits = sorted({each.hit_from for each in used} - {0})
    found = {}
    if digits:
        span = str(digits[0]) + f"-{digits[-1]}" * (len(digits) > 1)
        found[span] = "hit if you hold this many cards or more"
    marks = sorted({each.hit_for for each in used if each.hit_for})
    return found | {TRIO_MARKS[trio]: TRIO_LEGEND[trio] for trio in marks}


def notes_on(rules: Rules, chart: Chart) -> list[str]:
    model = model_of(rules)
    notes = {
        "The dealer's upcard is across the top.": True,
        "Surrender before the dealer peeks.": model.surrenders_early,
        "A pair that cannot be split goes by its total.": set(model.most_hands) != {1},
        "Doubled is for after a double's card.": "Doubled" in chart.sections,
        "The hands that a free split adds go by the Token rows, where they have one.": (
            "Token" in chart.sections
        ),
        "A row there that starts with D is for after a double's card.": any(
            is_rescue_row(row) for row in chart.sections.get("Token", ())
        ),
        "Do not take insurance.": model.insures,
        "Do take even money.": chart.even_money,
    }
    return [note for note, holds in notes.items() if holds]


def _cells(chart: Chart) -> set[str]:
    return {cell for row in chart.cells.values() for cell in row.values()}
