"""What the controller gives a front end to show: cards, words, and questions to put."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct

from tui_blackjack.engine.errors import Unreadable, quoted
from tui_blackjack.engine.events import Event
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.seating import Seating

if TYPE_CHECKING:  # grading loads after the first frame
    from tui_blackjack.coach.grading import Assessment, Verdict

Answer = TypeVar("Answer")


class Cards(NamedTuple):
    """Events to show in order. Pass each to `shown.apply`, and then call `cards_shown`."""

    events: Sequence[Event]
    shuffled: bool = False  # a new shoe comes first


class Remark(NamedTuple):
    words: str  # one or more wordings, a line each, longest first
    tone: str = "muted"  # a colour role
    aside: bool = False  # it may be left out, rather than cover the coach's verdict
    stays: bool = False  # through changes to the bets, until the deal


class Refusal(NamedTuple):
    """Why a command did nothing."""

    words: str


class Hint(NamedTuple):
    assessment: "Assessment"


class PlayValues(NamedTuple):
    """What each play is worth, for the decision that waits or the last one made."""

    decision: "Assessment | Verdict"


class SideValues(NamedTuple):
    """What the side bets are worth now. It goes with any `PlayValues` just before it."""

    work_out: Callable[[], str]  # wordings, as a remark's; too slow for a key to wait for


class PayTables(NamedTuple):
    rules: Rules


class Why(NamedTuple):
    """The longer why, of the decision that waits or the last one made."""

    decision: "Assessment | Verdict"


class MistakeWarning(NamedTuple):
    """The play was held back. The same command again insists on it."""

    verdict: "Verdict"


class Graded(NamedTuple):
    verdict: "Verdict"
    name: str  # empty when only one person plays


class Request(Struct, Generic[Answer], frozen=True):
    """A question to put to the player. Give the reply to `Controller.answer`, or none to cancel."""

    heading: str
    then: Callable[[Answer], "Outputs | None"]


class AmountRequest(Request[Cents], frozen=True):
    limits: str
    read: Callable[[str], Cents]  # raises BlackjackError for an amount that will not do


class CutRequest(Request[int], frozen=True):
    """How many cards go to the back of the shoe."""

    cards: int  # in the shoe
    allowed: range

    def read(self, words: str) -> int:
        if words not in map(str, self.allowed):
            least, most = self.allowed[0], self.allowed[-1]
            raise Unreadable(f"a cut is from {least} to {most} cards, not {quoted(words)}")
        return int(words)


class CountRequest(Request[bool], frozen=True):
    """The quiz. Its reply is whether every answer was right."""

    questions: Sequence[tuple[str, float]]  # each with its right answer


class SeatsRequest(Request[Seating], frozen=True):
    seating: Seating  # a copy, to be changed
    box: int


Output: TypeAlias = (
    Cards | Remark | Refusal | Hint | PlayValues | SideValues | PayTables | Why | MistakeWarning
    | Graded | Request[Any]
)  # fmt: skip
Outputs: TypeAlias = Iterable[Output]
