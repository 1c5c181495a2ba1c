"""Where things go on a table of a given size, whatever is being played on it."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.ui.drawing.backdrop import felt_curve
from tui_blackjack.ui.drawing.cards import LARGE, MEDIUM, SMALL, CardSize


class FeltPlan(NamedTuple):
    cards: CardSize
    dealer: Region
    discards: Region  # or a tournament's standings
    shoe: Region
    notice: Region  # on the rail above the shoe
    pays: Region  # the one row of BLACKJACK PAYS
    middle: Region  # the small print, or the active hand if it has outgrown its box
    lettering: Region  # both of those and the spare rows around them
    banner: Region
    lanes: tuple[Region, ...]  # a strip of felt for each box, with its bet at the bottom


@lru_cache(maxsize=16)
def plan_for(width: int, height: int, boxes: int, tall_corner: bool = False) -> FeltPlan:
    """`tall_corner` makes room at the left for standings, or for an upright discard tray."""
    roomy = width >= 104 and height >= 28
    cards = LARGE if width >= 160 and height >= 43 else MEDIUM if roomy else SMALL
    air = {SMALL: 0, MEDIUM: 1, LARGE: 2}[cards]
    curve = felt_curve(width, height)
    margin = round(width / 2 - curve.across) + 1 + 2 * air
    corner = 16 + 5 * air

    def centred(y: int, across: int, down: int) -> Region:
        return Region((width - across) // 2, y, across, down)

    dealer = centred(1 + air, width - 2 * (margin + corner), cards.height)
    pays = centred(dealer.bottom + max(air, height >= 20), min(width // 2, 72), 1)
    middle = centred(pays.bottom, pays.width + 2 * air, 2 + air // 2)
    banner = centred(middle.bottom + (height >= 23 + 5 * air), min(width * 5 // 8, 100), 1)
    discards = Region(margin, 1 + air // 2, corner, 2 + air)
    shoe = discards.translate((width - 2 * margin - corner, 0))
    if tall_corner:
        discards = Region(margin, air // 2 * 2, corner, (6, 6, 12)[air])
    lettering = centred(dealer.bottom, middle.width, banner.y - dealer.bottom)
    notice = Region(width // 2 + 10 + 8 * (air > 0), 0, 0, 1)
    notice = notice._replace(width=shoe.right - notice.x)
    furniture = (dealer, pays, middle, banner, discards, shoe)

    usable = 2 * int(curve.reach(height * 0.3)) + 1
    # Five or six boxes draw in, or the outer ones would be pushed onto the rail by the banner.
    lane = usable // (boxes + 1 if boxes in (5, 6) else max(boxes, 5))
    left = (width - lane * boxes) // 2
    lanes = []
    for place in reversed(range(boxes)):  # the first box is at the right
        x = left + place * lane
        # The name under a box is what comes nearest to the rail.
        outward = abs(x + lane / 2 - curve.middle) + min(lane / 2, 3.5 + air)
        bottom = min(int(curve.depth(curve.middle + outward) + 0.3 - air / 2), int(curve.down))
        top = max(each.bottom for each in furniture if each.x < x + lane and x < each.right)
        bottom = max(bottom, min(top + 7, height - 1))
        top += bottom - top > cards.height + 6
        lanes.append(Region(x, top, lane, bottom - top))
    return FeltPlan(
        cards, dealer, discards, shoe, notice, pays, middle, lettering, banner, tuple(lanes)
    )
