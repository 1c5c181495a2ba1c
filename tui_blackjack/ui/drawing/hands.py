"""A box's hands, in ever more compact forms, so that the layout can take the first that fits."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from tui_blackjack.engine.hands import is_blackjack, total_of
from tui_blackjack.game.view import BoxView, HandView, TableView
from tui_blackjack.game.wording import face_up, result_wordings
from tui_blackjack.ui.drawing.cards import SHORT, SIZES, TINY, CardSize, fan
from tui_blackjack.ui.drawing.chips import short_money, token
from tui_blackjack.ui.drawing.inks import PRINT, gold, result_ink
from tui_blackjack.ui.drawing.sprite import (
    NOTHING,
    Placed,
    Sprite,
    beside,
    column,
    fitted,
    overlay,
    text,
)
from tui_blackjack.ui.look import PICKED, Ink, Look

_RIDER = Ink("felt_accent", "badge", bold=True)


class HandShape(NamedTuple):
    sprite: Sprite
    whole: bool = True  # False if the cards of the hand in play are left out


def tokens_on(hand: HandView, name: str) -> int:
    """One for a free split, and one for a free double: two if it was both, and holds no money."""
    if not hand.tokens.get(name):
        return 0
    return 2 if hand.doubled and not hand.stakes.get(name) else 1


def riders(box: BoxView) -> dict[str, str]:
    """A mark for each person who bet behind a split box, to show which hands they are on."""
    if len(box.hands) < 2:
        return {}
    names = {name for hand in box.hands for name in (*hand.stakes, *hand.results)} - {box.name}
    return dict(zip(sorted(names), cycle("◆▲*")))


class BoxHands:
    def __init__(self, view: TableView, box: int, look: Look) -> None:
        self._view, self._look = view, look
        self._box = view.boxes[box]
        self._hands = self._box.hands
        self._riders = riders(self._box)
        self.active = view.active[1] if view.active and view.active[0] == box else None

    def forms(self, largest: CardSize, lane: int, rows: int) -> Iterator[HandShape]:
        """Ways to draw the hands, largest first. The last fits `lane` columns and `rows` rows."""
        sizes = SIZES[SIZES.index(largest) :]
        if len(self._hands) == 1:
            for size in sizes:
                for width in (3 * lane, lane):
                    yield HandShape(self._tagged(0, size, width, lane))
        else:
            yield from map(HandShape, self._split_forms(sizes[:-1], lane))
            for width in (3 * lane, lane + 7, lane + 4, lane):
                yield HandShape(column([self._row(i, width) for i in self._places], centred=False))
            if self.active is not None:
                for width in (2 * lane, lane):
                    lines = [self._row(i, width, cards=i == self.active) for i in self._places]
                    yield HandShape(column(lines, centred=False))
        yield HandShape(self._totals(lane, rows), whole=self.active is None)

    def _split_forms(self, sizes: Sequence[CardSize], lane: int) -> Iterator[Sprite]:
        """Split hands as cards: in a row, in two rows, or one above another."""
        for size in sizes:
            blocks = [self._block(place, size, 3 * lane, staked=True) for place in self._places]
            yield _in_rows(blocks, len(blocks))
            blocks = [self._block(place, size, 3 * lane, staked=False) for place in self._places]
            for across in dict.fromkeys((len(blocks), (len(blocks) + 1) // 2, 1)):
                yield _in_rows(blocks, across)
        for width in (3 * lane, lane):
            yield column([self._low_row(place, width) for place in self._places], centred=False)

    def _tagged(self, place: int, size: CardSize, width: int, lane: int) -> Sprite:
        return column([self._fan(place, size, width), self.tag(place, lane - 1)])

    def active_row(self, width: int) -> Sprite:
        """The active hand alone, for the middle of the table."""
        assert self.active is not None
        return self._row(self.active, width)

    @property
    def _places(self) -> range:
        return range(len(self._hands))

    def _fan(self, place: int, size: CardSize, width: int) -> Sprite:
        hand = self._hands[place]
        return fan(tuple(hand.cards), size, self._look, width, hand.doubled)

    def _block(self, place: int, size: CardSize, width: int, staked: bool) -> Sprite:
        """One of several hands: its cards over its tag and its marks, and perhaps its stake."""
        cards = self._fan(place, size, width)
        marks = self._riding(place) if staked else self._marks(place)
        room = max(cards.width, size.width + size.step)
        tag = beside([self.tag(place, max(room - marks.width, 5)), marks])
        return column([cards, tag, self._stake(place, room) if staked else Sprite(room, ())])

    def _riding(self, place: int) -> Sprite:
        """The mark of each bet behind that rides this hand."""
        hand = self._hands[place]
        names = {*hand.stakes, *hand.results}
        marks = "".join(mark for name, mark in self._riders.items() if name in names)
        return text(marks, _RIDER) if marks else NOTHING

    def _marks(self, place: int) -> Sprite:
        """An F if the hand holds a token, and then the marks of the bets behind."""
        free = "F" if self._hands[place].tokens.get(self._box.name) else ""
        return beside([text(free, Ink("auto", gold(self._look), bold=True)), self._riding(place)])

    def _stake(self, place: int, width: int) -> Sprite:
        hand, name = self._hands[place], self._box.name
        if result := hand.results.get(name):
            parts = [text(short_money(result.net, width, signed=True), result_ink(result.net))]
        else:
            stake = hand.stakes.get(name)
            parts = [text(short_money(stake, width) if stake else "", PRINT)]
            if tokens := tokens_on(hand, name):
                parts.append(token(tokens, self._look, width - parts[0].width))
        return column([beside(parts), Sprite(width, ())])

    def _low_row(self, place: int, width: int) -> Sprite:
        """Cards two rows high, with the total and the marks at their left."""
        label = column([self._total(place, 2), self._marks(place)], centred=False)
        cards = self._fan(place, SHORT, max(width - label.width, SHORT.width))
        return overlay([Placed(0, 0, label), Placed(label.width, 0, cards)])

    def _row(self, place: int, width: int, *, cards: bool = True) -> Sprite:
        if not cards:
            return self._in_brief(place, width)
        label = self._label(place)
        if width - label.width < 2 * TINY.step:
            return column([label, self._fan(place, TINY, width)], centred=False)
        row = self._fan(place, TINY, width - label.width)
        return overlay([Placed(0, 0, label), Placed(label.width, 0, row)])

    def _in_brief(self, place: int, width: int) -> Sprite:
        """A hand whose cards have no room. Where totals are hidden, its ranks stand in."""
        if not self._view.hide_totals:
            return self._label(place)
        label = beside([self._total(place, 0), self._marks(place)])
        ranks = [card.rank if card else "?" for card in self._hands[place].cards]
        words = fitted([" ".join(ranks), "".join(ranks)], width - label.width)
        return beside([label, text(words.ljust(min(width - label.width, 5)), result_ink(0))])

    def _label(self, place: int) -> Sprite:
        return beside([self._total(place, 3), self._marks(place)])

    def _total(self, place: int, width: int) -> Sprite:
        """A mark for the turn or the result, and the total."""
        hand = self._hands[place]
        result = hand.results.get(self._box.name)
        total = self._total_words(hand)[-1].rjust(width)
        if place == self.active:
            return text(f"▶{total}", PICKED)
        if result:
            mark = "+" if result.net > 0 else "-" if result.net < 0 else "="
            return text(f"{mark}{total}", result_ink(result.net))
        return text(f"{'D' if hand.doubled else ' '}{total}", result_ink(0))

    def _totals(self, lane: int, rows: int) -> Sprite:
        briefs = [self._in_brief(place, lane) for place in self._places]
        across = max(lane // max(brief.width for brief in briefs), 1)
        places = list(self._places)
        rest: Sequence[Sprite] = ()
        if len(places) > across * rows:
            places = places[: across * (rows - 1)]
            left_out = len(self._hands) - len(places)
            words = fitted([f"+{left_out} hands", f"+{left_out}"], lane)
            rest = [text(words, Ink("badge_text", "badge"))]
        labels = [briefs[place] for place in places]
        lines = [beside(labels[start : start + across]) for start in range(0, len(labels), across)]
        return column([*lines, *rest], centred=False)

    def tag(self, place: int, width: int) -> Sprite:
        """The line under a hand: its total, or why it won or lost."""
        hand = self._hands[place]
        result = hand.results.get(self._box.name)
        if place == self.active and not result:
            totals = self._total_words(hand)
            wordings = [f"▶{gap}{words}{gap}◀" for words in totals for gap in (" ", "")]
            return text(fitted(wordings, width), PICKED)
        if result and not self._view.hide_totals:
            wordings, ink = (
                result_wordings(result, face_up(hand.cards), face_up(self._view.dealer)),
                result_ink(result.net),
            )
        else:
            wordings, ink = self._total_words(hand), result_ink(0)
        words = fitted(wordings, width)
        if not words:
            return text(" ", Ink())
        return text(f" {words} " if len(words) + 2 <= width else words, ink)

    def _total_words(self, hand: HandView) -> list[str]:
        cards = face_up(hand.cards)
        total = total_of(cards)
        if len(cards) < len(hand.cards):
            return [""]
        if self._view.hide_totals and not (hand.rescued or hand.surrendered):
            return [""]
        if is_blackjack(total, len(cards), len(self._hands)):
            return ["Blackjack", "BJ"]
        if total.bust:
            return [f"{total} busts", str(total)]
        if hand.rescued:
            return ["Rescued", "R"]
        if hand.surrendered:
            return ["Surrendered", "Gave up", "R"]
        if not cards or not (self._look.show_totals or hand.results):
            return [""]
        return [str(total), str(total).replace("soft ", "s")]


def _in_rows(blocks: Sequence[Sprite], across: int) -> Sprite:
    """Play runs from right to left, and from the top down."""
    starts = range(0, len(blocks), across)
    return column([beside(blocks[start : start + across][::-1], gap=1) for start in starts])
