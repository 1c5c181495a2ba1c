"""The table's rules and results in words. Each gives wordings from the longest to the shortest."""

from collections.abc import Sequence

from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.events import Settled
from tui_blackjack.engine.hands import is_blackjack, total_of
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.rules import Rules

_SPOKEN = ("say “surrender”",) * 2
# With the cards face up, and with the cards held.
SIGNALS = {
    Play.HIT: ("tap the felt", "brush the cards toward you"),
    Play.STAND: ("wave a flat hand over the cards", "tuck the cards under the chips"),
    Play.DOUBLE: ("add chips, point one finger", "show the cards, add chips, one finger"),
    Play.SPLIT: ("add a bet, two fingers in a V", "show the cards, add a bet, two fingers"),
    Play.SURRENDER: _SPOKEN,
}


def signal_for(play: Play, rules: Rules) -> str | None:
    return SIGNALS[play][rules.face_down] if play in SIGNALS else None


def shown(cards: Sequence[Card | None]) -> list[Card]:
    return [card for card in cards if card]


def why(result: Settled, cards: Sequence[Card], dealer: Sequence[Card]) -> list[str]:
    """Why a hand won or lost."""
    ours, theirs = total_of(cards).points, total_of(dealer).points
    dealer_blackjack = is_blackjack(total_of(dealer), len(dealer))
    match result.outcome:
        case Outcome.BLACKJACK:
            return ["Blackjack", "BJ"]
        case Outcome.EVEN_MONEY:
            return ["Even money", "Even"]
        case Outcome.SURRENDER:
            return ["Surrendered", "Gave up", "Half"]
        case Outcome.BUST if result.net > -result.stake:
            return [f"{ours} busts, extra bet returned", f"{ours} returned", "Back"]
        case Outcome.BUST:
            return [f"{ours} busts", "Bust"]
        case Outcome.WIN if theirs > 21:
            return [f"{ours} wins, dealer busts", f"{ours} wins", "Win"]
        case Outcome.WIN:
            return [f"{ours} beats {theirs}", f"{ours} > {theirs}", "Win"]
        case Outcome.PUSH if dealer_blackjack:
            return ["Two blackjacks push", "Push"]
        case Outcome.PUSH:
            return [f"{ours} pushes {theirs}", f"{ours} = {theirs}", "Push"]
    if dealer_blackjack:
        returned = [f"{ours} loses to blackjack, extra bet returned"] * (result.net > -result.stake)
        return [
            *returned,
            f"{ours} loses to blackjack",
            f"{ours} loses to BJ",
            f"{ours} < BJ",
            "Lose",
        ]
    if ours == theirs:
        return [f"Dealer wins the tie at {ours}", f"{ours} tie loses", "Lose"]
    return [f"{ours} loses to {theirs}", f"{ours} < {theirs}", "Lose"]


def sentence(words: str) -> str:
    """An error's message as a line for the screen."""
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?")) else ".")
