"""Who is in the room, and at which box."""

from collections.abc import Iterable
from copy import deepcopy

from tui_blackjack.engine.errors import BlackjackError, quoted
from tui_blackjack.game.computers import DEFAULT_STYLE, NAMES
from tui_blackjack.storage.state import PLAYER, Person

LONGEST_NAME = 16
MOST_PEOPLE = 20


class Seating:
    def __init__(
        self, boxes: int, people: Iterable[Person] = (), seats: dict[int, str] | None = None
    ) -> None:
        self.boxes = boxes
        self.people = {person.name: person for person in people or [Person(PLAYER)]}
        self.seats = dict(seats or {})

    def copy(self) -> "Seating":
        return deepcopy(self)

    def is_computer(self, name: str) -> bool:
        return self.people[name].style is not None

    @property
    def humans(self) -> list[str]:
        """The people at the keyboard: the player, and others while they have a box."""
        seated = {PLAYER, *self.seats.values()}
        return [name for name in self.people if name in seated and not self.is_computer(name)]

    @property
    def company(self) -> bool:
        """Whether several people share the keyboard."""
        return len(self.humans) > 1

    def boxes_of(self, name: str) -> list[int]:
        return sorted(box for box, sitter in self.seats.items() if sitter == name)

    @property
    def computer_boxes(self) -> list[int]:
        return sorted(box for box, name in self.seats.items() if self.is_computer(name))

    def add_person(self, name: str) -> str:
        """Returns the name as it is stored. Someone who has played before keeps their chips."""
        name = " ".join(name.split())
        if not name or len(name) > LONGEST_NAME or not name.isprintable():
            raise BlackjackError(f"a name is 1 to {LONGEST_NAME} printable characters")
        for person in self.people.values():
            if person.name.casefold() == name.casefold() and person.style is None:
                return person.name
        if sum(person.style is None for person in self.people.values()) >= MOST_PEOPLE:
            raise BlackjackError(
                f"there are {MOST_PEOPLE} people already; {quoted(name)} cannot join"
            )
        for box, sitter in list(self.seats.items()):
            if sitter.casefold() == name.casefold():  # a computer player makes way for its namesake
                self.seat_computer(box, self.people[sitter].style or DEFAULT_STYLE, avoid=sitter)
        self.people[name] = Person(name)
        return name

    def seat_computer(self, box: int, style: str = DEFAULT_STYLE, avoid: str = "") -> None:
        name = self.seats.pop(box, "")
        if not name or name == avoid or not self.is_computer(name):
            humans = (person.name for person in self.people.values() if person.style is None)
            taken = {each.casefold() for each in (*self.seats.values(), *humans, avoid)}
            spares = (f"Guest {number}" for number in range(1, 2 * MOST_PEOPLE))
            name = next(each for each in (*NAMES, *spares) if each.casefold() not in taken)
        self.people.setdefault(name, Person(name)).style = style
        self.seats[box] = name

    def seat_person(self, name: str, near: int) -> int:
        """Seat someone at this box or, if a person has it, at the nearest other. Returns which."""
        seats, humans, box = self.seats, self.humans, near
        if seats.get(near) in humans:
            by_distance = sorted(range(self.boxes), key=lambda each: abs(each - near))
            box = min(by_distance, key=lambda each: (seats.get(each) in humans, each in seats))
        self.seats[box] = name
        return box

    def set_own(self, count: int) -> None:
        """Give the player this many boxes, side by side. Computer players move up or leave."""
        own = self.boxes_of(PLAYER)
        for box in own[count:]:
            del self.seats[box]
        middle = sum(own) / len(own) if own else (self.boxes - 1) / 2
        open_to_us = [box for box in range(self.boxes) if self.seats.get(box) not in self.humans]
        wanted = sorted(open_to_us, key=lambda box: abs(box - middle))[: max(count - len(own), 0)]
        displaced = [self.seats[box] for box in wanted if box in self.seats]
        self.seats |= dict.fromkeys(wanted, PLAYER)
        for name in displaced:
            if (free := self._roomiest()) is not None:
                self.seats[free] = name

    def set_computers(self, count: int) -> None:
        for box in self.computer_boxes[count:]:
            del self.seats[box]
        while len(self.computer_boxes) < count and (free := self._roomiest()) is not None:
            self.seat_computer(free)

    def _roomiest(self) -> int | None:
        """The empty box furthest from its neighbours, counting the table's ends as two."""
        taken = (-1, self.boxes, *self.seats)
        empty = (box for box in range(self.boxes) if box not in self.seats)
        return max(empty, key=lambda box: min(abs(box - each) for each in taken), default=None)

    def resize(self, boxes: int) -> dict[int, int]:
        """Move everyone to a table of another size, people first. Returns old box: new box."""
        staying = sorted(
            self.seats,
            key=lambda box: (self.seats[box] != PLAYER, self.is_computer(self.seats[box])),
        )
        moves: dict[int, int] = {}
        for old in staying[:boxes]:
            ideal = (old + 0.5) * boxes / self.boxes - 0.5
            empty = (box for box in range(boxes) if box not in moves.values())
            moves[old] = min(empty, key=lambda box: abs(box - ideal))
        self.boxes, self.seats = boxes, {new: self.seats[old] for old, new in moves.items()}
        return moves
