"""How each drill has gone, set by set."""

import msgspec

from tui_blackjack.storage.notes import Note

KEPT = 30


class Score(msgspec.Struct, frozen=True, array_like=True):
    right: int
    asked: int
    seconds: float  # for each answer, or for the whole of a deck

    @property
    def share(self) -> float:
        return self.right / self.asked

    @property
    def percent(self) -> str:
        """Rounded down, so that a near miss never reads as a pass."""
        return f"{100 * self.right // self.asked}%"

    def beats(self, other: "Score | None") -> bool:
        """Accuracy comes first, and speed settles a tie."""
        return other is None or (self.share, -self.seconds) > (other.share, -other.seconds)


class Scores(Note):
    best: Score | None = None
    recent: list[Score] = msgspec.field(default_factory=list)

    def trend(self) -> list[float]:
        """Each recent set from 0 to 1: its accuracy, or for a lone answer its speed if right."""
        fastest = self.best.seconds if self.best else 0
        return [
            each.share * (fastest / each.seconds if each.asked == 1 and each.seconds else 1)
            for each in self.recent
        ]

    def add(self, score: Score) -> bool:
        """Whether it betters an earlier best."""
        record = bool(score.right) and score.beats(self.best)
        first = self.best is None
        self.recent = [*self.recent, score][-KEPT:]
        if record:
            self.best = score
        return record and not first
