"""What all drills share: a set of answers, a clock, a score line and a summary at the end."""

from copy import copy
from itertools import groupby, takewhile
from random import Random
from time import monotonic
from typing import TypeVar

from tui_blackjack.coach.coach import counting_of
from tui_blackjack.practice.catalogue import Drill
from tui_blackjack.practice.scores import Score, Scores
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.tallies import LONGEST_THOUGHT
from tui_blackjack.ui.drawing.large_digits import large
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    beside,
    column,
    line,
    picture,
    text,
)
from tui_blackjack.ui.look import ACCENT, BAD, FAINT, GOOD, MUTED, STRONG
from tui_blackjack.ui.widgets.solving_page import SolvingPage

Content = TypeVar("Content")


def load_scores(saved: SavedGame, person: str, drill: str) -> Scores:
    return Scores.load(saved.note(person, f"scores {drill}"))


class DrillPage(SolvingPage[Content]):
    """Subclasses call `start_set`, then `asked` and `answered` for each question."""

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self.drill, self.heading = drill, drill.title
        # A copy, so that a set stays with whoever began it.
        self.selected_person = copy(self.context.selected_person)
        self.rng = Random()
        self.length = 0
        self.marks: list[bool] = []
        self.finished = False
        self.correcting = False  # a wrong answer is on show
        self.scores = Scores()
        self._seconds = self._asked_at = 0.0
        self.new_best = False

    def depends_on(self) -> object:
        settings = self.context.settings
        return super().depends_on(), counting_of(settings), settings.indices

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
