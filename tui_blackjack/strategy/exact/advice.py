"""The exact value of each answer to a question, from the cards that have not been seen."""

from dataclasses import dataclass, replace

import numpy as np

from tui_blackjack.engine.cards import TEN, VALUES
from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.hands import BLACKJACK, Total, is_blackjack
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.payouts import insurance_winnings
from tui_blackjack.engine.plays import HAND_PLAYS, Play, dealer_peeks
from tui_blackjack.engine.questions import ANSWERS, Ask, Question
from tui_blackjack.strategy.composition import Counts
from tui_blackjack.strategy.exact.deal import Deal, paid_for
from tui_blackjack.strategy.exact.dealer import BUST
from tui_blackjack.strategy.exact.draws import MOST_PIPS, ONE_CARD, WITH_CARD, room_in
from tui_blackjack.strategy.exact.play_values import DOUBLE, TIE, Exposure, best_played, options_of
from tui_blackjack.strategy.exact.resplits import splitting
from tui_blackjack.strategy.exact.splits import (
    best_after_split,
    plays_left,
    split_options,
    split_values,
)

# Of plays that are worth the same, the one that risks least is best.
_CAUTIOUS_FIRST = (
    Play.DECLINE, Play.STAND, Play.EVEN_MONEY, Play.RIDE_FIRST, Play.RIDE_SECOND, Play.HIT,
    Play.SURRENDER, Play.INSURE, Play.DOUBLE, Play.SPLIT,
)  # fmt: skip
_DEALER_PIPS = 17


class TooFewCards(BlackjackError):
    """The shoe could run out during the hand, and what is dealt then cannot be known."""


@dataclass(frozen=True)
class Advice:
    """Values are in stakes, for the most that may be put up. Chances allow for a peek."""

    values: dict[Play, float]
    best: Play
    bust_chance: float  # on the next card
    dealer_bust_chance: float  # if the hand stands
    ten_chance: float  # among the unseen cards


def advise(question: Question, unseen: Counts) -> Advice:
    """`unseen` lacks the hand and the upcard, and holds the hole card and the burns.

    Insurance is valued as a bet of its own, so declining is 0. For a blackjack the values include
    the hand, so that they compare with even money.
    """
    if not any(unseen):
        raise TooFewCards("there are no cards left in the shoe")
    ten_chance = unseen[TEN - 1] / sum(unseen)
    if question.kind is Ask.INSURANCE:
        values, chances = _insurance(question, ten_chance), (0.0, 0.0)
    else:
        hand = _Hand(question, unseen)
        values, chances = hand.answers(), (hand.bust_chance(), hand.dealer_bust_chance())
    values = {play: values[play] for play in ANSWERS[question.kind] if play in question.plays}
    most = max(values.values()) - TIE
    best = next(play for play in _CAUTIOUS_FIRST if play in values and values[play] >= most)
    return Advice(values, best, *chances, ten_chance)


def _share(question: Question, play: Play) -> float:
    """How much of another stake the chips reach to."""
    return (question.amounts(play) or [0])[-1] / question.stake


def _insurance(question: Question, ten_chance: float) -> dict[Play, float]:
    def average(with_blackjack: float, without: float) -> float:
        return ten_chance * with_blackjack + (1 - ten_chance) * without

    hand = 0.0
    if is_blackjack(question.situation.total, len(question.cards)):
        hand = average(*(paid_for(question.rules, BLACKJACK, each) for each in (BLACKJACK, BUST)))
    bet = average(*(insurance_winnings(DOLLAR, won) / DOLLAR for won in (True, False)))
    insured = hand + bet * _share(question, Play.INSURE)
    return {Play.INSURE: insured, Play.EVEN_MONEY: 1.0, Play.DECLINE: hand}


