"""The side bets, each declared once: the cards that it goes by, its lines, its usual pay tables."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

from tui_blackjack.engine.cards import CARDS, RANKS, RED_SUITS, Card
from tui_blackjack.engine.errors import Unreadable, quoted
from tui_blackjack.engine.hands import total_of, trio_of
from tui_blackjack.engine.money import DOLLAR, Cents, dollars
from tui_blackjack.engine.reading import parse_odds

Cards: TypeAlias = Sequence[Card]

MOST_SIDE_BETS = 2  # at one table
HIGHEST_ODDS = 100_000


class GoesBy(Enum):
    """The cards that a bet's lines are tried on."""

    FIRST_TWO = "your first two cards"
    THREE = "your first two cards and the upcard"  # in any order; suits count only as a flush
    EACH = "each of your first two cards against the upcard"  # the pays add
    DEALER = "the dealer's finished hand"  # only its total and its number of cards count


class Line(NamedTuple):
    name: str
    is_met: Callable[[Cards], bool]
    needs_blackjack: bool = False  # the dealer's, as well


class Hit(NamedTuple):
    """A line that was paid."""

    line: str
    pays: Cents  # for each dollar


@dataclass(frozen=True, eq=False)
class SideBet:
    key: str  # its house rule is `side_` and this
    title: str
    about: str
    goes_by: GoesBy
    lines: tuple[Line, ...]  # from the top of the placard
    common: Mapping[str, str]  # pay tables, by name

    def pay_table(self, text: str) -> "PayTable":
        """Read a common table's name, or odds to 1 such as `25/12/6`."""
        typed = self.common.get(text.strip().lower(), text)
        words = typed.split("/") if "/" in typed else re.split(r"[\s,-]+", typed.strip())
        if len(words) != len(self.lines):
            names = " / ".join(line.name for line in self.lines)
            raise Unreadable(
                f"{self.title} takes {len(self.lines)} odds, as in "
                f"{next(iter(self.common.values()))}, not {quoted(text)}. Its lines are: {names}"
            )
        try:
            pays = tuple(map(parse_odds, words))
        except Unreadable as error:
            raise Unreadable(f"{self.title} cannot pay {quoted(text)}: {error}") from None
        if not any(pays):
            raise Unreadable(f"{self.title} would never pay; write none to leave it out")
        if any(each % (DOLLAR // 2) or each > dollars(HIGHEST_ODDS) for each in pays):
            raise Unreadable(
                f"{self.title} cannot pay {quoted(text)}; "
                f"odds are whole or end in a half, up to {HIGHEST_ODDS:,}"
            )
        return PayTable(self, pays)


class PayTable(NamedTuple):
    """A side bet as one table offers it."""

    bet: SideBet
    pays: tuple[Cents, ...]  # for each dollar, line by line

    def __str__(self) -> str:
        return "/".join(map(format_odds, self.pays))

    def hit(self, cards: Cards, dealer_blackjack: bool = False) -> Hit | None:
        """The first line that these cards meet and that pays anything."""
        for line, pays in zip(self.bet.lines, self.pays, strict=True):
            if pays and (dealer_blackjack or not line.needs_blackjack) and line.is_met(cards):
                return Hit(line.name, pays)
        return None

    def hits(self, first_two: Cards, dealer: Cards, dealer_blackjack: bool) -> tuple[Hit, ...]:
        """The lines that a round pays. With none, the bet loses."""
        tried: list[Cards]
        match self.bet.goes_by:
            case GoesBy.FIRST_TWO:
                tried = [first_two]
            case GoesBy.THREE:
                tried = [(*first_two, dealer[0])]
            case GoesBy.EACH:
                tried = [(card, dealer[0]) for card in first_two]
            case GoesBy.DEALER:
                tried = [dealer]
        return tuple(hit for cards in tried if (hit := self.hit(cards, dealer_blackjack)))

    def hangs_on_blackjack(self, first_two: Cards, dealer: Cards) -> bool:
        return self.hits(first_two, dealer, True) != self.hits(first_two, dealer, False)


def side_winnings(stake: Cents, hits: Sequence[Hit]) -> Cents:
    return stake // DOLLAR * sum(hit.pays for hit in hits) if hits else -stake


def format_odds(pays: Cents) -> str:
    """`25` or `2.5`: the odds to 1."""
    return f"{pays / DOLLAR:g}"


_RUNS = {frozenset((RANKS + "A")[low : low + 3]) for low in range(len(RANKS) - 1)}


def _suited(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == 1


def _one_colour(cards: Cards) -> bool:
    return len({card.suit in RED_SUITS for card in cards}) == 1


def _one_rank(cards: Cards) -> bool:
    return len({card.rank for card in cards}) == 1


def _identical(cards: Cards) -> bool:
    return len(set(cards)) == 1


def _straight(cards: Cards) -> bool:
    return frozenset([card.rank for card in cards]) in _RUNS


def _queens_of_hearts(cards: Cards) -> bool:
    return cards[0] == cards[1] == CARDS["QH"]


def _points(cards: Cards) -> int:
    return total_of(cards).points


def _bust_with(least: int, name: str = "") -> Line:
    return Line(
        name or f"bust with {least} cards",
        lambda cards: len(cards) >= least and _points(cards) > 21,
    )


# fmt: off
SIDE_BETS = {bet.key: bet for bet in (
    SideBet("21_plus_3", "21+3", "Your first two cards and the upcard make a poker hand.",
            GoesBy.THREE, (
        Line("suited three of a kind", _identical),
        Line("straight flush", lambda cards: _straight(cards) and _suited(cards)),
        Line("three of a kind", _one_rank),
        Line("straight", _straight),
        Line("flush", _suited),
    ), {"tiered": "100/40/30/10/5", "flat": "9/9/9/9/9", "xtreme": "0/30/20/10/5",
        "top 3": "270/180/90/0/0"}),
    SideBet("perfect_pairs", "Perfect Pairs", "Your first two cards are a pair.",
            GoesBy.FIRST_TWO, (
        Line("perfect pair", _identical),
        Line("same-colour pair", lambda cards: _one_rank(cards) and _one_colour(cards)),
        Line("mixed pair", _one_rank),
    ), {"usual": "25/12/6", "high top": "30/10/5", "generous": "25/15/5", "tight": "25/12/5"}),
    SideBet("lucky_ladies", "Lucky Ladies", "Your first two cards make 20.", GoesBy.FIRST_TWO, (
        Line("queens of hearts and dealer blackjack", _queens_of_hearts, needs_blackjack=True),
        Line("queens of hearts", _queens_of_hearts),
        Line("matched 20", lambda cards: _identical(cards) and _points(cards) == 20),
        Line("suited 20", lambda cards: _suited(cards) and _points(cards) == 20),
        Line("any 20", lambda cards: _points(cards) == 20),
    ), {"usual": "1000/125/19/9/4", "generous": "1000/200/25/10/4"}),
    SideBet("lucky_lucky", "Lucky Lucky", "Your first two cards and the upcard make 19 to 21.",
            GoesBy.THREE, (
        Line("suited 7-7-7", lambda cards: _identical(cards) and cards[0].value == 7),
        Line("suited 6-7-8",
             lambda cards: _suited(cards) and _straight(cards) and bool(trio_of(cards))),
        Line("7-7-7", lambda cards: cards[0].value == 7 and _one_rank(cards)),
        Line("6-7-8", lambda cards: _straight(cards) and bool(trio_of(cards))),
        Line("suited 21", lambda cards: _suited(cards) and _points(cards) == 21),
        Line("total of 21", lambda cards: _points(cards) == 21),
        Line("total of 20", lambda cards: _points(cards) == 20),
        Line("total of 19", lambda cards: _points(cards) == 19),
    ), {"usual": "200/100/50/30/10/3/2/2", "generous": "200/100/50/30/15/3/2/2",
        "tight": "200/100/50/30/10/3/2/1"}),
    SideBet("royal_match", "Royal Match", "Your first two cards are of one suit.",
            GoesBy.FIRST_TWO, (
        Line("suited king and queen",
             lambda cards: _suited(cards) and {card.rank for card in cards} == {"K", "Q"}),
        Line("suited blackjack", lambda cards: _suited(cards) and _points(cards) == 21),
        Line("suited cards", _suited),
    ), {"usual": "25/2.5/2.5", "generous": "25/5/2.5", "one deck": "10/3/3"}),
    SideBet("match_the_dealer", "Match the Dealer",
            "Either of your first two cards has the upcard's rank. Each is paid.", GoesBy.EACH, (
        Line("suited match", _identical),
        Line("match", _one_rank),
    ), {"six decks": "11/4", "two decks": "19/4", "spanish": "9/4"}),
    SideBet("buster", "Buster", "The dealer busts: the more cards, the more it pays.",
            GoesBy.DEALER, (
        _bust_with(8, "bust with 8 cards or more"), *map(_bust_with, (7, 6, 5, 4, 3)),
    ), {"usual": "250/50/12/4/2/2", "tight": "250/50/20/8/2/1"}),
)}
# fmt: on
