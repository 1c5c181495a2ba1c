"""The keys that act on a past round, in the list and in a replay."""

from collections.abc import Callable

from tui_blackjack.game.past import Past
from tui_blackjack.ui.keys import Button
from tui_blackjack.ui.page import Page
from tui_blackjack.ui.table.retry import RetryScreen


def round_buttons(page: Page, past: Past | None, tell: Callable[[str], None]) -> list[Button]:
    def again() -> None:
        assert past
        page.app.push_screen(RetryScreen(past.written))

    def copy_record() -> None:
        assert past
        page.app.copy_to_clipboard(past.line)
        tell(f"Copied round {past.number:,} as a line of hand history, which `replay` reads.")

    def copy_shoe() -> None:
        assert past
        page.app.copy_to_clipboard(past.shoe_command)
        tell("Copied the command that deals this shoe again.")

    return [
        Button(["l"], "Play again", again, bool(past and past.own_bets)),
        Button(["c"], "Copy", copy_record, bool(past)),
        Button(["z"], "Shoe", copy_shoe, bool(past and past.shoe_flags), spare=1),
    ]
