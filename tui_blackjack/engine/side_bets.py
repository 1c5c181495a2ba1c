"""The side bets, each declared once: the cards that it goes by, its lines, its usual pay tables."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from tui_blackjack.engine.cards import RANKS, RED_SUITS, Card
from tui_blackjack.engine.errors import Unreadable, naming, quoted
from tui_blackjack.engine.hands import total_of
from tui_blackjack.engine.money import DOLLAR, Cents, dollars
from tui_blackjack.engine.reading import parse_odds

_Test: TypeAlias = Callable[[Sequence[Card]], bool]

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
    is_met: _Test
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


class PayTable(NamedTuple):
    """A side bet as one table offers it."""

    bet: SideBet
    pays: tuple[Cents, ...]  # for each dollar, line by line

    def __str__(self) -> str:
        return "/".join(map(format_odds, self.pays))

    def hit(self, cards: Sequence[Card], dealer_blackjack: bool = False) -> Hit | None:
        """The first line that these cards meet and that pays anything."""
        for line, pays in zip(self.bet.lines, self.pays, strict=True):
            if pays and (dealer_blackjack or not line.needs_blackjack) and line.is_met(cards):
                return Hit(line.name, pays)
        return None

    def hits(
        self, first_two: Sequence[Card], dealer: Sequence[Card], dealer_blackjack: bool
    ) -> tuple[Hit, ...]:
        """The lines that a round pays. With none, the bet loses."""
        tried: dict[GoesBy, list[Sequence[Card]]] = {
            GoesBy.FIRST_TWO: [first_two],
            GoesBy.THREE: [(*first_two, dealer[0])],
            GoesBy.EACH: [(card, dealer[0]) for card in first_two],
            GoesBy.DEALER: [dealer],
        }
        return tuple(filter(None, (self.hit(c, dealer_blackjack) for c in tried[self.bet.goes_by])))


@lru_cache(maxsize=64)
def pay_table(bet: SideBet, text: str) -> PayTable:
    """Read a common table's name, or odds to 1 such as `25/12/6`."""
    typed = bet.common.get(text.strip().lower(), text)
    words = typed.split("/") if "/" in typed else re.split(r"[\s,-]+", typed.strip())
    with naming(f"{bet.title} cannot pay {quoted(text)}"):
        if len(words) != len(bet.lines):
            names = " / ".join(line.name for line in bet.lines)
            raise Unreadable(f"it takes {len(bet.lines)} odds, for {names}")
        pays = tuple(map(parse_odds, words))
        if any(each % (DOLLAR // 2) or each > dollars(HIGHEST_ODDS) for each in pays):
            raise Unreadable(f"odds are whole or end in a half, up to {HIGHEST_ODDS:,}")
        if not any(pays):
            raise Unreadable("it would never pay; write none to leave it out")
    return PayTable(bet, pays)


def side_winnings(stake: Cents, hits: Sequence[Hit]) -> Cents:
    return stake // DOLLAR * sum(hit.pays for hit in hits) if hits else -stake


def format_odds(pays: Cents) -> str:
    """`25` or `2.5`: the odds to 1."""
    return f"{pays / DOLLAR:g}"


def _both(first: _Test, second: _Test) -> _Test:
    return lambda cards: first(cards) and second(cards)


def _alike(feature: Callable[[Card], object]) -> _Test:
    return lambda cards: len(set(map(feature, cards))) == 1


def _making(points: int) -> _Test:
    return lambda cards: total_of(cards).points == points


def _holding(*ranks: str) -> _Test:
    """Just these ranks, in any order."""
    wanted = {"".join(sorted(each)) for each in ranks}
    return lambda cards: "".join(sorted([card.rank for card in cards])) in wanted


def _bust_with(least: int) -> _Test:
    return lambda cards: len(cards) >= least and total_of(cards).bust


_SUITED, _ONE_RANK = _alike(attrgetter("suit")), _alike(attrgetter("rank"))
_IDENTICAL, _ONE_COLOUR = _alike(tuple), _alike(lambda card: card.suit in RED_SUITS)
_STRAIGHT = _holding(*((RANKS + "A")[low : low + 3] for low in range(len(RANKS) - 1)))
_LADIES = _both(_IDENTICAL, lambda cards: str(cards[0]) == "QH")

# fmt: off
SIDE_BETS = {bet.key: bet for bet in (
    SideBet("21_plus_3", "21+3", "Your first two cards and the upcard make a poker hand.",
            GoesBy.THREE, (
        Line("suited three of a kind", _IDENTICAL),
        Line("straight flush", _both(_SUITED, _STRAIGHT)),
        Line("three of a kind", _ONE_RANK),
        Line("straight", _STRAIGHT),
        Line("flush", _SUITED),
    ), {"tiered": "100/40/30/10/5", "flat": "9/9/9/9/9", "xtreme": "0/30/20/10/5",
        "top 3": "270/180/90/0/0"}),
    SideBet("perfect_pairs", "Perfect Pairs", "Your first two cards are a pair.",
            GoesBy.FIRST_TWO, (
        Line("perfect pair", _IDENTICAL),
        Line("same-colour pair", _both(_ONE_RANK, _ONE_COLOUR)),
        Line("mixed pair", _ONE_RANK),
    ), {"usual": "25/12/6", "high top": "30/10/5", "generous": "25/15/5", "tight": "25/12/5"}),
    SideBet("lucky_ladies", "Lucky Ladies", "Your first two cards make 20.", GoesBy.FIRST_TWO, (
        Line("queens of hearts and dealer blackjack", _LADIES, needs_blackjack=True),
        Line("queens of hearts", _LADIES),
        Line("matched 20", _both(_IDENTICAL, _making(20))),
        Line("suited 20", _both(_SUITED, _making(20))),
        Line("any 20", _making(20)),
    ), {"usual": "1000/125/19/9/4", "generous": "1000/200/25/10/4"}),
    SideBet("lucky_lucky", "Lucky Lucky", "Your first two cards and the upcard make 19 to 21.",
            GoesBy.THREE, (
        *(Line(f"suited {'-'.join(run)}", _both(_SUITED, _holding(run))) for run in ("777", "678")),
        *(Line("-".join(run), _holding(run)) for run in ("777", "678")),
        Line("suited 21", _both(_SUITED, _making(21))),
        *(Line(f"total of {points}", _making(points)) for points in (21, 20, 19)),
    ), {"usual": "200/100/50/30/10/3/2/2", "generous": "200/100/50/30/15/3/2/2",
        "tight": "200/100/50/30/10/3/2/1"}),
    SideBet("royal_match", "Royal Match", "Your first two cards are of one suit.",
            GoesBy.FIRST_TWO, (
        Line("suited king and queen", _both(_SUITED, _holding("KQ"))),
        Line("suited blackjack", _both(_SUITED, _making(21))),
        Line("suited cards", _SUITED),
    ), {"usual": "25/2.5/2.5", "generous": "25/5/2.5", "one deck": "10/3/3"}),
    SideBet("match_the_dealer", "Match the Dealer",
            "Either of your first two cards has the upcard's rank. Each is paid.", GoesBy.EACH, (
        Line("suited match", _IDENTICAL),
        Line("match", _ONE_RANK),
    ), {"six decks": "11/4", "two decks": "19/4", "spanish": "9/4"}),
    SideBet("buster", "Buster", "The dealer busts: the more cards, the more it pays.",
            GoesBy.DEALER, (
        Line("bust with 8 cards or more", _bust_with(8)),
        *(Line(f"bust with {cards} cards", _bust_with(cards)) for cards in (7, 6, 5, 4, 3)),
    ), {"usual": "250/50/12/4/2/2", "tight": "250/50/20/8/2/1"}),
)}
# fmt: on
