"""The table in whole sentences, with no signs that a screen reader would stumble on."""

import re
from collections.abc import Iterator, Sequence

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.cards import SUIT_SYMBOLS, Card
from tui_blackjack.engine.hands import total_of
from tui_blackjack.engine.money import Cents, format_money
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.reading import odds_in_words
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.side_bets import SIDE_BETS
from tui_blackjack.game import coach_words
from tui_blackjack.game import outputs as out
from tui_blackjack.game.betting import Betting
from tui_blackjack.game.commentary import whose
from tui_blackjack.game.explanation import Explanation
from tui_blackjack.game.game import Game
from tui_blackjack.game.placard import at_a_glance
from tui_blackjack.game.side_prices import pay_sheets
from tui_blackjack.game.view import TableView
from tui_blackjack.game.wording import (
    card_text,
    does,
    face_up,
    result_wordings,
    side_result_wordings,
)
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.words import listed

_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = zip(SUIT_SYMBOLS, (" of spades", " of hearts", " of diamonds", " of clubs"), strict=True)
_SPOKEN = dict(_SUITS) | {" · ": ", ", " vs ": " against ", "-$": "minus $", "+$": "plus $"}


def spoken(words: str) -> str:
    """The longest wording, with signs spelled out."""
    words = words.partition("\n")[0]
    for sign, name in _SPOKEN.items():
        words = words.replace(sign, name)
    words = re.sub(r"\b(A|10|[2-9]),\1\b", _pair_said, words)
    return re.sub(r"\bPress (?!Enter)(\S+) for\b", r"Type \1 for", words)


def _pair_said(pair: re.Match[str]) -> str:
    return f"{'a' if pair.start() else 'A'} pair of {_RANKS.get(pair[1], pair[1])}s"


def rules_said(rules: Rules) -> Iterator[str]:
    decks, _, soft_17, *others = at_a_glance(rules)
    pays = odds_in_words(rules.blackjack_pays)
    yield f"The game has {decks}. Blackjack pays {pays}, and the dealer {soft_17}."
    titles = [each.bet.title for each in rules.side_bets.values()]
    if others := [each for each in others if not each.startswith(tuple(titles))]:
        yield f"Other rules: {'; '.join(others)}."
    if titles:
        yield f"Side bets: {listed(titles, 'and')}. Type pays for the odds, or side 5 to bet $5."


def cards_said(cards: Sequence[Card | None], totals: bool = False) -> str:
    """`ace of spades and 6 of hearts, making soft 17`."""
    if not (up := face_up(cards)):
        return "a card face down" if len(cards) == 1 else "cards face down"
    names = [_RANKS.get(text[:-1], text[:-1]) + text[-1] for text in map(card_text, up)]
    return listed(names, "and") + (
        f", making {total_of(up)}" if totals and len(up) == len(cards) else ""
    )


def hand_name(view: TableView, box: int, hand: int = 0) -> str:
    """`Your hand`, or as much of `Ana's hand 2 on box 3` as tells it from the others."""
    name = view.boxes[box].name
    number = f" {hand + 1}" if len(view.boxes[box].hands) > 1 else ""
    several = sum(each.name == name and bool(each.hands) for each in view.boxes) > 1
    return f"{whose(name)} hand{number}" + (f" on box {box + 1}" if several else "")


def table_said(view: TableView, totals: bool) -> Iterator[str]:
    for number, box in enumerate(view.boxes):
        for index, hand in enumerate(box.hands):
            yield f"{hand_name(view, number, index)} is {cards_said(hand.cards, totals)}."
        for key, stake in box.side_stakes.items():
            yield f"{whose(box.name)} {SIDE_BETS[key].title} bet is {format_money(stake)}."
    if view.dealer:
        yield f"The dealer shows {cards_said(view.dealer)}."


