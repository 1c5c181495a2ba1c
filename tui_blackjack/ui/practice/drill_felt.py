"""The felt as the drills use it: under a picture, or with one hand to answer."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.questions import Question
from tui_blackjack.game.view import TableView
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.ui.drawing.backdrop import bare_table
from tui_blackjack.ui.drawing.sprite import Cell, Placed
from tui_blackjack.ui.table.felt import Felt
from tui_blackjack.ui.widgets.canvas import Canvas, Drawing


class Mat(Drawing):
    """A drawing on the bare felt, or on nothing while `laid` is false."""

    DEFAULT_CSS = "Mat { height: 1fr; }"

    def __init__(
        self,
        scene: Callable[[int, int], Sequence[Placed]],
        laid: Callable[[], bool] = lambda: True,
    ) -> None:
        super().__init__(scene)
        self._laid = laid

    def backdrop(self, width: int, height: int) -> Sequence[Sequence[Cell]]:
        if self._laid() and width > 20 and height > 8:
            return bare_table(width, height, self.look)
        return super().backdrop(width, height)


class DrillFelt(Felt):
    """The felt, or while there is no hand on it, a message or a summary in its place."""

    def __init__(self, otherwise: Callable[[int, int], Sequence[Placed]]) -> None:
        super().__init__()
        self._otherwise = otherwise

    def backdrop(self, width: int, height: int) -> Sequence[Sequence[Cell]]:
        if self.view:
            return super().backdrop(width, height)
        return Canvas.backdrop(self, width, height)

    def scene(self, width: int, height: int) -> Sequence[Placed]:
        return super().scene(width, height) if self.view else self._otherwise(width, height)


def view_of(question: Question) -> TableView:
    """A table with one box, which holds the hand that the question is about."""
    view = TableView(replace(question.rules, boxes=1))
    view.sit(0, PLAYER, own=True)
    hole_card = [] if question.rules.hole_card == "none" else [ev.DealerDealt(None)]
    tokens = question.stake * question.token
    *first, last = question.cards
    dealing: list[ev.Event] = [
        ev.Staked(0, 0, PLAYER, question.stake - tokens + question.double, tokens=tokens),
        *(ev.CardDealt(0, 0, card) for card in first),
        ev.CardDealt(0, 0, last, doubled=bool(question.double)),
        ev.DealerDealt(question.upcard),
        *hole_card,
        ev.TurnStarted(0),
    ]
    for event in dealing:
        view.apply(event)
    return view
