"""The compiled loop. It holds no blackjack: it draws cards and walks the tables that it is given.

Each lane takes one step at a time. A shoe is a count of the cards left of each sort, so a draw is
plain arithmetic, which the compiler turns into vector instructions across the lanes. It does so
reliably only for loops that have no branches and keep to one width of number, hence the copies.
Lanes that have stopped are found as flags, since a list of them makes each wait for the last.

Numba's cache notices changes to this file alone: delete it after changing what this imports.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tui_blackjack.simulation.compiling import (
    KIND_MASK,
    WORD,
    compiled,
    either,
    first_flag,
    kinds_within,
    other_flags,
    part,
)
from tui_blackjack.simulation.nodes import NOTHING_KEPT, OWED, By, Kind
from tui_blackjack.simulation.state import LANES, MEMORY, MOST_SORTS

# A link to a node: its kind, its place in the table, and the tag of the card that led there.
PLACE_SHIFT, PLACE_MASK, TAG_SHIFT = 4, (1 << 22) - 1, 26
_CARD, _TURN, _HOLE, _BURN, _REST, _END, _PASS, _OWE, _SPLIT, _WAITING, _HIDE, _CHOICE = map(
    int, Kind
)
_BY_COUNT, _BY_COUNT_AT_DEAL, _BY_HANDS, _ = map(int, By)
NO_CARD = MOST_SORTS  # is drawn on a step that reads the hole card, or rests
_NO_SPOT = 1000  # behind every card
_HALF = LANES // 2
_ONE, _TWO = np.uint32(1), np.uint32(2)  # Numba checks a signed index for counting from the end

Links: TypeAlias = NDArray[np.int32]
CountPlaces: TypeAlias = NDArray[np.uint16]
LaneSums: TypeAlias = NDArray[np.int64]  # by count, lane, and: rounds, cents won, their squares


@compiled
def play(state: Any, links: Links, counts: CountPlaces, tally: LaneSums, steps: int) -> bool:
    """Take up to this many steps. Returns whether some lane has more to play."""
    s = state[0]
    if not s.steps:
        for lane in range(LANES):
            _next_shoe(s, lane)
    for _ in range(steps):
        if s.resting == LANES:
            return False
        if _any_dry(s):
            _shuffle_discards(s)
        _next_bits(s)
        _draw(s)
        _read_cards(s, links)
        if s.seats:
            _take_passes(s, links)
        _take_stops(s, links, counts)
        _end_rounds(s, links, counts, tally)
        s.steps += 1
    return True


@part
def _next_shoe(s: Any, lane: Any) -> None:
    """Shuffle, or let the lane rest if it has played its share."""
    if s.closing or not s.to_play[lane]:
        s.link[lane], s.left[lane] = s.rest, s.size
        s.resting += 1
        return
    s.link[lane], s.cut[lane] = s.fresh_shoe, s.full_cut
    s.left[lane], s.left_at_deal[lane] = s.size, s.size - s.burns
    s.count[lane] = s.count_at_deal[lane] = s.start
    s.bet_count[lane] = s.first_count
    _fill(s, lane)


@part
def _fill(s: Any, lane: Any) -> None:
    for three in range(np.uint32(s.threes)):
        for each in range(3):
            s.up_to[each, three, lane] = s.full[3 * three + each]


@part
def _any_dry(s: Any) -> bool:
    fewest = s.left[0]
    for lane in range(LANES):
        fewest = min(fewest, s.left[lane])
    return bool(fewest == 0)


@part
def _shuffle_discards(s: Any) -> None:
    """Refill each empty shoe that needs a card. With no discards either, the round is void."""
    for lane in range(LANES):
        if s.left[lane] or s.link[lane] & KIND_MASK in (_TURN, _REST):
            continue
        on_felt, step = s.left_at_deal[lane], s.steps
        s.left[lane], s.cut[lane], s.left_at_deal[lane] = s.size - on_felt, s.size, s.size
        s.count[lane] += s.start - s.count_at_deal[lane]  # only the felt is still out of the shoe
        if not s.left[lane]:
            s.link[lane], s.waiting[lane], s.splits[lane] = s.void, 0, 0
            s.owed[lane, 0] = 0  # by the ending that a void round is given
            continue
        _fill(s, lane)
        while on_felt:
            step -= 1
            drawn = s.drawn[step % MEMORY, lane]
            on_felt -= drawn != NO_CARD
            for sort in range(drawn, 3 * s.threes):
                s.up_to[sort % 3, sort // 3, lane] -= 1


@part
def _next_bits(s: Any) -> None:
    """Chris Doty-Humphrey's SFC64, as in NumPy, with each half of a number serving one lane."""
    for pair in range(_HALF):
        a, b, c = s.a[pair], s.b[pair], s.c[pair]
        number = a + b + s.counter[pair]
        s.counter[pair] += np.uint64(1)
        s.a[pair] = b ^ (b >> np.uint64(11))
        s.b[pair] = c + (c << np.uint64(3))
        s.c[pair] = ((c << np.uint64(24)) | (c >> np.uint64(40))) + number
        s.random[pair] = number
    for pair in range(_HALF):
        s.bits[pair], s.bits[pair + _HALF] = s.random[pair], s.random[pair] >> np.uint64(32)


