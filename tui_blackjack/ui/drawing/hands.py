"""A box's hands, in ever more compact forms, so that the layout can take the first that fits."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tui_blackjack.engine.hands import is_blackjack, total_of
from tui_blackjack.game.view import HandView, TableView
from tui_blackjack.game.wording import shown, why
from tui_blackjack.ui.drawing.cards import SHORT, SIZES, TINY, CardSize, fan
from tui_blackjack.ui.drawing.chips import short_money
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, beside, column, fitted, overlay, text
from tui_blackjack.ui.look import PICKED, Ink, Look


class HandShape(NamedTuple):
    sprite: Sprite
    whole: bool = True  # False if the cards of the hand in play are left out


def result_ink(net: int) -> Ink:
    return Ink("badge_good" if net > 0 else "badge_bad" if net < 0 else "badge_text", "badge", True)


class BoxHands:
    def __init__(self, view: TableView, box: int, look: Look) -> None:
        self._view, self._look = view, look
        self._box = view.boxes[box]
        self._hands = self._box.hands
        self.active = view.active[1] if view.active and view.active[0] == box else None

    def forms(self, largest: CardSize, lane: int, rows: int) -> Iterator[HandShape]:
        """Ways to draw the hands, largest first. The last fits `lane` columns and `rows` rows."""
        sizes = SIZES[SIZES.index(largest) :]
        if len(self._hands) == 1:
            for size in sizes:
                for width in (3 * lane, lane):
                    yield HandShape(self._tagged(0, size, width, lane))
        else:
            for size in sizes[:-2]:
                yield HandShape(self._side_by_side(size, lane))
                yield HandShape(
                    column([self._tagged(i, size, 3 * lane, lane) for i in self._places])
                )
            yield HandShape(column([self._tagged(i, SHORT, 3 * lane, lane) for i in self._places]))
            for width in (3 * lane, lane + 7, lane + 4, lane):
                yield HandShape(column([self._row(i, width) for i in self._places], centred=False))
            if self.active is not None:
                for width in (2 * lane, lane):
                    lines = [self._row(i, width, cards=i == self.active) for i in self._places]
                    yield HandShape(column(lines, centred=False))
        yield HandShape(self._totals(lane, rows), whole=self.active is None)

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

    def _side_by_side(self, size: CardSize, lane: int) -> Sprite:
        parts = []
        for place in reversed(self._places):  # play runs from right to left
            cards = self._fan(place, size, 3 * lane)
            width = max(cards.width, size.width + size.step)
            parts.append(column([cards, self.tag(place, width), self._money(place, width)]))
        return beside(parts, gap=1)

    def _money(self, place: int, width: int) -> Sprite:
        hand = self._hands[place]
        if hand.stakes:
            return text(short_money(sum(hand.stakes.values()), width), Ink("felt_text"))
        if result := hand.results.get(self._box.name):
            return text(short_money(result.net, width, signed=True), result_ink(result.net))
        return text(" ", Ink())

    def _row(self, place: int, width: int, *, cards: bool = True) -> Sprite:
        label = self._label(place)
        if not cards:
            return label
        if width - label.width < 2 * TINY.step:
            return column([label, self._fan(place, TINY, width)], centred=False)
        row = self._fan(place, TINY, width - label.width)
        return overlay([Placed(0, 0, label), Placed(label.width, 0, row)])

    def _label(self, place: int) -> Sprite:
        """Four cells: a mark for the turn or the result, and the total."""
        hand = self._hands[place]
        result = hand.results.get(self._box.name)
        total = self._total_words(hand)[-1]
        if place == self.active:
            return text(f"▶{total:>3}", PICKED)
        if result:
            mark = "+" if result.net > 0 else "-" if result.net < 0 else "="
            return text(f"{mark}{total:>3}", result_ink(result.net))
        return text(f"{'D' if hand.doubled else ' '}{total:>3}", Ink("badge_text", "badge", True))

    def _totals(self, lane: int, rows: int) -> Sprite:
        across = max(lane // 4, 1)
        places = list(self._places)
        rest: Sequence[Sprite] = ()
        if len(places) > across * rows:
            places = places[: across * (rows - 1)]
            left_out = len(self._hands) - len(places)
            words = fitted([f"+{left_out} hands", f"+{left_out}"], lane)
            rest = [text(words, Ink("badge_text", "badge"))]
        labels = [self._label(place) for place in places]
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
        if result:
            wordings, ink = (
                why(result, shown(hand.cards), shown(self._view.dealer)),
                result_ink(result.net),
            )
        else:
            wordings, ink = self._total_words(hand), result_ink(0)
        words = fitted(wordings, width)
        if not words:
            return text(" ", Ink())
        return text(f" {words} " if len(words) + 2 <= width else words, ink)

    def _total_words(self, hand: HandView) -> list[str]:
        cards = shown(hand.cards)
        total = total_of(cards)
        if len(cards) < len(hand.cards):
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
