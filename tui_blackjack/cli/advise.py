"""`advise`: what each play of a hand is worth."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from tui_blackjack.cli.options import json_option, rule_options
from tui_blackjack.cli.table_heading import heading
from tui_blackjack.engine.cards import DECK, VALUES, Card, parse_cards, value_name
from tui_blackjack.engine.errors import Unreadable, quoted
from tui_blackjack.engine.hands import Ending, Total, is_blackjack
from tui_blackjack.engine.money import dollars
from tui_blackjack.engine.plays import Play, dealer_peeks, offers_rescue, wins_at_once
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import RULES, Rules
from tui_blackjack.engine.shoe import deck_of
from tui_blackjack.strategy.composition import Counts, full_shoe, without
from tui_blackjack.strategy.model import model_of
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
@click.option(
    "--split", is_flag=True, help="The hand came from a split. Give its split card first."
)
@click.option("--token", is_flag=True, help="It came from a free split, and holds a token.")
@click.option("--doubled", is_flag=True, help="Its last card was a double's: stand, or rescue?")
@rule_options
@json_option
def command(
    hand: str,
    upcard: str,
    seen: str,
    shoe: str | None,
    split: bool,
    token: bool,
    doubled: bool,
    table: Preset,
    as_json: bool,
) -> None:
    """Value each legal play of HAND against UPCARD, as in: advise "T 6" A"""
    from tui_blackjack.strategy.exact.advice import advise

    rules = table.rules
    decks, deck = rules.decks if shoe is None else _MOST_DECKS, deck_of(rules)
    cards, shown, out = _read_cards(hand, upcard, seen, decks, deck)
    counts = full_shoe(rules) if shoe is None else _read_counts(shoe)
    unseen = without(counts, (card.value for card in out))
    suits = Counter(deck * decks) - Counter(out) if shoe is None else None
    question = _question(rules, cards, shown, split or token, token, doubled)
    advice = advise(question, unseen, suits)
    offers = {
        kind: advise(replace(question, kind=kind), unseen, suits) for kind in _offers(question)
    }
    if as_json:
        fields = _fields(advice) | {
            "bust_chance": advice.bust_chance,
            "dealer_bust_chance": advice.dealer_bust_chance,
            "after_peek": dealer_peeks(rules, shown.value),
        }
        if free := [play for play in advice.values if question.is_free(play)]:
            fields["free"] = free
        click.echo(json.dumps(fields | {_OFFERS[kind]: _fields(offers[kind]) for kind in offers}))
    else:
        click.echo("\n".join([heading(table), *_account(question, advice, offers)]))


def _read_cards(
    hand: str, upcard: str, seen: str, decks: int, deck: tuple[Card, ...]
) -> tuple[tuple[Card, ...], Card, list[Card]]:
    """The hand, the upcard, and all the cards that are out."""
    held = len(parse_hand(hand, decks, deck))
    if len(parse_cards(upcard, decks, deck)) != 1:
        raise Unreadable(f"the upcard is one card, not {quoted(upcard)}")
    # The shoe has to hold them all at once.
    out = parse_cards(f"{cards_meant(hand)} {upcard} {seen}", decks, deck)
    return tuple(out[:held]), out[held], out


def _question(
    rules: Rules, cards: tuple[Card, ...], upcard: Card, split: bool, token: bool, doubled: bool
) -> Question:
    """What the table would ask. A hand that it could not have dealt is refused."""
    model, bet = model_of(rules), dollars(rules.min_bet)
    if split and model.most_hands[cards[0].value - 1] == 1:
        raise Unreadable("this table has no splitting")
    if token and cards[0].value not in model.free_splits:
        rank = cards[0].rank
        raise Unreadable(f"only a free split gives a token, and {rank},{rank} is not free here")
    if any(wins_at_once(rules, Ending(0, cards=fewer)) for fewer in range(len(cards))):
        raise Unreadable(f"no hand comes to {len(cards)} cards here: it has won before that")
    question = Question(rules, Ask.PLAY, cards, upcard, bet, 1 + split, hand=+token, token=token)
    if not doubled:
        return question
    if len(cards) < 3:
        raise Unreadable("a doubled hand has three cards or more, with the double's card last")
    before = replace(question, cards=cards[:-1])
    if why := before.refusal(Play.DOUBLE):
        raise Unreadable(why)
    ending = Ending(question.situation.total.points, cards=len(cards), doubled=True)
    if before.is_free(Play.DOUBLE) or not offers_rescue(rules, ending):
        raise Unreadable("there is nothing to decide: this table offers that double no rescue")
    return replace(question, kind=Ask.RESCUE, double=bet)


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
    model, hand = model_of(question.rules), question.situation
    blackjack = is_blackjack(hand.total, hand.cards)
    asked = {
        Ask.INSURANCE: hand.upcard in model.insures
        and not (blackjack and model.blackjack_wins_at_once),
        Ask.EARLY_SURRENDER: hand.upcard in model.surrenders_early and not blackjack,
    }
    return [kind for kind in asked if asked[kind] and hand.cards == 2 and hand.hands == 1]


def _fields(advice: Advice) -> dict[str, object]:
    return {"best": advice.best, "ev": advice.values}


def _account(question: Question, advice: Advice, offers: dict[Ask, Advice]) -> list[str]:
    hand, rescue = question.situation, question.kind is Ask.RESCUE
    cards = " ".join(str(card) if hand.trio else card.rank for card in question.cards)
    total = "blackjack" if is_blackjack(hand.total, hand.cards, hand.hands) else hand.total
    about = [str(total), *["on a token"] * hand.token, *["doubled"] * rescue]
    lines = [f"{cards} ({', '.join(about)}) against {value_name(hand.upcard)}. Values are in bets."]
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
    names = {play: f"free {play}" for play in advice.values if question.is_free(play)}
    lines += _ranking(advice, {Play.SURRENDER: "rescue"} if rescue else names)
    if hand.total.points < 21 and len(question.allowed) > 1:
        hit = f"A hit busts {advice.bust_chance:.1%} of the time. " * (not rescue)
        lines += ["", f"{hit}If you stand, the dealer busts {advice.dealer_bust_chance:.1%}."]
        for ending, chance in list(advice.dealer_endings.items())[:-1]:
            if Total(ending.points).bust:
                lines.append(
                    f"That leaves out {ending.points}, which comes {chance:.1%} of the time."
                )
    return lines


def _ranking(advice: Advice, names: Mapping[Play, str] | None = None) -> list[str]:
    values, best = advice.values, advice.best

    def line(play: Play) -> str:
        return f"  {(names or {}).get(play, play):<11}{values[play]:+z8.4f}"

    others = sorted(values.keys() - {best}, key=lambda play: (-values[play], play))
    return [click.style(f"{line(best)}  best", bold=True)] + [
        f"{line(play)}  costs {values[best] - values[play]:z.4f}" for play in others
    ]
