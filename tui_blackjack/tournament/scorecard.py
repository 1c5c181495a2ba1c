"""How a tournament went for one person: the place, and the stars for how well they played."""

from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.storage.notes import Note
from tui_blackjack.tournament.position import PLACES_THROUGH, SEATS

MOST_STARS = 3
ENOUGH_PLAYS = 8  # to show how well someone plays, if they go out early


def ordinal(place: int) -> str:
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


class Scorecard(Note):
    plays: int = 0  # graded ones
    mistakes: tuple[DecisionEntry, ...] = ()
    helped: int = 0  # right plays made after a hint or a warning
    place: int = 0  # once the tournament is over
    left_early: bool = False  # out of chips before the graded rounds were over

    def add(self, decision: DecisionEntry) -> None:
        self.plays += 1
        if decision.mistake:
            self.mistakes += (decision,)
        else:
            self.helped += decision.hinted or decision.warned

    @property
    def right(self) -> int:
        return self.plays - len(self.mistakes)

    @property
    def too_short(self) -> bool:
        return self.left_early and self.plays < ENOUGH_PLAYS

    @property
    def stars(self) -> int:
        """Three for all plays right unaided, two for one mistake at most, one for three in four."""
        if not self.plays or 4 * self.right < 3 * self.plays:
            return 0
        if self.too_short or len(self.mistakes) > 1:
            return 1
        return 2 if self.mistakes or self.helped else 3

    @property
    def in_top_two(self) -> bool:
        return 0 < self.place <= PLACES_THROUGH

    @property
    def goes_on(self) -> bool:
        return self.in_top_two or (self.place > 0 and not self.mistakes)

    @property
    def summary(self) -> str:
        plays = f"{self.right} of {self.plays} plays right"
        helped = f", {self.helped} with help" if self.helped else ""
        return f"{ordinal(self.place)} of {SEATS} · {star_row(self.stars)} · {plays}{helped}"


class ContestRecord(Note):
    """What the player has done in one contest, over all their tries."""

    first: Scorecard | None = None
    stars: int = 0
    place: int = 0  # the best
    passed: bool = False

    def add(self, card: Scorecard) -> None:
        self.first = self.first or card
        self.stars = max(self.stars, card.stars)
        self.place = min(self.place or SEATS, card.place)
        self.passed |= card.goes_on
