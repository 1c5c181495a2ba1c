"""Dealing a hand to order: real cards for any cell of a table's chart."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, prod
from random import Random
from typing import NamedTuple

from tui_blackjack.engine.cards import ACE, DECK, TEN, VALUES, Card
from tui_blackjack.engine.hands import Total, Trio, trio_of
from tui_blackjack.engine.money import Cents, dollars
from tui_blackjack.engine.plays import Play, Situation, is_free, legal_plays, surrenders_before_peek
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of
from tui_blackjack.strategy.chart import (
    PAIR_ROWS,
    RESCUE_ROWS,
    ROWS,
    TOKEN_ROWS,
    UPCARDS,
    is_rescue_row,
    money_row,
    rescue_row,
    row_total,
    total_row,
)
from tui_blackjack.strategy.chart_cells import instruction_of
from tui_blackjack.strategy.composition import full_shoe, without
from tui_blackjack.strategy.counting.index_plays import INSURANCE
from tui_blackjack.strategy.exact.solver import solve

Values = tuple[int, ...]  # a hand's cards, the lowest first

_LONG_SIZES = (3, 4)
_BY_VALUE = {card.value: card for card in DECK}
# Players are most tempted to insure a good hand.
_INSURED = [(ACE, TEN), (TEN, TEN), (9, TEN), (6, TEN), (4, 7), (ACE, 7), (3, 9)]


class Spot(NamedTuple):
    """A cell of the chart, met with two cards or with more."""

    row: str
    upcard: int
    long: bool = False

    @property
    def rescue(self) -> bool:
        return is_rescue_row(self.row)


def _total(values: Values) -> Total:
    total = Total()
    for value in values:
        total = total.plus(value)
    return total


@cache
def _hands_of(size: int) -> dict[str, list[Values]]:
    """By row. Of the 21s, only a long soft one can still have a choice."""
    hands: dict[str, list[Values]] = {}
    for values in combinations_with_replacement(VALUES, size):
        total, pair = _total(values), size == 2 and values[0] == values[1]
        if total.points < 21 or (total == Total(21, soft=True) and size > 3):
            row = PAIR_ROWS[UPCARDS.index(values[0])] if pair else total_row(total)
            hands.setdefault(row, []).append(values)
    return hands


SPOTS = tuple(  # those of every table
    Spot(row, upcard, size > 2)
    for size in (2, 3)
    for row in ROWS
    for upcard in UPCARDS
    if row in _hands_of(size) and (size == 2 or row_total(row).points > 8)
)
INSURANCE_SPOT = Spot(INSURANCE, ACE)


@lru_cache(maxsize=8)
def spots_of(rules: Rules) -> tuple[Spot, ...]:
    """`SPOTS`, and the table's own: rescues, tokens that play otherwise, and a 21 that may hit."""
    chart, own = solve(rules).chart, []
    for row, upcard in ((row, upcard) for row in chart.rows for upcard in UPCARDS):
        cell = chart.cell(row, upcard)
        if row in TOKEN_ROWS and cell != chart.cell(money_row(row), upcard):
            own += [Spot(row, upcard), Spot(row, upcard, long=True)]
        elif row in RESCUE_ROWS or (row == "S21" and instruction_of(cell).hit_from):
            own.append(Spot(row, upcard, long=True))
    return SPOTS + tuple(spot for spot in own if _hands_for(rules, spot))


@lru_cache(maxsize=1024)
def _hands_for(rules: Rules, spot: Spot) -> list[Values]:
    """Where the number of cards decides the play, long hands lie to either side of that number."""
    row = money_row(spot.row)
    if spot.rescue:
        doubled = (_doubled_hands(rules, spot, size) for size in (2, 3) if spot.long)
        return next(filter(None, doubled), [])
    sizes: tuple[int, ...] = _LONG_SIZES if spot.long else (2,)
    hit_from = instruction_of(solve(rules).chart.cell(spot.row, spot.upcard)).hit_from
    if row == "S21":
        sizes = (rules.charlie - 1,) if rules.charlie != "none" and spot.long else ()
    elif spot.long and hit_from > 3 and row in _hands_of(hit_from):
        sizes = (hit_from - 1, hit_from)
    hands = [values for size in sizes for values in _hands_of(size).get(row, ())]
    if spot.row in TOKEN_ROWS:  # it began as half of a free split, and not of aces
        hands = [values for values in hands if ACE < values[0] < TEN or ACE < values[1] < TEN]
    return [values for values in hands if _chance(rules, spot.upcard, values)]


def _doubled_hands(rules: Rules, spot: Spot, size: int) -> list[Values]:
    """Cards that may be doubled for money, then the double's card. Low totals are likeliest."""
    token, firsts = spot.row in TOKEN_ROWS, []
    for first in combinations_with_replacement(VALUES, size):
        hand = Situation(_total(first), spot.upcard, size, hands=1 + token, token=token)
        paid = Play.DOUBLE in legal_plays(rules, hand) and not is_free(rules, hand, Play.DOUBLE)
        split_aces = token and first[0] == ACE and first[1] in (ACE, TEN)
        if paid and not split_aces and (hand.total.soft or hand.total.points >= 8):
            firsts.append(first)
    hands: list[Values] = [
        (*first, value)
        for first in firsts
        for value in VALUES
        if (total := _total((*first, value))).points < 21
        and rescue_row(total) == money_row(spot.row)
    ]
    return [values for values in hands if _total(values[:-1]).points <= 11] or hands


