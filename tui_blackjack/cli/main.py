"""The `tui-blackjack` command."""

import gc
import os
from importlib import import_module
from typing import Any

import click

from tui_blackjack.cli.options import plain_option, table_flags
from tui_blackjack.cli.streams import standard_streams
from tui_blackjack.engine.errors import BlackjackError

# Each is the function `command` of the module of that name, imported only when it is wanted.
COMMANDS = (
    "advise",
    "chart",
    "daily",
    "drill",
    "edge",
    "export",
    "indices",
    "learn",
    "paths",
    "presets",
    "replay",
    "simulate",
    "stats",
    "tour",
)


class _BadInput(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"tui_blackjack.cli.{cmd_name}").command
        return command

    def main(self, *args: Any, **options: Any) -> Any:
        with standard_streams():
            return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BlackjackError as error:
            raise _BadInput(str(error)) from None


@click.group(cls=_Commands, invoke_without_command=True, subcommand_metavar="[COMMAND]")
@click.version_option(package_name="tui-blackjack", prog_name="tui-blackjack")
@table_flags
@click.option("--seats", type=click.IntRange(1, 9), metavar="N", help="Boxes of your own.")
@click.option("--bots", type=click.IntRange(0, 8), metavar="N", help="Computer players.")
@click.option("--theme", metavar="NAME", help="The colours.")
@click.option(
    "--pace",
    type=click.Choice(["instant", "fast", "normal", "slow"], case_sensitive=False),
    help="How quickly the cards come.",
)
@click.option("--seed", type=int, metavar="N", help="Deal the shoe that has this seed.")
@click.option("--cut", type=click.IntRange(0), metavar="N", help="With --seed: cards cut off.")
@click.option("--cards", metavar='"8S AH ..."', help="Deal these cards first.")
@plain_option
@click.pass_context
def main(context: click.Context, /, plain: bool, **flags: Any) -> None:
    """Play blackjack. With no command, this opens the table.

    Flags last for one run. With --seed or --cards it is a practice game, which is not saved.
    """
    # The matrices are small: more threads only cost time to start, and CPU while they spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if context.invoked_subcommand is None:
        gc.disable()  # loading leaves no garbage to look for
        from tui_blackjack.cli.play import PlayOptions, open_plain_table, open_table, wants_plain

        if wants_plain(plain):
            gc.enable()
            open_plain_table(PlayOptions(**flags))
        else:
            open_table(PlayOptions(**flags))  # it enables the collector once the app is made
    elif plain or any(value not in (None, ()) for value in flags.values()):
        raise click.UsageError(f"options go after the command: {context.invoked_subcommand} ...")