@part
def _draw(s: Any) -> None:
    """Scaling 32 bits to the cards left favours no card by as much as one in ten million."""
    for lane in range(LANES):
        kind = np.int32(s.link[lane] & KIND_MASK)
        draws = (kind != _TURN) & (kind != _REST)
        spot = s.bits[lane] * np.uint64(np.uint32(s.left[lane])) >> np.uint64(32)
        s.bits[lane] = np.uint32(spot) if draws else np.uint32(_NO_SPOT)
        s.left[lane] -= draws
    for lane in range(LANES):
        s.spot[lane], s.card[lane] = s.bits[lane], 0
    for three in range(np.uint32(s.threes)):  # so many at a time saves stores
        for lane in range(LANES):
            spot, card = s.spot[lane], s.card[lane]
            for each in range(3):
                up_to = s.up_to[each, three, lane]
                s.up_to[each, three, lane] = up_to - (spot < up_to)
                card += spot >= up_to
            s.card[lane] = card
    step = np.uint64(s.steps) % np.uint64(MEMORY)
    for lane in range(LANES):
        s.drawn[step, lane] = max(s.card[lane], np.int16(NO_CARD * (s.spot[lane] == _NO_SPOT)))


@part
def _read_cards(s: Any, links: Links) -> None:
    per_card = s.per_card
    for lane in range(LANES):
        link, card, hole = s.link[lane], np.int32(s.card[lane]), np.int32(s.hole[lane] & 63)
        kind = np.int32(link & KIND_MASK)
        card = either(kind == _TURN, hole, card)
        # Always a change, or it is compiled to a masked store, which is slow on some processors.
        s.hole[lane] = either(kind == _HOLE, card, hole) + 64
        s.place[lane] = ((link >> PLACE_SHIFT) & PLACE_MASK) + card
        s.count[lane] += per_card if kind <= _TURN else 0
    for lane in range(LANES):
        s.link[lane] = links[s.place[lane]]
    if per_card > 1:  # someone is counting
        for lane in range(LANES):
            s.count[lane] += s.link[lane] >> TAG_SHIFT


@part
def _take_passes(s: Any, links: Links) -> None:
    """Most stops at a full table are these, and a loop of their own has no branch to mistake."""
    for first in range(0, LANES, WORD):
        again = kinds_within(s.link[:], first, _PASS, _PASS)
        while again:  # a hand that stands as it was dealt passes again at once
            flags, again = again, np.uint64(0)
            while flags:
                bit, flags = first_flag(flags), other_flags(flags)
                lane = np.uint32(first + bit)
                place = _place(s.link[lane])
                link = s.link[lane] = links[
                    _pass(s, lane, place, links[place], links[place + _ONE])
                ]
                again |= np.uint64(link & KIND_MASK == _PASS) << bit


@part
def _pass(s: Any, lane: Any, place: Any, news: Any, needs: Any) -> Any:
    """Returns the place of the next seat's way on."""
    seat = s.seat[lane]
    after = np.uint32(either(seat + _ONE == s.seats, 0, seat + _ONE))
    resumed = s.resume[lane, after]
    s.needs[lane] |= needs
    s.seat[lane], s.resume[lane, seat] = after, place + _TWO
    return np.uint32(resumed + news)


