"""Writing the printable card from any screen, and saying where it is."""

from typing import Any

from textual.screen import Screen

from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.ui.context import context_of
from tui_blackjack.ui.widgets.page import keyed_screens, why_page_is_refused

_SECONDS = 12  # long enough to copy a path


def write_card(screen: Screen[Any]) -> None:
    """Save the chart of the table that this screen is about, and say where the file is."""
    app, bet = screen.app, context_of(screen).game.usual_bet
    table = keyed_screens(app)[-1].table
    if refusal := why_page_is_refused(app, "chart"):
        app.notify(refusal, markup=False)
        return

    def write() -> None:
        from tui_blackjack.game.chart_card import save_card

        try:
            words = f"Open it in a browser and print it:\n{save_card(table, bet)}"
        except BlackjackError as error:
            app.notify(str(error), severity="error", timeout=_SECONDS, markup=False)
        else:
            app.notify(words, title="Your card is saved", timeout=_SECONDS, markup=False)

    app.run_worker(write, thread=True)
