"""The tab of tables: the presets and the player's own. The one under the cursor is chosen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tui_blackjack.config import tables
from tui_blackjack.engine.presets import PRESETS, Preset
from tui_blackjack.engine.rules import RULES, Rules
from tui_blackjack.game.history import rename_played_table
from tui_blackjack.game.placard import at_a_glance, limits
from tui_blackjack.ui.drawing.sprite import fitted
from tui_blackjack.ui.look import MUTED, STRONG, TEXT
from tui_blackjack.ui.settings.lines import Line, Piece, ending_at, wrapped
from tui_blackjack.ui.settings.section import Section
from tui_blackjack.ui.widgets.dialogs import Confirm, Prompt
from tui_blackjack.ui.widgets.key_bar import KeyButton

if TYPE_CHECKING:
    from tui_blackjack.ui.settings.screen import SettingsScreen

# Heading: width. A narrow window leaves out the later ones.
_COLUMNS = {"Decks": 7, "Pays": 6, "Soft 17": 9, "Bets": 13, "Surrender": 11, "Double on": 15,
            "Hole card": 19}  # fmt: skip
_TITLE_X, _EDGE_END = 2, 31


class TableSection(Section):
    title = "Tables"
    shows_edge = True

    def __init__(self, screen: "SettingsScreen") -> None:
        super().__init__(screen)
        self._saved = tables.all_tables(screen.notices)
        # Edited rules keep a row of their own, so that looking at other tables does not lose them.
        self._edited: Preset | None = None
        self._listed: list[Preset] = []
        self.follow_draft()

    @property
    def chosen(self) -> Preset:
        return self._listed[self.cursor]

    def follow_draft(self) -> None:
        table = self._saved.get(self.draft.table)
        if not table or table.rules != self.draft.rules:
            table = self._edited = tables.current_table(self.draft)
        self._listed = [*filter(None, [self._edited]), *self._saved.values()]
        self.cursor = self._listed.index(table)

    def select(self, index: int) -> None:
        table = self._listed[index]
        if self.screen.context.choices.visiting:
            self.screen.picked.add("table")
        self.screen.edit(replace(self.draft, table=table.name, rules=table.rules))

    def groups(self) -> list[str]:
        return [
            "edited" if table is self._edited else "presets" if table.name in PRESETS else "own"
            for table in self._listed
        ]

    def header(self, width: int) -> Line:
        headings = self._columns({heading: heading for heading in _COLUMNS}, width)
        return [Piece(_TITLE_X, "Table", MUTED), ending_at(_EDGE_END, "Edge", MUTED), *headings]

    def row(self, index: int, width: int, heads_group: bool) -> Line:
        table, here = self._listed[index], index == self.cursor
        rules, edge = table.rules, self.screen.edges.of(table.rules)
        cells = {
            "Decks": str(rules.decks),
            "Pays": rules.blackjack_pays,
            "Soft 17": "hits" if rules.hit_soft_17 else "stands",
            "Bets": limits(rules),
            "Surrender": rules.surrender.split("-")[0].replace("none", "-"),
            "Double on": RULES["double_on"].choices[rules.double_on],
            "Hole card": RULES["hole_card"].choices[rules.hole_card],
        }
        return [
            Piece(_TITLE_X, fitted([table.title], _EDGE_END - 8), STRONG if here else TEXT),
            ending_at(_EDGE_END, "…" if edge is None else f"{edge:.2%}", STRONG),
            *(piece._replace(ink=TEXT if here else MUTED) for piece in self._columns(cells, width)),
        ]

    def _columns(self, cells: dict[str, str], width: int) -> Iterator[Piece]:
        x = _EDGE_END + 2
        for heading, room in _COLUMNS.items():
            if x + room - 2 <= width:
                yield Piece(x, fitted([cells[heading]], room - 1), MUTED)
            x += room

    def details(self, width: int) -> list[Line]:
        table = self.chosen
        about = table.description or table.title
        if table is self._edited:
            about = "Rules of your own making. Save them to keep them under a name."
        glance = wrapped(", ".join(at_a_glance(table.rules)), width, MUTED)
        return wrapped(about, width, most=3 - len(glance)) + glance

    def wanted_edges(self) -> Iterator[Rules]:
        return (table.rules for table in self._listed)

    @property
    def _is_own(self) -> bool:
        return self.chosen is not self._edited and self.chosen.name not in PRESETS

    def buttons(self) -> Sequence[KeyButton]:
        return [
            KeyButton(["ctrl+s"], "Save as", self.save),
            KeyButton(["f2"], "Rename", self._rename, self._is_own),
            KeyButton(["delete", "backspace"], "Delete", self._delete, self._is_own),
        ]

    def save(self) -> None:
        own = self._saved.get(self.draft.table) if self.draft.table not in PRESETS else None
        question = "A name for these rules. They are kept as a small file that you can share."
        prompt = Prompt("Save table", question, tables.checked_title, own.title if own else "")
        self.screen.ask(prompt, self._save_as)

    def _save_as(self, title: str) -> None:
        if other := tables.own_table_titled(title):
            confirm = Confirm("Replace table", f"Replace the rules of {other.title}?", "Replace")
            self.screen.ask(confirm, lambda _: self._write(title))
        else:
            self._write(title)

    def _write(self, title: str) -> None:
        table = tables.save_table(title, self.draft.rules)
        self._edited = None
        self._files_changed(table.name, table, table.rules)

    def _rename(self) -> None:
        table = self.chosen
        rename = partial(tables.rename_table, table.name)
        prompt = Prompt("Rename table", f"A new name for {table.title}.", rename, table.title)
        self.screen.ask(prompt, partial(self._renamed, table))

    def _renamed(self, old: Preset, new: Preset) -> None:
        context, screen = self.screen.context, self.screen
        rename_played_table(context.game, old.title, new.title)
        context.choices.follow_renaming(old.name, new.name)
        if screen.before.table == old.name:
            screen.before = replace(screen.before, table=new.name)
        self._files_changed(old.name, new)

    def _delete(self) -> None:
        table = self.chosen

        def delete(_: bool) -> None:
            tables.delete_table(table.name)
            self._files_changed(table.name, None)

        self.screen.ask(
            Confirm("Delete table", f"Delete {table.title} for good?", "Delete"), delete
        )

    def _files_changed(
        self, old_name: str, table: Preset | None, new_rules: Rules | None = None
    ) -> None:
        """Files change at once and Escape cannot undo that, so the table in force follows."""
        screen = self.screen
        self._saved = tables.all_tables([])
        if self._edited and self._edited.name == old_name:
            self._edited = None
        if screen.before.table == old_name:
            screen.apply_now(table.name if table else "standard", new_rules or screen.before.rules)
        name = table.name if table else screen.before.table
        screen.edit(replace(self.draft, table=name, rules=(table or screen.before).rules))
