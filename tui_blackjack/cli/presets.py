"""`presets`: the tables, their rules and their edges."""

import io
import json
import shutil
import signal
import sys
import textwrap
from multiprocessing import Pool

import click

from tui_blackjack.cli.options import json_option
from tui_blackjack.config.tables import all_tables
from tui_blackjack.engine.presets import Preset
from tui_blackjack.game.placard import at_a_glance, limits
from tui_blackjack.simulation.plan import all_cores

_INDENT = " " * 4
_MOST_PROCESSES = 4  # each takes about 70 MiB


@click.command("presets")
@json_option
def command(as_json: bool) -> None:
    """List the presets and your own tables, with their rules and house edges."""
    notices: list[str] = []
    tables = all_tables(notices).values()
    for notice in notices:
        click.echo(notice, err=True)
    # The solver holds the interpreter so much that two threads are slower than one.
    with Pool(min(all_cores(), _MOST_PROCESSES), _keep_quiet) as pool:
        if as_json:
            click.echo(json.dumps(list(pool.imap(_fields, tables))))
            return
        for entry in pool.imap(_entry, tables):
            click.echo(entry)
    click.echo("Edges are the house's, against basic strategy, as the table is dealt.")


def _keep_quiet() -> None:
    """Ctrl-C is for the main process, and so are errors. If that is killed, the rest just end."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stderr = io.StringIO()


def _fields(table: Preset) -> dict[str, object]:
    from tui_blackjack.strategy.exact.solver import solve
    from tui_blackjack.strategy.long_run import dealt_edge
    from tui_blackjack.strategy.side_bets import side_edges

    solution = solve(table.rules)
    return {
        "name": table.name,
        "title": table.title,
        "description": table.description,
        "rules": table.rules.as_dict(),
        "optimal_pct": 100 * solution.optimal_edge,
        "basic_pct": 100 * solution.basic_edge,
        "dealt_pct": 100 * dealt_edge(table.rules),
        "side_bets": {key: 100 * edge for key, edge in side_edges(table.rules).items()},
    }


def _entry(table: Preset) -> str:
    from tui_blackjack.strategy.long_run import dealt_edge

    width = max(40, min(shutil.get_terminal_size().columns, 100) - 1)
    name = click.style(f"{table.name:<20}", bold=True)
    lines = [f"{name} edge {dealt_edge(table.rules):.2%}   bets {limits(table.rules)}"]
    about = f"{table.title}: {table.description}" if table.description else table.title
    for words in (about, ", ".join(at_a_glance(table.rules))):
        lines += textwrap.wrap(words, width, initial_indent=_INDENT, subsequent_indent=_INDENT)
    return "\n".join(lines) + "\n"
