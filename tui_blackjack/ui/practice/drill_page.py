"""What all drills share: a set of answers, a clock, a score line and a summary at the end."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from itertools import groupby, takewhile
from random import Random
from time import monotonic
from typing import TypeVar

from tui_blackjack.coach.coach import counting_of
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.questions import Question
from tui_blackjack.game.view import TableView
from tui_blackjack.practice.catalogue import Drill
from tui_blackjack.practice.scores import Score, Scores
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.storage.tallies import LONGEST_THOUGHT
from tui_blackjack.ui.drawing.backdrop import bare_table
from tui_blackjack.ui.drawing.figures import large
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Cell,
    Placed,
    Sprite,
    beside,
    column,
    line,
    picture,
    text,
)
from tui_blackjack.ui.look import ACCENT, BAD, FAINT, GOOD, MUTED, STRONG
from tui_blackjack.ui.table.felt import Felt
from tui_blackjack.ui.widgets.canvas import Canvas, Drawing
from tui_blackjack.ui.widgets.solving_page import SolvingPage

Content = TypeVar("Content")


def load_scores(saved: SavedGame, student: str, drill: str) -> Scores:
    return Scores.load(saved.note(student, f"scores {drill}"))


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


class DrillPage(SolvingPage[Content]):
    """Subclasses call `start_set`, then `asked` and `answered` for each question."""

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self.drill, self.heading = drill, drill.title
        self.selected_person = copy(
            self.context.selected_person
        )  # a set stays with whoever began it
        self.rng = Random()
        self.length = 0
        self.marks: list[bool] = []
        self.finished = False
        self.correcting = False  # a wrong answer is on show
        self.scores = Scores()
        self._seconds = self._asked_at = 0.0
        self.new_best = False

    def depends_on(self) -> object:
        return (
            super().depends_on(),
            counting_of(self.context.settings),
            self.context.settings.indices,
        )

    def start_set(self, length: int) -> None:
        self.length, self.marks, self._seconds, self.finished = length, [], 0, False
        self.scores = load_scores(
            self.context.game.saved, self.selected_person.name, self.drill.name
        )

    def asked(self) -> None:
        self._asked_at = monotonic()

    @property
    def thinking(self) -> float:
        return monotonic() - self._asked_at

    def answered(self, right: bool) -> float:
        """Returns the seconds that it took."""
        seconds = min(self.thinking, LONGEST_THOUGHT)
        self.marks.append(right)
        self._seconds += seconds
        if len(self.marks) == self.length:
            self.keep(Score(sum(self.marks), self.length, self._seconds / self.length))
        return seconds

    def keep(self, score: Score) -> None:
        self.new_best = self.scores.add(score)
        saved = self.context.game.saved
        saved.put_note(self.selected_person.name, f"scores {self.drill.name}", self.scores.dump())

    def score_line(self, width: int, secret: bool = False) -> list[Placed]:
        """A pip for each question of the set. An exam's do not tell right from wrong."""
        gap = " " if 2 * self.length + 30 < width else ""
        pips = [
            ("●", MUTED) if secret else ("●", GOOD) if right else ("✗", BAD) for right in self.marks
        ]
        pips += [("·", FAINT)] * (self.length - len(pips))
        run = len(list(takewhile(bool, reversed(self.marks))))
        figures = f"{len(self.marks) + (not self.correcting)} of {self.length}"
        if self.marks and not secret:
            figures = f"{self._seconds / len(self.marks):.1f} s each   {figures}"
        streak = f"{run} in a row   " if run >= 3 and not secret else ""
        right = line((streak, ACCENT), (figures, MUTED))
        return [
            Placed(1, 0, line(*((pip + gap, ink) for pip, ink in pips))),
            Placed(width - right.width - 1, 0, right),
        ]

    def summary(self) -> Sprite:
        score, best = self.scores.recent[-1], self.scores.best
        praise = "  Flawless." if score.right == score.asked else ""
        out_of = line((f"of {score.asked} right", ACCENT), (praise, GOOD))
        longest = max((len(list(run)) for right, run in groupby(self.marks) if right), default=0)
        record = text("A new best.", GOOD) if self.new_best else BLANK
        if best and best != score:
            record = text(
                f"Your best is {best.right} of {best.asked} at {best.seconds:.1f} s.", MUTED
            )
        return column(
            [
                beside([picture(large(str(score.right), self.look), ACCENT), out_of], gap=1),
                line(*(("●", GOOD) if right else ("✗", BAD) for right in self.marks)),
                line(
                    (score.percent, STRONG), (" accurate   ", MUTED),
                    (f"{score.seconds:.1f} s", STRONG), (" each   ", MUTED),
                    (str(longest), STRONG), (" in a row", MUTED),
                ),
                record,
            ]
        )  # fmt: skip
