"""What each seat does in a round, as a graph worked out from the rule model and a strategy.

The boxes and then the dealer take turns round the table: for the first card, the second, each
offer that the upcard brings, and the play. Each hands the dealer's news on to the next seat: the
upcard after the first turn, and before the last whether a peek found a blackjack.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from tui_blackjack.engine.cards import VALUES, Card
from tui_blackjack.engine.hands import BLACKJACK, Ending, Total, is_blackjack
from tui_blackjack.engine.payouts import insurance_winnings
from tui_blackjack.engine.plays import Play, Situation
from tui_blackjack.engine.questions import ANSWERS, Ask
from tui_blackjack.simulation.nodes import BET, NOTHING_OWED, By, Graph, Kind, Needs, Node
from tui_blackjack.strategy.chart import RESCUE_PLAYS
from tui_blackjack.strategy.counting.index_plays import Strategy
from tui_blackjack.strategy.hand_states import HandState, HandSteps
from tui_blackjack.strategy.model import Model

_UPCARD_NEWS = (VALUES[0], *VALUES)  # the upcard's value, or 0 for no news
_PEEK_NEWS = (False, True)
_FACE_UP = Node(Kind.CARD)


def _passing(news: int = 0, needs: Needs = Needs.NOTHING) -> Node:
    return Node(Kind.PASS, (int(news), needs))


def _offers(model: Model, upcard: int) -> tuple[Ask, ...]:
    made = {Ask.INSURANCE: model.insures, Ask.EARLY_SURRENDER: model.surrenders_early}
    return tuple(offer for offer, upcards in made.items() if upcard in upcards)


@cache
def _makes_blackjack(upcard: int, value: int) -> bool:
    return is_blackjack(Total().plus(upcard).plus(value), 2)


class DealerGraph:
    """`cards` holds one card of each sort that the rules or the count tell apart."""

    def __init__(self, graph: Graph, model: Model, cards: Sequence[Card]) -> None:
        self._graph, self._model, self._cards = graph, model, cards
        self.start = graph.later(_FACE_UP, cards, self._upcard)

    def _upcard(self, card: Card) -> int:
        upcard = card.value
        if self._model.hole_card:
            then = self._graph.later(Node(Kind.HOLE), self._cards, self._hole_card, upcard)
        else:
            then = self._wait(upcard, found=False)
        return self._pass(upcard, then)

    def _hole_card(self, upcard: int, card: Card) -> int:
        return self._wait(
            upcard, upcard in self._model.peeks and _makes_blackjack(upcard, card.value)
        )

    def _wait(self, upcard: int, found: bool) -> int:
        """Through the offers and the boxes' play."""
        turns = [self._turn(Total().plus(upcard), needs) for needs in Needs]
        then = self._pass(found, self._graph.choice(By.NEEDS, 0, turns))
        for _ in _offers(self._model, upcard):
            then = self._pass(0, then)
        return then

    def _pass(self, news: int, then: int) -> int:
        return self._graph.node(Kind.PASS, _passing(news).numbers, [then] * len(_UPCARD_NEWS))

    def _turn(self, total: Total, needs: Needs) -> int:
        if not (self._model.hole_card or needs):
            return self._end(Ending(total.points))
        second = Node(Kind.TURN if self._model.hole_card else Kind.CARD)
        return self._graph.later(
            second, self._cards, self._card, total, 2, needs >= Needs.WHOLE_HAND
        )

    def _card(self, total: Total, cards: int, draws: bool, card: Card) -> int:
        total = total.plus(card.value)
        if draws and total in self._model.dealer_draws_on:
            return self._graph.later(_FACE_UP, self._cards, self._card, total, 3, draws)
        return self._end(Ending(total.points, is_blackjack(total, cards)))

    def _end(self, dealer: Ending) -> int:
        return self._graph.node(Kind.END, [0, self._model.dealer_place(dealer)])


