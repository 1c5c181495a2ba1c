"""Reads the published figures."""

import csv
from pathlib import Path

from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import STANDARD
from tui_blackjack.strategy.composition import full_shoe, without
from tui_blackjack.strategy.exact.advice import advise


def rows_of(name):
    with (Path(__file__).parents[1] / "reference" / f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def rules_of(text):
    return STANDARD.changed(dict(change.split("=") for change in text.split()))


def advice_for(rules, hand, upcard, shoe=None, kind=Ask.PLAY, **question):
    """`shoe` is from before the hand and the upcard were dealt."""
    *cards, shown = parse_cards(f"{hand} {upcard}")
    unseen = without(shoe or full_shoe(rules), [card.value for card in (*cards, shown)])
    return advise(Question(rules, kind, tuple(cards), shown, 1000, **question), unseen)
