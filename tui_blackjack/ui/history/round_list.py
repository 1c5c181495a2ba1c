"""The list of past rounds. Only the rows on the screen are ever read."""

from collections.abc import Callable
from functools import partial

from rich.cells import set_cell_size

from tui_blackjack.engine.hands import is_blackjack, total_of
from tui_blackjack.engine.money import signed
from tui_blackjack.game.history import PastRounds, PastRoundView
from tui_blackjack.game.narration import hand_in_words, local_time
from tui_blackjack.game.wording import cards_in_words, rank_text, tone_of
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, beside, centred, fitted, text
from tui_blackjack.ui.look import ACCENT, MUTED, Ink
from tui_blackjack.ui.widgets.canvas import Canvas
from tui_blackjack.ui.widgets.lists import TO_THE_END, list_row

_HEADINGS = ("Round", "When", "Table", "Cards", "Dealer", "Result", "")
_WHEN, _TABLE, _CARDS = 1, 2, 3
_QUICK_COUNT = 20_000  # rounds


class RoundList(Canvas):
    DEFAULT_CSS = "RoundList { height: 1fr; width: 1fr; }"

    def __init__(
        self, rounds: PastRounds, moved: Callable[[], object], opened: Callable[[], object]
    ) -> None:
        super().__init__()
        self.rounds, self.place, self.empty = rounds, 0, ""
        self._moved, self._opened = moved, opened
        self._top = 0

    @property
    def chosen(self) -> PastRoundView | None:
        return self.rounds.at(self.place)

    def go_to(self, place: int) -> None:
        if place > 0 and not self.rounds.number_at(place):
            place = self.rounds.count() - 1
        self.place = max(place, 0)
        self.redraw()
        self._moved()

    def move(self, by: int) -> None:
        self.go_to(self.rounds.count() - 1 if by == TO_THE_END else self.place + by)

    @property
    def page(self) -> int:
        return max(self.size.height - 2, 1)

    def scroll_rows(self, by: int) -> None:
        """The rows move under the cursor, which stays where it is on the screen if it can."""
        if by < 0 or self.rounds.number_at(self._top + by + self.page):
            self._top = max(self._top + by, 0)
        self.move(by)

    def _click(self, place: int) -> None:
        if place == self.place:
            self._opened()
        else:
            self.go_to(place)

    def scene(self, width: int, height: int) -> list[Placed]:
        rows = max(height - 1, 1)
        self._top = max(min(self._top, self.place), self.place - rows + 1)
        places = range(self._top, self._top + rows)
        shown = {place: number for place in places if (number := self.rounds.number_at(place))}
        if not shown:
            return [centred(text(self.empty, MUTED), width, height)]
        sound = [past for place in shown if (past := self.rounds.at(place))]
        widths = _widths(width - 1, max(shown.values()), sound)
        scene = [Placed(0, 0, _row([(each, "muted") for each in _HEADINGS], widths))]
        for y, (place, number) in enumerate(shown.items(), 1):
            past = self.rounds.at(place)
            cells = _cells(past, widths[_CARDS]) if past else _damaged_cells(number)
            row = _row(cells, widths, picked=place == self.place)
            scene.append(self.clickable(Placed(0, y, row), partial(self._click, place)))
        return scene + self._scroll_bar(width - 1, rows)

    def _scroll_bar(self, x: int, rows: int) -> list[Placed]:
        """A click on it goes that far down the list."""
        # Counting a long list is slow, and past this length the bar would look the same.
        plenty = (2 * self._top + rows) * rows
        count = (
            plenty
            if plenty < _QUICK_COUNT and self.rounds.number_at(plenty)
            else self.rounds.count()
        )
        if count <= rows:
            return []
        length = max(rows * rows // count, 1)
        first = round(self._top / (count - rows) * (rows - length))
        bar = []
        for y in range(rows):
            mark = text("█", ACCENT) if first <= y < first + length else text("│", MUTED)
            jump = partial(self._jump, y / max(rows - 1, 1))
            bar.append(self.clickable(Placed(x, y + 1, mark), jump))
        return bar

    def _jump(self, share: float) -> None:
        self.go_to(round(share * (self.rounds.count() - 1)))


def _widths(width: int, highest: int, shown: list[PastRoundView]) -> list[int]:
    """A column's width includes the gap before it. The table's name is the first to go."""
    number = max(5, len(f"{highest:,}")) + 1
    result = max([7, *(len(signed(past.net)) for past in shown)]) + 1
    widths = [number, 14, 0, 0, 7, result, 3]
    room = width - 2 - sum(widths)
    widths[_TABLE] = 0 if room < 35 else min(room - 23, 22)
    widths[_CARDS] = max(room - widths[_TABLE], 3)
    return widths


def _cells(past: PastRoundView, room: int) -> list[tuple[str, str]]:
    dealer = total_of(past.round.dealer)
    blackjack = is_blackjack(dealer, len(past.round.dealer))
    return [
        (f"{past.number:,}", "muted"),
        (local_time(past.written.time, "%b %d %H:%M"), "muted"),
        (past.written.table, "muted"),
        (_hands(past, room - 2), "text" if past.own_bets else "muted"),
        ("BJ" if blackjack else "bust" if dealer.bust else str(dealer.points), "text"),
        (signed(past.net) if past.own_bets else "", tone_of(past.net)),
        ("✗ " if past.mistakes else "", "bad"),
    ]


def _damaged_cells(number: int) -> list[tuple[str, str]]:
    return [(words, "muted") for words in (f"{number:,}", "", "", "damaged", "", "", "")]


def _hands(past: PastRoundView, room: int) -> str:
    """A friend's cards bear their name. Of several people, each one's result says more."""
    if len(past.nets) > 1:
        results = [f"{name} {signed(net)}" for name, net in past.nets.items()]
        return fitted([" · ".join(results), ", ".join(past.nets)], room)
    who = "".join(f"{name}: " for name in past.nets if name != PLAYER)
    boxes = dict(zip(sorted({b.box for b in past.round.bets}), past.round.hands, strict=True))
    own = [boxes[box] for box in sorted({bet.box for bet in past.own_bets})]
    hands = [(hand, len(box)) for box in own for hand in box]
    wordings = (
        [hand_in_words(*each) for each in hands],
        [cards_in_words(hand) for hand, _ in hands],
        [" ".join(map(rank_text, hand)) for hand, _ in hands],
        [str(total_of(hand).points) for hand, _ in hands],
    )
    return fitted((who + " / ".join(each) or "watched" for each in wordings), room)


def _row(cells: list[tuple[str, str]], widths: list[int], picked: bool = False) -> Sprite:
    sprites = []
    for column, ((words, role), width) in enumerate(zip(cells, widths, strict=True)):
        if column in (_WHEN, _TABLE, _CARDS):  # the rest are numbers and marks
            words = set_cell_size("  " + fitted([words], width - 2), width)
        else:
            words = words.rjust(width)
        sprites.append(text(words, Ink(role, bold=picked)))
    return list_row(beside(sprites), picked)
