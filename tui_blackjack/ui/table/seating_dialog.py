"""Who sits at each box."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.geometry import Region

from tui_blackjack.engine.money import format_money
from tui_blackjack.game.computers import STYLES
from tui_blackjack.game.seating import Seating
from tui_blackjack.ui.drawing.sprite import Placed, fitted, text
from tui_blackjack.ui.look import MUTED, PICKED, Ink
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.choices import list_buttons, moved, stepper, value_buttons
from tui_blackjack.ui.widgets.dialogs import Dialog, Prompt
from tui_blackjack.ui.widgets.key_bar import KeyButton

_CHOICE_X, _CHOICE_WIDTH = 17, 32


class _Boxes(Canvas):
    def __init__(self, seating: Seating, box: int) -> None:
        super().__init__()
        self.seating, self.box = seating, box
        self.styles.height = seating.boxes + 2

    def move(self, step: int) -> None:
        self.box = moved(self.box, step, self.seating.boxes)
        self.redraw()

    def change(self, step: int) -> None:
        """Go round: empty, each person, each style of computer player."""
        seating = self.seating
        people = [(p.name, None) for p in seating.people.values() if p.style is None]
        choices = [("", None), *people, *(("", style) for style in STYLES)]
        name = seating.seats.get(self.box, "")
        style = seating.people[name].style if name else None
        now = choices.index(("" if style else name, style))
        name, style = choices[(now + step) % len(choices)]
        if style:
            seating.seat_computer(self.box, style)
        elif name:
            seating.seats[self.box] = name
        else:
            del seating.seats[self.box]
        self.redraw()

    def scene(self, width: int, height: int) -> list[Placed]:
        scene = []
        for box in range(self.seating.boxes):
            y, person = box + 1, self.seating.people.get(self.seating.seats.get(box, ""))
            words = "empty" if not person else person.name
            if person and person.style:
                words += f", {STYLES[person.style].title}"
            ink = MUTED if not person else Ink("text", bold=not person.style)
            side = {self.seating.boxes - 1: " (left)", 0: " (right)"}.get(box, "")
            scene.append(Placed(1, y, text(f"Box {box + 1}{side}", MUTED)))
            if box == self.box:
                ink = PICKED
                scene.append(Placed(_CHOICE_X - 2, y, stepper("", _CHOICE_WIDTH - 2)))
            scene.append(Placed(_CHOICE_X, y, text(fitted([words], _CHOICE_WIDTH - 2), ink)))
            if person and not person.style:
                money = text(format_money(person.bankroll), ink._replace(bold=False))
                scene.append(Placed(_CHOICE_X + _CHOICE_WIDTH - 2 - money.width, y, money))
            self.targets.append((Region(0, y, _CHOICE_X, 1), partial(self._click, box, -1)))
            self.targets.append((Region(0, y, width, 1), partial(self._click, box, 1)))
        return scene

    def _click(self, box: int, step: int) -> None:
        if box == self.box:
            self.change(step)
        else:
            self.move(box - self.box)


class SeatingDialog(Dialog[Seating]):
    DEFAULT_CSS = "SeatingDialog > Vertical { width: 62; }"

    def __init__(self, seating: Seating, box: int) -> None:
        super().__init__("Seats")
        self._boxes = _Boxes(seating, box)

    def body(self) -> ComposeResult:
        yield self._boxes

    def buttons(self) -> Sequence[KeyButton]:
        boxes = self._boxes
        return [
            KeyButton(
                ["enter"], "Done", lambda: self.dismiss(boxes.seating), bool(boxes.seating.seats)
            ),
            *value_buttons(boxes.change, "Change"),
            KeyButton(["space"], "", partial(boxes.change, 1)),
            *list_buttons(boxes.move, boxes.seating.boxes),
            KeyButton(["plus"], "New person", self._add_person),
        ]

    def _add_person(self) -> None:
        boxes = self._boxes

        def seat(name: str) -> None:
            boxes.box = boxes.seating.seat_person(name, boxes.box)
            boxes.redraw()
            self.redraw_bars()

        question = "Their name. They get their own chips and statistics."
        Prompt("New person", question, boxes.seating.add_person).ask(self.app, seat)
