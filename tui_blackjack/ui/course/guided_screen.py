"""The table, with a teacher where the coach and the chips would be."""

from collections.abc import Sequence

from textual.app import ComposeResult

from tui_blackjack.game.lesson_table import GuidedController
from tui_blackjack.ui.course.teacher import Teacher
from tui_blackjack.ui.table.screen import TableScreen
from tui_blackjack.ui.widgets.key_bar import KeyButton


class GuidedScreen(TableScreen):
    def __init__(self, guide: GuidedController) -> None:
        super().__init__(guide)
        self.guide = guide
        self.teacher = Teacher(self._words, lambda: self.use_key(self.context.keys["deal"][0]))

    def compose(self) -> ComposeResult:
        title, *_, keys = super().compose()
        yield from (title, self.felt, self.teacher, keys)

    def buttons(self) -> Sequence[KeyButton]:
        commands = map(self.command_button, self.guide.commands().values())
        return [*commands, KeyButton(["escape"], "Back", self.dismiss, right=True)]

    def _words(self) -> str:
        guide = self.guide
        if guide.shown.pending:
            return ""
        if not guide.speech.play:
            return guide.speech.words
        key, label = guide.key_name(guide.awaited.name), guide.awaited.label
        return f"{guide.speech.words} *Press {key} for {label}.*"

    def use_key(self, key: str) -> bool:
        """A key only hurries moving cards, so that no words go by unread."""
        if self.guide.shown.pending and key in self.context.keys["deal"]:
            self.hurry()
            return True
        return super().use_key(key)

    def run_command(self, name: str) -> None:
        super().run_command(name)
        if self.guide.finished:
            self.dismiss()

    def redraw_bars(self) -> None:
        super().redraw_bars()
        self.teacher.redraw()
