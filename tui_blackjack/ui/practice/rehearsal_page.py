"""Before a dress rehearsal: choose the table and the pace, and see what will be marked."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from time import monotonic

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Vertical

from tui_blackjack.config.indices import chosen_strategy
from tui_blackjack.config.preferences import PREFERENCES
from tui_blackjack.config.tables import all_tables
from tui_blackjack.engine.money import dollars, format_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.game.rehearsal import RehearsalController
from tui_blackjack.practice.catalogue import Drill
from tui_blackjack.practice.rehearsal_terms import RehearsalTerms
from tui_blackjack.practice.scores import Score
from tui_blackjack.progress.readiness import rehearsal_note
from tui_blackjack.strategy.counting.index_plays import Strategy
from tui_blackjack.strategy.counting.systems import format_count
from tui_blackjack.ui.drawing.gauges import waiting
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    beside,
    column,
    fitted,
    paragraph,
    text,
)
from tui_blackjack.ui.look import ACCENT, BAD, FAINT, MUTED, STRONG
from tui_blackjack.ui.practice.drill_page import DrillPage
from tui_blackjack.ui.practice.rehearsal_scorecard import RehearsalScorecard
from tui_blackjack.ui.practice.rehearsal_table import SWEPT_AFTER, RehearsalTable
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.form import Field, Form
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.picker import table_picker
from tui_blackjack.words import counted


class RehearsalPage(DrillPage[Strategy]):
    AUTO_FOCUS = "Form"
    DEFAULT_CSS = """
    RehearsalPage { align: center middle; }
    RehearsalPage > Vertical { max-width: 94; max-height: 20; padding-top: 1; }
    RehearsalPage Form { height: 4; }
    RehearsalPage Drawing { height: 1fr; }
    """
    note = "your bankroll is not at stake"

    def __init__(self, drill: Drill, table: Preset) -> None:
        super().__init__(drill)
        pace = self.context.settings.pace
        self._table, self._pace = table, pace if pace in SWEPT_AFTER else "fast"
        self._tables = {each.title: each for each in (*all_tables([]).values(), table)}
        self._form = Form(self._fields, self.on_screen_resume, (0, 14, 24), self._aside)

    @property
    def terms(self) -> RehearsalTerms:
        return RehearsalTerms(self._table, self.context.settings, self._pace)

    def own_table(self) -> Preset:
        return self._table

    def body(self) -> ComposeResult:
        self._form.reload()
        yield Vertical(self._form, Drawing(self._scene))

    def on_screen_resume(self) -> None:
        self._form.reload()
        super().on_screen_resume()
        self.redraw()

    def work(self) -> Callable[[], Strategy]:
        terms = self.terms
        indices = 0 if terms.table.rules.shuffle != "cut-card" else terms.player.indices
        return partial(chosen_strategy, terms.table.rules, terms.counting, indices, self.report)

    def buttons(self) -> Sequence[KeyButton]:
        why_not = self.terms.why_not or (None if self.content else "Your index plays are coming.")
        return [
            KeyButton(["enter"], "Sit down", self._sit_down, not why_not, why_not=why_not),
            *self._form.buttons("Choose"),
            KeyButton(self.context.keys["count"], "Index plays", self._indices, spare=2),
        ]

    def _indices(self) -> None:
        self.context.open("indices")

    def _fields(self) -> Iterator[Field]:
        terms, settings = self.terms, self.context.settings
        picker = partial(table_picker, "The table to rehearse at", self._table)
        yield Field(
            "Table", self._table.title, {title: title for title in self._tables},
            lambda title: self._move_to(self._tables[title]), self._table.description,
            run=lambda: picker().ask(self.app, self._move_to),
        )  # fmt: skip
        yield Field(
            "Dealer's pace", self._pace, {pace: pace for pace in SWEPT_AFTER},
            partial(setattr, self, "_pace"),
            f"cards are swept after {SWEPT_AFTER[self._pace]:g} s", is_scale=True,
        )  # fmt: skip
        unit = format_money(dollars(settings.ramp_unit or terms.table.rules.min_bet))
        ramp = str(terms.ramp)
        yield self._setting("ramp", ramp, ramp, if_unset="a usual one; you have none")
        yield self._setting("ramp_unit", unit, unit[1:], if_unset="the table's minimum")

    def _setting(self, key: str, words: str, typed: str, if_unset: str) -> Field:
        preference, value = PREFERENCES[key], getattr(self.context.settings, key)
        return Field(
            preference.label, value, {value: words}, partial(self._prefer, key),
            "from your settings" if value else if_unset, read=partial(preference.read, key),
            question=f"{preference.help} It is saved in your settings.", typed=typed,
        )  # fmt: skip

    def _aside(self, field: Field, width: int) -> Sprite:
        return text(fitted([field.help], max(width, 1)), MUTED)

    def _move_to(self, table: Preset) -> None:
        self._table = self._tables[table.title] = table
        self.on_screen_resume()

    def _prefer(self, key: str, value: object) -> None:
        self.context.change_settings(**{key: value})

    def _scene(self, width: int, height: int) -> list[Placed]:
        terms, width = self.terms, width - 4
        call = self.context.controller.key_name("call")
        about = (
            "One shoe at a full table, with no totals and no help. Bet by your ramp and play by "
            "your indices. Now and then you are asked the count, and now and then the dealer "
            f"pays you short: press {call} before the next deal. The scorecard comes at the end."
        )
        parts = [text("─" * width, FAINT), paragraph(about, width), BLANK]
        if terms.why_not:
            parts.append(paragraph(terms.why_not, width, BAD))
        elif not self.content:
            parts.append(waiting("Working out your index plays", self.progress))
        else:
            parts += [*_ramp_rows(terms, width), BLANK, _marked_by(terms, self.content, width)]
        return [Placed(2, 0, column(parts, centred=False))]

    def _sit_down(self) -> None:
        controller = RehearsalController(self.terms, self.context.choices)
        left = partial(self._left, controller, monotonic())
        self.app.push_screen(RehearsalTable(controller), lambda _: left())

    def _left(self, controller: RehearsalController, began: float) -> None:
        controller.finish()
        marks, whole = controller.marks, controller.shoe_over
        if whole:
            person, table, asked = self.selected_person.name, self._table.title, marks.asked.total()
            self.start_set(asked)
            self.keep(Score(marks.right, asked, (monotonic() - began) / asked))
            self.context.game.saved.commit(
                person, rehearsal_note(table, marks.share), drill=self.drill.name, table=table,
                decisions=[replace(each, person=person) for each in controller.decisions],
            )  # fmt: skip
        if controller.game.rounds:
            self.app.push_screen(RehearsalScorecard(marks, whole, self._sit_down))


def _ramp_rows(terms: RehearsalTerms, width: int) -> list[Sprite]:
    """The counts, each over its bet, on as many rows as they need."""
    steps, name = terms.ramp.steps, terms.counting.system.count_name.capitalize()
    label = column([text(name, MUTED), text("Bet", MUTED)], centred=False)
    rows = [label]
    for step, following in pairwise([*steps, None]):
        assert step
        bet = terms.bet_at(step.at)
        count = f"{format_count(step.at)} up"
        if following:
            first, last = format_count(step.at), format_count(following.at - 1)
            count = first if first == last else f"{first} to {last}"
            count = f"{last} or less" if step is steps[0] else count
        words = f"{bet.hands} x " * (bet.hands > 1) + format_money(bet.each)
        cell = column(
            [
                text(count if len(steps) > 1 else "any", ACCENT),
                text(words if bet.each else "sit out", STRONG),
            ]
        )
        if rows[-1].width + 3 + cell.width > width:
            rows.append(label)
        rows[-1] = beside([rows[-1], cell], gap=3)
    return rows


def _marked_by(terms: RehearsalTerms, strategy: Strategy, width: int) -> Sprite:
    system, player = terms.counting.system, terms.player
    start = format_count(system.initial_count(terms.table.rules.decks))
    words = f"{system.title}, from {start}. "
    if system.balanced:
        estimate = PREFERENCES["deck_estimate"].choices[player.deck_estimate]
        rounding = PREFERENCES["rounding"].choices[player.rounding]
        words += f"Judge the decks to {estimate}, and round {rounding}. "
    named = f" ({player.indices})" if isinstance(player.indices, str) else ""
    words += f"{counted(len(strategy.indices), 'index play')}{named}. "
    return paragraph(f"{words}You sit down with {format_money(terms.bankroll)}.", width, MUTED)
