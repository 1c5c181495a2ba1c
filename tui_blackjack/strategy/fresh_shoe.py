"""The costly part of solving a game, which most house rules do not touch."""

from functools import lru_cache

import numpy as np

from tui_blackjack.engine.cards import VALUES
from tui_blackjack.engine.hands import Total
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.deal import Deal
from tui_blackjack.strategy.draws import (
    NO_CARDS,
    SIZES,
    TWO_CARDS,
    WITH_CARD,
    draws_within,
    hitting,
    room_in,
)
from tui_blackjack.strategy.play_values import Options, best_hitting, may_hit, options_of
from tui_blackjack.strategy.resplits import Splitting
from tui_blackjack.strategy.rows import ROW_PLACES, TOTAL_ROW, by_row
from tui_blackjack.strategy.splits import split_options

EVERY_UPCARD = tuple(VALUES)
OPTIMAL, BASIC = range(2)  # the ways of playing
_HARD_21 = ROW_PLACES["H21"]


class FreshShoe:
    """Every hand against every upcard. Of the rules it reads only soft 17 and ties.

    Whether to hit or stand does not hang on the hole card, since a blackjack takes the same
    either way. Counts need not be whole: index plays are found on average shoes.
    """

    def __init__(self, rules: Rules, shoe: tuple[float, ...]) -> None:
        self._rules, self.shoe = rules, shoe
        returns = _deal(rules, shoe).returns()
        best, best_hits = best_hitting(NO_CARDS, returns)
        gain = best - returns.stand
        self.row_hits = by_row(gain[TWO_CARDS, 0]) > 0  # the chart's fallback: [row, upcard]
        chart_hits = may_hit(NO_CARDS) & self.row_hits[TOTAL_ROW, None]
        self.hits = np.concatenate([best_hits, chart_hits], axis=1)  # [draw, way, upcard]
        hit = np.concatenate([best, hitting(returns.stand, chart_hits)], axis=1)
        self.two_cards = options_of(returns, hit, TWO_CARDS)  # [first, second, way, upcard]
        self.rows = Options(*(by_row(part[:, :, OPTIMAL]) for part in self.two_cards))
        three_cards = (TOTAL_ROW == _HARD_21) & (SIZES == 3)
        for row_part, part in zip(self.rows, returns, strict=False):
            row_part[_HARD_21] = part[three_cards, 0].sum(axis=0)
        # [draw, upcard]. They only weigh hands against each other, so half the memory will do.
        self.dealt, self.blackjack, self.gain_by_hitting = (
            part[:, 0].astype(np.float32) for part in (returns.dealt, returns.blackjack, gain)
        )
        self._splits: dict[Splitting, Options] = {}

    def split(self, split: Splitting) -> Options:
        if split not in self._splits:
            value, shoe = split.value, self.shoe
            holding = WITH_CARD[value - 1, : draws_within(room_in(Total().plus(value)))]
            self._splits[split] = split_options(
                _deal(self._rules, shoe), holding, split,
                shoe[value - 1] - 1, sum(shoe) - 1, self.hits[holding],
            )  # fmt: skip
        return self._splits[split]


@lru_cache(maxsize=1)  # several megabytes, wanted only while one game is being solved
def _deal(rules: Rules, shoe: tuple[float, ...]) -> Deal:
    return Deal(rules, shoe, EVERY_UPCARD)
