"""Random rules, bets and plays for property tests."""

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.rules import RULES, Rules

_FLOOR = {("double_on", "none"), ("dealer_blackjack_takes", "original-and-busted")}


def random_rules(rng, floor=False, **fixed):
    """A value for every declared rule. Without `floor`, only those of a classic table."""
    values = {
        key: rng.choice([each for each in rule.choices if floor or (key, each) not in _FLOOR])
        for key, rule in RULES.items()
        if rule.choices and (floor or not rule.unusual)
    }
    return Rules(**values | {"penetration": rng.randint(25, 95) / 100} | fixed)


def random_bets(rng, rules, bettors=("Ann", "Bo", "Cy")):
    boxes = sorted(rng.sample(range(rules.boxes), rng.randint(1, rules.boxes)))
    return [
        Bet(dollars(rng.randint(rules.min_bet, rules.min_bet + 20)), box, bettor)
        for box in boxes
        for bettor in rng.sample(bettors, rng.choice((1, 1, 2, 3)))
    ]


def random_answer(rng, question):
    play = rng.choice(sorted(question.plays))
    return play, rng.choice((None, rng.choice(question.amounts(play))))
