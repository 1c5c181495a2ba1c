"""The house rules, each declared once with its values, label and help."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, TypeAlias

from tui_blackjack.engine.errors import Unreadable, quoted, unknown
from tui_blackjack.engine.money import DOLLAR, parse_whole_dollars
from tui_blackjack.engine.reading import (
    odds_in_words,
    parse_odds,
    parse_share,
    parse_yes_no,
    plain_key,
)
from tui_blackjack.engine.side_bets import MOST_SIDE_BETS, SIDE_BETS, PayTable, SideBet, pay_table

RuleValue: TypeAlias = bool | int | float | str

VARIANTS = "Unusual rules"
SIDE_BET_RULES = "Side bets"


@dataclass(frozen=True)
class Rule:
    """One rule's declaration. It has either `choices` (value: plain words) or `bounds`."""

    group: str
    label: str
    help: str
    choices: Mapping[Any, str]
    bounds: tuple[float, float] | None
    moot_when: Sequence[tuple[str, RuleValue, str]]  # another rule, its value, and the reason
    bears_on_values: bool = field(default=True, kw_only=True)  # of plays, for given unseen cards
    side_bet: SideBet | None = field(default=None, kw_only=True)  # then any pay table is a value

    @property
    def unusual(self) -> bool:
        """Whether a classic table does without it."""
        return self.group in (VARIANTS, SIDE_BET_RULES)

    def moot(self, rules: "Rules") -> str | None:
        """Why another rule's value makes this one irrelevant, if one does."""
        return next((why for key, at, why in self.moot_when if getattr(rules, key) == at), None)

    def read(self, key: str, value: object) -> RuleValue:
        """The rule's value from a file's value or typed text, in any letter case."""
        text = " ".join(str(value).lower().split())
        for choice, words in self.choices.items():
            if text in (str(choice).lower(), words.lower()):
                return choice  # type: ignore[no-any-return]
        with suppress(Unreadable):
            if (meant := self._meant(text)) is not None:
                return meant
        if self.side_bet:
            return str(pay_table(self.side_bet, str(value)))
        allowed = ", ".join(str(choice).lower() for choice in self.choices)
        if self.bounds:
            low, high = self.bounds
            allowed = f"{'a whole number ' * isinstance(low, int)}from {low:,} to {high:,}"
        raise Unreadable(f"{key} cannot be {quoted(value)}; allowed: {allowed}")

    def _meant(self, text: str) -> RuleValue | None:
        """The value that another way of writing a number, odds, yes or no stands for."""
        if self.bounds:
            low, high = self.bounds
            is_share = isinstance(low, float)
            number = parse_share(text) if is_share else parse_whole_dollars(text) // DOLLAR
            return number if low <= number <= high else None
        if all(":" in str(choice) for choice in self.choices):
            return {parse_odds(odds): odds for odds in self.choices}.get(parse_odds(text))
        meant = ("True",) if parse_yes_no(text) else ("False", "none", "off")
        return next((choice for choice in self.choices if str(choice) in meant), None)


# fmt: off
def _rule(
    default: RuleValue, group: str, label: str, help: str, choices: Mapping[Any, str] | None = None,
    *, bounds: tuple[float, float] | None = None, moot: Sequence[tuple[str, RuleValue, str]] = (),
    **marks: Any,
) -> Any:
    choices = choices or ({} if bounds else {True: "yes", False: "no"})
    rule = Rule(group, label, help, choices, bounds, moot, **marks)
    return field(default=default, metadata={"rule": rule})


def _side_bet(key: str) -> Any:
    bet = SIDE_BETS[key]
    choices = {"none": "none"} | {pays: f"{pays} ({name})" for name, pays in bet.common.items()}
    return _rule(
        "none", SIDE_BET_RULES, bet.title, bet.about, choices, bears_on_values=False, side_bet=bet)


def _numbers(low: int, high: int) -> dict[RuleValue, str]:
    return {number: str(number) for number in range(low, high + 1)}


_NO_SPLITS = ("max_hands", 1, "This table has no splitting.")
_NO_RESPLITS = ("max_hands", 2, "Two hands leave no room to split again.")
_NO_DOUBLES = ("double_on", "none", "This table has no doubling.")
_NO_SPLIT_DOUBLES = ("double_after_split", False, "This table has no double after a split.")
_PEEKS = ("hole_card", "peek", "The dealer peeks before you add a bet.")
_MACHINE = ("shuffle", "continuous", "A machine shuffles after every round.")


