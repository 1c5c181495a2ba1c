"""The parts of a round's graph, which is all that the compiled loop knows of the game."""

from enum import IntEnum
from typing import NamedTuple

from tui_blackjack.engine.hands import BLACKJACK, Ending
from tui_blackjack.engine.money import DOLLAR

BET = DOLLAR  # every round is played for this; a ramp scales the results afterwards
DEALER_ENDINGS = (*(Ending(points) for points in range(17, 23)), BLACKJACK)


class Kind(IntEnum):
    """Those below 8 read a card and have a way on for each sort of card. The rest are stops."""

    CARD = 0  # draws one, face up
    TURN = 1  # reads the hole card, which is now seen
    HOLE = 2  # draws one and keeps it face down
    BURN = 3  # draws one unseen
    REST = 4  # draws nothing: the lane has played its share, or its round is void
    END = 8  # numbers: the result, and the dealer's ending, which settles what is owed
    OWE = 9  # numbers: what a finished hand or insurance wins against each dealer's ending
    SPLIT = 10  # one more hand waits
    WAITING = 11  # leads to the dealer, or to the next hand if one waits
    HANDS = 12  # leads on by the hands in the box; numbers: the lowest and highest told apart
    COUNT = 13  # the same by the count


class Node(NamedTuple):
    kind: Kind
    numbers: tuple[int, ...] = ()
    follow: tuple[int, ...] = ()  # places in the list of nodes
