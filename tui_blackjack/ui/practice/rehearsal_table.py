"""The table in a dress rehearsal: it sweeps the cards, asks the count, and opens no chart."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.timer import Timer

from tui_blackjack.game.outputs import Output, Remark
from tui_blackjack.game.rehearsal import NO_HELP, Reckoning, ReckoningRequest, RehearsalController
from tui_blackjack.ui.table.screen import TableScreen
from tui_blackjack.ui.widgets.dialogs import Dialog
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.number_field import NumberField

SWEPT_AFTER = {"slow": 6.0, "normal": 4.0, "fast": 2.0}  # seconds
REMARK_STAYS = 5.0


class ReckoningDialog(Dialog[Reckoning]):
    """It lies below the felt, so that the cards and the discard tray stay in sight."""

    DEFAULT_CSS = """
    ReckoningDialog { align: center bottom; background: transparent; }
    ReckoningDialog > Vertical { width: 100%; border: none; padding: 0; }
    ReckoningDialog NumberField > Horizontal { height: 1; }
    ReckoningDialog Label { color: $primary; }
    """

    def __init__(self, request: ReckoningRequest, rows: int) -> None:
        super().__init__(request.heading)
        self._rows = rows  # that there are below the felt
        self._questions = ["What is the running count?"]
        self._questions += ["How many decks are still to come?"] * request.with_decks
        self._given: list[float | None] = []
        self._field = NumberField(self.redraw_bars, self._answer)

    def body(self) -> ComposeResult:
        yield self._field

    def on_mount(self) -> None:
        self._field.styles.padding = ((self._rows - 3) // 2, 0)
        self._field.styles.height = self._rows - 1
        self._field.ask(self._questions[0])

    def all_buttons(self) -> Sequence[KeyButton]:
        unknown = KeyButton(["escape"], "Don't know", partial(self._answer, None), right=True)
        return [*self._field.buttons(), unknown]

    def _answer(self, number: float | None) -> None:
        self._given.append(number)
        if len(self._given) == len(self._questions):
            self.dismiss(Reckoning(*self._given))
        else:
            self._field.ask(self._questions[len(self._given)])


class RehearsalTable(TableScreen):
    controller: RehearsalController
    _sweeping: Timer | None = None
    _asking = False

    def refuses(self, page: str) -> str | None:
        return None if page == "help" else f"{NO_HELP} Esc ends it."

    def buttons(self) -> Sequence[KeyButton]:
        if self._asking:  # a key that hurried the cards must not play on behind the question
            return []
        pages = [self.context.keys[page] for page in ("chart", "settings")]
        return [
            replace(button, label="") if "ctrl+p" in button.keys else button  # room for Esc
            for button in super().buttons()
            if button.keys not in pages
        ]

    def show(self, outputs: Iterable[Output]) -> None:
        controller, outputs = self.controller, list(outputs)
        if controller.finished:
            self.dismiss()
            return
        for request in [each for each in outputs if isinstance(each, ReckoningRequest)]:
            outputs.remove(request)
            self._asking, rows = True, max(self.size.height - self.felt.region.bottom, 3)
            ReckoningDialog(request, rows).ask(self.app, partial(self._reply, request))
        super().show(outputs)
        if any(isinstance(each, Remark) for each in outputs):
            self.set_timer(REMARK_STAYS, partial(self._take_down, self.line.words))
        if self._sweeping and not controller.cards_lie:
            self._sweeping.stop()
            self._sweeping = None
        elif controller.cards_lie and not self._sweeping:
            seconds = SWEPT_AFTER[controller.terms.pace]
            self._sweeping = self.set_timer(seconds, self._sweep)

    def _reply(self, request: ReckoningRequest, given: Reckoning) -> None:
        self._asking = False
        self.show(self.controller.answer(request, given))

    def _take_down(self, remark: object) -> None:
        """It covers Sit out and Two hands, and here the mouse has no menu to find them in."""
        if self.line.words is remark:
            self.line.tell(None)

    def _sweep(self) -> None:
        self.show(self.controller.carry_out(self.controller.sweep))
