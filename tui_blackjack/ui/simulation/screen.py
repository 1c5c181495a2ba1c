"""The simulator's screen: what will this table cost, and can it be beaten?"""

from collections.abc import Sequence
from functools import cached_property, partial

from textual.app import ComposeResult
from textual.widgets import Static

from tui_blackjack.config.systems import all_systems
from tui_blackjack.config.tables import all_tables
from tui_blackjack.simulation.plan import HOW_TO_INSTALL, has_numba
from tui_blackjack.ui.simulation.board import THREE_PLOTS, Board
from tui_blackjack.ui.simulation.form import Form
from tui_blackjack.ui.simulation.simulation_model import SimulationModel
from tui_blackjack.ui.widgets.choices import list_buttons, moved, value_buttons
from tui_blackjack.ui.widgets.dialogs import Prompt
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page

_TICK = 0.1
_WITHOUT_NUMBA = f"""\
The simulator needs Numba, which is not installed. It comes as the extra "sim":

{HOW_TO_INSTALL}

The rest of the game is whole without it."""


class SimulateScreen(Page):
    DEFAULT_CSS = """
    SimulateScreen > Static { height: 1fr; content-align: center middle; text-align: center; }
    """

    heading = "Simulate"
    subheading = "What will this table cost, and can it be beaten?"

    def __init__(self) -> None:
        super().__init__()
        self._able = has_numba()

    @cached_property
    def study(self) -> SimulationModel:
        settings, tables = self.context.settings, list(all_tables([]).values())
        return SimulationModel(
            Form(settings, self.context.game.table, tables, all_systems([])), settings
        )

    def body(self) -> ComposeResult:
        self._board = Board(self.study, self._pick)
        yield self._board if self._able else Static(_WITHOUT_NUMBA, markup=False)

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_TICK, self._show, pause=True)
        self._show()

    def on_screen_resume(self) -> None:
        self.study.settings = self.context.settings

    def on_unmount(self) -> None:
        self.study.stop()

    def buttons(self) -> Sequence[KeyButton]:
        if not self._able:
            return ()
        study = self.study
        field, summary = study.fields[study.cursor], study.summary
        counting = bool(summary and summary.plan.counting)
        one_at_a_time = counting and self.size.width < THREE_PLOTS
        other_plots = "Counts" if self._board.shows_trip else "Trip"
        return [
            KeyButton(["enter"], "Run", self._start, not (study.running or study.problem)),
            *value_buttons(self._step, "Change", not field.moot),
            KeyButton(["space"], "Type", self._type, bool(field.read and not field.moot), spare=1),
            KeyButton(
                ["ctrl+s"],
                "Adopt" if counting else "",
                self._adopt,
                bool(summary and summary.suggested),
            ),
            KeyButton(["tab"], other_plots if one_at_a_time else "", self._turn),
            *list_buttons(self._move, len(study.fields)),
        ]

    def back(self) -> None:
        if not self.interrupt():
            super().back()

    def interrupt(self) -> bool:
        stopped = self.study.stop()
        self._show()
        return stopped

    def _show(self) -> None:
        running = self.study.running  # asked first, so that the last results are never missed
        self.study.catch_up()
        run = self.study.run
        self.back_label = "Stop" if running else "Back"
        self.note = f"seed {run.plan.seed}" if run else ""
        if not running:
            self._ticker.pause()
        self.redraw()

    def _start(self) -> None:
        self.study.start()
        self._ticker.resume()
        self._show()

    def _move(self, rows: int) -> None:
        self.study.cursor = moved(self.study.cursor, rows, len(self.study.fields))
        self.study.news = ""
        self._show()

    def _pick(self, place: int, direction: int) -> None:
        again, self.study.cursor = place == self.study.cursor, place
        if direction:
            self._step(direction)
        elif again:
            self._type()
        self._show()

    def _step(self, direction: int) -> None:
        field = self.study.fields[self.study.cursor]
        if not field.moot:
            self._change(field.name, field.stepped(direction))

    def _type(self) -> None:
        field = self.study.fields[self.study.cursor]
        if field.read and not field.moot:
            prompt = Prompt(field.label, field.help, field.read, str(field.now or ""))
            prompt.ask(self.app, partial(self._change, field.name))

    def _change(self, name: str, value: object) -> None:
        self.study.change(name, value)
        self._show()

    def _turn(self) -> None:
        self._board.shows_trip = not self._board.shows_trip
        self._show()

    def _adopt(self) -> None:
        self.study.settings = self.study.adopt()
        self.context.change_settings(**self.study.settings.differences(self.context.settings))
        self._show()
