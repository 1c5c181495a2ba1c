"""The one form: a list of named values, each stepped with the side arrows, clicked or typed."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from rich.cells import set_cell_size

from tui_blackjack.ui.drawing.sprite import (
    NOTHING,
    Placed,
    Sprite,
    beside,
    fitted,
    line,
    overlay,
    text,
)
from tui_blackjack.ui.look import ACCENT, MUTED, PICKED, STRONG, TEXT, Ink
from tui_blackjack.ui.widgets.dialogs import Prompt
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.lists import value_buttons
from tui_blackjack.ui.widgets.menu import Menu


class Field(NamedTuple):
    label: str
    value: Any
    choices: Mapping[Any, str]  # what the arrows step through, with its words; `value` is in it
    put: Callable[[Any], object] = lambda value: None  # takes a new value
    help: str = ""
    group: str = ""
    key: str = ""  # the owner's own name for it
    is_scale: bool = False  # the steps have two ends; other choices go round
    read: Callable[[str], Any] | None = None  # for a value that can be typed
    question: str = ""  # asked when it is typed, in place of `help`
    typed: str | None = None  # what the typing starts from, if not the value's words
    run: Callable[[], object] | None = None  # for a row that is a button
    moot: str | None = None  # why it makes no difference just now
    changed: bool = False

    @property
    def words(self) -> str:
        return self.choices[self.value]

    def neighbour(self, direction: int) -> Any:
        """The choice to the left or the right of the value. A scale stays at its end."""
        values = list(self.choices)
        place = values.index(self.value) + direction
        if self.is_scale and not 0 <= place < len(values):
            return self.value
        return values[place % len(values)]


class Form(Menu[Field]):
    """Shows what `fields` gives. Call `reload` to fill it; it reloads itself after a change."""

    def __init__(
        self,
        fields: Callable[[], Iterable[Field]],
        changed: Callable[[], object],
        widths: tuple[int, int, int],
        aside: Callable[[Field, int], Sprite] = lambda field, width: NOTHING,
    ) -> None:
        """`widths` are those of the group, the label and the value. `aside` draws what follows."""
        super().__init__(changed)
        self.fields, self._aside = fields, aside
        self._label_x, label_width, self._value_width = widths
        self._value_x = self._label_x + label_width
        self.aside_x = self._value_x + self._value_width + 5

    def reload(self, cursor: int | None = None) -> None:
        self.fill(self.fields(), cursor)

    def group_of(self, item: Field) -> str:
        return item.group

    def row(self, item: Field, here: bool, width: int) -> Sprite:
        heads_group = item is next(each for each in self.items if each.group == item.group)
        label = text(item.label, MUTED if item.moot else STRONG if here else TEXT)
        words = fitted([item.words], self._value_width)
        if item.moot:
            value = text(f" ({words})", MUTED)
        elif here and len(item.choices) > 1:
            # The arrows keep their places, so that one can be clicked again and again.
            words = set_cell_size(words, self._value_width)
            value = line(("◂", ACCENT), (f" {words} ", PICKED), ("▸", ACCENT))
        else:
            ink = PICKED if here else MUTED if item.value in (None, "none") else STRONG
            value = line((" ", TEXT), (f" {words} ", ink))
        return overlay(
            [
                Placed(0, 0, text(item.group * heads_group, Ink("accent"))),
                Placed(self._label_x, 0, beside([label, text("*" * item.changed, ACCENT)])),
                Placed(self._value_x, 0, value),
                Placed(self.aside_x, 0, self._aside(item, width - self.aside_x - 1)),
            ]
        )

    def buttons(self, label: str = "") -> list[KeyButton]:
        now = self.current
        use = now.label.split()[0] if now.run else "Type" if now.read else ""
        return [
            *value_buttons(self.step, "Change" * (len(now.choices) > 1), now.moot),
            KeyButton(["space"], use, self.use, not now.moot, why_not=now.moot),
            *super().buttons(label),
        ]

    def step(self, direction: int) -> None:
        if len(self.current.choices) > 1:  # any other row is only typed, or is a button
            self.put(self.current.neighbour(direction))

    def put(self, value: Any) -> None:
        fields = self.items
        if not self.current.moot:
            self.current.put(value)
        if self.items is fields:  # or the owner has seen to both
            self.reload()
            self.changed()

    def clicked(self, index: int, x: int) -> None:
        """A click on a value works at once, on any row. Elsewhere it only moves the cursor."""
        here, x = index == self.cursor, x - self._value_x
        self.go_to(index)
        if here and -1 <= x <= 0:
            self.step(-1)
        elif here and 3 <= x - self._value_width <= 5:
            self.step(1)
        elif 1 <= x <= 2 + (self._value_width if here else len(self.current.words)):
            self.use()

    def use(self) -> None:
        now = self.current
        if now.moot:
            return
        if now.run:
            now.run()
        elif read := now.read:
            typed = now.words if now.typed is None else now.typed
            # In a tuple, since a value may be None, which a dialog takes for Cancel.
            prompt = Prompt(now.label, now.question or now.help, lambda text: (read(text),), typed)
            prompt.ask(self.app, lambda answer: self.put(*answer))
        else:
            self.step(1)
