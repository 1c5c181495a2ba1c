"""The row under the felt that shows the coach's words, or else the lesser keys."""

from collections.abc import Callable, Sequence

from rich.text import Text
from textual.geometry import Region, Size
from textual.strip import Strip

from tui_blackjack.ui.drawing.sprite import Placed
from tui_blackjack.ui.table.felt import Felt
from tui_blackjack.ui.widgets.key_bar import KeyBar, KeyButton


class CoveredFelt(Felt):
    """The felt, with its bottom row lent to the coach when one row is too little."""

    cover: Strip | None = None

    def render_line(self, y: int) -> Strip:
        return self.cover if self.cover and y == self.size.height - 1 else super().render_line(y)


class CoachLine(KeyBar):
    """The coach's words, above the lesser keys. In a low window they take those keys' place."""

    DEFAULT_CSS = "CoachLine { height: auto; }"
    QUIET = True
    words: Callable[[int], Text] | None = None
    _row: Strip | None = None

    def __init__(
        self,
        felt: CoveredFelt,
        buttons: Callable[[], Sequence[KeyButton]],
        press: Callable[[KeyButton], None],
    ) -> None:
        super().__init__(buttons, press)
        self._felt = felt

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 2 if container.height >= 40 else 1

    def tell(self, words: Callable[[int], Text] | None) -> None:
        """`words` takes the width, so that it is still right after a resize. It has two rows."""
        if not (words or self.words):
            return
        self.words, felt, width = words, self._felt, self.size.width
        rows = [self._strip(row) for row in words(max(width - 2, 1)).split()] if words else []
        covered = felt.cover
        felt.cover, self._row = [None, None, *rows[:2]][-2:]
        if covered or felt.cover:
            felt.refresh(Region(0, felt.size.height - 1, width, 1))
        self.redraw()
        self.refresh()

    def on_resize(self) -> None:
        self.tell(self.words)

    def scene(self, width: int, height: int) -> list[Placed]:
        return [] if self.words and height == 1 else super().scene(width, height)

    def render_line(self, y: int) -> Strip:
        return self._row if self._row and not y else super().render_line(y)

    def _strip(self, words: Text) -> Strip:
        line = Text.assemble(" ", words)
        line.truncate(self.size.width, overflow="ellipsis", pad=True)
        plain = self.look.style("text", "background")
        return Strip(line.render(self.app.console)).apply_style(plain)
