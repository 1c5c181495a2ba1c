"""The page before a tournament: for a stop of the tour, for a daily shoe, and for any table."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from textual.app import ComposeResult

from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.presets import Preset
from tui_blackjack.game.wording import sentence
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.tournament import entering
from tui_blackjack.tournament.briefing import Briefing, briefing
from tui_blackjack.tournament.contests import (
    STOPS,
    Contest,
    daily_contest,
    line_to_share,
    rivals_for,
    single_contest,
)
from tui_blackjack.tournament.controller import TournamentController
from tui_blackjack.tournament.wording import how_far, terms_of
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    centred,
    column,
    paragraph,
    spaced,
    text,
)
from tui_blackjack.ui.look import GOOD, MUTED, STRONG
from tui_blackjack.ui.table.screen import TableScreen
from tui_blackjack.ui.tour.opening_card import company, two_columns
from tui_blackjack.ui.tour.results import ResultsPage, copy_button, cup_sprite
from tui_blackjack.ui.tour.road_map import landmark
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.dialogs import Confirm, Prompt
from tui_blackjack.ui.widgets.key_bar import BOTH_ARROWS, KeyButton
from tui_blackjack.ui.widgets.picker import table_picker
from tui_blackjack.ui.widgets.solving_page import SolvingPage
from tui_blackjack.ui.widgets.top_line import say_on_top

_WIDEST = 124


class ContestPage(SolvingPage[Briefing]):
    """Subclasses give `offered`. The table and then the results open over this page."""

    DEFAULT_CSS = "ContestPage > Drawing { height: 1fr; }"
    contest: Contest
    _sheet, _sheets = 0, 1  # of the rules and plays

    def offered(self) -> Contest:
        raise NotImplementedError

    @property
    def saved(self) -> SavedGame:
        return self.context.game.saved

    def body(self) -> ComposeResult:
        self._read_saved()
        yield Drawing(self._scene)

    def on_screen_resume(self) -> None:
        self._read_saved()
        super().on_screen_resume()
        self.redraw()

    def _read_saved(self) -> None:
        self._sheet = 0
        self.contest = entering.as_begun(self.offered(), self.saved)
        self.begun = entering.unfinished(self.contest, self.saved)
        self.heading, self.subheading = self.contest.title, f"{self.contest.table.title} rules"

    def own_table(self) -> Preset:
        return self.contest.table

    def work(self) -> Callable[[], Briefing]:
        return partial(briefing, self.contest.table.rules)

    def buttons(self) -> Sequence[KeyButton]:
        keys, why_not = self.context.keys, entering.why_closed(self.contest, self.saved)
        label = "Resume" if self.begun else "Play"
        cells = self.content.cells if self.content else ()
        drill = partial(self.context.open, "practice", cells=cells)
        return [
            KeyButton(["enter", "space"], label, self._play, not why_not, why_not=why_not),
            KeyButton(["down"], "More" * (self._sheets > 1), partial(self._turn_sheet, 1)),
            KeyButton(["up"], "", partial(self._turn_sheet, -1)),
            *self.own_buttons(),
            KeyButton(keys["chart"], "Chart", partial(self.context.open, "chart"), spare=2),
            *([KeyButton(keys["practice"], "Drill", drill, spare=1)] if cells else []),
        ]

    def own_buttons(self) -> Sequence[KeyButton]:
        if self.begun:
            return [KeyButton(["delete", "backspace"], "Give up", self._ask_to_give_up)]
        return [KeyButton(["f"], "Friends", self._ask_friends)]

    def lead(self, width: int) -> Sprite:
        """The words above the rules."""
        return paragraph(self.contest.about or self.contest.table.title, width, STRONG)

    def emblem(self, rows: int) -> Sprite | None:
        """A picture for above the words, if one fits in `rows`."""
        return cup_sprite(self.look) if rows >= 3 and self.look.blocks else None

    def finished(self, goes_on: bool) -> None:
        """Called when the player leaves the results."""

    def _turn_sheet(self, step: int) -> None:
        self._sheet += step
        self.redraw()

    def _play(self) -> None:
        try:
            tournament = entering.enter(self.contest, self.context.game)
        except BlackjackError as error:
            say_on_top(self, sentence(str(error)))
            return
        controller = TournamentController(tournament, self.context.choices)

        def show_results() -> None:
            entering.forget(self.contest, self.saved)
            self.app.pop_screen()
            goes_on = tournament.note.cards[PLAYER].goes_on
            self.app.push_screen(ResultsPage(tournament), lambda _: self.finished(goes_on))

        controller.show_results = partial(self.app.call_next, show_results)
        self.app.push_screen(TableScreen(controller))

    def _ask_friends(self) -> None:
        def invite(friends: tuple[str, ...]) -> None:
            entering.invite(home, friends)
            self.redraw()

        home, now = self.context.game, ", ".join(entering.friends_in(self.contest, self.saved))
        question = (
            "Up to four names, with commas between. Each takes a rival's seat. "
            "Leave it empty to play alone."
        )
        Prompt(
            "Friends", question, lambda words: entering.read_friends(home, words.split(",")), now
        ).ask(self.app, invite)

    def _ask_to_give_up(self) -> None:
        def give_up(yes: bool) -> None:
            entering.forget(self.contest, self.saved)
            self.on_screen_resume()

        question = "Give up this tournament? A new one has other cards."
        Confirm("Give up", question, "Give up").ask(self.app, give_up)

    def _company(self, width: int) -> Sprite:
        if self.begun and self.begun.state:
            others = self.begun.state.people[1:]
            friends = [each.name for each in others if not each.style]
            return company(friends, [each.name for each in others if each.style], width)
        friends = list(entering.friends_in(self.contest, self.saved))
        rivals = rivals_for(self.contest, [PLAYER, *friends], "") if self.contest.rivals else []
        return company(friends, [each for each in rivals if each in self.contest.rivals], width)

    def _scene(self, width: int, height: int) -> list[Placed]:
        if not self.content:
            return [centred(text("Working out this table's plays…", MUTED), width, height)]
        across = min(width - 2 - 4 * (width >= 100), _WIDEST)
        terms = how_far(self.begun) if self.begun else terms_of(self.contest)
        top, *bottom = self.lead(across), self._company(across), paragraph(terms, across, MUTED)
        room = height - sum(each.height + 1 for each in (top, *bottom)) - 2
        sheets = two_columns(self.content, across, room)
        if len(sheets) != self._sheets:
            self._sheets = len(sheets)
            self.call_later(self.redraw_bars)
        card = spaced([top, sheets[self._sheet % len(sheets)], *bottom])
        card = Sprite(across, card.rows)
        if emblem := self.emblem(height - card.height - 3):
            card = column([emblem, BLANK, card])
        return [centred(card, width, height)]


class StopPage(ContestPage):
    back_label = "Map"

    def __init__(self, stop: int) -> None:
        super().__init__()
        self._stop = stop
        self.note = f"stop {stop + 1} of {len(STOPS)}"

    def offered(self) -> Contest:
        return STOPS[self._stop]

    def emblem(self, rows: int) -> Sprite | None:
        return landmark(self._stop, min(rows // 5, 3), self.look) if rows >= 5 else None

    def finished(self, goes_on: bool) -> None:
        if goes_on:
            self.app.pop_screen()


class DailyPage(ContestPage):
    def __init__(self, day: date | None = None) -> None:
        super().__init__()
        self._day = day or date.today()

    def offered(self) -> Contest:
        self._day = min(self._day, date.today())
        return daily_contest(self._day)

    def own_buttons(self) -> Sequence[KeyButton]:
        first, later = self.contest.record(self.saved).first, self._day < date.today()
        return [
            *([copy_button(self, line_to_share(self._day, first))] if first else []),
            KeyButton([BOTH_ARROWS, "right"], "Day", partial(self._turn, int(later))),
            KeyButton(["left"], "", partial(self._turn, -1), self._day > date.min),
        ]

    def lead(self, width: int) -> Sprite:
        if why := entering.why_closed(self.contest, self.saved):
            return paragraph(sentence(why), width, STRONG)
        if first := self.contest.record(self.saved).first:
            again = text("That was the try that counts. Another is just for fun.", MUTED)
            share = paragraph(line_to_share(self._day, first), width, GOOD)
            return column([share, again], centred=False)
        return super().lead(width)

    def _turn(self, days: int) -> None:
        if not days:
            say_on_top(self, "Tomorrow's shoe opens tomorrow.")
        self._day += timedelta(days)
        self.on_screen_resume()


class SinglePage(ContestPage):
    """A tournament at any table: the player's own, until another is picked."""

    _table: Preset | None = None

    def offered(self) -> Contest:
        return single_contest(self._table or self.context.game.table)

    def own_buttons(self) -> Sequence[KeyButton]:
        table = [] if self.begun else [KeyButton(["t"], "Table", self._ask_table)]
        return [*table, *super().own_buttons()]

    def _ask_table(self) -> None:
        def choose(table: Preset) -> None:
            self._table = table
            self.on_screen_resume()

        first = self._table or self.context.game.table
        table_picker("The tournament's table", first).ask(self.app, choose)
