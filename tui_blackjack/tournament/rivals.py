"""The computer players of tournaments. All play by the chart, and each bets in character.

Bets are worked out in whole numbers from a `Position` and a throw of the dice, so one seed gives
the same bets on any machine.
"""

from collections.abc import Callable
from typing import NamedTuple

from tui_blackjack.engine.money import Cents, dollars
from tui_blackjack.tournament.position import LEAST_BET, Position

DICE = 6  # a throw is from 0 to one less than this


class Rival(NamedTuple):
    name: str
    habit: str  # it follows the name
    usual_bet: Callable[[Position, int], Cents]
    wakes: int  # with so many rounds left, the standings take over from the habit
    bold: tuple[str, ...]  # said with a big bet
    glad: tuple[str, ...]  # after a big win
    sore: tuple[str, ...]  # after a big loss
    parting: str  # on going out

    def bet(self, position: Position, throw: int) -> Cents:
        if position.rounds_left <= self.wakes:
            return position.bet_by_standings()
        return position.within_limits(self.usual_bet(position, throw))


def _the_least(position: Position, throw: int) -> Cents:
    return LEAST_BET


def _a_big_slice(position: Position, throw: int) -> Cents:
    return position.chips // (5 + throw // 2)


def _as_the_last_bettor(position: Position, throw: int) -> Cents:
    return [2 * LEAST_BET, *position.placed.values()][-1]


def _twice_the_loss(position: Position, throw: int) -> Cents:
    return 2 * position.last_bet if position.last_net < 0 else LEAST_BET


def _the_winnings_too(position: Position, throw: int) -> Cents:
    return position.last_bet + position.last_net if position.last_net > 0 else 2 * LEAST_BET


def _half_the_gap(position: Position, throw: int) -> Cents:
    return (max(position.others.values()) - position.chips) // 2


def _on_a_whim(position: Position, throw: int) -> Cents:
    return dollars((25, 35, 55, 75, 110, 215)[throw])


def _against_the_table(position: Position, throw: int) -> Cents:
    quiet = max(position.placed.values(), default=0) < 4 * LEAST_BET
    return 5 * LEAST_BET if quiet else LEAST_BET


# fmt: off
RIVALS = {rival.name: rival for rival in (
    Rival("Dot", "bets the least and waits", _the_least, 3,
          ("I was saving these.", "Hold my knitting."),
          ("Well, fancy that.", "Patience, dear."),
          ("Oh, bother.", "That was the bus fare."), "Time for my tea anyway."),
    Rival("Rex", "bets big from the start", _a_big_slice, 4,
          ("Chips are for betting.", "Stand back, folks.", "Small bets put me to sleep."),
          ("That's how it's done!", "Somebody fetch me a bigger tray."),
          ("Just a scratch.", "Who shuffled these?"), "What a way to go!"),
    Rival("Vera", "copies the bet before hers", _as_the_last_bettor, 4,
          ("I'll have the same.", "You won't shake me off."),
          ("Thank you for the idea.", "Right behind you."),
          ("That was not my idea.", "I followed the wrong one."), "I should have led for once."),
    Rival("Milo", "doubles his bet after a loss", _twice_the_loss, 3,
          ("My system has never failed twice.", "This one gets it all back."),
          ("Phew. All part of the system.", "I was never worried."),
          ("The system allows for this.", "Is it warm in here?"), "The system needed more chips."),
    Rival("Joy", "lets her winnings ride", _the_winnings_too, 3,
          ("Let it ride!", "Why stop now?"),
          ("Again! Again!", "I love this game."),
          ("Easy come, easy go.", "It was fun while it lasted."), "Worth every chip."),
    Rival("Ida", "counts everybody's chips", _half_the_gap, 6,
          ("I have done the sums.", "Not a chip more than I need."),
          ("As calculated.", "Carry the one. Yes."),
          ("Within the margin of error.", "Right bet, wrong cards."), "I shall check my figures."),
    Rival("Gus", "bets whatever he fancies", _on_a_whim, 2,
          ("That's my locker number.", "It came to me in a dream."),
          ("Did I win? Lovely.", "Must be the hat."),
          ("Wrong hat.", "Was that my bet?"), "Which way is the buffet?"),
    Rival("Nell", "bets big when others bet small", _against_the_table, 5,
          ("Somebody has to.", "You all look so careful."),
          ("Never follow the crowd.", "Do keep up."),
          ("At least I lost my own way.", "Hm. Noted."), "I never liked this table."),
)}
# fmt: on
