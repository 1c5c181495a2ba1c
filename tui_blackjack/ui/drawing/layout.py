"""The whole table, as a pure function of its size and what is on it.

Every box first takes the best form that stays in its own lane, which can never overlap another.
Then, the active box first, each spreads into free felt if that lets it show a better form.
"""

from textual.geometry import Offset, Region

from tui_blackjack.game.view import TableView
from tui_blackjack.ui.drawing import dealer_side
from tui_blackjack.ui.drawing.backdrop import Curve, felt_curve
from tui_blackjack.ui.drawing.cards import SMALL
from tui_blackjack.ui.drawing.chips import rack
from tui_blackjack.ui.drawing.hands import BoxHands, HandShape
from tui_blackjack.ui.drawing.lettering import lettering
from tui_blackjack.ui.drawing.plan import FeltPlan, plan_for
from tui_blackjack.ui.drawing.seats import Seat, insurance_sprite
from tui_blackjack.ui.drawing.shoe import discard_tray, hides_cards_left, shoe, upright_tray
from tui_blackjack.ui.drawing.side_circles import SideCircles
from tui_blackjack.ui.drawing.sprite import Placed, centred_in, column
from tui_blackjack.ui.drawing.standings import standings
from tui_blackjack.ui.drawing.win_moment import Moment, moment_of, plaque
from tui_blackjack.ui.look import Look

SMALLEST = (80, 18)  # of the felt alone


class Layout:
    def __init__(self, plan: FeltPlan) -> None:
        self.plan = plan
        self.fixtures: list[Placed] = []
        self.seats: dict[int, Placed] = {}
        self.hands: dict[int, Placed] = {}
        self.sides: dict[tuple[int, str], Placed] = {}  # by box and side bet
        self.vacant: set[int] = set()  # boxes whose empty circles give way to their neighbours
        self.moment: Moment | None = None

    @property
    def everything(self) -> list[Placed]:
        in_use = [*self.taken_seats, *self.sides.values(), *self.hands.values()]
        regions = [each.region for each in in_use]
        regions += [each.region.grow((1, 2, 1, 2)) for each in self.sides.values()]
        circles = [self.seats[box] for box in self.vacant]
        clear = [each for each in circles if not any(map(each.region.overlaps, regions))]
        return [*self.fixtures, *clear, *in_use]

    @property
    def taken_seats(self) -> list[Placed]:
        return [seat for box, seat in self.seats.items() if box not in self.vacant]

    def side_at(self, point: Offset) -> tuple[int, str] | None:
        return next(
            (side for side, placed in self.sides.items() if placed.region.contains(*point)), None
        )

    def box_at(self, point: Offset) -> int | None:
        return next(
            (box for box, lane in enumerate(self.plan.lanes) if lane.contains(*point)), None
        )


def lay_out(view: TableView, width: int, height: int, look: Look) -> Layout:
    upright = hides_cards_left(view, look)
    plan = plan_for(width, height, view.rules.boxes, upright or bool(view.standings))
    layout, curve = Layout(plan), felt_curve(width, height)
    floors = _SeatPlacer(view, layout, curve, look).place_all()
    in_play = {}
    for number, box in enumerate(view.boxes):
        if any(hand.cards for hand in box.hands):
            in_play[number] = _HandPlacer(view, number, floors[number], layout, look)
            layout.hands[number] = in_play[number].within_lane()
    for number in sorted(in_play, key=lambda n: (not in_play[n].active, not view.boxes[n].own)):
        in_play[number].spread_out(curve)

    if crowded := [box for box in in_play.values() if not box.whole]:
        hand = crowded[0].hands.active_row(plan.middle.width)
        headline = lettering(view.rules, plan)[0]._replace(y=plan.pays.y)
        middle = [headline, centred_in(hand, plan.middle)]
    else:
        middle = list(lettering(view.rules, plan))
        layout.moment = moment_of(view)
        if layout.moment:
            shown = plaque(layout.moment, plan, look, middle[0].y)
            middle = [shown, *(each for each in middle if not each.region.overlaps(shown.region))]
    if view.standings:
        corner = standings(view, plan)
    elif upright:
        corner = upright_tray(view, plan, look)
    else:
        corner = discard_tray(view, plan, look)
    layout.fixtures += [
        centred_in(rack(look, 1 if plan.cards is SMALL else 2), Region(0, 0, width, 1)),
        corner,
        shoe(view, plan, look),
        dealer_side.shoe_notice(view, plan),
        dealer_side.banner(view, plan),
        *middle,
        *dealer_side.dealer_hand(view, plan, look),
    ]
    return layout


