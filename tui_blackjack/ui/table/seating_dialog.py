"""Who sits at each box."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual.app import ComposeResult

from tui_blackjack.engine.money import format_money
from tui_blackjack.game.computers import STYLES
from tui_blackjack.game.seating import Seating
from tui_blackjack.ui.drawing.sprite import Sprite, text
from tui_blackjack.ui.look import MUTED
from tui_blackjack.ui.widgets.dialogs import Dialog, Prompt
from tui_blackjack.ui.widgets.form import Field, Form
from tui_blackjack.ui.widgets.key_bar import KeyButton

_Sitter = tuple[str, str | None] | None  # a person's name or a computer player's style


class SeatingDialog(Dialog[Seating]):
    AUTO_FOCUS = "Form"
    DEFAULT_CSS = """
    SeatingDialog > Vertical { width: 66; }
    SeatingDialog Form { margin: 1 0; }
    """

    def __init__(self, seating: Seating, box: int) -> None:
        super().__init__("Seats")
        self._seating = seating
        self._form = Form(self._fields, self.redraw_bars, (0, 14, 28), self._bankroll)
        self._form.reload(box)

    def body(self) -> ComposeResult:
        yield self._form

    def buttons(self) -> Sequence[KeyButton]:
        done, taken = partial(self.dismiss, self._seating), bool(self._seating.seats)
        return [
            KeyButton(["enter"], "Done", done, taken, why_not="Someone has to sit at the table"),
            *self._form.buttons(),
            KeyButton(["plus"], "New person", self._add_person),
        ]

    def _fields(self) -> Iterator[Field]:
        seating = self._seating
        choices: dict[_Sitter, str] = {
            None: "empty",
            **{(name, None): name for name, each in seating.people.items() if not each.style},
            **{("", style): "" for style in STYLES},
        }
        for box in range(seating.boxes):
            name = seating.seats.get(box, "")
            style = seating.people[name].style if name else None
            now = ("" if style else name, style) if name else None
            words = f"{name}, {STYLES[style].title}" if style else choices[now]
            side = {seating.boxes - 1: " (left)", 0: " (right)"}.get(box, "")
            yield Field(
                f"Box {box + 1}{side}", now, choices | {now: words}, partial(self._sit, box)
            )

    def _bankroll(self, field: Field, width: int) -> Sprite:
        person = self._seating.people.get(field.value[0]) if field.value else None
        return text(format_money(person.bankroll) if person else "", MUTED)

    def _sit(self, box: int, sitter: _Sitter) -> None:
        name, style = sitter or ("", None)
        if style:
            self._seating.seat_computer(box, style)
        elif name:
            self._seating.seats[box] = name
        else:
            self._seating.seats.pop(box, None)

    def _add_person(self) -> None:
        def seat(name: str) -> None:
            self._form.reload(self._seating.seat_person(name, self._form.cursor))
            self.redraw_bars()

        question = "Their name. They get their own chips and statistics."
        seated = len(self._seating.humans)
        name = f"Friend {seated}" if seated > 1 else "Friend"  # enough for a mouse alone
        Prompt("New person", question, self._seating.add_person, name).ask(self.app, seat)
