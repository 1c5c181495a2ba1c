"""A win's moment: words and chips in proportion to it, in the place of the felt's lettering.

It names what the cards did and praises nobody. A round that lost money is never shown as a win.
"""

from collections.abc import Iterator
from math import cos, pi, sin
from typing import NamedTuple

from textual.geometry import Region

from tui_blackjack.engine.money import Cents, dollars
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.view import BoxView, TableView
from tui_blackjack.game.wagers import chips_for
from tui_blackjack.game.wording import hits_in_words, shown, side_why, signed, why
from tui_blackjack.ui.drawing.backdrop import Curve
from tui_blackjack.ui.drawing.chips import stack
from tui_blackjack.ui.drawing.dealer_side import centred_in
from tui_blackjack.ui.drawing.faces import gold
from tui_blackjack.ui.drawing.figures import large
from tui_blackjack.ui.drawing.plan import FeltPlan
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, beside, column, fitted, picture, text
from tui_blackjack.ui.look import Ink, Look

RIBBON, PLAQUE, GOLDEN = 1, 2, 3
_MINIMUMS_WON = (4, 8, 25)  # for each of those sizes
_NAMED = (Outcome.BLACKJACK, Outcome.BONUS, Outcome.CHARLIE)


class Moment(NamedTuple):
    size: int
    wordings: tuple[str, ...]  # longest first
    won: Cents  # 0 if a side bet hit in a round that lost


def win_size(won: Cents, rules: Rules) -> int:
    """From 0 for an everyday win to GOLDEN, by the table's minimum."""
    return sum(won >= each * dollars(rules.min_bet) for each in _MINIMUMS_WON)


def moment_of(view: TableView) -> Moment | None:
    """For the person who won most. While a round goes on, only a side bet has one."""
    if view.hide_totals:
        return None
    people = dict.fromkeys(box.name for box in view.boxes if box.own)
    moments = [moment for name in people if (moment := _moment_for(view, name, len(people) > 1))]
    return max(moments, key=lambda moment: moment.won, default=None)


def _moment_for(view: TableView, name: str, company: bool) -> Moment | None:
    hits = [
        (result.net, [hits_in_words(result.hits), *side_why(result)[1:-1]])
        for box in view.boxes
        for result in box.side_results.values()
        if result.bettor == name and result.hits
    ]
    won = sum(box.net.get(name, 0) for box in view.boxes)
    calls = hits
    if won > 0 and not view.in_round:
        calls = hits + [call for box in view.boxes for call in _calls(view, box, name)]
    size = win_size(won, view.rules)
    if not calls and (view.in_round or not size):
        return None
    wordings = max(calls)[1] if calls else ["Big win" if size > RIBBON else "Win"]
    if company:
        wordings = [*(f"{name}: {words}" for words in wordings), *wordings]
    return Moment(max(size, RIBBON), tuple(words.upper() for words in wordings), max(won, 0))


def _calls(view: TableView, box: BoxView, name: str) -> Iterator[tuple[Cents, list[str]]]:
    """What is worth calling out at a box, and what each won."""
    results = [(hand, hand.results[name]) for hand in box.hands if name in hand.results]
    if len(results) > 1 and all(result.net > 0 for _, result in results):
        hands = "Both hands" if len(results) == 2 else f"All {len(results)} hands"
        yield min(result.net for _, result in results) - 1, [f"{hands} win"]  # a named hand leads
    for hand, result in results:
        if result.outcome in _NAMED:
            yield result.net, why(result, shown(hand.cards), shown(view.dealer))
        elif hand.doubled and result.net > 0:
            yield result.net, ["Double wins"]


def plaque(moment: Moment, plan: FeltPlan, look: Look, headline: int) -> Placed:
    """A ribbon lies on the row of the `headline`; anything larger covers all the lettering."""
    region = plan.lettering
    figures = large(signed(moment.won), look)
    if look.ascii_only:
        figures = ["", " ".join(figures[-1]), ""]
    if moment.size == RIBBON or len(figures[1]) + 4 > region.width:
        return centred_in(_ribbon(moment, region.width, look), region, headline - region.y)
    golden = moment.size == GOLDEN
    ink = Ink("auto", gold(look), True) if golden else Ink("badge_good", "badge", True)
    caption = fitted(moment.wordings, region.width - 4)
    spaced = " ".join(caption)
    rows = [spaced if len(spaced) <= 23 else caption, *figures]
    if region.height < len(rows):
        rows = figures  # the dealer's words, just below, name it
    width = min(max(map(len, rows)) + 6, region.width)
    rows = [row.center(width) for row in rows]
    if region.height >= len(rows) + 2:
        rule = "─" * (width - 2)
        rows = [f"╭{rule}╮", *(f"│{row[1:-1]}│" for row in rows), f"╰{rule}╯"]
    board = picture(rows, ink)
    stacks = _stacks(moment, (region.width - width) // 8, board.height)
    sprite = beside([*reversed(stacks), board, *stacks], gap=1)
    # It is as large as the lettering, so that none of that shows around it.
    spare = region.height - sprite.height
    above, below = (Sprite(region.width, [()] * rows) for rows in ((spare + 1) // 2, spare // 2))
    return Placed(region.x, region.y, column([above, sprite, below]))


def _ribbon(moment: Moment, width: int, look: Look) -> Sprite:
    won = f" {signed(moment.won)}" if moment.won else ""
    wordings = [
        f"{pad}{words}{won}{pad[::-1]}" for words in moment.wordings for pad in (" ◆ ", " ")
    ]
    return text(fitted(wordings, width), Ink("auto", gold(look), bold=True))


def _stacks(moment: Moment, room: int, height: int) -> list[Sprite]:
    """The winnings' colours, in more and taller stacks for a larger win."""
    colours = list(dict.fromkeys(chips_for(moment.won)))
    count, tallest = (4, height) if moment.size == GOLDEN else (1, 2)
    places = range(min(count, room))
    return [stack(colours[i % len(colours)], max(tallest - i, 1)) for i in places]


def sparks(moment: Moment, around: Region, felt: Curve, progress: float) -> Iterator[Placed]:
    """One frame of a burst that flies out from a plaque and fades."""
    count = 10 * moment.size**2
    x, y = around.center
    reach = felt.across * moment.size / GOLDEN * (1 - (1 - progress) ** 2)
    for spark in range(count):
        angle, speed = 2 * pi * spark * 0.618, 0.35 + 0.65 * (spark * 7 % count) / count
        across = round(x + cos(angle) * speed * reach)
        down = round(y + sin(angle) * speed * reach / 3 + 3 * progress**2)
        if 0 < down < felt.down - 1 and abs(across - felt.middle) < felt.reach(down + 1) - 1:
            glyph = "◆*+·"[min(int(progress * 3 + spark % 3 / 2), 3)]
            yield Placed(across, down, text(glyph, Ink("felt_accent", bold=True)))
