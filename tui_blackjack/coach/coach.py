"""Grades decisions and bets for one table's rules and one player's settings."""

from __future__ import annotations

from contextlib import suppress
from importlib import import_module
from threading import Lock
from typing import TYPE_CHECKING

from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.config.preferences import Settings
from tui_blackjack.config.systems import find_system
from tui_blackjack.engine.cards import format_cards
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.money import DOLLAR, Cents, format_money
from tui_blackjack.engine.questions import Question
from tui_blackjack.engine.rules import Rules
from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.strategy.composition import average_shoe
from tui_blackjack.strategy.counting.ramp import Ramp
from tui_blackjack.strategy.counting.systems import SYSTEMS, Counting, format_count, format_decks

if TYPE_CHECKING:  # grading loads after the first frame
    from tui_blackjack.coach.grading import Assessment, Verdict
    from tui_blackjack.strategy.counting.index_plays import Strategy


class Coach:
    """Make a new one when the rules or the settings change, so that no old advice survives."""

    def __init__(self, settings: Settings, rules: Rules) -> None:
        self.settings = settings
        self.rules = rules
        self.counting = counting_of(settings).at(rules)
        self._strategy: Strategy | None = None
        self._working = Lock()

    def warm_up(self) -> None:
        """Do the slow work ahead of need, from a thread. No verdict depends on its being done."""
        from tui_blackjack.coach.citations import rule_book
        from tui_blackjack.strategy.long_run import dealt_edge, swing
        from tui_blackjack.strategy.side_bets import side_edges

        import_module("tui_blackjack.coach.grading")
        self.strategy()
        rule_book(self.rules)
        dealt_edge(self.rules)
        swing(self.rules)
        side_edges(self.rules)

    def assess(self, question: Question, seen: SeenCards) -> Assessment:
        """All the slow work of a decision, to be done while the player thinks."""
        assessment = self._assessed(question, seen)
        _ = assessment.reason  # it is cached, so the answer will not wait for it
        return assessment

    def _assessed(self, question: Question, seen: SeenCards) -> Assessment:
        from tui_blackjack.coach import grading
        from tui_blackjack.coach.valuation import fresh_shoe_for

        strategy = self.strategy()
        if self.settings.grade_against == "indices":
            fresh, tags = fresh_shoe_for(question), self.counting.system.tags
            shoe = average_shoe(fresh, seen.unseen, tags)
            return grading.by_indices(question, strategy, seen.count(self.counting), shoe)
        if self.settings.grade_against == "perfect":
            suits = tuple(seen.unseen_by_card.items()) if self.rules.bonus_21 else ()
            return grading.by_perfect_play(question, strategy.chart, seen.unseen, suits)
        return grading.by_chart(question, strategy.chart)

    def count_line(self, seen: SeenCards) -> str:
        """`Hi-Lo +6 · 3 decks left · true +2`."""
        system = self.counting.system
        running = f"{system.title} {format_count(seen.running(system))}"
        if not system.balanced:
            return running
        left = format_decks(self.counting.decks_left(seen.cards_unseen))
        return f"{running} · {left} left · true {format_count(seen.count(self.counting))}"

    def bet_verdict(
        self, bet: Cents, seen: SeenCards, funds: Cents | None = None, hands: int = 1
    ) -> str | None:
        """What is wrong with the bet on one of so many boxes. Ask before the first card."""
        settings = self.settings
        if not (settings.grade_bets and settings.ramp) or self.rules.shuffle == "continuous":
            return None
        count, ramp = seen.count(self.counting), Ramp.parse(settings.ramp)
        step = ramp.step(count)
        wanted = step.stake(settings.ramp_unit, self.rules)
        if funds is not None:
            wanted = min(wanted, funds - funds % DOLLAR)
        at = f"At a {self.counting.system.count_name} of {format_count(count)} your ramp"
        if wanted and bet and ramp.most_hands > 1 and hands != step.hands:
            boxes = f"{step.hands} hands" if step.hands > 1 else "one hand"
            return f"{at} plays {boxes} of {format_money(wanted)}."
        if bet == wanted:
            return None
        if not wanted:
            return f"{at} sits out."
        instead = f", not {format_money(bet)}" if bet else ", and you sat out"
        return f"{at} bets {format_money(wanted)}{instead}."

    def strategy(self) -> Strategy:
        """The chart, with the player's index plays if they are graded. It waits for them."""
        from tui_blackjack.config.indices import chosen_strategy, find_list
        from tui_blackjack.strategy.counting.index_plays import Strategy
        from tui_blackjack.strategy.exact.solver import solve

        with self._working:
            choice, graded = self.settings.indices, self.settings.grade_against == "indices"
            if self._strategy and graded and isinstance(choice, str):
                with suppress(Unreadable):  # a file that is being edited keeps its last good plays
                    if find_list(choice, self.counting.system.name) != self._strategy.indices:
                        self._strategy = None
            if not self._strategy and graded:
                self._strategy = chosen_strategy(self.rules, self.counting, choice)
            self._strategy = self._strategy or Strategy(solve(self.rules).chart)
            return self._strategy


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
