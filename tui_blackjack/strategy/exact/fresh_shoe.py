"""The costly part of solving a game, which most house rules do not touch."""

from functools import lru_cache

import numpy as np

from tui_blackjack.engine.cards import VALUES
from tui_blackjack.engine.hands import Total
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.exact.deal import Deal
from tui_blackjack.strategy.exact.draws import (
    NO_CARDS,
    SIZES,
    TWO_CARDS,
    WITH_CARD,
    draws_within,
    one_more_card,
    play_out,
    room_in,
)
from tui_blackjack.strategy.exact.play_values import PlayReturns, best_played, may_hit, options_of
from tui_blackjack.strategy.exact.resplits import Splitting
from tui_blackjack.strategy.exact.rows import ROW_PLACES, TOTAL_ROW, by_row
from tui_blackjack.strategy.exact.splits import split_options

EVERY_UPCARD = tuple(VALUES)
OPTIMAL, BASIC = range(2)  # the ways of playing
_HARD_21 = ROW_PLACES["H21"]


class FreshShoe:
    """Every hand against every upcard. Of the rules it reads only soft 17 and ties.

    Whether to hit or stand does not hang on the hole card, since a blackjack takes the same
    either way. Counts need not be whole: index plays are found on average shoes.
    """

    def __init__(self, rules: Rules, shoe: tuple[float, ...]) -> None:
        self.rules, self.shoe = rules, shoe
        returns = _deal(rules, shoe).returns()
        best = best_played(NO_CARDS, returns)
        gain = one_more_card(best, TWO_CARDS) - returns.stand[TWO_CARDS]
        self.row_hits = by_row(gain[:, :, 0]) > 0  # the chart's fallback: [row, upcard]
        chart_hits = may_hit(NO_CARDS) & self.row_hits[TOTAL_ROW, None]
        by_chart = returns.stand.copy()
        play_out(by_chart, chart_hits)
        # The axis before the upcard is the way of playing.
        self.hits = np.concatenate([best > returns.stand, chart_hits], axis=1)
        self.two_cards = options_of(returns, np.concatenate([best, by_chart], axis=1), TWO_CARDS)
        self.rows = PlayReturns(*(by_row(part[:, :, OPTIMAL]) for part in self.two_cards))
        three_cards = (TOTAL_ROW == _HARD_21) & (SIZES == 3)
        for row_part, part in zip(self.rows, returns, strict=False):
            row_part[_HARD_21] = part[three_cards, 0].sum(axis=0)

    def every_hand(self) -> PlayReturns:
        """[draw, upcard], under optimal play. Seldom wanted, so worked out again and not kept."""
        returns = Deal(self.rules, self.shoe, EVERY_UPCARD).returns()
        best = best_played(NO_CARDS, returns)
        return options_of(returns, best, np.arange(len(best))).pick(np.s_[:, 0])


@lru_cache(maxsize=120)
def split_from(fresh: FreshShoe, split: Splitting) -> PlayReturns:
    value, shoe = split.value, fresh.shoe
    holding = WITH_CARD[value - 1, : draws_within(room_in(Total().plus(value)))]
    deal, held, cards = _deal(fresh.rules, shoe), shoe[value - 1] - 1, sum(shoe) - 1
    return split_options(deal, holding, split, held, cards, fresh.hits[holding])


def release_tables() -> None:
    """They take megabytes, are quick to make, and are wanted only while a game is being solved."""
    _deal.cache_clear()


@lru_cache(maxsize=1)
def _deal(rules: Rules, shoe: tuple[float, ...]) -> Deal:
    return Deal(rules, shoe, EVERY_UPCARD)
