"""Dealing a hand to order: real cards for any cell of the chart."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from random import Random
from typing import NamedTuple

from tui_blackjack.engine.cards import ACE, DECK, TEN, VALUES, Card
from tui_blackjack.engine.hands import Total
from tui_blackjack.engine.money import Cents, dollars
from tui_blackjack.engine.plays import surrenders_before_peek
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of
from tui_blackjack.strategy.chart import PAIR_ROWS, ROWS, UPCARDS, row_total, total_row
from tui_blackjack.strategy.composition import full_shoe, without
from tui_blackjack.strategy.counting.index_plays import INSURANCE

_LONG_SIZES = (3, 4)


class Spot(NamedTuple):
    """A cell of the chart, met with two cards or with more."""

    row: str
    upcard: int
    long: bool = False


def _hands_by_row() -> dict[tuple[str, bool], list[tuple[int, ...]]]:
    hands: dict[tuple[str, bool], list[tuple[int, ...]]] = {}
    for size in (2, *_LONG_SIZES):
        for values in combinations_with_replacement(VALUES, size):
            total = Total()
            for value in values:
                total = total.plus(value)
            if size == 2 and values[0] == values[1]:
                row = PAIR_ROWS[UPCARDS.index(values[0])]
            else:
                row = total_row(total)
            if total.points < 21:
                hands.setdefault((row, size > 2), []).append(values)
    return hands


_HANDS = _hands_by_row()
SPOTS = tuple(
    Spot(row, upcard, long)
    for long in (False, True)
    for row in ROWS
    for upcard in UPCARDS
    if (row, long) in _HANDS and (not long or row_total(row).points > 8)
)
INSURANCE_SPOT = Spot(INSURANCE, ACE)
# Players are most tempted to insure a good hand.
_INSURED = [(ACE, TEN), (TEN, TEN), (9, TEN), (6, TEN), (4, 7), (ACE, 7), (3, 9)]


@cache
def _ways(rules: Rules, spot: Spot) -> list[float]:
    """How likely each of the spot's hands is, with three cards the usual long hand."""
    shoe = without(full_shoe(rules), [spot.upcard])
    return [
        prod(comb(shoe[value - 1], times) for value, times in Counter(values).items())
        / comb(sum(shoe), len(values))
        / len(values) ** 3
        for values in _HANDS[spot.row, spot.long]
    ]


def deal(rules: Rules, spot: Spot, stake: Cents, rng: Random, kind: Ask = Ask.PLAY) -> Question:
    """A hand for the spot, of cards that the table's shoe holds."""
    if spot == INSURANCE_SPOT:
        values: tuple[int, ...] = rng.choice(_INSURED)
    else:
        (values,) = rng.choices(_HANDS[spot.row, spot.long], _ways(rules, spot))
    shoe = list(deck_of(rules) * rules.decks)

    def draw(value: int, rank: str = "") -> Card:
        card = rng.choice([each for each in shoe if each.value == value and rank in each.rank])
        shoe.remove(card)
        return card

    upcard = draw(spot.upcard)
    # The highest card comes last, so that a long hand looks like one that was worth hitting.
    order = [*rng.sample(values[:-1], len(values) - 1), values[-1]]
    cards = [draw(value) for value in (order if spot.long else rng.sample(values, 2))]
    if spot.row in PAIR_ROWS and rules.split_by == "rank":
        shoe.append(cards.pop())
        cards.append(draw(cards[0].value, cards[0].rank))
    return Question(rules, kind, tuple(cards), upcard, stake)


def kinds_of(rules: Rules, spot: Spot) -> tuple[Ask, ...]:
    """The questions that the table asks of such a hand."""
    if spot == INSURANCE_SPOT:
        return (Ask.INSURANCE,)
    if not spot.long and surrenders_before_peek(rules, spot.upcard):
        return Ask.EARLY_SURRENDER, Ask.PLAY
    return (Ask.PLAY,)


def example(rules: Rules, spot: Spot, kind: Ask = Ask.PLAY) -> Question:
    """Some hand for the spot, to ask a chart about. It is much quicker than dealing one."""
    by_value = {card.value: card for card in DECK}
    cards = tuple(by_value[value] for value in _HANDS[spot.row, spot.long][-1])
    return Question(rules, kind, cards, by_value[spot.upcard], dollars(rules.min_bet))
