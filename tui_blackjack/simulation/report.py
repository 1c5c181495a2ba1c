"""The results in words, the same for the command and the screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tui_blackjack.engine.money import DOLLAR, format_money
from tui_blackjack.simulation.plan import Plan, Stakes
from tui_blackjack.strategy.counting.systems import format_count
from tui_blackjack.words import counted

if TYPE_CHECKING:
    from tui_blackjack.simulation.projection import Projection
    from tui_blackjack.simulation.results import Measure
    from tui_blackjack.simulation.summary import Summary


class ReportRow(NamedTuple):
    label: str
    value: str
    error: str = ""
    meaning: str = ""


PROMISE = "Real shoes, burns and cut card, dealt to a player who makes no mistakes."


def rows(stakes: Stakes, outlook: Projection | None = None) -> list[ReportRow]:
    """The report's rows. With no outlook yet, each has a dash for its value."""
    bankroll, unit = format_money(stakes.bankroll), stakes.unit / DOLLAR

    def row(name: str, label: str, write: Callable[[float], str], meaning: str) -> ReportRow:
        if outlook is None:
            return ReportRow(label, "-", "", meaning)
        if name == "score" and outlook.n0 and not outlook.score:
            meaning = "there is no advantage to score"
        return _row(label, getattr(outlook, name), write, meaning)

    return [
        edge_row(outlook.edge) if outlook else row("edge", "Edge", percent, "of each first bet"),
        row("average_bet", "Average bet", lambda units: money(units * unit, cents=True),
            "over all rounds dealt"),
        row("sd", "Standard deviation", "{:.3f}".format,
            f"a round, in units of {format_money(stakes.unit)}"),
        row("hourly", "An hour", partial(money, cents=True, signed=True),
            f"on average, over {stakes.rounds_an_hour:,} rounds"),
        row("n0", "N0, in rounds", _rounds, "until the edge is as large as the luck"),
        row("score", "SCORE", "{:,.2f}".format, "dollars in 100 rounds, Kelly on $10,000"),
        row("ruin", "Risk of ruin", percent, f"of losing {bankroll}, playing for ever"),
        row("trip_mean", "Trip, on average", _result, f"in {trip_title(stakes)}"),
        row("trip_low", "Trip, bad luck", _result, "1 trip in 40 ends lower"),
        row("trip_high", "Trip, good luck", _result, "1 trip in 40 ends higher"),
        row("trip_ruin", "Trip, risk of ruin", percent, f"of losing {bankroll} on the way"),
    ]  # fmt: skip


def edge_row(edge: Measure | None) -> ReportRow:
    label = "Your edge" if edge and edge.value < 0 else "House edge"
    return _row(label, edge, lambda share: f"{abs(share):.3%}", "of each first bet")


def _row(
    label: str, measure: Measure | None, write: Callable[[float], str], meaning: str
) -> ReportRow:
    if measure is None:
        return ReportRow(label, "none", "", meaning)
    error = write(measure.error or 0)
    too_small = error == write(0)
    return ReportRow(
        label, write(measure.value), "" if too_small else "±" + error.lstrip("+"), meaning
    )


def money(amount: float, cents: bool = False, signed: bool = False) -> str:
    """An average in dollars, to the cent or to the dollar."""
    places = 2 if cents and abs(amount) < 1000 else 0
    amount = round(amount, places)
    return f"{'-' if amount < 0 else '+' if signed and amount else ''}${abs(amount):,.{places}f}"


_result = partial(money, signed=True)


def percent(share: float) -> str:
    return "100%" if share == 1 else "<0.01%" if share < 0.0001 else f"{share:.2%}"


def _rounds(rounds: float) -> str:
    return f"{rounds:,.0f}" if rounds < 1e7 else short_number(rounds) if rounds < 1e13 else "huge"


def short_number(number: float) -> str:
    """`200M`, `1.5B`, or the number itself if it is small."""
    for size, letter in (1e9, "B"), (1e6, "M"):
        if number >= size:
            return f"{number / size:,.1f}".removesuffix(".0") + letter
    return f"{number:,.0f}"


def trip_title(stakes: Stakes) -> str:
    return counted(stakes.hours, "hour")


def play_in_words(plan: Plan) -> str:
    if plan.counting is None:
        return "your chart" if plan.chart else "basic strategy"
    counting, computed = plan.counting, isinstance(plan.indices, int)
    words = "your chart, " * bool(plan.chart) + f"{counting.system.title}, "
    words += f"top {plan.indices} indices, insurance" if computed else f"indices {plan.indices}"
    return words + f", {counting.estimate} decks, {counting.rounding}" * counting.system.balanced


def seating_in_words(plan: Plan) -> str:
    """Empty for one hand, alone, to the end of every shoe."""
    words = [f"{plan.hands} hands"] * (plan.hands > 1)
    words += [f"after {counted(plan.others, 'other player')}"] * bool(plan.others)
    if plan.leave_at is not None:
        words.append(f"leaving a shoe at {format_count(plan.leave_at)} or below")
    return ", ".join(words)


def suggestion_in_words(summary: Summary) -> list[str]:
    """A heading, and if there is a ramp that wins, its bets and then what they bring."""
    best, spread = summary.suggested, f"a spread of 1 to {summary.spread}"
    if not summary.can_suggest:
        return ["A ramp is suggested after a million rounds."]
    if not (best and best.hourly and best.ruin and best.score):
        return [f"No ramp with {spread} beats this table."]
    return [
        f"Suggested for {format_money(best.stakes.bankroll)} and {spread}:",
        bets_in_words(best.stakes),
        f"{money(best.hourly.value, cents=True)} an hour, SCORE {best.score.value:,.2f},"
        f" risk of ruin {percent(best.ruin.value)}",
    ]


def bets_in_words(stakes: Stakes) -> str:
    """`$10 up to +1, $40 from +2, 2 x $60 from +3`."""
    steps = stakes.ramp.steps
    bets = [
        f"{step.hands} x " * (step.hands > 1) + format_money(step.units * stakes.unit)
        if step.units
        else "no bet"
        for step in steps
    ]
    if len(steps) == 1:
        return f"{bets[0]} flat"
    words = [f"{bets[0]} up to {format_count(steps[1][0] - 1)}"]
    words += [
        f"{bet} from {format_count(at)}" for bet, (at, *_) in zip(bets[1:], steps[1:], strict=True)
    ]
    return ", ".join(words)
