"""Chips: round where there are three rows for them, and seen edge-on where there is one."""

from functools import lru_cache

from tui_blackjack.engine.money import DOLLAR, Cents, format_money
from tui_blackjack.game.wagers import CHIPS, chips_for
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, beside, column, overlay, text
from tui_blackjack.ui.look import Ink, Look


def chip_role(chip: Cents) -> str:
    return f"chip_{chip // DOLLAR}"


def short_money(amount: Cents, width: int, *, signed: bool = False) -> str:
    """An amount in at most `width` cells if it can be: exact first, then in thousands."""
    exact = format_money(amount, signed=signed)
    for words in (exact, exact.replace(",", ""), exact.replace(",", "").replace("$", "")):
        if len(words) <= width:
            return words
    whole = abs(amount) // DOLLAR
    size, unit = (10**6, "M") if whole >= 10**6 else (1000, "k") if whole >= 1000 else (1, "")
    return f"{exact[: exact.index('$')]}~{whole // size}{unit}"


def _spots(role: str) -> str:
    """The colour of the marks on a chip's rim."""
    return "card_back" if role == "chip_1" else "card"


def _flat(label: str, role: str, look: Look) -> Sprite:
    face = text(label, Ink("auto", role, bold=True))
    if not look.blocks:
        return text(f"({label})", Ink("auto", role, bold=True))
    rim = text("┇", Ink(_spots(role), role))
    return beside([text("▐", Ink(role)), rim, face, rim, text("▌", Ink(role))])


def _round(label: str, role: str) -> Sprite:
    """Half-blocks make six rows of square dots, enough for a disc with marks on its rim."""
    label = label.center(len(label) | 1).center(3)
    body, spot, solid = Ink(role), Ink(_spots(role), role), Ink("auto", role, bold=True)
    run = text(" " * (len(label) // 2), solid)

    def cap(outer: str, mark: str) -> Sprite:
        side = text(outer, body)
        return beside([side, run, text(mark, spot), run, side])

    left, right = text("▌ ", spot), text(" ▐", spot)
    return column([cap("▄", "▀"), beside([left, text(label, solid), right]), cap("▀", "▄")])


@lru_cache(maxsize=512)
def pile(amount: Cents, look: Look, width: int, tall: bool = False) -> Sprite:
    """A bet: its largest chip on top, bearing the total, and the rims of the rest behind it."""
    chips = chips_for(amount) or [CHIPS[0]]
    role, label = chip_role(chips[0]), short_money(amount, max(width - 2, 3))
    if not look.blocks or len(label) + 4 > width:
        return text(f"({label})", Ink("auto", role, bold=True))
    top = _round(label, role) if tall else _flat(label, role, look)
    rest = chips[1:]
    shown = (list(dict.fromkeys(rest)) if len(rest) > 3 else rest)[: min(width - top.width, 3)]
    if not tall:
        rims = [text("▌", Ink(chip_role(chip))) for chip in shown]
        return beside([top, *rims])
    beneath = [
        Placed(depth, 0, _rim(top.width, chip_role(chip), depth))
        for depth, chip in enumerate(shown, 1)
    ]
    return _stacked([*reversed(beneath), Placed(0, 0, top)])


def _rim(width: int, role: str, depth: int) -> Sprite:
    ink = Ink(f"{role}/#000000/{25 if depth % 2 else 10}")
    caps = (f"{end}{'█' * (width - 4)}{end}" for end in "▄▀")
    top, bottom = (text(cap, ink) for cap in caps)
    return column([top, text("█" * width, ink), bottom])


def _stacked(discs: list[Placed]) -> Sprite:
    """As `overlay`, but a disc's half-filled corner shows the disc beneath it, not the felt."""
    rows = [list(row) for row in overlay(discs[:1]).rows]
    for x, _, disc in discs[1:]:
        for row, cells in zip(rows, disc.rows, strict=True):
            for place, cell in enumerate(cells, x):
                under = row[place]
                if cell and not cell[1].bg and under and under[0] == "█":
                    cell = (cell[0], cell[1]._replace(bg=under[1].fg))
                row[place] = cell or under
    return Sprite(len(rows[0]), rows)


def rack(look: Look, stacks: int) -> Sprite:
    """The dealer's chips, on edge in their tray."""
    wall = text(" ", Ink(bg="badge"))
    parts = [wall]
    for chip in CHIPS:
        role = chip_role(chip)
        parts += [text("≡≡", Ink(f"{role}/{_spots(role)}/60", role)), wall] * stacks
    return beside(parts)
