"""The simulator's screen: what will this table cost, and can it be beaten?"""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.geometry import Region
from textual.widgets import Static

from tui_blackjack.game.wording import sentence
from tui_blackjack.simulation.plan import HOW_TO_INSTALL, has_numba
from tui_blackjack.ui.drawing.sprite import Placed, fitted, text
from tui_blackjack.ui.look import BAD, GOOD, MUTED
from tui_blackjack.ui.simulation import results
from tui_blackjack.ui.simulation.fields import simulation_fields
from tui_blackjack.ui.simulation.model import SimulationModel
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.form import Form
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page

_TICK = 0.1
_WITHOUT_NUMBA = f"""\
The simulator needs Numba, which is not installed. It comes as the extra "sim":

{HOW_TO_INSTALL}

The rest of the game is whole without it."""


class SimulateScreen(Page):
    AUTO_FOCUS = "Form"
    DEFAULT_CSS = f"""
    SimulateScreen #missing {{ height: 1fr; content-align: center middle; text-align: center; }}
    SimulateScreen > Horizontal {{ height: 10; }}
    SimulateScreen Form {{ width: {results.FORM_WIDTH - 1}; margin-right: 1; }}
    SimulateScreen #figures, SimulateScreen #plots {{ width: 1fr; height: 1fr; }}
    SimulateScreen.tall > Horizontal {{ height: 14; }}
    SimulateScreen.tall #progress {{ height: 3; }}
    """
    VERTICAL_BREAKPOINTS = [(0, "short"), (30, "tall")]  # noqa: RUF012

    heading = "Simulate"
    subheading = "What will this table cost, and can it be beaten?"

    def __init__(self) -> None:
        super().__init__()
        self._able, self._shows_trip = has_numba(), False
        self.model = SimulationModel(self.context.settings, self.context.game.table)
        self._form = Form(partial(simulation_fields, self.model), self._form_used, (0, 12, 19))

    def body(self) -> ComposeResult:
        if not self._able:
            yield Static(_WITHOUT_NUMBA, id="missing", markup=False)
            return
        yield Drawing(partial(results.progress, self.model), "progress")
        yield Horizontal(self._form, Drawing(partial(results.figures, self.model), "figures"))
        self._plots, self._help = Drawing(self._plots_scene, "plots"), Drawing(self._help_scene)
        yield from (self._plots, self._help)

    def on_mount(self) -> None:
        self._ticker = self.set_interval(_TICK, self._show, pause=True)
        self._show()

    def on_screen_resume(self) -> None:
        self.model.settings = self.context.settings

    def on_unmount(self) -> None:
        self.model.stop()

    def buttons(self) -> Sequence[KeyButton]:
        if not (self._able and self._form.items):
            return ()
        model, summary = self.model, self.model.summary
        counting = bool(summary and summary.plan.counting)
        one_at_a_time = counting and self.size.width < results.THREE_PLOTS
        other_plots = "Counts" if self._shows_trip else "Trip"
        why_not = "It is running. Escape stops it." if model.running else model.problem
        suggested = bool(summary and summary.suggested)
        return [
            KeyButton(
                ["enter"], "Run", self._start, not why_not, why_not=why_not and sentence(why_not)
            ),
            *self._form.buttons(),
            KeyButton(["ctrl+s"], "Adopt" if counting else "", self._adopt, suggested),
            KeyButton(["tab"], other_plots if one_at_a_time else "", self._other_plots),
        ]

    def back(self) -> None:
        if not self.interrupt():
            super().back()

    def interrupt(self) -> bool:
        stopped = self.model.stop()
        self._show()
        return stopped

    def _show(self) -> None:
        model = self.model
        running = model.running  # asked first, so that the last results are never missed
        model.catch_up()
        self.back_label = "Stop" if running else "Back"
        self.note = f"seed {model.run.plan.seed}" if model.run else ""
        if not running:
            self._ticker.pause()
        self._form.reload()
        self._setup_shown = model.setup
        self.redraw()

    def _form_used(self) -> None:
        self.model.news = ""
        if self.model.setup is not self._setup_shown:
            self._show()
        else:  # only the cursor has moved
            self._help.redraw()
            self.redraw_bars()

    def _start(self) -> None:
        self.model.start()
        self._ticker.resume()
        self._show()

    def _other_plots(self) -> None:
        self._shows_trip = not self._shows_trip
        self._plots.redraw()

    def _adopt(self) -> None:
        self.model.settings = self.model.adopt(self.context.controller.purse().bankroll)
        self.context.change_settings(**self.model.settings.differences(self.context.settings))
        self._show()

    def _plots_scene(self, width: int, height: int) -> list[Placed]:
        gap = int(height >= 12)
        suggestion = list(results.suggestion(self.model, width))
        top = max((line.y + 1 + gap for line in suggestion), default=1)
        area = Region(1, top, width - 2, height - top - gap)
        return [*suggestion, *results.plots(self.model, area, self._shows_trip, self.look)]

    def _help_scene(self, width: int, height: int) -> list[Placed]:
        field = self._form.current
        words, ink = field.moot or field.help, MUTED
        if self.model.problem:
            words, ink = sentence(self.model.problem), BAD
        elif self.model.news:
            words, ink = self.model.news, GOOD
        return [Placed(1, 0, text(fitted([words], width - 2), ink))]
