"""The shoe and the discard tray, in the corners of the dealer's side."""

from textual.geometry import Region

from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of, shoe_size
from tui_blackjack.game.view import TableView
from tui_blackjack.strategy.counting.systems import format_decks
from tui_blackjack.ui.drawing.cards import SHORT, SMALL, card_sprite
from tui_blackjack.ui.drawing.inks import CARD_EDGES, PRINT, result_ink
from tui_blackjack.ui.drawing.plan import FeltPlan
from tui_blackjack.ui.drawing.sprite import (
    RISING,
    Placed,
    Sprite,
    beside,
    column,
    fitted,
    overlay,
    text,
)
from tui_blackjack.ui.look import Ink, Look

_EMPTY = Ink("badge/badge_text/25", "badge")


def hides_cards_left(view: TableView, look: Look) -> bool:
    hidden = view.hide_cards_left or not look.show_cards_left
    return hidden and view.rules.shuffle != "continuous"


def upright_tray(view: TableView, plan: FeltPlan, look: Look) -> Placed:
    """The discards from the side, to be judged by eye. The whole shoe would fill the tray."""
    region, decks = plan.discards, view.rules.decks
    width = region.width - 11
    rows = region.height // decks * decks or region.height  # each deck ends on a row, if it can
    filled = rows * view.shoe.discards / shoe_size(view.rules)
    wall = text("│", _EMPTY._replace(fg="badge_text"))
    layers = [
        beside([wall, _layer(filled - level, width, look), wall]) for level in reversed(range(rows))
    ]
    words = ["DISCARDS", "full at", format_decks(decks)]
    label = column([text(each, PRINT) for each in words], centred=False)
    parts = [Placed(0, 0, column(layers)), Placed(width + 3, 1, label)]
    return Placed(region.x, region.y, overlay(parts))


def _layer(share: float, width: int, look: Look) -> Sprite:
    share, edges = min(max(share, 0), 1), Ink("card_shade/spades/25", "card")
    if look.ascii_only or share == 1:
        cells = round(share * width)
        return beside([text("≡" * cells, edges), text(" " * (width - cells), _EMPTY)])
    return text(RISING[round(share * 8)] * width, Ink("card_shade", "badge"))


def discard_tray(view: TableView, plan: FeltPlan, look: Look) -> Placed:
    region = plan.discards
    width = region.width - 4
    filled = _cells_for(view.shoe.discards, view.rules, width)
    row = beside([_edges(filled, look), _track(width - filled, look)])
    lines = [text("DISCARDS", PRINT), *[row] * min(region.height - 1, 2)]
    return Placed(region.x, region.y, column(lines, centred=False))


def shoe(view: TableView, plan: FeltPlan, look: Look) -> Placed:
    region, rules = plan.shoe, view.rules
    width = region.width - 1
    rows = min(region.height - 1, 2)
    if rules.shuffle == "continuous":
        drum = text(
            "".join(
                "◜◝◞◟"[(view.shoe.left + i) % 4] if look.blocks else "@" for i in range(width - 5)
            ),
            _EMPTY._replace(fg="badge_text"),
        )
        row = beside([text("▌▌", CARD_EDGES), text(" ", _EMPTY), drum, text(" ●", result_ink(1))])
        lines = [text(fitted(["SHUFFLING MACHINE", "SHUFFLER"], width), PRINT), *[row] * rows]
    elif rules.face_down:
        lines = [_deck_in_hand(view, region, look)]
    elif hides_cards_left(view, look):
        lid = [_edges(2, look), _track(width - 2, look, "░")]
        closed = (
            _shoe_row(view, width, look) if view.standings else beside(lid)
        )  # or there is no tray
        lines = [text("SHOE", PRINT), *[closed] * rows]
    else:
        lines = [_cards_left("SHOE", view, width), *[_shoe_row(view, width, look)] * rows]
    sprite = column(lines, centred=False)
    return Placed(region.right - sprite.width, region.y, sprite)


def _cards_left(name: str, view: TableView, width: int) -> Sprite:
    left = view.shoe.left
    decks = f"{left / len(deck_of(view.rules)):.1f} decks"
    return text(fitted([f"{name} {left} cards, {decks}", f"{name} {left} cards"], width), PRINT)


def _shoe_row(view: TableView, width: int, look: Look) -> Sprite:
    """Cards leave at the left, so the cut card creeps toward that end."""
    filled = _cells_for(view.shoe.left, view.rules, width)
    parts = [
        Placed(0, 0, _edges(filled, look)),
        Placed(filled, 0, _track(width - filled, look)),
    ]
    until = view.shoe.until_cut_card
    if until is not None and until >= 0:
        place = min(_cells_for(until, view.rules, width), max(filled - 1, 0))
        parts.append(Placed(place, 0, text("│", Ink("accent", "accent"))))
    return overlay(parts)


def _deck_in_hand(view: TableView, region: Region, look: Look) -> Sprite:
    thickness = _cells_for(view.shoe.left, view.rules, 3)
    size = SMALL if region.height >= SMALL.height else SHORT
    edges = column([text("▕" * thickness, Ink("card_shade/spades/35", "card"))] * size.height)
    left = " " if hides_cards_left(view, look) else f"{view.shoe.left} left"
    label = column([text("IN HAND", PRINT), text(left, PRINT)], centred=False)
    return beside([label, beside([card_sprite(None, size, look), edges])], gap=1)


def _edges(cells: int, look: Look) -> Sprite:
    return text(("|" if look.ascii_only else "▎") * cells, CARD_EDGES)


def _track(cells: int, look: Look, glyph: str = "·") -> Sprite:
    # Sixteen colours have no shade between the badge and its text.
    return text(glyph * cells, _EMPTY._replace(fg="muted") if look.ansi else _EMPTY)


def _cells_for(cards: int, rules: Rules, width: int) -> int:
    return min(-(-max(cards, 0) * width // shoe_size(rules)), width)
