"""What results mean: the house's part, the player's and luck's; and accuracy over time."""

from collections.abc import Iterable, Sequence
from math import erf, sqrt
from typing import NamedTuple

from tui_blackjack.coach.names import cell_name
from tui_blackjack.engine.money import Cents, format_money, signed
from tui_blackjack.storage.tallies import Answers, CellTally, Winnings
from tui_blackjack.strategy.chart import ALL_ROWS
from tui_blackjack.strategy.counting.index_plays import INSURANCE
from tui_blackjack.words import counted

# For rounds of format 1, which kept no variance of their own. In first bets squared.
_USUAL_VARIANCE, _USUAL_COVARIANCE = 1.32, 0.48
ORDINARY_LUCK = 2  # standard deviations, which hold about 19 results in 20


class ResultParts(NamedTuple):
    """They add up to the result, to the cent. The first three are of the main bets."""

    edge: Cents  # less what counting gained
    mistakes: Cents
    luck: Cents
    side_edge: Cents = 0
    side_luck: Cents = 0

    @property
    def expected(self) -> Cents:
        return self.edge + self.mistakes + self.side_edge

    @property
    def side_bets(self) -> Cents:
        return self.side_edge + self.side_luck


class PartLine(NamedTuple):
    name: str
    amount: Cents
    remark: str


def parts_of(rounds: Winnings) -> ResultParts:
    edge = round(rounds.counting_gain) - round(rounds.edge_cost)
    mistakes, side_edge = -round(rounds.mistake_cost), -round(rounds.side_cost)
    luck = rounds.net - rounds.side_net - edge - mistakes
    return ResultParts(edge, mistakes, luck, side_edge, rounds.side_net - side_edge)


def part_lines(rounds: Winnings) -> list[PartLine]:
    """The parts as every screen and command names and explains them."""
    parts, wagered = parts_of(rounds), rounds.wagered
    remarks = ["what the rules cost", "the coach's prices, added up", "the rest"]
    if wagered:
        remarks[0] = f"{rounds.edge_cost / wagered:.2%} of {format_money(wagered)} in first bets"
        if gain := round(rounds.counting_gain):
            remarks[0] = remarks[0].replace("in first bets", f"bet; {signed(gain)} by the count")
        remarks[1] = f"{abs(parts.mistakes) / wagered:.2%}, at the coach's prices"
        remarks[2] = luck_in_words(rounds)
    # Format 1 kept what a counter's plays gained among the mistakes.
    names = ("house edge", "good play" if parts.mistakes > 0 else "mistakes", "luck")
    lines = [PartLine(*line) for line in zip(names, parts, remarks, strict=False)]
    if rounds.side_wagered:
        remark = f"house edge {signed(parts.side_edge)}, luck {signed(parts.side_luck)}"
        lines.append(PartLine("side bets", parts.side_bets, remark))
    return lines


def deviation(rounds: Winnings) -> float:
    """The standard deviation of the result, in cents."""
    return sqrt(_main_variance(rounds) + rounds.side_variance)


def _main_variance(rounds: Winnings) -> float:
    apart = (_USUAL_VARIANCE - _USUAL_COVARIANCE) * rounds.bets_squared
    return rounds.variance + apart + _USUAL_COVARIANCE * rounds.rounds_squared


def luck_in_words(rounds: Winnings) -> str:
    luck = parts_of(rounds).luck / (sqrt(_main_variance(rounds)) or 1)
    if abs(luck) < 0.25:
        return "about average"
    share = min((1 + erf(abs(luck) / sqrt(2))) / 2, 0.99)
    return f"{'better' if luck > 0 else 'worse'} than {share:.0%} of players"


def leaving_message(rounds: Winnings) -> str | None:
    """`+$25 in 40 rounds: house edge -$1.40, mistakes -$3.10, luck +$29.50.`"""
    if not rounds.count:
        return None
    parts = (f"{line.name} {signed(line.amount)}" for line in part_lines(rounds))
    result = signed(rounds.net) if rounds.net else "Even"
    return f"{result} in {counted(rounds.count, 'round')}: {', '.join(parts)}."


def accuracy(decisions: Answers) -> float | None:
    return 1 - decisions.missed / decisions.count if decisions.count else None


def seconds_each(decisions: Answers) -> float | None:
    return decisions.seconds / decisions.timed if decisions.timed else None


def percent(share: float) -> str:
    """Rounded down, so that 100% means no mistake at all."""
    tenths = int(share * 1000 + 1e-9)
    return "100%" if tenths == 1000 else f"{tenths / 10}%"


class Stretch(NamedTuple):
    """The form over some decisions, which end at number `last`."""

    last: int
    accuracy: float
    seconds: float | None


def stretches(trail: Sequence[Answers]) -> list[Stretch]:
    """A trail of running sums as averages, each over enough decisions to mean something."""
    length = max(trail[-1].count // 30, min(trail[-1].count // 8, 50), 10)
    found, end = [], trail[-1]
    for start in reversed(trail):
        count, timed = end.count - start.count, end.timed - start.timed
        if count >= length:
            seconds = (end.seconds - start.seconds) / timed if timed else None
            found.append(Stretch(end.count, 1 - (end.missed - start.missed) / count, seconds))
            end = start
    return found[::-1]


def leaks(cells: Iterable[CellTally], most: int = 10) -> list[CellTally]:
    """The hands on which mistakes have cost the most."""
    costly = (cell for cell in cells if cell.cost > 0 and cell.row in (*ALL_ROWS, INSURANCE))
    return sorted(costly, key=lambda cell: (-cell.cost, cell_name(cell.row, cell.upcard)))[:most]
