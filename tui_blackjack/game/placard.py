"""House rules in a few plain words, as on a table's placard."""

from tui_blackjack.engine.money import dollars, format_money
from tui_blackjack.engine.payouts import BONUSES
from tui_blackjack.engine.reading import odds_in_words
from tui_blackjack.engine.rules import RULES, Rule, Rules, RuleValue
from tui_blackjack.engine.side_bets import PayTable, format_odds
from tui_blackjack.strategy.counting.systems import format_decks

_IN_DOLLARS = ("min_bet", "max_bet", "ramp_unit")
_ALWAYS_SAID = ("decks", "blackjack_pays", "hit_soft_17", "min_bet", "max_bet")
# Where a rule's label followed by its value would read badly.
_PHRASES = {
    "hole_card": "{}",
    "max_hands": "split to {}",
    "split_by": "split only {}",
    "shuffle": "{}",
    "penetration": "{} dealt",
    "burn_cards": "{} burned",
    "boxes": "{} boxes",
}
_SAID_WHOLE: dict[tuple[str, RuleValue], str] = {
    ("surrender", "late"): "late surrender",
    ("surrender", "early"): "early surrender",
    ("surrender", "early-not-ace"): "early surrender but not against an ace",
    ("hole_card", "no-peek"): "no peek",
    ("max_hands", 1): "no splitting",
    ("max_hands", "unlimited"): "unlimited splits",
    ("boxes", 1): "1 box",
    ("double_on", "none"): "no doubling",
    ("dealer_blackjack_takes", "original-and-busted"): "original and busted bets only",
    ("deck_type", "spanish"): "Spanish decks with no 10s",
    ("double_cards", 3): "double on up to 3 cards",
    ("double_cards", "any"): "double on any number of cards",
    ("charlie", 5): "five-card Charlie",
    ("charlie", 6): "six-card Charlie",
    ("charlie", 7): "seven-card Charlie",
    ("free_bets", True): "free doubles and splits",
}


def value_words(key: str, declared: Rule, value: RuleValue) -> str:
    """The value of a rule or a preference, as the player reads it."""
    if value in declared.choices:
        return declared.choices[value]
    if isinstance(value, float):
        return f"{value * 100:g}%"
    if key in _IN_DOLLARS:
        return format_money(dollars(int(value))) if value else "table minimum"
    return str(value) or "none"


def limits(rules: Rules) -> str:
    return f"{format_money(dollars(rules.min_bet))}-{format_money(dollars(rules.max_bet))}"


def at_a_glance(rules: Rules) -> list[str]:
    """The three rules that players ask about first, then whatever else is not standard."""
    phrases = [
        format_decks(rules.decks),
        f"pays {rules.blackjack_pays}",
        "hits soft 17" if rules.hit_soft_17 else "stands on soft 17",
    ]
    return phrases + [
        _phrase(key, value)
        for key, value in rules.differences().items()
        if key not in _ALWAYS_SAID and not RULES[key].moot(rules)
    ]


def pay_lines(table: PayTable) -> list[tuple[str, str]]:
    """A side bet's placard: each line that pays, and its odds, as `("Flush", "5 to 1")`."""
    lines = zip(table.bet.lines, table.pays, strict=True)
    return [(line.name.capitalize(), f"{format_odds(pays)} to 1") for line, pays in lines if pays]


def bonus_lines(rules: Rules) -> list[tuple[str, str]]:
    """The same for the table's bonuses, if it has any."""
    bonuses = BONUSES if rules.bonus_21 else ()
    return [(bonus.name.capitalize(), odds_in_words(bonus.odds)) for bonus in bonuses]


def _phrase(key: str, value: RuleValue) -> str:
    label = RULES[key].label.lower()
    if RULES[key].side_bet:
        return f"{RULES[key].label} {value}"
    if (key, value) in _SAID_WHOLE:
        return _SAID_WHOLE[key, value]
    if isinstance(value, bool):
        return label if value else f"no {label}"
    pattern = _PHRASES.get(key, f"{label} {{}}")
    return pattern.format(value_words(key, RULES[key], value))
