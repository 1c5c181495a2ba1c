"""The tab of tables: the presets and the player's own. The one under the cursor is chosen."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from tui_blackjack.config import tables
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.rules import RULES, Rules
from tui_blackjack.game.history import rename_played_table
from tui_blackjack.game.placard import at_a_glance, limits
from tui_blackjack.game.wording import sentence
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, fitted, overlay, paragraph, text
from tui_blackjack.ui.look import MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.settings.background_figures import BackgroundFigures, Calculation, edge_of
from tui_blackjack.ui.settings.draft import Draft
from tui_blackjack.ui.widgets.canvas import Target
from tui_blackjack.ui.widgets.dialogs import Confirm, Dialog, Prompt
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.menu import MARGIN, Menu

Answer = TypeVar("Answer")
# Heading: width. A narrow window leaves out the later ones.
_COLUMNS = {"Table": 22, " Edge": 8, "Decks": 7, "Pays": 6, "Soft 17": 9, "Bets": 13,
            "Surrender": 11, "Double on": 15, "Hole card": 19}  # fmt: skip


class TablesTab(Menu[Preset]):
    DETAILS_HEIGHT = 4

    def __init__(self, draft: Draft, figures: BackgroundFigures, notices: list[str]) -> None:
        super().__init__(lambda: draft.edit(table=self.current.name, rules=self.current.rules))
        self._draft, self._figures = draft, figures
        self._read_files(notices)
        # Edited rules keep a row of their own, so that looking at other tables does not lose them.
        self._edited: Preset | None = None
        self.reload()

    def reload(self) -> None:
        table = self._saved.get(self._draft.now.table)
        if not table or table.rules != self._draft.now.rules:
            table = self._edited = tables.current_table(self._draft.now)
        listed = [*filter(None, [self._edited]), *self._saved.values()]
        if listed != self.items or table != self.current:
            self.fill(listed, listed.index(table))

    def group_of(self, item: Preset) -> str:
        return "edited" if item is self._edited else "own" if self._is_own(item) else "presets"

    def _is_own(self, table: Preset) -> bool:
        return table is not self._edited and table.name in self._own_names

    def header(self, width: int) -> list[Placed]:
        headings = _in_columns([(heading, MUTED) for heading in _COLUMNS], width - MARGIN - 1)
        return [Placed(MARGIN, 0, headings)]

    def row(self, item: Preset, here: bool, width: int) -> Sprite:
        rules, edge = item.rules, self._figures.get(edge_of(item.rules))
        cells = (
            str(rules.decks),
            rules.blackjack_pays,
            "hits" if rules.hit_soft_17 else "stands",
            limits(rules),
            rules.surrender.split("-")[0].replace("none", "-"),
            RULES["double_on"].choices[rules.double_on],
            RULES["hole_card"].choices[rules.hole_card],
        )
        return _in_columns(
            [
                (item.title, STRONG if here else TEXT),
                ("    …" if edge is None else f"{edge:.2%}", STRONG),
                *((cell, TEXT if here else MUTED) for cell in cells),
            ],
            width - (not self.show_vertical_scrollbar),
        )

    def details(self, width: int, targets: list[Target]) -> list[Placed]:
        table = self.current
        words = table.description or table.title
        if table is self._edited:
            words = "Rules of your own making. Save them to keep them under a name."
        about = paragraph(words, width - 2, most=2)
        glance = paragraph(", ".join(at_a_glance(table.rules)), width - 2, MUTED, 3 - about.height)
        return [Placed(1, 1, about), Placed(1, 1 + about.height, glance)]

    def wanted(self) -> Iterator[Calculation[Any]]:
        return (edge_of(table.rules) for table in self.items)

    def buttons(self, label: str = "") -> list[KeyButton]:
        own = partial(
            KeyButton, enabled=self._is_own(self.current), why_not="Only a table that you saved"
        )
        return [
            self.save_button(),
            own(["f2"], "Rename", self._rename),
            own(["delete", "backspace"], "Delete", self._delete),
            *super().buttons(),
        ]

    def save_button(self) -> KeyButton:
        return KeyButton(["ctrl+s"], "Save as", self._save)

    def _ask(self, dialog: Dialog[Answer], then: Callable[[Answer], object]) -> None:
        def answered(answer: Answer) -> None:
            try:
                then(answer)
            except BlackjackError as error:
                self.notify(sentence(str(error)), severity="error", markup=False)

        dialog.ask(self.app, answered)

    def _save(self) -> None:
        name = self._draft.now.table
        title = self._saved[name].title if name in self._own_names else ""
        question = "A name for these rules. They are kept as a small file that you can share."
        self._ask(Prompt("Save table", question, tables.checked_title, title), self._save_as)

    def _save_as(self, title: str) -> None:
        def write(_: bool = True) -> None:
            table = tables.save_table(title, self._draft.now.rules)
            self._edited = None
            self._files_changed(table.name, table, table.rules)

        if other := tables.own_table_titled(title):
            question = f"Replace the rules of {other.title}?"
            self._ask(Confirm("Replace table", question, "Replace"), write)
        else:
            write()

    def _rename(self) -> None:
        old, draft = self.current, self._draft

        def renamed(new: Preset) -> None:
            rename_played_table(draft.context.game, old.title, new.title)
            draft.context.choices.follow_renaming(old.name, new.name)
            if draft.before.table == old.name:
                draft.before = replace(draft.before, table=new.name)
            self._files_changed(old.name, new)

        rename = partial(tables.rename_table, old.name)
        self._ask(
            Prompt("Rename table", f"A new name for {old.title}.", rename, old.title), renamed
        )

    def _delete(self) -> None:
        table = self.current

        def delete(_: bool) -> None:
            tables.delete_table(table.name)
            self._files_changed(table.name, None)

        self._ask(Confirm("Delete table", f"Delete {table.title} for good?", "Delete"), delete)

    def _files_changed(
        self, old_name: str, table: Preset | None, new_rules: Rules | None = None
    ) -> None:
        """Files change at once and Escape cannot undo that, so the table in force follows."""
        draft = self._draft
        self._read_files([])
        if self._edited and self._edited.name == old_name:
            self._edited = None
        if draft.before.table == old_name:
            draft.apply_table(table.name if table else "standard", new_rules or draft.before.rules)
        name = table.name if table else draft.before.table
        draft.now = replace(draft.now, table=name, rules=(table or draft.before).rules)
        draft.edit()

    def _read_files(self, notices: list[str]) -> None:
        self._saved = tables.all_tables(notices)
        self._own_names = {name for name in self._saved if not tables.is_preset(name)}


def _in_columns(cells: Sequence[tuple[str, Ink]], width: int) -> Sprite:
    parts, x = [], 0
    for (words, ink), room in zip(cells, _COLUMNS.values(), strict=True):
        if x + room - 2 <= width:
            parts.append(Placed(x, 0, text(fitted([words], room - 1), ink)))
        x += room
    return overlay(parts)
