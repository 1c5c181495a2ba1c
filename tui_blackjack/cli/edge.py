"""`edge`: the house edge."""

import json
from pathlib import Path

import click

from tui_blackjack.cli.options import chart_option, json_option, rule_options
from tui_blackjack.cli.table_heading import heading
from tui_blackjack.config.chart_files import read_chart
from tui_blackjack.engine.money import dollars, format_money
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.rules import Rules
from tui_blackjack.simulation.plan import Stakes
from tui_blackjack.strategy.side_bets import side_edges


@click.command("edge")
@rule_options
@chart_option
@json_option
def command(table: Preset, chart_file: Path | None, as_json: bool) -> None:
    """Show the house edge: as the table is dealt, and exactly off a fresh shoe."""
    from tui_blackjack.strategy.exact.solver import solve
    from tui_blackjack.strategy.long_run import dealt_edge

    rules = table.rules
    solution = solve(rules)
    edges = {"optimal": solution.optimal_edge, "basic": solution.basic_edge}
    if chart_file:
        edges["chart"] = solution.price(read_chart(chart_file, solution.chart))
    edges["dealt"] = dealt_edge(rules)
    if as_json:
        side = {key: 100 * edge for key, edge in side_edges(rules).items()}
        fields = {f"{key}_pct": 100 * edge for key, edge in edges.items()}
        click.echo(json.dumps(fields | {"side_bets": side}))
        return
    lines = [heading(table), "House edge, as a share of the first bet:"]
    if rules.shuffle == "cut-card":
        lines += [
            f"  {edges['dealt']:z7.2%}  by the chart as this table is dealt, cut card included",
            "Off a fresh shoe, exactly:",
        ]
    lines += [
        _line(edges["basic"], "basic play, by the chart"),
        _line(edges["optimal"], "optimal play, by the exact cards of each hand"),
    ]
    if chart_file:
        more = 100 * (edges["chart"] - edges["basic"])
        lines.append(_line(edges["chart"], f"your own chart ({more:+z.3f} against basic play)"))
    if min(edges.values()) < 0:
        lines.append("A negative edge is the player's.")
    if rules.side_bets:
        lines += _side_bets(rules, edges["dealt"])
    click.echo("\n".join(lines))


def _line(edge: float, words: str) -> str:
    return f"  {100 * edge:z6.3f}%  {words}"


def _side_bets(rules: Rules, main_edge: float) -> list[str]:
    """Each side bet's edge, and its cost an hour beside the main bet's."""
    bet, rounds = dollars(rules.min_bet), Stakes.rounds_an_hour
    edges = {rules.side_bets[key].bet.title: edge for key, edge in side_edges(rules).items()}
    lines = ["", f"Side bets, at {format_money(bet)} on each for {rounds} rounds an hour:"]
    for title, edge in (edges | {"The main bet": main_edge}).items():
        hourly = format_money(round(abs(edge) * bet * rounds))
        cost = f"costs {hourly} an hour" if edge >= 0 else f"favours you, by {hourly} an hour"
        lines.append(_line(edge, f"{title} {cost}"))
    return lines
