"""What the right play is, and what another one costs."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

from tui_blackjack.coach.citations import EXTRAS, cite
from tui_blackjack.coach.names import BEHIND, WORDS, hand_name
from tui_blackjack.coach.valuation import (
    TIE,
    UnseenCards,
    Valuation,
    fresh_shoe_for,
    valued,
    valued_if_possible,
)
from tui_blackjack.coach.whys import why
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.storage.entries import price_of
from tui_blackjack.strategy.chart import UPCARDS, Chart
from tui_blackjack.strategy.composition import Counts
from tui_blackjack.strategy.counting.index_plays import INSURANCE, Strategy
from tui_blackjack.strategy.counting.systems import format_count
from tui_blackjack.words import capital

RULE = "Rule: "  # opens a reason's first sentence
_TEMPTING = 0.06  # of a stake: a double or surrender that is further behind needs no answer
_WHY_COUNT = "a higher count means more tens to come"


@dataclass(frozen=True)
class Verdict:
    """How one answer was graded. Costs are expectations, in units of the stake."""

    play: Play
    best: Play
    mistake: bool
    cost: float  # against `best`; 0 unless it is a mistake
    shortfall: float  # against the chart's play; negative where the count bettered it
    reason: str
    values: dict[Play, float]
    row: str
    hand: str  # such as "hard 16 vs 10"
    stake: Cents
    for_less: bool = False
    assessment: Assessment | None = field(default=None, compare=False, repr=False)

    @property
    def cost_in_cents(self) -> Cents:
        return price_of(self.cost, self.stake)

    @property
    def departs(self) -> bool:
        """Not the play that was advised, but as good or better with these very cards."""
        return not self.mistake and self.play is not self.best


@dataclass(frozen=True)
class Assessment:
    """The coach's view of a question, before it is answered."""

    chart: Chart
    shown: Valuation  # the figures that the player is given
    fresh: Valuation  # those for the hand and the upcard alone
    chart_play: Play
    best: Play
    index: str = ""  # the index play behind `best`, in words

    @property
    def question(self) -> Question:
        return self.shown.question

    @property
    def values(self) -> dict[Play, float]:
        return self.shown.values

    @property
    def row(self) -> str:
        return _row(self.question, self.chart)

    @property
    def hand(self) -> str:
        return hand_name(self.row, self.question.upcard.value, self.question.cards)

    @cached_property
    def reason(self) -> str:
        """The rule that covers the hand, and why it holds here, as sentences."""
        return self._reason(self._likeliest_mistake())

    def verdict(self, play: Play, amount: Cents | None = None) -> Verdict:
        question = self.question
        if amount == question.amounts(play)[-1]:
            amount = None
        value, mistake = self.shown.value(play, amount), self._is_mistake(play, amount)
        cost = max(self.values[self.best] - value, 0.0) * mistake
        shortfall = cost if self.shown is self.fresh else self.values[self.chart_play] - value
        if play is self.best:
            reason = "A bet that gains is worth making in full." if amount else self.reason
        elif mistake:
            reason = self._reason(play)
        else:
            reason = f"The usual play is {WORDS[self.best]}, but here it gains nothing."
        return Verdict(
            play, self.best, mistake, cost, shortfall, reason, self.values, self.row, self.hand,
            question.stake, amount is not None, self,
        )  # fmt: skip

    def _is_mistake(self, play: Play, amount: Cents | None) -> bool:
        """Another play is excused if it does as well with this hand, unless it misses an index."""

        def gap(figures: Valuation) -> float:
            return figures.value(self.best) - figures.value(play, amount)

        if not self.index:
            return gap(self.shown) > TIE
        if self.best is not self.chart_play:
            return abs(gap(self.shown)) > TIE  # insuring a blackjack ties with even money
        return max(gap(self.shown), gap(self.fresh)) > TIE

    def _likeliest_mistake(self) -> Play:
        values, best = self.values, self.best
        others = [play for play in values if play is not best]
        # Insuring a blackjack is only even money by another name, and a pair asks to be split.
        for rival in self.chart_play, Play.DECLINE, Play.EVEN_MONEY, Play.SPLIT:
            if rival in others and (rival, best) != (Play.SPLIT, Play.DOUBLE):
                return rival
        nearby = self._plays_nearby()
        if best is Play.HIT and Play.DOUBLE in nearby and not self.shown.advice.bust_chance:
            return Play.DOUBLE  # nobody stands on 8, but 9 doubles
        near = [p for p in others if p not in EXTRAS or values[best] - values[p] < _TEMPTING]
        return max(near or others, key=values.__getitem__, default=best)

    def _plays_nearby(self) -> set[Play]:
        """The chart's, against the next upcards and with a point more or less."""
        hand, legal = self.question.situation, self.question.plays
        if self.question.kind is not Ask.PLAY:
            return set()
        place, total = UPCARDS.index(hand.upcard), hand.total
        hands = [hand._replace(upcard=each) for each in UPCARDS[max(place - 1, 0) : place + 2]]
        hands += [
            hand._replace(total=total._replace(points=points), pair=False)
            for points in (total.points - 1, total.points + 1)
            if (13 if total.soft else 5) <= points <= 21
        ]
        return {self.chart.play(each, legal) for each in hands}

    def _reason(self, rival: Play) -> str:
        if rival is self.best:
            return "It is the only play."
        because = why(self.shown, self.best, rival)
        if self.index:
            rule = f"{RULE}{self.index}"
            if self.shown is self.fresh or self.values[rival] >= self.values[self.best]:
                because = _WHY_COUNT
        elif self.best is not self.chart_play:
            rule = "The cards left overrule the chart"
        else:
            citation = cite(self.question, self.best, rival)
            rule = f"{RULE}{citation.words}" if citation else ""
        return " ".join(f"{capital(each)}." for each in (rule, because) if each)


