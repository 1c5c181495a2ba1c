"""A row of numbered tabs."""

from collections.abc import Callable, Sequence
from functools import partial

from tui_blackjack.ui.drawing.sprite import Cell, Placed, line
from tui_blackjack.ui.look import MUTED, PICKED, TEXT, Ink
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.key_bar import KeyButton


class TabBar(Canvas):
    def __init__(self, titles: Sequence[str], changed: Callable[[], object]) -> None:
        super().__init__()
        self.chosen = 0
        self._titles, self._changed = titles, changed

    def buttons(self, label: str, *, arrows: bool = True) -> list[KeyButton]:
        """Without `arrows`, the side arrows are left for the page's own rows."""
        on, back = (["tab", "right"], ["shift+tab", "left"]) if arrows else (["tab"], ["shift+tab"])
        return [
            KeyButton(on, label, lambda: self.choose(self.chosen + 1), spare=1),
            KeyButton(back, "", lambda: self.choose(self.chosen - 1)),
            *(
                KeyButton([str(place + 1)], "", partial(self.choose, place))
                for place in range(len(self._titles))
            ),
        ]

    def choose(self, place: int) -> None:
        self.chosen = place % len(self._titles)
        self.redraw()
        self._changed()

    def backdrop(self, width: int, height: int) -> Sequence[Sequence[Cell]]:
        return [[(" ", Ink(bg="surface"))] * width] * height

    def scene(self, width: int, height: int) -> list[Placed]:
        scene, x = [], 1
        for place, title in enumerate(self._titles):
            number, words = (PICKED, PICKED) if place == self.chosen else (MUTED, TEXT)
            tab = line((f" {place + 1} ", number), (f"{title} ", words))
            scene.append(self.clickable(Placed(x, 0, tab), partial(self.choose, place)))
            x += tab.width + 1
        return scene
