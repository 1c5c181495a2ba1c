"""A finished round written down, and played again from that."""

from collections import deque
from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.cards import Card, check_cards, format_cards
from tui_blackjack.engine.errors import IllegalPlay, Unreadable, quoted
from tui_blackjack.engine.events import Decided
from tui_blackjack.engine.money import DOLLAR, Cents, parse_money
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import Shoe, deck_of, shoe_size

# The last three are for bets behind: no to a double, and ride a split's first or second hand.
LETTERS = {
    Play.HIT: "H",
    Play.STAND: "S",
    Play.DOUBLE: "D",
    Play.SPLIT: "P",
    Play.SURRENDER: "R",
    Play.DECLINE: "N",
    Play.RIDE_FIRST: "1",
    Play.RIDE_SECOND: "2",
}
_PLAYS = {letter: play for play, letter in LETTERS.items()}


class BetRecord(Struct, frozen=True):
    bet: Bet
    plays: str = ""
    insurance: Cents | Literal["even-money"] = 0


class RoundRecord(Struct, frozen=True):
    rules: Rules
    cards: tuple[Card, ...]  # as they left the shoe, without burns
    bets: tuple[BetRecord, ...]


def parse_play(word: str) -> tuple[Play, Cents | None]:
    """Read `H`, `S`, `D`, `P` or `R`; `D5` is a double for $5."""
    letter, amount = word[:1].upper(), word[1:]
    if letter not in _PLAYS or (amount and (letter != "D" or not amount[-1].isdigit())):
        raise Unreadable(f"{quoted(word)} is not a play; write H, S, D, P or R, or D5 for less")
    return _PLAYS[letter], parse_money(amount) if amount else None


def record_of(round_: Round) -> RoundRecord:
    decisions = [event for event in round_.events if isinstance(event, Decided)]
    return RoundRecord(
        round_.rules, round_.cards, tuple(_bet_record(bet, decisions) for bet in round_.bets)
    )


def _bet_record(bet: Bet, decisions: list[Decided]) -> BetRecord:
    words = []
    insurance: Cents | Literal["even-money"] = 0
    for each in decisions:
        if (each.box, each.bettor) != (bet.box, bet.bettor):
            continue
        if each.asked is Ask.INSURANCE:
            insurance = "even-money" if each.play is Play.EVEN_MONEY else each.amount
        elif each.play is Play.DOUBLE and 0 < each.amount < bet.amount:
            words.append(f"D{each.amount // DOLLAR}")
        elif (each.asked, each.play) != (Ask.EARLY_SURRENDER, Play.DECLINE):
            words.append(LETTERS[each.play])
    return BetRecord(bet, " ".join(words), insurance)


class _Script:
    """One bettor's recorded answers, handed out as the round asks for them."""

    def __init__(self, record: BetRecord) -> None:
        self.insurance = record.insurance
        self.plays = deque(parse_play(word) for word in record.plays.replace(",", " ").split())

    def answer(self, question: Question) -> tuple[Play, Cents | None]:
        if question.kind is Ask.INSURANCE:
            taken, self.insurance = self.insurance, 0
            if taken == "even-money":
                return Play.EVEN_MONEY, None
            return (Play.INSURE, taken) if taken else (Play.DECLINE, None)
        surrenders = self.plays and self.plays[0][0] is Play.SURRENDER
        if question.kind is Ask.EARLY_SURRENDER and not surrenders:
            return Play.DECLINE, None
        if not self.plays:
            raise IllegalPlay(f"a play is missing for {format_cards(question.cards)}")
        return self.plays.popleft()

    def check_used(self) -> None:
        if self.insurance:
            raise IllegalPlay("insurance was not offered")
        if self.plays:
            raise IllegalPlay(f"the play {LETTERS[self.plays[0][0]]} is left over")


def replay(record: RoundRecord, others: Collection[int] = ()) -> Round:
    """Play a record through the engine, or say why it cannot be played."""
    check_cards(record.cards, deck_of(record.rules))
    scripts = {(each.bet.box, each.bet.bettor): _Script(each) for each in record.bets}
    bets = [each.bet for each in record.bets]
    round_ = Round(record.rules, Shoe.stacked(record.cards), bets, others=others)
    box = 0
    try:
        while question := round_.question:
            box = question.box
            round_.play(*scripts[box, question.bettor].answer(question))
        if round_.void and len(record.cards) < shoe_size(record.rules):
            raise Unreadable(f"too few cards: the round needs more than {len(record.cards)}")
        for (box, _), script in scripts.items():  # noqa: B007 (the error names the box)
            script.check_used()
    except IllegalPlay as error:
        raise IllegalPlay(f"box {box + 1}: {error}") from None
    return round_
