"""Why one play beats another: a cause, then a colon and the figures that settle this very hand.

The figures make sense without the cause, which a narrow line drops. A chance of winning counts a
tie as half a win, so that the likelier winner is also the better play.
"""

from dataclasses import replace
from functools import cached_property

from tui_blackjack.coach.clauses import an_upcard
from tui_blackjack.coach.names import DOING
from tui_blackjack.coach.valuation import TIE, Valuation, valued_if_possible
from tui_blackjack.engine.cards import ACE, TEN
from tui_blackjack.engine.hands import Trio
from tui_blackjack.engine.money import format_money
from tui_blackjack.engine.plays import Play, dealer_peeks
from tui_blackjack.engine.questions import Ask, Question

CLOSE_CALL = 0.01  # of a stake
_WEAK_UPCARD = 1 / 3  # the dealer's chance to bust
_RISKY = 0.4  # the hand's chance to bust
_NUMBERS = {4: "four", 5: "five", 6: "six", 7: "seven"}


def why(valuation: Valuation, best: Play, rival: Play) -> str:
    """The case for `best`, without a capital or a full stop."""
    gap = valuation.values[best] - valuation.values[rival]
    close = abs(gap) < CLOSE_CALL and valuation.question.kind is not Ask.INSURANCE
    if gap < TIE:
        other = _doing(valuation.question, rival)
        return f"{'a close call: ' * close}with these very cards, {other} is right too"
    words = _Case(valuation, best, rival).words()
    figures = words.split(": ")[-1].replace("ing only", "ing")
    return f"a close call: {figures}" if close else words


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
            return f"{self._split_cause()}: {self._in_money()}"
        if self._question.token and Play.DOUBLE not in plays and not self._rules.bonus_21:
            return self._token()
        if cause := self._house_rule():
            return f"{cause}: {self._in_money()}"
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

    def _chance(self, play: Play) -> float:
        return (1 + self._plain[play] / (2 if play is Play.DOUBLE else 1)) / 2

    def _chances(self, one: Play, other: Play) -> tuple[str, str]:
        return _apart(self._chance(one), self._chance(other))

    def _house_rule(self) -> str | None:
        """What tips the hand, if the chances of winning alone would not."""
        question, plays = self._question, (self._best, self._rival)
        if self._best is Play.DOUBLE and question.is_free(Play.DOUBLE):
            return "the double is free, so it adds to a win and not to a loss"
        if self._plain[self._best] > self._plain[self._rival]:
            return None
        if self._rival is Play.DOUBLE and 0 < question.amounts(Play.DOUBLE)[-1] < question.stake:
            return "too few chips are left to give up further cards for"
        if question.token and Play.DOUBLE not in plays:
            return "a token gains nothing by a tie, and loses nothing"
        if question.token:
            return "a win pays the token too, and a loss costs only your own money"
        if self._rules.bonus_21 and self._best is Play.HIT:
            bonus = "21 in five cards or more"
            if self._hand.trio is not Trio.NONE:
                bonus = "7-7-7" if self._hand.total.points == 14 and self._hand.pair else "6-7-8"
            return f"a {bonus} pays a bonus{', but not on a double' * (self._rival is Play.DOUBLE)}"
        if self._best is Play.DOUBLE and self._late_blackjack:
            return "a dealer's blackjack would not take the double"
        if self._best is Play.DOUBLE and self._rules.double_rescue:
            return "a double that draws badly can be rescued"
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
        return f"any {_NUMBERS[cards]} cards that do not bust win"

    def _token(self) -> str:
        """A token's value is its chance of an outright win."""
        best, rival = _apart(self._values[self._best], self._values[self._rival])
        figures = f"{DOING[self._best]} wins {best}, {DOING[self._rival]} only {rival}"
        return f"a token gains nothing by a tie, and loses nothing: {figures}"

    def _hit(self) -> str:
        total, bust = self._hand.total, self._valuation.advice.bust_chance
        hit, stand = self._chances(Play.HIT, Play.STAND)
        figures = f"hitting wins {hit}, standing only {stand}"
        if self._charlie:
            return f"{self._charlie}: {figures}"
        if total.soft and total.points >= 18:
            return f"it is weak against {self._upcard}, and no card busts it: {figures}"
        if total.soft:
            return f"the ace can drop to 1, so no card busts it: {figures}"
        if total.points <= 11:
            return f"no card can bust {total.points}: {figures}"
        if self._rules.dealer_22_pushes and self._weak:
            return f"a dealer's 22 is only a tie here: {figures}"
        if bust < _RISKY and self._weak:
            return f"few cards bust it, and {self._upcard} is not weak enough: {figures}"
        if total.points >= 17:
            return f"{total.points} seldom holds up against {self._upcard}: {figures}"
        return f"the dealer seldom busts from {self._upcard}: {figures}"

    def _stand(self) -> str:
        total, bust = self._hand.total, self._valuation.advice.bust_chance
        stand, hit = self._chances(Play.STAND, Play.HIT)
        figures = f"standing wins {stand}, hitting only {hit}"
        if total.soft:
            return f"more cards spoil {total.points} than help it: {figures}"
        if total.points < 17 and self._weak:
            return f"the dealer often busts from {self._upcard}: {figures}"
        if total.points < 17 and self._rules.dealer_wins_ties:
            return f"ties lose here, so a draw is not worth the risk: {figures}"
        return f"{bust:.0%} of cards would bust it: {figures}"

    def _double(self) -> str:
        doubles = self._best is Play.DOUBLE
        other = self._rival if doubles else self._best
        cause = self._double_cause() if doubles else self._no_double_cause()
        chance = _apart(self._chance(Play.DOUBLE), 0.5)[0]
        if self._chance(Play.DOUBLE) <= 0.5 and not doubles:
            return f"{cause}: doubling wins only {chance}, too seldom to bet more"
        double, single = (self._signed(play) for play in (Play.DOUBLE, other))
        if not doubles:
            return f"{cause}: {DOING[other]} averages {single}, doubling only {double}"
        return f"{cause}: doubling wins {chance} and averages {double}; {DOING[other]}, {single}"

    def _double_cause(self) -> str:
        total = self._hand.total
        if not total.soft and total.points in (10, 11):
            return f"most cards make {total.points} strong"
        if self._weak:
            return f"the dealer often busts from {self._upcard}"
        return "one card is likely to be enough"

    def _no_double_cause(self) -> str:
        total, bust = self._hand.total, self._valuation.advice.bust_chance
        if bust:
            return f"{bust:.0%} of cards would bust it"
        if self._best is Play.STAND:
            return f"a double must take a card, which may spoil {total.points}"
        if self._charlie:
            return f"{self._charlie}, and a double gets only one"
        if self._raise_at_risk:
            return "the dealer may yet have blackjack"
        return "a double gets only one more card"

    def _split_cause(self) -> str:
        value, total = self._question.cards[0].value, self._hand.total.points
        if self._best is Play.SPLIT:
            if self._question.is_free(Play.SPLIT):
                return "the second hand is free, so it can only win"
            if value == ACE:
                return "together they make a poor 12, and apart each starts at 11"
            if value == 8:
                return "16 is the worst total, and 8 is a fair start"
            if self._weak:
                return f"the dealer often busts from {self._upcard}"
            if value == 9:
                return f"18 is not enough against {self._upcard}, and each 9 can make 19"
            return f"{total} draws poorly, and {self._upcard} is not a strong card"
        if self._raise_at_risk and value in (ACE, 8):
            return "a dealer's blackjack would take both bets"
        if value == TEN:
            return "20 is too good to break up"
        if value == 9 and self._values[self._best] > 0:
            return f"18 is already ahead of {self._upcard}"
        if value in (4, 5):
            return f"{total} is a better start than {value}"
        return f"{self._upcard} is not weak enough to bet twice on {an_upcard(value)}"

    def _surrender(self) -> str:
        """Giving up loses half, and so does a hand that wins one time in four."""
        question = self._question
        playing = self._rival if self._best is Play.SURRENDER else self._best
        if playing in (Play.SPLIT, Play.DOUBLE) or question.token:
            cause = "giving up costs half, however the hand might end"
            if self._best is Play.SURRENDER:
                cause = f"it is too far behind {self._upcard} to put more money on"
            return f"{cause}: {self._in_money()}"
        staked = 1 + question.double / question.stake
        chance, needed = ((1 + self._values[p] / staked) / 2 for p in (playing, Play.SURRENDER))
        wins, bar = _apart(chance, needed)
        if self._rules.bonus_21 and playing is not Play.STAND:
            wins += ", bonuses counted"
        if self._best is Play.SURRENDER:
            return f"played on, it wins only {wins}; below {bar}, giving up half costs less"
        return f"played on, it wins {wins}; giving up half is better only below {bar}"

    def _insurance(self) -> str:
        tens, third = _apart(self._valuation.advice.ten_chance, 1 / 3)
        if Play.EVEN_MONEY in (self._best, self._rival):
            cause = f"the dealer has blackjack {tens} of the time"
            if self._rules.dealer_wins_ties:
                cause = "a dealer's blackjack would beat yours here"
            sure, waiting = (self._money(play) for play in (Play.EVEN_MONEY, Play.DECLINE))
            return f"{cause}: waiting {waiting} on average, and even money {sure}"
        return (
            f"it pays 2 to 1 on a hidden ten: it needs {third} of cards to be tens, and {tens} are"
        )

    def _behind(self) -> str:
        adds = self._best in (Play.DOUBLE, Play.SPLIT)
        cause = f"the hand is {'ahead' if adds else 'behind'} against {self._upcard}"
        more, same = (self._best, self._rival) if adds else (self._rival, self._best)
        return f"{cause}: matching {self._money(more)} on average, and not {self._money(same)}"

    def _in_money(self) -> str:
        best, rival = (
            f"{_doing(self._question, play)} {self._money(play)}"
            for play in (self._best, self._rival)
        )
        return f"on average {best}, {rival}"

    def _signed(self, play: Play) -> str:
        return format_money(round(self._values[play] * self._question.stake), signed=True)

    def _money(self, play: Play) -> str:
        value = self._values[play]
        amount = format_money(round(abs(value) * self._question.stake))
        return f"{'loses' if value < 0 else 'wins'} {amount}"


def _doing(question: Question, play: Play) -> str:
    return "rescuing" if (question.kind, play) == (Ask.RESCUE, Play.SURRENDER) else DOING[play]


def _apart(one: float, other: float) -> tuple[str, str]:
    """Two chances, with as many places as it takes to tell them apart."""
    places = next((n for n in (0, 1) if f"{one:.{n}%}" != f"{other:.{n}%}"), 2)
    return f"{one:.{places}%}", f"{other:.{places}%}"
