"""The simulator's plots."""

from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.simulation import report
from tui_blackjack.simulation.projection import likely_range
from tui_blackjack.simulation.summary import Summary
from tui_blackjack.strategy.counting.systems import format_count
from tui_blackjack.ui.widgets.plot import Band, Figure, Line

_POINTS = 60
SCALE = 6  # the columns at the left of the bars


def trip_figure(summary: Summary) -> Figure:
    stakes = summary.projection.stakes
    sums, unit = summary.results.betting(stakes.ramp).sums, stakes.unit / DOLLAR
    hours = [stakes.hours * (step / _POINTS) ** 2 for step in range(_POINTS + 1)]
    ranges = [likely_range(sums, hour * stakes.rounds_an_hour) for hour in hours]
    low, high = (
        [(x, unit * ends[end]) for x, ends in zip(hours, ranges, strict=True)] for end in (0, 1)
    )
    mean = [(hour, unit * sums.mean * hour * stakes.rounds_an_hour) for hour in hours]
    return Figure(
        f"A trip of {report.trip_title(stakes)}",
        [Line(mean, "average")],
        Band(low, high, "19 trips in 20"),
        x_label="{:,g}h".format,
        y_label=report.money,
    )


def count_figures(summary: Summary, room: int) -> list[Figure]:
    """Advantage and frequency, for as many counts as there is room for bars."""
    assert summary.plan.counting
    rows, title = summary.results.common_counts(), summary.plan.counting.system.count_name
    # Bars are all as wide as each other, so leave out a few if that lets them fill the room.
    most = max(room // max(round(room / len(rows)), 1), 1)
    while len(rows) > most:  # the low counts matter least
        rows = rows[1:] if rows[0].frequency < 5 * rows[-1].frequency else rows[:-1]
    return [
        Figure(
            f"Your edge by {title}",
            bars=[(row.at, 100 * row.advantage) for row in rows],
            x_label=format_count,
            y_label=lambda percent: f"{format_count(percent):>3}%",
        ),
        Figure(
            f"Rounds at each {title}",
            bars=[(row.at, 100 * row.frequency) for row in rows],
            bar_roles=("accent", "accent"),
            x_label=format_count,
            y_label="{:3g}%".format,
        ),
    ]
