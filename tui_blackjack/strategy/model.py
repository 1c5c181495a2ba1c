"""All that the mathematics needs of a table's rules, found by asking the engine.

The solver and the simulator learn the rules from here alone. Tables that play alike have equal
models, so a model is also the key to whatever is cached.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from operator import mul
from typing import NamedTuple

from tui_blackjack.engine import plays
from tui_blackjack.engine.cards import ACE, DECK, TEN, VALUES, Card
from tui_blackjack.engine.hands import BLACKJACK, Ending, Total, Trio, total_of, trio_of
from tui_blackjack.engine.plays import Play, Situation
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import deck_of
from tui_blackjack.strategy.composition import Counts, full_shoe
from tui_blackjack.strategy.engine_answers import (
    BUST,
    FINISHED,
    LOWEST,
    TOTALS,
    Rights,
    Settling,
    Turn,
    answers_by_cards,
    endings_of,
    most_hands_of,
    per_bet,
    settling_of,
    turns_of,
)


class Holding(NamedTuple):
    """What lies on a hand, in bets."""

    first: float = 0  # money that was down before the deal
    split: float = 0  # money that a split added
    double: float = 0  # money that a double added
    tokens: float = 0

    def doubled(self, free: bool, share: float = 1) -> "Holding":
        return self._replace(tokens=self.tokens + 1) if free else self._replace(double=share)


FIRST_BET, SPLIT_BET, TOKEN = Holding(first=1), Holding(split=1), Holding(tokens=1)


@dataclass(frozen=True)
class Model:
    deck: tuple[Card, ...]
    shoe: Counts
    ten_ranks: int  # that do not pair with each other; 1 if any two tens are a pair
    trios: bool  # whether a 6-7-8 or 7-7-7, and so its suits, can matter
    most_cards: int  # longer hands are like hands of so many cards

    dealer_draws_on: frozenset[Total]
    dealer_groups: tuple[tuple[Ending, ...], ...]  # endings that settle every hand alike
    hole_card: bool
    peeks: frozenset[int]  # this and the next three are upcards
    insures: frozenset[int]
    surrenders_early: frozenset[int]  # as an offer before the peek
    surrenders: frozenset[int]  # on a hand's turn
    even_money: bool
    blackjack_wins_at_once: bool  # and so is offered no insurance

    most_hands: tuple[int | None, ...]  # that a pair splits into, by value; None is no limit
    free_splits: frozenset[int]
    rights: frozenset[tuple[Turn, Rights]]
    settling: frozenset[tuple[Ending, Settling]]

    def __hash__(self) -> int:
        """Of the sets alone, which remember their hashes: a model is looked up very often."""
        return hash((self.shoe, self.peeks, self.most_hands, self.rights, self.settling))

    def situation(
        self, cards: Sequence[Card], upcard: int, hands: int = 1, token: bool = False
    ) -> Situation:
        """As the engine's `situation_of`."""
        first, two = cards[0], len(cards) == 2
        pair = two and first.value == cards[1].value
        pair = pair and (self.ten_ranks == 1 or first.rank == cards[1].rank)
        trio = trio_of(cards) if self.trios and two else Trio.NONE
        aces = hands > 1 and first.value == ACE
        return Situation(total_of(cards), upcard, len(cards), pair, hands, aces, token, trio)

    def legal_plays(self, hand: Situation) -> frozenset[Play]:
        rights, first = self.rights_of(hand), hand.cards == 2 and hand.hands == 1
        most = self.most_hands[pair_value(hand.total) - 1] if hand.pair else 1
        allowed = {
            Play.STAND: True,
            Play.HIT: rights.hit,
            Play.DOUBLE: rights.double,
            Play.SPLIT: most is None or hand.hands < most,
            Play.SURRENDER: first and rights.hit and hand.upcard in self.surrenders,
        }
        return frozenset([play for play in allowed if allowed[play]])

    def is_free(self, hand: Situation, play: Play) -> bool:
        """Whether a legal double or split is staked with a token."""
        if play is Play.SPLIT:
            return pair_value(hand.total) in self.free_splits
        return play is Play.DOUBLE and self.rights_of(hand).free

    def rights_of(self, hand: Situation) -> Rights:
        turn = Turn(hand.total, min(hand.cards, self.most_cards), hand.hands > 1, hand.split_aces)
        return self._rights.get(turn, FINISHED)

    @cached_property
    def has_tokens(self) -> bool:
        return bool(self.free_splits) or any(rights.free for _, rights in self.rights)

    def split_holding(self, value: int) -> Holding:
        """What lies on each hand that splitting this pair adds."""
        return TOKEN if value in self.free_splits else SPLIT_BET

    @cached_property
    def dealer_endings(self) -> tuple[Ending, ...]:
        """One for each group: the blackjack first, and the worst bust last."""
        return tuple(group[-1] for group in self.dealer_groups)

    def dealer_place(self, dealer: Ending) -> int:
        """Its place in `dealer_endings`. A dealer who stops short faces no live hand."""
        return self._dealer_places.get(dealer, 1)

    def pays(self, hand: Ending, holding: Holding) -> tuple[float, ...]:
        """The net result in bets, against each of `dealer_endings`."""
        return _pays(self._settling[self.merged(hand)].cents, holding)

    def per_bet(self, hand: Ending) -> tuple[Holding, ...]:
        """What one bet of each part of a holding wins, against each of `dealer_endings`."""
        return _per_bet(self._settling[self.merged(hand)].cents)

    def is_live(self, hand: Ending) -> bool:
        """Whether the dealer has to draw against a hand."""
        return self._settling[self.merged(hand)].live

    def offers_rescue(self, hand: Ending) -> bool:
        """Whether a paid double that ended so may be given up."""
        return self._settling[self.merged(hand)].rescue

    def merged(self, hand: Ending) -> Ending:
        """One ending for all those that the rules cannot tell from this one."""
        if hand.blackjack or hand.surrendered:
            return _NATURAL if hand.blackjack else _SURRENDERED
        if self.trios and hand.trio and hand.cards == 3 and not hand.doubled:
            return hand
        points, cards = min(max(hand.points, LOWEST), BUST), min(hand.cards, self.most_cards)
        return Ending(points, False, False, max(cards, 2), hand.doubled, hand.rescued)

    @cached_property
    def _rights(self) -> dict[Turn, Rights]:
        return dict(self.rights)

    @cached_property
    def _settling(self) -> dict[Ending, Settling]:
        return dict(self.settling)

    @cached_property
    def _dealer_places(self) -> dict[Ending, int]:
        return {end: place for place, group in enumerate(self.dealer_groups) for end in group}


