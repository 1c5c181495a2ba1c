"""A tournament's standings and the rounds left, on a board in the corner of the felt."""

from rich.cells import set_cell_size

from tui_blackjack.game.view import StandingView, TableView
from tui_blackjack.ui.drawing.chips import short_money
from tui_blackjack.ui.drawing.plan import FeltPlan
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, column, fitted, text
from tui_blackjack.ui.look import PICKED, Ink

_LAST_FEW = 3  # rounds, which are lit up


def standings(view: TableView, plan: FeltPlan) -> Placed:
    region, left = plan.discards, view.rounds_left
    heading = {0: "FINAL STANDINGS", 1: "LAST ROUND"}.get(left, f"{left} ROUNDS LEFT")
    ink = PICKED if left <= _LAST_FEW else Ink("badge_text", "badge/badge_text/18", bold=True)
    # If there are more players than rows, the people at the keyboard keep theirs.
    kept = sorted(view.standings, key=lambda each: not each.own)[: region.height - 1]
    rows = [_row(view, each, region.width) for each in view.standings if each in kept]
    return Placed(region.x, region.y, column([text(heading.center(region.width), ink), *rows]))


def _row(view: TableView, player: StandingView, width: int) -> Sprite:
    place = 1 + sum(each.chips > player.chips for each in view.standings)
    through = place <= view.places_through and not player.out
    role = "badge_text/badge/40" if player.out else "badge_good" if through else "badge_text"
    ink = Ink(role, "badge", bold=player.own)
    margin = " " * (width > 16)
    width -= len(margin)
    chips = "out" if player.out else short_money(player.chips, width - 8)
    room = width - len(chips) - 4
    name = set_cell_size(fitted([player.name], room), room)
    return text(f"{'▶' if player.own else ' '}{place} {name} {chips}{margin}", ink)
