"""`indices`: the plays that change with the count."""

from __future__ import annotations

import json
import sys
import textwrap
from typing import TYPE_CHECKING

import click

from tui_blackjack.cli.options import json_option, rule_options
from tui_blackjack.cli.table_heading import heading
from tui_blackjack.config.index_files import fields_of, index_csv
from tui_blackjack.config.indices import find_list, save_list
from tui_blackjack.config.settings import read_settings
from tui_blackjack.config.systems import find_system
from tui_blackjack.engine.cards import value_name
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.presets import Preset
from tui_blackjack.strategy.chart import row_title
from tui_blackjack.strategy.counting.index_choice import read_choice
from tui_blackjack.strategy.counting.index_plays import INSURANCE, IndexPlay, top_plays
from tui_blackjack.strategy.counting.published import ILLUSTRIOUS_18, ILLUSTRIOUS_CREDIT
from tui_blackjack.strategy.counting.systems import Counting, format_count

if TYPE_CHECKING:
    from tui_blackjack.strategy.counting.comparison import Comparison

_STEPS = 100
_ROUNDED = {"floor": "floored", "truncate": "truncated", "round": "rounded"}


@click.command("indices")
@click.option("--system", "name", metavar="NAME", help="A count system; yours if left out.")
@click.option("--top", type=click.IntRange(1), metavar="N", help="Only the first N.")
@click.option(
    "--indices",
    "chosen",
    metavar="N|NAME|FILE",
    help="Show this list, such as illustrious-18, and what it gives up.",
)
@click.option("--save", metavar="NAME", help="Keep the list under this name, as a file to edit.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, which --indices reads.")
@rule_options
@json_option
def command(
    name: str | None,
    top: int | None,
    chosen: str | None,
    save: str | None,
    as_csv: bool,
    table: Preset,
    as_json: bool,
) -> None:
    """List the plays that change with the count, the greatest gain first."""
    from tui_blackjack.strategy.counting.comparison import compare
    from tui_blackjack.strategy.counting.indices import compute_indices

    if as_csv and as_json:
        raise Unreadable("give --csv or --json, not both")
    settings, rules = read_settings(), table.rules
    system = find_system(settings.count_system if name is None else name)
    counting = Counting(system, settings.deck_estimate, settings.rounding).at(rules)
    choice = None if chosen is None else read_choice(chosen)
    listed = find_list(choice, system.name) if isinstance(choice, str) else None
    hidden = as_json or not sys.stderr.isatty()
    with click.progressbar(length=_STEPS, label="Solving", file=sys.stderr, hidden=hidden) as bar:
        plays = compute_indices(
            rules, counting, lambda share: bar.update(round(share * _STEPS) - bar.pos)
        )
    if isinstance(choice, int):
        plays = top_plays(plays, choice)
    shown = compare(rules, counting, (plays if listed is None else listed)[:top])
    if save is not None:
        click.echo(f"Saved as {save_list(save, shown.plays)}", err=True)
    if as_json:
        click.echo(json.dumps([fields_of(p) | {"gain_pct": 100 * p.gain} for p in shown.plays]))
    elif as_csv:
        click.echo(index_csv(shown.plays), nl=False)
    else:
        notes = [_given_up(shown)] * (choice is not None)
        notes += [f"These are {ILLUSTRIOUS_CREDIT}."] * (listed is ILLUSTRIOUS_18)
        click.echo("\n".join([heading(table), *_listing(table, counting, shown, notes)]))


def _listing(table: Preset, counting: Counting, shown: Comparison, notes: list[str]) -> list[str]:
    from tui_blackjack.strategy.counting.count_spread import MOST_UNITS
    from tui_blackjack.strategy.counting.removal import betting_correlation, effects_of_removal

    system = counting.system
    if not shown.plays and not notes:
        return [f"{system.title} changes no play at this table."]
    count = system.count_name + f", {_ROUNDED[counting.rounding]}" * system.balanced
    correlation = betting_correlation(system, effects_of_removal(table.rules))
    notes = [
        f"Gains are over the chart, as a share of the money bet, spreading 1 to {MOST_UNITS}.",
        "They are for a cut card. This table's machine leaves next to nothing to gain."
        * (table.rules.shuffle == "continuous"),
        *notes,
    ]
    return [
        f"{system.title}, by the {count}. Betting correlation here: {correlation:.2f}",
        *textwrap.wrap(system.short_deck_note(table.rules.decks), 79),
        "",
        click.style("      hand       upcard  index  at or above  below         gain", bold=True),
        *(_row(rank, play, shown.computed_index(play)) for rank, play in enumerate(shown.plays, 1)),
        "",
        *(line for note in notes for line in textwrap.wrap(note, 79)),
    ]


def _row(rank: int, play: IndexPlay, computed: int | None) -> str:
    hand = INSURANCE if play.row == INSURANCE else row_title(play.row)
    other = "" if computed in (None, play.index) else f"  computed {format_count(computed or 0)}"
    return (
        f"{rank:>4}  {hand:<11}{value_name(play.upcard):^6}{format_count(play.index):>7}  "
        f"{play.at_or_above:<13}{play.below:<10}{play.gain:>z8.4%}{other}"
    )


def _given_up(shown: Comparison) -> str:
    return (
        f"This list gains {shown.gain:z.4%}, and gives up {shown.given_up:.4%} against all"
        f" {len(shown.computed)} computed plays."
    )
