"""Marks a dress rehearsal: six skills, and each miss with its price."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from tui_blackjack.coach.grading import Verdict
from tui_blackjack.coach.names import WORDS
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine.money import Cents
from tui_blackjack.practice.rehearsal_terms import RehearsalTerms, RoundBet
from tui_blackjack.strategy.counting.index_plays import Strategy
from tui_blackjack.strategy.counting.systems import DECK_ESTIMATES, format_count, format_decks
from tui_blackjack.words import capital


class Skill(StrEnum):
    COUNT = "Count"
    DECKS = "Deck estimate"
    BETS = "Bets"
    CHART = "Chart plays"
    INDICES = "Index plays"
    DEALER = "Dealer's errors"


class Miss(NamedTuple):
    skill: Skill
    round: int
    words: str
    price: Cents


class RehearsalMarks:
    def __init__(self, terms: RehearsalTerms) -> None:
        self.terms = terms
        self.round = 0  # the one that is being marked, from 1
        self.asked: Counter[Skill] = Counter()
        self.misses: list[Miss] = []

    def misses_of(self, skill: Skill) -> list[Miss]:
        return [miss for miss in self.misses if miss.skill is skill]

    @property
    def right(self) -> int:
        return self.asked.total() - len(self.misses)

    @property
    def share(self) -> float:
        return self.right / max(self.asked.total(), 1)

    def mark(self, skill: Skill, fault: str | None = None, price: Cents = 0) -> None:
        self.asked[skill] += 1
        if fault:
            self.misses.append(Miss(skill, self.round, fault, price))

    def count(self, given: float | None, seen: SeenCards) -> None:
        running = seen.running(self.terms.counting.system)
        truth = f"The count was {format_count(running)}"
        if given == running:
            self.mark(Skill.COUNT)
        elif given is None:
            self._misjudged(Skill.COUNT, f"{truth}, and you had lost it", None, seen)
        else:
            count = self.terms.counting.count(given, seen.cards_unseen)
            self._misjudged(Skill.COUNT, f"{truth}, not {format_count(given)}", count, seen)

    def decks(self, given: float | None, seen: SeenCards, discards: int) -> None:
        """Right within a step of the player's estimate, with or without the cards on the felt."""
        counting = self.terms.counting
        deck = len(counting.system.deck)
        step = max(DECK_ESTIMATES[counting.estimate] / DECK_ESTIMATES["whole"], 0.25)
        unseen, by_the_tray = seen.cards_unseen / deck, seen.decks - discards / deck
        truth = f"The shoe had {format_decks(round(unseen, 1))}"
        if given is None:
            self._misjudged(Skill.DECKS, f"{truth}, and you could not say", None, seen)
        elif min(abs(given - unseen), abs(given - by_the_tray)) < step:
            self.mark(Skill.DECKS)
        else:
            count = counting.count(seen.running(counting.system), round(given * deck))
            self._misjudged(Skill.DECKS, f"{truth}, not {given:g}", count, seen)

    def _misjudged(self, skill: Skill, words: str, count: int | None, seen: SeenCards) -> None:
        """The price is that of a bet made by this count. Someone with none bets the least."""
        terms = self.terms
        bet = terms.bet_at(terms.ramp.steps[0].at if count is None else count)
        if bet != terms.bet_at(seen.count(self.terms.counting)):
            words += f". You would bet {bet}" if bet.each else ". You would sit out"
        self.mark(skill, f"{words}.", terms.price_of_bet(bet, seen))

    def bet(self, made: RoundBet, seen: SeenCards) -> None:
        count = seen.count(self.terms.counting)
        wanted = self.terms.bet_at(count)
        if made == wanted or not (made.total or wanted.total):
            self.mark(Skill.BETS)
            return
        price = self.terms.price_of_bet(made, seen)
        at = f"At a {self.terms.counting.system.count_name} of {format_count(count)}"
        ramp = f"bets {wanted}" if wanted.each else "sits out"
        you = f"bet {made}" if made.each else "sat out"
        risk = ""
        if made.total > wanted.total > 0:
            risk = " The price includes its risk." if price else " Its gain pays for its risk."
        self.mark(Skill.BETS, f"{at} your ramp {ramp}; you {you}.{risk}", price)

    def play(self, verdict: Verdict, strategy: Strategy) -> None:
        """It is an index play if the count chose the right play, or at another count, this one."""
        assessment = verdict.assessment
        assert assessment
        question = assessment.question
        by_count = assessment.index and (
            verdict.best is not assessment.chart_play
            or any(
                strategy.play(question.situation, question.plays, at) is verdict.play
                for at in strategy.counts
            )
        )
        made = WORDS[verdict.play] + " for less" * verdict.for_less
        words = f"{capital(verdict.hand)}: {WORDS[verdict.best]}, not {made}."
        if by_count:
            words += f" Your index: {assessment.index}."
        skill = Skill.INDICES if by_count else Skill.CHART
        self.mark(skill, words if verdict.mistake else None, verdict.cost_in_cents)
