"""A round's graph and the count's arithmetic, packed into arrays for the compiled loop."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from tui_blackjack.engine.cards import ACE, Card
from tui_blackjack.engine.shoe import burned, cards_before_cut, shoe_size
from tui_blackjack.simulation import kernel
from tui_blackjack.simulation.heads_up import heads_up
from tui_blackjack.simulation.nodes import By, Graph, Kind, Node
from tui_blackjack.simulation.plan import Plan
from tui_blackjack.simulation.seats import BoxGraph, DealerGraph
from tui_blackjack.simulation.state import MOST_SORTS, SEATS, STATE
from tui_blackjack.strategy.counting.index_plays import Strategy
from tui_blackjack.strategy.model import Model, model_of


@dataclass(frozen=True)
class LoopTables:
    sorts: list[list[Card]]  # one deck, grouped into the cards that nothing tells apart
    links: NDArray[np.int32]
    counts: range  # all that can come up
    count_places: NDArray[np.uint16]  # in `counts`, by the cards seen and the running count
    first_state: NDArray[np.void]  # full shoes, and no random numbers yet


def build_tables(plan: Plan, strategy: Strategy, house: Strategy | None = None) -> LoopTables:
    """The other players follow `house`, or else the strategy's chart."""
    rules, model, counting = plan.rules, model_of(plan.rules), plan.counting
    halves = {card: round(2 * counting.system.tag(card)) if counting else 0 for card in model.deck}
    sorts = _sorts(model, halves)
    tags = list(halves.values()) * rules.decks
    moves = np.arange(sum(tag for tag in tags if tag < 0), sum(tag for tag in tags if tag > 0) + 1)
    counts, places = _count_table(plan, moves)

    steps = {sort[0]: halves[sort[0]] + len(moves) for sort in sorts}
    graph, seats = _seated(plan, strategy, house or Strategy(strategy.chart), steps, counts)
    starts = _starts(graph, seats[0], len(sorts), burned(rules))
    link_to, links = _pack(graph, [halves[sort[0]] for sort in sorts])

    state = np.zeros(1, STATE)
    state["full"] = state["size"] = shoe_size(rules)
    state["full"][0, : len(sorts)] = list(accumulate(len(each) * rules.decks for each in sorts))
    state["threes"] = math.ceil((len(sorts) - 1) / 3)  # the last sort is whatever is left
    state["full_cut"] = shoe_size(rules) - cards_before_cut(rules) * (rules.shuffle == "cut-card")
    state["start"], state["per_card"], state["lowest"] = -moves[0], len(moves), counts[0]
    for name, node in starts.items():
        state[name] = link_to[node]
    state["seats"] = len(seats) * (len(seats) > 1)
    state["first_place"], state["resume"] = len(links), len(links) + np.arange(SEATS)
    state["hidden_seats"] = plan.others * rules.face_down
    links += [link_to[seat] for seat in seats]
    state["stay_from"] = 0 if plan.leave_at is None else max(plan.leave_at + 1 - counts[0], 0)
    state["burns"], state["first_count"] = burned(rules), places[-moves[0]]
    return LoopTables(sorts, np.array(links, np.int32), counts, places, state)


def _sorts(model: Model, halves: Mapping[Card, int]) -> list[list[Card]]:
    by_sort: dict[object, list[Card]] = {}
    for card in model.deck:
        twos = [model.situation([card, other], ACE) for other in model.deck]
        by_sort.setdefault((card.value, halves[card], *twos), []).append(card)
    return list(by_sort.values())


def _seated(
    plan: Plan, strategy: Strategy, house: Strategy, steps: Mapping[Card, int], counts: range
) -> tuple[Graph, list[int]]:
    """The graph, and where each seat starts in it. `steps` has how far a card moves the count."""
    graph, model, cards = Graph(), model_of(plan.rules), list(steps)
    dealer, own = DealerGraph(graph, model, cards), BoxGraph(graph, model, cards, strategy)
    seats = []
    if plan.others:
        hidden = steps if plan.counting and plan.rules.face_down else None
        seats += [BoxGraph(graph, model, cards, house, False, hidden).start] * plan.others
    empty = own.sitting_out()
    for box in range(plan.most_hands):
        by_count = [own.start if box < plan.hands_at(count) else empty for count in counts]
        seats.append(graph.choice(By.COUNT_AT_DEAL, counts[0], by_count))
    graph.finish()
    if len(seats) > 1:
        return graph, [*seats, dealer.start]
    woven, first = heads_up(graph, own.start, dealer.start)
    return woven, [first]


def _starts(graph: Graph, first: int, sorts: int, burns: int) -> dict[str, int]:
    """The nodes to which the compiled loop sends a lane by itself."""
    fresh_shoe = first
    for _ in range(burns):
        fresh_shoe = graph.node(Kind.BURN, follow=[fresh_shoe] * sorts)
    rest = graph.node(Kind.REST, follow=[len(graph.nodes)] * MOST_SORTS)
    void = graph.node(Kind.REST, follow=[graph.node(Kind.END, [0, 0])] * MOST_SORTS)
    return {"deal": first, "fresh_shoe": fresh_shoe, "rest": rest, "void": void}


def _count_table(plan: Plan, moves: NDArray[np.int64]) -> tuple[range, NDArray[np.uint16]]:
    """The count after any number of cards whose tags, in halves, add up to each of `moves`."""
    rules, counting = plan.rules, plan.counting
    seen = range(shoe_size(rules) + 1)
    if counting is None:
        return range(1), np.zeros(len(seen), np.uint16)
    system = counting.system
    running = moves + round(2 * system.initial_count(rules.decks))
    counts = np.array([counting.count_of_halves(running, shoe_size(rules) - n) for n in seen])
    if system.balanced:
        # Most of the table cannot happen: the cards left, at most half as many again as the
        # player thinks, must bring the count back to 0.
        reach = math.ceil(1.5 * len(system.deck) * max(abs(system.tag(c)) for c in system.deck))
        counts = counts.clip(-reach, reach)
    lowest, highest = counts.min(), counts.max()
    return range(lowest, highest + 1), (counts - lowest).astype(np.uint16).ravel()


def _pack(graph: Graph, tags: Sequence[int]) -> tuple[list[int], list[int]]:
    """The link to each node, and a table with each node's numbers and then its links."""
    nodes: list[Node] = graph.nodes
    places = accumulate((len(node.numbers) + len(node.follow) for node in nodes), initial=0)
    link_to = [
        place << kernel.PLACE_SHIFT | node.kind for node, place in zip(nodes, places, strict=False)
    ]
    table: list[int] = []
    for node in nodes:
        table += node.numbers
        links = [link_to[each] for each in node.follow]
        if node.kind in (Kind.CARD, Kind.TURN):
            links = [link | tag << kernel.TAG_SHIFT for link, tag in zip(links, tags, strict=True)]
        table += links
    assert len(table) < kernel.PLACE_MASK
    return link_to, table
