"""What the teacher says before a lesson's drill. Words between stars are stressed."""

from collections.abc import Iterator
from typing import NamedTuple

from tui_blackjack.coach.clauses import CellPart
from tui_blackjack.coach.rules_of_thumb import RuleOfThumb
from tui_blackjack.engine.plays import Play
from tui_blackjack.practice.course import as_taught, copying_the_dealer
from tui_blackjack.practice.lessons import LessonDrill, LessonHand
from tui_blackjack.strategy.chart import RESCUE_ROWS

# By the word that calls for it, the first time that a rule has it.
_GLOSSES = {
    "against": "“*Against* 2 to 6” means that the dealer's face-up card is 2, 3, 4, 5 or 6. "
    "Jacks, queens and kings count as 10, and the ace comes last, after 10.",
    "hard": "A *hard* hand has no ace that counts as 11, so one more card may bust it. "
    "A total that is not called soft is hard.",
    "double": "To *double* is to bet as much again and take exactly one more card. Where a hand "
    "may not double (most often, once it has three cards), play it by your other rules.",
    "split": "To *split* is to play a pair as two hands. “8s” means a pair of 8s. Ask “do I "
    "split?” before any rule about totals. A pair with no rule to split it is played by its total.",
    "soft": "A *soft* hand has an ace that counts as 11: an ace and a 6 are soft 17. One more "
    "card cannot bust it, since the ace can drop to 1. Rules for hard hands do not apply to it.",
    "surrender": "To *surrender* is to give up your first two cards and get half of the bet back. "
    "It comes before hitting or standing, but a pair that you have a rule to split is still "
    "split. Once you have three cards it is too late: go by your other rules.",
    "rescue": "To *rescue* is to give up after a double's card: you take the double back, and "
    "lose only the first bet. With no rule to rescue a hand, stand.",
    "token": "A hand *on a token* came from a free split: the casino's gold token is its only "
    "bet. Losing it costs you nothing, so it is played more boldly.",
    "6-7-8": "A *chance of 6-7-8* is two cards that one more would make into 6-7-8 or 7-7-7, "
    "which pays a bonus here. A suit is the sign on a card: ♠ (spades), ♥, ♦ or ♣.",
    "even money": "*Even money* is offered when you have blackjack and the dealer shows an ace: "
    "you take a win of one bet at once, in place of the chance of more.",
}

_TWO_BETS = (Play.DOUBLE, Play.SPLIT)
_CHANCE = (
    "Under each rule is the reason for it. *Your chance* is how often a play wins, with a tie as "
    "half a win. You need not remember any figure: only the rule."
)
_MONEY = (
    "Some reasons are in money: what a play wins (+) or loses (-) *on average*, over many such "
    "hands. The figure for a double or a split takes in both of its bets."
)


class Slide(NamedTuple):
    hand: LessonHand  # on the felt
    words: str
    answered: bool = True  # whether the felt names the play


def slides_of(drill: LessonDrill) -> list[Slide]:
    lesson = drill.lesson
    said = " ".join(map(as_taught, lesson.earlier)).lower()
    slides: list[Slide] = []
    for number, rule in enumerate(lesson.rules, 1):
        # A rule too rare to be dealt is still said, over another of the lesson's hands.
        others = [hand for each in drill.hands.values() for hand in each]
        hand = _plainest(drill.hands[rule] or others)
        before = [] if slides else list(_opening(drill))
        words = as_taught(rule)
        before += [_GLOSSES[w] for w in _GLOSSES if w in words.lower() and w not in said]
        if rule.play in _TWO_BETS and not any(play in said for play in _TWO_BETS):
            before.append(_MONEY)
        before += [_CHANCE] * (not said)
        said += words.lower()
        slides += [Slide(hand, each, answered=False) for each in before]
        count = f"{number} of {len(lesson.rules)}: " if len(lesson.rules) > 1 else "The rule: "
        why = drill.why(hand) if hand.rule == rule else ""
        slides.append(Slide(hand, f"{count}*{words}*{_rank(rule)}\n{why}", hand.rule == rule))
    if len(lesson.rules) == 1 and drill.near:
        shown = slides[-1].hand
        hand = min(drill.near, key=lambda each: each.spot.row != shown.spot.row)
        instead = as_taught(hand.rule) if hand.rule else "Copy the dealer."
        slides.append(Slide(hand, f"This hand is *outside the rule*. {instead}\n{drill.why(hand)}"))
    return slides


def _opening(drill: LessonDrill) -> Iterator[str]:
    lesson = drill.lesson
    if not lesson.earlier:
        yield (
            f"Begin with one habit. *{copying_the_dealer(drill.rules)}* "
            "Each lesson adds a rule that does better on some hands."
        )
    if len(lesson.rules) > 1 and lesson.part > 1:
        yield f"{len(lesson.rules)} more small rules. These are rarer, and save less."
    elif len(lesson.rules) > 1:
        yield (
            "Only small rules are left. With them all you know the *chart*: the best "
            "play for every hand, also called basic strategy. Where two rules fit, split comes "
            "first, then surrender, then double, and last hit or stand."
        )


def _rank(rule: RuleOfThumb) -> str:
    special = any(clause.part is not CellPart.PLAY for clause in rule.clauses)
    if special and rule.cells[0][0] not in RESCUE_ROWS:
        return " This overrules the others."
    return ""


def _plainest(hands: list[LessonHand]) -> LessonHand:
    """Two cards, from the middle of the rule, that were played otherwise without it."""
    hands = [hand for hand in hands if hand.changed] or hands
    short = [hand for hand in hands if not hand.spot.long] or hands
    return short[(2 * len(short)) // 3]
