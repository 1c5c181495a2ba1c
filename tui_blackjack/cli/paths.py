"""`paths`: where the player's files are."""

import json

import click

from tui_blackjack.cli.options import json_option
from tui_blackjack.config import paths
from tui_blackjack.storage.database import database_path


@click.command("paths")
@json_option
def command(as_json: bool) -> None:
    """Show where the settings, your own files and the saved game are kept."""
    places = {
        "settings": paths.settings_file(),
        "tables": paths.tables_dir(),
        "themes": paths.themes_dir(),
        "systems": paths.systems_dir(),
        "indices": paths.indices_dir(),
        "saved_game": database_path(),
    }
    if as_json:
        click.echo(json.dumps({name: str(path.absolute()) for name, path in places.items()}))
        return
    for name, path in places.items():
        click.echo(f"{name.replace('_', ' '):<12}{path.absolute()}")
