"""All that a simulation has to say to one player."""

from dataclasses import dataclass

from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.simulation.plan import Plan, Stakes
from tui_blackjack.simulation.projection import Projection, projection
from tui_blackjack.simulation.results import Measure, Results
from tui_blackjack.simulation.suggestion import ENOUGH_ROUNDS, suggest, widest_spread


@dataclass(frozen=True)
class Summary:
    plan: Plan
    results: Results
    projection: Projection
    spread: int
    suggested: Projection | None

    @property
    def can_suggest(self) -> bool:
        return _can_suggest(self.plan, self.results)

    def as_dict(self) -> dict[str, object]:
        plan, results, stakes = self.plan, self.results, self.projection.stakes
        found: dict[str, object] = {
            "rounds": results.rounds,
            **_figures(self.projection),
            "bankroll": stakes.bankroll // DOLLAR,
            "hours": stakes.hours,
            "rounds_an_hour": stakes.rounds_an_hour,
            "seed": plan.seed,
            "stopped": results.rounds < plan.rounds,
            "rules": plan.rules.differences(),
            "others": plan.others,
            "hands": plan.hands,
        }
        if plan.counting is None:
            return found
        return found | {
            "system": plan.counting.system.name,
            "deck_estimate": plan.counting.estimate,
            "rounding": plan.counting.rounding,
            "indices": plan.indices,
            "leave_at": plan.leave_at,
            "by_count": [
                {
                    "count": row.at,
                    "rounds": row.rounds,
                    "frequency_pct": 100 * row.frequency,
                    "advantage_pct": 100 * row.advantage,
                    "stderr_pct": 100 * row.error,
                }
                for row in results.by_count
            ],
            "suggested": self.suggested and {"spread": self.spread, **_figures(self.suggested)},
        }


def summarise(
    plan: Plan, results: Results, stakes: Stakes, spread: int, sit_out: bool = False
) -> Summary:
    spread = widest_spread(plan.rules, spread)
    enough = _can_suggest(plan, results)
    suggested = suggest(plan, results, stakes, spread, sit_out) if enough else None
    return Summary(plan, results, projection(results, stakes), spread, suggested)


def _can_suggest(plan: Plan, results: Results) -> bool:
    return plan.counting is not None and results.rounds >= ENOUGH_ROUNDS


def _figures(seen: Projection) -> dict[str, object]:
    figures: dict[str, object] = {}

    def add(name: str, measure: Measure | None, error_name: str = "") -> None:
        scale = 100 if name.endswith("_pct") else 1
        for key, number in zip(
            (name, error_name or f"{name}_stderr"), measure or (None, None), strict=True
        ):
            figures[key] = None if number is None else scale * number

    add("edge_pct", seen.edge, "stderr_pct")
    add("sd", seen.sd)
    add("average_bet", seen.average_bet)
    add("dollars_an_hour", seen.hourly)
    add("n0", seen.n0)
    add("score", seen.score)
    add("ruin_pct", seen.ruin)
    add("trip_mean", seen.trip_mean)
    add("trip_low", seen.trip_low)
    add("trip_high", seen.trip_high)
    add("trip_ruin_pct", seen.trip_ruin)
    return figures | {"ramp": str(seen.stakes.ramp), "unit": seen.stakes.unit // DOLLAR}
