"""The longer why: the reason, the chart's row, where the dealer ends, and each play's worth."""

from dataclasses import dataclass
from itertools import groupby

from tui_blackjack.coach.clauses import an_upcard, upcards_in_words
from tui_blackjack.coach.grading import Assessment, Verdict
from tui_blackjack.coach.names import row_name
from tui_blackjack.engine.money import format_money
from tui_blackjack.engine.plays import Play, legal_plays
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.game import coach_words
from tui_blackjack.game.coach_words import Saying
from tui_blackjack.strategy.chart import ALL_ROWS, UPCARDS

_KINDS = {"hard": "no ace counts as 11", "soft": "an ace counts as 11"}


@dataclass(frozen=True)
class Explanation:
    """Of a decision that waits, or of one that was made."""

    subject: Assessment | Verdict

    @property
    def assessment(self) -> Assessment:
        found = self.subject.assessment if isinstance(self.subject, Verdict) else self.subject
        assert found
        return found

    @property
    def question(self) -> Question:
        return self.assessment.question

    @property
    def saying(self) -> Saying:
        if isinstance(self.subject, Verdict):
            return coach_words.verdict(self.subject)
        return coach_words.hint(self.subject)

    @property
    def row_heading(self) -> str:
        cards, row = len(self.question.cards), row_name(self.assessment.row)
        many = f" in {cards} cards" * (cards > 2 and self.question.kind is Ask.PLAY)
        meaning = next((f" ({words})" for kind, words in _KINDS.items() if kind in row), "")
        return f"The chart for {row}{many}{meaning}"

    @property
    def row(self) -> dict[int, Play]:
        """The chart's play for this hand against each upcard. Empty if it is not on the chart."""
        question, chart = self.question, self.assessment.chart
        if self.assessment.row not in ALL_ROWS:
            return {}

        def play_against(upcard: int) -> Play:
            hand = question.situation._replace(upcard=upcard)
            if question.kind is Ask.RESCUE:
                return chart.play(hand, question.plays)
            legal = legal_plays(question.rules, hand)
            if hand.cards == 2 and hand.hands == 1:  # an early surrender is asked apart
                legal |= {Play.SURRENDER}
            return chart.play(hand, legal)

        return {upcard: play_against(upcard) for upcard in UPCARDS}

    @property
    def dealer_heading(self) -> str:
        return f"Where the dealer ends from {an_upcard(self.question.upcard.value)}"

    @property
    def dealer_endings(self) -> dict[str, float]:
        """By name, from 17 up. Empty for insurance, which hangs on one card."""
        if self.question.kind is Ask.INSURANCE:
            return {}
        endings: dict[str, float] = {}
        for ending, chance in sorted(self.assessment.shown.advice.dealer_endings.items()):
            ties = ending.points == 22 and self.question.rules.dealer_22_pushes
            name = "bust" if ending.points > 21 else str(ending.points)
            name = "22, a tie" if ties else "blackjack" if ending.blackjack else name
            if chance > 0:
                endings[name] = endings.get(name, 0) + chance
        return endings

    @property
    def values_heading(self) -> str:
        return f"Average result of your {format_money(self.question.stake)}"

    @property
    def basis(self) -> str:
        """Which cards the figures are for."""
        assessment, shoe = self.assessment, "the cards that you had not seen"
        if assessment.shown.shoe == assessment.fresh.shoe:
            shoe = "a fresh shoe"
        elif assessment.index:
            shoe = "an average shoe at this count"
        return f"Figures are for {shoe}. Your chance counts a tie as half a win."

    def sentences(self) -> list[str]:
        """All of it, to be read aloud."""
        said, row = [str(self.saying)], self.row
        if row:
            runs = [
                f"{coach_words.play_name(play, self.assessment.row)} against "
                + upcards_in_words(list(upcards))
                for play, upcards in groupby(row, key=row.__getitem__)
            ]
            said.append(f"{self.row_heading}: {'; '.join(runs)}.")
        if endings := self.dealer_endings:
            chances = "; ".join(
                f"{chance:.0%} {'on ' * (name != 'bust')}{name}" for name, chance in endings.items()
            )
            said.append(f"{self.dealer_heading}: {chances}.")
        return [*said, f"{self.values_heading}: {coach_words.values(self.assessment)}", self.basis]