@part
def _take_stops(s: Any, links: Links, counts: CountPlaces) -> None:
    """Take lanes through the nodes that read no card, short of the round's end."""
    for first in range(0, LANES, WORD):
        flags = kinds_within(s.link[:], first, _PASS, _CHOICE)
        while flags:
            lane, flags = np.uint32(first + first_flag(flags)), other_flags(flags)
            link = s.link[lane]
            while link & KIND_MASK > _END:
                kind, place = link & KIND_MASK, _place(link)
                one, two = links[place], links[place + _ONE]
                if kind == _CHOICE:
                    number = min(max(_number(s, lane, one, counts), two), links[place + _TWO])
                    link = links[np.uint32(place + 3 + number - two)]
                elif kind == _PASS:
                    link = links[_pass(s, lane, place, one, two)]
                elif kind == _OWE:
                    for ending in range(OWED):
                        s.owed[lane, ending] += links[place + np.uint32(ending)]
                    link = links[place + np.uint32(OWED)]
                elif kind == _HIDE:
                    s.count[lane] += s.hidden[lane, s.seat[lane]] - one
                    s.hidden[lane, s.seat[lane]], link = one, two
                else:
                    link = _next_hand(s, lane, kind, one, two)
            s.link[lane] = link


@part
def _number(s: Any, lane: Any, by: int, counts: CountPlaces) -> Any:
    if by == _BY_COUNT:
        return counts[s.count[lane]] + s.lowest
    if by == _BY_COUNT_AT_DEAL:
        return s.bet_count[lane] + s.lowest
    return s.splits[lane] + 1 if by == _BY_HANDS else s.needs[lane]


@part
def _end_rounds(s: Any, links: Links, counts: CountPlaces, tally: LaneSums) -> None:
    stay_from, deal = s.stay_from, s.deal
    for first in range(0, LANES, WORD):
        flags = kinds_within(s.link[:], first, _END, _END)
        while flags:
            lane, flags = np.uint32(first + first_flag(flags)), other_flags(flags)
            place, left, to_play = _place(s.link[lane]), s.left[lane], s.to_play[lane] - 1
            won, ending = np.int64(links[place]), links[place + _ONE]
            if ending != NOTHING_KEPT:
                won += _collect(s, lane, np.uint32(ending))
            bet, running = s.bet_count[lane], s.count[lane]
            count = counts[running]
            over = (left <= s.cut[lane]) | (count < stay_from) | (to_play == 0)
            s.link[lane], s.left_at_deal[lane], s.to_play[lane] = deal, left, to_play
            s.count_at_deal[lane], s.bet_count[lane] = running, count
            tally[bet, lane, 0] += 1
            tally[bet, lane, 1] += won
            tally[bet, lane, 2] += won * won
            if over:
                _next_shoe(s, lane)


@part
def _place(link: Any) -> Any:
    return np.uint32((link >> PLACE_SHIFT) & PLACE_MASK)


@part
def _next_hand(s: Any, lane: Any, kind: int, first: Any, second: Any) -> Any:
    """Where a split leads, or the end of one of its hands. The node holds two numbers or links."""
    if kind == _SPLIT:
        s.waits[s.waiting[lane], lane] = second
        s.waiting[lane] += 1
        s.splits[lane] += 1
        return first
    s.needs[lane] |= first
    if not s.waiting[lane]:
        s.splits[lane] = 0
        return second
    s.waiting[lane] -= 1
    return s.waits[s.waiting[lane], lane]


@part
def _collect(s: Any, lane: Any, ending: Any) -> Any:
    """Clear the felt, turning over any hands that are face down. Returns what the lane is owed."""
    owed = s.owed[lane, ending]
    for each in range(OWED):
        s.owed[lane, each] = 0
    s.needs[lane] = s.seat[lane] = 0
    for seat in range(np.uint32(s.seats)):
        s.resume[lane, seat] = s.first_place + seat
    for seat in range(np.uint32(s.hidden_seats)):
        s.count[lane] += s.hidden[lane, seat]
        s.hidden[lane, seat] = 0
    return owed
