"""The widget that draws a table."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from textual import events
from textual.geometry import Offset
from textual.message import Message

from tui_blackjack.engine.money import Cents
from tui_blackjack.game.view import TableView
from tui_blackjack.ui.drawing.backdrop import bare_table
from tui_blackjack.ui.drawing.cards import card_sprite
from tui_blackjack.ui.drawing.chips import pile
from tui_blackjack.ui.drawing.dealer_side import centred_in
from tui_blackjack.ui.drawing.layout import SMALLEST, Layout, lay_out
from tui_blackjack.ui.drawing.sprite import Cell, Placed, picture
from tui_blackjack.ui.look import PICKED, Ink
from tui_blackjack.ui.widgets.canvas import Canvas

Place = int | Literal["shoe", "dealer", "discards", "rack", "tray"]  # an int is a box


class Flight(NamedTuple):
    """Something on its way across the felt."""

    thing: Cents | str  # chips, "card" or "cut card"
    start: Place
    end: Place
    progress: float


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

    def show(self, view: TableView, flights: Sequence[Flight] = ()) -> None:
        self.view, self.flights = view, flights
        self.redraw()

    @property
    def fits(self) -> bool:
        return self.size.width >= SMALLEST[0] and self.size.height >= SMALLEST[1]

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
        return [*layout.everything, *(self._in_flight(each, layout) for each in self.flights)]

    def _in_flight(self, flight: Flight, layout: Layout) -> Placed:
        size = layout.plan.cards
        if flight.thing == "card":
            sprite = card_sprite(None, size, self.look)
        elif isinstance(flight.thing, str):
            sprite = picture(
                ["CUT".center(size.width), *[" " * size.width] * (size.height - 1)],
                PICKED,
            )
        else:
            sprite = pile(flight.thing, self.look, 12)
        cards = isinstance(flight.thing, str)
        start, end = (self._point(place, layout, cards) for place in (flight.start, flight.end))
        x, y = start.blend(end, 1 - (1 - flight.progress) ** 2)
        return Placed(x - sprite.width // 2, y - sprite.height // 2, sprite)

    def _point(self, place: Place, layout: Layout, cards: bool) -> Offset:
        plan = layout.plan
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
        if self.placed and (box := self.placed.box_at(event.offset)) is not None:
            self.post_message(self.BoxClicked(box))
