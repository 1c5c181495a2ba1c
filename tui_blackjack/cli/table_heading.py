"""The first lines of an answer about one table."""

import textwrap

import click

from tui_blackjack.engine.presets import Preset
from tui_blackjack.game.placard import at_a_glance


def heading(table: Preset) -> str:
    rules = textwrap.fill(", ".join(at_a_glance(table.rules)), width=79)
    return f"{click.style(table.title, bold=True)}\n{rules}\n"
