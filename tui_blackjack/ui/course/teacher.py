"""The teacher's words, and the rows under the felt that hold them."""

from collections.abc import Callable
from textwrap import wrap

from textual.geometry import Size

from tui_blackjack.ui.drawing.sprite import BLANK, Placed, Sprite, column, line
from tui_blackjack.ui.look import ACCENT, TEXT
from tui_blackjack.ui.widgets.canvas import Canvas

ROWS = 4  # in the smallest window
_WIDEST = 92


def stressed(words: str, width: int) -> Sprite:
    """Wrapped, with what stands between stars in the accent colour."""
    rows, starred = [], False
    for paragraph in filter(None, words.split("\n")):
        for row in wrap(paragraph, max(width, 2), break_on_hyphens=False):
            parts = row.split("*")
            inks = [ACCENT if (starred + n) % 2 else TEXT for n in range(len(parts))]
            rows.append(line(*zip(parts, inks, strict=True)))
            starred = inks[-1] is ACCENT
    return column(rows or [BLANK], centred=False)


class Teacher(Canvas):
    """A click on the words does what Enter does."""

    DEFAULT_CSS = "Teacher { height: auto; }"

    def __init__(self, words: Callable[[], str], clicked: Callable[[], object]) -> None:
        super().__init__()
        self._words, self._clicked = words, clicked

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return ROWS + min(max(viewport.height - 22, 0) // 2, 2)

    def scene(self, width: int, height: int) -> list[Placed]:
        room = min(width - 2, _WIDEST)
        words = stressed(self._words(), room)
        self.targets.append((self.size.region, self._clicked))
        return [Placed((width - room) // 2, int(height > max(words.height, ROWS)), words)]
