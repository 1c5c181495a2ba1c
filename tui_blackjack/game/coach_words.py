"""What the coach says, as plain sentences for any front end."""

import re
from typing import NamedTuple

from tui_blackjack.coach.grading import RULE, Assessment, Verdict
from tui_blackjack.coach.names import BEHIND, DOING, WORDS, hand_name
from tui_blackjack.coach.whys import CLOSE
from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.money import Cents, format_money
from tui_blackjack.engine.plays import Play
from tui_blackjack.game.wording import to_the_cent
from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.strategy.chart import is_rescue_row
from tui_blackjack.strategy.counting.index_plays import INSURANCE
from tui_blackjack.words import capital

_BEFORE_A_HAND = {Play.STAND: " on", Play.DECLINE: " with"}
_BEHIND = {
    Play.DOUBLE: "matching the double",
    Play.SPLIT: "matching the split",
    Play.DECLINE: "not matching the double",
}
_ADVICE_BEHIND = {Play.DOUBLE: "match", Play.SPLIT: "match", Play.DECLINE: "say no"}


class Saying(NamedTuple):
    """`headline` is never left out. A narrow line shortens `reason`, or drops it."""

    headline: str
    reason: str

    def __str__(self) -> str:
        return f"{self.headline} {self.reason}".strip()

    def shorter_reasons(self) -> list[str]:
        """From the whole reason to none. The why outlasts the rule, and its figures its cause."""
        *rule, why = self.reason.split(". ")
        figures = why.split(": ")[-1]
        briefs = [f"Close: {figures}"] * why.lower().startswith(CLOSE) + [capital(figures)]
        rules = [f"{each}." for each in rule]
        bare = [capital(each.removeprefix(RULE)) for each in rules]
        both = [" ".join([*start, end]) for end in (why, *briefs) for start in (rules, bare)]
        gist = " ".join([*bare, capital(re.split(": |; (?=a hit)", why)[-1])])
        return [*both, gist, why, *briefs, *rules, ""]


def hint(assessment: Assessment) -> Saying:
    return Saying(f"{capital(play_name(assessment.best, assessment.row))}.", assessment.reason)


def verdict(graded: Verdict) -> Saying:
    """After a play. It names the hand, which may have left the felt by now."""
    made = _doing(graded.play, graded)
    if graded.row not in (INSURANCE, BEHIND):
        made += f"{_BEFORE_A_HAND.get(graded.play, '')} {graded.hand.removeprefix('hard ')}"
    made = capital(made) + " for less" * graded.for_less
    if not graded.mistake:
        return Saying(f"{made} was right{' too' * graded.departs}.", graded.reason)
    outcome = f"cost {price(graded)}" if graded.cost else "was a mistake"
    rule = graded.reason.split(". ")[0]
    best = play_name(graded.best, graded.row)
    named = re.search(rf"(Rule:|,|always) {best} (?!.*only)|never take|(insure|money) only", rule)
    if graded.play is not graded.best and not named:
        outcome += f"; {_doing(graded.best, graded)} was right"
    return Saying(f"{made} {outcome}.", graded.reason)


def warning(graded: Verdict, repeat: str = "press") -> Saying:
    """Before a mistake, which the same key confirms."""
    advice = capital(play_name(graded.best, graded.row))
    if graded.play is graded.best:
        advice += " in full"
    return Saying(f"{advice} saves {price(graded)}; {repeat} again to insist.", graded.reason)


def values(subject: Assessment | Verdict) -> str:
    """What each play is worth on average at this bet, the best first."""
    return ", ".join(f"{name} {amount}" for _, name, amount in ranked_values(subject)) + "."


def ranked_values(subject: Assessment | Verdict) -> list[tuple[Play, str, str]]:
    """Each play, its name and its worth."""
    stake = subject.stake if isinstance(subject, Verdict) else subject.question.stake
    ranked = sorted(subject.values.items(), key=lambda each: -each[1])
    return [(play, capital(play_name(play, subject.row)), worth(v, stake)) for play, v in ranked]


def saved_verdict(entry: DecisionEntry) -> Verdict:
    """The verdict as it was given at the table."""
    hand = hand_name(entry.row, entry.upcard, parse_cards(entry.cards))
    # Format 1 kept a reason as a clause.
    reason = entry.reason if entry.reason.endswith(".") else f"{capital(entry.reason)}."
    return Verdict(
        entry.play, entry.best, entry.mistake, entry.cost, entry.shortfall, reason, {}, entry.row,
        hand, entry.stake, for_less=entry.mistake and entry.play is entry.best,
    )  # fmt: skip


def play_name(play: Play, row: str) -> str:
    """What a play is called on this kind of hand."""
    if row == BEHIND:
        return _ADVICE_BEHIND.get(play, WORDS[play])
    if play is Play.DECLINE:
        return "say no" if row == INSURANCE else "play on"
    return "rescue" if play is Play.SURRENDER and is_rescue_row(row) else WORDS[play]


def price(graded: Verdict) -> str:
    return format_money(graded.cost_in_cents) if graded.cost_in_cents else "under a cent"


def worth(value: float, stake: Cents) -> str:
    """An expected value in dollars."""
    return to_the_cent(round(value * stake), signed=True)


def _doing(play: Play, graded: Verdict) -> str:
    if graded.row == BEHIND:
        return _BEHIND.get(play, DOING[play])
    if graded.row == INSURANCE and play is Play.DECLINE:
        offer = "even money" if Play.EVEN_MONEY in (graded.play, graded.best) else "insurance"
        return f"declining {offer}"
    return "rescuing" if play is Play.SURRENDER and is_rescue_row(graded.row) else DOING[play]
