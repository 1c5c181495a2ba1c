"""What the history says about a round, and the keys that its two screens share."""

from collections.abc import Callable

from rich.text import Text
from textual.widget import Widget

from tui_blackjack.game.past import Past
from tui_blackjack.practice.grading import Verdict
from tui_blackjack.practice.reasons import cell_name
from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.ui.coach.lines import verdict_line
from tui_blackjack.ui.keys import Button
from tui_blackjack.ui.look import Look
from tui_blackjack.ui.page import Page


class Pane(Widget):
    """Text that is worded for the width that it gets."""

    DEFAULT_CSS = "Pane { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }"

    words: Callable[[int], Text] | None = None

    def tell(self, words: Callable[[int], Text] | None) -> None:
        self.words = words
        self.refresh()

    def render(self) -> Text:
        return self.words(self.size.width) if self.words else Text()


def verdict_of(entry: DecisionEntry, look: Look, width: int) -> Text:
    """The coach's line as it was at the table, after the name of anyone but the player."""
    verdict = Verdict(
        entry.play, entry.best, entry.mistake, entry.cost, entry.shortfall, entry.reason, {},
        entry.row, cell_name(entry.row, entry.upcard), entry.stake,
    )  # fmt: skip
    who = Text("" if entry.person == PLAYER else f"{entry.person}: ", look.style("muted"))
    return who + verdict_line(verdict, look, width - who.cell_len)


def round_buttons(page: Page, past: Past | None, tell: Callable[[str], None]) -> list[Button]:
    def again() -> None:
        assert past
        page.blackjack.play_again(past.written.record, past.written.computers)

    def copy_record() -> None:
        assert past
        page.app.copy_to_clipboard(past.line)
        tell(f"Copied round {past.number:,} as a line of hand history, which `replay` reads.")

    def copy_shoe() -> None:
        assert past
        page.app.copy_to_clipboard(past.shoe_command)
        tell("Copied the command that deals this shoe again.")

    return [
        Button(["a"], "Play again", again, bool(past and past.own_bets)),
        Button(["c"], "Copy", copy_record, bool(past)),
        Button(["s"], "Shoe", copy_shoe, bool(past and past.shoe_flags), spare=1),
    ]
