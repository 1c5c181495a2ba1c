"""What is said of the picked cell of a chart: its play, its rule, and what each play is worth."""

from collections.abc import Iterator
from dataclasses import dataclass

from tui_blackjack.coach.clauses import TRIO_SUITS, Square
from tui_blackjack.coach.names import cell_name
from tui_blackjack.coach.rules_of_thumb import RuleBook
from tui_blackjack.engine.money import Cents, format_money
from tui_blackjack.engine.plays import Play
from tui_blackjack.game.cell_words import cell_words, rule_words, trio_name
from tui_blackjack.game.coach_words import play_name
from tui_blackjack.strategy.chart import RESCUE_ROWS, TOKEN_ROWS, money_row, row_total
from tui_blackjack.strategy.chart_cells import instruction_of
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.ui.chart.play_values import best_first, value_bars, value_label, values_row
from tui_blackjack.ui.drawing.sprite import BLANK, Sprite, column, fitted, line, paragraph
from tui_blackjack.ui.look import ACCENT, MUTED, STRONG, TEXT
from tui_blackjack.words import capital


@dataclass(frozen=True)
class CellPanel:
    book: RuleBook
    square: Square
    stake: Cents
    aside: str  # of the hand in play, or of another table

    @property
    def name(self) -> str:
        return f"{capital(cell_name(*self.square))}: "

    @property
    def play(self) -> str:
        return f"{cell_words(self.book.house, self.book.chart, self.square)}. "

    def rule(self, width: int, most: int | None = None) -> Sprite:
        return paragraph(rule_words(self.book, self.square), width, TEXT, most)

    def cases(self) -> Iterator[tuple[str, dict[Play, float], Play]]:
        """Each kind of hand that the cell tells apart, with its values and its play."""
        solution, (row, upcard) = solve(self.book.house), self.square
        cell = instruction_of(self.book.chart.cell(row, upcard))
        cards = cell.hit_from - 1 if row_total(row).points == 21 and cell.hit_from else 2
        values = solution.cell_values(row, upcard, cards)
        bet = f"{'a token' if row in TOKEN_ROWS else 'a bet'} of {format_money(self.stake)}"
        title = f"With {cards} cards, {bet}" if cell.hit_from else f"On average, for {bet}"
        yield title, values, next((each for each in cell.plays if each in values), cell.plays[0])
        if cell.hit_from:
            values = solution.cell_values(row, upcard, cell.hit_from)
            yield f"With {cell.hit_from} cards", values, Play.HIT
        if cell.hit_for:
            values = solution.cell_values(row, upcard, trio=cell.hit_for)
            yield f"For {trio_name(row)}{TRIO_SUITS[cell.hit_for]}", values, Play.HIT

    def two_lines(self, width: int) -> Sprite:
        title, values, best = next(self.cases())
        aside = fitted([self.aside or f"{title}:"], width - len(self.name + self.play))
        heading = line((self.name, STRONG), (self.play, ACCENT), (aside, MUTED))
        return column([heading, values_row(values, best, self.stake)], centred=False)

    def words(self, width: int, spaced: bool) -> Sprite:
        parts = [
            paragraph(self.name, width, STRONG),
            paragraph(capital(self.play), width, ACCENT),
            paragraph(self.aside, width, MUTED),
            *[BLANK] * spaced,
            self.rule(width),
        ]
        return column(parts, centred=False)

    def values(self, width: int, spaced: bool) -> Sprite:
        """After the first case, only the two best plays."""
        parts, row, cases = [], self.square[0], list(self.cases())
        for place, (title, values, best) in enumerate(cases):
            ranked = best_first(values)[: 2 if place else None]
            parts += [*[BLANK] * (spaced and place > 0), paragraph(f"{title}:", width, MUTED)]
            if width >= 36 and len(cases) == 1 and money_row(row) not in RESCUE_ROWS:
                shown = {play: values[play] for play in ranked}
                parts.append(value_bars(shown, best, self.stake, (width - 24) // 2))
                continue
            for play in ranked:
                name = play_name(play, row)
                parts.append(value_label(name, values[play], self.stake, play is best))
        return column(parts, centred=False)

    def upright(self, width: int, height: int) -> Sprite:
        """The words over the values. To fit `height` it drops blank lines, and then the rule."""
        whole = column([self.words(width, True), BLANK, self.values(width, True)], centred=False)
        if whole.height <= height:
            return whole
        words, values = self.words(width, False), self.values(width, False)
        if words.height + values.height > height:
            words = words._replace(rows=words.rows[: words.height - self.rule(width).height])
        gap = [BLANK] * (words.height + values.height < height)
        return column([words, *gap, values], centred=False)
