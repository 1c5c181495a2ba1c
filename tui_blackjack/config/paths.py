"""Where the player's files live. Nothing here creates a folder."""

import os
from pathlib import Path

APP_NAME = "tui-blackjack"
HOME_VARIABLE = "TUI_BLACKJACK_HOME"


def _chosen_home() -> Path | None:
    """The one folder for everything, if the player has named one."""
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser() if home else None


def config_dir() -> Path:
    """Settings, and the player's own tables, themes and count systems."""
    if home := _chosen_home():
        return home
    from platformdirs import user_config_path

    return user_config_path(APP_NAME, appauthor=False)


def data_dir() -> Path:
    """The saved game."""
    if home := _chosen_home():
        return home
    from platformdirs import user_data_path

    return user_data_path(APP_NAME, appauthor=False)


def settings_file() -> Path:
    return config_dir() / "settings.toml"


def tables_dir() -> Path:
    return config_dir() / "tables"


def themes_dir() -> Path:
    return config_dir() / "themes"


def systems_dir() -> Path:
    return config_dir() / "systems"


def indices_dir() -> Path:
    return config_dir() / "indices"


def cards_dir() -> Path:
    """Cards to print, where a browser can find them."""
    if home := _chosen_home():
        return home / "cards"
    from platformdirs import user_documents_path

    return user_documents_path() / APP_NAME


def index_cache_file() -> Path:
    """Index plays that have been worked out. It can be deleted at any time."""
    if home := _chosen_home():
        return home / "computed-indices.json"
    from platformdirs import user_cache_path

    return user_cache_path(APP_NAME, appauthor=False) / "computed-indices.json"
