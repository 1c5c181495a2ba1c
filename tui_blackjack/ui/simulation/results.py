"""Draws a simulation's progress, its figures, the suggested ramp and the plots."""

from collections.abc import Iterator

from textual.geometry import Region

from tui_blackjack.engine.money import DOLLAR, format_money
from tui_blackjack.simulation import report
from tui_blackjack.simulation.projection import likely_range
from tui_blackjack.simulation.summary import Summary
from tui_blackjack.strategy.counting.systems import format_count
from tui_blackjack.ui.drawing.gauges import progress_bar
from tui_blackjack.ui.drawing.sprite import Placed, centred, fitted, text
from tui_blackjack.ui.look import ACCENT, DISABLED, MUTED, STRONG, TEXT, Ink, Look
from tui_blackjack.ui.simulation.model import SimulationModel
from tui_blackjack.ui.widgets.plot import Band, Figure, Series, draw_figure

FORM_WIDTH = 39
THREE_PLOTS = 110  # the width from which all the plots show at once
_VALUES_X = 16  # in the form
_POINTS = 60  # on a curve
_SCALE = 6  # the columns at the left of the bars


def progress(model: SimulationModel, width: int, height: int) -> list[Placed]:
    run, share = model.run, 0.0
    if run is None:
        words = f"Enter plays {report.short_number(model.setup.rounds)} rounds"
    elif not run.rounds:
        words = f"{run.stage}…" if run.running else "Stopped before the first round"
    else:
        share = run.rounds / run.plan.rounds
        done, speed = map(report.short_number, (run.rounds, run.rounds_per_second))
        words = f"{done} rounds, {speed} a second"
        if not run.running and share < 1:
            words = f"Stopped at {done} rounds"
    ink = Ink("accent") if run is None or run.running else MUTED
    return [
        Placed(2, height // 2, progress_bar(share, FORM_WIDTH - 5)),
        Placed(FORM_WIDTH, height // 2, text(fitted([words], width - FORM_WIDTH), ink)),
    ]


def figures(model: SimulationModel, width: int, height: int) -> list[Placed]:
    projection = model.summary.projection if model.summary else None
    rows = report.rows(model.stakes, projection)
    if len(rows) > height:
        del rows[1]  # the average bet is the easiest to spare
    scene = []
    for y, row in enumerate(rows):
        label, ink = MUTED, TEXT if projection else DISABLED
        if not y and projection and projection.edge:
            label, ink = STRONG, Ink("good" if projection.edge.value < 0 else "bad", bold=True)
        scene += [
            Placed(0, y, text(row.label, label)),
            Placed(29 - len(row.value), y, text(row.value, ink)),
            Placed(30, y, text(row.error, MUTED)),
        ]
        if width - 40 >= max(len(each.meaning) for each in rows):
            scene.append(Placed(40, y, text(row.meaning, MUTED)))
    return scene


def suggestion(model: SimulationModel, width: int) -> Iterator[Placed]:
    summary = model.summary
    if not (summary and summary.plan.counting):
        return
    if not summary.suggested:
        yield Placed(2, 1, text(report.suggestion_in_words(summary)[0], STRONG))
        return
    best, room = summary.suggested.stakes, width - _VALUES_X - 1
    _, bets, brings = report.suggestion_in_words(summary)
    short = f"{best.ramp} in units of {format_money(best.unit)}"
    funds = f", for {format_money(best.bankroll)}"
    yield Placed(2, 1, text("Suggested", ACCENT))
    yield Placed(_VALUES_X, 1, text(fitted([bets + funds, short + funds, short], room), TEXT))
    if best != model.stakes:  # or the figures above say it already
        yield Placed(_VALUES_X, 2, text(fitted([brings], room), MUTED))


def plots(model: SimulationModel, area: Region, shows_trip: bool, look: Look) -> Iterator[Placed]:
    summary = model.summary
    if summary is None:
        yield centred(text(fitted([report.PROMISE], area.width), MUTED), area.right, area.bottom)
        return
    wide = area.width + 2 >= THREE_PLOTS
    by_count = summary.plan.counting is not None and (wide or not shows_trip)
    count = (2 + wide) if by_count else 1
    each = (area.width + 2) // count
    shown = count_figures(summary, each - 2 - _SCALE) if by_count else []
    shown += [trip_figure(summary)] * (count - len(shown))
    for place, figure in enumerate(shown):
        for x, y, sprite in draw_figure(figure, each - 2, area.height, look):
            yield Placed(area.x + place * each + x, area.y + y, sprite)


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
        [Series(mean, "average")],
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
