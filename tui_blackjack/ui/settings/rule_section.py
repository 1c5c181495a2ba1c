"""The tab of house rules, with what each change would do to the house edge."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from tui_blackjack.engine.rules import Rules
from tui_blackjack.ui.drawing.sprite import fitted
from tui_blackjack.ui.look import MUTED, Ink
from tui_blackjack.ui.settings.lines import Line, Piece, flowed
from tui_blackjack.ui.settings.row_section import ASIDE_X, RowSection
from tui_blackjack.ui.settings.rows import Option, Row, rule_rows
from tui_blackjack.ui.widgets.key_bar import KeyButton

if TYPE_CHECKING:
    from tui_blackjack.ui.settings.screen import SettingsScreen

_EFFECT_WIDTH = len("+0.00 ")


class RuleSection(RowSection):
    shows_edge = True

    def __init__(self, screen: "SettingsScreen") -> None:
        super().__init__(screen, "House rules", lambda: rule_rows(screen.draft, screen.before))

    def header(self, width: int) -> Line:
        words = fitted(["House edge if changed, in points", "Edge if changed"], width - ASIDE_X)
        return [Piece(ASIDE_X, words, MUTED)]

    def aside(self, row: Row, width: int) -> Line:
        others = self._others(row)
        effects = [self._effect(option) for option in others]
        if all(effect == 0 for effect in effects):
            return [Piece(ASIDE_X, "no effect", MUTED)]
        room = width - ASIDE_X - _EFFECT_WIDTH
        phrases = (
            [self._figure(option), Piece(1, fitted([_after_figure(option.words)], room), MUTED)]
            for option in others
        )
        return flowed(ASIDE_X, width, phrases, gap=3)[0]

    def phrase(self, row: Row, option: Option) -> Line:
        words = super().phrase(row, option)
        if option.chosen or self._effect(option) == 0:
            return words
        return [*words, self._figure(option), Piece(0, " ")]

    def wanted_edges(self) -> Iterator[Rules]:
        nearest = sorted(range(len(self.rows)), key=lambda index: abs(index - self.cursor))
        others = [self._others(self.rows[index]) for index in nearest]
        firsts = [option for options in others for option in options[:1]]
        for options in (others[0], firsts, *others):
            yield from (option.settings.rules for option in options)

    def buttons(self) -> Sequence[KeyButton]:
        return [*super().buttons(), KeyButton(["ctrl+s"], "Save as", self.screen.tables.save)]

    def _others(self, row: Row) -> list[Option]:
        """The options in the order that the right arrow meets them."""
        if row.is_scale:
            return [option for option in (row.step(1), row.step(-1)) if option]
        at = [option.chosen for option in row.options].index(True)
        return [] if row.moot else row.options[at + 1 :] + row.options[:at]

    def _effect(self, option: Option) -> float | None:
        """In points, without the dust of floating-point sums."""
        effect = self.screen.edges.effect(self.draft.rules, option.settings.rules)
        return None if effect is None else round(100 * effect, 9)

    def _figure(self, option: Option) -> Piece:
        effect = self._effect(option)
        if effect is None or round(effect, 2) == 0:
            return Piece(0, "  …  " if effect is None else " 0.00", MUTED)
        return Piece(0, f"{effect:+.2f}", Ink("bad" if effect > 0 else "good"))


def _after_figure(words: str) -> str:
    """A bare number would run on from the figure before it."""
    return f"with {words}" if words.isdigit() else words
