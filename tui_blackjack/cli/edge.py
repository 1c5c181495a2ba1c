"""`edge`: the house edge."""

import json

import click

from tui_blackjack.cli.rule_options import json_option, rule_options
from tui_blackjack.cli.table_heading import heading
from tui_blackjack.engine.money import dollars, format_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.rules import Rules
from tui_blackjack.simulation.plan import Stakes
from tui_blackjack.strategy.side_bets import side_edges


@click.command("edge")
@rule_options
@json_option
def command(table: Preset, as_json: bool) -> None:
    """Show the house edge as dealt, and exactly off a fresh shoe."""
    from tui_blackjack.strategy.exact.solver import solve
    from tui_blackjack.strategy.long_run import dealt_edge

    solution = solve(table.rules)
    optimal, basic = 100 * solution.optimal_edge, 100 * solution.basic_edge
    dealt = 100 * dealt_edge(table.rules)
    if as_json:
        side = {key: 100 * edge for key, edge in side_edges(table.rules).items()}
        edges = {"optimal_pct": optimal, "basic_pct": basic, "dealt_pct": dealt}
        click.echo(json.dumps(edges | {"side_bets": side}))
        return
    click.echo(heading(table))
    click.echo("House edge, as a share of the first bet:")
    if table.rules.shuffle == "cut-card":
        click.echo(f"  {dealt:z6.2f}%  by the chart as this table is dealt, cut card included")
        click.echo("Off a fresh shoe, exactly:")
    click.echo(f"  {basic:z6.3f}%  basic play, by the chart")
    click.echo(f"  {optimal:z6.3f}%  optimal play, by the exact cards of each hand")
    if optimal < 0:
        click.echo("A negative edge is the player's.")
    if table.rules.side_bets:
        click.echo("\n".join(_side_bets(table.rules, dealt / 100)))


def _side_bets(rules: Rules, main_edge: float) -> list[str]:
    """Each side bet's edge, and its cost an hour beside the main bet's."""
    bet, rounds = dollars(rules.min_bet), Stakes.rounds_an_hour
    edges = {rules.side_bets[key].bet.title: edge for key, edge in side_edges(rules).items()}
    lines = ["", f"Side bets, at {format_money(bet)} on each for {rounds} rounds an hour:"]
    for title, edge in (edges | {"The main bet": main_edge}).items():
        hourly = format_money(round(abs(edge) * bet * rounds))
        cost = f"costs {hourly} an hour" if edge >= 0 else f"favours you, by {hourly} an hour"
        lines.append(f"  {100 * edge:z6.3f}%  {title} {cost}")
    return lines
