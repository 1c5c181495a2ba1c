"""`tui-blackjack learn`."""

from typing import Any

import click

from tui_blackjack.cli.options import table_flags


@click.command("learn")
@table_flags
def command(**flags: Any) -> None:
    """Learn blackjack, from the first card to counting."""
    from tui_blackjack.cli.play import PlayOptions, open_table

    open_table(PlayOptions(**flags), ("learn", {}))
