"""Why a play is right, in a few words. Each claim is a figure or a comparison of the values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tui_blackjack.engine.cards import ACE, TEN, VALUES, value_name
from tui_blackjack.engine.money import format_money
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.shoe import shoe_size
from tui_blackjack.strategy.chart import PAIR_ROWS, ROWS, SOFT_ROWS, row_of, row_title
from tui_blackjack.strategy.composition import Counts

if TYPE_CHECKING:
    from tui_blackjack.strategy.exact.advice import Advice

WORDS = {play: str(play) for play in Play} | {
    Play.EVEN_MONEY: "even money",
    Play.RIDE_FIRST: "ride the first",
    Play.RIDE_SECOND: "ride the second",
}
_DOING = {
    Play.HIT: "hitting",
    Play.STAND: "standing",
    Play.DOUBLE: "doubling",
    Play.SPLIT: "splitting",
}


def upcard_name(upcard: int) -> str:
    return "10" if upcard == TEN else value_name(upcard)


def row_name(row: str) -> str:
    """`hard 16` or `10,10`."""
    return row_title(row).replace("T", "10")


def row_label(row: str) -> str:
    """In the margin of a chart: `16`, `A,7` or `10,10`."""
    if row in PAIR_ROWS:
        return row_name(row)
    return f"A,{int(row[1:]) - 11}" if row in SOFT_ROWS else row[1:]


def cell_name(row: str, upcard: int) -> str:
    """`hard 16 vs 10`, `8,8 vs A` or `insurance`."""
    if row not in ROWS:
        return row
    return f"{row_name(row)} vs {upcard_name(upcard)}"


def hand_name(question: Question) -> str:
    if question.kind is Ask.INSURANCE:
        return "insurance"
    name, cards = cell_name(row_of(question.situation), question.upcard.value), len(question.cards)
    return f"{cards}-card {name.removeprefix('hard ')}" if cards > 2 else name


def reason_for(question: Question, advice: Advice, unseen: Counts, best: Play, rival: Play) -> str:
    """The case for `best` against `rival`, which is the play that was made or the runner-up."""
    values = advice.values

    def returns(play: Play, loses: str = "loses", wins: str = "wins") -> str:
        return _returns(values[play], question, loses, wins)

    if values[rival] > values[best]:
        gain = _money(values[rival] - values[best], question)
        return f"by the chart; here {WORDS[rival]} gains {gain}"
    if {best, rival} == {Play.EVEN_MONEY, Play.DECLINE}:
        at_once = _money(values[Play.EVEN_MONEY], question)
        return f"waiting {returns(Play.DECLINE)} on average, not {at_once}"
    if {best, rival} == {Play.INSURE, Play.DECLINE}:
        fresh = sum(unseen) == shoe_size(question.rules) - len(question.cards) - 1
        tens = f"{advice.ten_chance:.1%} {'of a new shoe' if fresh else 'of the rest'} are tens"
        return f"{tens}; it needs 33.3%"
    if best is Play.SURRENDER:
        return f"{_DOING.get(rival, 'playing on')} {returns(rival)} on average"
    if rival is Play.SURRENDER:
        return f"{_DOING.get(best, 'playing on')} {returns(best, 'loses only')} on average"
    if question.kind is not Ask.PLAY:
        return f"it {returns(best)}; the other {returns(rival)}"
    if Play.SPLIT in (best, rival):
        one = rival if best is Play.SPLIT else best
        return f"two hands {returns(Play.SPLIT, 'lose', 'win')}, one {returns(one)}"
    return _drawing_reason(question, advice, unseen, best, rival)


def _drawing_reason(
    question: Question, advice: Advice, unseen: Counts, best: Play, rival: Play
) -> str:
    total, yours, dealers = question.situation.total, advice.bust_chance, advice.dealer_bust_chance
    weak_dealer = dealers > 1 / 3

    def reaching(points: int) -> float:
        good = (unseen[value - ACE] for value in VALUES if points <= total.plus(value).points <= 21)
        return sum(good) / sum(unseen)

    if best is Play.DOUBLE:
        if weak_dealer and not yours:
            return f"the dealer busts {dealers:.0%}; you cannot"
        return f"{reaching(18):.0%} of cards make 18 to 21"
    if best is Play.STAND:
        if yours:
            draw = "hit" if rival is Play.HIT else "card"
            return f"a {draw} busts {yours:.0%}, the dealer {dealers:.0%}"
        return f"only {reaching(total.points + 1):.0%} of cards improve it"
    if rival is Play.DOUBLE:
        if advice.values[best] < 0:
            return f"no hand to raise on; it {_returns(advice.values[best], question)}"
        if weak_dealer:
            return f"{1 - reaching(18):.0%} of doubles miss 18 to 21"
        return f"the dealer busts {dealers:.0%}; stay free to draw"
    if total.points >= 17:
        standing = f"standing {_returns(advice.values[rival], question)}"
        return standing if yours else f"no card busts it; {standing}"
    if yours < dealers:
        return f"only {yours:.0%} of cards bust it" if yours else "no card can bust it"
    return f"standing wins only {dealers:.0%} of the time"


def _returns(value: float, question: Question, loses: str = "loses", wins: str = "wins") -> str:
    return f"{loses if value < 0 else wins} {_money(value, question)}"


def _money(value: float, question: Question) -> str:
    """A value is told as money, so that a percentage is always a chance."""
    return format_money(round(abs(value) * question.stake))