def event_said(event: ev.Event, view: TableView, totals: bool) -> str | None:
    """For an event after the first deal, once the view has taken it."""

    def making(cards: Sequence[Card | None]) -> str:
        return f", making {total_of(face_up(cards))}." if totals and all(cards) else "."

    match event:
        case ev.CardDealt(box, hand, card):
            cards = view.boxes[box].hands[hand].cards
            return f"{hand_name(view, box, hand)} gets {cards_said([card])}{making(cards)}"
        case ev.CardsShown(box, cards):
            return f"{hand_name(view, box)} turns up {cards_said(cards)}."
        case ev.DealerDealt(card) | ev.HoleCardTurned(card):
            verb = "draws" if isinstance(event, ev.DealerDealt) else "turns up"
            return f"The dealer {verb} {cards_said([card])}{making(view.dealer)}"
        case ev.Peeked(blackjack):
            return f"The dealer peeks, and has {'a' if blackjack else 'no'} blackjack."
        case ev.Decided():
            return does(event) + (f" for {format_money(event.amount)}." if event.amount else ".")
        case ev.Settled(bettor=bettor, outcome=Outcome.SURRENDER | Outcome.RESCUE):
            return f"{_paid(bettor, event.net)}."
        case ev.Settled(box, hand, bettor):
            reason = result_wordings(
                event, face_up(view.boxes[box].hands[hand].cards), face_up(view.dealer)
            )[0]
            return f"{hand_name(view, box, hand)}: {reason}. {_paid(bettor, event.net)}."
        case ev.SideSettled(bettor=bettor):
            return f"{side_result_wordings(event)[0]}. {_paid(bettor, event.net)}."
        case ev.InsuranceSettled(_, bettor, _, net):
            return f"{_paid(bettor, net)} on insurance."
        case ev.CutCardOut():
            return "The cut card is out, so a shuffle follows this round."
        case ev.DiscardsShuffled():
            return "The shoe has run out, and the discards are shuffled."
        case ev.RoundEnded(void=True):
            return "No cards are left. The round is void, and all bets return."
    return None


def output_said(output: out.Output) -> Iterator[str]:
    """For an output that is only words."""
    match output:
        case out.Remark(words) | out.Refusal(words):
            yield words
        case out.Hint(assessment):
            yield str(coach_words.hint(assessment))
        case out.PlayValues(decision):
            yield f"What each play wins or loses, on average: {coach_words.values(decision)}"
        case out.SideValues(work_out):
            yield work_out()
        case out.PayTables(rules):
            for sheet in pay_sheets(rules):
                yield f"{sheet.title}. {sheet.about} {sheet.price}"
                for name, odds, often in sheet.lines:
                    rounds = often.replace("1 in", "comes once in") + " rounds"
                    comes = "never comes" if often == "never" else rounds
                    yield f"{name} pays {odds}, and {comes}."
        case out.Why(decision):
            yield from Explanation(decision).sentences()
        case out.MistakeWarning(verdict):
            yield str(coach_words.warning(verdict, "type it"))
        case out.Graded(verdict, name):
            yield (name and f"{name}: ") + str(coach_words.verdict(verdict))


def bets_said(game: Game, betting: Betting, name_box: bool) -> str:
    """The bets where chips go now, and that bettor's others."""
    place, titles = (
        betting.place,
        {key: each.bet.title for key, each in game.rules.side_bets.items()},
    )
    where = f" on box {place.box + 1}" if name_box else ""
    if (front := game.seating.seats[place.box]) != place.bettor:
        where = f" behind {front}"
    sides = [
        f"{format_money(amount)} on {title}"
        for key, title in titles.items()
        if (amount := game.wagers.amount(place, key))
    ]
    bets = format_money(game.wagers.amount(place)) + (
        f", with {listed(sides, 'and')}" if sides else ""
    )
    chips = f" Chips go to {titles[betting.side]}." if betting.side else ""
    others = [
        f"{format_money(bet.amount)} on box {bet.box + 1}"
        for bet in game.wagers.standing
        if bet.amount and bet.bettor == place.bettor and bet.box != place.box
    ]
    also = f" Also {listed(others, 'and')}." if others else ""
    return f"{whose(place.bettor)} bet{where} is {bets}.{also}{chips}"


def _paid(name: str, net: Cents) -> str:
    verb = ("win" if net > 0 else "lose" if net else "break") + ("" if name == PLAYER else "s")
    return f"{name} {verb} {format_money(abs(net)) if net else 'even'}"
