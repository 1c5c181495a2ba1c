"""Random rules, bets and plays for property tests."""

from tui_blackjack.engine.boxes import Bet
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.rules import RULES, Rules


def random_rules(rng, **fixed):
    values = {key: rng.choice(list(rule.choices)) for key, rule in RULES.items() if rule.choices}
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
