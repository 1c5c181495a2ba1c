"""One player's round as a graph, worked out from the engine's rules and a strategy.

Most nodes read a card and lead on by what it is. The rest stand for what would make the graph
huge if it were part of the state: the hole card, the count, and the hands of a split.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from tui_blackjack.engine import payouts, plays
from tui_blackjack.engine.cards import ACE, VALUES, Card
from tui_blackjack.engine.hands import Ending, Total, is_blackjack
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play, Situation
from tui_blackjack.engine.questions import ANSWERS, Ask
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import burned
from tui_blackjack.simulation.nodes import BET, DEALER_ENDINGS, Kind, Node
from tui_blackjack.strategy.counting.index_plays import Strategy

_MANY_HANDS = 9  # more than any limit on splitting
_Payoffs: TypeAlias = tuple[Cents, ...]  # by the dealer's ending
_NOTHING_OWED: _Payoffs = (0,) * len(DEALER_ENDINGS)


class _Needs(IntEnum):
    """How much of the dealer's hand the bets so far depend on."""

    NOTHING = 0
    SECOND_CARD = 1
    WHOLE_HAND = 2


class _Box(NamedTuple):
    upcard: int
    needs: _Needs = _Needs.NOTHING
    split: Card | None = None  # the card that each hand of a split begins with
    first_bet: Cents = BET  # 0 for the hands that a split added


