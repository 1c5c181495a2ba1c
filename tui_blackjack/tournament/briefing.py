"""A tournament's opening card: what is different at its table, and which plays that changes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tui_blackjack.coach.citations import rule_book
from tui_blackjack.coach.clauses import CellPart, Square, rows_in_words, upcards_in_words
from tui_blackjack.coach.names import DOING
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import RULES, Rules, RuleValue
from tui_blackjack.game.placard import value_words
from tui_blackjack.practice.drills import changes_between
from tui_blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, ROWS, SOFT_ROWS, UPCARDS
from tui_blackjack.strategy.exact.solver import solve
from tui_blackjack.strategy.long_run import dealt_edge
from tui_blackjack.tournament.contests import tournament_table
from tui_blackjack.words import listed

PLAIN = tournament_table(PRESETS["standard"]).rules
_THE_PLAIN_GAME = (
    "Six decks, and blackjack pays 3 to 2.",
    "The dealer stands on all 17s.",
    "Double on any two cards, even after a split.",
    "There is no surrender.",
)
# The most telling first. A value of None stands for any other.
_SAID: dict[tuple[str, RuleValue | None], str] = {
    ("deck_type", "spanish"): "No 10s, only J, Q and K.",
    ("free_bets", True): "The house pays for doubles on hard 9 to 11, and for all splits but tens.",
    ("dealer_22_pushes", True): "A dealer's 22 is a tie, not a bust.",
    ("twenty_one_wins", True): "Your 21 always wins.",
    ("charlie", None): "{} without a bust win at once.",
    ("bonus_21", True): "Long 21s, 6-7-8 and 7-7-7 pay extra.",
    ("dealer_wins_ties", True): "The dealer wins every tie.",
    ("blackjack_pays", None): "Blackjack pays {}, not 3 to 2.",
    ("surrender", "late"): "You may surrender: give up your first two cards for half the bet.",
    ("surrender", "early"): "You may surrender, even before a blackjack shows.",
    (
        "surrender",
        "early-not-ace",
    ): "You may surrender before a blackjack shows, but not to an ace.",
    ("hole_card", "none"): "The dealer's second card comes after you play.",
    ("hole_card", "no-peek"): "The dealer does not check for blackjack first.",
    ("hole_card", "peek-ace"): "The dealer checks for blackjack only under an ace.",
    ("dealer_blackjack_takes", "all"): "A late blackjack takes doubles and splits too.",
    ("dealer_blackjack_takes", "original-and-busted"): "A late blackjack takes one bet, and busts.",
    ("double_on", "none"): "There is no doubling.",
    ("double_on", None): "Double only on {}.",
    ("double_cards", "any"): "Double on any number of cards.",
    ("double_cards", None): "Double on up to {}.",
    ("double_rescue", True): "You may take a double back, and lose only the bet.",
    ("hit_soft_17", True): "The dealer hits soft 17.",
    ("decks", 1): "One deck, not six.",
    ("decks", None): "{} decks, not six.",
    ("double_after_split", False): "No double after a split.",
    ("max_hands", 1): "There is no splitting.",
    ("max_hands", 2): "Split only once.",
    ("max_hands", "unlimited"): "Split as often as you like.",
    ("max_hands", None): "Split to {} at most.",
    ("resplit_aces", True): "Aces may be split again.",
    ("hit_split_aces", True): "Split aces may be hit.",
    ("double_split_aces", True): "Split aces may be doubled.",
    ("face_down", True): "Other players' cards are face down.",
    ("shuffle", "continuous"): "Every round has a fresh shuffle.",
}
_UNSAID = ("penetration", "burn_cards")
_RARE = 1e-3  # how often a cell for a token or a rescue is taken to come up


class PlayToKnow(NamedTuple):
    play: Play
    words: str
    instead: str = ""  # `instead of hitting`


_USUAL_PLAY = PlayToKnow(Play.HIT, "Hit 16 or less, and stand on 17 or more, except:")


class Briefing(NamedTuple):
    plain: bool  # then there is nothing to compare, and these are the game's own rules and plays
    rules: tuple[str, ...]
    plays: tuple[PlayToKnow, ...]  # those met most often come first
    cells: tuple[Square, ...]  # of the chart, to drill
    edge: float  # the house's


@lru_cache(maxsize=16)
def briefing(rules: Rules) -> Briefing:
    """How these rules differ from the plain table. It runs the solver, so use a thread."""
    solution, book = solve(rules), rule_book(rules)

    def how_often(cells: tuple[Square, ...]) -> float:
        return sum(solution.cell_frequency(*cell) if cell[0] in ROWS else _RARE for cell in cells)

    if plain := rules == PLAIN:
        found = [(PlayToKnow(rule.play, rule.in_full), rule.cells) for rule in book.rules]
    else:
        found = [*_changed_plays(rules), *_own_plays(rules)]
    found.sort(key=lambda each: -how_often(each[1]))
    if plain:
        found.insert(0, (_USUAL_PLAY, ()))
    return Briefing(
        plain,
        _THE_PLAIN_GAME if plain else tuple(_differences(rules)),
        tuple(advice for advice, _ in found),
        tuple(dict.fromkeys(cell for _, cells in found for cell in cells)),
        dealt_edge(rules),
    )


def _differences(rules: Rules) -> Iterator[str]:
    changed = {
        key: value
        for key, value in rules.differences(PLAIN).items()
        if key not in _UNSAID and not RULES[key].moot(rules)
    }
    for (key, value), words in _SAID.items():
        if key in changed and value in (None, changed[key]):
            yield words.format(value_words(key, RULES[key], changed.pop(key)))
    for key, value in changed.items():
        yield f"{RULES[key].label}: {value_words(key, RULES[key], value)}."


def _changed_plays(rules: Rules) -> Iterator[tuple[PlayToKnow, tuple[Square, ...]]]:
    """Two-card hands that play otherwise than at the plain table, in blocks of the chart."""
    changes = {(s.row, s.upcard): c for s, c in changes_between(PLAIN, rules).items() if not s.long}
    upcards: defaultdict[tuple[Play, str], tuple[int, ...]] = defaultdict(tuple)
    for row in ROWS:
        for upcard in (each for each in UPCARDS if (row, each) in changes):
            upcards[changes[row, upcard][1], row] += (upcard,)
    blocks: list[tuple[Play, tuple[int, ...], list[str]]] = []
    for (play, row), against in upcards.items():
        alike = (rows for p, u, rows in blocks if (p, u) == (play, against) and _joins(rows, row))
        if rows := next(alike, None):
            rows.append(row)
        else:
            blocks.append((play, against, [row]))
    for play, against, rows in blocks:
        cells = tuple((row, upcard) for row in rows for upcard in against)
        before = listed(list(dict.fromkeys(DOING[changes[cell][0]] for cell in cells)), "or")
        verb = "Stand on" if play is Play.STAND else play.capitalize()
        words = f"{verb} {rows_in_words(rows)} against {upcards_in_words(against)}."
        yield PlayToKnow(play, words, f"instead of {before}"), cells


def _joins(rows: list[str], row: str) -> bool:
    """Whether one phrase covers both: any pairs, or neighbouring totals of one kind."""
    if row in PAIR_ROWS:
        return rows[-1] in PAIR_ROWS
    kind = HARD_ROWS if row in HARD_ROWS else SOFT_ROWS
    return rows[-1] in kind and kind.index(row) == kind.index(rows[-1]) + 1


def _own_plays(rules: Rules) -> Iterator[tuple[PlayToKnow, tuple[Square, ...]]]:
    """Rules that the plain table has no use for: card counts, bonuses, tokens and rescues."""
    for rule in rule_book(rules).rules:
        first = rule.clauses[0] if rule.clauses else None
        if not first or first.part in (CellPart.CARDS, CellPart.TRIO) or first.rows[0] not in ROWS:
            rare = tuple(cell for cell in rule.cells if cell[0] not in ROWS)
            yield PlayToKnow(rule.play, rule.in_full), rare
