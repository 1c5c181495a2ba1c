"""What is printed in the middle of a card: its pips, or a court's face."""

from tui_blackjack.engine.cards import Card
from tui_blackjack.game.wording import suit_text
from tui_blackjack.ui.drawing.sprite import Sprite, picture
from tui_blackjack.ui.look import Ink, Look

# fmt: off
# By their number of rows. An x is the suit.
_PIPS: dict[int, dict[str, tuple[str, ...]]] = {
    3: {
        "A": ("", "x", ""), "2": ("x", "", "x"), "3": ("x", "x", "x"), "4": ("x x", "", "x x"),
        "5": ("x x", "x", "x x"), "6": ("x x", "x x", "x x"), "7": ("x x", "x x x", "x x"),
        "8": ("x x x", "x x", "x x x"), "9": ("x x x", "x x x", "x x x"),
        "T": ("x x x", "xx xx", "x x x"),
    },
    5: {
        "A": ("", "╭───╮", "│ x │", "╰───╯", ""), "2": ("x", "", "", "", "x"),
        "3": ("x", "", "x", "", "x"), "4": ("x   x", "", "", "", "x   x"),
        "5": ("x   x", "", "x", "", "x   x"), "6": ("x   x", "", "x   x", "", "x   x"),
        "7": ("x   x", "x", "x   x", "", "x   x"), "8": ("x   x", "x", "x   x", "x", "x   x"),
        "9": ("x   x", "x   x", "x", "x   x", "x   x"),
        "T": ("x   x", "x x x", "", "x x x", "x   x"),
    },
}
# Each row is drawn in blocks, coloured by the letters of _paints, and drawn again in plain type.
_COURTS: dict[int, dict[str, tuple[tuple[str, str, str], ...]]] = {
    3: {
        "J": ((" ▄▄▄▞", " rrrg", " __/ "),
              (" • • ", " sss ", "(o.o)"),
              ("▄▆x▆▄", "rrRrr", "/ x \\")),
        "Q": ((" ▄●▄ ", " ggg ", " .o. "),
              ("▐•.•▌", "hsssh", "{o.o}"),
              ("▐▄x▄▌", "hSRSh", "{ x }")),
        "K": ((" ▲▲▲ ", " ggg ", " WWW "),
              (" •▁• ", " sss ", "(o_o)"),
              ("▆ x ▆", "rRRRr", "/#x#\\")),
    },
    5: {
        "J": ((" ▄▆▆▆▄▞", " rrrrrg", "  ___/ "),
              ("  • •  ", " HsssH ", " /___\\ "),
              (" ▝ ‿ ▘ ", " hsssh ", " (o.o) "),
              (" ▄▆▄▆▄ ", " rrSrr ", "  \\-/  "),
              ("▐ ╲x╱ ▌", "rRGRGRr", " / x \\ ")),
        "Q": ((" ▄ ● ▄ ", " g g g ", "  .o.  "),
              (" ▄▄▄▄▄ ", " TTTTT ", " {~~~} "),
              ("▐ • • ▌", "hHsssHh", "{(o.o)}"),
              ("▐  ‿  ▌", "hHsssHh", "{ \\-/ }"),
              ("▄ ∙x∙ ▄", "rRGRGRr", " / x \\ ")),
        "K": ((" ▲ ▲ ▲ ", " g g g ", " W W W "),
              (" ▄▄▄▄▄ ", " CCCCC ", " |===| "),
              ("  • •  ", " BsssB ", " (o.o) "),
              (" ▝ ─ ▘ ", " bBBBb ", " \\WWW/ "),
              ("▆ ┃x┃ ▆", "rRGRGRr", "/# x #\\")),
    },
}
# fmt: on


def face(card: Card, rows: int, look: Look) -> Sprite:
    suit, ink = suit_text(card), Ink(look.suit_role(card.suit), "card", bold=True)
    if card.rank in _PIPS[rows]:
        return picture([row.replace("x", suit) for row in _PIPS[rows][card.rank]], ink)
    art = _COURTS[rows][card.rank]
    if not look.blocks:
        return picture([plain.replace("x", suit) for _, _, plain in art], ink)
    paints = _paints(ink.fg, look)
    cells = [
        [(char, paints[key]) for char, key in zip(blocks.replace("x", suit), keys, strict=True)]
        for blocks, keys, _ in art
    ]
    return Sprite(len(cells[0]), cells)


def _paints(robe: str, look: Look) -> dict[str, Ink]:
    skin, hair, beard = ("#f3cfa8", "#8a4b1f", "#b9b4aa")
    crown = "#d99a12"
    if look.ansi:
        skin, hair, beard, crown = "card", "chip_100", "muted", robe
    return {
        " ": Ink("spades", "card"),
        "g": Ink(crown, "card"),
        "G": Ink(skin if look.ansi else crown, robe),
        "r": Ink(robe, "card"),
        "R": Ink("card", robe),
        "s": Ink("spades", skin),
        "S": Ink(robe, skin),
        "h": Ink(hair, "card"),
        "H": Ink(hair, hair),
        "b": Ink(beard, "card"),
        "B": Ink("spades", beard),
        "T": Ink(hair, crown),
        "C": Ink(skin, crown),
    }