@dataclass(frozen=True)
class Rules:
    """A table's rules. The defaults are the preset `standard`."""

    blackjack_pays: str = _rule(
        "3:2", "Payouts", "Blackjack pays", "What an ace and a ten win as your first two cards.",
        {odds: odds_in_words(odds) for odds in ("3:2", "7:5", "6:5", "1:1", "2:1")})
    insurance: bool = _rule(
        True, "Payouts", "Insurance", "A side bet under an ace that the dealer has blackjack.")
    surrender: str = _rule(
        "none", "Payouts", "Surrender",
        "Give up a hand for half the bet. Early surrender holds even against a blackjack.",
        {"none": "none", "late": "late", "early": "early", "early-not-ace": "early, not vs ace"})
    dealer_wins_ties: bool = _rule(
        False, "Payouts", "Dealer wins ties", "Every tie loses, even two blackjacks.")

    hit_soft_17: bool = _rule(
        False, "Dealer", "Dealer hits soft 17",
        "The dealer draws to a 17 that counts an ace as 11.")
    hole_card: str = _rule(
        "peek", "Dealer", "Hole card",
        "When the dealer takes a second card, and whether it is checked for blackjack first.",
        {"peek": "peek at ace or ten", "peek-ace": "peek at ace only",
         "no-peek": "dealt, no peek", "none": "no hole card"})
    dealer_blackjack_takes: str = _rule(
        "original", "Dealer", "Late blackjack takes",
        "What you lose to a blackjack that shows only after you have doubled or split.",
        {"original": "first bet only", "all": "all bets",
         "original-and-busted": "original and busted"}, moot=[_PEEKS])

    double_on: str = _rule(
        "any", "Doubling", "Double on", "The hands that may double, after a split too.",
        {"any": "any two cards", "9-11": "hard 9 to 11", "10-11": "hard 10 or 11",
         "none": "no doubling"})
    double_after_split: bool = _rule(
        True, "Doubling", "Double after split", "A split hand may double, but for split aces.",
        moot=[_NO_DOUBLES, _NO_SPLITS])
    double_for_less: bool = _rule(
        True, "Doubling", "Double for less", "A double may be any whole amount up to the bet.",
        moot=[_NO_DOUBLES], bears_on_values=False)

    max_hands: int | Literal["unlimited"] = _rule(
        4, "Splitting", "Split up to", "How many hands one box may split into.",
        {1: "no splitting"} | {n: f"{n} hands" for n in range(2, 9)} | {"unlimited": "unlimited"})
    split_by: str = _rule(
        "value", "Splitting", "A pair is", "Whether a king and a ten may be split.",
        {"value": "equal values", "rank": "equal ranks"}, moot=[_NO_SPLITS])
    resplit_aces: bool = _rule(
        False, "Splitting", "Resplit aces", "A split ace that draws another ace may split again.",
        moot=[_NO_SPLITS, _NO_RESPLITS])
    hit_split_aces: bool = _rule(
        False, "Splitting", "Hit split aces", "Split aces may draw more than one card each.",
        moot=[_NO_SPLITS])

    decks: int = _rule(6, "Shoe", "Decks", "How many decks are shuffled together.", _numbers(1, 8))
    shuffle: str = _rule(
        "cut-card", "Shoe", "Shuffle",
        "By hand when the cut card comes out, or by a machine after every round.",
        {"cut-card": "at the cut card", "continuous": "continuous machine"}, bears_on_values=False)
    penetration: float = _rule(
        0.75, "Shoe", "Dealt before shuffle", "The share of the shoe in front of the cut card.",
        bounds=(0.25, 0.95), moot=[_MACHINE], bears_on_values=False)
    burn_cards: int = _rule(
        1, "Shoe", "Cards burned", "Cards put aside unseen after each shuffle.", _numbers(0, 5),
        moot=[_MACHINE], bears_on_values=False)
    face_down: bool = _rule(
        False, "Shoe", "Dealt face down",
        "A hand-held game: you do not see the first two cards of other players.",
        bears_on_values=False)

    boxes: int = _rule(
        7, "Table", "Boxes", "Places to bet on the table.", _numbers(1, 9), bears_on_values=False)
    min_bet: int = _rule(
        5, "Table", "Minimum bet", "The least first bet, in dollars.", bounds=(1, 1_000_000),
        bears_on_values=False)
    max_bet: int = _rule(
        1000, "Table", "Maximum bet", "The most that a box's first bets may total, in dollars.",
        bounds=(1, 1_000_000), bears_on_values=False)

    deck_type: str = _rule(
        "standard", VARIANTS, "Kind of deck",
        "A Spanish deck has no 10s. It keeps its jacks, queens and kings.",
        {"standard": "standard", "spanish": "Spanish"})
    double_cards: Literal[2, 3, "any"] = _rule(
        2, VARIANTS, "Double with up to", "The most cards that a hand may hold and still double.",
        {2: "2 cards", 3: "3 cards", "any": "any number"}, moot=[_NO_DOUBLES])
    double_split_aces: bool = _rule(
        False, VARIANTS, "Double split aces", "A split ace may double, even where it may not hit.",
        moot=[_NO_DOUBLES, _NO_SPLITS, _NO_SPLIT_DOUBLES])
    double_rescue: bool = _rule(
        False, VARIANTS, "Double rescue",
        "After a double's card you may take the double back, and lose only the bet.",
        moot=[_NO_DOUBLES])
    charlie: Literal["none", 5, 6, 7] = _rule(
        "none", VARIANTS, "Charlie", "So many cards without a bust win at once.",
        {"none": "none", 5: "5 cards", 6: "6 cards", 7: "7 cards"})
    twenty_one_wins: bool = _rule(
        False, VARIANTS, "21 always wins",
        "Any 21 wins at once, and your blackjack beats the dealer's.")
    dealer_22_pushes: bool = _rule(
        False, VARIANTS, "Dealer 22 pushes",
        "A dealer's 22 ties with every hand still in play. A blackjack still wins.")
    free_bets: bool = _rule(
        False, VARIANTS, "Free bets",
        "The house stakes your doubles on hard 9 to 11, and all splits but tens.")
    bonus_21: bool = _rule(
        False, VARIANTS, "Bonus 21s",
        "A 21 of five cards or more, a 6-7-8 or a 7-7-7 pays extra, unless doubled.")

    side_21_plus_3: str = _side_bet("21_plus_3")
    side_perfect_pairs: str = _side_bet("perfect_pairs")
    side_lucky_ladies: str = _side_bet("lucky_ladies")
    side_lucky_lucky: str = _side_bet("lucky_lucky")
    side_royal_match: str = _side_bet("royal_match")
    side_match_the_dealer: str = _side_bet("match_the_dealer")
    side_buster: str = _side_bet("buster")
    # fmt: on

    def __post_init__(self) -> None:
        if self.min_bet > self.max_bet:
            raise Unreadable(f"min_bet ({self.min_bet}) is above max_bet ({self.max_bet})")
        if len(offered := self.side_bets) > MOST_SIDE_BETS:
            names = ", ".join(f"side_{key}" for key in offered)
            raise Unreadable(f"a table offers two side bets at most; set one to none: {names}")

    @property
    def side_bets(self) -> dict[str, PayTable]:
        """Those on offer, by their keys without `side_`."""
        offered = ((bet, getattr(self, f"side_{key}")) for key, bet in SIDE_BETS.items())
        return {bet.key: pay_table(bet, pays) for bet, pays in offered if pays != "none"}

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        """These rules with values from a file, a history or `--set`, each one checked."""
        values: dict[str, Any] = {}
        for written, value in changes.items():
            key = plain_key(written)
            if key not in RULES:
                raise unknown("rule", written, RULES)
            if key in values:
                raise Unreadable(f"{key} is given twice")
            values[key] = RULES[key].read(key, value)
        return replace(self, **values)

    def for_values(self) -> "Rules":
        """These rules with all that cannot change a play's value made standard: a cache's key."""
        return replace(self, **_NO_BEARING)

    def as_dict(self) -> dict[str, RuleValue]:
        return {key: getattr(self, key) for key in RULES}

    def differences(self, base: "Rules | None" = None) -> dict[str, RuleValue]:
        """What differs from `base`, or from `standard`."""
        usual = (base or STANDARD).as_dict()
        return {key: value for key, value in self.as_dict().items() if value != usual[key]}


RULES: dict[str, Rule] = {each.name: each.metadata["rule"] for each in fields(Rules)}
STANDARD = Rules()
_NO_BEARING = {key: getattr(STANDARD, key) for key in RULES if not RULES[key].bears_on_values}
