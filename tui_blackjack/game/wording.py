"""Cards, money, plays and results in words, for the table, the history and the commands."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tui_blackjack.engine.cards import SUIT_SYMBOLS, SUITS, Card
from tui_blackjack.engine.events import Decided, Settled, SideSettled
from tui_blackjack.engine.hands import has_blackjack, total_of
from tui_blackjack.engine.money import DOLLAR, Cents, format_money
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.side_bets import SIDE_BETS, Hit, format_odds
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.words import capital

_SPOKEN = ("say “surrender”",) * 2
# With the cards face up, and with the cards held.
SIGNALS = {
    Play.HIT: ("tap the felt", "brush the cards toward you"),
    Play.STAND: ("wave a flat hand over the cards", "tuck the cards under the chips"),
    Play.DOUBLE: ("add chips, point one finger", "show the cards, add chips, one finger"),
    Play.SPLIT: ("add a bet, two fingers in a V", "show the cards, add a bet, two fingers"),
    Play.SURRENDER: _SPOKEN,
}


class _Verb(NamedTuple):
    you: str
    they: str
    past: str


_VERBS = {
    Play.HIT: _Verb("hit", "hits", "hit"),
    Play.STAND: _Verb("stand", "stands", "stood"),
    Play.DOUBLE: _Verb("double", "doubles", "doubled"),
    Play.SPLIT: _Verb("split", "splits", "split"),
    Play.SURRENDER: _Verb("surrender", "surrenders", "surrendered"),
    Play.INSURE: _Verb("insure", "insures", "insured"),
    Play.EVEN_MONEY: _Verb("take even money", "takes even money", "took even money"),
    Play.RIDE_FIRST: _Verb("ride the first hand", "rides the first hand", "rode the first hand"),
    Play.RIDE_SECOND: _Verb(
        "ride the second hand", "rides the second hand", "rode the second hand"
    ),
}
_RESCUES = {
    Play.STAND: _Verb("keep the double", "keeps the double", "kept the double"),
    Play.SURRENDER: _Verb("rescue the double", "rescues the double", "rescued the double"),
}
_DECLINED = {
    Ask.INSURANCE: "insurance",
    Ask.EARLY_SURRENDER: "to surrender",
    Ask.DOUBLE_BEHIND: "to double",
}


def _verb(decided: Decided) -> _Verb:
    if decided.play is Play.DECLINE:
        return _Verb(*(f"decline{end} {_DECLINED[decided.asked]}" for end in ("", "s", "d")))
    verb = (_RESCUES if decided.asked is Ask.RESCUE else _VERBS)[decided.play]
    return _Verb(*(f"{form} for free" for form in verb)) if decided.free else verb


def does(decided: Decided) -> str:
    """`You hit` or `Ana hits`."""
    verb = _verb(decided)
    return f"{decided.bettor} {verb.you if decided.bettor == PLAYER else verb.they}"


def did(decided: Decided) -> str:
    """`stood` or `doubled for $10`, which suit both "You" and a name."""
    past = _verb(decided).past
    if decided.play in (Play.DOUBLE, Play.INSURE) and not decided.free:
        return f"{past} for {format_money(decided.amount)}"
    return past


def signal_for(play: Play, rules: Rules) -> str | None:
    return SIGNALS[play][rules.face_down] if play in SIGNALS else None


def face_up(cards: Sequence[Card | None]) -> list[Card]:
    return [card for card in cards if card]


def result_wordings(result: Settled, cards: Sequence[Card], dealer: Sequence[Card]) -> list[str]:
    """Why a hand won or lost, in wordings from the longest to the shortest."""
    wordings = _by_outcome(result, cards, dealer)
    if result.tokens and not result.stake and result.outcome in (Outcome.BUST, Outcome.LOSE):
        return [f"{wordings[0]}, only a token lost", *wordings]
    return wordings


def _by_outcome(result: Settled, cards: Sequence[Card], dealer: Sequence[Card]) -> list[str]:
    ours, theirs = total_of(cards).points, total_of(dealer).points
    dealer_blackjack = has_blackjack(dealer)
    got_some_back = result.net > -result.stake
    match result.outcome:
        case Outcome.BLACKJACK:
            return ["Blackjack", "BJ"]
        case Outcome.EVEN_MONEY:
            return ["Even money", "Even"]
        case Outcome.SURRENDER:
            return ["Surrendered", "Gave up", "Half"]
        case Outcome.RESCUE:
            return ["Double rescued", "Rescued", "Back"]
        case Outcome.TWENTY_ONE:
            return ["21 always wins", "21 wins", "Win"]
        case Outcome.CHARLIE:
            return [f"{len(cards)}-card Charlie", "Charlie", "Win"]
        case Outcome.BONUS:
            return [capital(result.bonus), capital(result.bonus.partition(" pays")[0]), "Bonus"]
        case Outcome.DEALER_22:
            return [f"Dealer's 22 pushes {ours}", "22 pushes", "Push"]
        case Outcome.BUST if got_some_back:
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
        returned = [f"{ours} loses to blackjack, extra bet returned"] if got_some_back else []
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


def side_result_wordings(result: SideSettled) -> list[str]:
    """What a side bet hit, or that it lost, in wordings from the longest to the shortest."""
    title = SIDE_BETS[result.key].title
    if not result.hits:
        return [f"{title} loses", "Lose"]
    lines = capital(" and ".join(hit.line for hit in result.hits))
    return [f"{title}: {hits_in_words(result.hits)}", lines, "Win"]


def hits_in_words(hits: Iterable[Hit]) -> str:
    """`straight flush pays 40 to 1`."""
    return " and ".join(f"{hit.line} pays {format_odds(hit.pays)} to 1" for hit in hits)


def sentence(words: str) -> str:
    """An error's message as a line for the screen."""
    words += "" if words.endswith((".", "?")) else "."
    starts_with_a_key = "_" in words.partition(" ")[0]
    return words if starts_with_a_key else capital(words)


def rank_text(card: Card) -> str:
    return "10" if card.rank == "T" else card.rank


def suit_text(card: Card) -> str:
    return SUIT_SYMBOLS[SUITS.index(card.suit)]


def card_text(card: Card) -> str:
    return rank_text(card) + suit_text(card)


def cards_in_words(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def tone_of(net: Cents, even: str = "muted") -> str:
    """The colour role of a result."""
    return "good" if net > 0 else "bad" if net < 0 else even


def shoe_flags(seed: object, cut: int) -> str:
    """The options that deal a shoe again."""
    return f"--seed {seed} --cut {cut}" if cut else f"--seed {seed}"


def to_the_cent(amount: Cents, *, signed: bool = False) -> str:
    """Money that always shows its cents, so that a column of it lines up."""
    return format_money(amount, signed=signed) + ("" if amount % DOLLAR else ".00")