class _SeatPlacer:
    """Places each box's bets, name and side bets, which may use the lanes of vacant boxes."""

    def __init__(self, view: TableView, layout: Layout, curve: Curve, look: Look) -> None:
        self._view, self._layout, self._curve, self._look = view, layout, curve, look
        self._lanes, cards = layout.plan.lanes, layout.plan.cards
        # Round chips take two more rows, which the cards must be able to spare at every box.
        spare = min(lane.height for lane in self._lanes) >= cards.height + 5
        self._tall = cards is not SMALL and spare and look.blocks
        layout.vacant = {
            number
            for number, box in enumerate(view.boxes)
            if not (box.name or box.bets or box.hands)
        }

    def place_all(self) -> list[int]:
        """Returns the row that each box's cards stand on."""
        numbers = range(len(self._lanes))
        circles = [SideCircles(self._view, number, self._look) for number in numbers]
        # The circles come first, so that they stay put as names and amounts change.
        widths = [self._place_beside(number, circles[number]) for number in numbers]
        return [self._place_seat(number, circles[number], widths[number]) for number in numbers]

    def _is_free(self, number: int, region: Region) -> bool:
        layout = self._layout
        taken = [
            lane
            for box, lane in enumerate(self._lanes)
            if box != number and box not in layout.vacant
        ]
        taken += [each.region for each in (*layout.taken_seats, *layout.sides.values())]
        from_middle = max(self._curve.middle - region.x, region.right - self._curve.middle)
        on_felt = from_middle <= self._curve.reach(region.bottom - 1)
        return on_felt and not any(map(region.overlaps, taken))

    def _place_beside(self, number: int, circles: SideCircles) -> int | None:
        """Side bets at the box's left and right, if they fit. Returns the width between them."""
        lane = self._lanes[number]
        between = min(lane.width, 14)
        left = lane.x + (lane.width - between) // 2
        placed = {}
        for key in circles.keys:
            sprite = circles.named(key, self._tall)
            x = left + between if key == circles.keys[-1] else left - sprite.width
            placed[number, key] = Placed(x, lane.bottom - sprite.height, sprite)
        if placed and all(self._is_free(number, each.region) for each in placed.values()):
            self._layout.sides |= placed
            return between
        return None

    def _place_seat(self, number: int, circles: SideCircles, between: int | None) -> int:
        layout, lane = self._layout, self._lanes[number]
        row = {} if between else circles.in_a_row(lane.width)
        rows = lane.height - layout.plan.cards.height - 1 - bool(row)
        seat = Seat(self._view, number, self._look)
        width = between or lane.width
        if not between and number not in layout.vacant:
            wider = Region(lane.x - 3, lane.bottom - 2, lane.width + 6, 2)
            if self._is_free(number, wider.grow((lane.height - 2, 0, 0, 0))):
                width = wider.width
        sprite = seat.sprite(width, rows, self._tall)
        layout.seats[number] = centred_in(sprite, lane, lane.height - sprite.height)
        floor = layout.seats[number].y - bool(row)
        if between:
            floor = min(floor, layout.sides[number, circles.keys[0]].y)
        x = lane.x + (lane.width - sum(each.width for each in row.values())) // 2
        for key, circle in row.items():
            layout.sides[number, key] = Placed(x, floor, circle)
            x += circle.width
        return floor


class _HandPlacer:
    """Finds room on the felt for one box's hands."""

    def __init__(
        self, view: TableView, number: int, floor: int, layout: Layout, look: Look
    ) -> None:
        self.hands = BoxHands(view, number, look)
        self.active = self.hands.active is not None
        self.whole = True
        self._number, self._layout = number, layout
        self._lane = layout.plan.lanes[number]
        self._floor = floor
        self._insurance = insurance_sprite(view.boxes[number], self._lane.width - 1)
        self._too_large: list[HandShape] = []

    def _place(self, form: HandShape) -> Placed:
        sprite = column([self._insurance, form.sprite]) if self._insurance.width else form.sprite
        return centred_in(sprite, self._lane, self._floor - self._lane.y - sprite.height)

    def within_lane(self) -> Placed:
        rows = self._floor - self._lane.y - self._insurance.height
        for form in self.hands.forms(self._layout.plan.cards, self._lane.width, rows):
            if form.sprite.width <= self._lane.width and form.sprite.height <= rows:
                break
            self._too_large.append(form)
        self.whole = form.whole
        return self._place(form)

    def spread_out(self, curve: Curve) -> None:
        if not self._too_large:
            return
        layout, plan = self._layout, self._layout.plan
        others = [each for box, each in layout.hands.items() if box != self._number]
        taken = [each.region.grow((0, 1, 0, 1)) for each in (*others, *layout.taken_seats)]
        taken += [each.region for each in layout.sides.values()]
        taken += [plan.dealer, plan.discards, plan.shoe, plan.lettering, plan.banner]
        for form in self._too_large:
            x, y, sprite = self._place(form)
            slack = max(sprite.width - self._lane.width + 1, 0) // 2 + 1
            for lift in range(3):
                reach = curve.reach(self._floor - lift - 1)
                for shift in sorted(range(-slack, slack + 1), key=abs):
                    region = Region(x + shift, y - lift, sprite.width, sprite.height)
                    on_felt = (
                        curve.middle - reach <= region.x and region.right <= curve.middle + reach
                    )
                    if on_felt and region.y > 0 and not any(map(region.overlaps, taken)):
                        layout.hands[self._number] = Placed(region.x, region.y, sprite)
                        self.whole = form.whole
                        return
