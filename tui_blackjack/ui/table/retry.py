"""A past round dealt again, over the player's own table. Nothing here is saved."""

from tui_blackjack.game.startup import practice_round
from tui_blackjack.storage.history_reader import WrittenRound
from tui_blackjack.ui.table.screen import TableScreen
from tui_blackjack.ui.widgets.key_bar import KeyButton


class RetryScreen(TableScreen):
    takes_bets = False

    def __init__(self, written: WrittenRound) -> None:
        super().__init__(practice_round(written.record, written.computers, written.table))
        self._written = written

    def heading(self) -> str:
        return f"{super().heading()}, the round again"

    def on_mount(self) -> None:
        self.call_after_refresh(self.deal, False, None)

    def on_unmount(self) -> None:
        self.game.saved.close()

    def buttons_between_rounds(self) -> list[KeyButton]:
        return [self.button("deal", "Once more", self._once_more, guarded=True)]

    def leave_button(self) -> KeyButton:
        return KeyButton(["escape"], "Back", self.app.pop_screen, right=True)

    def _once_more(self) -> None:
        self.app.switch_screen(RetryScreen(self._written))
