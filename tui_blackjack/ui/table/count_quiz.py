"""The dialog that asks for the count between rounds."""

from collections.abc import Sequence

from textual.app import ComposeResult

from tui_blackjack.game.outputs import CountRequest
from tui_blackjack.strategy.counting.systems import format_count
from tui_blackjack.ui.drawing.sprite import Placed, beside, line, text
from tui_blackjack.ui.look import BAD, GOOD, MUTED, TEXT
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.dialogs import Dialog
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.number_field import NumberField


class CountQuiz(Dialog[bool]):
    """Asks for the running count, then the true count. Answers whether all of it was right."""

    DEFAULT_CSS = "CountQuiz Drawing { height: 4; } CountQuiz NumberField { margin-bottom: 1; }"

    def __init__(self, request: CountRequest) -> None:
        super().__init__(request.heading)
        self._steps = request.questions
        self._given: list[float] = []
        self._field = NumberField(self.redraw_bars, self._answer)

    def body(self) -> ComposeResult:
        yield from (Drawing(self._scene), self._field)

    def on_mount(self) -> None:
        self._ask()

    def buttons(self) -> Sequence[KeyButton]:
        if len(self._given) < len(self._steps):
            return self._field.buttons()
        right = self._given == [answer for _, answer in self._steps]
        return [KeyButton(["enter", "space"], "Play on", lambda: self.dismiss(right))]

    def _answer(self, number: float) -> None:
        self._given.append(number)
        self._ask()

    def _ask(self) -> None:
        left = self._steps[len(self._given) :]
        self._field.ask(f"{left[0][0]}?" if left else None)
        self.query_one(Drawing).redraw()
        self.redraw_bars()

    def _scene(self, width: int, height: int) -> list[Placed]:
        scene = []
        for place, given in enumerate(self._given):
            words, answer = self._steps[place]
            if given == answer:
                reply = text(f"✓ {format_count(answer)}", GOOD)
            else:
                right, wrong = format_count(answer), format_count(given)
                reply = line((f"✗ It is {right}", BAD), (f", not {wrong}", MUTED))
            scene.append(Placed(1, 1 + place, beside([text(f"{words:<29}", TEXT), reply])))
        return scene
