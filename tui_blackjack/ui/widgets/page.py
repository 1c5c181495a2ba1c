"""What every screen away from the table shares: a title, a key bar, and Escape to go back."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, TypeVar

from textual import events
from textual.app import App, ComposeResult
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widget import Widget

from tui_blackjack.engine.presets import Preset
from tui_blackjack.ui.context import Context, context_of
from tui_blackjack.ui.drawing.sprite import Placed, beside, fitted, text
from tui_blackjack.ui.look import ACCENT, MUTED, Look
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.key_bar import KeyBar, KeyButton, button_for, pressed_key
from tui_blackjack.ui.widgets.stray_keys import why_disabled
from tui_blackjack.ui.widgets.top_line import say_on_top

Answer = TypeVar("Answer")


class TitleBar(Canvas):
    """A title, a quieter line after it, and a note at the right. Wordings go longest first."""

    def __init__(self, words: Callable[[], tuple[str, Sequence[str], str]]) -> None:
        super().__init__()
        self._words = words

    def scene(self, width: int, height: int) -> list[Placed]:
        title, wordings, note = self._words()
        right = text(fitted([note], width // 2), MUTED)
        room = width - right.width - 4
        left = text(fitted([title], room), ACCENT)
        detail = text(
            fitted([*wordings], room - left.width - 2) if room > left.width + 4 else "",
            MUTED,
        )
        return [
            Placed(1, 0, beside([left, detail], gap=2)),
            Placed(width - right.width - 1, 0, right),
        ]


class KeyedScreen(Screen[Answer]):
    """A screen whose keys are its `buttons`. Keys that it does not take go on to the app."""

    @property
    def context(self) -> Context:
        return context_of(self)

    @property
    def look(self) -> Look:
        return self.context.look

    def own_table(self) -> Preset | None:
        """The table that this screen is about, if it has one. Screens over it inherit it."""
        return None

    @property
    def table(self) -> Preset:
        beneath = takewhile(lambda screen: screen is not self, keyed_screens(self.app))
        tables = [each.own_table() for each in (*beneath, self)]
        return next(filter(None, reversed(tables)))

    def buttons(self) -> Sequence[KeyButton]:
        return ()

    def all_buttons(self) -> Sequence[KeyButton]:
        return self.buttons()

    def press(self, button: KeyButton) -> None:
        if button.enabled:
            button.action()
        else:
            say_on_top(self, button.why_not or why_disabled(button))
        if self.is_active:
            self.redraw_bars()

    def on_key(self, event: events.Key) -> None:
        if self.is_active and (button := button_for(pressed_key(event), self.all_buttons())):
            event.stop()
            event.prevent_default()
            self.press(button)

    def redraw_bars(self) -> None:
        """Call this when the title or the buttons change other than by a key."""
        for bar in self.walk_children(Canvas):  # much quicker than a query
            if isinstance(bar, TitleBar | KeyBar):
                bar.redraw()

    def refuses(self, page: str) -> str | None:
        """Why this page may not open over this screen, if it may not."""
        return None

    def page_opens(self, name: str) -> None:
        """Called when a page is about to open somewhere over this screen."""

    def interrupt(self) -> bool:
        """On Ctrl+C, stop any running work. If this returns False, the app quits."""
        return False


def keyed_screens(app: App[Any]) -> list[KeyedScreen[Any]]:
    """The open screens, from the bottom up."""
    return [each for each in app.screen_stack if isinstance(each, KeyedScreen)]


def why_page_is_refused(app: App[Any], page: str) -> str | None:
    return next(filter(None, (each.refuses(page) for each in keyed_screens(app))), None)


class Page(KeyedScreen[None]):
    """Subclasses set `heading` and give `body` and `buttons`."""

    DEFAULT_CSS = """
    Page { background: $background; }
    Page > TitleBar { dock: top; }
    Page > KeyBar { dock: bottom; }
    """

    # The widgets redraw themselves as the focus moves, so the whole page need not.
    focused: Reactive[Widget | None] = Reactive(None, repaint=False)
    heading = ""
    subheading = ""
    note = ""
    back_label = "Back"

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield TitleBar(lambda: (self.heading, [self.subheading], self.note))
        yield from self.body()
        yield KeyBar(self.all_buttons, self.press)

    def all_buttons(self) -> Sequence[KeyButton]:
        return [*self.buttons(), KeyButton(["escape"], self.back_label, self.back, right=True)]

    def redraw_bars_with(self, scrolling: Widget) -> None:
        """Keep the buttons true to a widget that is scrolled by the wheel, or that changes size."""

        def moved() -> None:
            self.call_after_refresh(self.redraw_bars)

        for name in ("scroll_y", "virtual_size", "show_vertical_scrollbar"):
            self.watch(scrolling, name, moved, init=False)

    def person_button(self, changed: Callable[[], object]) -> KeyButton:
        """The key that turns to the next person, where several share the keyboard."""
        person = self.context.selected_person

        def turn() -> None:
            person.select_next()
            changed()

        return KeyButton(["j"], "Person" if person.has_company else "", turn)

    def redraw(self) -> None:
        for canvas in self.walk_children(Canvas):
            canvas.redraw()

    def back(self) -> None:
        self.dismiss()
