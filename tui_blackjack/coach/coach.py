"""Grades decisions and bets for one table's rules and one player's settings."""

from tui_blackjack.coach import grading
from tui_blackjack.coach.grading import Assessment, Verdict
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.config.settings import Settings
from tui_blackjack.config.systems import find_system
from tui_blackjack.engine.cards import format_cards
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.money import DOLLAR, Cents, dollars, format_money
from tui_blackjack.engine.questions import Question
from tui_blackjack.engine.rules import Rules
from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.strategy.chart import Chart
from tui_blackjack.strategy.counting.index_plays import Strategy, top_plays
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.strategy.counting.systems import SYSTEMS, Counting, format_count, format_decks


class Coach:
    """Make a new one when the rules or the settings change, so that no old advice survives."""

    def __init__(self, settings: Settings, rules: Rules) -> None:
        self.settings = settings
        self.rules = rules
        self.counting = counting_of(settings)
        self._strategy: Strategy | None = None

    def warm_up(self) -> None:
        """Do the slow work, from a thread. Until indices are ready, the chart is the standard."""
        chart = self._chart()
        if self.settings.grade_against == "indices":
            from tui_blackjack.strategy.counting.indices import compute_indices

            ranked = compute_indices(self.rules, self.counting)
            self._strategy = Strategy(chart, top_plays(ranked, self.settings.indices))

    def assess(self, question: Question, seen: SeenCards) -> Assessment:
        if self._strategy:
            return grading.by_indices(question, self._strategy, self.count(seen), seen.unseen)
        if self.settings.grade_against == "perfect":
            return grading.by_perfect_play(question, self._chart(), seen.unseen)
        return grading.by_chart(question, self._chart(), seen.unseen)

    def count(self, seen: SeenCards) -> int:
        return self.counting.count(seen.running(self.counting.system), seen.cards_unseen)

    def count_line(self, seen: SeenCards) -> str:
        """`Hi-Lo +6 · 3 decks left · true +2`."""
        system = self.counting.system
        running = f"{system.title} {format_count(seen.running(system))}"
        if not system.balanced:
            return running
        left = format_decks(self.counting.decks_left(seen.cards_unseen))
        return f"{running} · {left} left · true {format_count(self.count(seen))}"

    def bet_verdict(self, bet: Cents, seen: SeenCards, funds: Cents | None = None) -> str | None:
        """What is wrong with a box's bet, if anything. Ask before the round's first card."""
        settings = self.settings
        if not (settings.grade_bets and settings.ramp) or self.rules.shuffle == "continuous":
            return None
        count = self.count(seen)
        wanted = Ramp.parse(settings.ramp).units(count) * (settings.ramp_unit or self.rules.min_bet)
        if wanted:
            wanted = dollars(min(max(wanted, self.rules.min_bet), self.rules.max_bet))
        if funds is not None:
            wanted = min(wanted, funds - funds % DOLLAR)
        if bet == wanted:
            return None
        at = f"At a {self.counting.system.count_name} of {format_count(count)} your ramp"
        if not wanted:
            return f"{at} sits out."
        return f"{at} bets {format_money(wanted)}, not {format_money(bet)}."

    def _chart(self) -> Chart:
        from tui_blackjack.strategy.exact.solver import (
            solve,  # NumPy waits until after the first frame
        )

        return solve(self.rules).chart


def counting_of(settings: Settings) -> Counting:
    try:
        system = find_system(settings.count_system)
    except Unreadable:  # its file has gone since the settings were loaded
        system = SYSTEMS["hi-lo"]
    return Counting(system, settings.deck_estimate, settings.rounding)


def entry_of(
    verdict: Verdict,
    question: Question,
    step: int = 0,
    seconds: float | None = None,
    *,
    hinted: bool = False,
    warned: bool = False,
) -> DecisionEntry:
    """The verdict as it is saved."""
    return DecisionEntry(
        question.bettor, verdict.row, question.upcard.value, format_cards(question.cards),
        verdict.play, verdict.best, verdict.mistake, verdict.cost, verdict.shortfall,
        verdict.stake, verdict.reason, seconds, step, hinted, warned,
    )  # fmt: skip
