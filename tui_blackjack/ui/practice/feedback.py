"""What a strategy drill shows after a miss, and at the end of a set."""

from collections.abc import Sequence
from itertools import groupby

from tui_blackjack.coach.grading import RULE, Verdict
from tui_blackjack.coach.names import row_name, upcard_name
from tui_blackjack.engine.money import DOLLAR, Cents, format_money
from tui_blackjack.engine.questions import Ask
from tui_blackjack.game.coach_words import play_name, price
from tui_blackjack.game.explanation import Explanation
from tui_blackjack.practice.drills import Problem
from tui_blackjack.practice.exam import ExamEdges
from tui_blackjack.strategy.chart import UPCARDS
from tui_blackjack.ui.chart.play_values import values_row
from tui_blackjack.ui.drawing.sprite import NOTHING, Sprite, beside, column, fitted, line, text
from tui_blackjack.ui.look import ACCENT, BAD, GOOD, MUTED, STRONG, TEXT, Ink
from tui_blackjack.words import capital


def lesson(problem: Problem, verdict: Verdict, width: int) -> Sprite:
    """One line: the whole row of the chart, which is the thing to remember."""
    if problem.count is not None:
        return NOTHING
    if problem.aside:
        return text(fitted([problem.aside], width), TEXT)
    if problem.question.kind is Ask.INSURANCE:
        return values_row(verdict.values, verdict.best, verdict.stake)
    return _row_in_words(problem, width)


def _row_in_words(problem: Problem, width: int) -> Sprite:
    spot, row = problem.spot, Explanation(problem.assessment).row
    runs = []
    for play, run in groupby(UPCARDS, key=row.__getitem__):
        upcards = list(run)
        span = "-".join(dict.fromkeys(upcard_name(upcards[end]) for end in (0, -1)))
        words = f" {play_name(play, spot.row)} {span} "
        runs.append(text(words, Ink("auto", str(play), bold=spot.upcard in upcards)))
    title = capital(row_name(spot.row))
    if spot.long and not spot.rescue:
        title += f", {len(problem.question.cards)} cards"
    titled = beside([text(title, MUTED), *runs], gap=1)
    return titled if titled.width <= width else beside(runs)


def exam_edges(edges: ExamEdges, stake: Cents) -> Sprite:
    added = edges.as_played - edges.by_chart
    places = 1 if added > 0.002 else 2
    edge = line(
        ("House edge  ", MUTED), (f"{edges.by_chart:.2%}", STRONG), (" by the chart, ", MUTED),
        (f"{'about ' * bool(added)}{edges.as_played:.{places}%}", BAD if added else GOOD),
        (" as you played", MUTED),
    )  # fmt: skip
    if not added:
        return edge
    extra = format_money(round(added * stake * 1000 / DOLLAR) * DOLLAR)
    words = f"An estimate from these hands: {extra} more in 1,000 rounds at {format_money(stake)}."
    return column([edge, text(words, MUTED)])


def hands_to_study(misses: Sequence[Verdict], width: int, rows: int) -> Sprite:
    if not misses or rows < 2:
        return NOTHING
    shown = misses if len(misses) < rows else misses[: rows - 2]
    names = max((len(verdict.hand) for verdict in shown), default=0) + 2
    lines = [text("Hands to study", ACCENT)]
    for verdict in shown:
        start = line(
            (capital(verdict.hand).ljust(names), TEXT),
            (f"{play_name(verdict.best, verdict.row):<11}", GOOD),
            (f"{'not ' + play_name(verdict.play, verdict.row):<15}", MUTED),
            (f"{price(verdict):>7}  " if verdict.cost else "", Ink("bad")),
        )
        rule = verdict.reason.split(". ")[0].removeprefix(RULE)
        lines.append(
            beside([start, text(rule, MUTED)]) if len(rule) <= width - start.width else start
        )
    if len(shown) < len(misses):
        lines.append(text(f"and {len(misses) - len(shown)} more", MUTED))
    return column(lines, centred=False)
