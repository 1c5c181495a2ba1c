"""Random rules, bets and plays for property tests."""

from dataclasses import replace
from random import Random

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.money import DOLLAR, dollars
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import RULES, STANDARD, Rules
from tui_blackjack.engine.side_bets import MOST_SIDE_BETS, SIDE_BETS

CLASSIC = {key: getattr(STANDARD, key) for key, rule in RULES.items() if rule.unusual}


def random_rules(rng, **fixed):
    """A value for every declared rule, so that a new one joins the property tests unasked."""
    values = {
        key: rng.choice(list(rule.choices))
        for key, rule in RULES.items()
        if rule.choices and not rule.side_bet
    }
    for bet in rng.sample(list(SIDE_BETS.values()), rng.randint(0, MOST_SIDE_BETS)):
        values[f"side_{bet.key}"] = rng.choice(list(bet.common.values()))
    return Rules(**values | {"penetration": rng.randint(25, 95) / 100} | fixed)


# Shared, since a table's index plays take a second to work out. Two decks dealt deep make a
# count's gain stand out of a small sample.
_DEEP = {"shuffle": "cut-card", "decks": 2, "penetration": 0.7, "min_bet": 5, "max_bet": 1000}
COUNTABLE = [random_rules(Random(seed), **_DEEP) for seed in range(3)]


def any_table(rng, **fixed):
    """A preset, half of the time with random rules in place of its own."""
    table = rng.choice(list(PRESETS.values()))
    rules = random_rules(rng, **fixed) if rng.random() < 0.5 else table.rules.changed(fixed)
    return replace(table, rules=rules)


def random_bets(rng, rules, bettors=("Ann", "Bo", "Cy")):
    boxes = sorted(rng.sample(range(rules.boxes), rng.randint(1, rules.boxes)))
    return [
        Bet(dollars(rng.randint(rules.min_bet, rules.min_bet + 20)), box, bettor)
        for box in boxes
        for bettor in rng.sample(bettors, rng.choice((1, 1, 2, 3)))
    ]


def with_side_bets(rng, rules, bets):
    """The same bets, with side bets on most of those in front."""
    fronts = {bet.box: bet for bet in reversed(bets)}.values()
    return [
        replace(bet, side=tuple(_side_bets(rng, rules, bet))) if bet in fronts else bet
        for bet in bets
    ]


def _side_bets(rng, rules, bet):
    for key in rules.side_bets:
        if rng.random() < 0.8:
            yield key, dollars(rng.randint(1, bet.amount // DOLLAR))


def random_answer(rng, question):
    play = rng.choice(sorted(question.plays))
    return play, rng.choice((None, rng.choice(question.amounts(play))))
