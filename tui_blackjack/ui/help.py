"""Help: the game, the keys, this table's rules and the hand signals."""

from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui_blackjack.config.keymap import key_label
from tui_blackjack.engine.rules import RULES
from tui_blackjack.game.placard import value_words
from tui_blackjack.game.wording import SIGNALS
from tui_blackjack.ui.widgets.choices import TabBar, scroll_buttons
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page

_AIM = (
    "Finish nearer to 21 than the dealer, without going over. Picture cards count 10. An ace "
    "counts 11 while that fits (a soft hand), and 1 after that. You play first, and if you go "
    "over, you bust and lose. The dealer has no choices, and draws until reaching 17. A win pays "
    "your bet, and {tie}. An ace and a ten as your first two cards is blackjack, and pays {pays}."
)
_PLAYS = {
    "hit": ("Hit", "Take a card."),
    "stand": ("Stand", "Keep what you have."),
    "double": ("Double", "Double the bet, and take exactly one more card."),
    "split": ("Split", "Play a pair as two hands, with a second bet."),
    "surrender": ("Surrender", "Give the hand up for half of the bet."),
    "insure": ("Insurance", "Under an ace, a side bet that the dealer has blackjack."),
    "hint": ("Hint", "Not sure? The coach knows the best play for these rules."),
}
_HONESTLY = (
    "This is play money. At a casino, even perfect basic strategy loses in the long run: "
    "it only makes the loss as slow as it can be."
)
# fmt: off
_KEYS = {
    "Betting": (
        ("deal", "Deal; the last bet stays up"),
        ("chip_1 chip_5 chip_25 chip_100 chip_500", "Add a $1, $5, $25, $100 or $500 chip"),
        ("amount", "Type a bet"),
        ("undo clear repeat", "Take a chip back, clear the box, or put the last bets back"),
        ("previous next", "Pick a box; on someone else's, your chips go behind theirs"),
        ("bettor", "With company at the keyboard, pick who bets on that box"),
        ("seating", "Seats: more boxes, friends and computer players"),
        ("watch", "Sit a round out and watch"),
    ),
    "Playing": (
        ("hit stand double split surrender", "Hit, stand, double, split, surrender"),
        ("insure even_money decline", "Insure, take even money, or say no"),
        ("amount", "Double or insure for less"),
        ("hint values", "A hint, or what each play is worth"),
        ("count", "The count; from the chart, the index plays"),
    ),
    "Anywhere": (
        ("settings", "Settings: the casino, its rules, themes and keys"),
        ("chart", "The strategy chart for this table"),
        ("practice", "Practice: strategy and counting drills"),
        ("history", "History: replay any past round"),
        ("progress", "Progress: your results, luck and leaks"),
        ("simulate", "Simulate millions of rounds"),
        ("quit", "Quit; the game is saved, even in mid-round"),
    ),
}
# fmt: on


class HelpScreen(Page):
    DEFAULT_CSS = """
    HelpScreen { align-horizontal: center; }
    HelpScreen > TabBar, HelpScreen > VerticalScroll { max-width: 104; }
    HelpScreen > VerticalScroll { padding: 1 2 0 2; }
    """
    AUTO_FOCUS = "VerticalScroll"
    heading = "Help"

    def __init__(self) -> None:
        super().__init__()
        self._topics = {
            "The game": self._game,
            "Keys": self._keys,
            "This table": self._table,
            "Hand signals": self._signals,
        }
        self._tabs = TabBar(list(self._topics), self._show_topic)
        self._words = Static()
        self._page = VerticalScroll(self._words)

    def body(self) -> ComposeResult:
        yield from (self._tabs, self._page)

    def on_mount(self) -> None:
        self.redraw_bars_with(self._page)

    def on_screen_resume(self) -> None:
        self._show_topic()

    def buttons(self) -> Sequence[KeyButton]:
        return [*self._tabs.buttons("Next topic"), *scroll_buttons(self._page)]

    def _show_topic(self) -> None:
        words = list(self._topics.values())[self._tabs.chosen]
        self._words.update(Group(*words()))
        self._page.scroll_home(animate=False)

    def _grid(self, rows: Iterable[Sequence[str]], *roles: str) -> Table:
        grid = Table.grid(padding=(0, 2))
        for row in rows:
            styles = (self.look.style(role, bold=role == "accent") for role in roles)
            grid.add_row(*map(Text, row, styles))
        return grid

    def _key(self, key_ids: str) -> str:
        return " ".join(key_label(self.context.keys[each][0]) for each in key_ids.split())

    def _game(self) -> list[RenderableType]:
        rules = self.table.rules
        pays = RULES["blackjack_pays"].choices[rules.blackjack_pays]
        tie = "here a tie loses" if rules.dealer_wins_ties else "a tie (a push) returns it"
        offered = {
            "split": rules.max_hands != 1,
            "surrender": rules.surrender != "none",
            "insure": rules.insurance,
        }
        plays = [
            (self._key(key), name, about if offered.get(key, True) else "Not at this table.")
            for key, (name, about) in _PLAYS.items()
        ]
        start = f"To start, press {self._key('deal')} at the table. Any key hurries the cards."
        return [
            Text(_AIM.format(pays=pays, tie=tie)),
            "",
            self._grid(plays, "accent", "text", "muted"),
            "",
            Text(start),
            "",
            Text(_HONESTLY, self.look.style("muted")),
        ]

    def _keys(self) -> list[RenderableType]:
        rows = []
        for group, keys in _KEYS.items():
            for place, (key_ids, words) in enumerate(keys):
                rows.append(("" if place else group, self._key(key_ids), words))
        rows.append(("", "Ctrl+P", "Find any screen, table or theme by name"))
        return [self._grid(rows, "muted", "accent", "text")]

    def _table(self) -> list[RenderableType]:
        table = self.table
        rows = []
        for key, rule in RULES.items():
            if not rule.moot(table.rules):
                value = value_words(key, rule, getattr(table.rules, key))
                rows.append((rule.label, value, rule.help))
        title = Text(f"{table.title}  ", self.look.style("accent", bold=True))
        about = Text(table.description, self.look.style("muted"))
        return [Text.assemble(title, about), "", self._grid(rows, "text", "accent", "muted")]

    def _signals(self) -> list[RenderableType]:
        held = self.table.rules.face_down
        words = (
            "A dealer needs to see each decision, and so does the camera overhead. Never touch "
            "cards that are dealt face up, or your bet once the deal has begun. Hold face-down "
            f"cards in one hand. At this table the cards are {'held' if held else 'face up'}."
        )
        parts: list[RenderableType] = [Text(words)]
        for column, title in enumerate(("Cards face up", "Cards held")):
            rows = [(play.capitalize(), signs[column]) for play, signs in SIGNALS.items()]
            parts += [
                "",
                Text(title, self.look.style(bold=True)),
                self._grid(rows, "accent", "text"),
            ]
        return parts
