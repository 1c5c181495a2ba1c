"""In a round: grades each decision, warns before a mistake, and keeps the score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from tui_blackjack.coach.coach import Coach, entry_of
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.game import outputs as out
from tui_blackjack.game.commands import Command, lesser, unless
from tui_blackjack.game.game import Game
from tui_blackjack.game.outputs import Output, Outputs
from tui_blackjack.game.side_prices import live_values
from tui_blackjack.game.wording import signal_for

if TYPE_CHECKING:  # grading loads after the first frame
    from tui_blackjack.coach.grading import Assessment, Verdict


class Deciding:
    def __init__(self, game: Game, coach: Coach) -> None:
        self._game = game
        self.right: Counter[str] = Counter()  # by person, since sitting down
        self.graded: Counter[str] = Counter()
        self._streaks: Counter[str] = Counter()  # of right plays, counted as Progress does
        self._ticked: str | None = None  # who made the last play, if it was right
        self.use_coach(coach)
        self.start_clock()

    def use_coach(self, coach: Coach) -> None:
        """Change coaches, and drop the old one's advice."""
        self.coach = coach
        self.last_verdict: Verdict | None = None
        self._told = False  # the last verdict was spoken, and nothing has been asked since
        self._last_round = self._game.round
        self._assessed: tuple[Question, Assessment] | None = None
        self._warned: tuple[Play, Cents | None] | None = None

    def start_clock(self) -> None:
        """A decision's time is counted from when it is shown."""
        self._asked_at = monotonic()

    @property
    def _speaks_unasked(self) -> bool:
        return self.coach.settings.coach in ("after", "before")

    def assessment(self) -> Assessment:
        """The coach's view of the decision that waits, worked out once."""
        question = self._game.question
        assert question
        if not self._assessed or self._assessed[0] is not question:
            self._assessed = (question, self.coach.assess(question, self._game.seen))
        return self._assessed[1]

    def _with_side_values(self, values: Command) -> Command:
        """Those who follow the cards are also told what the side bets are worth."""
        game, settings = self._game, self.coach.settings
        follows = settings.count != "off" or settings.grade_against == "perfect"
        if not (follows and game.rules.side_bets):
            return values

        def tell() -> Outputs:
            yield from () if values.why_not else values.run() or ()
            yield out.SideValues(partial(live_values, game.rules, tuple(game.seen.cards)))

        return lesser("values", "Values", tell, None, wanted=True)

    def advice_commands(self) -> list[Command]:
        off = unless(self.coach.settings.coach != "off", "the coach is off; Settings turns it on")
        if self._game.question:
            values = lesser("values", "Values", partial(self._help, out.PlayValues), off)
            return [
                lesser("hint", "Hint", partial(self._help, out.Hint), off),
                self._with_side_values(values),
                lesser("why", "Why", self._why, off),
            ]
        last = self.last_verdict
        why_not = off or unless(last, "there is no decision to look back at yet")
        label = "Why" if self._told else ""
        values = lesser("values", "", lambda: [out.PlayValues(last)] if last else None, why_not)
        return [
            self._with_side_values(values),
            lesser("why", label, lambda: [out.Why(last)] if last else None, why_not),
        ]

    def _why(self) -> Outputs:
        """Of the verdict that was just given, if there is one; or else of the hand that waits."""
        if self._told and self.last_verdict and self._game.round is self._last_round:
            return [out.Why(self.last_verdict)]
        return self._help(out.Why)

    def _help(self, kind: Callable[[Assessment], Output]) -> Outputs:
        self._game.note_help(hinted=True)
        self._told = False
        return [kind(self.assessment())]

    def score(self, name: str) -> str:
        shown = self._speaks_unasked and self.graded[name]
        return f"{self.right[name]} of {self.graded[name]} plays right" if shown else ""

    def tick(self, name: str) -> str:
        """Wordings for a right play and the streak that it makes."""
        if not (self._speaks_unasked and self._ticked == name):
            return ""
        streak = self._streaks[name]
        if streak > 1:
            return f"✓ {streak} in a row\n✓ {streak}"
        return "✓ Right\n✓" if self._game.round in (None, self._last_round) else ""

    def play(self, play: Play, amount: Cents | None = None) -> Outputs:
        game, settings, question = self._game, self.coach.settings, self._game.question
        assert question
        verdict = self.assessment().verdict(play, amount)
        if verdict.mistake and settings.coach == "before" and self._warned != (play, amount):
            self._warned, self._told = (play, amount), False
            game.note_help(warned=True)
            yield out.MistakeWarning(verdict)
            return
        seconds, hinted, warned = monotonic() - self._asked_at, game.hinted, game.warned
        entry = entry_of(verdict, question, game.step, seconds, hinted=hinted, warned=warned)
        self.last_verdict, self._warned, self._last_round = verdict, None, game.round
        self.graded[question.bettor] += 1
        self.right[question.bettor] += not verdict.mistake
        self._ticked = None if verdict.mistake else question.bettor
        if verdict.mistake or warned:
            self._streaks[question.bettor] = 0
        elif not hinted:
            self._streaks[question.bettor] += 1
        yield out.Cards(game.play(play, amount, entry))
        in_front = question.kind in (Ask.PLAY, Ask.EARLY_SURRENDER)
        self._told = (verdict.mistake or verdict.departs) and self._speaks_unasked
        if self._told:
            yield out.Graded(verdict, question.bettor if game.seating.company else "")
        elif settings.hand_signals and in_front and (signal := signal_for(play, question.rules)):
            yield out.Remark(f"To {play}: {signal}.")
