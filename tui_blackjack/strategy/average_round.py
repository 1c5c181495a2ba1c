"""The average round of a player of the chart, with each card drawn from an unchanging shoe.

That is too rough for the edge itself. It is close for the variance, and for how a change in the
shoe moves the edge and the length of a round.
"""

from functools import cache, reduce
from itertools import groupby
from operator import is_
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tui_blackjack.engine.cards import SUITS, VALUES
from tui_blackjack.engine.hands import BLACKJACK, Ending, Total, is_blackjack
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import ANSWERS, Ask
from tui_blackjack.strategy.chart import RESCUE_PLAYS, Chart
from tui_blackjack.strategy.exact.draws import Floats
from tui_blackjack.strategy.hand_states import HandState, HandSteps
from tui_blackjack.strategy.model import Model

NUDGE = 1e-4  # of the shoe, turned into cards of one value
_DEEPEST_SPLIT = 4
_LONGEST = 24  # cards in a round
# The chances of each number of cards are kept as a Fourier transform, so that adding is a product.
_ONE_CARD = np.fft.rfft(np.eye(_LONGEST)[1])[:, None, None]
_WAVES = len(_ONE_CARD)
# A hand's figures are [figure, shoe, upcard]: the cards that it draws; those again, where it then
# needs no dealer; its mean result against each of the dealer's endings; and the mean squares.
# One upcard stands for all where they make no difference.
_CARDS, _CARDS_IF_OVER, _RESULTS = slice(_WAVES), slice(_WAVES, 2 * _WAVES), 2 * _WAVES
_Figures: TypeAlias = NDArray[np.complex128]


class AverageRound(NamedTuple):
    """In bets. Arrays are for the table's shoe, then for it nudged toward each value in turn."""

    variance: float
    covariance: float  # of two hands against the same dealer
    result: Floats
    lengths: Floats  # [cards, shoe]: the chance that a round takes so many


def average_round(model: Model, chart: Chart) -> AverageRound:
    rounds = _Rounds(model, chart)
    average = rounds.average()
    vars(rounds).clear()  # its caches point back at it, and would hold megabytes until collected
    return average


