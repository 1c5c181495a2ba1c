"""`tui-blackjack drill`."""

from typing import Any

import click
from click.shell_completion import CompletionItem

from tui_blackjack.cli.options import table_flags
from tui_blackjack.practice.catalogue import DRILLS, find_drill

_LISTING = "\b\nDrills:\n" + "\n".join(
    f"  {drill.name:<13}{drill.title}" for drill in DRILLS.values()
)


def _names(context: click.Context, param: click.Parameter, start: str) -> list[CompletionItem]:
    return [CompletionItem(name) for name in DRILLS if name.startswith(start)]


@click.command("drill", epilog=_LISTING)
@click.argument("name", required=False, shell_complete=_names)
@table_flags
def command(name: str | None, **flags: Any) -> None:
    """Open practice, or go straight to the drill NAME."""
    drill = None if name is None else find_drill(name).name
    from tui_blackjack.cli.play import PlayOptions, open_table

    open_table(PlayOptions(**flags), ("practice", {"drill": drill}))
