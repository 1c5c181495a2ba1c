"""The app's base class: it drops accidental keys and clicks, and delivers the rest in turn."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.geometry import Size
from textual.message import Message

from tui_blackjack.ui.widgets.background import pause_background, resume_background
from tui_blackjack.ui.widgets.key_bar import (
    REPEATING_KEYS,
    KeyBar,
    KeyButton,
    button_for,
    pressed_key,
)
from tui_blackjack.ui.widgets.key_guard import REPEAT_SECONDS, KeyGuard, Stroke
from tui_blackjack.ui.widgets.page import KeyedScreen
from tui_blackjack.ui.widgets.stray_keys import LATIN_FOR, why_nothing
from tui_blackjack.ui.widgets.top_line import clear_top, say_on_top

SMALLEST_WINDOW = Size(80, 22)
_GUARDED = (events.Key, events.MouseDown, events.MouseUp, events.Paste)
_LEFT_BUTTON = 1
_PATIENCE = 1.0  # seconds for a screen to answer, after which the next key goes to it anyway


def _now() -> float:
    """On the clock that stamps events, which on Windows is not `monotonic`."""
    return Message().time


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


class _Marker(Message):
    """Follows an event from its widget up to the app, so it arrives once that is handled."""

    def __init__(self, arrived: asyncio.Event) -> None:
        super().__init__()
        self.arrived = arrived


class GuardedApp(App[None]):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._guard = KeyGuard()
        self.waiting_input: deque[events.Event] = deque()  # the first is being handled
        self._mouse_counts = self._mouse_plays = False

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _GUARDED) or event.is_forwarded:
            await super().on_event(event)
            return
        pause_background()
        self.waiting_input.append(event)
        if len(self.waiting_input) == 1:
            self.run_worker(self._take_input, group="input")  # type: ignore[arg-type]

    async def _take_input(self) -> None:
        while self.waiting_input and self.screen_stack:
            match event := self.waiting_input[0]:
                case events.Key():
                    await self._take_key(event)
                case events.MouseDown():
                    await self._take_mouse_down(event)
                case events.MouseUp():
                    if self._mouse_counts:
                        await self._deliver(event, plays=self._mouse_plays)
                case _:
                    await self._deliver(event)
            self.waiting_input.popleft()
        if self.screen_stack:
            self.screen.call_after_refresh(self._answered)

    def _answered(self) -> None:
        if not self.waiting_input:
            resume_background()

    async def _take_key(self, event: events.Key) -> None:
        typing = bool(self.focused and self.focused.check_consume_key(event.key, event.character))
        key = pressed_key(event)
        if not typing and key in LATIN_FOR and not self._button(key):
            event.key = event.character = key = LATIN_FOR[key]
        button = None if typing else self._button(key)
        repeats = typing or (button.may_repeat if button else key in REPEATING_KEYS)
        stroke = self._guard.stroke(key, event.time, once=not repeats)
        if stroke is Stroke.REPEAT or (stroke is Stroke.DOUBTFUL and await self._is_held(event)):
            return
        plays = bool(button and button.guarded)
        if not (plays and self._refuse_blind(event)):
            await self._deliver(event, plays=plays)

    async def _is_held(self, event: events.Key) -> bool:
        """Wait to see whether a repeat follows this key."""
        await asyncio.sleep(min(event.time + REPEAT_SECONDS - _now(), REPEAT_SECONDS))
        await self._handled()  # one that came in time may still be on its way here
        later = (each for each in self.waiting_input if each is not event)
        if not isinstance(following := next(later, None), events.Key):
            return False
        key = pressed_key(following)
        return self._guard.is_repeat(LATIN_FOR.get(key, key), following.time)

    async def _take_mouse_down(self, event: events.MouseDown) -> None:
        button = self._button_under(event)
        once = bool(button and not button.may_repeat)
        self._mouse_plays = bool(button and button.guarded)
        self._mouse_counts = (
            event.button == _LEFT_BUTTON
            and self._guard.click_counts(event.screen_offset, event.time, once)
            and not (self._mouse_plays and self._refuse_blind(event))
        )
        if self._mouse_counts:
            await self._deliver(event)

    def _button(self, key: str) -> KeyButton | None:
        if isinstance(self.screen, KeyedScreen) and self.screen.is_mounted:
            return button_for(key, self.screen.all_buttons())
        return None

    def _button_under(self, event: events.MouseEvent) -> KeyButton | None:
        with suppress(NoWidget):
            widget, region = self.get_widget_at(*event.screen_offset)
            if isinstance(widget, KeyBar):
                return widget.button_at(event.screen_offset - region.offset)
        return None

    def _refuse_blind(self, event: events.Event) -> bool:
        """Refuse a play on cards that the player could not see, and say why. True if refused."""
        if self.size.width < SMALLEST_WINDOW.width or self.size.height < SMALLEST_WINDOW.height:
            say_on_top(self.screen, "The window is too small to play in. Make it larger.")
        elif self._guard.is_early(event.time):
            say_on_top(self.screen, "That came before this was on the screen, so it did nothing.")
        else:
            return False
        return True

    async def _deliver(self, event: events.Event, *, plays: bool = False) -> None:
        """Hand an event over. If it brings a new hand or screen, wait until that is drawn."""
        screen = self.screen
        if not isinstance(event, events.MouseUp):
            clear_top(screen)
        await self._handled(event)
        if isinstance(event, events.MouseUp):
            await self._drawn()
        if self.screen_stack and (plays or self.screen is not screen):
            await self._drawn()
            self._guard.scene_changed(event.time, _now())

    async def _handled(self, event: events.Event | None = None) -> None:
        screen, arrived = self.screen, asyncio.Event()

        async def send() -> None:
            target = self.focused or self.screen
            if event:
                await App.on_event(self, event)
            if not target.post_message(_Marker(arrived)):
                arrived.set()

        self.call_later(send)
        give_up = _now() + _PATIENCE
        # A screen that closes takes the marker with it.
        while not arrived.is_set() and self.screen_stack[-1:] == [screen] and _now() < give_up:
            await _wait(arrived, 0.01)

    def on__marker(self, marker: _Marker) -> None:
        marker.arrived.set()

    async def _drawn(self) -> None:
        give_up = _now() + _PATIENCE
        while self.screen_stack and _now() < give_up:
            screen, done = self.screen, asyncio.Event()
            screen.call_after_refresh(done.set)
            await _wait(done, 0.1)  # the callback is lost if its screen closes
            if done.is_set() and self.screen_stack[-1:] == [screen]:
                return

    def on_key(self, event: events.Key) -> None:
        """The key has passed every widget and the screen. Only a binding can still take it."""
        if self.screen_stack and event.key not in self.active_bindings and not _is_modifier(event):
            say_on_top(self.screen, why_nothing(pressed_key(event), event.character))


def _is_modifier(event: events.Key) -> bool:
    """Some terminals report Shift, Caps Lock and the like as keys of their own."""
    return event.key.endswith(("_shift", "_control", "_alt", "_super", "_meta", "_lock"))
