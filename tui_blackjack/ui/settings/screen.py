"""The settings screen. Changes go into a draft, which Enter applies and Escape drops."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from tui_blackjack.config.preferences import PREFERENCES
from tui_blackjack.config.settings import Settings
from tui_blackjack.config.systems import all_systems
from tui_blackjack.config.themes import all_themes
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.money import format_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.wording import sentence
from tui_blackjack.storage.state import BUY_IN
from tui_blackjack.ui.look import FAINT, Ink
from tui_blackjack.ui.settings.edge_line import edge_lines
from tui_blackjack.ui.settings.edges import BackgroundEdges
from tui_blackjack.ui.settings.lines import Line, Lines, Piece
from tui_blackjack.ui.settings.preview import Preview
from tui_blackjack.ui.settings.row_section import RowSection
from tui_blackjack.ui.settings.rows import Row, key_rows, preference_rows
from tui_blackjack.ui.settings.rule_section import RuleSection
from tui_blackjack.ui.settings.section import Section
from tui_blackjack.ui.settings.table_section import TableSection
from tui_blackjack.ui.widgets.choices import TabBar, list_buttons
from tui_blackjack.ui.widgets.dialogs import Confirm, Dialog
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page

Answer = TypeVar("Answer")


class SettingsScreen(Page):
    DEFAULT_CSS = """
    SettingsScreen { align-horizontal: center; }
    SettingsScreen > Vertical { max-width: 124; }
    SettingsScreen #list { height: 1fr; }
    SettingsScreen #details { height: 4; }
    SettingsScreen.wide.rules #details { height: 3; }
    SettingsScreen #edge { height: 2; }
    SettingsScreen Preview, SettingsScreen.edgeless #edge { display: none; }
    SettingsScreen.previewing Preview { display: block; }
    SettingsScreen.previewing #list { height: 5; }
    """

    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (110, "wide")]  # noqa: RUF012

    heading = "Settings"
    back_label = "Cancel"

    def __init__(self) -> None:
        super().__init__()
        self.before = self.draft = self.context.settings
        self.picked: set[str] = set()  # saved even if they end as they began: a flag's, maybe
        self.notices: list[str] = []
        self.edges = BackgroundEdges(self, super().redraw)
        self._named = {
            "theme": {name: each.title for name, each in all_themes(self.notices).items()},
            "count_system": {name: each.title for name, each in all_systems(self.notices).items()},
        }
        self.tables = TableSection(self)
        self._look = RowSection(self, "Look", partial(self._preferences, "Look"))
        self.sections: list[Section] = [
            self.tables,
            RuleSection(self),
            RowSection(self, "Play", self._play_rows),
            RowSection(self, "Coach", partial(self._preferences, "Coach", "Counting")),
            self._look,
            RowSection(self, "Keys", lambda: key_rows(self.draft, self.before)),
        ]
        self.section = self.sections[0]
        self._tabs = TabBar([section.title for section in self.sections], self._show_section)

    def body(self) -> ComposeResult:
        with Vertical():
            yield self._tabs
            yield Lines(lambda width, height: self.section.lines(width, height), "list")
            yield Preview()
            yield Lines(self._details, "details")
            yield Lines(self._edge, "edge")

    def on_mount(self) -> None:
        for notice in self.notices:
            self.notify(notice, severity="warning", markup=False, timeout=8)
        self.edit(self.draft)

    def on_unmount(self) -> None:
        self.context.preview(None)

    def own_table(self) -> Preset:
        return self.tables.chosen

    def edit(self, draft: Settings) -> None:
        old, self.draft = self.draft, draft
        self.picked |= draft.differences(old).keys() & PREFERENCES.keys()
        if _looks(old) != _looks(draft):
            self.context.preview(draft)
        self.tables.follow_draft()
        self.subheading = self.tables.chosen.title
        if draft == self.before:
            self.note = ""
        elif self.context.game.question and draft.rules != self.before.rules:
            self.note = "New rules start with the next round"
        else:
            self.note = "Enter applies your changes"
        self.redraw()

    def redraw(self) -> None:
        if self.section.shows_edge:
            self.edges.want([self.draft.rules, self.before.rules, *self.section.wanted_edges()])
        super().redraw()

    def ask(self, dialog: Dialog[Answer], then: Callable[[Answer], object]) -> None:
        def answered(answer: Answer) -> None:
            try:
                then(answer)
            except BlackjackError as error:
                self.notify(sentence(str(error)), severity="error", markup=False)

        dialog.ask(self.app, answered)

    def apply_now(self, table: str, rules: Rules) -> None:
        self.before = replace(self.before, table=table, rules=rules)
        self.context.change_settings(table=table, rules=rules)
        self.context.preview(self.draft)

    def buttons(self) -> Sequence[KeyButton]:
        return [
            *self.section.buttons(),
            *self._tabs.buttons("Next tab", arrows=False),
            *list_buttons(self.section.move, self.section.page),
            KeyButton(["enter"], "Apply", self._apply, right=True),
            KeyButton(self.context.keys["quit"], "", self._quit),
        ]

    def _quit(self) -> None:
        if self.draft == self.before:
            self.app.exit()
        else:
            question = Confirm("Quit", "Quit without applying your changes?", "Quit")
            self.ask(question, lambda _: self.app.exit())

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.section.select(min(self.section.cursor + 1, len(self.section.groups()) - 1))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.section.select(max(self.section.cursor - 1, 0))

    def _apply(self) -> None:
        # Only what was changed here: a screen opened on top of this one may have changed more.
        picked = {key: getattr(self.draft, key) for key in self.picked}
        if self.section is self.tables and not (
            self.context.choices.visiting or self.draft != self.before
        ):
            picked["table"] = self.draft.table
        self.context.change_settings(**picked | self.draft.differences(self.before))
        self.dismiss()

    def _show_section(self) -> None:
        section = self.section = self.sections[self._tabs.chosen]
        self.set_class(section is self._look, "previewing")
        self.set_class(isinstance(section, RuleSection), "rules")
        self.set_class(not section.shows_edge, "edgeless")
        self.redraw()

    def _details(self, width: int, height: int) -> list[Line]:
        rule = Piece(1, "─" * (width - 2), FAINT)
        return [[rule], *self.section.details(width)]

    def _edge(self, width: int, height: int) -> list[Line]:
        bet = self.context.game.usual_bet
        lines = edge_lines(self.edges, self.draft.rules, self.before.rules, bet)
        return [[Piece(0, " " * width, Ink(bg="surface")), *line] for line in lines]

    def _preferences(self, *groups: str) -> Iterator[Row]:
        return preference_rows(self.draft, self.before, groups, self._named)

    def _play_rows(self) -> Iterator[Row]:
        yield from self._preferences("Play")
        yield Row(
            group="Bankroll",
            label="Reset the bankroll",
            value=f"back to {format_money(BUY_IN)}",
            help="Start again with a new player's chips. Your history and statistics are kept.",
            moot="Finish this round first." if self.context.game.question else None,
            run=self._reset_bankroll,
        )

    def _reset_bankroll(self) -> None:
        def reset(_: bool) -> None:
            self.context.game.reset_bankroll()
            self.context.change_settings()
            self.notify(f"Your bankroll is {format_money(BUY_IN)}.")

        now = format_money(self.context.game.people[0].bankroll)
        question = f"Go from {now} back to {format_money(BUY_IN)}? This cannot be undone."
        self.ask(Confirm("Reset the bankroll", question, "Reset"), reset)


def _looks(settings: Settings) -> tuple[object, ...]:
    return settings.theme, settings.four_colour, settings.ascii_only