class BoxGraph:
    """One graph serves every box that is played alike.

    Only a `staked` box has its results counted. A box that is dealt face down has, in `hidden`,
    how far each card would move the count.
    """

    def __init__(
        self,
        graph: Graph,
        model: Model,
        cards: Sequence[Card],
        strategy: Strategy,
        staked: bool = True,
        hidden: Mapping[Card, int] | None = None,
    ) -> None:
        self._graph, self._model, self._cards, self._strategy = graph, model, cards, strategy
        self._staked, self._hidden = staked, hidden
        self._steps = HandSteps(model, strategy.chart)
        # Many ways lead to the same state.
        self._offer, self._turn = cache(self._offered), cache(self._decide)
        self._finish, self._plays = cache(self._settle), cache(self._plays_by_count)
        self.start = graph.later(_FACE_UP, cards, self._first_card)

    def sitting_out(self) -> int:
        """Where the box starts a round in which it is empty."""

        def waiting(upcard: int) -> int:
            return self._wait(_passing(upcard), None, upcard, _offers(self._model, upcard))

        return self._graph.later(_passing(), _UPCARD_NEWS, waiting)

    def _first_card(self, card: Card) -> int:
        return self._graph.later(_passing(), _UPCARD_NEWS, self._upcard, card)

    def _upcard(self, first: Card, upcard: int) -> int:
        return self._graph.later(_FACE_UP, self._cards, self._second_card, first, upcard)

    def _second_card(self, first: Card, upcard: int, card: Card) -> int:
        hand = self._steps.plus(self._steps.plus(HandState(), first), card)
        then = self._wait(_passing(upcard), hand, upcard, _offers(self._model, upcard))
        if self._hidden and not hand.ending().blackjack:
            return self._graph.node(Kind.HIDE, [self._hidden[first] + self._hidden[card]], [then])
        return then

    def _wait(
        self, node: Node, hand: HandState | None, upcard: int, offers: tuple[Ask, ...]
    ) -> int:
        """Pass, until the next offer or the play. There is no hand once it is settled."""
        if offers:
            return self._graph.node(node.kind, node.numbers, [self._offer(hand, upcard, offers)])
        return self._graph.later(node, _PEEK_NEWS, self._peeked, hand, upcard)

    def _offered(self, hand: HandState | None, upcard: int, offers: tuple[Ask, ...]) -> int:
        def answered(play: Play) -> int:
            needs, kept, pays = Needs.NOTHING, hand, NOTHING_OWED
            if play is Play.INSURE:
                ends = self._model.dealer_endings
                needs = Needs.SECOND_CARD
                pays = tuple(insurance_winnings(BET // 2, end.blackjack) for end in ends)
            elif play is Play.EVEN_MONEY:
                kept, pays = None, (BET,) * len(NOTHING_OWED)
            elif hand and play is Play.SURRENDER:
                kept, pays = None, self._pays(hand, hand.ending(given_up=True))
            then = self._owe(pays, self._wait(_passing(0, needs), kept, upcard, offers[1:]))
            return self._show(then) if play is Play.SURRENDER else then

        if hand is None:
            return answered(Play.DECLINE)
        return self._by_count(hand.situation(upcard), self._answers(hand, offers[0]), answered)

    def _answers(self, hand: HandState, offer: Ask) -> frozenset[Play]:
        answers, blackjack = frozenset(ANSWERS[offer]), hand.ending().blackjack
        if blackjack and (offer is Ask.EARLY_SURRENDER or self._model.blackjack_wins_at_once):
            return frozenset({Play.DECLINE})
        return answers if blackjack and self._model.even_money else answers - {Play.EVEN_MONEY}

    def _peeked(self, hand: HandState | None, upcard: int, found: bool) -> int:
        if hand is None:
            return self._graph.node(Kind.PASS, _passing(found).numbers)
        return self._finish(hand, upcard, False, True) if found else self._turn(hand, upcard)

    def _decide(self, hand: HandState, upcard: int) -> int:
        if hand.total.bust or (hand.doubled and not self._steps.may_rescue(hand)):
            return self._finish(hand, upcard)

        def with_hands(hands: int) -> int:
            situation = hand.situation(upcard, hands)
            legal = RESCUE_PLAYS if hand.doubled else self._model.legal_plays(situation)
            return self._by_count(situation, legal, lambda play: self._after(play, hand, upcard))

        if not (hand.split and hand.pair):
            return with_hands(0)
        most = max(self._model.most_hands[hand.held[0].value - 1] or 2, 2)
        return self._graph.choice(By.HANDS, 2, [*map(with_hands, range(2, most + 1))])

    def _by_count(
        self, hand: Situation, legal: frozenset[Play], then: Callable[[Play], int]
    ) -> int:
        plays = self._plays(hand, legal)
        after = {play: then(play) for play in dict.fromkeys(plays)}
        return self._graph.choice(By.COUNT, self._strategy.counts[0], [after[p] for p in plays])

    def _plays_by_count(self, hand: Situation, legal: frozenset[Play]) -> list[Play]:
        if len(legal) == 1:
            return [*legal]
        return [self._strategy.play(hand, legal, count) for count in self._strategy.counts]

    def _after(self, play: Play, hand: HandState, upcard: int) -> int:
        if play in (Play.HIT, Play.DOUBLE):
            return self._draw(hand if play is Play.HIT else self._steps.doubled(hand), upcard)
        if play is Play.SPLIT:
            halves = [self._draw(half, upcard) for half in self._steps.halves(hand)]
            return self._graph.node(Kind.SPLIT, follow=halves)
        return self._finish(hand, upcard, play is Play.SURRENDER)

    def _draw(self, hand: HandState, upcard: int) -> int:
        return self._graph.later(_FACE_UP, self._cards, self._drawn, hand, upcard)

    def _drawn(self, hand: HandState, upcard: int, card: Card) -> int:
        return self._turn(self._steps.plus(hand, card), upcard)

    def _settle(
        self, hand: HandState, upcard: int, given_up: bool = False, found: bool = False
    ) -> int:
        model, ending = self._model, hand.ending(given_up)
        pays, live = self._pays(hand, ending), model.is_live(ending)
        possible = upcard not in model.peeks and any(_makes_blackjack(upcard, v) for v in VALUES)
        hangs = (
            possible and pays[model.dealer_place(BLACKJACK)] != pays[model.dealer_place(Ending(21))]
        )
        needs = Needs.WHOLE_HAND if live else Needs.SECOND_CARD if hangs else Needs.NOTHING
        if hand.split:
            done = self._graph.node(Kind.PASS, _passing().numbers)
            then = self._graph.node(Kind.WAITING, [needs], [done])
        else:
            then = self._graph.node(Kind.PASS, _passing(found, needs).numbers)
        shown = hand.split or hand.doubled or hand.total.bust or not needs
        return self._owe(pays, self._show(then) if shown else then)

    def _pays(self, hand: HandState, ending: Ending) -> tuple[int, ...]:
        return tuple([round(BET * bets) for bets in self._model.pays(ending, hand.holding)])

    def _owe(self, pays: tuple[int, ...], then: int) -> int:
        if not (self._staked and any(pays)):
            return then
        return self._graph.node(Kind.OWE, pays + NOTHING_OWED[len(pays) :], [then])

    def _show(self, then: int) -> int:
        return self._graph.node(Kind.HIDE, [0], [then]) if self._hidden else then
