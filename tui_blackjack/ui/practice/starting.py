"""Starts a drill: opens its page, with its source of questions."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from textual.app import App

from tui_blackjack.coach.coach import counting_of
from tui_blackjack.config.indices import chosen_strategy
from tui_blackjack.engine.presets import Preset
from tui_blackjack.practice.catalogue import STUDY, Drill
from tui_blackjack.practice.drills import (
    FILTERS,
    ChangingDrill,
    DrillSeat,
    FilteredDrill,
    LeakDrill,
    StudyDrill,
)
from tui_blackjack.practice.exam import Exam
from tui_blackjack.practice.index_drill import IndexDrill
from tui_blackjack.ui.practice.countdown_page import CountdownPage
from tui_blackjack.ui.practice.hands_page import HandsPage, Maker
from tui_blackjack.ui.practice.number_pages import TrayPage, TrueCountPage
from tui_blackjack.ui.practice.rehearsal_page import RehearsalPage
from tui_blackjack.ui.widgets.page import Page
from tui_blackjack.ui.widgets.picker import table_picker

_PAGES: dict[str, Callable[[Drill], Page]] = {
    "countdown": partial(CountdownPage, at_a_time=1),
    "countdown-2": partial(CountdownPage, at_a_time=2),
    "countdown-3": partial(CountdownPage, at_a_time=3),
    "tray": TrayPage,
    "true-count": TrueCountPage,
}


def start(menu: Page, drill: Drill, table: Preset) -> None:
    app, settings = menu.app, menu.context.settings

    def indices(seat: DrillSeat, report: Callable[[float], None]) -> IndexDrill:
        chosen = chosen_strategy(seat.rules, counting_of(settings), settings.indices, report)
        return IndexDrill(seat, chosen.indices)

    makers: dict[str, Maker] = {
        **dict.fromkeys(FILTERS, lambda seat, report: FilteredDrill(seat, drill.name)),
        "leaks": lambda seat, report: LeakDrill(seat),
        "exam": lambda seat, report: Exam(seat),
        "indices": indices,
    }
    if drill.name == "casinos":
        _change_casinos(app, drill, table)
    elif drill.name == "rehearsal":
        app.push_screen(RehearsalPage(drill, table))
    elif drill.name in makers:
        app.push_screen(HandsPage(drill, makers[drill.name]))
    else:
        app.push_screen(_PAGES[drill.name](drill))


def study(app: App[Any], cells: Collection[tuple[str, int]]) -> None:
    """Takes the place of the menu, so that Escape goes back to where the cells came from."""
    app.switch_screen(HandsPage(STUDY, lambda seat, report: StudyDrill(seat, cells)))


def _change_casinos(app: App[Any], drill: Drill, here: Preset) -> None:
    """The destination comes first, since a player who is getting ready already sits at it."""

    def ask_where_from(new: Preset) -> None:
        picker = table_picker("The table you know already", here, leave_out=new)
        picker.ask(app, partial(begin, new))

    def begin(new: Preset, known: Preset) -> None:
        def make(seat: DrillSeat, report: Callable[[float], None]) -> ChangingDrill:
            return ChangingDrill(seat, known.rules, known.title)

        app.push_screen(HandsPage(drill, make, new, coming_from=known.title))

    table_picker("The table you are going to", here).ask(app, ask_where_from)