class _Rounds:
    def __init__(self, model: Model, chart: Chart) -> None:
        self._model, self._chart, self._steps = model, chart, HandSteps(model, chart)
        # A suit to each value: suited bonuses are too rare to matter here.
        by_value = {card.value: card for card in model.deck}
        self._cards = [by_value[value]._replace(suit=SUITS[value % 2]) for value in VALUES]
        shares = np.array(model.shoe) / sum(model.shoe)
        self._chances = np.vstack([shares, shares + NUDGE * (np.eye(len(VALUES)) - shares)]).T
        self._weights = cache(self._chance_of)
        self._endings = len(model.dealer_endings)
        self._blackjack = model.dealer_place(BLACKJACK)
        self._turn, self._dealer = cache(self._played), cache(self._dealer_from)
        self._settled = cache(self._paid)
        self._shared: dict[tuple[object, ...], _Figures] = {}

    def average(self) -> AverageRound:
        model, chances, plus = self._model, self._chances, self._steps.plus
        dealer = np.concatenate([self._dealer(Total().plus(up), 1) for up in VALUES], axis=-1)
        further, endings = dealer[_CARDS], dealer[_WAVES:].real
        peeked = endings[self._blackjack] * np.isin(VALUES, list(model.peeks))
        firsts = [plus(HandState(), card) for card in self._cards]
        dealt = cache(self._dealt)
        hands = [[dealt(plus(first, card)) for card in self._cards] for first in firsts]
        box = self._mixed([self._mixed(seconds) for seconds in hands])
        results = box[_RESULTS:][: self._endings].real
        mean = np.einsum("us,esu,esu->s", chances, endings, results)
        found, over = peeked * _ONE_CARD, box[_CARDS_IF_OVER]
        drawn = found + (box[_CARDS] - over) * (further - found)
        drawn += over * (1 - peeked) * _ONE_CARD**model.hole_card
        cards = np.einsum("us,wsu->ws", chances, drawn * _ONE_CARD**3)

        # Few decks deal fewer pairs, so the first three cards are taken exactly.
        shoe, same = np.array(model.shoe), np.eye(len(VALUES))
        ways = shoe[:, None, None] * (shoe - same)[..., None] * (shoe - same[:, None] - same)
        squares = np.real([[hand[-self._endings :, 0] for hand in row] for row in hands])
        square = np.einsum("abu,eu,abeu->", ways / ways.sum(), endings[:, 0], squares)
        product = np.einsum("u,eu,eu->", chances[:, 0], endings[:, 0], results[:, 0] ** 2)
        variance, covariance = (float(each - mean[0] ** 2) for each in (square, product))
        return AverageRound(variance, covariance, mean, np.fft.irfft(cards, axis=0))

    def _mixed(self, by_card: list[_Figures]) -> _Figures:
        """The average over the next card."""
        cards: dict[int, tuple[int, ...]] = {}  # many lead to the very same figures, as busts do
        for card, figures in enumerate(by_card):
            cards[id(figures)] = (*cards.get(id(figures), ()), card)
        by_width: dict[int, Floats] = {}
        for alike in cards.values():
            figures = by_card[alike[0]]
            width = figures.shape[-1]
            part = figures.view(float) * self._weights(alike, width)
            by_width[width] = np.add(part, by_width[width], out=part) if width in by_width else part
        return reduce(np.add, [part.view(np.complex128) for part in by_width.values()])

    def _chance_of(self, cards: tuple[int, ...], width: int) -> Floats:
        """[shoe, the two parts of each of `width` complex numbers]: real products are quicker."""
        chances: Floats = self._chances[list(cards)].sum(axis=0)[:, None].repeat(2 * width, axis=1)
        return chances

    def _dealer_from(self, total: Total, cards: int) -> _Figures:
        """[figure, shoe, 1]: the cards still to come, then the chance of each ending."""
        if total in self._model.dealer_draws_on:
            after = [self._dealer(total.plus(value), min(cards + 1, 3)) for value in VALUES]
            figures = self._mixed(after)
            figures[_CARDS] *= _ONE_CARD
        else:
            ending = Ending(total.points, is_blackjack(total, cards))
            figures = np.zeros((_WAVES + self._endings, self._chances.shape[1], 1), complex)
            figures[_CARDS] = figures[_WAVES + self._model.dealer_place(ending)] = 1
        return figures

    def _dealt(self, hand: HandState) -> _Figures:
        """A box's first two cards, through the offers and the peek."""
        model, chart = self._model, self._chart
        figures = self._turn(hand, 1)
        figures = figures.repeat(len(VALUES) // figures.shape[-1], axis=-1)  # and so a copy
        against_blackjack = slice(_RESULTS + self._blackjack, None, self._endings)
        for up in model.peeks:
            figures[against_blackjack, :, up - 1] = self._finished(hand)[against_blackjack, :, 0]
        for up in model.surrenders_early if model.is_live(hand.ending()) else ():
            offer = frozenset(ANSWERS[Ask.EARLY_SURRENDER])
            if chart.play(hand.situation(up), offer) is Play.SURRENDER:
                figures[..., up - 1] = self._finished(hand, given_up=True)[..., 0]
        for up in model.insures if hand.ending().blackjack and model.even_money else ():
            offer = frozenset(ANSWERS[Ask.INSURANCE])
            if chart.play(hand.situation(up), offer) is Play.EVEN_MONEY:
                figures[_RESULTS:, :, up - 1] = 1
        return figures

    def _played(self, hand: HandState, hands: int) -> _Figures:
        if hand.total.bust or (hand.doubled and not self._steps.may_rescue(hand)):
            return self._finished(hand)
        chosen = [
            play
            for _, upcards in groupby(VALUES, self._model.surrenders.__contains__)
            for play in self._choices(hand, list(upcards), hands)
        ]
        leads_to = {play: self._leads_to(play, hand, hands) for play in dict.fromkeys(chosen)}
        # Many hands go on in the very same way, and their figures are large.
        key = (*chosen, *(id(each) for figures in leads_to.values() for each in figures))
        if key not in self._shared:
            first, *others = leads_to
            figures = self._after(first, leads_to[first])
            for play in others:
                taken = [each is play for each in chosen]
                figures = np.where(taken, self._after(play, leads_to[play]), figures)
            self._shared[key] = figures
        return self._shared[key]

    def _choices(self, hand: HandState, upcards: list[int], hands: int) -> tuple[Play, ...]:
        """Against a run of upcards under which the same plays are legal."""
        situation = hand.situation(upcards[0], hands)
        legal = RESCUE_PLAYS if hand.doubled else self._model.legal_plays(situation)
        legal = legal - {Play.SPLIT} if hands >= _DEEPEST_SPLIT else legal
        return self._chart.plays_across(situation, legal)[upcards[0] - 1 : upcards[-1]]

    def _leads_to(self, play: Play, hand: HandState, hands: int) -> list[_Figures]:
        """The figures of each hand that can follow: one for each card, and for each half."""
        if play is Play.SPLIT:
            drawing, hands = list(self._steps.halves(hand)), hands + 1
        elif play in (Play.HIT, Play.DOUBLE):
            drawing = [hand if play is Play.HIT else self._steps.doubled(hand)]
        else:
            return [self._finished(hand, given_up=play is Play.SURRENDER)]
        longer = (self._steps.plus(each, card) for each in drawing for card in self._cards)
        return [self._turn(each, hands if each.pair else 1 + each.split) for each in longer]

    def _after(self, play: Play, following: list[_Figures]) -> _Figures:
        if play is not Play.SPLIT:
            return self._drawn(following) if play in (Play.HIT, Play.DOUBLE) else following[0]
        # Each half resplits as though the other did not.
        kept, added = following[: len(VALUES)], following[len(VALUES) :]
        one = self._drawn(kept)
        other = one if all(map(is_, kept, added)) else self._drawn(added)
        both, results = one + other, slice(_RESULTS, _RESULTS + self._endings)
        both[:_RESULTS] = one[:_RESULTS] * other[:_RESULTS]
        both[results.stop :] += 2 * one[results] * other[results]
        return both

    def _drawn(self, by_card: list[_Figures]) -> _Figures:
        figures = self._mixed(by_card)
        figures[_CARDS] *= _ONE_CARD
        figures[_CARDS_IF_OVER] *= _ONE_CARD
        return figures

    def _finished(self, hand: HandState, given_up: bool = False) -> _Figures:
        ending = hand.ending(given_up)
        return self._settled(self._model.pays(ending, hand.holding), self._model.is_live(ending))

    def _paid(self, pays: tuple[float, ...], live: bool) -> _Figures:
        figures = np.array([*[1] * _WAVES, *[not live] * _WAVES, *pays, *np.square(pays)], complex)
        return figures[:, None, None].repeat(self._chances.shape[1], axis=1)
