"""The parts of a round's graph, which is all that the compiled loop knows of the game."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from tui_blackjack.engine.money import DOLLAR

BET = DOLLAR  # every hand is played for this; a ramp scales the results afterwards
OWED = 8  # at least as many as the dealer's endings
NOTHING_OWED = (0,) * OWED
NOTHING_KEPT = -1  # in place of the dealer's ending, where the graph knows the whole result


class Kind(IntEnum):
    """Those before END read a card and have a way on for each sort of card. The rest are stops."""

    CARD = 0  # draws one, face up
    TURN = 1  # reads the hole card, which is now seen
    HOLE = 2  # draws one and keeps it face down
    BURN = 3  # draws one unseen
    REST = 4  # draws nothing: the lane has played its share, or its round is void
    END = 8  # numbers: the result, and the dealer's ending, which settles what is owed
    PASS = 9  # to the next seat; numbers: news for it, and `Needs`. Leads on by the next news
    OWE = 10  # numbers: what a finished hand or insurance wins against each dealer's ending
    SPLIT = 11  # leads to the first hand; the second waits
    WAITING = 12  # numbers: `Needs`. Leads on, unless a hand waits
    HIDE = 13  # numbers: how much of the count this seat's cards keep from view
    CHOICE = 14  # numbers: what it goes `By`, and the lowest and highest that it tells apart


class By(IntEnum):
    COUNT = 0
    COUNT_AT_DEAL = 1
    HANDS = 2  # in the box
    NEEDS = 3


class Needs(IntEnum):
    """How much of the dealer's hand the bets so far depend on. They add up as bits."""

    NOTHING = 0
    SECOND_CARD = 1
    WHOLE_HAND = 2
    BOTH = 3


class Node(NamedTuple):
    kind: Kind
    numbers: tuple[int, ...] = ()
    follow: tuple[int, ...] = ()  # places in the list of nodes


class Graph:
    """Nodes that are alike are made once."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._known: dict[object, int] = {}
        self._unfinished: list[tuple[int, Sequence[Any], Callable[..., int], tuple[Any, ...]]] = []

    def node(self, kind: Kind, numbers: Sequence[int] = (), follow: Sequence[int] = ()) -> int:
        node = Node(kind, tuple(numbers), tuple(follow))
        if node not in self._known:
            self._known[node] = len(self.nodes)
            self.nodes.append(node)
        return self._known[node]

    def choice(self, by: By, lowest: int, follow: Sequence[int]) -> int:
        """A node that leads on by a number, unless the number makes no difference."""
        if len(set(follow)) == 1:
            return follow[0]
        return self.node(Kind.CHOICE, [by, lowest, lowest + len(follow) - 1], follow)

    def later(
        self, node: Node, ways: Sequence[Any], then: Callable[..., int], *state: object
    ) -> int:
        """A node that leads to `then(*state, way)`. `finish` fills that in, so graphs may loop."""
        key = (node, then, state)
        if key not in self._known:
            self._known[key] = len(self.nodes)
            self._unfinished.append((len(self.nodes), ways, then, state))
            self.nodes.append(node)
        return self._known[key]

    def finish(self) -> None:
        while self._unfinished:
            number, ways, then, state = self._unfinished.pop()
            follow = tuple([then(*state, way) for way in ways])
            self.nodes[number] = self.nodes[number]._replace(follow=follow)
