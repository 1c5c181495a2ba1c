"""`advise`: what each play of a hand is worth."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from tui_blackjack.cli.rule_options import json_option, rule_options
from tui_blackjack.cli.table_heading import heading
from tui_blackjack.engine.cards import DECK, VALUES, Card, parse_cards, value_name
from tui_blackjack.engine.errors import Unreadable, quoted
from tui_blackjack.engine.hands import is_blackjack
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.plays import dealer_peeks, offers_insurance, surrenders_before_peek
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import RULES
from tui_blackjack.engine.shoe import deck_of
from tui_blackjack.strategy.composition import Counts, full_shoe, without
from tui_blackjack.strategy.typed_hands import cards_meant, parse_hand

if TYPE_CHECKING:
    from tui_blackjack.strategy.exact.advice import Advice

_MOST_DECKS = max(RULES["decks"].choices)
_MOST_CARDS = _MOST_DECKS * len(DECK)
_OFFERS = {Ask.INSURANCE: "insurance", Ask.EARLY_SURRENDER: "early_surrender"}  # keys in JSON


@click.command("advise")
@click.argument("hand")
@click.argument("upcard")
@click.option("--seen", default="", metavar='"5 K ..."', help="Other cards that are out.")
@click.option(
    "--shoe",
    metavar="COUNTS",
    help="Ten counts (A, 2 to 9, T) from before the hand and upcard were dealt.",
)
@rule_options
@json_option
def command(
    hand: str, upcard: str, seen: str, shoe: str | None, table: Preset, as_json: bool
) -> None:
    """Value each legal play of HAND against UPCARD, as in: advise "T 6" A"""
    from tui_blackjack.strategy.exact.advice import advise

    rules = table.rules
    decks = rules.decks if shoe is None else _MOST_DECKS
    cards, shown = _read_cards(hand, upcard, seen, decks, deck_of(rules))
    counts = full_shoe(rules) if shoe is None else _read_counts(shoe)
    unseen = without(counts, (card.value for card in (*cards, shown, *parse_cards(seen, decks))))
    question = Question(rules, Ask.PLAY, cards, shown, dollars(rules.min_bet))
    advice = advise(question, unseen)
    offers = {kind: advise(replace(question, kind=kind), unseen) for kind in _offers(question)}
    if as_json:
        fields = _fields(advice) | {
            "bust_chance": advice.bust_chance,
            "dealer_bust_chance": advice.dealer_bust_chance,
            "after_peek": dealer_peeks(rules, shown.value),
        }
        click.echo(json.dumps(fields | {_OFFERS[kind]: _fields(offers[kind]) for kind in offers}))
    else:
        click.echo("\n".join([heading(table), *_account(question, advice, offers)]))


def _read_cards(
    hand: str, upcard: str, seen: str, decks: int, deck: tuple[Card, ...]
) -> tuple[tuple[Card, ...], Card]:
    cards, shown = parse_hand(hand, decks, deck), parse_cards(upcard, decks, deck)
    if len(shown) != 1:
        raise Unreadable(f"the upcard is one card, not {quoted(upcard)}")
    parse_cards(
        f"{cards_meant(hand)} {upcard} {seen}", decks, deck
    )  # the shoe has to hold them all at once
    return tuple(cards), shown[0]


def _read_counts(text: str) -> Counts:
    words = text.replace(",", " ").split()
    if len(words) != len(VALUES):
        raise Unreadable(f"--shoe takes ten counts, for A, 2 to 9 and T, not {len(words)}")
    for word in words:
        if not (word.isdecimal() and len(word) < 10):
            raise Unreadable(
                f"--shoe takes whole numbers from 0 to {_MOST_CARDS}, not {quoted(word)}"
            )
    counts = tuple(map(int, words))
    if sum(counts) > _MOST_CARDS:
        raise Unreadable(f"--shoe holds {sum(counts)} cards, and the most is {_MOST_CARDS}")
    return counts


def _offers(question: Question) -> list[Ask]:
    """What the table asks before this hand's turn."""
    rules, hand = question.rules, question.situation
    asked = {
        Ask.INSURANCE: offers_insurance(rules, hand.upcard),
        Ask.EARLY_SURRENDER: surrenders_before_peek(rules, hand.upcard)
        and not is_blackjack(hand.total, hand.cards),
    }
    return [kind for kind in asked if asked[kind] and hand.cards == 2]


def _fields(advice: Advice) -> dict[str, object]:
    return {"best": advice.best, "ev": advice.values}


def _account(question: Question, advice: Advice, offers: dict[Ask, Advice]) -> list[str]:
    hand = question.situation
    cards = " ".join(card.rank for card in question.cards)
    total = "blackjack" if is_blackjack(hand.total, hand.cards) else hand.total
    lines = [f"{cards} ({total}) against {value_name(hand.upcard)}. Values are in bets."]
    if Ask.INSURANCE in offers:
        tens = offers[Ask.INSURANCE].ten_chance
        lines += ["", f"Insurance ({tens:.1%} of the unseen cards are tens):"]
        lines += _ranking(offers[Ask.INSURANCE])
    if Ask.EARLY_SURRENDER in offers:
        lines += ["", "Early surrender is decided before the peek:"]
        lines += _ranking(offers[Ask.EARLY_SURRENDER])
    lines.append("")
    if dealer_peeks(question.rules, hand.upcard):
        lines.append("After the peek has found no blackjack:")
    elif offers:
        lines.append("On your turn:")
    lines += _ranking(advice)
    if hand.total.points < 21:
        lines += [
            "",
            f"A hit busts {advice.bust_chance:.1%} of the time. "
            f"If you stand, the dealer busts {advice.dealer_bust_chance:.1%}.",
        ]
    return lines


def _ranking(advice: Advice) -> list[str]:
    values, best = advice.values, advice.best
    others = sorted(values.keys() - {best}, key=lambda play: (-values[play], play))
    return [click.style(f"  {best:<11}{values[best]:+z8.4f}  best", bold=True)] + [
        f"  {play:<11}{values[play]:+z8.4f}  costs {values[best] - values[play]:z.4f}"
        for play in others
    ]
