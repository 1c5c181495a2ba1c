"""Any chart as a few rules, and the chart that some of those rules make.

A player starts by copying the dealer, and each rule changes some cells. Only the chart is read,
so this is quick enough for a key press; what the rules are worth is in `savings`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tui_blackjack.coach.clauses import CellPart, Clause, Square, runs_of
from tui_blackjack.engine.hands import Trio
from tui_blackjack.engine.plays import Play, dealer_draws
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import (
    HARD_ROWS,
    ON_TOKEN,
    PAIR_ROWS,
    RESCUE_ROWS,
    ROWS,
    SOFT_ROWS,
    UPCARDS,
    Chart,
    row_total,
    total_row,
)
from tui_blackjack.strategy.chart_cells import CELL_LETTERS, Instruction, instruction_of, with_plays
from tui_blackjack.words import capital, listed

_MOST_CLAUSES = 3  # in one sentence
_TOTALS = (HARD_ROWS, SOFT_ROWS)
_HIT_OR_STAND = (Play.HIT, Play.STAND)
_SPLIT = Instruction((Play.SPLIT,))


@dataclass(frozen=True)
class RuleOfThumb:
    """Clauses that begin with the same words. One with no clauses takes even money."""

    clauses: tuple[Clause, ...]

    @property
    def play(self) -> Play:
        return self.clauses[0].play if self.clauses else Play.EVEN_MONEY

    @property
    def cells(self) -> tuple[Square, ...]:
        """Those that it covers, its exceptions left out."""
        return tuple(cell for clause in self.clauses for cell in clause.cells)

    @property
    def exceptions(self) -> tuple[Square, ...]:
        """The cells that its sentence takes in, and that are played otherwise."""
        return tuple(cell for clause in self.clauses for cell in clause.exceptions)

    @property
    def sentence(self) -> str:
        """Without exceptions: `Split 9s against 2 to 9.`"""
        return _sentence([self._statement])

    @property
    def in_full(self) -> str:
        """`Split 9s against 2 to 9, but not against 7.`"""
        provisos = dict.fromkeys(each for clause in self.clauses for each in clause.provisos)
        return _sentence([self._statement, *provisos])

    @property
    def _statement(self) -> str:
        if not self.clauses:
            return "take even money on a blackjack"
        first, *others = self.clauses
        if not others:
            return first.statement
        *hands, last = (clause.hands for clause in self.clauses)
        comma = "; " if any("," in each for each in hands) and len(hands) > 1 else ", "
        return f"{first.lead} {comma.join(hands)}{comma}and {last}"


def _sentence(parts: Sequence[str]) -> str:
    return capital(", ".join(parts)) + "."


class RuleBook:
    """A chart's clauses. `rules` are those in which it differs from copying the dealer."""

    def __init__(self, house: Rules, chart: Chart) -> None:
        self.house, self.chart = house, chart
        self.clauses = [*self._totals(), *self._splits()]
        for rows in PAIR_ROWS, RESCUE_ROWS, *_TOTALS:
            self.clauses += self._leftovers(rows)
        if any(row.startswith(ON_TOKEN) for row in chart.cells):
            for rows in *_TOTALS, PAIR_ROWS, RESCUE_ROWS:
                self.clauses += self._leftovers([ON_TOKEN + row for row in rows])

    @cached_property
    def rules(self) -> list[RuleOfThumb]:
        """The main plays have a sentence each; the finer points share them."""
        groups: defaultdict[object, list[Clause]] = defaultdict(list)
        for clause in filter(self._departs, self.clauses):
            alone = clause.part is CellPart.PLAY and clause.play is not Play.SURRENDER
            group = groups[clause if alone else (clause.lead, clause.unless)]
            same = [
                n for n, each in enumerate(group) if replace(clause, upcards=each.upcards) == each
            ]
            if same:  # the same hands, against more upcards
                upcards = sorted(group[same[0]].upcards + clause.upcards, key=UPCARDS.index)
                group[same[0]] = replace(clause, upcards=tuple(upcards))
            else:
                group.append(clause)
        rules = [
            RuleOfThumb(tuple(clauses[start : start + _MOST_CLAUSES]))
            for clauses in groups.values()
            for start in range(0, len(clauses), _MOST_CLAUSES)
        ]
        return rules + [RuleOfThumb(())] * self.chart.even_money

    def chart_of(self, rules: Iterable[RuleOfThumb]) -> Chart:
        """How someone plays who knows these rules, and otherwise copies the dealer."""
        rules = list(rules)
        chart = self._built([clause for rule in rules for clause in rule.clauses])
        return replace(chart, even_money=any(rule.play is Play.EVEN_MONEY for rule in rules))

    def covering(self, cell: Square, part: CellPart, play: Play) -> Clause | None:
        fitting = (each for each in self.clauses if each.part is part and each.play is play)
        return next((each for each in fitting if cell in each.cells), None)

    def _dealers(self, row: str) -> Play:
        return Play.HIT if dealer_draws(self.house, row_total(row)) else Play.STAND

    def _departs(self, clause: Clause) -> bool:
        plain = clause.part is CellPart.PLAY
        return not plain or any(self._dealers(row) is not clause.play for row in clause.rows)

    def _at(self, cell: Square) -> Instruction:
        return instruction_of(self.chart.cell(*cell))

    def _totals(self) -> Iterator[Clause]:
        for rows in _TOTALS:
            said = {(row, upcard): self._at((row, upcard)) for row in rows for upcard in UPCARDS}
            for play in *_HIT_OR_STAND, Play.DOUBLE, Play.SURRENDER:
                cells = {cell for cell in said if play in said[cell].plays}
                for clause in _blocks(CellPart.PLAY, Instruction((play,)), rows, cells):
                    yield replace(clause, unless=_put_first(clause, said.__getitem__))
            for cards in sorted({each.hit_from for each in said.values()} - {0}):
                cells = {cell for cell in said if said[cell].hit_from == cards}
                yield from _blocks(CellPart.CARDS, Instruction((Play.HIT,), cards), rows, cells)
            for trio in sorted({each.hit_for for each in said.values()} - {Trio.NONE}):
                cells = {cell for cell in said if said[cell].hit_for is trio}
                yield from _blocks(CellPart.TRIO, Instruction((Play.HIT,), 0, trio), rows, cells)

    def _splits(self) -> Iterator[Clause]:
        """A lone gap, or a pair that is one cell short of two others, is an exception."""
        groups: defaultdict[tuple[int, ...], list[str]] = defaultdict(list)
        for row in PAIR_ROWS:
            upcards = [each for each in UPCARDS if Play.SPLIT in self._at((row, each)).plays]
            if upcards:
                span = UPCARDS[UPCARDS.index(upcards[0]) : UPCARDS.index(upcards[-1]) + 1]
                groups[span if len(span) == len(upcards) + 1 else tuple(upcards)].append(row)
        for span, rows in list(groups.items()):
            wider = (each for each in groups if len(each) == len(span) + 1 and {*span} < {*each})
            host = next((each for each in wider if len(groups[each]) > 1 and each != UPCARDS), None)
            if host and len(rows) == 1:
                groups[host] += groups.pop(span)
        for span, rows in groups.items():
            block = ((row, upcard) for row in rows for upcard in span)
            gaps = tuple(cell for cell in block if Play.SPLIT not in self._at(cell).plays)
            clause = Clause(CellPart.PLAY, _SPLIT, tuple(sorted(rows, key=ROWS.index)), span, gaps)
            yield replace(clause, unless=_put_first(clause, self._at))

    def _leftovers(self, rows: Sequence[str]) -> list[Clause]:
        """Whole cells, wherever the clauses so far do not give the chart's."""
        so_far, wrong = self._built(self.clauses), defaultdict(set)
        for cell in ((row, upcard) for row in rows for upcard in UPCARDS):
            if so_far.cell(*cell) != self.chart.cell(*cell):
                wrong[self._at(cell)].add(cell)
        return [
            replace(clause, unless=_put_first(clause, self._at))
            for says, cells in wrong.items()
            for clause in _blocks(CellPart.WHOLE, says, rows, cells)
        ]

    def _built(self, clauses: Sequence[Clause]) -> Chart:
        on: defaultdict[Square, list[Clause]] = defaultdict(list)
        for clause in clauses:
            for cell in clause.cells:
                on[cell].append(clause)
        cells: dict[str, dict[int, str]] = {}
        for row in ROWS:
            total = cells.get(total_row(row_total(row))) if row in PAIR_ROWS else None
            cells[row] = {
                upcard: _pair_cell(total[upcard], on[row, upcard])
                if total
                else _total_cell(self._dealers(row), on[row, upcard])
                for upcard in UPCARDS
            }
        chart = Chart(cells)
        for on_token in False, True:  # a token's row starts as a copy of the finished money row
            wholes: defaultdict[str, dict[int, str]] = defaultdict(dict)
            for clause in (each for each in clauses if each.part is CellPart.WHOLE):
                for row, upcard in clause.cells:
                    if row.startswith(ON_TOKEN) == on_token:
                        wholes[row][upcard] = str(clause.says)
            chart = chart.changed(wholes)
        return chart


