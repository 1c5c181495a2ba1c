"""What a hand may do and what the dealer must. The round, solver and simulator all ask here."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from tui_blackjack.engine.cards import ACE, TEN, Card
from tui_blackjack.engine.hands import Ending, Total, Trio, total_of, trio_of
from tui_blackjack.engine.rules import RULES, Rules


class Play(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    EVEN_MONEY = "even-money"
    DECLINE = "decline"
    RIDE_FIRST = "ride-first"  # a bet behind a split stays on one hand
    RIDE_SECOND = "ride-second"


HAND_PLAYS = (Play.HIT, Play.STAND, Play.DOUBLE, Play.SPLIT, Play.SURRENDER)
_DOUBLE_FROM = {"9-11": 9, "10-11": 10}
_PEEKS_UNDER = {"peek": (ACE, TEN), "peek-ace": (ACE,)}


class Situation(NamedTuple):
    """All that the rules need to know about a hand on its turn."""

    total: Total
    upcard: int
    cards: int = 2
    pair: bool = False
    hands: int = 1  # in its box; more than one means that it came from a split
    split_aces: bool = False
    token: bool = False  # it holds a token and no money
    trio: Trio = Trio.NONE  # the best that it can still make, where that has a bonus


def is_pair(rules: Rules, first: Card, second: Card) -> bool:
    return first.rank == second.rank if rules.split_by == "rank" else first.value == second.value


def situation_of(
    rules: Rules, cards: Sequence[Card], upcard: Card, hands: int = 1, token: bool = False
) -> Situation:
    pair = len(cards) == 2 and is_pair(rules, *cards)
    split_aces = hands > 1 and cards[0].value == ACE
    trio = trio_of(cards) if rules.bonus_21 and len(cards) == 2 else Trio.NONE
    return Situation(
        total_of(cards), upcard.value, len(cards), pair, hands, split_aces, token, trio
    )


def wins_at_once(rules: Rules, hand: Ending) -> bool:
    """Whether a hand is paid before the dealer plays, whatever the dealer then has."""
    if hand.points == 21 and rules.twenty_one_wins:
        return True
    return hand.cards == rules.charlie and hand.points <= 21


def is_live(rules: Rules, hand: Ending) -> bool:
    """Whether the dealer has to draw against a hand."""
    over = hand.points > 21 or hand.blackjack or hand.surrendered or hand.rescued
    return not over and not wins_at_once(rules, hand)


def dealer_draws(rules: Rules, total: Total) -> bool:
    return total.points < 17 or (total.points == 17 and total.soft and rules.hit_soft_17)


def dealer_peeks(rules: Rules, upcard: int) -> bool:
    return upcard in _PEEKS_UNDER.get(rules.hole_card, ())


def offers_insurance(rules: Rules, upcard: int) -> bool:
    return rules.insurance and upcard == ACE


def offers_even_money(rules: Rules) -> bool:
    return rules.insurance and rules.blackjack_pays == "3:2" and not rules.twenty_one_wins


def offers_surrender(rules: Rules, upcard: int) -> bool:
    return rules.surrender != "none" and (rules.surrender, upcard) != ("early-not-ace", ACE)


def surrenders_before_peek(rules: Rules, upcard: int) -> bool:
    """Whether surrender is an offer of its own, ahead of the peek, and not a play on one's turn."""
    early = rules.surrender != "late" and offers_surrender(rules, upcard)
    return early and dealer_peeks(rules, upcard)


def offers_rescue(rules: Rules, hand: Ending) -> bool:
    """Whether a paid double that ended so may be given up."""
    return rules.double_rescue and hand.points < 21 and not wins_at_once(rules, hand)


def is_free(rules: Rules, hand: Situation, play: Play) -> bool:
    """Whether a play, if it is legal, is staked with a token."""
    if not rules.free_bets or hand.cards != 2:
        return False
    if play is Play.DOUBLE:
        return not hand.total.soft and 9 <= hand.total.points <= 11
    return play is Play.SPLIT and hand.pair and hand.total.points != 2 * TEN


@lru_cache(maxsize=4096)
def legal_plays(rules: Rules, hand: Situation) -> frozenset[Play]:
    """A hand whose only play is to stand does so by itself."""
    return frozenset([play for play in HAND_PLAYS if not refusal(rules, hand, play)])


def refusal(rules: Rules, hand: Situation, play: Play) -> str | None:
    """Why the rules forbid a play on this hand's turn, or None if they allow it."""
    if play is Play.STAND:
        return None
    if hand.total.points >= 21 or hand.cards == rules.charlie:
        one_short = hand.total.soft and hand.cards + 1 == rules.charlie
        if one_short and not rules.twenty_one_wins:
            return None if play is Play.HIT else "a 21 can only hit for the Charlie, or stand"
        return "the hand is finished"
    if play is Play.HIT:
        one_card = hand.split_aces and not rules.hit_split_aces
        return "split aces get one card each" if one_card else None
    if play is Play.DOUBLE:
        return _double_refusal(rules, hand)
    if hand.cards > 2:
        return f"only a hand's first two cards can {play}"
    return (_split_refusal if play is Play.SPLIT else _surrender_refusal)(rules, hand)


def _double_refusal(rules: Rules, hand: Situation) -> str | None:
    if rules.double_on == "none":
        return "this table has no doubling"
    if rules.double_cards != "any" and hand.cards > rules.double_cards:
        most = "two" if rules.double_cards == 2 else "two or three"
        return f"only a hand's first {most} cards can double"
    if hand.split_aces and not rules.double_split_aces:
        return "split aces cannot double"
    if hand.hands > 1 and not rules.double_after_split:
        return "this table has no double after a split"
    lowest = _DOUBLE_FROM.get(rules.double_on)
    if lowest and (hand.total.soft or not lowest <= hand.total.points <= 11):
        return f"this table doubles only on {RULES['double_on'].choices[rules.double_on]}"
    return None


def _split_refusal(rules: Rules, hand: Situation) -> str | None:
    if rules.max_hands == 1:
        return "this table has no splitting"
    if not hand.pair:
        return f"only two cards of equal {rules.split_by} can split"
    if rules.max_hands != "unlimited" and hand.hands >= rules.max_hands:
        return f"this table splits to at most {rules.max_hands} hands"
    if hand.split_aces and not rules.resplit_aces:
        return "aces cannot be split again at this table"
    return None


def _surrender_refusal(rules: Rules, hand: Situation) -> str | None:
    if not offers_surrender(rules, hand.upcard):
        return "this table has no surrender" + " against an ace" * (rules.surrender != "none")
    if hand.hands > 1:
        return "a split hand cannot surrender"
    if surrenders_before_peek(rules, hand.upcard):
        return "surrender was declined before the peek"
    return None
