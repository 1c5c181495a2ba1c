"""What the right play is, and what another one costs."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from tui_blackjack.coach.part_stakes import value_for_amount
from tui_blackjack.coach.reasons import WORDS, hand_name, reason_for
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.strategy.chart import Chart, row_of
from tui_blackjack.strategy.composition import Counts, full_shoe, without
from tui_blackjack.strategy.counting.index_plays import INSURANCE, Strategy
from tui_blackjack.strategy.counting.systems import format_count

if TYPE_CHECKING:
    from tui_blackjack.strategy.exact.advice import Advice

BEHIND = "behind"  # the row of a choice that only a bet behind has
_TIE = 1e-9
_FAR_FROM_SURRENDER = -0.4  # a hand worth more needs no case against giving it up


@dataclass(frozen=True)
class Verdict:
    """Costs are expectations, in units of the stake."""

    play: Play
    best: Play
    mistake: bool
    cost: float  # against `best`; 0 unless it is a mistake
    shortfall: float  # against the chart, for the cards that were really unseen
    reason: str
    values: dict[Play, float]
    row: str
    hand: str  # such as "hard 16 vs 10"
    stake: Cents
    for_less: bool = False

    @property
    def cost_in_cents(self) -> Cents:
        return round(self.cost * self.stake)

    @property
    def departs(self) -> bool:
        """Not the play that was advised, but as good or better with these very cards."""
        return not self.mistake and self.play is not self.best


@dataclass(frozen=True)
class Valuation:
    """A question's values from one shoe. A play that adds chips adds as many as it can."""

    question: Question
    shoe: Counts
    advice: Advice

    @property
    def values(self) -> dict[Play, float]:
        return self.advice.values

    def value(self, play: Play, amount: Cents | None = None) -> float:
        if amount is None:
            return self.values[play]
        return value_for_amount(self.question, self.shoe, self.values, play, amount)

    def is_best(self, play: Play, amount: Cents | None) -> bool:
        return self.value(play, amount) >= max(self.values.values()) - _TIE


@dataclass(frozen=True)
class Assessment:
    """The coach's view of a question, before it is answered."""

    shown: Valuation  # the figures that the player is given
    unseen: Counts
    chart_play: Play
    best: Play
    rule: str = ""  # the index behind `best`, if the hand has one

    @property
    def question(self) -> Question:
        return self.shown.question

    @property
    def values(self) -> dict[Play, float]:
        return self.shown.values

    @property
    def hand(self) -> str:
        return hand_name(self.question)

    @property
    def reason(self) -> str:
        others = [play for play in self.values if play is not self.best]
        for rival in Play.DECLINE, Play.EVEN_MONEY:
            if rival in others:  # insuring a blackjack is only even money by another name
                return self._reason(rival)
        if self.values[self.best] > _FAR_FROM_SURRENDER:
            others = [play for play in others if play is not Play.SURRENDER]
        return self._reason(max(others, key=self.values.__getitem__, default=self.best))

    def verdict(self, play: Play, amount: Cents | None = None) -> Verdict:
        question = self.question
        if amount == question.amounts(play)[-1]:
            amount = None
        cost = self.values[self.best] - self.shown.value(play, amount)
        mistake = cost > _TIE and not self._actual.is_best(play, amount)
        shortfall = 0.0
        if (play, amount) != (self.chart_play, None):
            shortfall = self._actual.value(self.chart_play) - self._actual.value(play, amount)
        if play is self.best:
            reason = "a good bet is worth making in full" if amount else self.reason
        elif mistake:
            reason = self._reason(play)
        else:
            reason = self.rule or f"the usual play is {WORDS[self.best]}"
        return Verdict(
            play, self.best, mistake, cost * mistake, shortfall, reason, self.values,
            _row(question), self.hand, question.stake, for_less=amount is not None,
        )  # fmt: skip

    @cached_property
    def _actual(self) -> Valuation:
        if self.unseen == self.shown.shoe:
            return self.shown
        return _valued_if_possible(self.question, self.unseen) or self.shown

    def _reason(self, rival: Play) -> str:
        shown = self.shown
        return self.rule or reason_for(shown.question, shown.advice, shown.shoe, self.best, rival)


