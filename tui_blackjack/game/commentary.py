"""What the dealer says. Each text is one or more wordings, a line each, longest first."""

from collections.abc import Collection

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.cards import ACE
from tui_blackjack.engine.hands import has_blackjack, total_of
from tui_blackjack.engine.money import format_money, signed
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.side_bets import SIDE_BETS
from tui_blackjack.game.view import TableView
from tui_blackjack.game.wording import (
    does,
    face_up,
    result_wordings,
    side_result_wordings,
    signal_for,
    tone_of,
)
from tui_blackjack.storage.state import PLAYER

SHUFFLE_NEXT = "Cut card: shuffle next"


def announce(event: ev.Event, view: TableView, signals: bool) -> str | None:
    """Words to go with an event, or None to leave the last ones up."""
    match event:
        case ev.Decided():
            in_front = event.bettor == view.boxes[event.box].name
            gesture = signals and in_front and signal_for(event.play, view.rules)
            return f"{does(event)}: {gesture}\n{gesture}" if gesture else does(event)
        case ev.Peeked(blackjack=False):
            return "No blackjack"
        case ev.HoleCardTurned() if has_blackjack(face_up(view.dealer)):
            return "Dealer has blackjack"
        case ev.Settled(outcome=Outcome.BONUS | Outcome.CHARLIE | Outcome.TWENTY_ONE):
            cards = face_up(view.boxes[event.box].hands[event.hand].cards)
            return "\n".join(
                f"{words}!" for words in result_wordings(event, cards, face_up(view.dealer))
            )
        case ev.SideSettled() if event.hits:
            return "\n".join(f"{words}!" for words in side_result_wordings(event)[:-1])
        case ev.TurnStarted():
            return ""
        case ev.Staked(hand=0) if not view.dealer:  # a new round
            return ""
    return None


def whose(name: str) -> str:
    return "Your" if name == PLAYER else f"{name}'s"


def prompt(question: Question, view: TableView, company: bool, totals: bool) -> tuple[str, str]:
    """The question and its tone. `company` is whether other people share the keyboard."""
    if question.kind is not Ask.PLAY:
        return _offer(question, view, company, totals), "offer"
    turn = f"{whose(question.bettor)} turn"
    hand = f", hand {question.hand + 1} of {question.hands}" if question.hands > 1 else ""
    upcard = "an ace" if question.upcard.value == ACE else str(question.upcard.value)
    facing = f": {total_of(question.cards)} against {upcard}" if totals else ""
    return f"{turn}{hand}{facing}\n{turn}{facing}\n{turn}", ""


def _offer(question: Question, view: TableView, company: bool, totals: bool) -> str:
    who = f"{question.bettor}: " if company else ""
    front = view.boxes[question.box].name
    where = f" behind {front}" if front != question.bettor else ""
    match question.kind:
        case Ask.INSURANCE if Play.EVEN_MONEY in question.plays:
            return f"{who}Blackjack{where}! Even money?"
        case Ask.INSURANCE:
            return f"{who}Insurance{where}?"
        case Ask.EARLY_SURRENDER:
            return f"{who}Surrender before the dealer peeks?\n{who}Surrender early?"
        case Ask.RESCUE:
            hand = f"{who}Doubled to {total_of(question.cards)}." if totals else f"{who}Doubled."
            kept, lost = format_money(question.double), format_money(question.stake)
            long, short = f"take {kept} back and lose {lost}", f"and lose only {lost}"
            if question.token:
                long, short = f"take {kept} back and give up the token", f"your {kept} double"
            return (
                f"{hand} Stand, or rescue: {long}?\n"
                f"{who}Stand, or rescue {short}?\n{who}Stand or rescue?"
            )
        case Ask.DOUBLE_BEHIND:
            return f"{who}Match the double{where}?\n{who}Match the double?"
    return f"{who}Match the split{where}, or ride one hand?\n{who}Match the split?"


def _side_words(result: ev.SideSettled) -> list[str]:
    """However short the wording, a hit keeps its name."""
    return side_result_wordings(result)[:-1] + (
        [] if result.hits else [SIDE_BETS[result.key].title, "Side bet"]
    )


def summary(view: TableView, people: Collection[str]) -> tuple[str, str]:
    """The people's results once a round is over, and their tone."""
    reasons, nets = [], dict.fromkeys(people, 0)
    for box in view.boxes:
        for name in box.net.keys() & nets.keys():
            nets[name] += box.net[name]
            results = [(hand.results[name], hand) for hand in box.hands if name in hand.results]
            for result, hand in results:
                reasons.append(
                    (
                        name,
                        result_wordings(result, face_up(hand.cards), face_up(view.dealer)),
                        result.net,
                    )
                )
            sides = [each for each in box.side_results.values() if each.bettor == name]
            reasons += [(name, _side_words(each), each.net) for each in sides]
            paid = sum(result.net for result, _ in results) + sum(each.net for each in sides)
            if insurance := box.net[name] - paid:
                reasons.append((name, ["insurance", "ins"], insurance))
    if not reasons:
        return "Place your bet", ""
    playing = list(dict.fromkeys(name for name, _, _ in reasons))
    hits = [each for box in view.boxes for each in box.side_results.values() if each.hits]
    called = "".join(dict.fromkeys(f"{_side_words(each)[-1]}! " for each in hits))
    if len(playing) > 1:
        totals = " · ".join(f"{name} {signed(nets[name])}" for name in playing)
        return "\n".join(dict.fromkeys([called + totals, totals])), ""
    net, who = nets[playing[0]], "" if playing == [PLAYER] else f"{playing[0]}: "
    wordings = [
        who
        + " · ".join(
            f"{words[min(brevity, len(words) - 1)]}, {signed(each)}" for _, words, each in reasons
        )
        for brevity in range(3)
    ]
    if called:
        wordings.append(f"{who}{called}{signed(net)} in all")
    wordings.append(f"{who}{len(reasons)} bets, {signed(net)} in all")
    return "\n".join(wordings), tone_of(net, even="")
