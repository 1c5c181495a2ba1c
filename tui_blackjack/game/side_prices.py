"""What the coach says of side bets: their price, and their value for the cards that are left."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine.cards import Card
from tui_blackjack.engine.money import format_money
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.game import Game
from tui_blackjack.game.outputs import Remark
from tui_blackjack.game.placard import pay_lines
from tui_blackjack.strategy.side_bets import fresh_value, live_value


class PaySheet(NamedTuple):
    title: str
    about: str
    lines: list[tuple[str, str, str]]  # what is paid, its odds, and how often it comes
    price: str


def pay_sheets(rules: Rules) -> Iterator[PaySheet]:
    for key, table in rules.side_bets.items():
        worth = fresh_value(rules, key)
        chances = {name.capitalize(): each for name, each in worth.line_chances.items()}
        lines = [(name, odds, how_often(chances[name])) for name, odds in pay_lines(table)]
        yield PaySheet(table.bet.title, table.bet.about, lines, f"It {_costs(worth.edge)}.")


def how_often(chance: float) -> str:
    if not chance:
        return "never"
    return f"1 in {1 / chance:,.0f}" if chance < 0.1 else f"1 in {1 / chance:.1f}"


def _of_a_hundred(share: float) -> str:
    return format_money(round(abs(share) * 100 * 100))


def _costs(edge: float) -> str:
    verb = "loses" if edge >= 0 else "wins"
    return f"{verb} {_of_a_hundred(edge)} of every $100 bet, on average"


def new_prices(game: Game, pays_key: str) -> Iterator[Remark]:
    """Tell a bettor what a side bet costs, the first time that they ever place it."""
    for bet in game.wagers.standing:
        for key, _ in bet.side:
            edge = fresh_value(game.rules, key).edge
            note = f"side bet price {key} {edge:.4f}"
            if not game.saved.note(bet.bettor, note):
                game.saved.put_note(bet.bettor, note, b"true")
                words = f"{_price(game.rules, key, edge)} Press {pays_key} for the pay table."
                yield Remark(words, "text", stays=True)


def _price(rules: Rules, key: str, edge: float) -> str:
    from tui_blackjack.strategy.long_run import dealt_edge  # NumPy waits for the first frame

    main = dealt_edge(rules)
    return (
        f"{rules.side_bets[key].bet.title} {_costs(edge)}. "
        f"The main bet, played well, {'loses' if main >= 0 else 'wins'} {_of_a_hundred(main)}."
    )


def live_values(rules: Rules, seen: Sequence[Card]) -> str:
    """Each side bet's value on the next deal, in wordings from the longest to the shortest."""
    unseen = SeenCards(rules, seen).unseen_by_card
    values = {t.bet.title: live_value(rules, k, unseen).value for k, t in rules.side_bets.items()}
    short = [f"{title} {value:+.2%}" for title, value in values.items()]
    long = [
        words + (" (in your favour!)" if value > 0 else "")
        for words, value in zip(short, values.values(), strict=True)
    ]
    wordings = (("Side bets, for the unseen cards", long), ("Now", long), ("Now", short))
    return "\n".join(f"{start}: {' · '.join(each)}" for start, each in wordings)
