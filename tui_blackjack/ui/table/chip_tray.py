"""The row under the felt that holds the bankroll, the chips to bet with and the score."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Size

from tui_blackjack.config.keymap import key_label
from tui_blackjack.engine.money import Cents, signed
from tui_blackjack.game.controller import Purse
from tui_blackjack.game.wagers import CHIPS
from tui_blackjack.game.wording import to_the_cent, tone_of
from tui_blackjack.ui.drawing.chips import pile
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, beside, column, fitted, overlay, text
from tui_blackjack.ui.look import ACCENT, GOOD, MUTED, STRONG, Ink
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.key_bar import KeyButton


class ChipTray(Canvas):
    DEFAULT_CSS = "ChipTray { height: auto; }"

    def __init__(
        self,
        purse: Callable[[], Purse],
        chips: Callable[[], list[KeyButton]],
        press: Callable[[KeyButton], None],
    ) -> None:
        super().__init__()
        self._purse, self._chips, self._press = purse, chips, press

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 3 if container.height >= 34 else 1

    def scene(self, width: int, height: int) -> list[Placed]:
        purse, tall = self._purse(), height >= 3
        buttons, gap = self._chips(), 2 if tall else 1
        chips = [self._chip(*each, tall) for each in zip(CHIPS, buttons, strict=True)]
        across = sum(chip.width + gap for chip in chips)
        money = _money_in_rows(purse) if tall else _money_in_a_line(purse, width - across - 3)
        scene = [Placed(1, 0, money)]
        x = max((width - across) // 2, min(34, width - across), money.width + 2)
        for chip, button in zip(chips, buttons, strict=True):
            scene.append(self.clickable(Placed(x, 0, chip), partial(self._press, button)))
            x += chip.width + gap
        tick = text(purse.tick.split("\n")[0], GOOD)
        for y, words in [(height // 2, text(purse.score, MUTED)), *[(0, tick)] * tall]:
            if words.width < width - x - 1:
                scene.append(Placed(width - words.width - 1, y, words))
        return scene

    def _chip(self, chip: Cents, button: KeyButton, tall: bool) -> Sprite:
        label = key_label(button.keys[0])
        key = text(label if button.enabled else " " * len(label), ACCENT)
        disc = pile(chip, self.look, 12, tall)
        return overlay(
            [
                Placed(0, disc.height // 2, key),
                Placed(key.width + (tall or not self.look.blocks), 0, disc),
            ]
        )


def _money_in_rows(purse: Purse) -> Sprite:
    title = f"{purse.name}'s chips" if purse.name not in ("", "You") else "Your chips"
    bankroll = text(to_the_cent(purse.bankroll), STRONG)
    result = text(_result_wordings(purse)[0], Ink(tone_of(purse.won)))
    return column([text(title, MUTED), bankroll, result], centred=False)


def _money_in_a_line(purse: Purse, width: int) -> Sprite:
    """The coach's tick comes here, before the chips, where even the narrowest window has room."""
    bankroll, results = text(to_the_cent(purse.bankroll), STRONG), _result_wordings(purse)
    room, least = max(width - bankroll.width, 1), len(results[-1])
    name = text(fitted([purse.name], max(room - least - 1, 3)), ACCENT)
    room -= name.width
    tick = text(next((t for t in purse.tick.split("\n") if len(t) + least + 2 <= room), ""), GOOD)
    room -= tick.width + 2 * bool(tick.width)
    result = text(fitted(results, room), Ink(tone_of(purse.won)))
    return beside([beside([name, bankroll, result], gap=1), tick], gap=2)


def _result_wordings(purse: Purse) -> list[str]:
    return [f"{signed(purse.won)} this sitting", signed(purse.won)] if purse.won else [" ", ""]
