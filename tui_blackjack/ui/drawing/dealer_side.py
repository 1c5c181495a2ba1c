"""The dealer's side of the table: the cards, the words, the shoe and the discard tray."""

from textual.geometry import Region

from tui_blackjack.engine.hands import is_blackjack, total_of
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of, shoe_size
from tui_blackjack.game.view import TableView
from tui_blackjack.game.wording import shown
from tui_blackjack.strategy.counting.systems import format_decks
from tui_blackjack.ui.drawing.cards import SHORT, SIZES, SMALL, card_sprite, fan, spread
from tui_blackjack.ui.drawing.hands import result_ink
from tui_blackjack.ui.drawing.plan import FeltPlan
from tui_blackjack.ui.drawing.sprite import (
    NOTHING,
    RISING,
    Placed,
    Sprite,
    beside,
    column,
    fitted,
    overlay,
    text,
)
from tui_blackjack.ui.look import PICKED, Ink, Look

_PRINT = Ink("felt_text")
_CARD_EDGES = Ink("card_back/card/55", "card_back")
_EMPTY = Ink("badge/badge_text/25", "badge")
_TONES = {"good": result_ink(1), "bad": result_ink(-1), "offer": PICKED}


def centred_in(sprite: Sprite, region: Region, row: int = 0) -> Placed:
    return Placed(region.x + (region.width - sprite.width) // 2, region.y + row, sprite)


def dealer_hand(view: TableView, plan: FeltPlan, look: Look) -> list[Placed]:
    """The first two cards keep their places for as long as the rest fit beside them."""
    region, cards = plan.dealer, tuple(view.dealer)
    if not cards:
        return []
    tag = column([text("DEALER", _PRINT), _dealer_tag(view, look)], centred=False)
    room = region.width - tag.width - 1
    forms = [spread(cards, plan.cards, look)]
    if forms[0].width > room:
        forms = [fan(cards, size, look, room) for size in SIZES[SIZES.index(plan.cards) :]]
    sprite = next((form for form in forms if form.height <= region.height), forms[-1])
    x = region.x + region.width // 2 - plan.cards.width
    x = min(x, region.x + room - sprite.width)
    placed = [Placed(x, region.y, sprite)]
    if view.peeking:
        corner = text("◤" if look.blocks else "?", Ink("card", "card_back"))
        placed.append(Placed(x + sprite.width - plan.cards.width, region.y, corner))
    return [*placed, Placed(x + sprite.width + 1, region.y + max(sprite.height // 2 - 1, 0), tag)]


def _dealer_tag(view: TableView, look: Look) -> Sprite:
    cards = shown(view.dealer)
    total = total_of(cards)
    if view.hide_totals:
        return NOTHING
    if is_blackjack(total, len(cards)):
        return text(" Blackjack ", result_ink(-1))
    if total.points == 22 and view.rules.dealer_22_pushes:
        return text(" 22 pushes ", result_ink(0))
    if total.bust:
        return text(f" {total} busts ", result_ink(1))
    if not cards or not (look.show_totals or not view.in_round):
        return text("", _PRINT)
    return text(" A " if len(cards) == 1 and total.soft else f" {total} ", result_ink(0))


def banner(view: TableView, plan: FeltPlan) -> Placed:
    """The dealer's words, in the longest wording that fits."""
    words = fitted(view.banner.split("\n"), plan.banner.width - 2)
    return centred_in(
        text(f" {words} " if words else "", _TONES.get(view.tone, result_ink(0))), plan.banner
    )


def shoe_notice(view: TableView, plan: FeltPlan) -> Placed:
    words = fitted([view.notice], plan.notice.width - 2)
    sprite = text(f" {words} " if words else "", Ink("auto", "accent"))
    return Placed(plan.notice.right - sprite.width, plan.notice.y, sprite)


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
    label = column([text(each, _PRINT) for each in words], centred=False)
    parts = [Placed(0, 0, column(layers)), Placed(width + 3, 1, label)]
    return Placed(region.x, region.y, overlay(parts))


def _layer(share: float, width: int, look: Look) -> Sprite:
    share, edges = min(max(share, 0), 1), Ink("card_shade/spades/25", "card")
    if look.ascii_only or share == 1:
        cells = round(share * width)
        return beside([text("≡" * cells, edges), text(" " * (width - cells), _EMPTY)])
    return text(RISING[round(share * 8)] * width, Ink("card_shade", "badge"))


def discard_tray(view: TableView, plan: FeltPlan) -> Placed:
    region = plan.discards
    width = region.width - 4
    filled = _cells_for(view.shoe.discards, view.rules, width)
    row = beside([text("▎" * filled, _CARD_EDGES), text("·" * (width - filled), _EMPTY)])
    lines = [text("DISCARDS", _PRINT), *[row] * min(region.height - 1, 2)]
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
        row = beside([text("▌▌", _CARD_EDGES), text(" ", _EMPTY), drum, text(" ●", result_ink(1))])
        lines = [text(fitted(["SHUFFLING MACHINE", "SHUFFLER"], width), _PRINT), *[row] * rows]
    elif rules.face_down:
        lines = [_deck_in_hand(view, region, look)]
    elif hides_cards_left(view, look):
        lid = [text("▎▎", _CARD_EDGES), text(" " * (width - 2), _EMPTY)]
        closed = _shoe_row(view, width) if view.standings else beside(lid)  # or there is no tray
        lines = [text("SHOE", _PRINT), *[closed] * rows]
    else:
        lines = [_cards_left("SHOE", view, width), *[_shoe_row(view, width)] * rows]
    sprite = column(lines, centred=False)
    return Placed(region.right - sprite.width, region.y, sprite)


def _cards_left(name: str, view: TableView, width: int) -> Sprite:
    left = view.shoe.left
    decks = f"{left / len(deck_of(view.rules)):.1f} decks"
    return text(fitted([f"{name} {left} cards, {decks}", f"{name} {left} cards"], width), _PRINT)


def _shoe_row(view: TableView, width: int) -> Sprite:
    """Cards leave at the left, so the cut card creeps toward that end."""
    filled = _cells_for(view.shoe.left, view.rules, width)
    parts = [
        Placed(0, 0, text("▎" * filled, _CARD_EDGES)),
        Placed(filled, 0, text("·" * (width - filled), _EMPTY)),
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
    label = column([text("IN HAND", _PRINT), text(left, _PRINT)], centred=False)
    return beside([label, beside([card_sprite(None, size, look), edges])], gap=1)


def _cells_for(cards: int, rules: Rules, width: int) -> int:
    return min(-(-max(cards, 0) * width // shoe_size(rules)), width)
