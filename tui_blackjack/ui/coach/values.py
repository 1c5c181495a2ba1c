"""What each play is worth, drawn for the chart and the drills."""

from collections.abc import Mapping

from tui_blackjack.coach.names import WORDS
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.words import capital
from tui_blackjack.game.coach_words import worth
from tui_blackjack.ui.drawing.gauges import bar_from_zero
from tui_blackjack.ui.drawing.sprite import Sprite, beside, column, text
from tui_blackjack.ui.look import ACCENT, MUTED, TEXT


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
