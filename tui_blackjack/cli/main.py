"""The `tui-blackjack` command."""

from importlib import import_module
from typing import Any

import click

from tui_blackjack.engine.errors import BlackjackError

# Each is the function `command` of the module of that name, imported only when it is wanted.
COMMANDS = (
    "advise",
    "chart",
    "drill",
    "edge",
    "export",
    "indices",
    "paths",
    "presets",
    "replay",
    "simulate",
    "stats",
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

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BlackjackError as error:
            raise _BadInput(str(error)) from None


@click.group(cls=_Commands, invoke_without_command=True)
def main() -> None:
    """Play blackjack."""
