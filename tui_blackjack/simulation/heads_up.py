"""One box and the dealer woven into a single graph, which a lone player walks with few stops."""

from functools import cache
from operator import add
from typing import NamedTuple

from tui_blackjack.simulation.nodes import NOTHING_KEPT, NOTHING_OWED, By, Graph, Kind, Node


class _Memory(NamedTuple):
    """What the compiled loop would have kept in its own memory."""

    waiting: int  # the PASS at which the other seat stopped
    needs: int = 0
    owed: tuple[int, ...] = NOTHING_OWED
    split: bool = False  # the hands of a split are too many to fold in


def heads_up(seats: Graph, box: int, dealer: int) -> tuple[Graph, int]:
    """The woven graph, and its first node."""
    graph = Graph()

    @cache
    def walk(memory: _Memory, number: int) -> int:
        kind, numbers, follow = node = seats.nodes[number]
        if kind < Kind.END:
            return graph.later(Node(kind), follow, read, memory, number)
        if kind is Kind.END:
            return graph.node(
                kind, [memory.owed[numbers[1]], numbers[1] if memory.split else NOTHING_KEPT]
            )
        if kind is Kind.PASS:
            news, needs = numbers
            resumed = seats.nodes[memory.waiting].follow[news]
            return walk(memory._replace(waiting=number, needs=memory.needs | needs), resumed)
        if kind is Kind.OWE and not memory.split:
            return walk(memory._replace(owed=tuple(map(add, memory.owed, numbers))), follow[0])
        if kind is Kind.CHOICE and numbers[0] == By.NEEDS:
            ways = [memory.needs | needs * memory.split for needs in range(len(follow))]
            rest = memory._replace(waiting=0, needs=0)
            return graph.choice(By.NEEDS, 0, [walk(rest, follow[way]) for way in ways])
        if kind is Kind.SPLIT:
            memory = memory._replace(split=True)
        return graph.node(node.kind, numbers, [walk(memory, each) for each in follow])

    def read(memory: _Memory, _: int, then: int) -> int:
        return walk(memory, then)

    first = walk(_Memory(seats.node(Kind.PASS, (0, 0), [dealer])), box)
    graph.finish()
    return graph, first
