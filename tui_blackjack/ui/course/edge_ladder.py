"""The house edge, falling lesson by lesson."""

from collections.abc import Sequence

from tui_blackjack.coach.savings import ROUNDS_AN_HOUR, an_hour
from tui_blackjack.engine.money import DOLLAR, Cents, format_money
from tui_blackjack.game.wording import to_the_cent
from tui_blackjack.practice.course import Lesson, edges_of
from tui_blackjack.ui.drawing.sprite import Sprite, column, fitted, line
from tui_blackjack.ui.look import ACCENT, FAINT, GOOD, MUTED, TEXT, Ink

_FIGURES = 19  # columns


def ladder(lessons: Sequence[Lesson], done: int, bet: Cents, width: int) -> Sprite:
    """A bar for each lesson. The latest shows what it took off, and those to come are faint."""
    edges, names = edges_of(lessons), min(width // 2 + 2, 48)
    room = max(width - names - _FIGURES, 1)
    titles = ["  Copying the dealer", *(f"{each.number} {each.title}" for each in lessons)]
    cells = [max(round(room * edge / max(edges)), int(edge > 0)) for edge in edges]
    rows = [line(("House edge".rjust(names + room + 7), MUTED), ("An hour".rjust(12), MUTED))]
    for number, (title, edge) in enumerate(zip(titles, edges, strict=True)):
        ink = ACCENT if number == done else TEXT if number < done else MUTED
        saved = max(cells[number - 1] - cells[number], 0) if number == done > 0 else 0
        bar = ("■" * cells[number], Ink("bad")) if number <= done else ("·" * cells[number], FAINT)
        hourly = to_the_cent(-an_hour(edge, bet), signed=True)
        rows.append(
            line(
                (fitted([title], names - 1).ljust(names), ink), bar,
                (("-" * saved).ljust(room - cells[number]), GOOD),
                (f"{edge:>7.2%}{hourly:>12}", ink),
            )
        )  # fmt: skip
    return column(rows, centred=False)


def edge_in_words(edge: float, bet: Cents) -> str:
    each, hourly = (to_the_cent(abs(n)) for n in (round(edge * 100 * DOLLAR), an_hour(edge, bet)))
    return (
        "The *house edge* is the share of your bets that the casino keeps, on average. "
        f"At {edge:.2%} you {'lose' if edge > 0 else 'win'} {each} for each $100 that you bet: "
        f"*{hourly} an hour*, at {ROUNDS_AN_HOUR} rounds of {format_money(bet)}."
    )
