"""What a side bet is worth, exactly, off a fresh shoe or for any unseen cards.

Deals that a bet's lines cannot tell apart are counted together, and the engine's own pay table is
asked about one deal of each kind.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, perm, prod
from typing import NamedTuple, TypeAlias

from tui_blackjack.engine.cards import ACE, CARDS, RANKS, SUITS, TEN, Card
from tui_blackjack.engine.hands import Total
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.plays import dealer_draws
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of
from tui_blackjack.engine.side_bets import GoesBy, Hit, PayTable, side_winnings

_Deals: TypeAlias = Iterator[tuple[Iterable[Hit | None], float]]  # lines paid, and their chance

FEWEST_CARDS = 4  # a round's first cards


class SideValue(NamedTuple):
    """Of a bet of 1."""

    value: float  # its expected result
    variance: float
    win_chance: float
    line_chances: dict[str, float]  # that each line is paid, by name

    @property
    def edge(self) -> float:
        """The house's."""
        return -self.value


def side_edges(rules: Rules) -> dict[str, float]:
    """The house's edge on each side bet that the table offers, off a fresh shoe."""
    return {key: fresh_value(rules, key).edge for key in rules.side_bets}


@lru_cache(maxsize=256)
def fresh_value(rules: Rules, key: str) -> SideValue:
    """An offered side bet off a fresh shoe."""
    return live_value(rules, key, deck_of(rules) * rules.decks)


def live_value(rules: Rules, key: str, unseen: Iterable[Card] | Counter[Card]) -> SideValue:
    """An offered side bet on a round dealt from these cards. With too few, it is void."""
    table, cards = rules.side_bets[key], +Counter(unseen)
    chances: defaultdict[tuple[Hit, ...], float] = defaultdict(float)
    if cards.total() >= FEWEST_CARDS:
        for hits, chance in _deals(rules, table, cards):
            chances[tuple(filter(None, hits))] += chance
    nets = [(side_winnings(DOLLAR, hits) / DOLLAR, chance) for hits, chance in chances.items()]
    value = sum(net * chance for net, chance in nets)
    lines = {
        line.name: sum(p for hits, p in chances.items() if line.name in dict(hits))
        for line in table.bet.lines
    }
    variance = sum(net * net * chance for net, chance in nets) - value * value
    return SideValue(value, variance, sum(chance for net, chance in nets if net > 0), lines)


def _deals(rules: Rules, table: PayTable, cards: Counter[Card]) -> _Deals:
    match table.bet.goes_by:
        case GoesBy.FIRST_TWO:
            return _first_two(table, cards)
        case GoesBy.THREE:
            return _three(table, cards)
        case GoesBy.EACH:
            return _each(table, cards)
        case GoesBy.DEALER:
            return _dealer(rules, table, cards)


def _first_two(table: PayTable, cards: Counter[Card]) -> _Deals:
    size = cards.total()
    for first, second in combinations_with_replacement(cards, 2):
        ways = comb(cards[first], 2) if first == second else cards[first] * cards[second]
        chance = ways / comb(size, 2)
        hit = table.hit((first, second), dealer_blackjack=True)
        if hit and hit != (without := table.hit((first, second))):
            left = Counter(card.value for card in (cards - Counter((first, second))).elements())
            blackjack = left[ACE] * left[TEN] / comb(size - 2, 2)
            yield [without], chance * (1 - blackjack)
            chance *= blackjack
        yield [hit], chance


def _three(table: PayTable, cards: Counter[Card]) -> _Deals:
    deals = comb(cards.total(), 3)
    by_suit = [{rank: cards[CARDS[rank + suit]] for rank in RANKS} for suit in SUITS]
    by_rank = {rank: sum(suit[rank] for suit in by_suit) for rank in RANKS}
    for ranks in combinations_with_replacement(RANKS, 3):
        wanted = [(rank, ranks.count(rank)) for rank in dict.fromkeys(ranks)]
        every, *flushes = (
            prod([comb(held[rank], count) for rank, count in wanted])
            for held in (by_rank, *by_suit)
        )
        for suits, ways in ("SSS", sum(flushes)), ("SHD", every - sum(flushes)):
            three = [CARDS[rank + suit] for rank, suit in zip(ranks, suits, strict=True)]
            yield [table.hit(three)], ways / deals


def _each(table: PayTable, cards: Counter[Card]) -> _Deals:
    deals = perm(cards.total(), 3)
    for upcard, upcards in cards.items():
        paid: Counter[Hit | None] = Counter()
        for card, count in cards.items():
            paid[table.hit((card, upcard))] += count - (card == upcard)
        for first, firsts in paid.items():
            for second, seconds in paid.items():
                yield [first, second], upcards * firsts * (seconds - (first == second)) / deals


def _dealer(rules: Rules, table: PayTable, cards: Counter[Card]) -> _Deals:
    """Whatever the players draw first, the dealer's cards are as likely as if dealt alone."""
    held = Counter(card.value for card in cards.elements())
    example = {card.value: card for card in cards}
    drawing: dict[tuple[tuple[int, ...], Total], float] = {((), Total()): 1.0}
    for left in range(cards.total(), 0, -1):
        hands, drawing = drawing, defaultdict(float)
        finished: dict[Total, tuple[tuple[int, ...], float]] = {}
        for (values, total), chance in hands.items():
            for value, count in held.items():
                if share := chance * (count - values.count(value)) / left:
                    after = total.plus(value)
                    if dealer_draws(rules, after):
                        drawing[tuple(sorted((*values, value))), after] += share
                    else:
                        hand, so_far = finished.get(after) or ((*values, value), 0.0)
                        finished[after] = hand, so_far + share
        for hand, chance in finished.values():
            yield [table.hit([example[value] for value in hand])], chance
        if not drawing:
            return
