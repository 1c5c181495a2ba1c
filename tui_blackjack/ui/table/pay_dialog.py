"""What this table's side bets pay, and what they cost."""

from collections.abc import Sequence

from rich.table import Table
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.side_prices import PaySheet, pay_sheets
from tui_blackjack.ui.widgets.dialogs import Dialog
from tui_blackjack.ui.widgets.key_bar import KeyButton


class PayDialog(Dialog[None]):
    DEFAULT_CSS = """
    PayDialog > Vertical { width: 78; }
    PayDialog VerticalScroll { height: auto; }
    PayDialog .sheet { margin-bottom: 1; }
    PayDialog .sheet:last-of-type { margin-bottom: 0; }
    """

    def __init__(self, rules: Rules) -> None:
        super().__init__("Side bets: what each pays, and how often")
        self._sheets = list(pay_sheets(rules))

    def body(self) -> ComposeResult:
        with VerticalScroll() as sheets:
            sheets.styles.max_height = max(self.app.size.height - 3, 1)
            yield from (Static(self._table(each), classes="sheet") for each in self._sheets)

    def _table(self, sheet: PaySheet) -> Table:
        style = self.look.style
        lines = Table.grid()  # no padding: Rich 14.2 counts it twice, and the figures are cut off
        lines.add_column(min_width=38)
        lines.add_column(justify="right", style=style("accent"), min_width=13)
        lines.add_column(justify="right", style=style("muted"), min_width=17)
        for line in sheet.lines:
            lines.add_row(*line)
        whole = Table.grid()
        whole.add_row(f"{sheet.title}. {sheet.price}", style=style("accent", bold=True))
        whole.add_row(sheet.about, style=style("muted"))
        whole.add_row(lines)
        return whole

    def all_buttons(self) -> Sequence[KeyButton]:
        keys = ["escape", "enter", *self.context.keys["pays"]]
        return [KeyButton(keys, "Close", self.cancel, right=True)]
