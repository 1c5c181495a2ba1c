"""Help: the game, the keys, this table's rules and the hand signals."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from textual.app import ComposeResult
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tui_blackjack.coach.coach import counting_of
from tui_blackjack.config.pages import PAGES
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.rules import RULES, STANDARD, Rules
from tui_blackjack.game.placard import at_a_glance, bonus_lines, limits, pay_lines, value_words
from tui_blackjack.game.wording import SIGNALS, sentence
from tui_blackjack.ui.context import context_of
from tui_blackjack.ui.drawing.cards import MEDIUM, spread
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    beside,
    column,
    overlay,
    paint,
    paragraph,
    text,
)
from tui_blackjack.ui.look import ACCENT, FAINT, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.widgets.canvas import strip_of
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.lists import scroll_buttons
from tui_blackjack.ui.widgets.page import Page
from tui_blackjack.ui.widgets.tab_bar import TabBar

_AIM = (
    "Finish nearer to 21 than the dealer, without going over. Picture cards count 10. An ace "
    "counts 11 while that fits (a soft hand), and 1 after that. You play first, and if you go "
    "over, you bust and lose. The dealer has no choices, and draws until reaching 17. A win pays "
    "your bet, and {tie}. An ace and a ten as your first two cards is blackjack, and pays {pays}."
)
_HANDS = {
    "AS KH": "Blackjack",
    "AD 6C": "Soft 17: 7 or 17",
    "QH 7S": "Hard 17",
    "KC 6D 9H": "25: bust",
}
_ALL_AT_ONCE = Size(176, 48)  # a window so large shows every topic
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
        ("double_bet halve_bet", "Double the bet, or halve it"),
        ("side", "Send chips to a side bet; or click its circle"),
        ("pays", "What the side bets pay, and what they cost"),
        ("undo clear repeat", "Take a chip back, clear the box, or put the last bets back"),
        ("previous next", "Pick a box; on someone else's, your chips go behind theirs"),
        ("bettor", "With company at the keyboard, pick who bets on that box"),
        ("seating", "Seats: more boxes, friends and computer players"),
        ("second_box", "Go between one box and two"),
        ("watch new_shoe", "Sit a round out and watch, or leave for a new shoe"),
    ),
    "Playing": (
        ("hit stand double split surrender", "Hit, stand, double, split, surrender"),
        ("insure even_money decline", "Insure, take even money, or say no"),
        ("amount", "Double or insure for less"),
        ("hint values why", "A hint, what each play is worth, or why"),
        ("values", "For a counter, also what each side bet is worth now"),
        ("count", "The count; from the chart, the index plays"),
    ),
    "Anywhere": (
        *((name, f"{each.title}: {each.about[0].lower()}{each.about[1:]}")
          for name, each in PAGES.items() if each.key),
        ("quit", "Quit; the game is saved, even in mid-round"),
    ),
}
# fmt: on


def _rules_in_force(rules: Rules) -> Iterator[tuple[str, str]]:
    """Each rule that is switched on and makes a difference, the unusual ones first."""
    for key, rule in sorted(RULES.items(), key=lambda each: not each[1].unusual):
        value = getattr(rules, key)
        off = value == getattr(STANDARD, key) if rule.unusual else value is False
        unoffered = (key, value) in (("surrender", "none"), ("double_on", "none"), ("max_hands", 1))
        if not (off or unoffered or rule.side_bet or rule.moot(rules) or rule.group == "Table"):
            words = "" if value is True else f": {value_words(key, rule, value)}"
            yield rule.label + words, rule.help


def _grid(rows: Iterable[Sequence[str]], width: int, *inks: Ink) -> Iterator[Sprite]:
    """Columns, of which the last wraps."""
    rows = list(rows)
    starts = [0]
    for place in range(len(inks) - 1):
        starts.append(starts[-1] + max(len(row[place]) for row in rows) + 2)
    for *cells, last in rows:
        drawn = [*map(text, cells, inks), paragraph(last, width - starts[-1], inks[-1])]
        yield overlay([Placed(x, 0, each) for x, each in zip(starts, drawn, strict=True)])


class _Topic(ScrollView, can_focus=True):
    """Scrolls through the text that `words` gives for its width."""

    DEFAULT_CSS = "_Topic { overflow-x: hidden; }"

    def __init__(self, words: Callable[[int], Iterable[Sprite]]) -> None:
        super().__init__()
        self._words, self._sprite = words, BLANK
        self._strips: dict[object, Strip] = {}

    def on_resize(self) -> None:
        self._sprite = column([BLANK, *self._words(self.outer_size.width - 4)], centred=False)
        self._strips.clear()
        self.virtual_size = Size(1, self._sprite.height)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        key = line, width, look = y + self.scroll_offset.y, self.size.width, context_of(self).look
        if key not in self._strips:
            cells = [[(" ", Ink(bg="background"))] * width]
            paint(cells, Placed(2, -line, self._sprite))
            self._strips[key] = strip_of(cells[0], look)
        return self._strips[key]


class HelpScreen(Page):
    DEFAULT_CSS = """
    HelpScreen { align-horizontal: center; }
    HelpScreen > TabBar, HelpScreen > _Topic { max-width: 120; }
    HelpScreen.-all > TabBar { display: none; }
    HelpScreen.-all > _Topic { max-width: 230; }
    """
    AUTO_FOCUS = "_Topic"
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
        self._page = _Topic(self._words)

    def body(self) -> ComposeResult:
        yield from (self._tabs, self._page)

    def on_mount(self) -> None:
        self.redraw_bars_with(self._page)

    def on_screen_resume(self) -> None:
        self._page.on_resize()

    def buttons(self) -> Sequence[KeyButton]:
        tabs = () if self.has_class("-all") else self._tabs.buttons("Next topic")
        return [*tabs, *scroll_buttons(self._page)]

    def on_resize(self) -> None:
        self.set_class(self.size.region.contains_region(_ALL_AT_ONCE.region), "-all")

    def _words(self, width: int) -> Iterable[Sprite]:
        if not self.has_class("-all"):
            return list(self._topics.values())[self._tabs.chosen](width)
        across, scene = (width - 8) // 3, []
        for place, titles in enumerate((["The game", "Hand signals"], ["Keys"], ["This table"])):
            parts: list[Sprite] = []
            for title in titles:
                heading = [text(title, ACCENT), text("─" * across, FAINT)]
                parts += [*[BLANK] * bool(parts), *heading, *self._topics[title](across)]
            scene.append(Placed(place * (across + 4), 0, column(parts, centred=False)))
        return [overlay(scene)]

    def _show_topic(self) -> None:
        self._page.scroll_home(animate=False, immediate=True)
        self._page.on_resize()

    def _key(self, key_ids: str) -> str:
        return " ".join(map(self.context.controller.key_name, key_ids.split()))

    def _game(self, width: int) -> Iterator[Sprite]:
        rules = self.table.rules
        pays = RULES["blackjack_pays"].choices[rules.blackjack_pays]
        tie = "here a tie loses" if rules.dealer_wins_ties else "a tie (a push) returns it"
        offered = {
            "double": rules.double_on != "none",
            "split": rules.max_hands != 1,
            "surrender": rules.surrender != "none",
            "insure": rules.insurance,
        }
        plays = [
            (self._key(key), name, about if offered.get(key, True) else "Not at this table.")
            for key, (name, about) in _PLAYS.items()
        ]
        start = f"To start, press {self._key('deal')} at the table. Any key hurries the cards."
        yield from (paragraph(_AIM.format(pays=pays, tie=tie), width), BLANK)
        if self.size.height >= 32:
            hands = [
                column([spread(parse_cards(cards), MEDIUM, self.look), text(name, MUTED)])
                for cards, name in list(_HANDS.items())[: 4 if width > 90 else 3]
            ]
            yield from (beside(hands, gap=4), BLANK)
        yield from _grid(plays, width, ACCENT, TEXT, MUTED)
        yield from (BLANK, paragraph(start, width), BLANK, paragraph(_HONESTLY, width, MUTED))

    def _keys(self, width: int) -> Iterator[Sprite]:
        rows = []
        for group, keys in _KEYS.items():
            for place, (key_ids, words) in enumerate(keys):
                rows.append(("" if place else group, self._key(key_ids), words))
        rows.append(("", "Ctrl+P", "The menu: every screen, lesser key, table and theme"))
        if width >= 74:
            return _grid(rows, width, MUTED, ACCENT, TEXT)
        lines = _grid((row[1:] for row in rows), width, ACCENT, TEXT)
        return (
            column([text(group, STRONG), each], centred=False) if group else each
            for (group, _, _), each in zip(rows, lines, strict=True)
        )

    def _table(self, width: int) -> Iterator[Sprite]:
        table, rules = self.table, self.table.rules
        glance = sentence(", ".join([*at_a_glance(rules), f"bets of {limits(rules)}"]))
        yield from (text(table.title, ACCENT), paragraph(table.description, width, MUTED))
        yield from (paragraph(glance, width), BLANK)
        if width >= 74:
            yield from _grid(_rules_in_force(rules), width, TEXT, MUTED)
        else:
            for name, words in _rules_in_force(rules):
                yield from (
                    text(name, TEXT),
                    beside([text("  ", TEXT), paragraph(words, width - 2, MUTED)]),
                )
        if note := counting_of(self.context.settings).system.at(rules).short_deck_note(rules.decks):
            yield from (BLANK, text("Counting", STRONG), paragraph(note, width, MUTED))
        placards = [("Bonuses", "", bonus_lines(rules))] + [
            (each.bet.title, each.bet.about, pay_lines(each)) for each in rules.side_bets.values()
        ]
        for name, words, lines in placards:
            if lines:
                yield from (BLANK, text(name, STRONG), paragraph(words, width, MUTED))
                yield from _grid(lines, width, TEXT, ACCENT)

    def _signals(self, width: int) -> Iterator[Sprite]:
        held = self.table.rules.face_down
        words = (
            "A dealer needs to see each decision, and so does the camera overhead. Never touch "
            "cards that are dealt face up, or your bet once the deal has begun. Hold face-down "
            f"cards in one hand. At this table the cards are {'held' if held else 'face up'}."
        )
        yield paragraph(words, width)
        for place, title in enumerate(("Cards face up", "Cards held")):
            yield from (BLANK, text(title, STRONG))
            if self.size.height >= 32 and not self.has_class("-all"):
                yield spread([None, None] if place else parse_cards("9H 7C"), MEDIUM, self.look)
            rows = [(play.capitalize(), signs[place]) for play, signs in SIGNALS.items()]
            yield from _grid(rows, width, ACCENT, TEXT)
