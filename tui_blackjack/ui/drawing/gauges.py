"""Small bars that show a share or an amount."""

from collections.abc import Sequence

from tui_blackjack.ui.drawing.sprite import RISING, Sprite, column, line, text
from tui_blackjack.ui.look import ACCENT, FAINT, MUTED, Ink


def progress_bar(share: float, width: int) -> Sprite:
    done = round(share * width)
    return line(("━" * done, ACCENT), ("·" * (width - done), FAINT))


def waiting(words: str, share: float | None) -> Sprite:
    """What is being worked out, over a bar if the work reports its progress."""
    if share is None:
        return text(words, MUTED)
    return column([text(words, MUTED), progress_bar(share, 30)])


def bar_from_zero(cells: int, left: int, right: int) -> Sprite:
    """A loss runs to the left of an axis and a gain to the right, with this much room for each."""
    return line(
        (("■" * -cells).rjust(left) if cells < 0 else " " * left, Ink("bad")),
        ("│", MUTED),
        (("■" * cells).ljust(right) if cells > 0 else " " * right, Ink("good")),
    )


def sparkline(shares: Sequence[float]) -> str:
    return "".join(RISING[1 + min(max(round(share * 7), 0), 7)] for share in shares)
