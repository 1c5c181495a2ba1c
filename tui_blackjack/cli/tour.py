"""`tui-blackjack tour`."""

from typing import Any

import click

from tui_blackjack.cli.options import plain_option, table_flags


@click.command("tour")
@click.option("--single", is_flag=True, help="One tournament, at your table or the one given.")
@table_flags
@plain_option
def command(single: bool, plain: bool, **flags: Any) -> None:
    """Play the tour: ten tournaments, from the plainest table to Spanish 21."""
    if not single and any(each not in (None, ()) for each in flags.values()):
        raise click.UsageError("the tour has its own tables; add --single to choose one")
    from tui_blackjack.cli.play import PlayOptions, open_plain_table, open_table, wants_plain

    if wants_plain(plain):
        from tui_blackjack.cli.plain_tournament import play_next_stop, play_single

        open_plain_table(PlayOptions(**flags), play_single if single else play_next_stop)
    else:
        open_table(PlayOptions(**flags), ("tournament" if single else "tour", {}))
