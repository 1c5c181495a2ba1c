"""Draws a study: its progress, the form beside the figures, the suggested ramp and the plots."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.geometry import Region

from tui_blackjack.engine.money import format_money
from tui_blackjack.game.wording import sentence
from tui_blackjack.simulation import report
from tui_blackjack.ui.drawing.gauges import progress_bar
from tui_blackjack.ui.drawing.sprite import Placed, fitted, text
from tui_blackjack.ui.look import ACCENT, BAD, DISABLED, GOOD, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.simulation.simulation_model import SimulationModel
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.choices import stepper
from tui_blackjack.ui.widgets.plot import draw_figure

_LABELS, _VALUES = 13, 22  # widths in the form
_FIGURES = 1 + _LABELS + _VALUES + 3  # where the figures begin
THREE_PLOTS = 110  # the width from which all the plots show at once


class Board(Canvas):
    DEFAULT_CSS = "Board { height: 1fr; }"

    def __init__(self, study: SimulationModel, pick: Callable[[int, int], None]) -> None:
        """`pick` takes a field's place, and a direction to step it in or 0."""
        super().__init__()
        self._study, self._pick = study, pick
        self.shows_trip = False

    def scene(self, width: int, height: int) -> list[Placed]:
        gap = int(height >= 28)
        top = 1 + 2 * gap
        study = self._study
        rows = report.rows(study.stakes, study.summary.projection if study.summary else None)
        if not gap:
            del rows[1]  # the average bet is the easiest to spare
        below = top + len(rows) + 1
        suggestion = list(self._suggestion(below, width))
        plots = max((line.y + 1 + gap for line in suggestion), default=below)
        return [
            *self._progress(gap, width),
            *self._form(top),
            *self._figures(rows, top, width),
            *suggestion,
            *self._plots(Region(1, plots, width - 2, height - plots - 1 - gap)),
            self._help(height - 1, width),
        ]

    def _progress(self, y: int, width: int) -> Iterator[Placed]:
        run, share = self._study.run, 0.0
        if run is None:
            words = f"Enter plays {report.short_number(self._study.form.setup.rounds)} rounds"
        elif not run.rounds:
            words = f"{run.stage}…" if run.running else "Stopped before the first round"
        else:
            share = run.rounds / run.plan.rounds
            done, speed = map(report.short_number, (run.rounds, run.rounds_per_second))
            words = f"{done} rounds, {speed} a second"
            if not run.running and share < 1:
                words = f"Stopped at {done} rounds"
        yield Placed(1, y, progress_bar(share, _LABELS + _VALUES))
        ink = Ink("accent") if run is None or run.running else MUTED
        yield Placed(_FIGURES, y, text(fitted([words], width - _FIGURES), ink))

    def _form(self, top: int) -> Iterator[Placed]:
        for place, field in enumerate(self._study.fields):
            y, x, picked = top + place, 1 + _LABELS, place == self._study.cursor
            yield Placed(1, y, text(field.label, DISABLED if field.moot else MUTED))
            words = fitted([field.words], _VALUES - 4).ljust(_VALUES - 4)
            if picked and field.moot:
                yield Placed(x, y, text(f"( {words} )", Ink("muted", "surface")))
            elif picked:
                yield Placed(x, y, stepper(field.words, _VALUES - 4))
                for direction, left in (-1, x), (1, x + _VALUES - 2):
                    self.targets.append(
                        (Region(left, y, 2, 1), partial(self._pick, place, direction))
                    )
            else:
                yield Placed(x + 2, y, text(words, DISABLED if field.moot else TEXT))
            self.targets.append((Region(1, y, _LABELS + _VALUES, 1), partial(self._pick, place, 0)))

    def _figures(self, rows: list[report.ReportRow], top: int, width: int) -> Iterator[Placed]:
        study = self._study
        outlook = study.summary.projection if study.summary else None
        for y, row in enumerate(rows, top):
            label, ink = MUTED, TEXT if outlook else DISABLED
            if y == top and outlook and outlook.edge:
                label, ink = STRONG, Ink("good" if outlook.edge.value < 0 else "bad", bold=True)
            yield Placed(_FIGURES, y, text(row.label, label))
            yield Placed(_FIGURES + 29 - len(row.value), y, text(row.value, ink))
            yield Placed(_FIGURES + 30, y, text(row.error, MUTED))
            if width - _FIGURES - 40 >= max(len(each.meaning) for each in rows):
                yield Placed(_FIGURES + 40, y, text(row.meaning, MUTED))

    def _suggestion(self, y: int, width: int) -> Iterator[Placed]:
        summary = self._study.summary
        if not (summary and summary.plan.counting):
            return
        if not summary.suggested:
            yield Placed(1, y, text(report.suggestion_in_words(summary)[0], STRONG))
            return
        best, room = summary.suggested.stakes, width - _LABELS - 4
        _, bets, brings = report.suggestion_in_words(summary)
        short = f"{best.ramp} in units of {format_money(best.unit)}"
        yield Placed(1, y, text("Suggested", ACCENT))
        yield Placed(_LABELS + 3, y, text(fitted([bets, short], room), TEXT))
        if best != self._study.stakes:  # or the figures above say it already
            yield Placed(_LABELS + 3, y + 1, text(fitted([brings], room), MUTED))

    def _plots(self, area: Region) -> Iterator[Placed]:
        summary = self._study.summary
        if summary is None:
            words = fitted([report.PROMISE], area.width)
            yield Placed(
                (area.width - len(words)) // 2, area.y + area.height // 2 - 1, text(words, MUTED)
            )
            return
        from tui_blackjack.ui.simulation.figures import SCALE, count_figures, trip_figure

        wide = area.width + 2 >= THREE_PLOTS
        by_count = summary.plan.counting is not None and (wide or not self.shows_trip)
        plots = (2 + wide) if by_count else 1
        each = (area.width + 2) // plots
        figures = count_figures(summary, each - 2 - SCALE) if by_count else []
        figures += [trip_figure(summary)] * (plots - len(figures))
        for place, figure in enumerate(figures):
            for x, y, sprite in draw_figure(figure, each - 2, area.height, self.look):
                yield Placed(area.x + place * each + x, area.y + y, sprite)

    def _help(self, y: int, width: int) -> Placed:
        study = self._study
        field = study.fields[study.cursor]
        words, ink = field.moot or field.help, MUTED
        if study.problem:
            words, ink = sentence(study.problem), BAD
        elif study.news:
            words, ink = study.news, GOOD
        return Placed(1, y, text(fitted([words], width - 2), ink))
