"""`tui-blackjack daily`."""

from datetime import date, datetime
from functools import partial

import click

from tui_blackjack.cli.options import plain_option


@click.command("daily")
@click.option(
    "--date",
    "given",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="An earlier day's shoe.",
)
@plain_option
def command(given: datetime | None, plain: bool) -> None:
    """Play today's tournament, which is the same for everyone. The first try counts."""
    from tui_blackjack.cli.play import PlayOptions, open_plain_table, open_table, wants_plain
    from tui_blackjack.tournament.contests import daily_contest

    contest = daily_contest(given.date() if given else date.today())
    if wants_plain(plain):
        from tui_blackjack.cli.plain_tournament import play_contest

        open_plain_table(PlayOptions(), partial(play_contest, contest))
    else:
        open_table(PlayOptions(), ("daily", {"day": contest.day}))