def by_chart(question: Question, chart: Chart, unseen: Counts | None = None) -> Assessment:
    """The chart's play. Its figures are off a fresh shoe, so one mistake always has one price."""
    fresh = _valued_fresh(question)
    play = _chart_play(fresh, chart)
    # No chart insures, but where the dealer wins ties even money is right off the top.
    best = fresh.advice.best if question.kind is Ask.INSURANCE else play
    return Assessment(fresh, unseen or fresh.shoe, play, best)


def by_perfect_play(question: Question, chart: Chart, unseen: Counts) -> Assessment:
    """The best play for the cards seen so far. With too few left to value, it is the chart's."""
    usual, actual = by_chart(question, chart, unseen), _valued_if_possible(question, unseen)
    if actual is None:
        return usual
    best = usual.best if actual.is_best(usual.best, None) else actual.advice.best
    return replace(usual, shown=actual, best=best)


def by_indices(question: Question, strategy: Strategy, count: int, unseen: Counts) -> Assessment:
    usual = by_chart(question, strategy.chart, unseen)
    shown = _valued_if_possible(question, unseen) or usual.shown
    best = index_play(question, strategy, count)
    if best is None or not _worth_a_short_double(shown, best):
        return replace(usual, shown=shown)
    return replace(usual, shown=shown, best=best, rule=index_rule(question, strategy, count))


def index_play(question: Question, strategy: Strategy, count: int) -> Play | None:
    """The play at this count. Indices have nothing to say to a bet behind."""
    if question.kind is Ask.INSURANCE:
        cover = [play for play in (Play.EVEN_MONEY, Play.INSURE) if play in question.plays]
        return (
            cover[0] if cover and strategy.insures(count) else _valued_fresh(question).advice.best
        )
    if _row(question) == BEHIND:
        return None
    return strategy.play(question.situation, question.plays, count)


def index_rule(question: Question, strategy: Strategy, count: int) -> str:
    """The nearest count at which this hand's play changes, in words."""
    plays = {each: index_play(question, strategy, each) for each in strategy.counts}
    turns = [each for each in strategy.counts[1:] if plays[each] is not plays[each - 1]]
    if not turns:
        return ""
    index = min(turns, key=lambda each: abs(each - 0.5 - count))
    play = WORDS[plays[index] or Play.DECLINE]
    return f"{play} from {format_count(index)} up; the count is {format_count(count)}"


def _row(question: Question) -> str:
    if question.kind is Ask.INSURANCE:
        return INSURANCE
    behind = question.kind in (Ask.DOUBLE_BEHIND, Ask.SPLIT_BEHIND)
    return BEHIND if behind else row_of(question.situation)


def _chart_play(fresh: Valuation, chart: Chart) -> Play:
    question = fresh.question
    if question.kind is Ask.INSURANCE:
        return Play.DECLINE
    if _row(question) == BEHIND:
        return fresh.advice.best
    play = chart.play(question.situation, question.plays)
    if _worth_a_short_double(fresh, play):
        return play
    return chart.play(question.situation, question.plays - {play})


def _worth_a_short_double(valuation: Valuation, play: Play) -> bool:
    """A double gives up further cards, which a last few chips may not pay for."""
    question = valuation.question
    short = play is Play.DOUBLE and question.amounts(play)[-1] < question.stake
    return not short or valuation.is_best(play, None)


def _valued_fresh(question: Question) -> Valuation:
    shown = (card.value for card in (*question.cards, question.upcard))
    return _valued(question, without(full_shoe(question.rules.decks), shown))


def _valued_if_possible(question: Question, unseen: Counts) -> Valuation | None:
    try:
        return _valued(question, unseen)
    except BlackjackError:
        return None


@lru_cache(maxsize=8)
def _valued(question: Question, shoe: Counts) -> Valuation:
    from tui_blackjack.strategy.exact.advice import (
        advise,  # NumPy waits until after the first frame
    )

    return Valuation(question, shoe, advise(question, shoe))