_NATURAL = BLACKJACK._replace(cards=2)
_SURRENDERED = Ending(LOWEST, surrendered=True, cards=2)


def pair_value(total: Total) -> int:
    return ACE if total.soft else total.points // 2


@lru_cache(maxsize=4096)
def _pays(cents: tuple[int, ...], holding: Holding) -> tuple[float, ...]:
    return tuple(sum(map(mul, parts, holding)) for parts in _per_bet(cents))


@cache
def _per_bet(cents: tuple[int, ...]) -> tuple[Holding, ...]:
    return tuple(Holding(*per_bet(each)) for each in cents)


@lru_cache(maxsize=256)
def model_of(rules: Rules) -> Model:
    deck = deck_of(rules)
    draws_on = frozenset(
        total
        for total in (Total(2), Total(3), Total(11, soft=True), *TOTALS)
        if plays.dealer_draws(rules, total)
    )
    after = {total.plus(value) for total in draws_on for value in VALUES} - draws_on
    dealer = [BLACKJACK, *map(Ending, sorted({total.points for total in after}))]
    by_cards = answers_by_cards(rules, dealer)
    trios = bool(plays.situation_of(rules, DECK[5:7], DECK[0]).trio)
    rights: dict[Turn, Rights] = {}
    settling: dict[Ending, Settling] = {}
    for cards, (allowed, settlings) in enumerate(by_cards, 2):
        rights |= dict(zip(turns_of(cards), allowed, strict=True))
        settling |= dict(zip(endings_of(cards), settlings, strict=True))
    special = [Ending(21, cards=3, trio=trio) for trio in Trio if trio and trios]
    settling |= {end: settling_of(rules, end, dealer) for end in (_NATURAL, _SURRENDERED, *special)}
    groups: dict[tuple[int, ...], list[int]] = {}
    for place, column in enumerate(zip(*(each.cents for each in settling.values()), strict=True)):
        groups.setdefault((place == 0, *column), []).append(place)
    places = sorted(groups.values(), key=max)
    tens = [card for card in deck if card.value == TEN and card.suit == deck[0].suit]
    pairs = {value: Situation(Total().plus(value).plus(value), 2, pair=True) for value in VALUES}
    return Model(
        deck=deck,
        shoe=full_shoe(rules),
        ten_ranks=1 if plays.is_pair(rules, *tens[:2]) else len(tens),
        trios=trios,
        most_cards=len(by_cards) + 1,
        dealer_draws_on=draws_on,
        dealer_groups=tuple(tuple(dealer[place] for place in group) for group in places),
        hole_card=rules.hole_card != "none",
        peeks=frozenset(up for up in VALUES if plays.dealer_peeks(rules, up)),
        insures=frozenset(up for up in VALUES if plays.offers_insurance(rules, up)),
        surrenders_early=frozenset(up for up in VALUES if plays.surrenders_before_peek(rules, up)),
        surrenders=frozenset(
            up
            for up in VALUES
            if not plays.refusal(rules, Situation(Total(16), up), Play.SURRENDER)
        ),
        even_money=plays.offers_even_money(rules),
        blackjack_wins_at_once=plays.wins_at_once(rules, _NATURAL),
        most_hands=tuple(most_hands_of(rules, pair) for pair in pairs.values()),
        free_splits=frozenset(
            value for value, pair in pairs.items() if plays.is_free(rules, pair, Play.SPLIT)
        ),
        rights=frozenset(rights.items()),
        settling=frozenset(
            (end, Settling(tuple([cents[group[0]] for group in places]), live, rescue))
            for end, (cents, live, rescue) in settling.items()
        ),
    )
