"""What stands at a box under its cards: the bet, any bets behind it, and the name."""

from functools import cache

from rich.cells import cell_len, set_cell_size

from tui_blackjack.engine.money import Cents
from tui_blackjack.game.view import BoxView, TableView
from tui_blackjack.ui.drawing.chips import bare_chip, marker, pile, short_money, token
from tui_blackjack.ui.drawing.hands import riders, tokens_on
from tui_blackjack.ui.drawing.inks import BRIGHT, PRINT, result_ink
from tui_blackjack.ui.drawing.sprite import NOTHING, Sprite, beside, column, fitted, text
from tui_blackjack.ui.look import PICKED, Ink, Look

OUTLINE = Ink("felt_text/felt/45")
_LEAST_OF_A_NAME = 4  # cells


class Seat:
    def __init__(self, view: TableView, number: int, look: Look) -> None:
        self._view, self._number, self._look = view, number, look
        self._box = view.boxes[number]
        self._stakes = _stakes(view, self._box)
        self._net = _net(view, self._box)
        here = view.picked and view.picked[0] == number and not view.picked_side
        self._picked = view.picked[1] if view.picked and here else None

    def sprite(self, width: int, rows: int, tall: bool) -> Sprite:
        """The bets over the name. To fit `rows` it flattens the chips, then shortens names."""
        box = self._box
        if not (box.name or self._stakes or self._net or self._picked):
            return _vacant(self._number, tall and rows >= 4)
        names = dict.fromkeys([*self._stakes, *self._net, self._picked])
        behind = [name for name in names if name and name != box.name]
        spare = rows - len(behind) - 2
        lines = []
        for name in (box.name, *behind):
            lines.append(self._bettor(name, width, two_rows=spare > 0))
            spare -= lines[-1].height - 1
        return column([self._front(width, tall and spare >= 2), *lines[1:], lines[0]])

    def _front(self, width: int, tall: bool) -> Sprite:
        """The dealer's button, the bet or its empty circle, and any tokens."""
        view, box, look = self._view, self._box, self._look
        button = marker("D", "card", look) if view.button == self._number else NOTHING
        if tall and button.width:
            button = column([button, text(" ", OUTLINE)])
        width -= button.width
        stake = self._stakes.get(box.name)
        tokens = sum(tokens_on(hand, box.name) for hand in box.hands)
        if tokens and not stake:
            return beside([button, token(tokens, look, width, tall)])
        if tokens and stake and width >= 8:
            chips = pile(stake, look, max(width - (9 if tall else 6), 5), tall)
            if chips.width + 3 <= width:
                round_too = chips.height > 1
                return beside([button, chips, token(tokens, look, width - chips.width, round_too)])
        if stake:
            chips = pile(stake, look, width, tall)
            return beside([button, chips if chips.width <= width else bare_chip(stake, width)])
        out = any(each.out and each.name == box.name for each in view.standings)
        label = "out" if out else ""
        return beside([button, circle(text(label, OUTLINE), 5 if tall else 3, tall)])

    def _bettor(self, name: str, width: int, two_rows: bool) -> Sprite:
        """A name, with its result or its bet behind. The money gives way before the name does."""
        box, picked = self._box, name == self._picked
        in_front = name == box.name
        active = bool(in_front and self._view.active and self._view.active[0] == self._number)
        ink = Ink("felt_accent")
        if in_front:
            ink = BRIGHT if box.own or active else PRINT
        if self._look.ansi:
            ink = ink._replace(bg="felt")  # an outer name may lie on a rail of its own colour
        ink = PICKED if picked else ink
        if in_front and name not in self._net:
            wordings = [f"▶ {name} ◀", f"▶{name}"] if picked or active else [name or " "]
            return text(fitted(wordings, width), ink)
        label = ("▶" if picked else riders(box).get(name, "")) + name
        money = self._money(name, width - cell_len(label) - 1, exact=True)
        if cell_len(label) + money.width > width:
            if two_rows:
                money = self._money(name, width, exact=False)
                return column([text(fitted([label], width), ink), money])
            money = self._money(name, width - min(cell_len(label), _LEAST_OF_A_NAME), exact=False)
        room = width - money.width
        label = label if room >= _LEAST_OF_A_NAME else name
        cut = set_cell_size(label, max(room, 1)) if room <= _LEAST_OF_A_NAME else label
        words = text(fitted([label, cut], max(room, 1)), ink)
        return beside([words, money], gap=int(words.width < room))

    def _money(self, name: str, width: int, exact: bool) -> Sprite:
        """A bettor's result or stake. It is rounded to fit `width`, unless it must be `exact`."""
        box = self._box
        if name in self._net and (name == box.name or name != self._picked):
            net = self._net[name]
            words = short_money(net, width, signed=True)
            if exact and "~" in words:
                words = short_money(net, 20, signed=True)
            return text(words, result_ink(net))
        if stake := self._stakes.get(name):
            chips = pile(stake, self._look, width)
            return chips if chips.width <= width else bare_chip(stake, 20 if exact else width)
        return text("( )", OUTLINE)


@cache
def _vacant(number: int, tall: bool) -> Sprite:
    ring = circle(text(str(number + 1), OUTLINE), 5 if tall else 3, tall)
    return column([ring, text(" ", OUTLINE)])


def _stakes(view: TableView, box: BoxView) -> dict[str, Cents]:
    if not view.in_round:
        return box.bets
    stakes: dict[str, Cents] = {}
    for hand in box.hands:
        for name, amount in hand.stakes.items():
            stakes[name] = stakes.get(name, 0) + amount
    return stakes


def _net(view: TableView, box: BoxView) -> dict[str, Cents]:
    """Each bettor's result so far, unless it would only repeat what the side circles show."""
    on_the_side = sum(each.net for each in box.side_results.values())
    playing = view.in_round and any(hand.stakes.get(box.name) for hand in box.hands)
    if playing and box.side_results and box.net.get(box.name) == on_the_side:
        return {name: net for name, net in box.net.items() if name != box.name}
    return box.net


def circle(inside: Sprite, width: int, tall: bool, ink: Ink = OUTLINE) -> Sprite:
    """A ring printed on the felt, with `width` cells in it."""
    middle = column([inside, Sprite(width, ())])
    if not tall:
        return beside([text("(", ink), middle, text(")", ink)])
    rule, side = "─" * middle.width, text("│", ink)
    return column([text(f"╭{rule}╮", ink), beside([side, middle, side]), text(f"╰{rule}╯", ink)])


def insurance_sprite(box: BoxView, lane: int) -> Sprite:
    """Insurance goes in front of the cards, toward its line on the felt."""
    if not box.insurance:
        return NOTHING
    money = short_money(sum(box.insurance.values()), lane - 1)
    wordings = [f" insured {money} ", f" ins {money} ", f"ins {money}", f"i {money}", f"i{money}"]
    return text(fitted(wordings, lane), Ink("auto", "chip_1", bold=True))
