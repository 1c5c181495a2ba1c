"""Cards, in five sizes. They are painted with cell backgrounds, since block glyphs leave seams."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tui_blackjack.engine.cards import Card
from tui_blackjack.game.wording import rank_text, suit_text
from tui_blackjack.ui.drawing.faces import face
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, beside, overlay, picture, text
from tui_blackjack.ui.look import Ink, Look


class CardSize(NamedTuple):
    width: int
    height: int
    step: int  # how much of a card shows beside the one on top of it


TINY = CardSize(3, 1, 3)
SHORT = CardSize(4, 2, 3)
SMALL = CardSize(4, 3, 3)
MEDIUM = CardSize(7, 5, 3)
LARGE = CardSize(11, 7, 3)
SIZES = (LARGE, MEDIUM, SMALL, SHORT, TINY)


@lru_cache(maxsize=1024)
def card_sprite(card: Card | None, size: CardSize, look: Look, covered: bool = False) -> Sprite:
    if card is None:
        return _back(size, covered)
    paper = "card_shade" if covered else "card"
    ink = Ink(look.suit_role(card.suit), paper, bold=True)
    rank, suit = rank_text(card), suit_text(card)
    width, height, _ = size
    # The line down the left edge keeps a 10 from running into the next card.
    edge = Ink("card_shade/spades/35" if not look.ansi else "spades", paper)
    if size is TINY:
        return beside([text("▏", edge), text(rank + suit, ink)])
    parts = [
        Placed(0, 0, picture(["▏".ljust(width)] * height, edge)),
        Placed(1, 0, text(rank, ink)),
    ]
    if size in (MEDIUM, LARGE) and not covered:
        # With no suit under the rank, there are as many pips as the card is worth.
        middle = face(card, height - 2, look)
        parts.append(Placed((width - middle.width) // 2, 1, middle))
    else:
        parts.append(Placed(1, 1, text(suit, ink)))
    if size is SMALL:
        parts.append(Placed(width - 1, height - 1, text(suit, ink._replace(bold=False))))
    elif height > 2:
        parts.append(Placed(width - 1 - len(rank), height - 1, text(rank, ink)))
    return overlay(parts)


def _back(size: CardSize, covered: bool) -> Sprite:
    ink = Ink("card_back/card/60", "card_back/#000000/20" if covered else "card_back")
    inner = size.width - 2
    if size.height < 3:
        return picture(["▏" + "╳" * (size.width - 1)] * size.height, ink)
    middle = ["│" + "╳" * inner + "│"] * (size.height - 2)
    return picture(["╭" + "─" * inner + "╮", *middle, "╰" + "─" * inner + "╯"], ink)


@lru_cache(maxsize=512)
def fan(
    cards: tuple[Card | None, ...], size: CardSize, look: Look, width: int, doubled: bool = False
) -> Sprite:
    """Overlapping cards, in as many rows as `width` needs. A double's card lies sideways."""
    parts, x, y = [], 0, 0
    for place, card in enumerate(cards):
        last = place == len(cards) - 1
        sprite = card_sprite(card, size, look, covered=place % 2 == 1 if size is TINY else not last)
        if x and x + sprite.width > width:
            x, y = 0, y + min(size.height, 2)
        if last and doubled and size.height > 2 and x + size.width + 2 <= width:
            sideways = CardSize(size.width + 2, max(size.height - 2, 2), size.step)
            sprite, y = card_sprite(card, sideways, look), y + 1
        parts.append(Placed(x, y, sprite))
        x += sprite.width if size is TINY else size.step
    return overlay(parts)


def spread(cards: Sequence[Card | None], size: CardSize, look: Look) -> Sprite:
    """Cards side by side, as the dealer lays them."""
    step = size.width + 1
    return overlay([Placed(i * step, 0, card_sprite(c, size, look)) for i, c in enumerate(cards)])
