"""The answers to each of the engine's questions, as commands."""

from collections.abc import Callable
from functools import partial

from tui_blackjack.config.keymap import action_for
from tui_blackjack.engine.errors import IllegalPlay
from tui_blackjack.engine.money import Cents, format_money, parse_money
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import ANSWERS, Ask, Question
from tui_blackjack.game.commands import Command, lesser, unless
from tui_blackjack.game.outputs import AmountRequest, Outputs
from tui_blackjack.game.wording import card_text

# Even money comes before insurance, and the second hand of a split lies to the left.
_FIRST = (Play.EVEN_MONEY,)
_LAST = (Play.RIDE_FIRST,)


def answer_commands(question: Question, play: Callable[..., Outputs]) -> list[Command]:
    """`play` takes the play, and an amount if it is for less."""
    plays = sorted(ANSWERS[question.kind], key=lambda each: (each not in _FIRST, each in _LAST))
    answers = [
        Command(
            action_for(each),
            answer_label(question, each),
            partial(play, each),
            question.refusal(each),
            commits=True,
        )
        for each in plays
    ]
    part = Play.INSURE if question.kind is Ask.INSURANCE else Play.DOUBLE
    can = part in question.plays and len(question.amounts(part)) > 1
    why_not = unless(can, f"you cannot {part} for less now")
    for_less = partial(_ask_amount, question, part, play)
    return [*answers, lesser("amount", f"{part.capitalize()} for less", for_less, why_not)]


def answer_label(question: Question, play: Play) -> str:
    most = max(question.amounts(play)[-1:], default=0)
    match play:
        case Play.DOUBLE | Play.SPLIT if question.kind is not Ask.PLAY:
            return f"Match {format_money(question.stake)}"
        case Play.DOUBLE | Play.SPLIT if play in question.plays and question.is_free(play):
            return f"Free {play}"
        case Play.SURRENDER if question.kind is Ask.RESCUE:
            return "Rescue"
        case Play.DOUBLE if 0 < most < question.stake:
            return f"Double {format_money(most)}"
        case Play.INSURE:
            return f"Insure {format_money(most)}"
        case Play.EVEN_MONEY:
            return "Even money" if play in question.plays else ""
        case Play.RIDE_FIRST | Play.RIDE_SECOND:
            return f"Ride {card_text(question.cards[play is Play.RIDE_SECOND])}"
        case Play.DECLINE:
            return "No"
    return play.capitalize()


def _ask_amount(question: Question, part: Play, play: Callable[..., Outputs]) -> Outputs:
    def read(words: str) -> Cents:
        amount = parse_money(words, everything=question.amounts(part)[-1])
        if why := question.refusal(part, amount):
            raise IllegalPlay(why)
        return amount

    amounts = question.amounts(part)
    limits = f"From {format_money(amounts[0])} to {format_money(amounts[-1])}."
    yield AmountRequest(f"{part.capitalize()} for less", partial(play, part), limits, read)
