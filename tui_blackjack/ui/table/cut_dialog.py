"""The player places the cut card."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import shoe_size
from tui_blackjack.ui.drawing.sprite import Placed, picture, text
from tui_blackjack.ui.look import MUTED, Ink
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.dialogs import Dialog
from tui_blackjack.ui.widgets.key_bar import KeyButton

_PLACES = 48
_MARGIN = 5  # a dealer takes no cut this near to an end


class _Pack(Canvas):
    DEFAULT_CSS = "_Pack { height: 6; }"

    def __init__(self, cards_at: Callable[[int], int]) -> None:
        super().__init__()
        self.place = _PLACES // 2
        self._cards_at = cards_at

    def move_to(self, place: int) -> None:
        self.place = min(max(place, _MARGIN), _PLACES - _MARGIN)
        self.redraw()

    def scene(self, width: int, height: int) -> list[Placed]:
        pack = picture(["▌" * _PLACES] * 3, Ink("card_back/card/55", "card_back"))
        cut_card = picture(["▼", *["┃"] * 3], Ink("auto", "accent"))
        words = text(f"{self._cards_at(self.place)} cards go to the back.", MUTED)
        return [Placed(1, 1, pack), Placed(1 + self.place, 0, cut_card), Placed(1, 4, words)]

    def on_click(self, event: events.Click) -> None:
        self.move_to(event.x - 1)


class CutDialog(Dialog[int]):
    def __init__(self, rules: Rules) -> None:
        super().__init__("Cut the cards")
        self._size_of_shoe = shoe_size(rules)
        self._pack = _Pack(self._cards_at)

    def _cards_at(self, place: int) -> int:
        return self._size_of_shoe * place // _PLACES

    def body(self) -> ComposeResult:
        yield Static("The cards are shuffled. Place the cut card.")
        yield self._pack

    def _move(self, step: int) -> None:
        self._pack.move_to(self._pack.place + step)

    def buttons(self) -> Sequence[KeyButton]:
        return [
            KeyButton(
                ["enter", "space"], "Cut", lambda: self.dismiss(self._cards_at(self._pack.place))
            ),
            KeyButton(["left"], "Left", partial(self._move, -1)),
            KeyButton(["right"], "Right", partial(self._move, 1)),
        ]