class _Hand:
    def __init__(self, question: Question, unseen: Counts) -> None:
        self._question, self._unseen = question, unseen
        self._rules, self._total = question.rules, question.situation.total
        upcard = question.upcard.value
        on_turn = replace(question, kind=Ask.PLAY)
        self._plays = on_turn.plays if question.kind is Ask.EARLY_SURRENDER else question.plays
        self._double = _share(on_turn, Play.DOUBLE)
        self._splits = Play.SPLIT in self._plays or question.kind is Ask.SPLIT_BEHIND
        self._exposure = Exposure(self._rules, (upcard,))
        self._peeked = (
            dealer_peeks(self._rules, upcard) and question.kind is not Ask.EARLY_SURRENDER
        )
        if self._total.bust:
            raise BlackjackError(f"the hand is bust at {self._total.points}")
        self._check_cards(hands=1)

        # A split is valued from one card of the pair, and then the pair is one draw among others.
        self._shoe = list(unseen)
        self._shoe[upcard - 1] += 1
        start, draw = self._total, 0
        if self._splits:
            value = question.cards[0].value
            self._shoe[value - 1] += 1
            start, draw = Total().plus(value), int(ONE_CARD[value - 1])
        self._deal = Deal(self._rules, self._shoe, (upcard,), start)
        self._returns = self._deal.returns()
        self._played = best_played(start, self._returns)
        self._draw = draw
        self._now = options_of(self._returns, self._played, np.array([draw]))
        self._live = (self._now.dealt - self._peeked * self._now.blackjack).item()
        if self._live <= TIE * self._now.dealt.item():
            raise BlackjackError("every unseen card gives the dealer a blackjack")

    def _check_cards(self, hands: int) -> None:
        pips = sum(value * count for value, count in zip(VALUES, self._unseen, strict=True))
        wanted = room_in(self._total) + MOST_PIPS * (hands - 1) + _DEALER_PIPS
        if pips + self._question.upcard.value < wanted:
            left = sum(self._unseen)
            raise TooFewCards(f"the shoe could run out in this hand: it has only {left} left")

    def answers(self) -> dict[Play, float]:
        question = self._question
        if is_blackjack(self._total, len(question.cards), question.hands):
            unpeeked = self._exposure.natural(self._now).item() / self._live
            return {
                Play.STAND: paid_for(self._rules, BLACKJACK, BUST) if self._peeked else unpeeked
            }
        worths = self._exposure.values(self._now).ravel() / self._live
        values = dict(zip(HAND_PLAYS, worths.tolist(), strict=True))
        one_card = worths[DOUBLE].item() / 2
        values[Play.DOUBLE] = one_card * (1 + self._double)
        if self._splits:
            values[Play.SPLIT] = self._split() / self._live
        if question.kind is Ask.EARLY_SURRENDER:
            values[Play.DECLINE] = max(values[play] for play in self._plays - {Play.SURRENDER})
        elif question.kind is Ask.DOUBLE_BEHIND:
            values |= {Play.DOUBLE: 2 * one_card, Play.DECLINE: one_card}
        elif question.kind is Ask.SPLIT_BEHIND:
            values[Play.RIDE_FIRST] = values[Play.RIDE_SECOND] = values[Play.SPLIT] / 2
        holds_first_bet = question.hand == 0 and not self._peeked
        first_bet = holds_first_bet * self._exposure.first_bet(self._now).item() / self._live
        return {play: value + first_bet for play, value in values.items()}

    def _split(self) -> float:
        question, rules = self._question, self._rules
        value = question.cards[0].value
        most = None
        if question.funds is not None and question.kind is not Ask.SPLIT_BEHIND:
            most = 1 + question.funds // question.stake
            if most == 2:  # the split takes the last whole stake
                rules = replace(rules, double_after_split=False)
        held = self._shoe[value - 1]
        split = splitting(rules, value, held + 1, question.hands - 1, most)
        self._check_cards(hands=2)
        unsplit = self._exposure.values(options_of(self._returns, self._played, ONE_CARD))
        plays = best_after_split(plays_left(rules, value), unsplit[:, :, 0])
        every, hits = np.arange(len(self._played)), self._played > self._returns.stand
        hands = split_options(self._deal, every, split, held, sum(self._shoe), hits)
        return float(np.max(split_values(value, self._exposure.values(hands)[:, :, 0], plays)))

    def bust_chance(self) -> float:
        after = WITH_CARD[:, self._draw]
        dealt, blackjack, _ = self._returns
        safe = (dealt - self._peeked * blackjack)[after[after < len(dealt)]].sum()
        return _as_chance(1 - safe / self._live)

    def dealer_bust_chance(self) -> float:
        stops = sum(chance.item() for chance in self._deal.finishes(self._draw).values())
        return _as_chance((self._now.dealt.item() - stops) / self._live)


def _as_chance(rounded: float) -> float:
    """Takes off the dust that subtraction leaves around 0 and 1."""
    return min(max(round(float(rounded), 12), 0.0), 1.0) + 0.0
