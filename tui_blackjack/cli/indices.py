"""`indices`: the plays that change with the count."""

import json
import sys

import click

from tui_blackjack.cli.rule_options import json_option, rule_options
from tui_blackjack.cli.table_heading import heading
from tui_blackjack.config.settings import read_settings
from tui_blackjack.config.systems import find_system
from tui_blackjack.engine.cards import value_name
from tui_blackjack.engine.presets import Preset
from tui_blackjack.strategy.chart import row_title
from tui_blackjack.strategy.counting.index_plays import INSURANCE, IndexPlay
from tui_blackjack.strategy.counting.systems import Counting, format_count

_STEPS = 100
_ROUNDED = {"floor": "floored", "truncate": "truncated", "round": "rounded"}


@click.command("indices")
@click.option("--system", "name", metavar="NAME", help="A count system; yours if left out.")
@click.option("--top", type=click.IntRange(1), metavar="N", help="Only the N that gain most.")
@rule_options
@json_option
def command(name: str | None, top: int | None, table: Preset, as_json: bool) -> None:
    """List the plays that change with the count, the greatest gain first."""
    from tui_blackjack.strategy.counting.indices import compute_indices

    settings = read_settings()
    system = find_system(settings.count_system if name is None else name)
    counting = Counting(system, settings.deck_estimate, settings.rounding)
    hidden = as_json or not sys.stderr.isatty()
    with click.progressbar(length=_STEPS, label="Solving", file=sys.stderr, hidden=hidden) as bar:
        plays = compute_indices(
            table.rules, counting, lambda share: bar.update(round(share * _STEPS) - bar.pos)
        )[:top]
    if as_json:
        click.echo(json.dumps([_fields(play) for play in plays]))
    else:
        click.echo("\n".join([heading(table), *_listing(table, counting, plays)]))


def _fields(play: IndexPlay) -> dict[str, object]:
    return {
        "hand": play.row,
        "upcard": value_name(play.upcard),
        "index": play.index,
        "at_or_above": play.at_or_above,
        "below": play.below,
        "gain_pct": 100 * play.gain,
    }


def _listing(table: Preset, counting: Counting, plays: list[IndexPlay]) -> list[str]:
    from tui_blackjack.strategy.counting.count_spread import MOST_UNITS
    from tui_blackjack.strategy.counting.removal import betting_correlation, effects_of_removal

    system = counting.system
    if not plays:
        return [f"{system.title} changes no play at this table."]
    count = system.count_name + f", {_ROUNDED[counting.rounding]}" * system.balanced
    correlation = betting_correlation(system, effects_of_removal(table.rules))
    lines = [
        f"{system.title}, by the {count}. Betting correlation here: {correlation:.2f}",
        "",
        click.style("      hand       upcard  index  at or above  below         gain", bold=True),
    ]
    for rank, play in enumerate(plays, 1):
        hand = INSURANCE if play.row == INSURANCE else row_title(play.row)
        lines.append(
            f"{rank:>4}  {hand:<11}{value_name(play.upcard):^6}{format_count(play.index):>7}  "
            f"{play.at_or_above:<13}{play.below:<11}{play.gain:>7.4%}"
        )
    lines += [
        "",
        f"Gains are over the chart, as a share of the money bet, spreading 1 to {MOST_UNITS}.",
    ]
    if table.rules.shuffle == "continuous":
        lines.append(
            "They are for a cut card. This table's machine leaves next to nothing to gain."
        )
    return lines
