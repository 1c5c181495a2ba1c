"""The two views that are plots: the bankroll against its expected path, and skill over time."""

from math import ceil

from tui_blackjack.engine.money import format_money
from tui_blackjack.game.wording import to_the_cent, tone_of
from tui_blackjack.progress import statistics
from tui_blackjack.progress.readiness import READY_SECONDS
from tui_blackjack.progress.reports import PLAY_MONEY, Progress
from tui_blackjack.progress.statistics import ORDINARY_LUCK, deviation, parts_of
from tui_blackjack.ui.drawing.gauges import bar_from_zero
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, beside, column, fitted, line, text
from tui_blackjack.ui.look import ACCENT, MUTED, STRONG, TEXT, Ink, Look
from tui_blackjack.ui.widgets.plot import Band, Figure, Series, draw_figure
from tui_blackjack.words import counted


def draw_results(progress: Progress, width: int, height: int, look: Look) -> list[Placed]:
    parts = _parts(progress, width)
    roomy = height > 24
    below = height - parts.height - 1 - 2 * roomy
    return [
        *draw_figure(_bankroll(progress), width, below - 1, look),
        Placed(0, below, parts),
        Placed(0, height - 1 - roomy, text(PLAY_MONEY, MUTED)),
    ]


def _bankroll(progress: Progress) -> Figure:
    last = progress.winnings
    if not last.count:
        return Figure("Bankroll", empty="Play a round, and your bankroll is drawn here.")
    # Over a rebuy, a reset or play at another table, only the winnings are one unbroken line.
    unbroken = last.opening + last.net == last.bankroll
    start = last.opening if unbroken else 0

    def curve(deviations: int) -> list[tuple[float, float]]:
        return [
            (at.count, start + parts_of(at).expected + deviations * deviation(at))
            for at in progress.path
        ]

    return Figure(
        "Bankroll, by round" if unbroken else "Winnings, by round",
        lines=[
            Series(curve(0), "expected", "text", dashed=True),
            Series([(at.count, start + at.net) for at in progress.path], "actual"),
        ],
        band=Band(curve(-ORDINARY_LUCK), curve(ORDINARY_LUCK), "ordinary luck"),
        y_label=lambda cents: format_money(round(cents), signed=not unbroken),
    )


def _parts(progress: Progress, width: int) -> Sprite:
    winnings, lines = progress.winnings, statistics.part_lines(progress.winnings)
    parts, remarks = [each.amount for each in lines], [each.remark for each in lines]
    digits = max(len(to_the_cent(amount, signed=True)) for amount in (*parts, winnings.net))
    room = min(max(width - digits - max(map(len, remarks)) - 15, 0), 40)
    lost, won = max(0, -min(parts)), max(0, *parts)
    per_cell = ceil((lost + won) / max(room - 1, 1)) or 1
    left, right = ceil(lost / per_cell), ceil(won / per_cell)
    rows = []
    for name, amount, remark in lines:
        words = f"{name.capitalize():<11}{to_the_cent(amount, signed=True):>{digits}} "
        cells = ceil(abs(amount) / per_cell)
        bar = bar_from_zero(-cells if amount < 0 else cells, left, right)
        rows.append(beside([text(words, TEXT), bar, text(f" {remark}", MUTED)]))
    tone = Ink(tone_of(winnings.net, even="text"), bold=True)
    result = line(
        (f"{'Result':<11}", STRONG),
        (to_the_cent(winnings.net, signed=True).rjust(digits), tone),
        (f"{'':{left + right + 3}}over {counted(winnings.count, 'round')}", MUTED),
    )
    return column([*rows, result, *_records(progress, width)], centred=False)


def _records(progress: Progress, width: int) -> list[Sprite]:
    if not (records := progress.records.in_words()):
        return []
    words = " · ".join(records)
    return [text(fitted([f"{'Records':<11}{words}", words], width), ACCENT)]


def draw_over_time(progress: Progress, width: int, height: int, look: Look) -> list[Placed]:
    stretches = statistics.stretches(progress.form)
    if len(stretches) < 2:
        stretches = []
    right, seconds = (
        statistics.accuracy(progress.answers),
        statistics.seconds_each(progress.answers),
    )
    waiting = "This is drawn after 20 decisions, at the table or in drills."
    accuracy = Figure(
        "Accuracy, by decision"
        + ("" if right is None else f": {statistics.percent(right)} in all"),
        lines=[Series([(each.last, each.accuracy) for each in stretches], role="good")],
        y_label=lambda share: f"{share:4.0%}",
        y_covers=(0.9, 1),
        empty=waiting,
    )
    speed = Figure(
        "Time to decide" + ("" if seconds is None else f": {seconds:.1f} s on average"),
        lines=[
            Series([(each.last, each.seconds) for each in stretches if each.seconds is not None])
        ],
        y_label=lambda seconds: f"{seconds:2g} s",
        y_covers=(0, READY_SECONDS),
        empty=waiting,
    )
    half = (height - 1) // 2
    lower = draw_figure(speed, width, half, look)
    return [
        *draw_figure(accuracy, width, half, look),
        *(Placed(x, y + half + 1, sprite) for x, y, sprite in lower),
    ]
