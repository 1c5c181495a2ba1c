"""The dealer's side of the table: the cards and the words."""

from tui_blackjack.engine.hands import is_blackjack, total_of
from tui_blackjack.game.view import TableView
from tui_blackjack.game.wording import face_up
from tui_blackjack.ui.drawing.cards import SIZES, fan, spread
from tui_blackjack.ui.drawing.inks import PRINT, result_ink
from tui_blackjack.ui.drawing.plan import FeltPlan
from tui_blackjack.ui.drawing.sprite import (
    NOTHING,
    Placed,
    Sprite,
    centred_in,
    column,
    fitted,
    text,
)
from tui_blackjack.ui.look import PICKED, Ink, Look

_TONES = {"good": result_ink(1), "bad": result_ink(-1), "offer": PICKED}


def dealer_hand(view: TableView, plan: FeltPlan, look: Look) -> list[Placed]:
    """The first two cards keep their places for as long as the rest fit beside them."""
    region, cards = plan.dealer, tuple(view.dealer)
    if not cards:
        return []
    tag = column([text("DEALER", PRINT), _dealer_tag(view, look)], centred=False)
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
    cards = face_up(view.dealer)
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
        return text("", PRINT)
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
