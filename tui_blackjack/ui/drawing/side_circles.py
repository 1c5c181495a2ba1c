"""The small circles for a box's side bets."""

from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.side_bets import SIDE_BETS
from tui_blackjack.game.view import TableView
from tui_blackjack.ui.drawing.chips import bare_chip, short_money
from tui_blackjack.ui.drawing.inks import BRIGHT, PRINT, gold, result_ink
from tui_blackjack.ui.drawing.seats import circle
from tui_blackjack.ui.drawing.sprite import Sprite, column, fitted, text
from tui_blackjack.ui.look import PICKED, Ink, Look

_WIDTH = 6  # of a circle with its name under it


def _names(key: str) -> list[str]:
    """A side bet's names, longest first: `Pairs` and `PP`."""
    title = SIDE_BETS[key].title
    words = title.replace(" the ", " ").split()
    if len(words) == 1:
        return [title, title[:4], title[:2] if title.isalpha() else title[-2:]]
    word = words[0] if "Match" in words else words[-1]  # two bets have Match in their titles
    return [word, word[:4], words[0][0] + words[1][0]]


class SideCircles:
    """One box's circles: drawn where a person at the keyboard may bet, or a bet was placed."""

    def __init__(self, view: TableView, number: int, look: Look) -> None:
        self._look, self._in_round = look, view.in_round
        box = view.boxes[number]
        self._stakes: dict[str, Cents] = box.side_stakes if view.in_round else box.side_bets
        self._results = box.side_results
        self._picked = view.picked_side if view.picked and view.picked[0] == number else None
        shown = (box.own and not view.in_round) or self._stakes or self._results
        self.keys = list(view.rules.side_bets) if shown else []

    def named(self, key: str, tall: bool) -> Sprite:
        """The circle over its name, or over what it has just won."""
        picked, stake = key == self._picked, self._stakes.get(key)
        inside = bare_chip(stake, _WIDTH - 2) if stake else text(self._when_empty(key), PRINT)
        lit = picked or self._won(key)
        ring = circle(inside, _WIDTH - 2, tall, BRIGHT if lit else PRINT)
        if picked:
            label = text(fitted([f"▶{name}" for name in _names(key)], _WIDTH), PICKED)
        else:
            label = self._result(key, _WIDTH) or text(fitted(_names(key), _WIDTH), PRINT)
        return column([ring, label, Sprite(_WIDTH, ())])

    def in_a_row(self, width: int) -> dict[str, Sprite]:
        """All on one row, for a box with no room beside it."""
        return {key: self._small(key, width // len(self.keys)) for key in self.keys}

    def _small(self, key: str, width: int) -> Sprite:
        picked, stake = key == self._picked, self._stakes.get(key)
        result = self._result(key, width)
        if result and not picked and (self._in_round or self._won(key)):
            return result
        ink = PICKED if picked else PRINT
        inside = bare_chip(stake, width - 2) if stake else text(fitted(_names(key), width - 2), ink)
        if inside.width > width - 2 and stake:
            words = short_money(stake, width)
            return text(words, PICKED) if picked else bare_chip(stake, width)
        return circle(inside, 2, False, ink)

    def _when_empty(self, key: str) -> str:
        if self._in_round and key in self._results:
            return "won" if self._won(key) else "lost"
        return "side"

    def _won(self, key: str) -> bool:
        return key in self._results and self._results[key].net > 0

    def _result(self, key: str, width: int) -> Sprite | None:
        if key not in self._results:
            return None
        net = self._results[key].net
        ink = Ink("auto", gold(self._look), bold=True) if net > 0 else result_ink(net)
        words = short_money(net, width, signed=True)
        return text(fitted([words, "Win" if net > 0 else "Lose"], width), ink)
