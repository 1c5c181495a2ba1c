"""The bare table: a straight edge for the dealer, a curved rail, and felt under a lamp."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tui_blackjack.ui.drawing.sprite import RISING, Cell
from tui_blackjack.ui.look import Ink, Look

_ROUNDNESS = 2.5  # 2 is an ellipse; a little squarer leaves room for the outer boxes
_SHADES = 24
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
    return Curve(width / 2, max(width / 2 - 2 * rail, 0.5), max(height - rail, 0.5))


@lru_cache(maxsize=4)
def bare_table(width: int, height: int, look: Look) -> Sequence[Sequence[Cell]]:
    """The left half is worked out, and the right is its mirror image."""
    curves = Curve(width / 2, width / 2, height), felt_curve(width, height)
    half = range((width + 1) // 2)
    depths = [[curve.depth(x + 0.5) for curve in curves] for x in half]
    roles = [f"felt/felt_edge/{100 * shade // _SHADES}" for shade in range(_SHADES + 1)]
    felts = roles if look.depth == "full" else ["felt"] * len(roles)
    plain = [(" ", Ink("rail", role)) for role in felts]
    across = [(1 - 2 * x / width) ** 2 for x in half]
    rows = []
    for y in range(height):
        sides = [curve.middle - curve.reach(y + 0.5) for curve in curves]
        down = ((y / height - 0.3) * 1.25) ** 2
        shades = [round(min(each + down, 1.0) * _SHADES) for each in across]
        left = [plain[shade] for shade in shades]
        right = left.copy()
        for x, (outer_depth, inner_depth) in enumerate(depths):
            eighths, steep = _cover(x, y, sides[1], inner_depth) if y else (0, False)
            if eighths == 8 and x > sides[1] and inner_depth > y + 1:
                break  # open felt from here to the middle
            inside, outside = felts[shades[x]], "rail"
            if not eighths:
                eighths, steep = _cover(x, y, sides[0], outer_depth)
                inside, outside = "rail", "background"
            left[x], right[x] = _cells(eighths, steep, inside, outside, look.blocks)
        rows.append(left + right[: width // 2][::-1])
    return rows


def _cover(x: int, y: int, side: float, depth: float) -> tuple[int, bool]:
    """How many eighths of a cell a curve covers, and whether its edge is nearer to upright."""
    steep = abs(side - x - 0.5) < abs(depth - y - 0.5)
    filled = x + 1 - side if steep else depth - y
    return 8 if filled >= 1 else 0 if filled <= 0 else round(filled * 8), steep


@lru_cache(maxsize=2048)
def _cells(eighths: int, steep: bool, inside: str, outside: str, blocks: bool) -> tuple[Cell, Cell]:
    """A cell on the table's left side, and its mirror image."""
    if eighths in (0, 8) or not blocks:
        role = inside if eighths >= 4 else outside
        cell = ("▒" if role == "rail" and not blocks else " ", Ink("rail", role))
        return cell, cell
    if not steep:
        cell = (RISING[8 - eighths], Ink(outside, inside))
        return cell, cell
    left = (_WIDENING[8 - eighths], Ink(outside, inside))
    return left, (_WIDENING[eighths], Ink(inside, outside))
