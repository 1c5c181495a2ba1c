"""Small drawings that the chart and the drills share."""

from collections.abc import Mapping

from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.game.wording import capital
from tui_blackjack.practice.reasons import WORDS, row_name, upcard_name
from tui_blackjack.strategy.chart import PAIR_ROWS, SOFT_ROWS, UPCARDS, plays_of
from tui_blackjack.ui.coach.lines import worth
from tui_blackjack.ui.drawing.gauges import bar_from_zero
from tui_blackjack.ui.drawing.sprite import Sprite, beside, column, line, text
from tui_blackjack.ui.look import ACCENT, MUTED, TEXT, Ink

LABEL_WIDTH = 6


def row_label(row: str) -> str:
    if row in PAIR_ROWS:
        return row_name(row)
    return f"A,{int(row[1:]) - 11}" if row in SOFT_ROWS else row[1:]


def cell_words(cell: str) -> str:
    return ", else ".join(WORDS[play] for play in plays_of(cell))


def chart_cell(cell: str, width: int, mark: str = " ", ink: Ink | None = None) -> Sprite:
    """The mark stands just before the letters."""
    words = (" " * ((width - 3) // 2) + mark + cell).ljust(width)
    return text(words, ink or Ink("auto", str(plays_of(cell)[0]), bold=mark != " "))


def upcard_header(title: str, width: int, picked: int | None = None) -> Sprite:
    indent = " " * ((width - 1) // 2)
    return line(
        (title.ljust(LABEL_WIDTH), ACCENT),
        *(
            ((indent + upcard_name(upcard)).ljust(width), ACCENT if upcard == picked else MUTED)
            for upcard in UPCARDS
        ),
    )


def values_row(values: Mapping[Play, float], best: Play, stake: Cents) -> Sprite:
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    return beside(
        [
            text(
                f"{capital(WORDS[play])} {worth(values[play], stake)}",
                ACCENT if play is best else MUTED,
            )
            for play in ranked
        ],
        gap=2,
    )


def value_bars(values: Mapping[Play, float], best: Play, stake: Cents, half: int = 12) -> Sprite:
    """Each play's worth as a bar from zero, to the left for a loss."""
    scale = half / max(0.5, *map(abs, values.values()))
    rows = []
    for play in sorted(values, key=values.__getitem__, reverse=True):
        value = values[play]
        ink = ACCENT if play is best else TEXT
        name = f"{'▸' if play is best else ' '}{capital(WORDS[play]):<10}"
        words = text(f"{name}{worth(value, stake):>10} ", ink)
        rows.append(beside([words, bar_from_zero(round(value * scale), half, half)]))
    return column(rows, centred=False)
