"""Where each person has got to in the course."""

import msgspec

from tui_blackjack.storage.notes import Note
from tui_blackjack.storage.saved_game import SavedGame

NOTE = "course"


class _CourseNote(Note):
    done: list[str] = msgspec.field(default_factory=list)
    hand: int = 0


class CoursePlace:
    """One person's place. Every change is saved at once."""

    def __init__(self, saved: SavedGame, person: str) -> None:
        self._saved, self._person = saved, person
        self._note = _CourseNote.load(saved.note(person, NOTE))

    @property
    def hand(self) -> int:
        """The guided hand to go on from."""
        return self._note.hand

    def has_done(self, step: str) -> bool:
        return step in self._note.done

    def finish(self, step: str) -> None:
        if not self.has_done(step):
            self._note.done.append(step)
            self.save()

    def reach_hand(self, hand: int) -> None:
        self._note.hand = hand
        self.save()

    def save(self) -> None:
        self._saved.put_note(self._person, NOTE, self._note.dump())
