"""The app: it applies the theme, opens pages, and is the `Context` of every screen."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import ModalScreen, Screen

from tui_blackjack.config.pages import PAGES
from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.themes import theme_or_default
from tui_blackjack.game.controller import Controller
from tui_blackjack.game.game import Game
from tui_blackjack.ui.ascii import AsciiFilter
from tui_blackjack.ui.context import Context, SelectedPerson
from tui_blackjack.ui.look import Look, colour_depth
from tui_blackjack.ui.table.screen import TableScreen
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.guarded_app import GuardedApp
from tui_blackjack.ui.widgets.key_bar import pressed_key
from tui_blackjack.ui.widgets.page import keyed_screens, why_page_is_refused
from tui_blackjack.ui.widgets.top_line import say_on_top


class BlackjackApp(GuardedApp):
    TITLE = "Blackjack"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]
    CSS = """
    * { scrollbar-size: 1 1; }
    Toast { width: 70; max-width: 90%; }
    /* With no width at all, an OptionList fails on Page Down. */
    OptionList { min-width: 10; }
    """

    def __init__(
        self,
        controller: Controller,
        start: tuple[str, dict[str, Any]] | None = None,
    ) -> None:
        self._depth = colour_depth()
        super().__init__(ansi_color=self._depth in ("16", "none"))
        self.controller, self.table_screen = controller, TableScreen(controller)
        self.game, self.choices = controller.game, controller.choices
        self.selected_person = SelectedPerson(self.game)
        self._start = start
        self._ascii = AsciiFilter()
        self._apply_theme(self.settings)
        self._styled_theme = self.theme
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def context(self) -> Context:
        """The app as its screens see it. The annotation has mypy check that nothing is missing."""
        return self

    @property
    def settings(self) -> Settings:
        return self.choices.in_force

    @property
    def keys(self) -> Mapping[str, Sequence[str]]:
        return self.controller.keys

    @property
    def game_in_view(self) -> Game:
        return self.tables()[-1].controller.game

    def get_default_screen(self) -> Screen[Any]:
        return self.table_screen

    def on_mount(self) -> None:
        if self._start:
            self.open(self._start[0], **self._start[1])

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self.look.ascii_only else filters

    def _apply_theme(self, settings: Settings) -> None:
        colours = theme_or_default(settings.theme, self.controller.notices)
        self.look = Look(colours, settings, self._depth)
        theme = self.look.textual_theme()
        self.register_theme(theme)
        self.theme = theme.name

    def refresh_css(self, animate: bool = True) -> None:
        """Textual asks for this at the start too, when the styles are in this theme already."""
        if self.theme != self._styled_theme:
            self._styled_theme = self.theme
            super().refresh_css(animate)

    def preview(self, settings: Settings | None) -> None:
        self._apply_theme(settings or self.settings)
        for screen in self.screen_stack:
            for widget in screen.query(Canvas if screen is not self.screen else "*"):
                widget.refresh()

    def change_settings(self, **picked: Any) -> None:
        self.controller.change_settings(**picked)
        self.preview(None)
        for table in self.tables():
            table.catch_up()

    def tables(self) -> list[TableScreen]:
        """The player's own, and any past round that is being played again over it."""
        return [screen for screen in self.screen_stack if isinstance(screen, TableScreen)]

    def open(self, name: str, **details: Any) -> None:
        if refusal := why_page_is_refused(self, name):
            say_on_top(self.screen, refusal)
            return
        module, _, title = PAGES[name].screen.rpartition(".")
        page = getattr(import_module(f"tui_blackjack.ui.{module}"), title)
        for screen in keyed_screens(self):
            screen.page_opens(name)
        if details or not any(isinstance(screen, page) for screen in self.screen_stack):
            self.push_screen(page(**details))
            return
        while not isinstance(self.screen, page):
            self.pop_screen()

    def on_key(self, event: events.Key) -> None:
        key = pressed_key(event)
        if key in self.keys["quit"]:
            event.prevent_default()
            self.exit()
        elif not isinstance(self.screen, ModalScreen):
            for name in PAGES:
                if key in self.keys.get(name, ()):
                    event.prevent_default()
                    self.open(name)

    def action_command_palette(self) -> None:
        from tui_blackjack.ui.palette import Palette  # not before the first frame

        if isinstance(self.screen, Palette):
            self.screen.cancel()
        else:
            Palette(self.screen).ask(self, lambda run: run())

    def action_interrupt(self) -> None:
        if not any(each.interrupt() for each in keyed_screens(self)):
            self.exit()
