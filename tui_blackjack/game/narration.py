"""A past round in words: a line for each thing that happened."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.hands import has_blackjack, total_of
from tui_blackjack.engine.money import Cents, format_money, signed
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.side_bets import SIDE_BETS
from tui_blackjack.game.wording import cards_in_words, did, hits_in_words

_OUTCOMES = {
    Outcome.BLACKJACK: "blackjack",
    Outcome.WIN: "won",
    Outcome.PUSH: "push",
    Outcome.LOSE: "lost",
    Outcome.BUST: "bust",
    Outcome.SURRENDER: "surrendered",
    Outcome.EVEN_MONEY: "even money",
    Outcome.TWENTY_ONE: "21 wins",
    Outcome.CHARLIE: "Charlie",
    Outcome.BONUS: "bonus",
    Outcome.RESCUE: "rescued",
    Outcome.DEALER_22: "22 pushes",
}


class _ResultLine(NamedTuple):
    what: str
    how: str
    net: Cents
    note: str = ""


def hand_in_words(cards: list[Card], hands: int = 1) -> str:
    """`10♠ 6♥ 9♣ (25)`."""
    worth = "blackjack" if has_blackjack(cards, hands) else total_of(cards)
    return f"{cards_in_words(cards)} ({worth})"


def local_time(written: str, form: str = "%Y-%m-%d %H:%M") -> str:
    try:
        return datetime.fromisoformat(written).astimezone().strftime(form)
    except (ValueError, OverflowError, OSError):
        return written


def account_of(round_: Round) -> list[str]:
    """Box by box: the bets, the decisions, and how each hand ended. Then the dealer's hand."""
    if round_.void:
        return ["The cards ran out, so the round was void and every bet returned."]
    lines = []
    boxes = sorted({bet.box for bet in round_.bets})
    for box, hands in zip(boxes, round_.hands, strict=True):
        for place, bet in enumerate(bet for bet in round_.bets if bet.box == box):
            who = f"  Behind: {bet.bettor}" if place else f"Box {box + 1}: {bet.bettor}".strip(": ")
            own = [
                event
                for event in round_.events
                if isinstance(event, ev.Decided | ev.Settled | ev.InsuranceSettled | ev.SideSettled)
                and (event.box, event.bettor) == (box, bet.bettor)
            ]
            deeds = [did(event) for event in own if isinstance(event, ev.Decided)]
            side = [f"{format_money(amount)} on {SIDE_BETS[key].title}" for key, amount in bet.side]
            lines.append(", ".join([who, f"bet {format_money(bet.amount)}", *side, *deeds]))
            results = _results(own, hands)
            if len(results) > 1:
                results.append(_ResultLine("in all", "", round_.net[box, bet.bettor]))
            for what, how, net, note in results:
                lines.append(f"    {what:<25} {how:<11} {signed(net):>8}")
                lines += [f"      {note}"] if note else []
    return [*lines, f"Dealer: {hand_in_words(round_.dealer)}"]


def _results(events: Iterable[ev.Event], hands: list[list[Card]]) -> list[_ResultLine]:
    others, by_hand = [], {}
    for event in events:
        if isinstance(event, ev.InsuranceSettled):
            others.append(_ResultLine("insurance", "won" if event.net > 0 else "lost", event.net))
        elif isinstance(event, ev.SideSettled):
            title, how = SIDE_BETS[event.key].title, "won" if event.hits else "lost"
            others.append(_ResultLine(title, how, event.net, hits_in_words(event.hits)))
        elif isinstance(event, ev.Settled):
            hand = hand_in_words(hands[event.hand], len(hands))
            note = ", ".join(filter(None, [event.bonus, _tokens_in_words(event)]))
            by_hand[event.hand] = _ResultLine(hand, _OUTCOMES[event.outcome], event.net, note)
    return [*others, *(by_hand[index] for index in sorted(by_hand))]


def _tokens_in_words(result: ev.Settled) -> str:
    if not result.tokens:
        return ""
    money = format_money(result.stake) if result.stake else "no money"
    return f"{money} at stake, and {format_money(result.tokens)} in free tokens"
