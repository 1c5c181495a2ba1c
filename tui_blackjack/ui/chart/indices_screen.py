"""The plays that change with the count at the current table, most valuable first."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult

from tui_blackjack.coach.coach import counting_of
from tui_blackjack.coach.names import WORDS, cell_name
from tui_blackjack.config.indices import chosen_strategy, find_list, list_names, save_list
from tui_blackjack.config.systems import all_systems
from tui_blackjack.engine.errors import BlackjackError, Unreadable
from tui_blackjack.strategy.counting.comparison import Comparison, compare
from tui_blackjack.strategy.counting.index_choice import USUAL_INDICES, IndexChoice
from tui_blackjack.strategy.counting.indices import compute_indices
from tui_blackjack.strategy.counting.published import ILLUSTRIOUS_CREDIT, ILLUSTRIOUS_NAME
from tui_blackjack.strategy.counting.systems import CountSystem, format_count
from tui_blackjack.ui.drawing.gauges import waiting
from tui_blackjack.ui.drawing.sprite import Placed, centred, fitted, text
from tui_blackjack.ui.look import MUTED, TEXT, Ink
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.dialogs import Prompt
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.lists import scroll_buttons, value_buttons
from tui_blackjack.ui.widgets.picker import Choice, Picker
from tui_blackjack.ui.widgets.solving_page import SolvingPage
from tui_blackjack.ui.widgets.text_table import TextTable
from tui_blackjack.words import capital

# Heading: width, negative for a column that is set to the right.
_COLUMNS = {"": -4, "Hand": 15, "Index": -5, "At or above": 11, "Below": 10, "Gain": -7}


class IndicesScreen(SolvingPage[Comparison]):
    AUTO_FOCUS = "DataTable"
    DEFAULT_CSS = """
    IndicesScreen { align-horizontal: center; }
    IndicesScreen > DataTable, IndicesScreen > Drawing { max-width: 104; }
    IndicesScreen > DataTable, IndicesScreen > DataTable:focus {
        height: 1fr; margin: 1 0; overflow-x: hidden; background: $background; background-tint: 0%;
        & > .datatable--header, & > .datatable--header-hover {
            color: $primary; background: $background; background-tint: 0%;
        }
    }
    IndicesScreen > #waiting { height: 1fr; }
    IndicesScreen > #summary { height: 2; }
    """
    heading = "Index plays"

    def __init__(self) -> None:
        super().__init__()
        self.browsing: CountSystem | None = None  # another system than the player's own
        self._list = TextTable()

    @property
    def system(self) -> CountSystem:
        return self.browsing or self._own

    @property
    def choice(self) -> IndexChoice:
        """A list belongs to the player's own system."""
        choice = self.context.settings.indices
        return choice if isinstance(choice, int) or self.system == self._own else USUAL_INDICES

    def body(self) -> ComposeResult:
        yield from (
            self._list,
            Drawing(self._waiting, "waiting"),
            Drawing(self._summary, "summary"),
        )

    def on_mount(self) -> None:
        self.redraw_bars_with(self._list)

    def depends_on(self) -> object:
        settings = self.context.settings
        return super().depends_on(), counting_of(settings), settings.indices

    def work(self) -> Callable[[], Comparison]:
        table = self.table
        self._own = counting_of(self.context.settings).system
        self.subheading, self.note = f"{self.system.title} at {table.title}", ""
        self.progress = 0
        counting = replace(counting_of(self.context.settings), system=self.system)
        rules, choice = table.rules, self.choice

        def compared() -> Comparison:
            compute_indices(rules, counting, self.report)
            return compare(rules, counting, chosen_strategy(rules, counting, choice).indices)

        return compared

    def solved(self) -> None:
        self.note = f"{len(self.content.computed)} plays" if self.content else ""
        self.on_resize()

    def on_resize(self) -> None:
        shown = self.content or Comparison([], [])
        plays, used = [*shown.plays, *shown.left_out], len(shown.plays)
        most = max((abs(play.gain) for play in plays), default=0) or 1
        room = max(min(self.size.width, 104) - sum(abs(w) + 2 for w in _COLUMNS.values()) - 3, 1)
        self._list.clear(columns=True)
        for heading, width in (*_COLUMNS.items(), ("", room)):
            self._list.add_column(_cell(heading, width), width=abs(width))
        for rank, play in enumerate(plays, 1):
            words = (
                f"{'▸' * (rank <= used)}{rank}", capital(cell_name(play.row, play.upcard)),
                format_count(play.index), WORDS[play.at_or_above], WORDS[play.below],
                f"{play.gain * 100:z.4f}",
            )  # fmt: skip
            ink, bar_ink = (TEXT, Ink("accent")) if rank <= used else (MUTED, MUTED)
            bar = Text("■" * round(room * play.gain / most), self.look.ink(bar_ink))
            if (computed := shown.computed_index(play)) not in (None, play.index):
                bar = Text(f"computed {format_count(computed or 0)}", self.look.ink(MUTED))
            cells = map(partial(_cell, style=self.look.ink(ink)), words, _COLUMNS.values())
            self._list.add_row(*cells, bar)

    def redraw(self) -> None:
        self._list.display = listed = bool(self.content and any(self.content))
        self.query_one("#waiting").display = not listed
        super().redraw()

    def buttons(self) -> Sequence[KeyButton]:
        drill = partial(self.context.open, "practice", drill="indices")
        own, why_not = self.system == self._own, "You use the system chosen in the settings."
        return [
            *scroll_buttons(self._list),
            *value_buttons(self._browse, "Systems"),
            KeyButton(["enter"], "Drill", drill, own, why_not=why_not),
            KeyButton(["space"], "List", self._choose, own, why_not=why_not),
            KeyButton(["ctrl+s"], "Save", self._save, bool(self.content), spare=1),
        ]

    def _choose(self) -> None:
        """Choosing a list here also has the coach grade by it."""
        now, system = self.choice, self.system.name
        top = now if isinstance(now, int) else USUAL_INDICES
        about = "The coach, the drills and the simulator will use it."
        choices: list[Choice[IndexChoice]] = [
            Choice(top, f"The top {top}, computed for each table", about),
            *(Choice[IndexChoice](name, name, about) for name in list_names(system)),
        ]

        def use(choice: IndexChoice) -> None:
            try:
                if isinstance(choice, str):
                    find_list(choice, system)
            except BlackjackError as error:
                self.notify(str(error), severity="error", timeout=20, markup=False)
            else:
                self.context.change_settings(indices=choice, grade_against="indices")
                self.solve_again()

        Picker("Your index plays", choices, now).ask(self.app, use)

    def _save(self) -> None:
        def save(name: str) -> str:
            try:
                return str(save_list(name, self.content.plays if self.content else ()))
            except BlackjackError as error:
                raise Unreadable(str(error)) from None

        def saved(path: str) -> None:
            words = f"Saved as {path}. Edit it, then press Space here to choose it."
            self.notify(words, markup=False)

        question = "A name for your plays (▸). They are kept as a file that a spreadsheet opens."
        Prompt("Save as", question, save, "").ask(self.app, saved)

    def _browse(self, step: int) -> None:
        systems = all_systems([]) | {self.system.name: self.system}
        names = list(systems)
        self.browsing = systems[names[(names.index(self.system.name) + step) % len(names)]]
        self.solve_again()

    def _waiting(self, width: int, height: int) -> list[Placed]:
        working = waiting("Working out the indices…", self.progress)
        none = text("This count changes no play at this table.", MUTED)
        return [centred(working if self.content is None else none, width, height)]

    def _summary(self, width: int, height: int) -> list[Placed]:
        shown, choice, rules = self.content, self.choice, self.table.rules
        if not (shown and shown.computed):
            return []
        yours = f"Your {len(shown.plays)}"
        if isinstance(choice, int):
            yours = f"Your top {min(choice, len(shown.computed))}"
        words = (
            f"{yours} (▸) give {shown.gain / shown.most_gain:z.0%} of the gain, and give up"
            f" {100 * shown.given_up:.4f} points of edge."
        )
        basis = f"By {self.system.count_name}; gains in points of edge."
        if note := self.system.at(rules).short_deck_note(rules.decks):
            basis = fitted([note, note.split(". ")[-1]], width - 1)
        elif choice == ILLUSTRIOUS_NAME:
            basis = f"{ILLUSTRIOUS_CREDIT}."
        if rules.shuffle == "continuous":
            words = "A machine shuffles every round here, so the count can gain next to nothing."
        lines = (text(fitted([each], width - 1), MUTED) for each in (words, basis))
        return [Placed(1, y, each) for y, each in enumerate(lines)]


def _cell(words: str, width: int, style: Style | str = "") -> Text:
    return Text(words, style, justify="right" if width < 0 else "left", no_wrap=True)
