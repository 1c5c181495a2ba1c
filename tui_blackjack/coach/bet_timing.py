"""What is gained by betting more when the cards that are left favour the player."""

from collections.abc import Mapping

from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.composition import Counts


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
