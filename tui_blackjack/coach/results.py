"""A person's finished round, with what could be expected of it."""

from collections.abc import Mapping

from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.payouts import Outcome
from tui_blackjack.engine.round import Round
from tui_blackjack.engine.rules import Rules
from tui_blackjack.storage.entries import PersonResult, SideResult
from tui_blackjack.strategy.composition import Counts


def result_of(round_: Round, name: str, bankroll: Cents, timing_gain: float) -> PersonResult:
    """`bankroll` is theirs after the round."""
    from tui_blackjack.strategy.long_run import swing  # NumPy waits until after the first frame

    amounts = tuple(bet.amount for bet in round_.bets if bet.bettor == name)
    net = round_.net_of(name)
    variance = swing(round_.rules).of_bets(amounts)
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


class BetTiming:
    """Each person's expected gain, in cents, over betting all through a shoe as they began it.

    So a flat bettor gains exactly nothing, and one who sits out bad rounds gains what they cost.
    """

    def __init__(self) -> None:
        self._opening: dict[str, Cents] = {}
        self._raises: list[tuple[str, Cents, Rules, Counts]] = []

    def note(self, rules: Rules, seen: SeenCards, bets: Mapping[str, Cents]) -> None:
        """Before a deal: everyone at the keyboard, with their first bets together."""
        if not seen.cards:
            self._opening.clear()
        for name, bet in bets.items():
            if (raised := bet - self._opening.setdefault(name, bet)) and any(seen.unseen):
                self._raises.append((name, raised, rules, seen.unseen))

    def collect(self, name: str) -> float:
        """The gain since this person's last round."""
        from tui_blackjack.strategy.long_run import shoe_advantage  # NumPy loads late

        own = [each[1:] for each in self._raises if each[0] == name]
        self._raises = [each for each in self._raises if each[0] != name]
        return sum(raised * shoe_advantage(rules, unseen) for raised, rules, unseen in own)
