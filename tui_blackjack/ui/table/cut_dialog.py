"""The player places the cut card."""

from collections.abc import Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from tui_blackjack.game.outputs import CutRequest
from tui_blackjack.ui.drawing.inks import CARD_EDGES
from tui_blackjack.ui.drawing.sprite import Placed, picture, text
from tui_blackjack.ui.look import MUTED, Ink
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.dialogs import Dialog
from tui_blackjack.ui.widgets.key_bar import KeyButton

_PLACES = 48


class _Pack(Canvas):
    DEFAULT_CSS = "_Pack { height: 6; }"

    def __init__(self, request: CutRequest) -> None:
        super().__init__()
        self.place, self._request = _PLACES // 2, request

    def cards_at(self, place: int) -> int:
        return self._request.cards * place // _PLACES

    def move_to(self, place: int) -> None:
        places = [each for each in range(_PLACES) if self.cards_at(each) in self._request.allowed]
        self.place = min(max(place, places[0]), places[-1])
        self.redraw()

    def scene(self, width: int, height: int) -> list[Placed]:
        pack = picture(["▌" * _PLACES] * 3, CARD_EDGES)
        cut_card = picture(["▼", *["┃"] * 3], Ink("auto", "accent"))
        words = text(f"{self.cards_at(self.place)} cards go to the back.", MUTED)
        return [Placed(1, 1, pack), Placed(1 + self.place, 0, cut_card), Placed(1, 4, words)]

    def on_click(self, event: events.Click) -> None:
        self.move_to(event.x - 1)


class CutDialog(Dialog[int]):
    def __init__(self, request: CutRequest) -> None:
        super().__init__(request.heading)
        self._pack = _Pack(request)

    def body(self) -> ComposeResult:
        yield Static("The cards are shuffled. Place the cut card.")
        yield self._pack

    def _move(self, step: int) -> None:
        self._pack.move_to(self._pack.place + step)

    def _cut(self) -> None:
        self.dismiss(self._pack.cards_at(self._pack.place))

    def buttons(self) -> Sequence[KeyButton]:
        return [
            KeyButton(["enter", "space"], "Cut", self._cut),
            KeyButton(["left"], "Left", partial(self._move, -1)),
            KeyButton(["right"], "Right", partial(self._move, 1)),
        ]
