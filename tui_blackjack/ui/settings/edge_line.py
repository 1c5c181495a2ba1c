"""The house edge of the rules being edited, and what it comes to in an hour."""

from tui_blackjack.engine.money import Cents, dollars, format_money
from tui_blackjack.engine.rules import Rules
from tui_blackjack.simulation.plan import Stakes
from tui_blackjack.ui.look import ACCENT, MUTED, STRONG, Ink
from tui_blackjack.ui.settings.edges import BackgroundEdges
from tui_blackjack.ui.settings.lines import Line, Piece, in_a_row

HANDS_AN_HOUR = Stakes.rounds_an_hour  # the simulator's, so that the two agree


def edge_lines(edges: BackgroundEdges, rules: Rules, before: Rules, usual_bet: Cents) -> list[Line]:
    bet = min(max(usual_bet, dollars(rules.min_bet)), dollars(rules.max_bet))
    edge = edges.of(rules)
    pieces = [Piece(0, "House edge"), Piece(1, "…" if edge is None else f"{edge:.2%}", ACCENT)]
    if edge is not None:
        was = edges.of(before)
        if was is not None and f"{was:.2%}" != f"{edge:.2%}":
            pieces.append(Piece(1, f"(was {was:.2%})", Ink("bad" if edge > was else "good")))
        cost = round(edge * bet * HANDS_AN_HOUR)
        pieces += [
            Piece(2, "You lose" if cost >= 0 else "You win"),
            Piece(1, format_money(abs(cost)), STRONG),
            Piece(1, f"an hour at {format_money(bet)} a hand"),
        ]
    basis = f"On average, with basic strategy, off a fresh shoe, at {HANDS_AN_HOUR} hands an hour."
    return [in_a_row(1, pieces), [Piece(1, basis, MUTED)]]
