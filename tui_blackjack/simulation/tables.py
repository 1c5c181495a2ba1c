"""A round's graph and the count's arithmetic, packed into arrays for the compiled loop."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from tui_blackjack.engine.cards import DECK, Card
from tui_blackjack.engine.plays import is_pair
from tui_blackjack.engine.rules import Rules
from tui_blackjack.engine.shoe import cards_before_cut, shoe_size
from tui_blackjack.simulation import kernel
from tui_blackjack.simulation.automaton import Automaton
from tui_blackjack.simulation.nodes import Kind
from tui_blackjack.simulation.state import STATE
from tui_blackjack.strategy.counting.index_plays import Strategy
from tui_blackjack.strategy.counting.systems import Counting


@dataclass(frozen=True)
class Tables:
    sorts: list[list[Card]]  # one deck, grouped into the cards that nothing tells apart
    links: NDArray[np.int32]
    counts: range  # all that can come up
    count_places: NDArray[np.uint16]  # in `counts`, by the cards seen and the running count
    first_state: NDArray[np.void]  # full shoes, and no random numbers yet


def build_tables(rules: Rules, strategy: Strategy, counting: Counting | None = None) -> Tables:
    def halves(card: Card) -> int:
        return round(2 * counting.system.tag(card)) if counting else 0

    by_sort: dict[tuple[Card, int], list[Card]] = {}
    for card in DECK:
        twin = next(other for other in DECK if is_pair(rules, other, card))
        by_sort.setdefault((twin, halves(card)), []).append(card)
    sorts = list(by_sort.values())
    automaton = Automaton(rules, strategy, [cards[0] for cards in sorts])
    link_to, links = _pack(automaton, [tag for _, tag in by_sort])

    tags = [halves(card) for card in DECK * rules.decks]
    moves = np.arange(sum(tag for tag in tags if tag < 0), sum(tag for tag in tags if tag > 0) + 1)
    counts, places = _count_table(rules, counting, moves)

    state = np.zeros(1, STATE)
    state["full"][0, : len(sorts)] = list(accumulate(len(each) * rules.decks for each in sorts))
    state["sorts"], state["size"] = len(sorts), shoe_size(rules)
    state["full_cut"] = shoe_size(rules) - cards_before_cut(rules) * (rules.shuffle == "cut-card")
    state["start"], state["per_card"], state["lowest"] = -moves[0], len(moves), counts[0]
    for name in ("deal", "fresh_shoe", "rest", "void"):
        state[name] = link_to[getattr(automaton, name)]
    state["link"], state["to_play"] = Kind.END, 1  # as if a shoe's last round had just ended
    return Tables(sorts, links, counts, places, state)


def _count_table(
    rules: Rules, counting: Counting | None, moves: NDArray[np.int64]
) -> tuple[range, NDArray[np.uint16]]:
    """The count after any number of cards whose tags, in halves, add up to each of `moves`."""
    seen = range(shoe_size(rules) + 1)
    if counting is None:
        return range(1), np.zeros(len(seen), np.uint16)
    running = moves + round(2 * counting.system.initial_count(rules.decks))
    counts = np.array([counting.count_of_halves(running, shoe_size(rules) - n) for n in seen])
    if counting.system.balanced:
        # Most of the table cannot happen: the cards left, at most half as many again as the
        # player thinks, must bring the count back to 0.
        reach = math.ceil(1.5 * len(DECK) * max(abs(counting.system.tag(card)) for card in DECK))
        counts = counts.clip(-reach, reach)
    lowest, highest = counts.min(), counts.max()
    return range(lowest, highest + 1), (counts - lowest).astype(np.uint16).ravel()


def _pack(automaton: Automaton, tags: Sequence[int]) -> tuple[list[int], NDArray[np.int32]]:
    """The link to each node, and a table with each node's numbers and then its links."""
    nodes = automaton.nodes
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
    return link_to, np.array(table, np.int32)
