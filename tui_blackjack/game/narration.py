"""A past round in words: a line for each thing that happened."""

from collections.abc import Iterable
from datetime import datetime

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.hands import is_blackjack, total_of
from tui_blackjack.engine.money import Cents, format_money
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.round import Round
from tui_blackjack.game.wording import cards_in_words, did, signed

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


def hand_in_words(cards: list[Card], hands: int = 1) -> str:
    """`10♠ 6♥ 9♣ (25)`."""
    total = total_of(cards)
    worth = "blackjack" if is_blackjack(total, len(cards), hands) else total
    return f"{cards_in_words(cards)} ({worth})"


def local_time(written: str, form: str = "%Y-%m-%d %H:%M") -> str:
    try:
        return datetime.fromisoformat(written).astimezone().strftime(form)
    except (ValueError, OverflowError, OSError):
        return written


def account_of(round_: Round) -> list[str]:
    """Box by box: the bets, the decisions, and how each hand ended. Then the dealer's hand."""
    if round_.events[-1] == ev.RoundEnded(void=True):
        return ["The cards ran out, so the round was void and every bet returned."]
    lines = []
    boxes = sorted({bet.box for bet in round_.bets})
    for box, hands in zip(boxes, round_.hands, strict=True):
        for place, bet in enumerate(bet for bet in round_.bets if bet.box == box):
            who = f"  Behind: {bet.bettor}" if place else f"Box {box + 1}: {bet.bettor}".strip(": ")
            own = [
                event
                for event in round_.events
                if isinstance(event, ev.Decided | ev.Settled | ev.InsuranceSettled)
                and (event.box, event.bettor) == (box, bet.bettor)
            ]
            deeds = [did(event) for event in own if isinstance(event, ev.Decided)]
            lines.append(", ".join([who, f"bet {format_money(bet.amount)}", *deeds]))
            results = _results(own, hands)
            if len(results) > 1:
                results.append(("in all", "", round_.net[box, bet.bettor]))
            lines += [f"    {what:<25} {how:<11} {signed(net):>8}" for what, how, net in results]
    return [*lines, f"Dealer: {hand_in_words(round_.dealer)}"]


def _results(events: Iterable[ev.Event], hands: list[list[Card]]) -> list[tuple[str, str, Cents]]:
    insurance, by_hand = [], {}
    for event in events:
        if isinstance(event, ev.InsuranceSettled):
            insurance.append(("insurance", "won" if event.net > 0 else "lost", event.net))
        elif isinstance(event, ev.Settled):
            hand = hand_in_words(hands[event.hand], len(hands))
            by_hand[event.hand] = (hand, _OUTCOMES[event.outcome], event.net)
    return [*insurance, *(by_hand[index] for index in sorted(by_hand))]
