"""Chips: round where there are three rows for them, and seen edge-on where there is one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from tui_blackjack.engine.money import DOLLAR, Cents, format_money
from tui_blackjack.game.wagers import CHIPS, chips_for
from tui_blackjack.ui.drawing.inks import BRIGHT, gold
from tui_blackjack.ui.drawing.sprite import BENEATH, RISING, Sprite, beside, column, fitted, text
from tui_blackjack.ui.look import Ink, Look


def chips_shown(amount: Cents) -> list[Cents]:
    """The chips that make an amount, with ten at most of the largest: a jackpot has millions."""
    largest, rest = divmod(amount, CHIPS[-1])
    return chips_for(min(largest, 10) * CHIPS[-1] + rest)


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


def _flat(label: str, role: str) -> Sprite:
    face = text(label, Ink("auto", role, bold=True))
    rim = text("┇", Ink(_spots(role), role))
    return beside([text("▐", Ink(role)), rim, face, rim, text("▌", Ink(role))])


def _round(label: str, role: str, beneath: Sequence[str]) -> Sprite:
    """A disc with four marks on its rim. The chips `beneath` show as crescents at its right."""
    label = label.center(len(label) | 1).center(3)
    face, spot = Ink("auto", role, bold=True), Ink(_spots(role), role)
    run = text(" " * (len(label) // 2), face)
    discs = [role, *beneath]

    def cap(upper: bool) -> Sprite:
        def edge(eighths: int, inside: str, outside: str = BENEATH) -> Sprite:
            # Unicode's eighths all rise from the bottom, so the lower cap is drawn in negative.
            if upper:
                return text(RISING[eighths], Ink(inside, outside))
            return text(RISING[8 - eighths], Ink(outside, inside))

        crescents = [edge(6, inside, outside) for inside, outside in pairwise([*discs, BENEATH])]
        mark = edge(5, role, _spots(role))
        return beside(
            [edge(2, role), edge(6, role), run, mark, run, *crescents, edge(2, discs[-1])]
        )

    rims = [text(" ", Ink(bg=each)) for each in beneath]
    middle = beside(
        [
            text("▊ ", spot),
            text(label, face),
            text(" ", face),
            text("▎", Ink(role, _spots(role))),
            *rims,
        ]
    )
    return column([cap(upper=True), middle, cap(upper=False)])


@lru_cache(maxsize=512)
def pile(amount: Cents, look: Look, width: int, tall: bool = False) -> Sprite:
    """A bet: its largest chip on top, bearing the total, and the rims of others behind it."""
    top, *rest = chips_shown(amount) or [CHIPS[0]]
    role, label = chip_role(top), short_money(amount, max(width - 2, 3))
    if not look.blocks or len(label) + 5 > width:
        return text(f"({label})", Ink("auto", role, bold=True))
    if not tall:
        return _flat(label, role)
    room = min(width - len(label) - 5, 3)
    shown = (list(dict.fromkeys(rest)) if len(rest) > 3 else rest)[:room]
    shaded = [f"{chip_role(chip)}/#000000/{(30, 10)[i % 2]}" for i, chip in enumerate(shown)]
    return _round(label, role, shaded)


def bare_chip(amount: Cents, width: int) -> Sprite:
    """An amount in its largest chip's colour, where there is no room for a rim."""
    role = chip_role((chips_shown(amount) or CHIPS)[0])
    return text(short_money(amount, width), Ink("auto", role, bold=True))


def marker(label: str, role: str, look: Look) -> Sprite:
    """A small plain disc, two cells wider than its label."""
    ink = Ink("auto", role, bold=True)
    if not look.blocks:
        return text(f"({label})", ink)
    return beside([text("▐", Ink(role)), text(label, ink), text("▌", Ink(role))])


def token(count: int, look: Look, width: int, tall: bool = False) -> Sprite:
    """The gold tokens that stand for free bets."""
    times = f"×{count}" if count > 1 else ""
    if tall and width >= 9 + len(times):
        return beside([_round("FREE", gold(look), ()), text(times, BRIGHT)])
    if look.blocks and width >= 8 + len(times):
        return _flat(f"FREE{times}", gold(look))
    label = fitted([f"FREE{times}", f"F{times}", "F"], max(width - 2, 1))
    return marker(label, gold(look), look)


def stack(chip: Cents, height: int) -> Sprite:
    """Chips of one colour, seen from the side."""
    role = chip_role(chip)
    return column([text("≡≡≡", Ink(f"{role}/{_spots(role)}/60", role))] * height)


def rack(look: Look, stacks: int) -> Sprite:
    """The dealer's chips, on edge in their tray."""
    wall = text(" ", Ink(bg="badge"))
    parts = [wall]
    for chip in CHIPS:
        role = chip_role(chip)
        parts += [text("≡≡", Ink(f"{role}/{_spots(role)}/60", role)), wall] * stacks
    return beside(parts)
