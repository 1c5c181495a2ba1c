"""The player's preferences, each declared once with its values, label and help."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from tui_blackjack.config.files import folded, one_line
from tui_blackjack.engine.presets import FIRST_TABLE
from tui_blackjack.engine.rules import Rule, Rules, RuleValue
from tui_blackjack.strategy.counting.index_choice import USUAL_INDICES, read_choice
from tui_blackjack.strategy.counting.ramp import Ramp


@dataclass(frozen=True)
class Preference(Rule):
    """Declared like a house rule. Free text has a `parse` that checks and tidies it."""

    idle: Callable[["Settings"], str | None]  # why other settings make this one irrelevant
    parse: Callable[[str], RuleValue] | None

    def read(self, key: str, value: object) -> RuleValue:
        if self.parse:
            return self.parse(one_line(key, value, longest=400))
        return super().read(key, value)


def _preference(
    default: RuleValue,
    group: str,
    label: str,
    help: str,
    choices: Mapping[Any, str] | None = None,
    *,
    bounds: tuple[int, int] | None = None,
    parse: Callable[[str], RuleValue] | None = None,
    idle: Callable[["Settings"], str | None] = lambda settings: None,
) -> Any:
    choices = choices or ({} if bounds or parse else {True: "yes", False: "no"})
    declared = Preference(group, label, help, choices, bounds, (), idle, parse)
    return field(default=default, metadata={"preference": declared})


def _ramp(text: str) -> str:
    return str(Ramp.parse(text)) if text else ""


def _without_cut(settings: "Settings") -> str | None:
    return "A machine's shoe is never cut." if settings.rules.shuffle == "continuous" else None


def _without_ramp(settings: "Settings") -> str | None:
    return None if settings.ramp else "Give a bet ramp first."


# fmt: off
@dataclass(frozen=True)
class Settings:
    """Everything that the settings screen can change."""

    table: str = FIRST_TABLE.name
    rules: Rules = FIRST_TABLE.rules  # in force: they may be edited away from the named table's

    seats: int = _preference(
        1, "Play", "Your seats", "How many boxes you play, as far as the table has room.",
        {seats: str(seats) for seats in range(1, 10)})
    pace: str = _preference(
        "normal", "Play", "Pace", "How quickly the cards come. Any key hurries them along.",
        {pace: pace for pace in ("slow", "normal", "fast", "instant")})
    show_totals: bool = _preference(
        True, "Play", "Show totals", "Turn this off to add up hands yourself, as in a casino.")
    show_cards_left: bool = _preference(
        True, "Play", "Show cards left", "Turn this off to judge the decks by the discard tray.")
    hand_signals: bool = _preference(
        False, "Play", "Show hand signals", "Names the gesture for each play at a real table.")
    cut_the_shoe: bool = _preference(
        False, "Play", "Cut the shoe yourself", "You place the cut card after each shuffle.",
        idle=_without_cut)

    theme: str = _preference(
        "classic", "Look", "Theme", "The colours of the table and of every screen.", parse=folded)
    four_colour: bool = _preference(
        False, "Look", "Four-colour suits", "Diamonds are blue and clubs are green.")
    ascii_only: bool = _preference(
        False, "Look", "ASCII only", "Plain characters, for a font without suits or lines.")

    coach: str = _preference(
        "after", "Coach", "Coach speaks", "When the coach tells you the right play.",
        {"off": "never", "hint": "when asked", "after": "after a mistake",
         "before": "before a mistake"})
    grade_against: str = _preference(
        "chart", "Coach", "Grade against",
        "The basic chart, perfect play for the cards seen, or the chart with count-based plays.",
        {"chart": "the chart", "perfect": "perfect play", "indices": "index plays"})

    count: str = _preference(
        "off", "Counting", "Count", "Whether the table shows the count, or asks you for it.",
        {"off": "off", "show": "always shown", "peek": "shown on a key", "quiz": "quiz me"})
    count_system: str = _preference(
        "hi-lo", "Counting", "System", "The tag that each card adds to the running count.",
        parse=folded)
    deck_estimate: str = _preference(
        "half", "Counting", "Judge decks to", "How finely you judge the decks that are left.",
        {"whole": "a whole deck", "half": "half a deck", "quarter": "a quarter deck",
         "exact": "the card"})
    rounding: str = _preference(
        "floor", "Counting", "Round true count", "How a true count becomes a whole number.",
        {"floor": "down", "truncate": "toward zero", "round": "to the nearest"})
    indices: int | str = _preference(
        USUAL_INDICES, "Counting", "Index plays",
        "The best few, or a list such as illustrious-18. To be coached by them, set Grade against.",
        parse=read_choice)
    ramp: str = _preference(
        "", "Counting", "Bet ramp",
        "Count:units, as in 0:0,1:1,2:4,3:2x6. 0 units sits out, and 2x6 is two hands of 6.",
        parse=_ramp)
    ramp_unit: int = _preference(
        0, "Counting", "Betting unit", "The ramp's unit in dollars; 0 is the table minimum.",
        bounds=(0, 1_000_000), idle=_without_ramp)
    grade_bets: bool = _preference(
        False, "Counting", "Grade my bets", "The coach says when a bet is off your ramp.",
        idle=_without_ramp)
    # fmt: on

    keys: dict[str, str] = field(default_factory=dict)  # action: keys, where not the defaults

    def differences(self, base: "Settings") -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value != getattr(base, key)}


PREFERENCES: dict[str, Preference] = {
    each.name: each.metadata["preference"] for each in fields(Settings) if each.metadata
}
