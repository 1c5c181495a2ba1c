"""The widget that draws a table."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from textual import events
from textual.geometry import Offset
from textual.message import Message
from textual.timer import Timer

from tui_blackjack.engine.money import Cents
from tui_blackjack.game.view import TableView
from tui_blackjack.ui.context import context_of
from tui_blackjack.ui.drawing.backdrop import bare_table, felt_curve
from tui_blackjack.ui.drawing.cards import SMALL, card_sprite
from tui_blackjack.ui.drawing.chips import pile, token
from tui_blackjack.ui.drawing.layout import SMALLEST, Layout, lay_out
from tui_blackjack.ui.drawing.sprite import Cell, Placed, centred_in, picture
from tui_blackjack.ui.drawing.win_moment import Moment, sparks
from tui_blackjack.ui.look import PICKED, Ink
from tui_blackjack.ui.widgets.canvas import Canvas

# An int is a box, and a pair is a side bet's circle there.
Place = int | tuple[int, str] | Literal["shoe", "dealer", "discards", "rack", "tray"]

_SPARE_ROWS = 2  # that a lone box does without, since it lies where the felt is deepest
_BURST_FRAMES = 16
_BURST_FRAME = 1 / 20  # seconds


class Flight(NamedTuple):
    """Something on its way across the felt."""

    thing: Cents | str  # chips, "token", "card" or "cut card"
    start: Place
    end: Place
    progress: float
    bow: int = 0  # how far it swings to one side on the way, in its own widths


class Felt(Canvas):
    DEFAULT_CSS = "Felt { height: 1fr; }"

    class BoxClicked(Message):
        def __init__(self, box: int) -> None:
            super().__init__()
            self.box = box

    class SideClicked(Message):
        def __init__(self, box: int, key: str) -> None:
            super().__init__()
            self.box, self.key = box, key

    def __init__(self, view: TableView | None = None) -> None:
        super().__init__()
        self.view = view
        self.flights: Sequence[Flight] = ()
        self.placed: Layout | None = None
        self._moment: Moment | None = None
        self._burst = 0  # the frame of its sparks, while they fly
        self._burst_timer: Timer | None = None

    def show(self, view: TableView, flights: Sequence[Flight] = ()) -> None:
        self.view, self.flights = view, flights
        self.redraw()
        moment = self.placed.moment if self.placed else None
        if moment != self._moment:
            self._moment = moment
            self._end_burst()
            if moment and context_of(self).settings.pace != "instant":
                self._burst_timer = self.set_interval(_BURST_FRAME, self._next_burst_frame)

    def _next_burst_frame(self) -> None:
        """Sparks keep their own time, so that nothing waits for them."""
        self._burst += 1
        if self._burst > _BURST_FRAMES:
            self._end_burst()
        self.redraw()

    def _end_burst(self) -> None:
        if self._burst_timer:
            self._burst_timer.stop()
        self._burst, self._burst_timer = 0, None

    @property
    def fits(self) -> bool:
        spare = _SPARE_ROWS if self.view and len(self.view.boxes) == 1 else 0
        return self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1] - spare

    def backdrop(self, width: int, height: int) -> Sequence[Sequence[Cell]]:
        return (
            bare_table(width, height, self.look) if self.fits else super().backdrop(width, height)
        )

    def scene(self, width: int, height: int) -> Sequence[Placed]:
        self.placed = None
        if not self.fits:
            across, down = self.app.size
            needs = f"{SMALLEST[0]} x {SMALLEST[1] + down - height}"
            lines = ["The table needs", f"a window of {needs}.", f"This is {across} x {down}."]
            return [centred_in(picture(lines, Ink()), self.size.region, max(height // 2 - 2, 0))]
        if not self.view:
            return ()
        self.placed = layout = lay_out(self.view, width, height, self.look)
        scene = [*layout.everything, *(self._in_flight(each, layout) for each in self.flights)]
        if self._burst and layout.moment:
            felt, progress = felt_curve(width, height), self._burst / _BURST_FRAMES
            return [*sparks(layout.moment, layout.plan.lettering, felt, progress), *scene]
        return scene

    def _in_flight(self, flight: Flight, layout: Layout) -> Placed:
        size = layout.plan.cards
        if flight.thing == "card":
            sprite = card_sprite(None, size, self.look)
        elif flight.thing == "token":
            sprite = token(1, self.look, 12)
        elif isinstance(flight.thing, str):
            sprite = picture(
                ["CUT".center(size.width), *[" " * size.width] * (size.height - 1)],
                PICKED,
            )
        else:
            sprite = pile(flight.thing, self.look, 12, tall=size is not SMALL)
        cards = flight.thing in ("card", "cut card")
        start, end = (self._point(place, layout, cards) for place in (flight.start, flight.end))
        along = 1 - (1 - flight.progress) ** 2
        x, y = start.blend(end, along)
        x += round(flight.bow * sprite.width * 3 * along * (1 - along))
        return Placed(x - sprite.width // 2, y - sprite.height // 2, sprite)

    def _point(self, place: Place, layout: Layout, cards: bool) -> Offset:
        plan = layout.plan
        if isinstance(place, tuple):
            circle = layout.sides.get(place) or layout.seats[place[0]]
            return Offset(*map(int, circle.region.center))
        if isinstance(place, int):
            seat = layout.seats[place].region
            above = plan.cards.height // 2 + 2 if cards else 0
            return Offset(int(seat.center[0]), seat.y - above)
        if place in ("rack", "tray"):
            return Offset(self.size.width // 2, 0 if place == "rack" else self.size.height)
        x, y = getattr(plan, place).center
        if place == "dealer" and self.view:
            along = (len(self.view.dealer) - 0.5) * (plan.cards.width + 1)
            x = min(x + along, plan.dealer.right - plan.cards.width)
        return Offset(int(x), int(y))

    def on_click(self, event: events.Click) -> None:
        if self.placed and (side := self.placed.side_at(event.offset)):
            self.post_message(self.SideClicked(*side))
        elif self.placed and (box := self.placed.box_at(event.offset)) is not None:
            self.post_message(self.BoxClicked(box))
