"""Celebrates a win with a ribbon or a plaque, by its size, in place of the felt's lettering.

It names what the cards did and praises nobody. A round that lost money is never shown as a win.
"""

from collections.abc import Iterator
from math import cos, pi, sin
from textwrap import wrap
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from tui_blackjack.engine.money import Cents, dollars, signed
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.game.view import BoxView, TableView
from tui_blackjack.game.wording import face_up, hits_in_words, result_wordings, side_result_wordings
from tui_blackjack.ui.drawing.backdrop import Curve
from tui_blackjack.ui.drawing.chips import chips_shown, stack
from tui_blackjack.ui.drawing.inks import BRIGHT, gold
from tui_blackjack.ui.drawing.large_digits import large
from tui_blackjack.ui.drawing.plan import FeltPlan
from tui_blackjack.ui.drawing.sprite import (
    Placed,
    Sprite,
    beside,
    centred_in,
    column,
    fitted,
    picture,
    text,
)
from tui_blackjack.ui.look import Ink, Look

RIBBON, PLAQUE, GOLDEN = 1, 2, 3
_UNITS_WON = (4, 8, 25)  # for each of those sizes
_UNITS_IN_A_STACK = 40
_NAMED = (Outcome.BLACKJACK, Outcome.BONUS, Outcome.CHARLIE)


class Moment(NamedTuple):
    size: int
    wordings: tuple[str, ...]  # longest first
    won: Cents  # 0 if a side bet hit in a round that lost
    in_all: bool = False  # other bets are in `won`, beside the one that is named


def win_size(won: Cents, view: TableView) -> int:
    """From 0 for an everyday win to GOLDEN, by the minimum or by a tournament's stacks."""
    stacks = [each.chips for each in view.standings] or [0]
    unit = max(dollars(view.rules.min_bet), sum(stacks) // len(stacks) // _UNITS_IN_A_STACK)
    return sum(won >= each * unit for each in _UNITS_WON)


def moment_of(view: TableView) -> Moment | None:
    """For the person who won most. While a round goes on, only a side bet has one."""
    if view.hide_totals:
        return None
    people = dict.fromkeys(box.name for box in view.boxes if box.own)
    moments = [moment for name in people if (moment := _moment_for(view, name, len(people) > 1))]
    return max(moments, key=lambda moment: moment.won, default=None)


def _moment_for(view: TableView, name: str, company: bool) -> Moment | None:
    hits = [
        (result.net, [hits_in_words(result.hits), *side_result_wordings(result)[1:-1]])
        for box in view.boxes
        for result in box.side_results.values()
        if result.bettor == name and result.hits
    ]
    won = sum(box.net.get(name, 0) for box in view.boxes)
    calls = hits
    if won > 0 and not view.in_round:
        calls = hits + [call for box in view.boxes for call in _calls(view, box, name)]
    size = win_size(won, view)
    if calls:
        called, wordings = max(calls)
    elif size > RIBBON and not view.in_round:
        # One size less, or whoever bets high would get a plaque every other round.
        size, called, wordings = size - 1, won, ["Big win"]
    else:
        return None
    if company:
        wordings = [*(f"{name}: {words}" for words in wordings), *wordings]
    capitals = tuple(words.upper() for words in wordings)
    return Moment(max(size, RIBBON), capitals, max(won, 0), 0 < won != called)


def _calls(view: TableView, box: BoxView, name: str) -> Iterator[tuple[Cents, list[str]]]:
    """What is worth calling out at a box, and what each won."""
    results = [(hand, hand.results[name]) for hand in box.hands if name in hand.results]
    named = [(hand, result) for hand, result in results if result.outcome in _NAMED]
    if len(results) > 1 and not named and all(result.net > 0 for _, result in results):
        hands = "Both hands" if len(results) == 2 else f"All {len(results)} hands"
        yield sum(result.net for _, result in results), [f"{hands} win"]
    for hand, result in named:
        yield result.net, result_wordings(result, face_up(hand.cards), face_up(view.dealer))
    for hand, result in results:
        if hand.doubled and result.outcome not in _NAMED and result.net > 0:
            yield result.net, ["Double wins"]


def plaque(moment: Moment, plan: FeltPlan, look: Look, headline: int) -> Placed:
    """A ribbon lies on the row of the `headline`; anything larger covers all the lettering."""
    region = plan.lettering
    rows = _plaque_rows(moment, region.width - 4, region.height, look)
    if moment.size == RIBBON or not rows:
        return centred_in(_ribbon(moment, region.width, look), region, headline - region.y)
    golden = moment.size == GOLDEN
    ink = Ink("auto", gold(look), True) if golden else Ink("badge_good", "badge", True)
    width = min(max(map(cell_len, rows)) + 6, region.width)
    rows = [row.center(width - cell_len(row) + len(row)) for row in rows]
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


def _plaque_rows(moment: Moment, width: int, height: int, look: Look) -> list[str]:
    """The amount in large figures, with its name above it or at its left. No rows, if too wide."""
    figures = large(signed(moment.won), look)
    if look.ascii_only:
        spaced = " ".join(figures[-1]) + "  in all" * moment.in_all
        figures = [" " * len(spaced), spaced, " " * len(spaced)]
    elif moment.in_all:
        figures = [f"{row} {word:<3}" for row, word in zip(figures, ("", "in", "all"), strict=True)]
    room = width - len(figures[0])
    if room >= 0 and height > len(figures):
        caption = fitted(moment.wordings, width)
        return [" ".join(caption) if len(caption) <= 12 else caption, *figures]
    for words in moment.wordings:
        lines = wrap(words, max(room - 2, 1), break_long_words=False, break_on_hyphens=False)
        across = max(map(cell_len, lines))
        if len(lines) <= len(figures) and across + 2 <= room:
            lines = ["", *lines, ""] if len(lines) == 1 else [*lines, ""]
            return [
                f"{set_cell_size(line, across)}  {row}"
                for line, row in zip(lines, figures, strict=False)
            ]
    return []


def _ribbon(moment: Moment, width: int, look: Look) -> Sprite:
    won = f" {signed(moment.won)}" if moment.won else ""
    won = f" ·{won} in all" if moment.in_all else won
    wordings = [
        f"{pad}{words}{won}{pad[::-1]}" for words in moment.wordings for pad in (" ◆ ", " ")
    ]
    return text(fitted(wordings, width), Ink("auto", gold(look), bold=True))


def _stacks(moment: Moment, room: int, height: int) -> list[Sprite]:
    """The winnings' colours, in more and taller stacks for a larger win."""
    colours = list(dict.fromkeys(chips_shown(moment.won)))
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
            yield Placed(across, down, text(glyph, BRIGHT))
