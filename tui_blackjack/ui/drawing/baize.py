"""The bare table: a straight edge for the dealer, a curved rail, and felt under a lamp."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from tui_blackjack.ui.drawing.sprite import RISING, Cell
from tui_blackjack.ui.look import Ink, Look

_ROUNDNESS = 2.5  # 2 is an ellipse; a little squarer leaves room for the outer boxes
_SHADES = 25
_WIDENING = " ▏▎▍▌▋▊▉█"


class Curve(NamedTuple):
    """Half of a rounded shape that hangs from the top edge, in cells."""

    middle: float
    across: float
    down: float

    def depth(self, x: float) -> float:
        """How far down it reaches at this column."""
        share = min(abs(x - self.middle) / self.across, 1.0)
        return float(self.down * (1 - share**_ROUNDNESS) ** (1 / _ROUNDNESS))

    def reach(self, y: float) -> float:
        """How far it reaches to each side at this row."""
        share = min(y / self.down, 1.0)
        return float(self.across * (1 - share**_ROUNDNESS) ** (1 / _ROUNDNESS))


def felt_curve(width: int, height: int) -> Curve:
    rail = 1.0 if height < 26 else 1.25 if height < 42 else 1.75
    return Curve(width / 2, width / 2 - 2 * rail, height - rail)


@lru_cache(maxsize=4)
def baize(width: int, height: int, look: Look) -> Sequence[Sequence[Cell]]:
    outer, inner = Curve(width / 2, width / 2, height), felt_curve(width, height)
    columns = [(outer.depth(x + 0.5), inner.depth(x + 0.5)) for x in range((width + 1) // 2)]
    rows = []
    for y in range(height):
        sides = [curve.middle - curve.reach(y + 0.5) for curve in (outer, inner)]
        left, right = [], []
        for x, depths in enumerate(columns):
            # The nearer edge decides the cell; where it runs steeply, it is cut by columns.
            steep = [
                abs(side - x - 0.5) < abs(d - y - 0.5)
                for side, d in zip(sides, depths, strict=True)
            ]
            filled = [
                x + 1 - side if by_column else depth - y
                for side, depth, by_column in zip(sides, depths, steep, strict=True)
            ]
            edge = 1 if filled[1] > 0 and y > 0 else 0
            felt = _shade(x, y, width, height) if look.depth == "full" else "felt"
            inside, outside = (felt, "rail") if edge else ("rail", "background")
            cells = _edge_cells(filled[edge], steep[edge], inside, outside, look)
            left.append(cells[0])
            right.append(cells[1])
        rows.append(left + right[: width // 2][::-1])
    return rows


def _shade(x: int, y: int, width: int, height: int) -> str:
    distance = min(hypot(1 - 2 * x / width, (y / height - 0.3) * 1.25), 1.0)
    return f"felt/felt_edge/{round(distance**2 * _SHADES) * 100 // _SHADES}"


@lru_cache(maxsize=2048)
def _cells(eighths: int, steep: bool, inside: str, outside: str, blocks: bool) -> tuple[Cell, Cell]:
    if eighths in (0, 8) or not blocks:
        role = inside if eighths >= 4 else outside
        cell = ("▒" if role == "rail" and not blocks else " ", Ink("rail", role))
        return cell, cell
    if not steep:
        cell = (RISING[8 - eighths], Ink(outside, inside))
        return cell, cell
    return (_WIDENING[8 - eighths], Ink(outside, inside)), (
        _WIDENING[eighths],
        Ink(inside, outside),
    )


def _edge_cells(
    filled: float, steep: bool, inside: str, outside: str, look: Look
) -> tuple[Cell, Cell]:
    """A cell on the table's left side, and its mirror image."""
    eighths = 8 if filled >= 1 else 0 if filled <= 0 else round(filled * 8)
    return _cells(eighths, steep, inside, outside, look.blocks)
