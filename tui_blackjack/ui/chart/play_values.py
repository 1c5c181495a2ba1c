"""What each play is worth, drawn for the chart and the drills."""

from collections.abc import Mapping

from tui_blackjack.coach.names import WORDS
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.game.coach_words import worth
from tui_blackjack.ui.drawing.gauges import bar_from_zero
from tui_blackjack.ui.drawing.sprite import BLANK, Sprite, beside, column, text
from tui_blackjack.ui.look import ACCENT, MUTED, TEXT
from tui_blackjack.words import capital


def best_first(values: Mapping[Play, float]) -> list[Play]:
    return sorted(values, key=values.__getitem__, reverse=True)


def value_label(name: str, value: float, stake: Cents, best: bool) -> Sprite:
    """A play and its worth, in two columns."""
    words = f"{'▸' if best else ' '}{capital(name):<10}{worth(value, stake):>10}"
    return text(words, ACCENT if best else TEXT)


def values_row(values: Mapping[Play, float], best: Play, stake: Cents) -> Sprite:
    plays = [
        text(
            f"{capital(WORDS[play])} {worth(values[play], stake)}",
            ACCENT if play is best else MUTED,
        )
        for play in best_first(values)
    ]
    return beside(plays, gap=2)


def value_bars(values: Mapping[Play, float], best: Play, stake: Cents, half: int) -> Sprite:
    """Each play's worth as a bar from zero, to the left for a loss."""
    scale = half / max(0.5, *map(abs, values.values()))
    rows = []
    for play in best_first(values):
        label = value_label(WORDS[play], values[play], stake, play is best)
        bar = bar_from_zero(round(values[play] * scale), half, half)
        rows.append(beside([label, BLANK, bar]))
    return column(rows, centred=False)
