"""What a dress rehearsal is played by: a table, a pace, and the player's count and ramp."""

from dataclasses import dataclass, replace
from functools import cached_property

from tui_blackjack.coach.coach import counting_of
from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.config.indices import find_list
from tui_blackjack.config.preferences import Settings
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.money import Cents, format_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.storage.state import BUY_IN
from tui_blackjack.strategy.composition import average_shoe, full_shoe
from tui_blackjack.strategy.counting.ramp import USUAL_RAMP, Ramp, RampStep
from tui_blackjack.strategy.counting.systems import SYSTEMS, Counting, CountSystem
from tui_blackjack.strategy.long_run import dealt_edge, shoe_advantage, swing

TOP_BETS = 100  # in the bankroll


@dataclass(frozen=True)
class RoundBet:
    each: Cents
    hands: int

    @property
    def total(self) -> Cents:
        return self.each * self.hands

    def __str__(self) -> str:
        several = f"{self.hands} hands of " if self.hands > 1 else ""
        return several + format_money(self.each)


@dataclass(frozen=True)
class RehearsalTerms:
    table: Preset
    player: Settings
    pace: str = "normal"

    @cached_property
    def counting(self) -> Counting:
        return counting_of(self.player).at(self.table.rules)

    @cached_property
    def ramp(self) -> Ramp:
        if self.player.ramp:
            return Ramp.parse(self.player.ramp)
        return usual_ramp(self.counting.system, self.table.rules.decks)

    @cached_property
    def settings(self) -> Settings:
        """The player's own, with everything graded and nothing told."""
        return replace(
            self.player, pace=self.pace, coach="off", count="off", show_totals=False,
            cut_the_shoe=False, grade_against="indices", grade_bets=True, ramp=str(self.ramp),
        )  # fmt: skip

    @property
    def bankroll(self) -> Cents:
        top = max(self.bet_at(step.at).total for step in self.ramp.steps)
        return max(BUY_IN, TOP_BETS * top)

    @cached_property
    def why_not(self) -> str | None:
        rules, boxes = self.table.rules, self.ramp.most_hands + self.ramp.sits_out
        if rules.shuffle != "cut-card":
            return "This table shuffles all the time, so there is no shoe to count."
        if boxes > rules.boxes:
            return f"Your ramp needs {boxes} boxes, and this table has {rules.boxes}."
        try:
            if isinstance(self.player.indices, str):
                find_list(self.player.indices, self.counting.system.name)
        except Unreadable as error:
            return f"Your index plays cannot be read: {error}"
        return None

    def bet_at(self, count: int) -> RoundBet:
        step = self.ramp.step(count)
        return RoundBet(step.stake(self.player.ramp_unit, self.table.rules), step.hands)

    def price_of_bet(self, made: RoundBet, seen: SeenCards) -> Cents:
        """What a bet gives up against the ramp's, on the average shoe at this count.

        Too large a bet may win more on average, so it is also charged for its risk: what a Kelly
        bettor with this bankroll would pay to be rid of the added variance.
        """
        rules, system = self.table.rules, self.counting.system
        wanted = self.bet_at(seen.count(self.counting))
        shoe = average_shoe(full_shoe(rules), seen.unseen, system.tags)
        advantage = shoe_advantage(rules, shoe) - dealt_edge(rules)
        variance, usual = (swing(rules).of_bets([bet.each] * bet.hands) for bet in (made, wanted))
        risk = max(variance - usual, 0) / (2 * self.bankroll)
        return max(round((wanted.total - made.total) * advantage + risk), 0)


def usual_ramp(system: CountSystem, decks: int) -> Ramp:
    """1 to 8 units, from the counts at which this system has Hi-Lo's +2 to +5 in mid-shoe."""
    hi_lo = SYSTEMS["hi-lo"]
    agreement = sum(system.tag(card) * hi_lo.tag(card) for card in system.deck)
    scale = max(agreement / sum(hi_lo.tag(card) ** 2 for card in system.deck), 0.5)
    level = 0.0
    if not system.balanced:
        level = system.initial_count(decks) + system.sum_per_deck * decks / 2
        scale *= decks / 2
    steps = {round(level + scale * at): units for at, units, _ in reversed(USUAL_RAMP.steps)}
    return Ramp(tuple(RampStep(*step) for step in sorted(steps.items())))
