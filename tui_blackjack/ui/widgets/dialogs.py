"""Small questions over the screen that asks them. Escape always answers None."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from textual.app import App, ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.game.wording import sentence
from tui_blackjack.ui.widgets.key_bar import KeyBar, KeyButton
from tui_blackjack.ui.widgets.number_field import Keypad
from tui_blackjack.ui.widgets.page import KeyedScreen

Answer = TypeVar("Answer")


class Dialog(KeyedScreen[Answer | None], ModalScreen[Answer | None], Generic[Answer]):
    """Subclasses give `body` and `buttons`."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 40%; }
    Dialog:ansi { background: transparent; }
    Dialog > Vertical {
        width: 56; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
        border: round $primary; background: $background;
        border-title-color: $primary; border-title-style: bold;
    }
    Dialog Static { padding: 0 1; }
    Dialog .problem { color: $error; }
    Dialog Input { margin: 1 1 0 1; padding: 0 1; background: $surface; }
    """

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical() as frame:
            frame.border_title = Content(self.heading)
            yield from self.body()
            yield KeyBar(self.all_buttons, self.press)

    def all_buttons(self) -> Sequence[KeyButton]:
        return [*self.buttons(), KeyButton(["escape"], "Cancel", self.cancel, right=True)]

    def ask(self, app: App[Any], then: Callable[[Answer], object]) -> None:
        """Open, and call `then` unless it is cancelled."""

        def closed(answer: Answer | None) -> None:
            if answer is not None:
                then(answer)

        app.push_screen(self, closed)

    def cancel(self) -> None:
        self.dismiss(None)


class Confirm(Dialog[bool]):
    def __init__(self, heading: str, question: str, yes: str = "Yes") -> None:
        super().__init__(heading)
        self._question, self._yes = question, yes

    def body(self) -> ComposeResult:
        yield Static(f"\n{self._question}\n", markup=False)

    def buttons(self) -> Sequence[KeyButton]:
        return [
            KeyButton(["enter", "y"], self._yes, lambda: self.dismiss(True)),
            KeyButton(["n"], "", self.cancel),
        ]


class Prompt(Dialog[Answer]):
    """Asks for a line of text until `read` takes it. `read` raises BlackjackError to refuse."""

    AUTO_FOCUS = "Input"

    def __init__(
        self, heading: str, question: str, read: Callable[[str], Answer], value: str = ""
    ) -> None:
        super().__init__(heading)
        self._question, self._read, self._value = question, read, value

    def body(self) -> ComposeResult:
        yield Static(self._question, markup=False)
        field = Input(self._value, compact=True, max_length=200)
        field.cursor_blink = False
        yield field
        yield from self.below_field()
        yield Static(classes="problem", markup=False)

    def below_field(self) -> ComposeResult:
        return ()

    def buttons(self) -> Sequence[KeyButton]:
        return [KeyButton(["enter"], "OK", self._submit)]

    def _submit(self) -> None:
        try:
            answer = self._read(self.query_one(Input).value)
        except BlackjackError as error:
            self.query_one(".problem", Static).update(sentence(str(error)))
        else:
            self.dismiss(answer)


class AmountPrompt(Prompt[Answer]):
    """Asks for money, which can also be clicked on a row of digits."""

    DEFAULT_CSS = "AmountPrompt Keypad { margin-top: 1; }"

    def below_field(self) -> ComposeResult:
        yield Keypad(lambda char: self.query_one(Input).insert_text_at_cursor(char), "1234567890.")

    def buttons(self) -> Sequence[KeyButton]:
        rub_out = KeyButton(["backspace"], "Rub out", self._rub_out)
        return [*super().buttons(), rub_out]

    def _rub_out(self) -> None:
        self.query_one(Input).action_delete_left()
