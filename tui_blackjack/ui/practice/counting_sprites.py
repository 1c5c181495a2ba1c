"""Pictures for the counting drills: large numbers, the discard tray and a system's tags."""

from tui_blackjack.engine.cards import RANKS, Card
from tui_blackjack.game.wording import rank_text
from tui_blackjack.practice.counting import DiscardTray
from tui_blackjack.strategy.counting.systems import CountSystem, format_count
from tui_blackjack.ui.drawing.inks import BRIGHT, PRINT
from tui_blackjack.ui.drawing.large_digits import large
from tui_blackjack.ui.drawing.sprite import RISING, Sprite, beside, column, picture, text
from tui_blackjack.ui.look import Ink, Look

_CARD_WIDTH = 20


def big_number(label: str, number: str, look: Look) -> Sprite:
    rows = large(number, look)
    plaque = picture([f"{row:^19}" for row in ("", *rows, "")], Ink("badge_text", "badge", True))
    return column([text(label, BRIGHT), plaque])


def tray_sprite(tray: DiscardTray, height: int, look: Look, *, ruled: bool) -> Sprite:
    """The discards from the side, in a holder that the whole shoe would fill."""
    rows = max((height - 2) // tray.decks, 1) * tray.decks  # so that each deck ends on a row
    eighths = round(8 * rows * tray.discards / (tray.decks * tray.deck))
    lines = []
    for level in reversed(range(rows)):
        decks, within = divmod((level + 1) * tray.decks, rows)
        mark = f"▔ {tray.decks - decks} to come" if ruled and not within else ""
        cards = _layer(min(max(eighths - 8 * level, 0), 8), look)
        wall = text("┃", PRINT)
        lines.append(
            beside([text(" " * 12, PRINT), wall, cards, wall, text(f"{mark:<12}", BRIGHT)])
        )
    floor = text("┗" + "━" * _CARD_WIDTH + "┛", PRINT)
    return column([*lines, floor])


def _layer(eighths: int, look: Look) -> Sprite:
    if eighths == 8:
        return text("≡" * _CARD_WIDTH, Ink("card_shade/spades/20", "card"))
    shapes = " __..--==" if look.ascii_only else RISING
    return text(shapes[eighths] * _CARD_WIDTH, Ink("card", "spades"))


def tags_sprite(system: CountSystem) -> Sprite:
    """The system at a glance: each tag, and the cards that carry it."""
    by_tag: dict[float, list[str]] = {}
    for place in (*range(1, 10), 0):
        black, red = (Card(RANKS[place], suit, place + 1) for suit in "SH")
        if system.tag(black) == system.tag(red):
            by_tag.setdefault(system.tag(black), []).append(rank_text(black))
        else:
            for colour, card in (("black", black), ("red", red)):
                by_tag.setdefault(system.tag(card), []).append(f"{colour} {rank_text(card)}")
    badge = Ink("badge_text", "badge", bold=True)
    return column(
        [
            beside([text(f" {format_count(tag):>4} ", badge), text("  ".join(cards), PRINT)], gap=2)
            for tag, cards in sorted(by_tag.items(), reverse=True)
        ],
        centred=False,
    )
