"""What stands at a box under its cards: the bet, any bets behind it, and the name."""

from tui_blackjack.engine.money import Cents
from tui_blackjack.game.view import BoxView, TableView
from tui_blackjack.ui.drawing.chips import pile, short_money
from tui_blackjack.ui.drawing.hands import result_ink
from tui_blackjack.ui.drawing.sprite import NOTHING, Sprite, beside, column, fitted, picture, text
from tui_blackjack.ui.look import PICKED, Ink, Look

_FAINT = Ink("felt_text/felt/45")


def seat_sprite(view: TableView, number: int, look: Look, lane: int, tall: bool) -> Sprite:
    box = view.boxes[number]
    stakes = _stakes(view, box)
    picked = view.picked[1] if view.picked and view.picked[0] == number else None
    if box.name in stakes:
        front = pile(stakes[box.name], look, lane, tall)
    else:
        front = _circle("" if box.name else str(number + 1), tall)
    behind = [
        name for name in dict.fromkeys([*stakes, *box.net, picked]) if name not in (None, box.name)
    ]
    rows = [
        _behind(name, stakes.get(name), box, name == picked, look, lane) for name in behind if name
    ]
    active = bool(view.active and view.active[0] == number)
    return column([front, *rows, _name(box, picked == box.name, active, lane)])


def _stakes(view: TableView, box: BoxView) -> dict[str, Cents]:
    if not view.in_round:
        return box.bets
    stakes: dict[str, Cents] = {}
    for hand in box.hands:
        for name, amount in hand.stakes.items():
            stakes[name] = stakes.get(name, 0) + amount
    return stakes


def _circle(label: str, tall: bool) -> Sprite:
    if tall:
        return picture(["╭─────╮", f"│{label:^5}│", "╰─────╯"], _FAINT)
    return text(f"({label:^3})", _FAINT)


def _name(box: BoxView, picked: bool, active: bool, lane: int) -> Sprite:
    marked = picked or active
    ink = Ink("felt_accent", bold=True) if box.own or active else Ink("felt_text")
    ink = PICKED if picked else ink
    if box.name not in box.net:
        wordings = [f"▶ {box.name} ◀", f"▶{box.name}"] if marked else [box.name or " "]
        return text(fitted(wordings, lane), ink)
    net = box.net[box.name]
    money = text(short_money(net, lane - 2, signed=True), result_ink(net))
    name = "▶" * marked + box.name
    return beside([text(fitted([name], lane - money.width - 1), ink), money], gap=1)


def _behind(
    name: str, stake: Cents | None, box: BoxView, picked: bool, look: Look, lane: int
) -> Sprite:
    if name in box.net and not picked:
        money = text(short_money(box.net[name], lane - 2, signed=True), result_ink(box.net[name]))
    else:
        money = pile(stake, look, max(lane - 4, 5)) if stake else text("( )", _FAINT)
    ink = PICKED if picked else Ink("felt_accent")
    room = lane - money.width
    label = "▶" * picked + name
    return beside(
        [text(fitted([f"{label} ", label], room) if room > 1 else label[:room], ink), money]
    )


def insurance_sprite(box: BoxView, lane: int) -> Sprite:
    """Insurance goes in front of the cards, toward its line on the felt."""
    if not box.insurance:
        return NOTHING
    money = short_money(sum(box.insurance.values()), lane - 1)
    wordings = [f" insured {money} ", f" ins {money} ", f"ins {money}", f"i {money}", f"i{money}"]
    return text(fitted(wordings, lane), Ink("auto", "chip_1", bold=True))
