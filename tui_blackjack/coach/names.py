"""What the coach calls plays, hands and cells."""

from collections.abc import Sequence

from tui_blackjack.engine.cards import TEN, Card, value_name
from tui_blackjack.engine.hands import total_of
from tui_blackjack.engine.plays import Play
from tui_blackjack.strategy.chart import (
    ALL_ROWS,
    HARD_ROWS,
    SOFT_ROWS,
    TOKEN_ROWS,
    is_rescue_row,
    money_row,
    row_title,
)

BEHIND = "behind"  # the row of a choice that only a bet behind has
WORDS = {play: str(play) for play in Play} | {
    Play.EVEN_MONEY: "even money",
    Play.RIDE_FIRST: "ride the first",
    Play.RIDE_SECOND: "ride the second",
}
DOING = {
    Play.HIT: "hitting",
    Play.STAND: "standing",
    Play.DOUBLE: "doubling",
    Play.SPLIT: "splitting",
    Play.SURRENDER: "surrendering",
    Play.INSURE: "insuring",
    Play.EVEN_MONEY: "taking even money",
    Play.DECLINE: "playing on",
    Play.RIDE_FIRST: "riding the first hand",
    Play.RIDE_SECOND: "riding the second hand",
}


def upcard_name(upcard: int) -> str:
    return "10" if upcard == TEN else value_name(upcard)


def row_name(row: str) -> str:
    """`hard 16` or `10,10`."""
    return row_title(row).replace("T", "10")


def cell_name(row: str, upcard: int) -> str:
    """`hard 16 vs 10`, `8,8 vs A`, `hard 17 vs 7 on a token` or `insurance`."""
    if row not in ALL_ROWS:
        return row
    token = " on a token" * (row in TOKEN_ROWS)
    return f"{row_name(money_row(row))} vs {upcard_name(upcard)}{token}"


def hand_name(row: str, upcard: int, cards: Sequence[Card]) -> str:
    """A cell's name, with the number of cards if it is more than two."""
    name = cell_name(row, upcard)
    if is_rescue_row(row):
        name = name.replace(row_name(money_row(row)), f"doubled {total_of(cards).points}")
    long = len(cards) > 2 and money_row(row) in HARD_ROWS + SOFT_ROWS
    return f"{len(cards)}-card {name.removeprefix('hard ')}" if long else name
