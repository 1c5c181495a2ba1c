"""The keys that act on a past round, in the list and in a replay."""

from collections.abc import Callable

from tui_blackjack.game.history import PastRoundView
from tui_blackjack.game.retry import RetryController
from tui_blackjack.ui.table.screen import TableScreen
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page


def round_buttons(
    page: Page, past: PastRoundView | None, tell: Callable[[str], None]
) -> list[KeyButton]:
    def again() -> None:
        assert past
        retry = RetryController(past.written, page.context.controller.choices)
        page.app.push_screen(TableScreen(retry))

    def copy_record() -> None:
        assert past
        page.app.copy_to_clipboard(past.line)
        # A terminal never says whether it took the text, and many do not.
        tell("Sent to the clipboard. If nothing pastes, the `export` command has this line.")

    def copy_shoe() -> None:
        assert past
        page.app.copy_to_clipboard(past.shoe_command)
        tell("Sent its command to the clipboard. If nothing pastes, `export` has the seed.")

    return [
        KeyButton(["l"], "Play again", again, bool(past and past.own_bets)),
        KeyButton(["c"], "Copy", copy_record, bool(past)),
        KeyButton(["z"], "Shoe", copy_shoe, bool(past and past.shoe_flags), spare=1),
    ]
