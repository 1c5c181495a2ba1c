"""A corner of a table, to judge a theme by."""

from collections.abc import Sequence

from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.game.wagers import CHIPS
from tui_blackjack.ui.drawing.backdrop import bare_table
from tui_blackjack.ui.drawing.cards import LARGE, MEDIUM, SMALL, spread
from tui_blackjack.ui.drawing.chips import pile
from tui_blackjack.ui.drawing.inks import BRIGHT, PRINT
from tui_blackjack.ui.drawing.sprite import Cell, Placed, beside, text
from tui_blackjack.ui.widgets.canvas import Canvas

_CARDS = (*parse_cards("AS KH 7D 4C"), None)


class Preview(Canvas):
    DEFAULT_CSS = "Preview { height: 1fr; }"

    def backdrop(self, width: int, height: int) -> Sequence[Sequence[Cell]]:
        return (
            bare_table(width, height, self.look) if height > 4 else super().backdrop(width, height)
        )

    def scene(self, width: int, height: int) -> list[Placed]:
        if height <= 4:
            return []
        roomy = height >= 20
        size = LARGE if roomy else MEDIUM if height >= 12 else SMALL
        parts = [
            spread(_CARDS, size, self.look),
            text("BLACKJACK PAYS 3 TO 2", BRIGHT),
            beside([pile(chip, self.look, 10, roomy) for chip in CHIPS], gap=1),
        ]
        if roomy:
            parts.insert(2, text("Dealer must stand on all 17s", PRINT))
        gap = int(height >= 12)
        y = max((height - 2 - sum(part.height + gap for part in parts)) // 2 + 1, 1)
        scene = []
        for part in parts:
            scene.append(Placed((width - part.width) // 2, y, part))
            y += part.height + gap
        return scene