class Automaton:
    """`cards` holds one card of each sort that the rules or the count tell apart."""

    def __init__(self, rules: Rules, strategy: Strategy, cards: Sequence[Card]) -> None:
        self._rules, self._strategy = rules, strategy
        self.nodes: list[Node] = []
        self._known: dict[object, int] = {}
        self._unfinished: list[tuple[int, Callable[..., int], tuple[Any, ...]]] = []
        # Many ways lead to the same state.
        self._turn = cache(self._decide)
        self._finish = cache(self._settle)
        self._plays = cache(self._plays_by_count)
        self._offers = cache(self._insurance)
        self._end = cache(self._ending)
        self.rest = self._reading(Kind.REST, lambda card: self.rest)
        nothing_due = self._node(Kind.END, [0, len(DEALER_ENDINGS)])
        self.void = self._node(Kind.REST, follow=[nothing_due] * len(cards))
        self.deal = self.fresh_shoe = self._reading(Kind.CARD, self._first_card)
        for _ in range(burned(rules)):
            self.fresh_shoe = self._node(Kind.BURN, follow=[self.fresh_shoe] * len(cards))
        while self._unfinished:
            number, then, state = self._unfinished.pop()
            follow = tuple([then(*state, card) for card in cards])
            self.nodes[number] = self.nodes[number]._replace(follow=follow)

    def _first_card(self, card: Card) -> int:
        return self._reading(Kind.CARD, self._upcard, card)

    def _upcard(self, first: Card, card: Card) -> int:
        return self._reading(Kind.CARD, self._second_card, first, card.value)

    def _second_card(self, first: Card, upcard: int, card: Card) -> int:
        total, pair = self._two_cards(first, card)
        if self._rules.hole_card == "none":
            return self._offers(total, pair, upcard, False)
        return self._reading(Kind.HOLE, self._hole_card, total, pair, upcard)

    def _two_cards(self, first: Card, second: Card) -> tuple[Total, Card | None]:
        pair = first if plays.is_pair(self._rules, first, second) else None
        return _plus(_plus(Total(), first.value), second.value), pair

    def _hole_card(self, total: Total, pair: Card | None, upcard: int, card: Card) -> int:
        found = plays.dealer_peeks(self._rules, upcard) and _makes_blackjack(upcard, card.value)
        return self._offers(total, pair, upcard, found)

    def _insurance(self, total: Total, pair: Card | None, upcard: int, peek_ends_it: bool) -> int:
        if not plays.offers_insurance(self._rules, upcard):
            return self._before_peek(_Box(upcard), total, pair, peek_ends_it)
        hand = Situation(total, upcard, pair=pair is not None)

        def answered(count: int) -> int:
            play = insurance_answer(self._rules, self._strategy, hand, count)
            if play is Play.EVEN_MONEY:
                return self._dealer_turn(upcard, _Needs.NOTHING, (BET,) * len(DEALER_ENDINGS))
            if play is Play.DECLINE:
                return self._before_peek(_Box(upcard), total, pair, peek_ends_it)
            pays = [payouts.insurance_winnings(BET // 2, end.blackjack) for end in DEALER_ENDINGS]
            box = _Box(upcard, self._needs(_Needs.SECOND_CARD))
            return self._node(Kind.OWE, pays, [self._before_peek(box, total, pair, peek_ends_it)])

        return self._by_count(answered)

    def _before_peek(self, box: _Box, total: Total, pair: Card | None, peek_ends_it: bool) -> int:
        ending = Ending(total.points, is_blackjack(total, 2))
        if peek_ends_it or not ending.live:
            played = self._finish(box, ending, BET)
        else:
            played = self._turn(box, total, 2, pair, 1)
        if not (ending.live and plays.surrenders_before_peek(self._rules, box.upcard)):
            return played
        hand = Situation(total, box.upcard, pair=pair is not None)
        offer = frozenset(ANSWERS[Ask.EARLY_SURRENDER])
        given_up = self._finish(box, ending._replace(surrendered=True), BET)
        return self._by_count(
            lambda count: (
                given_up if self._strategy.play(hand, offer, count) is Play.SURRENDER else played
            )
        )

    def _decide(self, box: _Box, total: Total, cards: int, pair: Card | None, hands: int) -> int:
        aces = box.split is not None and box.split.value == ACE
        hand = Situation(total, box.upcard, cards, pair is not None, hands, aces)
        by_count = self._plays(hand)
        after = {play: self._after(play, box, total, pair) for play in dict.fromkeys(by_count)}
        return self._choice(
            Kind.COUNT, self._strategy.counts[0], [after[each] for each in by_count]
        )

    def _plays_by_count(self, hand: Situation) -> list[Play]:
        legal = plays.legal_plays(self._rules, hand)
        if len(legal) == 1:
            return [*legal]
        return [self._strategy.play(hand, legal, count) for count in self._strategy.counts]

    def _after(self, play: Play, box: _Box, total: Total, pair: Card | None) -> int:
        if play is Play.HIT:
            return self._reading(Kind.CARD, self._hit, box, total)
        if play is Play.DOUBLE:
            return self._reading(Kind.CARD, self._double, box, total)
        if play is Play.SPLIT:
            return self._node(Kind.SPLIT, follow=[self._new_hand(box._replace(split=pair))])
        return self._finish(box, Ending(total.points, False, play is Play.SURRENDER), BET)

    def _hit(self, box: _Box, total: Total, card: Card) -> int:
        # No rule or chart tells three cards from more, or two hands from more unless it is a pair.
        return self._turn(box, _plus(total, card.value), 3, None, 2 if box.split else 1)

    def _double(self, box: _Box, total: Total, card: Card) -> int:
        return self._finish(box, Ending(_plus(total, card.value).points), 2 * BET)

    def _new_hand(self, box: _Box) -> int:
        return self._reading(Kind.CARD, self._after_split, box, box.split)

    def _after_split(self, box: _Box, first: Card, card: Card) -> int:
        total, pair = self._two_cards(first, card)
        if pair is None:
            return self._turn(box, total, 2, None, 2)
        by_hands = [self._turn(box, total, 2, first, hands) for hands in range(2, _MANY_HANDS + 1)]
        return self._choice(Kind.HANDS, 2, by_hands)

    def _settle(self, box: _Box, ending: Ending, stake: Cents) -> int:
        pays, needs = _prospects(self._rules, box.upcard, ending, stake, box.first_bet)
        needs = max(box.needs, self._needs(needs))
        if box.split is None:
            return self._dealer_turn(box.upcard, needs, pays)
        dealer = self._dealer_turn(box.upcard, needs, _NOTHING_OWED)
        next_hand = self._new_hand(_Box(box.upcard, needs, box.split, first_bet=0))
        return self._node(Kind.OWE, pays, [self._node(Kind.WAITING, follow=[dealer, next_hand])])

    def _needs(self, needs: _Needs) -> _Needs:
        """A hole card is turned over anyway."""
        moot = needs is _Needs.SECOND_CARD and self._rules.hole_card != "none"
        return _Needs.NOTHING if moot else needs

    def _dealer_turn(self, upcard: int, needs: _Needs, pays: _Payoffs) -> int:
        total = _plus(Total(), upcard)
        if self._rules.hole_card != "none":
            return self._reading(Kind.TURN, self._dealer_card, total, 2, needs, pays)
        if needs:
            return self._reading(Kind.CARD, self._dealer_card, total, 2, needs, pays)
        return self._end(Ending(total.points), pays)

    def _dealer_card(
        self, total: Total, cards: int, needs: _Needs, pays: _Payoffs, card: Card
    ) -> int:
        total = _plus(total, card.value)
        if needs is _Needs.WHOLE_HAND and plays.dealer_draws(self._rules, total):
            return self._reading(Kind.CARD, self._dealer_card, total, 3, needs, pays)
        return self._end(Ending(total.points, is_blackjack(total, cards)), pays)

    def _ending(self, dealer: Ending, pays: _Payoffs) -> int:
        # A dealer who stops short has no live hand to face, so any total settles the same.
        points = min(max(dealer.points, DEALER_ENDINGS[0].points), 22)
        place = DEALER_ENDINGS.index(Ending(points, dealer.blackjack))
        return self._node(Kind.END, [pays[place], place])

    def _by_count(self, then: Callable[[int], int]) -> int:
        counts = self._strategy.counts
        return self._choice(Kind.COUNT, counts[0], [then(count) for count in counts])

    def _choice(self, kind: Kind, lowest: int, follow: list[int]) -> int:
        """A node that leads on by a number, unless the number makes no difference."""
        if len(set(follow)) == 1:
            return follow[0]
        return self._node(kind, [lowest, lowest + len(follow) - 1], follow)

    def _node(self, kind: Kind, numbers: Sequence[int] = (), follow: Sequence[int] = ()) -> int:
        node = Node(kind, tuple(numbers), tuple(follow))
        if node not in self._known:
            self._known[node] = len(self.nodes)
            self.nodes.append(node)
        return self._known[node]

    def _reading(self, kind: Kind, then: Callable[..., int], *state: object) -> int:
        """A node that leads to `then(*state, card)`. That is filled in later, as splits loop."""
        key = (kind, then, state)
        if key not in self._known:
            self._known[key] = len(self.nodes)
            self._unfinished.append((len(self.nodes), then, state))
            self.nodes.append(Node(kind))
        return self._known[key]


def insurance_answer(rules: Rules, strategy: Strategy, hand: Situation, count: int) -> Play:
    """A blackjack takes even money, where there is any, in place of insurance."""
    even_money = plays.offers_even_money(rules) and is_blackjack(hand.total, hand.cards)
    cover = Play.EVEN_MONEY if even_money else Play.INSURE
    if strategy.insures(count):
        return cover
    return strategy.play(hand, frozenset({cover, Play.DECLINE}), count)


_plus = cache(Total.plus)


@cache
def _makes_blackjack(upcard: int, value: int) -> bool:
    return is_blackjack(Total().plus(upcard).plus(value), 2)


def _prospects(
    rules: Rules, upcard: int, hand: Ending, stake: Cents, first_bet: Cents
) -> tuple[_Payoffs, _Needs]:
    pays = tuple(payouts.winnings(rules, hand, end, stake, first_bet) for end in DEALER_ENDINGS)
    if hand.live:
        return pays, _Needs.WHOLE_HAND
    possible = any(_makes_blackjack(upcard, value) for value in VALUES)
    hangs = possible and payouts.hangs_on_blackjack(rules, hand, stake, first_bet)
    return pays, _Needs.SECOND_CARD if hangs else _Needs.NOTHING
