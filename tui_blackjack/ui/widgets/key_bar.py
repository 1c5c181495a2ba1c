"""Keys as buttons: one list gives both the bar that shows them and what a press does."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from textual import events
from textual.geometry import Offset, Region

from tui_blackjack.config.keymap import key_label
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, beside, text
from tui_blackjack.ui.look import ACCENT, DISABLED, MUTED, PICKED, TEXT
from tui_blackjack.ui.widgets.canvas import Canvas

_BAR_NAMES = {
    "escape": "Esc",
    "backspace": "Bksp",
    "delete": "Del",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}
BOTH_ARROWS = "←→"  # no key is called this: it is for the bar to show
REPEATING_KEYS = {
    *("up", "down", "left", "right", "pageup", "pagedown", BOTH_ARROWS),
    *("tab", "shift+tab", "backspace", "delete"),
}


@dataclass(frozen=True)
class KeyButton:
    keys: Sequence[str]  # Textual's names; the bar shows the first
    label: str  # empty for a key that the bar does not show
    action: Callable[[], object]
    enabled: bool = True
    spare: int = 0  # in a narrow bar, the highest go first; 0 never goes
    right: bool = False  # at the bar's right end
    guarded: bool = False  # it plays or answers, so what it acts on must be on the screen
    quiet: bool = False  # shown above the bar, while the coach has nothing to say
    why_not: str | None = None
    repeats: bool = False  # while held, as arrows do anyway

    @property
    def may_repeat(self) -> bool:
        return not self.guarded and (self.repeats or self.keys[0] in REPEATING_KEYS)


def short_key_label(key: str) -> str:
    return _BAR_NAMES.get(key) or key_label(key)


def pressed_key(event: events.Key) -> str:
    """The key's name, the same with Caps Lock on."""
    return event.key.lower()


def button_for(key: str, buttons: Iterable[KeyButton]) -> KeyButton | None:
    """Of two buttons on one key, the one that applies."""
    matching = [button for button in buttons if key in button.keys]
    return max(matching, key=lambda button: button.enabled, default=None)


class KeyBar(Canvas):
    """Shows each key and whether it applies. Everything on it can be clicked."""

    QUIET = False

    def __init__(
        self,
        buttons: Callable[[], Sequence[KeyButton]],
        press: Callable[[KeyButton], object],
    ) -> None:
        super().__init__()
        self._buttons = buttons
        self._press = press
        self._places: list[tuple[Region, KeyButton]] = []

    def button_at(self, offset: Offset) -> KeyButton | None:
        return next((button for region, button in self._places if region.contains(*offset)), None)

    def scene(self, width: int, height: int) -> list[Placed]:
        shown = [
            button for button in self._buttons() if button.label and button.quiet == self.QUIET
        ]
        while True:
            sprites = [self._sprite(button) for button in shown]
            free = width - 1 - sum(sprite.width for sprite in sprites)
            spares = [button for button in shown if button.spare]
            if free >= 2 * len(shown) - 1 or not spares:
                break
            shown.remove(max(reversed(spares), key=lambda button: button.spare))
        gap = 3 if free >= 4 * len(shown) else 2 if free >= 2 * len(shown) - 1 else 1
        on_right = sum(s.width + gap for b, s in zip(shown, sprites, strict=True) if b.right)
        ends = {False: 1, True: width - 1 - on_right + gap}
        scene, self._places = [], []
        for button, sprite in zip(shown, sprites, strict=True):
            scene.append(Placed(ends[button.right], height - 1, sprite))
            ends[button.right] += sprite.width + gap
            region = scene[-1].region
            if button.keys[0] == BOTH_ARROWS and (back := button_for("left", self._buttons())):
                self._places.append((region._replace(width=2), back))
            self._places.append((region, button))
        self.targets += [(region, partial(self._press, button)) for region, button in self._places]
        return scene

    def _sprite(self, button: KeyButton) -> Sprite:
        key = short_key_label(button.keys[0])
        lesser = button.right or button.quiet
        if lesser:
            cap = text(key, ACCENT if button.enabled else DISABLED)
        elif button.enabled:
            cap = text(f" {key} ", PICKED)
        else:
            # Brackets say "not now" where there is no colour to say it.
            words = f"({key})" if self.look.ansi else f" {key} "
            cap = text(words, DISABLED._replace(bg="surface"))
        ink = MUTED if lesser else TEXT
        return beside([cap, text(button.label, ink if button.enabled else DISABLED)], gap=1)
