"""Why one play beats another: one sentence, with the figures that settle this very hand.

A cause alone, such as a weak upcard, is as true of the next cell, so each sentence sets it against
what it must outweigh. "Your chance" counts a tie as half a win, so that the better chance is also
the better play; "wins" is kept for outright wins.
"""

from dataclasses import replace
from functools import cached_property

from tui_blackjack.coach.clauses import an_upcard
from tui_blackjack.coach.names import DOING
from tui_blackjack.coach.valuation import TIE, Valuation, valued_if_possible
from tui_blackjack.engine.cards import ACE, TEN
from tui_blackjack.engine.hands import Trio
from tui_blackjack.engine.money import signed
from tui_blackjack.engine.plays import Play, dealer_peeks
from tui_blackjack.engine.questions import Ask, Question

CLOSE_CALL = 0.01  # of a stake
CLOSE = "a close call"
_WEAK_UPCARD = 1 / 3  # the dealer's chance to bust
_NUMBERS = {4: "four", 5: "five", 6: "six", 7: "seven"}


def why(valuation: Valuation, best: Play, rival: Play) -> str:
    """The case for `best`, without a capital or a full stop."""
    gap = valuation.values[best] - valuation.values[rival]
    close = abs(gap) < CLOSE_CALL and valuation.question.kind is not Ask.INSURANCE
    if gap < TIE:
        other = _doing(valuation.question, rival)
        cause = "with your cards out of the shoe"
        return f"that suits most such hands, but {cause}, {other} will do too"
    words = _Case(valuation, best, rival).words()
    if not close:
        return words
    return f"{CLOSE}, but {words}" if ": " in words else f"{CLOSE}: {words}"


