"""The settings screen. Changes go into a draft, which Enter applies and Escape drops."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import Vertical

from tui_blackjack.coach.savings import ROUNDS_AN_HOUR, an_hour
from tui_blackjack.config.systems import all_systems
from tui_blackjack.config.themes import all_themes
from tui_blackjack.engine.money import Cents, format_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.game.wagers import read_bankroll
from tui_blackjack.storage.state import BUY_IN
from tui_blackjack.ui.drawing.sprite import Placed, column, line, paragraph, text
from tui_blackjack.ui.look import ACCENT, FAINT, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.settings.background_figures import BackgroundFigures, Calculation, edge_of
from tui_blackjack.ui.settings.draft import Draft
from tui_blackjack.ui.settings.fields import key_fields, preference_fields
from tui_blackjack.ui.settings.form_tabs import FormTab, RulesTab
from tui_blackjack.ui.settings.preview import Preview
from tui_blackjack.ui.settings.side_bets_tab import SideBetsTab
from tui_blackjack.ui.settings.tables_tab import TablesTab
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.dialogs import AmountPrompt, Confirm
from tui_blackjack.ui.widgets.form import Field
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page
from tui_blackjack.ui.widgets.tab_bar import TabBar


class SettingsScreen(Page):
    AUTO_FOCUS = "TablesTab"
    DEFAULT_CSS = """
    SettingsScreen { align-horizontal: center; }
    SettingsScreen > Vertical { max-width: 124; }
    SettingsScreen Menu { height: 1fr; }
    SettingsScreen #look { height: 4; }
    SettingsScreen #edge { height: 2; }
    """

    heading = "Settings"
    back_label = "Cancel"

    def __init__(self) -> None:
        super().__init__()
        draft = self.draft = Draft(self.context, self._edited)
        self._notices: list[str] = []
        self._figures = figures = BackgroundFigures(self, self._show_figures)
        self._named = {
            "theme": {name: each.title for name, each in all_themes(self._notices).items()},
            "count_system": {name: each.title for name, each in all_systems(self._notices).items()},
        }
        self._tables = TablesTab(draft, figures, self._notices)
        self._tabs: dict[str, TablesTab | FormTab] = {
            "Tables": self._tables,
            "House rules": RulesTab(draft, figures, self.redraw),
            "Play": FormTab(self._play_fields, self.redraw),
            "Coach": FormTab(partial(self._preferences, "Coach", "Counting"), self.redraw),
            "Look": FormTab(partial(self._preferences, "Look"), self.redraw),
            "Keys": FormTab(partial(key_fields, draft), self.redraw),
            "Side bets": SideBetsTab(draft, figures, self.redraw),
        }
        self._tabs["Look"].id = "look"
        self.tab = self._tabs["Tables"]
        self._tab_bar = TabBar(list(self._tabs), self._show_tab)
        self._preview, self._edge = Preview(), Drawing(self._edge_scene, "edge")
        self._details = Drawing(self._details_scene, "details")

    def body(self) -> ComposeResult:
        with Vertical():
            yield self._tab_bar
            yield Drawing(lambda width, _: self.tab.header(width))
            yield from (*self._tabs.values(), self._preview, self._details, self._edge)

    def on_mount(self) -> None:
        for notice in self._notices:
            self.notify(notice, severity="warning", markup=False, timeout=8)
        self._show_tab()

    def on_unmount(self) -> None:
        self.context.preview(None)

    def own_table(self) -> Preset:
        return self._tables.current

    def buttons(self) -> Sequence[KeyButton]:
        return [
            *self.tab.buttons(),
            *([self._tables.save_button()] if isinstance(self.tab, RulesTab | SideBetsTab) else []),
            *self._tab_bar.buttons("Next tab", arrows=False),
            KeyButton(["enter"], "Apply", self._apply, right=True),
            KeyButton(self.context.keys["quit"], "", self._quit),
        ]

    def redraw(self) -> None:
        if self._edge.display:
            self._figures.want(self._wanted)
        super().redraw()

    def _wanted(self) -> Iterator[Calculation[Any]]:
        yield from (edge_of(self.draft.now.rules), edge_of(self.draft.before.rules))
        yield from self.tab.wanted()

    def _show_figures(self) -> None:
        self.tab.redraw()
        super().redraw()

    def _show_tab(self) -> None:
        self.tab = list(self._tabs.values())[self._tab_bar.chosen]
        for tab in self._tabs.values():
            tab.display = tab is self.tab
        self._preview.display = self.tab is self._tabs["Look"]
        self._edge.display = isinstance(self.tab, TablesTab | RulesTab | SideBetsTab)
        self._details.styles.height = self.tab.DETAILS_HEIGHT
        self._edited()

    def _edited(self) -> None:
        draft = self.draft
        for tab in {self._tables, self.tab}:
            tab.reload()
        self.subheading = self._tables.current.title
        if self.context.game.question and draft.now.rules != draft.before.rules:
            self.note = "New rules start with the next round"
        else:
            self.note = "Enter applies your changes" if draft.differs else ""
        self.redraw()

    def _apply(self) -> None:
        if self.tab is self._tables and not self.context.choices.visiting:
            self.draft.picked.add("table")  # which mends a file that names a deleted one
        self.draft.apply()
        self.dismiss()

    def _quit(self) -> None:
        if self.draft.differs:
            question = Confirm("Quit", "Quit without applying your changes?", "Quit")
            question.ask(self.app, lambda _: self.app.exit())
        else:
            self.app.exit()

    def _details_scene(self, width: int, height: int) -> list[Placed]:
        scene = [Placed(1, 0, text("─" * (width - 2), FAINT))]
        now, before = self.draft.now, self.draft.before
        lost_ramp = before.ramp and not now.ramp and now.count_system != before.count_system
        if lost_ramp and getattr(self.tab.current, "key", "") == "count_system":
            old, new = (self._named["count_system"].get(s.count_system) for s in (before, now))
            words = (
                f"The ramp {before.ramp} was for {old}, so it is cleared. "
                f"Give one for {new}, or take one from Simulate."
            )
            return [*scene, Placed(1, 1, paragraph(words, width - 2, ACCENT))]
        return [*scene, *self.tab.details(width, self._details.targets)]

    def _edge_scene(self, width: int, height: int) -> list[Placed]:
        """The house edge of the rules being edited, and what it comes to in an hour."""
        draft = self.draft
        edge, was = (self._figures.get(edge_of(each.rules)) for each in (draft.now, draft.before))
        parts = [("House edge ", TEXT), ("…" if edge is None else f"{edge:.2%}", ACCENT)]
        if edge is not None:
            if was is not None and f"{was:.2%}" != f"{edge:.2%}":
                parts.append((f" (was {was:.2%})", Ink("bad" if edge > was else "good")))
            cost = an_hour(edge, draft.usual_bet)
            parts += [
                ("  You lose " if cost >= 0 else "  You win ", TEXT),
                (format_money(abs(cost)), STRONG),
                (f" an hour at {format_money(draft.usual_bet)} a hand", TEXT),
            ]
        basis = f"The main bet, on average, with basic strategy and {ROUNDS_AN_HOUR} hands an hour."
        band = column([text(" " * width, Ink(bg="surface"))] * height)
        return [Placed(0, 0, band), Placed(1, 0, line(*parts)), Placed(1, 1, text(basis, MUTED))]

    def _preferences(self, *groups: str) -> Iterator[Field]:
        return preference_fields(self.draft, groups, self._named)

    def _play_fields(self) -> Iterator[Field]:
        yield from self._preferences("Play")
        in_round = "Finish this round first." if self.context.game.question else None
        now = self.context.game.people[0].bankroll
        yield Field(
            "Set the bankroll",
            now,
            {now: format_money(now)},
            help="Type any amount, to suit your bets. Progress does not count it as won or lost.",
            group="Bankroll",
            run=self._ask_bankroll,
            moot=in_round,
        )
        yield Field(
            "Reset the bankroll",
            BUY_IN,
            {BUY_IN: f"back to {format_money(BUY_IN)}"},
            help="Start again with a new player's chips. Your history and statistics are kept.",
            group="Bankroll",
            run=self._confirm_reset,
            moot=in_round,
        )

    def _ask_bankroll(self) -> None:
        question = "How many dollars? This takes the place of your chips, and cannot be undone."
        AmountPrompt("Set the bankroll", question, read_bankroll).ask(self.app, self._set_bankroll)

    def _confirm_reset(self) -> None:
        now = format_money(self.context.game.people[0].bankroll)
        question = f"Go from {now} back to {format_money(BUY_IN)}? This cannot be undone."
        reset = Confirm("Reset the bankroll", question, "Reset")
        reset.ask(self.app, lambda _: self._set_bankroll(BUY_IN))

    def _set_bankroll(self, amount: Cents) -> None:
        self.context.game.reset_bankroll(amount)
        self.context.change_settings()
        self.notify(f"Your bankroll is {format_money(amount)}.")
        self.redraw()
