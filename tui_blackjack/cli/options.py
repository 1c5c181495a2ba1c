"""The options that several commands share."""

from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tui_blackjack.engine.errors import Unreadable, quoted
from tui_blackjack.engine.money import DOLLAR, parse_whole_dollars
from tui_blackjack.engine.reading import plain_key

if TYPE_CHECKING:  # the rules load only once a command needs them
    from tui_blackjack.engine.presets import Preset

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
plain_option = click.option(
    "--plain", is_flag=True, help="Play line by line, as for a screen reader."
)
chart_option = click.option(
    "--chart",
    "chart_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Your own chart, in the CSV that `chart` writes. Rows left out are the table's.",
)


class WholeDollars(click.IntRange):
    """An option's amount, such as `25`, `$10,000` or `1k`, as a number of dollars."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(parse_whole_dollars(str(value)) // DOLLAR, param, ctx)
        except Unreadable as error:
            self.fail(str(error), param, ctx)


def chosen_table(
    preset: str | None,
    rules_file: Path | None,
    changes: Iterable[str],
    usual: "Preset | None" = None,
) -> "Preset":
    """The table that the options ask for, starting from `usual` or the player's current one."""
    from tui_blackjack.config.tables import current_table, find_table, read_rules_file, with_rules

    if preset is not None and rules_file is not None:
        raise Unreadable("give --preset or --rules, not both")
    if preset is not None:
        table = find_table(preset)
    elif rules_file is not None:
        table = read_rules_file(rules_file)
    elif usual is not None:
        table = usual
    else:
        from tui_blackjack.config.settings import read_settings

        table = current_table(read_settings(with_table=True))
    return with_rules(table, table.rules.changed(dict(map(_change, changes))))


def table_flags(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options, and pass them as they were typed: `preset`, `rules_file`, `changes`."""
    options = (
        click.option("--preset", metavar="NAME", help="A preset, or one of your own tables."),
        click.option(
            "--rules",
            "rules_file",
            type=click.Path(path_type=Path, readable=False),
            metavar="FILE",
            help="A TOML file of house rules.",
        ),
        click.option(
            "--set",
            "changes",
            multiple=True,
            metavar="KEY=VALUE",
            help="Change a rule; repeatable.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


def rule_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add --preset, --rules and --set, and pass what they choose as `table`."""

    @wraps(command)
    def with_table(
        *args: Any, preset: str | None, rules_file: Path | None, changes: tuple[str], **kwargs: Any
    ) -> Any:
        return command(*args, table=chosen_table(preset, rules_file, changes), **kwargs)

    return table_flags(with_table)


def _change(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise Unreadable(f"--set takes KEY=VALUE, such as decks=2, not {quoted(text)}")
    return plain_key(key), value.strip().strip("\"'")