def _chance(rules: Rules, upcard: int, values: Values) -> float:
    shoe = without(full_shoe(rules), [upcard])
    ways = prod(comb(shoe[value - 1], times) for value, times in Counter(values).items())
    return ways / comb(sum(shoe), len(values))


@lru_cache(maxsize=1024)
def _weights(rules: Rules, spot: Spot) -> list[float]:
    """By chance. Three cards are the usual long hand, unless their number decides the play."""
    hands = _hands_for(rules, spot)
    chances = [_chance(rules, spot.upcard, values) for values in hands]
    if not instruction_of(solve(rules).chart.cell(spot.row, spot.upcard)).hit_from:
        return [chance / len(values) ** 3 for values, chance in zip(hands, chances, strict=True)]
    of_size: defaultdict[int, float] = defaultdict(float)
    for values, chance in zip(hands, chances, strict=True):
        of_size[len(values)] += chance
    return [chance / of_size[len(values)] for values, chance in zip(hands, chances, strict=True)]


def deal(rules: Rules, spot: Spot, stake: Cents, rng: Random, kind: Ask = Ask.PLAY) -> Question:
    """A hand for the spot, of cards that the table's shoe holds."""
    shoe, suit = list(deck_of(rules) * rules.decks), ""
    if spot == INSURANCE_SPOT:
        values: Values = rng.choice(_INSURED)
    else:
        (values,) = rng.choices(_hands_for(rules, spot), _weights(rules, spot))
        marked = instruction_of(solve(rules).chart.cell(spot.row, spot.upcard)).hit_for
        trios = [each for each in _hands_for(rules, spot) if trio_of(_cards(each))]
        if marked is not Trio.NONE and not spot.long and trios and rng.random() < 0.5:
            values, suit = rng.choice(trios), "S" if marked is Trio.SPADES else rng.choice("SHDC")

    def draw(value: int, rank: str = "") -> Card:
        fitting = [each for each in shoe if each.value == value and rank in each.rank]
        card = rng.choice([each for each in fitting if suit in each.suit] or fitting)
        shoe.remove(card)
        return card

    # The highest card comes last, so that a long hand looks like one that was worth hitting.
    order = [*rng.sample(values[:-1], len(values) - 1), values[-1]]
    if not spot.long:
        rng.shuffle(order)
    cards = [draw(value) for value in order]
    if spot.row in PAIR_ROWS and rules.split_by == "rank":
        shoe.append(cards.pop())
        cards.append(draw(cards[0].value, cards[0].rank))
    suit = ""
    return _question(rules, spot, kind, cards, draw(spot.upcard), stake)


def kinds_of(rules: Rules, spot: Spot) -> tuple[Ask, ...]:
    """The questions that the table asks of such a hand."""
    if spot == INSURANCE_SPOT:
        return (Ask.INSURANCE,)
    if spot.rescue:
        return (Ask.RESCUE,)
    if spot.row in ROWS and not spot.long and surrenders_before_peek(rules, spot.upcard):
        return Ask.EARLY_SURRENDER, Ask.PLAY
    return (Ask.PLAY,)


def example(rules: Rules, spot: Spot, kind: Ask = Ask.PLAY) -> Question:
    """Some hand for the spot, to ask a chart about. It is much quicker than dealing one."""
    if spot.long and spot.row in _hands_of(3):
        values = _hands_of(3)[spot.row][-1]
    else:
        plain = [each for each in _hands_for(rules, spot) if not trio_of(_cards(each))]
        values = (plain or _hands_for(rules, spot))[-1]
    cards = _cards(values)
    if spot.row == "P7":  # in two suits, so that no rare bonus is in play
        cards[0] = cards[0]._replace(suit="S")
    return _question(rules, spot, kind, cards, _BY_VALUE[spot.upcard], dollars(rules.min_bet))


def kinds_of_hand(rules: Rules, spot: Spot) -> list[Question]:
    """One hand of each number of cards, and chance of a bonus, that `deal` gives for the spot."""
    hands = {(len(each), trio_of(_cards(each))): each for each in _hands_for(rules, spot)}
    spades = ([card._replace(suit="S") for card in _cards(each)] for each in hands.values())
    kind, upcard = kinds_of(rules, spot)[-1], _BY_VALUE[spot.upcard]
    return [_question(rules, spot, kind, cards, upcard, dollars(rules.min_bet)) for cards in spades]


def _cards(values: Values) -> list[Card]:
    return [_BY_VALUE[value] for value in values]


def _question(
    rules: Rules, spot: Spot, kind: Ask, cards: list[Card], upcard: Card, stake: Cents
) -> Question:
    token = spot.row in TOKEN_ROWS
    if token:  # the card that was split comes first
        dealt = len(cards) - spot.rescue
        cards[:dealt] = sorted(cards[:dealt], key=lambda card: card.value in (ACE, TEN))
    double = stake * spot.rescue
    return Question(rules, kind, tuple(cards), upcard, stake, 1 + token, token=token, double=double)
