"""Animates a round's events on the felt, frame by frame."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import TypeAlias

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.shoe import burned
from tui_blackjack.game.commentary import SHUFFLE_NEXT, announce
from tui_blackjack.game.outputs import Cards
from tui_blackjack.game.shown_state import ShownState
from tui_blackjack.game.view import ShoeView
from tui_blackjack.ui.drawing.chips import chips_shown
from tui_blackjack.ui.drawing.win_moment import win_size
from tui_blackjack.ui.table.felt import Flight, Place

Beats: TypeAlias = Iterator[float]  # seconds to show each frame for, at the normal pace

_Result: TypeAlias = ev.Settled | ev.InsuranceSettled | ev.SideSettled
_Trip: TypeAlias = tuple[int | str, Place, Place]

PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.45, "instant": 0.0}
_FRAME = 1 / 30
_CARD = 0.2
_WHOLE_DEAL = 1.3  # however many boxes there are
_PAUSE = 0.4


class Animation:
    """Changes the view step by step. Use up `beats` without waiting to skip to the end."""

    def __init__(self, shown: ShownState, cards: Cards, signals: bool) -> None:
        self.flights: Sequence[Flight] = ()
        self._view, self._apply, self._signals = shown.view, shown.apply, signals
        self.beats = chain(self.shuffle() if cards.shuffled else (), self.act(cards.events))

    def shuffle(self) -> Beats:
        view, full = self._view, ShoeView.of(self._view.rules)
        view.clear()
        view.notice = ""
        if full.until_cut_card is None:
            view.shoe = full
            return
        view.say("Shuffling…")
        for step in range(1, 25):
            view.shoe = ShoeView(full.left * step // 24, full.left * (24 - step) // 24)
            riffle = [(step + 3 * card) % 9 / 9 for card in range(3)]
            self.flights = [Flight("card", "discards", "shoe", part) for part in riffle]
            yield _FRAME
        view.shoe, self.flights, burns = full, (), burned(view.rules)
        view.say("Burning a card" if burns else "")
        for _ in range(burns):
            view.shoe.draw()
            yield from self._fly(2 * _CARD, ("card", "shoe", "discards"))
            view.shoe.discards += 1
        view.notice = "New shuffle" + (f", {burns} burned" if burns else "")

    def act(self, events: Sequence[ev.Event]) -> Beats:
        boxes = {event.box for event in events if isinstance(event, ev.Staked)}
        dealing = not self._view.in_round
        for paying, group in groupby(events, lambda event: isinstance(event, _Result)):
            if paying:
                yield from self._pay([event for event in group if isinstance(event, _Result)])
                continue
            for event in group:
                dealing = dealing and isinstance(
                    event, ev.Staked | ev.SideStaked | ev.CardDealt | ev.DealerDealt | ev.CutCardOut
                )
                seconds = min(_CARD, _WHOLE_DEAL / (2 * len(boxes) + 2)) if dealing else _CARD
                yield from self._beats(event, seconds, dealing)

    def _beats(self, event: ev.Event, flight: float, dealing: bool) -> Beats:
        view = self._view
        match event:
            case ev.CardDealt(box=box):
                yield from self._fly(flight, ("card", "shoe", box))
            case ev.DealerDealt():
                yield from self._fly(flight, ("card", "shoe", "dealer"))
            case ev.Staked(box=box) if event.tokens:
                yield from self._fly(_PAUSE * 0.8, ("token", "rack", box))
            case ev.CutCardOut():
                yield from self._fly(2 * _PAUSE, ("cut card", "shoe", "discards"))
                view.notice = SHUFFLE_NEXT
            case ev.DiscardsShuffled():
                view.notice = "Discards shuffled"
                yield from self._fly(2 * _PAUSE, ("card", "discards", "shoe"))
            case ev.Peeked():
                view.say("Dealer peeks…")
                view.peeking = True
                yield 1.5 * _PAUSE
                view.peeking = False
        self._apply(event)
        words = announce(event, view, self._signals)
        if words is not None:
            view.say(words)
        match event:
            case ev.Decided(bettor=name) if (
                not view.boxes[event.box].own or name != view.boxes[event.box].name
            ):
                yield _PAUSE * (2 if self._signals else 0.8)
            case ev.HoleCardTurned() | ev.Peeked() | ev.CardsShown() | ev.HandSplit():
                yield _PAUSE
            case ev.DealerDealt() | ev.CardDealt() if not dealing:
                yield _PAUSE * 0.6

    def _pay(self, results: Sequence[_Result]) -> Beats:
        """Losing bets go to the rack, and then winnings come out of it."""
        lost = [each for each in results if each.net < 0]
        for each in lost:
            self._apply(each)
        yield from self._fly(_PAUSE * 0.8, *((-each.net, _place(each), "rack") for each in lost))
        won = [each for each in results if each.net > 0]
        yield from self._slide(_PAUSE * 0.8, [(each, "rack", _place(each)) for each in won])
        for each in results:
            if each.net >= 0:
                self._apply(each)
            if each.net > 0 and (call := announce(each, self._view, self._signals)):
                self._view.say(call, "good")
                yield 2 * _PAUSE
        own: list[tuple[_Result, Place, Place]] = [
            (each, _place(each), "tray") for each in won if self._is_own(each)
        ]
        yield from self._slide(_PAUSE * 0.5, own)

    def _is_own(self, result: _Result) -> bool:
        return any(box.own and box.name == result.bettor for box in self._view.boxes)

    def _slide(self, seconds: float, wins: Sequence[tuple[_Result, Place, Place]]) -> Beats:
        """A person's larger win comes as a fan of chips, and takes no longer."""
        trains: list[Flight] = []  # each starts as far behind as its progress is below zero
        for win, start, end in wins:
            size = win_size(win.net, self._view) if self._is_own(win) else 0
            chips = chips_shown(win.net)[: 1 + 3 * size] if size else [win.net]
            trains += [
                Flight(chip, start, end, -0.06 * place, bow=(-1) ** place * ((place + 1) // 2))
                for place, chip in enumerate(chips)
            ]
        longest = 1 - min((each.progress for each in trains), default=0)
        for progress, pause in _frames(seconds if trains else 0):
            moved = [each._replace(progress=each.progress + progress * longest) for each in trains]
            self.flights = [each for each in moved if 0 < each.progress < 1]
            yield pause
        self.flights = ()

    def _fly(self, seconds: float, *trips: _Trip) -> Beats:
        for progress, pause in _frames(seconds if trips else 0):
            self.flights = [Flight(*trip, progress) for trip in trips]
            yield pause
        self.flights = ()


def _frames(seconds: float) -> Iterator[tuple[float, float]]:
    """How far along each frame of a movement is, and how long it stays up."""
    frames = max(round(seconds / _FRAME), 1) if seconds else 0
    return ((frame / (frames + 1), seconds / frames) for frame in range(1, frames + 1))


def _place(result: _Result) -> Place:
    return (result.box, result.key) if isinstance(result, ev.SideSettled) else result.box
