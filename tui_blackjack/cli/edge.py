"""`edge`: the house edge."""

import json

import click

from tui_blackjack.cli.rule_options import json_option, rule_options
from tui_blackjack.cli.table_heading import heading
from tui_blackjack.engine.presets import Preset


@click.command("edge")
@rule_options
@json_option
def command(table: Preset, as_json: bool) -> None:
    """Show the exact house edge, off a fresh shoe."""
    from tui_blackjack.strategy.exact.solver import solve

    solution = solve(table.rules)
    optimal, basic = 100 * solution.optimal_edge, 100 * solution.basic_edge
    if as_json:
        click.echo(json.dumps({"optimal_pct": optimal, "basic_pct": basic}))
        return
    click.echo(heading(table))
    click.echo("House edge off a fresh shoe, as a share of the first bet:")
    click.echo(f"  {basic:z6.3f}%  basic play, by the chart")
    click.echo(f"  {optimal:z6.3f}%  optimal play, by the exact cards of each hand")
    if optimal < 0:
        click.echo("A negative edge is the player's.")
