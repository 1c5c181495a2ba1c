"""The whole table, as a pure function of its size and what is on it.

Every box first takes the best form that stays in its own lane, which can never overlap another.
Then, the active box first, each spreads into free felt if that lets it show a better form.
"""

from dataclasses import dataclass, field

from textual.geometry import Offset, Region

from tui_blackjack.game.view import TableView
from tui_blackjack.ui.drawing import dealer_side
from tui_blackjack.ui.drawing.backdrop import Curve, felt_curve
from tui_blackjack.ui.drawing.cards import SMALL
from tui_blackjack.ui.drawing.chips import rack
from tui_blackjack.ui.drawing.hands import BoxHands, HandShape
from tui_blackjack.ui.drawing.plan import FeltPlan, plan_for
from tui_blackjack.ui.drawing.seats import insurance_sprite, seat_sprite
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, column
from tui_blackjack.ui.look import Look

SMALLEST = (80, 18)  # of the felt alone


@dataclass
class Layout:
    plan: FeltPlan
    fixtures: list[Placed] = field(default_factory=list)
    seats: dict[int, Placed] = field(default_factory=dict)
    hands: dict[int, Placed] = field(default_factory=dict)

    @property
    def everything(self) -> list[Placed]:
        return [*self.fixtures, *self.seats.values(), *self.hands.values()]

    def box_at(self, point: Offset) -> int | None:
        return next(
            (box for box, lane in enumerate(self.plan.lanes) if lane.contains(*point)), None
        )


def lay_out(view: TableView, width: int, height: int, look: Look) -> Layout:
    plan = plan_for(width, height, view.rules.boxes)
    layout = Layout(plan)
    in_play = {}
    for number, lane in enumerate(plan.lanes):
        seat = _seat(view, number, plan, look)
        layout.seats[number] = dealer_side.centred_in(seat, lane, lane.height - seat.height)
        if any(hand.cards for hand in view.boxes[number].hands):
            in_play[number] = _HandPlacer(view, number, layout, look)
            layout.hands[number] = in_play[number].within_lane()
    curve = felt_curve(width, height)
    for number in sorted(in_play, key=lambda n: (not in_play[n].active, not view.boxes[n].own)):
        in_play[number].spread_out(curve)

    crowded = [box for box in in_play.values() if not box.whole]
    middle = dealer_side.small_print(view, plan)
    if crowded:
        middle = [
            dealer_side.centred_in(crowded[0].hands.active_row(plan.middle.width), plan.middle)
        ]
    layout.fixtures += [
        dealer_side.centred_in(rack(look, 1 if plan.cards is SMALL else 2), Region(0, 0, width, 1)),
        dealer_side.discard_tray(view, plan),
        dealer_side.shoe(view, plan, look),
        dealer_side.shoe_notice(view, plan),
        dealer_side.pays_line(view.rules, plan),
        dealer_side.banner(view, plan),
        *middle,
        *dealer_side.dealer_hand(view, plan, look),
    ]
    return layout


def _seat(view: TableView, number: int, plan: FeltPlan, look: Look) -> Sprite:
    lane = plan.lanes[number]
    # Round chips take two more rows, which the cards must be able to spare at every box.
    tall = (
        plan.cards is not SMALL and min(each.height for each in plan.lanes) >= plan.cards.height + 5
    )
    seat = seat_sprite(view, number, look, lane.width, tall and look.blocks)
    if tall and lane.height - seat.height <= plan.cards.height:
        return seat_sprite(view, number, look, lane.width, tall=False)
    return seat


class _HandPlacer:
    """Finds room on the felt for one box's hands."""

    def __init__(self, view: TableView, number: int, layout: Layout, look: Look) -> None:
        self.hands = BoxHands(view, number, look)
        self.active = self.hands.active is not None
        self.whole = True
        self._number, self._layout = number, layout
        self._lane = layout.plan.lanes[number]
        self._floor = layout.seats[number].y
        self._insurance = insurance_sprite(view.boxes[number], self._lane.width - 1)
        self._too_large: list[HandShape] = []

    def _place(self, form: HandShape) -> Placed:
        sprite = column([self._insurance, form.sprite]) if self._insurance.width else form.sprite
        return dealer_side.centred_in(
            sprite, self._lane, self._floor - self._lane.y - sprite.height
        )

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
        taken = [each.region.grow((0, 1, 0, 1)) for each in (*others, *layout.seats.values())]
        taken += [plan.dealer, plan.discards, plan.shoe, plan.pays, plan.middle, plan.banner]
        for form in self._too_large:
            x, y, sprite = self._place(form)
            slack = max(sprite.width - self._lane.width + 1, 0) // 2 + 1
            for lift in range(2):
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