def by_chart(question: Question, chart: Chart) -> Assessment:
    """The chart's play. Its figures are off a fresh shoe, so one mistake always has one price."""
    fresh = valued(question, fresh_shoe_for(question))
    if _row(question, chart) == BEHIND:
        play = fresh.advice.best
    else:
        play = chart.play(question.situation, question.plays)
        if not _worth_a_short_double(fresh, play):
            play = chart.play(question.situation, question.plays - {play})
    return Assessment(chart, fresh, fresh, play, play)


def by_perfect_play(
    question: Question, chart: Chart, unseen: Counts, suits: UnseenCards = ()
) -> Assessment:
    """The best play for the cards seen so far. With too few left to value, it is the chart's."""
    usual, actual = by_chart(question, chart), valued_if_possible(question, unseen, suits)
    if actual is None:
        return usual
    best = usual.best if actual.is_best(usual.best) else actual.advice.best
    return replace(usual, shown=actual, best=best)


def by_indices(question: Question, strategy: Strategy, count: int, shoe: Counts) -> Assessment:
    """The play at this count. A hand with an index is valued on `shoe`, the count's average one."""
    usual = by_chart(question, strategy.chart)
    if usual.row == BEHIND or not (index := index_rule(question, strategy, count)):
        return usual
    shown = valued_if_possible(question, shoe) or usual.fresh
    best = strategy.play(question.situation, question.plays, count)
    if not _worth_a_short_double(shown, best):
        return usual
    return replace(usual, shown=shown, best=best, index=index)


def index_rule(question: Question, strategy: Strategy, count: int) -> str:
    """The nearest count at which this hand's play changes, in words."""
    plays = {at: strategy.play(question.situation, question.plays, at) for at in strategy.counts}
    turns = [at for at in strategy.counts[1:] if plays[at] is not plays[at - 1]]
    if not turns:
        return ""
    index = min(turns, key=lambda at: abs(at - 0.5 - count))
    play = {Play.DECLINE: "play on", Play.EVEN_MONEY: "take even money"}.get(plays[index])
    only = " only" * (count < index)
    turn = f"{play or plays[index]}{only} from a count of {format_count(index)} up"
    return f"{turn} (now {format_count(count)})"


def _row(question: Question, chart: Chart) -> str:
    if question.kind is Ask.INSURANCE:
        return INSURANCE
    if question.kind in (Ask.DOUBLE_BEHIND, Ask.SPLIT_BEHIND):
        return BEHIND
    return chart.row_for(question.situation, question.plays)


def _worth_a_short_double(valuation: Valuation, play: Play) -> bool:
    """A double gives up further cards, which a last few chips may not pay for."""
    question = valuation.question
    paid = play is Play.DOUBLE and not question.is_free(play)
    return not (paid and question.amounts(play)[-1] < question.stake) or valuation.is_best(play)
