"""The rows under the felt: the coach's line and the player's chip tray."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual.geometry import Region, Size
from textual.strip import Strip

from tui_blackjack.config.keymap import key_label
from tui_blackjack.engine.money import Cents, signed, to_the_cent
from tui_blackjack.game.controller import Purse
from tui_blackjack.game.wagers import CHIPS
from tui_blackjack.game.wording import tone_of
from tui_blackjack.ui.drawing.chips import pile
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, beside, column, fitted, overlay, text
from tui_blackjack.ui.look import ACCENT, GOOD, MUTED, STRONG, Ink
from tui_blackjack.ui.table.felt import Felt
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.key_bar import KeyBar, KeyButton


class CoveredFelt(Felt):
    """The felt, with its bottom row lent to the coach when one row is too little."""

    cover: Strip | None = None

    def render_line(self, y: int) -> Strip:
        return self.cover if self.cover and y == self.size.height - 1 else super().render_line(y)


class CoachLine(KeyBar):
    """The coach's words, above the lesser keys. In a low window they take those keys' place."""

    DEFAULT_CSS = "CoachLine { height: auto; }"
    QUIET = True
    words: Callable[[int], Text] | None = None
    _row: Strip | None = None

    def __init__(
        self,
        felt: CoveredFelt,
        buttons: Callable[[], Sequence[KeyButton]],
        press: Callable[[KeyButton], None],
    ) -> None:
        super().__init__(buttons, press)
        self._felt = felt

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 2 if container.height >= 40 else 1

    def tell(self, words: Callable[[int], Text] | None) -> None:
        """`words` takes the width, so that it is still right after a resize. It has two rows."""
        if not (words or self.words):
            return
        self.words, felt, width = words, self._felt, self.size.width
        rows = [self._strip(row) for row in words(max(width - 2, 1)).split()] if words else []
        covered = felt.cover
        felt.cover, self._row = [None, None, *rows[:2]][-2:]
        if covered or felt.cover:
            felt.refresh(Region(0, felt.size.height - 1, width, 1))
        self.redraw()
        self.refresh()

    def on_resize(self) -> None:
        self.tell(self.words)

    def scene(self, width: int, height: int) -> list[Placed]:
        return [] if self.words and height == 1 else super().scene(width, height)

    def render_line(self, y: int) -> Strip:
        return self._row if self._row and not y else super().render_line(y)

    def _strip(self, words: Text) -> Strip:
        line = Text.assemble(" ", words)
        line.truncate(self.size.width, overflow="ellipsis", pad=True)
        plain = self.look.style("text", "background")
        return Strip(line.render(self.app.console)).apply_style(plain)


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
        bankroll = text(to_the_cent(purse.bankroll), STRONG)
        tone = Ink(tone_of(purse.won))
        won = signed(purse.won) if purse.won else ""
        sitting = f"{won} this sitting" if won else " "
        buttons = self._chips()
        chips = [self._chip(*each, tall) for each in zip(CHIPS, buttons, strict=True)]
        gap = 2 if tall else 1
        across = sum(chip.width + gap for chip in chips)
        ticks = purse.tick.split("\n")
        if tall:
            title = f"{purse.name}'s chips" if purse.name not in ("", "You") else "Your chips"
            money = column([text(title, MUTED), bankroll, text(sitting, tone)], centred=False)
            tick = text(ticks[0], GOOD)
        else:
            # The tick goes before the chips, where even the narrowest window has room for it.
            room = max(width - across - bankroll.width - 3, 1)
            name = text(fitted([purse.name], max(room - len(won) - 1, 3)), ACCENT)
            room -= name.width
            tick = text(next((t for t in ticks if len(t) + len(won) + 2 <= room), ""), GOOD)
            result = text(fitted([sitting, won], room - tick.width - 2 * bool(tick.width)), tone)
            money = beside([beside([name, bankroll, result], gap=1), tick], gap=2)
        scene = [Placed(1, 0, money)]
        x = max((width - across) // 2, min(34, width - across), money.width + 2)
        for chip, button in zip(chips, buttons, strict=True):
            scene.append(Placed(x, 0, chip))
            self.targets.append((scene[-1].region, partial(self._press, button)))
            x += chip.width + gap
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
