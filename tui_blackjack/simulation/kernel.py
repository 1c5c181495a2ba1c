"""The compiled loop. It holds no blackjack: it draws cards and walks the tables that it is given.

Each lane takes one step at a time. A shoe is a count of the cards left of each sort, so a draw is
plain arithmetic, which the compiler turns into vector instructions across the lanes. It does so
reliably only for loops that have no branches and keep to one width of number, hence the copies.

Numba's cache notices changes to this file alone. After changing a constant that it imports, touch
this file too.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from tui_blackjack.simulation.nodes import OWED, By, Kind
from tui_blackjack.simulation.state import LANES, ROUND_BEGINS, SEATS, SHOE_BEGINS

# A link to a node: its kind, its place in the table, and the tag of the card that led there.
KIND_MASK, PLACE_SHIFT, PLACE_MASK, TAG_SHIFT = 15, 4, (1 << 22) - 1, 26
_CARD, _TURN, _HOLE, _BURN, _REST, _END, _PASS, _OWE, _SPLIT, _WAITING, _HIDE, _ = map(int, Kind)
_BY_COUNT, _BY_COUNT_AT_DEAL, _BY_HANDS, _ = map(int, By)
NO_DRAW = 1000  # a spot behind every card
_HALF = LANES // 2
_ONE, _TWO = np.uint32(1), np.uint32(2)  # Numba checks a signed index for counting from the end

Links: TypeAlias = NDArray[np.int32]
CountPlaces: TypeAlias = NDArray[np.uint16]
Tally: TypeAlias = NDArray[np.int64]  # by count, lane, and: rounds, cents won, their squares
_Function = TypeVar("_Function", bound=Callable[..., Any])


def _compiled(function: _Function) -> _Function:
    try:
        return cast(_Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))
    except RuntimeError:  # there is no folder that Numba may write to
        return cast(_Function, numba.njit(nogil=True, error_model="numpy")(function))


def _part(function: _Function) -> _Function:
    return cast(_Function, numba.njit(error_model="numpy")(function))


def _inlined(function: _Function) -> _Function:
    return cast(_Function, numba.njit(error_model="numpy", inline="always")(function))


@_compiled
def play(state: Any, links: Links, counts: CountPlaces, tally: Tally, steps: int) -> bool:
    """Take up to this many steps. Returns whether some lane has more to play."""
    s = state[0]
    for _ in range(steps):
        playing, dry = _begin_rounds(s)
        if not playing:
            return False
        if dry:
            _shuffle_discards(s)
        _next_bits(s)
        _draw(s)
        _take_stops(s, _read_cards(s, links), links, counts, tally)
    return True


@_part
def _begin_rounds(s: Any) -> tuple[int, int]:
    """Send on the lanes whose round has ended. Says if any still plays, and if any has no cards."""
    size, full_cut, start, closing = s.size, s.full_cut, s.start, s.closing
    deal, fresh_shoe, rest = s.deal, s.fresh_shoe, s.rest
    playing = dry = False
    for lane in range(LANES):
        link, left, cut, count = s.link[lane], s.left[lane], s.cut[lane], s.count[lane]
        ended = np.int32(link & KIND_MASK) == _END
        shuffles = ended & (left <= cut)
        s.to_play[lane] -= ended
        done = (shuffles & closing) | (s.to_play[lane] == 0)
        link = _either(done, rest, _either(shuffles, fresh_shoe, _either(ended, deal, link)))
        left, count = _either(shuffles, size, left), _either(shuffles, start, count)
        dealing = link == deal
        s.link[lane], s.left[lane], s.count[lane] = link, left, count
        s.cut[lane] = _either(shuffles, full_cut, cut)
        s.left_at_deal[lane] = _either(dealing, left, s.left_at_deal[lane])
        s.count_at_deal[lane] = _either(dealing, count, s.count_at_deal[lane])
        s.place[lane] = ROUND_BEGINS * dealing | SHOE_BEGINS * shuffles
        playing |= link != rest
        dry |= left == 0
    return playing, dry


@_part
def _either(first: bool, one: Any, other: Any) -> Any:
    """Choose without a branch."""
    return np.int32(other ^ (one ^ other) & -np.int32(first))


@_part
def _shuffle_discards(s: Any) -> None:
    """Refill each empty shoe that needs a card. With no discards either, the round is void."""
    for lane in range(LANES):
        if s.left[lane] or s.link[lane] & KIND_MASK in (_TURN, _REST):
            continue
        s.left[lane], s.cut[lane] = s.size - s.left_at_deal[lane], s.size
        s.left_at_deal[lane] = s.size
        for sort in range(s.sorts):
            s.up_to[sort, lane] = s.full[sort] - s.up_to_at_deal[sort, lane]
        s.count[lane] += s.start - s.count_at_deal[lane]  # only the felt is still out of the shoe
        if not s.left[lane]:
            s.link[lane], s.waiting[lane], s.splits[lane] = s.void, 0, 0
            s.owed[lane, 0] = 0  # by the ending that a void round is given


@_part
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


@_part
def _draw(s: Any) -> None:
    """Scaling 32 bits to the cards left favours no card by as much as one in ten million."""
    for lane in range(LANES):
        kind = np.int32(s.link[lane] & KIND_MASK)
        draws = (kind != _TURN) & (kind != _REST)
        spot = s.bits[lane] * np.uint64(np.uint32(s.left[lane])) >> np.uint64(32)
        s.bits[lane] = np.uint32(spot) if draws else np.uint32(NO_DRAW)
        s.left[lane] -= draws
    for lane in range(LANES):
        s.spot[lane] = s.bits[lane]
    for lane in range(LANES):
        s.begins[lane] = s.place[lane]
    for lane in range(LANES):
        s.card[lane] = 0
    for sort in range(s.sorts - 1):
        full = s.full[sort]
        for lane in range(LANES):
            up_to, begins, spot = s.up_to[sort, lane], s.begins[lane], s.spot[lane]
            up_to = full if begins >= SHOE_BEGINS else up_to
            changes = s.up_to_at_deal[sort, lane] ^ up_to
            s.up_to_at_deal[sort, lane] ^= changes & -(begins & ROUND_BEGINS)  # a copy, unbranched
            s.card[lane] += spot >= up_to
            s.up_to[sort, lane] = up_to - (spot < up_to)


@_part
def _read_cards(s: Any, links: Links) -> int:
    """Follow each lane's card. Returns how many lanes have `stopped`."""
    for lane in range(LANES):
        s.place[lane] = s.card[lane]
    per_card = s.per_card
    for lane in range(LANES):
        link, card, hole = s.link[lane], np.int32(s.place[lane]), s.hole[lane]
        kind = np.int32(link & KIND_MASK)
        card = _either(kind == _TURN, hole, card)
        s.hole[lane] = _either(kind == _HOLE, card, hole)
        s.place[lane] = ((link >> PLACE_SHIFT) & PLACE_MASK) + card
        s.count[lane] += per_card if kind <= _TURN else 0
    stopped = np.uint64(0)
    for lane in range(LANES):
        link = links[s.place[lane]]
        s.link[lane] = link
        s.stopped[stopped] = lane
        stopped += np.uint64(link >> 3 & 1)
    for lane in range(LANES):
        s.count[lane] += s.link[lane] >> TAG_SHIFT
    return int(stopped)


