"""A person's finished round, with what could be expected of it."""

from tui_blackjack.engine import events as ev
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.round import Round
from tui_blackjack.storage.entries import PersonResult, SideResult


def result_of(round_: Round, name: str, bankroll: Cents, timing_gain: float) -> PersonResult:
    """`bankroll` is theirs after the round."""
    from tui_blackjack.strategy.long_run import swing  # NumPy waits until after the first frame

    bets = [bet for bet in round_.bets if bet.bettor == name]
    amounts = tuple(bet.amount for bet in bets)
    net = sum(round_.net[bet.box, name] for bet in bets)
    table = swing(round_.rules)
    # Two boxes move together, because they face the same dealer's hand.
    apart = (table.variance - table.covariance) * sum(amount**2 for amount in amounts)
    variance = apart + table.covariance * sum(amounts) ** 2
    blackjacks, side = _blackjacks(round_, name), _side_bets(round_, name)
    return PersonResult(name, amounts, net, bankroll, timing_gain, variance, blackjacks, side)


def _side_bets(round_: Round, name: str) -> SideResult | None:
    from tui_blackjack.strategy.side_bets import fresh_value

    bets = [each for each in round_.side_results if each.bettor == name]
    if not bets:
        return None
    valued = [(bet.stake, fresh_value(round_.rules, bet.key)) for bet in bets]
    return SideResult(
        wagered=sum(bet.stake for bet in bets),
        net=sum(bet.net for bet in bets),
        cost=sum(stake * value.edge for stake, value in valued),
        variance=sum(stake**2 * value.variance for stake, value in valued),
    )


def _blackjacks(round_: Round, name: str) -> int:
    """Those that were paid."""
    return sum(
        event.bettor == name and event.outcome in (Outcome.BLACKJACK, Outcome.EVEN_MONEY)
        for event in round_.events
        if isinstance(event, ev.Settled)
    )
