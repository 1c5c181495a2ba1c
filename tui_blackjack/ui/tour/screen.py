"""The tour: its map, and the way to each stop, to the daily shoe and to a single tournament."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from tui_blackjack.tournament.contests import STOPS, stops_open
from tui_blackjack.tournament.entering import unfinished
from tui_blackjack.tournament.scorecard import MOST_STARS, ContestRecord, ordinal
from tui_blackjack.tournament.wording import how_far
from tui_blackjack.ui.drawing.sprite import Cell, Placed, fitted, line, text
from tui_blackjack.ui.look import ACCENT, MUTED, TEXT
from tui_blackjack.ui.tour.contest_pages import StopPage
from tui_blackjack.ui.tour.road_map import ACROSS, plan_map, route, scenery
from tui_blackjack.ui.widgets.canvas import Canvas, Drawing
from tui_blackjack.ui.widgets.key_bar import BOTH_ARROWS, KeyButton
from tui_blackjack.ui.widgets.page import Page


class RoadMap(Canvas):
    DEFAULT_CSS = "RoadMap { height: 1fr; }"

    def __init__(self, tour: "TourScreen") -> None:
        super().__init__()
        self._tour = tour

    def backdrop(self, width: int, height: int) -> Sequence[Sequence[Cell]]:
        rows = scenery(plan_map(width, height), stops_open(self._tour.records), self.look)
        return [*rows, *super().backdrop(width, height)][:height]

    def scene(self, width: int, height: int) -> list[Placed]:
        plan, tour = plan_map(width, height), self._tour
        self.targets += [(plan.region(n), partial(tour.clicked, n)) for n in range(len(STOPS))]
        return route(plan, tour.records, tour.picked)


class TourScreen(Page):
    DEFAULT_CSS = """
    TourScreen > Drawing { height: 4; }
    TourScreen.-tall > Drawing { height: 5; }
    """
    VERTICAL_BREAKPOINTS = [(0, "-low"), (28, "-tall")]  # noqa: RUF012 (as Textual declares it)
    heading = "The tour"

    def __init__(self) -> None:
        super().__init__()
        self.records = [ContestRecord() for _ in STOPS]
        self.picked = 0
        self._reached = 0

    def body(self) -> ComposeResult:
        self._read_records()
        yield from (RoadMap(self), Drawing(self._about))

    def on_screen_resume(self) -> None:
        self._read_records()
        self.redraw()

    def _read_records(self) -> None:
        self.records = [stop.record(self.context.game.saved) for stop in STOPS]
        if (reached := stops_open(self.records)) != self._reached:
            self._reached, self.picked = reached, reached - 1
        stars = sum(record.stars for record in self.records)
        self.note = f"★ {stars} of {MOST_STARS * len(STOPS)}"
        self.subheading = "ten tournaments, from the plainest table to Spanish 21"
        if self.records[-1].passed:
            self.subheading = "you have been all the way round"

    def buttons(self) -> Sequence[KeyButton]:
        closed = f"Get through {STOPS[self._reached - 1].title} first"
        onward = 1 if self.picked < ACROSS else -1  # the lower road runs to the left
        right = partial(self._pick, self.picked + onward)
        across = partial(self._pick, len(STOPS) - 1 - self.picked)
        return [
            KeyButton(["enter", "space"], "Go", self._go, self._is_open, why_not=closed),
            KeyButton([BOTH_ARROWS, "right"], "Stop", right),
            KeyButton(["left"], "", partial(self._pick, self.picked - onward)),
            KeyButton(["up", "down"], "", across),
            KeyButton(["d"], "Daily shoe", partial(self.context.open, "daily")),
            KeyButton(["t"], "Any table", partial(self.context.open, "tournament")),
        ]

    @property
    def _is_open(self) -> bool:
        return self.picked < self._reached

    def clicked(self, stop: int) -> None:
        if stop == self.picked:
            self.press(self.buttons()[0])
        else:
            self._pick(stop)

    def _pick(self, stop: int) -> None:
        self.picked = min(max(stop, 0), len(STOPS) - 1)
        self.redraw()

    def _go(self) -> None:
        self.app.push_screen(StopPage(self.picked))

    def _about(self, width: int, height: int) -> list[Placed]:
        stop, record = STOPS[self.picked], self.records[self.picked]
        status = "Go on by finishing in the top two, or by making no mistake."
        if not self._is_open:
            status = f"It opens once you are through {STOPS[self.picked - 1].title}."
        elif note := unfinished(stop, self.context.game.saved):
            status = how_far(note)
        elif record.passed:
            more = "" if record.stars == MOST_STARS else " Three stars are for every play right."
            status = f"You are through. Your best finish is {ordinal(record.place)}.{more}"
        rows = [
            line(
                (f"{self.picked + 1}. {stop.title}", ACCENT), (f"  {stop.table.title} rules", MUTED)
            ),
            text(fitted([stop.about], width - 2), TEXT),
            text(fitted([status], width - 2), MUTED),
        ]
        return [Placed(max(width - 78, 2) // 2, y, row) for y, row in enumerate(rows, height - 4)]