@_part
def _take_stops(s: Any, stopped: int, links: Links, counts: CountPlaces, tally: Tally) -> None:
    """Take lanes through the nodes that read no card, and tally the rounds that end."""
    seats, stay_from = s.seats, s.stay_from
    for each in range(stopped):
        lane = s.stopped[each]
        link = s.link[lane]
        while link & KIND_MASK > _END:
            kind, place = link & KIND_MASK, np.uint32((link >> PLACE_SHIFT) & PLACE_MASK)
            if kind == _PASS:
                s.needs[lane] = max(s.needs[lane], links[place + _ONE])
                seat = s.seat[lane]
                s.resume[lane, seat] = place + _TWO
                seat = s.seat[lane] = np.uint32((seat + _ONE) * (seat + _ONE != seats))
                place = np.uint32(s.resume[lane, seat] + np.uint32(links[place]))
            else:
                place = np.uint32(place + _take_stop(s, lane, kind, place, links, counts))
            link = links[place]
            if kind == _WAITING and s.waiting[lane]:
                s.waiting[lane] -= 1
                link = s.waits[s.waiting[lane], lane]
            elif kind == _WAITING:
                s.splits[lane] = 0
            s.link[lane] = link
        if link & KIND_MASK == _END:
            at = np.uint32((link >> PLACE_SHIFT) & PLACE_MASK)
            won = links[at] + s.owed[lane, np.uint32(links[at + _ONE])]
            for ending in range(OWED):
                s.owed[lane, ending] = 0
            s.needs[lane] = 0
            count = counts[s.count_at_deal[lane]]
            tally[count, lane, 0] += 1
            tally[count, lane, 1] += won
            tally[count, lane, 2] += won * won
            if seats:
                _clear_seats(s, lane)
            if stay_from and counts[s.count[lane]] < stay_from:
                s.cut[lane] = s.size


@_inlined
def _take_stop(s: Any, lane: int, kind: int, place: Any, links: Links, counts: CountPlaces) -> int:
    """Returns how far past the node's place its way on is."""
    if kind == _OWE:
        for ending in range(OWED):
            s.owed[lane, ending] += links[np.uint32(place + ending)]
        return OWED
    if kind == _SPLIT:
        s.waits[s.waiting[lane], lane] = links[place + _ONE]
        s.waiting[lane] += 1
        s.splits[lane] += 1
        return 0
    if kind == _WAITING:
        s.needs[lane] = max(s.needs[lane], links[place])
        return 1
    if kind == _HIDE:
        s.count[lane] += s.hidden[lane, s.seat[lane]] - links[place]
        s.hidden[lane, s.seat[lane]] = links[place]
        return 1
    by, lowest, highest = links[place], links[place + _ONE], links[place + _TWO]
    if by <= _BY_COUNT_AT_DEAL:
        number = counts[s.count[lane] if by == _BY_COUNT else s.count_at_deal[lane]] + s.lowest
    else:
        number = s.splits[lane] + 1 if by == _BY_HANDS else s.needs[lane]
    return int(3 + min(max(number, lowest), highest) - lowest)


@_inlined
def _clear_seats(s: Any, lane: int) -> None:
    """Turn over the hands that are still face down, and send each seat back to its start."""
    shown = 0
    for seat in range(SEATS):
        shown += s.hidden[lane, seat]
        s.hidden[lane, seat], s.resume[lane, seat] = 0, s.first_resume[seat]
    s.count[lane] += shown
    s.seat[lane] = 0