def _total_cell(dealers: Play, clauses: Sequence[Clause]) -> str:
    if not clauses:
        return CELL_LETTERS[dealers]
    plays = {clause.play for clause in clauses if clause.part is CellPart.PLAY}
    if plays.isdisjoint(_HIT_OR_STAND):
        plays.add(dealers)
    hit_from = max(clause.says.hit_from for clause in clauses)
    hit_for = max(clause.says.hit_for for clause in clauses)
    marked = str(Instruction((Play.STAND,), hit_from, hit_for))
    return with_plays(marked, (play for play in CELL_LETTERS if play in plays))


def _pair_cell(total_cell: str, clauses: Sequence[Clause]) -> str:
    splits = any(clause.part is CellPart.PLAY for clause in clauses)
    return str(_SPLIT if splits else Instruction(instruction_of(total_cell).plays))


def _blocks(
    part: CellPart, says: Instruction, rows: Sequence[str], cells: set[Square]
) -> Iterator[Clause]:
    """The cells as rectangles: neighbouring rows that share a stretch of upcards."""
    growing: dict[tuple[int, ...], list[str]] = {}
    for row in (*rows, ""):
        runs = runs_of([upcard for upcard in UPCARDS if (row, upcard) in cells])
        for run in [run for run in growing if run not in runs]:
            yield Clause(part, says, tuple(growing.pop(run)), run)
        for run in runs:
            growing.setdefault(run, []).append(row)


def _put_first(clause: Clause, at: Callable[[Square], Instruction]) -> tuple[str, ...]:
    """The provisos that a clause needs, where other plays come first in some of its cells."""
    said = [at(cell) for cell in clause.cells]
    firsts = {each.plays[0] for each in said} - {clause.play}
    if clause.upcards == UPCARDS and clause.play in _HIT_OR_STAND:
        firsts = set()
    provisos, some = [], []
    if plays := [str(play) for play in CELL_LETTERS if play in firsts]:
        everywhere = all(each.plays[0] in firsts for each in said)
        opening = "if you cannot" if everywhere else "unless it is right to"
        provisos.append(f"{opening} {listed(plays, 'or')}")
    if clause.play is not Play.HIT:
        if cards := min((each.hit_from for each in said if each.hit_from), default=0):
            some.append(f"of {cards} or more cards")
        some += ["that can make 6-7-8"] * any(each.hit_for for each in said)
    if some:
        provisos.append(f"except some hands {' or '.join(some)}")
    return tuple(provisos)
