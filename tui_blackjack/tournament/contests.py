"""The tournaments on offer: the stops of the tour, the daily shoe, and one at any table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from hashlib import shake_256
from typing import TypeVar

from tui_blackjack.engine.errors import BlackjackError
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.presets import PRESETS, Preset
from tui_blackjack.engine.rules import RULES
from tui_blackjack.storage.saved_game import SavedGame
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.tournament.position import LEAST_BET, MOST_BET, SEATS
from tui_blackjack.tournament.rivals import RIVALS
from tui_blackjack.tournament.scorecard import ContestRecord, Scorecard

Item = TypeVar("Item")


@dataclass(frozen=True)
class Contest:
    key: str  # in the saved game
    title: str
    table: Preset
    about: str = ""
    rivals: tuple[str, ...] = ()  # with none, they are drawn by lot
    day: date | None = None  # of a daily shoe, whose first try alone counts

    @property
    def record_key(self) -> str:
        return f"record of {self.key}"

    def record(self, saved: SavedGame) -> ContestRecord:
        return ContestRecord.load(saved.note(PLAYER, self.record_key))


def draw_lot(*words: object) -> int:
    """A large number that the words alone decide, on every machine and every Python."""
    return int.from_bytes(shake_256(" ".join(map(str, words)).encode()).digest(16))


def by_lot(items: Sequence[Item], *words: object) -> list[Item]:
    return sorted(items, key=lambda item: draw_lot(*words, item))


def tournament_table(table: Preset) -> Preset:
    """The same game for five players, at a tournament's limits and with no side bets."""
    changes = {key: "none" for key, rule in RULES.items() if rule.side_bet}
    limits = {"boxes": SEATS, "min_bet": LEAST_BET // DOLLAR, "max_bet": MOST_BET // DOLLAR}
    return replace(table, rules=table.rules.changed(changes | limits))


def single_contest(table: Preset) -> Contest:
    return Contest("tournament", "Tournament", tournament_table(table), table.description)


def _stop(title: str, preset: str, rivals: str, about: str) -> Contest:
    table = tournament_table(PRESETS[preset])
    return Contest(f"tour {preset}", title, table, about, tuple(rivals.split()))


# fmt: off
STOPS = (
    _stop("Home Town", "standard", "Rex Gus Joy Dot",
          "The plain game, among neighbours. Every other stop is measured from it."),
    _stop("The Strip", "vegas-strip", "Rex Milo Joy Vera",
          "Las Vegas at its best: you may give up a bad hand for half the bet."),
    _stop("Downtown", "downtown-vegas", "Gus Milo Dot Nell",
          "Old Las Vegas: two decks, dealt face down, and a dealer who hits soft 17."),
    _stop("Reno", "reno", "Rex Dot Nell Joy",
          "One deck in the mountains, but you may double only on 10 and 11."),
    _stop("At Sea", "vegas-6-to-5", "Gus Joy Vera Ida",
          "The only table on the ship, and it knows it: blackjack pays just 6 to 5."),
    _stop("Paris", "european", "Vera Nell Milo Dot",
          "The dealer's second card comes last, so a late blackjack takes your doubles."),
    _stop("Macau", "macau", "Rex Ida Milo Vera",
          "Early surrender: you can give up a hand before a blackjack shows."),
    _stop("Melbourne", "blackjack-plus", "Gus Nell Joy Ida",
          "21 or five cards win at once, but a dealer's 22 is only a tie."),
    _stop("Boardwalk", "free-bet", "Rex Milo Ida Dot",
          "The house pays for most doubles and splits, and gets it back with a 22."),
    _stop("Seattle", "spanish-21", "Ida Vera Nell Rex",
          "The final: Spanish 21, with no 10s, many bonuses and a chart of its own."),
)
# fmt: on


def stops_open(records: Sequence[ContestRecord]) -> int:
    """How many stops may be played, given the record of each."""
    return next((n for n, record in enumerate(records, 1) if not record.passed), len(records))


# Neither list may ever change, or past dates would have other tables and other rivals.
# Their number is no multiple of seven, so that no weekday is stuck with one table.
DAILY_TABLES = (
    "vegas-strip", "european", "downtown-vegas", "free-bet", "atlantic-city", "reno",
    "london", "spanish-21", "standard", "macau", "single-deck",
)  # fmt: skip
_DAILY_RIVALS = ("Dot", "Rex", "Vera", "Milo", "Joy", "Ida", "Gus", "Nell")


def daily_contest(day: date) -> Contest:
    """Each round has its own shuffle, so that one player's hits never change the next deal."""
    if day > date.today():
        raise BlackjackError(f"the shoe for {day} is not open yet; today is {date.today()}")
    key = f"daily {day}"
    table = tournament_table(PRESETS[DAILY_TABLES[day.toordinal() % len(DAILY_TABLES)]])
    table = replace(table, rules=replace(table.rules, shuffle="continuous"))
    rivals = tuple(by_lot(_DAILY_RIVALS, key, "rivals")[: SEATS - 1])
    about = "The same table, rivals and shuffles for everyone on this date."
    return Contest(key, f"Daily shoe {day}", table, about, rivals, day)


def line_to_share(day: date, card: Scorecard) -> str:
    """A daily shoe's result. It names no card, bet or chips, so it spoils nothing."""
    return f"Blackjack daily {day} · {card.summary}"


def rivals_for(contest: Contest, people: Sequence[str], seed: str) -> list[str]:
    """Enough to fill the table. A rival makes way for a person of the same name."""
    taken = {name.casefold() for name in people}
    names = dict.fromkeys([*contest.rivals, *by_lot(list(RIVALS), seed, "rivals")])
    return [name for name in names if name.casefold() not in taken][: SEATS - len(people)]
