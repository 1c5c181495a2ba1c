"""The fields of the simulator's form."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.money import DOLLAR, parse_whole_dollars
from tui_blackjack.engine.shoe import shoe_size
from tui_blackjack.simulation.plan import LIMITS, parse_rounds
from tui_blackjack.simulation.report import short_number
from tui_blackjack.strategy.counting.ramp import FLAT, Ramp
from tui_blackjack.strategy.counting.systems import Counting, format_count
from tui_blackjack.ui.simulation.model import Setup, SimulationModel
from tui_blackjack.ui.widgets.form import Field
from tui_blackjack.ui.widgets.index_field import index_field

_ROUNDS = (10**7, 5 * 10**7, 2 * 10**8, 10**9, 5 * 10**9)
_LADDERS = {
    "unit": (1, 2, 5, 10, 15, 25, 50, 100, 200, 500, 1000),
    "spread": (2, 3, 4, 6, 8, 10, 12, 16, 20, 30, 40),
    "bankroll": (200, 500, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 1_000_000),
    "hours": (1, 2, 4, 10, 20, 50, 100, 500, 1000),
    "rounds_an_hour": (50, 60, 80, 100, 150, 200, 400),
}


def simulation_fields(model: SimulationModel) -> Iterator[Field]:
    setup = model.setup
    flat = None if setup.system else "This is for counters: choose a count first."

    def field(name: str, label: str, help: str, choices: Mapping[Any, str], **how: Any) -> Field:
        value = how.pop("value", getattr(setup, name))
        return Field(label, value, choices, partial(model.change, name), help, **how)

    def number(name: str, label: str, shape: str, help: str, moot: str | None = None) -> Field:
        value, (low, high) = getattr(setup, name), LIMITS.get(name, (0, 0))
        if name == "unit":  # the one that the results are for, which may be the suggested one
            rules = setup.table.rules
            value, low, high = model.stakes.unit // DOLLAR, rules.min_bet, rules.max_bet
        steps = sorted({value, low, *(step for step in _LADDERS[name] if low <= step <= high)})
        return field(
            name, label, help, {step: shape.format(step) for step in steps}, value=value,
            is_scale=True, read=partial(_whole_number, low, high), typed=str(value), moot=moot,
        )  # fmt: skip

    yield field("table", "Table", setup.table.description, {t: t.title for t in model.tables})
    yield field(
        "system", "Count", "A counter also insures and uses index plays, as the coach would.",
        {None: "none, flat bets", **{system: system.title for system in model.systems}},
    )  # fmt: skip
    own = model.ramps.get(setup.system)
    yield field(
        "ramp", "Ramp", "Units at each count, as in 1:1,2:4,3:2x6 (two hands of 6). 0 sits out.",
        {None: "flat" if flat else "suggested", FLAT: "flat", **({own: str(own)} if own else {})},
        read=Ramp.parse, typed=str(setup.ramp or ""), moot=flat,
    )  # fmt: skip
    yield number(
        "unit", "Unit" if setup.system else "Bet", "${:,}",
        "The flat bet, or one unit of the ramp.",
        "The suggested ramp comes with its own unit." if setup.follows_suggestion else None,
    )  # fmt: skip
    indices = field("indices", "Index plays", "The count-based plays to use.", {}, moot=flat)
    yield index_field(indices, setup.system.name if setup.system else "")
    yield number("spread", "Spread", "1 to {}", "The suggested ramp's top bet, in units.", flat)
    yield field(
        "sit_out", "Sit out", "Whether the suggested ramp may bet nothing while the count is low.",
        {False: "never", True: "at low counts"}, moot=flat,
    )  # fmt: skip
    yield field(
        "leave_at", "Leave shoe", "Go to a fresh shoe when the count falls this low.",
        {None: "never", **{at: f"at {format_count(at)} or below" for at in _leaving_counts(setup)}},
        read=_count_or_never, typed="" if setup.leave_at is None else str(setup.leave_at),
        question="Leave at this count or below. Leave it empty for never.", moot=flat,
    )  # fmt: skip
    boxes = range(max(setup.table.rules.boxes, setup.hands, setup.others + 1))
    yield field(
        "hands", "Your hands", "How many boxes you play, with the same bet on each.",
        {box + 1: str(box + 1) for box in boxes}, is_scale=True,
    )  # fmt: skip
    yield field(
        "others", "Company", "They sit before you and follow the chart. The pace follows them.",
        {0: "alone"} | {n: f"{n} other player{'s' * (n > 1)}" for n in boxes[1:]}, is_scale=True,
    )  # fmt: skip
    yield number("bankroll", "Bankroll", "${:,}", "All that you are ready to lose.")
    yield number("hours", "Trip", "{:,} hour" + "s" * (setup.hours != 1), "Hours at the table.")
    yield number(
        "rounds_an_hour", "Pace", "{:,} an hour", "Rounds: about 60 at a full table, 200 alone."
    )
    yield field(
        "rounds", "Rounds", "Four times the rounds make the errors half as large.",
        {rounds: short_number(rounds) for rounds in sorted({*_ROUNDS, setup.rounds})},
        is_scale=True, read=parse_rounds, typed=str(setup.rounds),
    )  # fmt: skip


def _leaving_counts(setup: Setup) -> list[int]:
    """Downward from the count of a fresh shoe."""
    rules, start = setup.table.rules, 0
    if setup.system:
        counting = Counting(setup.system).at(rules)
        start = counting.count(counting.system.initial_count(rules.decks), shoe_size(rules))
    chosen = [] if setup.leave_at is None else [setup.leave_at]
    return sorted({*range(start - 6, start), *chosen}, reverse=True)


def _count_or_never(text: str) -> int | None:
    text, (low, high) = text.strip().replace("−", "-"), LIMITS["leave_at"]
    if text.lower() in ("", "never"):
        return None
    with suppress(ValueError):
        if low <= int(text) <= high:
            return int(text)
    raise Unreadable(f"give a whole number from {low} to {high}, or nothing")


def _whole_number(low: int, high: int, text: str) -> int:
    with suppress(Unreadable):
        if low <= (number := parse_whole_dollars(text) // DOLLAR) <= high:
            return number
    raise Unreadable(f"give a whole number from {low:,} to {high:,}")
