"""One table's rules on one shoe: the best play of each kind of hand that can follow a start."""

from collections.abc import Sequence
from functools import lru_cache, partial

from tui_blackjack.engine.cards import VALUES
from tui_blackjack.engine.hands import Total
from tui_blackjack.strategy.exact.deal import Deal
from tui_blackjack.strategy.exact.dealer import DealerRules, strong_among
from tui_blackjack.strategy.exact.draws import NO_CARDS
from tui_blackjack.strategy.exact.hands import UNSPLIT, Hands, Origin, hands_from
from tui_blackjack.strategy.exact.openings import Suits, even_suits
from tui_blackjack.strategy.exact.payoffs import Terms, planes_of, terms_of
from tui_blackjack.strategy.exact.played import Played, Policy
from tui_blackjack.strategy.exact.reach import Reach
from tui_blackjack.strategy.model import FIRST_BET, Holding, Model

EVERY_UPCARD = tuple(VALUES)
# Charts are priced on a fresh shoe again and again, so it keeps all of one table's splits.
_fresh_deal = lru_cache(maxsize=5)(partial(Deal, kept_splits=20))


class Tree:
    def __init__(
        self,
        model: Model,
        shoe: Sequence[float],
        upcards: tuple[int, ...] = EVERY_UPCARD,
        start: Total = NO_CARDS,
        cards: int = 0,
        suits: Suits | None = None,
    ) -> None:
        """`start` is the total of so many `cards`. The shoe lacks those, and holds the upcard."""
        self.model, self._cards = model, cards
        self.suits = (suits or even_suits(shoe)) if model.trios else None
        deal = _fresh_deal if shoe == model.shoe and not cards else Deal
        self.deal = deal(DealerRules.of(model), planes_of(model), shoe, upcards, start)
        self._best: dict[tuple[Holding, float, bytes, bytes], Played] = {}
        self._reaches: list[tuple[Policy, Origin, Reach]] = []

    def terms(self, holding: Holding, share: float = 1) -> Terms:
        return terms_of(self.model, holding, self.deal.upcards, share)

    def hands(self, origin: Origin = UNSPLIT) -> Hands:
        return hands_from(self.model, self.deal.start, self._cards, origin)

    def reach(self, policy: Policy, origin: Origin) -> Reach:
        """Remembered, since one policy plays the hands of many splits."""
        for known, known_origin, reach in self._reaches:
            if known is policy and known_origin == origin:
                return reach
        reach = Reach(policy, self.hands(origin), strong_among(self.deal.upcards))
        self._reaches.append((policy, origin, reach))
        return reach

    def best(
        self, holding: Holding = FIRST_BET, origin: Origin = UNSPLIT, share: float = 1
    ) -> Played:
        """`share` is how much of a bet can be found for a double."""
        hands = self.hands(origin) if share else self.hands(origin).without_paid_doubles()
        key = holding, share, hands.hit.tobytes(), hands.double.tobytes()
        if key not in self._best:
            self._best[key] = Played(self.deal.unsplit.fill(), hands, self.terms(holding, share))
        return self._best[key]