class _Case:
    def __init__(self, valuation: Valuation, best: Play, rival: Play) -> None:
        self._valuation, self._best, self._rival = valuation, best, rival
        self._question, self._values = valuation.question, valuation.values
        self._rules, self._hand = self._question.rules, self._question.situation
        self._upcard = an_upcard(self._question.upcard.value)
        endings = valuation.advice.dealer_endings
        self._weak = sum(endings[each] for each in endings if each.points > 21) > _WEAK_UPCARD

    def words(self) -> str:
        plays, kind = {self._best, self._rival}, self._question.kind
        if kind is Ask.INSURANCE:
            return self._insurance()
        if kind in (Ask.DOUBLE_BEHIND, Ask.SPLIT_BEHIND):
            return self._behind()
        if Play.SURRENDER in plays:
            return self._surrender()
        if Play.SPLIT in plays:
            return self._split()
        by_token = self._question.token and Play.DOUBLE not in plays and not self._rules.bonus_21
        if by_token and not self._best_by_chances:
            return self._token()
        if cause := self._house_rule():
            return self._in_money(cause)
        if Play.DOUBLE in plays:
            return self._double()
        return self._hit() if self._best is Play.HIT else self._stand()

    @cached_property
    def _plain(self) -> dict[Play, float]:
        """The values if every stake were money that won or lost even money."""
        rules = replace(self._rules, bonus_21=False, double_rescue=False, free_bets=False)
        if rules.hole_card != "peek":
            rules = replace(rules, dealer_blackjack_takes="all")
        question = replace(self._question, rules=rules, token=False)
        if question.funds is not None and question.funds < question.stake:
            question = replace(question, funds=None)
        plain = valued_if_possible(question, self._valuation.shoe)
        return plain.values if plain else self._values

    @property
    def _best_by_chances(self) -> bool:
        return self._plain[self._best] > self._plain[self._rival]

    def _chance(self, play: Play) -> float:
        return (1 + self._plain[play] / (2 if play is Play.DOUBLE else 1)) / 2

    def _chances(self, one: Play, other: Play) -> tuple[str, str]:
        return _apart(self._chance(one), self._chance(other))

    def _house_rule(self) -> str | None:
        """What tips the hand, if the chances of winning alone would not."""
        question, plays = self._question, (self._best, self._rival)
        if self._best is Play.DOUBLE and question.is_free(Play.DOUBLE):
            return "the double is free, so it can only gain"
        if self._best_by_chances:
            return None
        if self._rival is Play.DOUBLE and 0 < question.amounts(Play.DOUBLE)[-1] < question.stake:
            return "so small a double is not worth stopping for"
        if question.token and Play.DOUBLE not in plays:
            return "a free token pays only on a win"
        if question.token:
            return "a win pays the token too; losing it is free"
        if self._rules.bonus_21 and self._best is Play.HIT:
            bonus = "21 in 5 or more cards"
            if self._hand.trio is not Trio.NONE:
                bonus = "7-7-7" if self._hand.total.points == 14 and self._hand.pair else "6-7-8"
            if self._rival is Play.DOUBLE:
                return "a double gives up the bonuses for 21"
            return f"{bonus} pays a bonus"
        if self._best is Play.DOUBLE and self._late_blackjack:
            return "a dealer's blackjack spares the double"
        if self._best is Play.DOUBLE and self._rules.double_rescue:
            return "you may give up a double that draws badly"
        return "this table's payouts tip it"

    @property
    def _late_blackjack(self) -> bool:
        upcard = self._hand.upcard
        return upcard in (ACE, TEN) and not dealer_peeks(self._rules, upcard)

    @property
    def _raise_at_risk(self) -> bool:
        return self._late_blackjack and self._rules.dealer_blackjack_takes == "all"

    @property
    def _charlie(self) -> str | None:
        """The cause, if the hand is within two cards of winning by their number."""
        cards = self._rules.charlie
        if cards == "none" or cards - self._hand.cards > 2 or self._hand.cards == 2:
            return None
        return f"any {_NUMBERS[cards]} cards under 22 win"

    def _token(self) -> str:
        """A token's value is its chance of an outright win."""
        best, rival = _apart(self._values[self._best], self._values[self._rival])
        figures = f"{DOING[self._best]} wins {best}, {DOING[self._rival]} {rival}"
        return f"a free token pays only on a win: {figures}"

    def _hit(self) -> str:
        total = self._hand.total
        hit, stand = self._chances(Play.HIT, Play.STAND)
        if self._charlie:
            cause = self._charlie
        elif total.soft and total.points >= 18:
            cause = f"{total.points} is weak against {self._upcard}, and cannot bust"
        elif total.soft:
            cause = "an ace can count 1, so you cannot bust"
        elif total.points <= 11:
            cause = f"no card can bust {total.points}"
        elif total.points >= 17:
            cause = f"{total.points} is weak against {self._upcard}"
        elif self._rules.dealer_22_pushes:
            cause = "a dealer's 22 only ties" if self._weak else "the dealer seldom busts"
        else:
            return f"standing needs a dealer bust ({stand}); a hit lifts your chance to {hit}"
        return f"{cause}: a hit lifts your chance from {stand} to {hit}"

    def _stand(self) -> str:
        total, bust = self._hand.total, self._valuation.advice.bust_chance
        stand, hit = self._chances(Play.STAND, Play.HIT)
        if total.soft and self._chance(Play.STAND) > 0.5:
            cause = f"{total.points} is ahead of {self._upcard}, and a card may spoil it"
        elif total.soft:
            cause = f"a card too often spoils {total.points}"
        elif total.points >= 17 or self._rules.dealer_22_pushes:
            cause = f"{bust:.0%} of cards bust {total.points}"
        elif not self._weak and self._rules.dealer_wins_ties:
            cause = "ties lose here"
        else:
            return f"standing wins on a dealer bust ({stand}); a hit cuts your chance to {hit}"
        return f"{cause}: a hit cuts your chance from {stand} to {hit}"

    def _double(self) -> str:
        """A double is two bets on one more card, so that card must win over half the time."""
        question, total = self._question, self._hand.total
        doubles = self._best is Play.DOUBLE
        if question.token or question.amounts(Play.DOUBLE)[-1] != question.stake:
            return self._in_money("a double gets only one more card")
        one_card = self._values[Play.DOUBLE] / 2
        if self._charlie and not doubles and one_card > 0:
            return self._in_money(self._charlie)
        cause = "a double cannot hit again"
        if self._best is Play.STAND:
            cause = f"a card too often spoils {total.points}"
        if doubles or one_card > 0:
            if doubles and not total.soft and total.points in (10, 11):
                cause = f"one card is usually enough for {total.points}"
            elif doubles and self._weak and one_card > 0:
                cause = f"one card leaves you ahead of a weak {self._hand.upcard}"
            elif doubles:
                cause = "one card is enough"
            return self._in_money(cause)
        if self._chance(Play.DOUBLE) >= 0.5:
            return self._in_money("a double gets only one more card")
        chance = _apart(self._chance(Play.DOUBLE), 0.5)[0]
        figures = f"on one card your chance is {chance}; a second bet needs 50%"
        if bust := self._valuation.advice.bust_chance:
            return f"{bust:.0%} of cards bust {total.points}: {figures}"
        if self._raise_at_risk:
            return f"the dealer may yet have blackjack: {figures}"
        return f"{cause}: {figures}"

    def _split(self) -> str:
        """A split is two hands that each start from one card."""
        value, points = self._question.cards[0].value, self._hand.total.points
        splits = self._best is Play.SPLIT
        if splits and self._question.is_free(Play.SPLIT):
            return self._in_money("the second bet is free")
        if splits and value == ACE:
            return self._in_money("apart, each ace counts 11")
        if splits and value == 8:
            return self._in_money("16 is the worst total")
        if not splits and self._raise_at_risk and value in (ACE, 8):
            return self._in_money("a dealer's blackjack takes both bets")
        if not splits and value == TEN:
            return self._in_money("20 is too good to break up")
        if self._question.token:
            return self._in_money("a split plays two hands")
        other = self._rival if splits else self._best
        cause = f"each starts from {an_upcard(value)}"
        starts_better = self._values[Play.SPLIT] / 2 > self._values[other]
        if splits and starts_better:
            cause = f"{an_upcard(value)} starts better than {points}"
        elif splits:
            cause = f"each {value} is ahead of {self._upcard}"
        elif other is Play.STAND and self._values[other] > 0:
            cause = f"{points} is already ahead"
        elif value == ACE and not self._rules.hit_split_aces:
            cause = "split aces get one card each"
        elif starts_better:
            cause = "a split gains too little to risk two bets"
        elif value != ACE:
            cause = f"{points} does better than a lone {value}"
        return self._in_money(cause)

    def _surrender(self) -> str:
        """Giving up loses half, and so does a hand that wins one time in four."""
        question = self._question
        playing = self._rival if self._best is Play.SURRENDER else self._best
        if playing in (Play.SPLIT, Play.DOUBLE) or question.token:
            if self._best is Play.SURRENDER:
                return self._in_money("the hand is too far behind")
            return self._in_money("giving up always costs half")
        staked = 1 + question.double / question.stake
        chance, needed = ((1 + self._values[p] / staked) / 2 for p in (playing, Play.SURRENDER))
        yours, bar = _apart(chance, needed)
        bar = bar.rstrip("%0").rstrip(".") + "%" if "." in bar else bar
        if self._best is Play.SURRENDER:
            return f"your chance is {yours}; below {bar}, giving up half loses less"
        return f"your chance is {yours}; give up half only below {bar}"

    def _insurance(self) -> str:
        tens, third = _apart(self._valuation.advice.ten_chance, 1 / 3)
        if Play.EVEN_MONEY in (self._best, self._rival):
            cause = f"the dealer ties you {tens} of the time"
            if self._rules.dealer_wins_ties:
                cause = f"the dealer beats you {tens} of the time"
            sure, waiting = (self._worth(play) for play in (Play.EVEN_MONEY, Play.DECLINE))
            return f"{cause}: waiting averages {waiting}, against a sure {sure}"
        return f"it bets on a dealer's blackjack, a {tens} chance; it needs over {third}"

    def _behind(self) -> str:
        adds = self._best in (Play.DOUBLE, Play.SPLIT)
        splits = self._question.kind is Ask.SPLIT_BEHIND
        more, same = (Play.SPLIT, Play.RIDE_FIRST) if splits else (Play.DOUBLE, Play.DECLINE)
        hand = "each hand" if splits else "the hand"
        cause = f"{hand} {'wins' if adds else 'loses'} money against {self._upcard}"
        return f"{cause}: two bets average {self._worth(more)}, one {self._worth(same)}"

    def _in_money(self, cause: str) -> str:
        best, rival = (_doing(self._question, play) for play in (self._best, self._rival))
        more, less = self._worth(self._best), self._worth(self._rival)
        shade = " (a shade less)" if more == less else ""
        return f"{cause}: {best} averages {more}, {rival} {less}{shade}"

    def _worth(self, play: Play) -> str:
        return self._dollars(self._values[play])

    def _dollars(self, stakes: float) -> str:
        return signed(round(stakes * self._question.stake))


def _doing(question: Question, play: Play) -> str:
    return "rescuing" if (question.kind, play) == (Ask.RESCUE, Play.SURRENDER) else DOING[play]


def _apart(one: float, other: float) -> tuple[str, str]:
    """Two chances, with as many places as it takes to tell them apart."""
    places = next((n for n in (0, 1) if f"{one:.{n}%}" != f"{other:.{n}%}"), 2)
    return f"{one:.{places}%}", f"{other:.{places}%}"
