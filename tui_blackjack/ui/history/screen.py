"""The History screen: past rounds, filtered, with the coach's verdicts."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from tui_blackjack.game.history import PastRounds, PastRoundView
from tui_blackjack.game.narration import account_of
from tui_blackjack.storage import past_rounds
from tui_blackjack.ui.coach.lines import saved_verdict_line
from tui_blackjack.ui.history.round_keys import round_buttons
from tui_blackjack.ui.history.round_list import RoundList
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.lists import list_buttons
from tui_blackjack.ui.widgets.page import Page
from tui_blackjack.ui.widgets.pane import Pane
from tui_blackjack.ui.widgets.picker import Choice, Picker
from tui_blackjack.ui.widgets.tab_bar import TabBar
from tui_blackjack.words import counted

# filter: (its tab, what to say when nothing passes it)
_FILTERS = {
    "all": ("All", "No rounds yet. Every round that you play is kept here."),
    "mistakes": ("Mistakes", "No mistakes."),
    "splits": ("Splits", "No splits yet."),
    "swings": ("Biggest swings", "Nothing won or lost yet."),
}


class HistoryScreen(Page):
    DEFAULT_CSS = """
    HistoryScreen Horizontal { height: 1fr; margin: 1 0; }
    HistoryScreen #verdicts { height: 3; }
    HistoryScreen #account { display: none; width: 52; height: 1fr; background: $surface; }
    HistoryScreen.-wide #account { display: block; margin-right: 1; text-wrap: wrap; }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (118, "-wide")]  # noqa: RUF012

    heading = "History"

    def __init__(self) -> None:
        super().__init__()
        self._saved = self.context.game.saved
        self._table: str | None = None
        self._tabs = TabBar([tab for tab, _ in _FILTERS.values()], self._filter)
        self._list = RoundList(PastRounds(self._saved), self._describe, self._replay)
        self._list.empty = _FILTERS["all"][1]
        self._account, self._verdicts, self._shoe = Pane(id="account"), Pane(id="verdicts"), Pane()
        self.subheading = counted(self._saved.read(past_rounds.count_rounds), "round")
        self.note = "every table"

    def body(self) -> ComposeResult:
        self._describe()
        yield from (self._tabs, Horizontal(self._list, self._account), self._verdicts, self._shoe)

    def buttons(self) -> Sequence[KeyButton]:
        rounds = self._list
        return [
            KeyButton(["enter"], "Replay", self._replay, bool(rounds.chosen)),
            *self._tabs.buttons("Filter"),
            KeyButton(["t"], "Table", self._pick_table),
            *round_buttons(self, rounds.chosen, self._tell),
            *list_buttons(rounds.move, rounds.page),
        ]

    def on_mouse_scroll_down(self) -> None:
        self._list.scroll_rows(1)

    def on_mouse_scroll_up(self) -> None:
        self._list.scroll_rows(-1)

    def _filter(self) -> None:
        which = list(_FILTERS)[self._tabs.chosen]
        self._list.rounds = PastRounds(self._saved, which, self._table)
        self._list.empty = _FILTERS[which][1]
        self.note = self._table or "every table"
        self._list.go_to(0)

    def _pick_table(self) -> None:
        def picked(table: str) -> None:
            self._table = table or None
            self._filter()

        tables = ["", *self._saved.read(past_rounds.tables_played)]
        choices = [Choice(table, table or "Every table") for table in tables]
        Picker("Rounds at", choices, self._table or "").ask(self.app, picked)

    def _replay(self) -> None:
        from tui_blackjack.ui.history.replay import ReplayScreen

        if self._list.chosen:
            self.app.push_screen(ReplayScreen(self._list))

    def _describe(self) -> None:
        past = self._list.chosen
        self._account.tell(partial(self._account_text, past) if past else None)
        self._account.visible = bool(past)
        self._verdicts.tell(partial(self._verdicts_text, past) if past else None)
        if not past:
            damaged = self._list.rounds.number_at(self._list.place)
            self._tell("This round is damaged and cannot be shown." if damaged else "")
        elif past.shoe_flags:
            self._tell(f"Its shoe: {past.shoe_flags}")
        else:
            self._tell("This shoe is still being dealt. Its seed shows here when it is over.")
        self.redraw_bars()

    def _tell(self, words: str) -> None:
        self._shoe.tell(lambda width: Text(words, self.look.style("muted")))

    def _account_text(self, past: PastRoundView, width: int) -> Text:
        account, style = account_of(past.round), self.look.style
        gap = "\n" if len(account) * 3 // 2 < self._account.size.height else ""
        lines = [Text(f"Round {past.number:,} at {past.written.table}", style("accent", bold=True))]
        for line in account:
            indented = line.startswith(" ")
            lines.append(Text(line if indented else gap + line, style("text", bold=not indented)))
        return Text("\n").join(lines)

    def _verdicts_text(self, past: PastRoundView, width: int) -> Text:
        """As many as there is room for, and the mistakes before any other."""
        mistakes_first = sorted(past.decisions, key=lambda each: not each.mistake)
        kept = mistakes_first[: self._verdicts.size.height]
        return Text("\n").join(
            saved_verdict_line(each, self.look, width) for each in past.decisions if each in kept
        )
