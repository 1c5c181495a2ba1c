"""The manual's tables are the declarations, and its example files work.

After changing a declaration, paste the table that the failure prints.
"""

import re
from pathlib import Path

import pytest

from tui_blackjack.config.keymap import ACTIONS, ALWAYS, key_label
from tui_blackjack.config.preferences import PREFERENCES, Settings
from tui_blackjack.config.settings import read_settings
from tui_blackjack.config.systems import find_system
from tui_blackjack.config.tables import find_table
from tui_blackjack.config.themes import COLOURS, all_themes, load_theme
from tui_blackjack.engine.presets import PRESETS
from tui_blackjack.engine.rules import RULES, STANDARD
from tui_blackjack.engine.side_bets import SIDE_BETS
from tui_blackjack.game.placard import at_a_glance, limits
from tui_blackjack.strategy.long_run import dealt_edge

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "".join(page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md")))


def table(headings, rows):
    lines = [f"| {' | '.join(cells)} |" for cells in (headings.split(", "), *rows)]
    return "\n".join([lines[0], "|---" * len(headings.split(", ")) + "|", *lines[1:]])


def written(value):
    return f'`"{value}"`' if isinstance(value, str) else f"`{str(value).lower()}`"


def values(declared):
    if declared.side_bet:
        common = (f"{written(pays)} ({name})" for name, pays in declared.side_bet.common.items())
        return ", ".join([written("none"), *common, "or any pay table"])
    if declared.bounds:
        return "{:,} to {:,}".format(*declared.bounds)
    numbers = [each for each in declared.choices if type(each) is int]
    words = [
        written(each) + f" ({said})" * (isinstance(each, str) and said.replace(" to ", ":") != each)
        for each, said in declared.choices.items()
        if each not in numbers
    ]
    return ", ".join([f"{numbers[0]} to {numbers[-1]}", *words] if numbers else words) or "text"


def declared_table(declarations, defaults):
    rows = (
        (f"`{key}`", values(each), written(getattr(defaults, key)), f"{each.label}. {each.help}")
        for key, each in declarations.items()
    )
    return table("key, values, default, meaning", rows)


def tables():
    presets = (
        (f"`{name}`", f"{dealt_edge(rules):.2%}", ", ".join(at_a_glance(rules)), limits(rules))
        for name, rules in ((name, each.rules) for name, each in PRESETS.items())
    )
    keys = (
        (
            f"`{name}`",
            " ".join(f"`{key_label(key)}`" for key in action.keys),
            action.label,
            "always" if action.contexts == ALWAYS else ", ".join(sorted(action.contexts)),
        )
        for name, action in ACTIONS.items()
    )
    side_bets = (
        (bet.title, bet.goes_by.value, " / ".join(line.name for line in bet.lines))
        for bet in SIDE_BETS.values()
    )
    themes = ((f"`{name}`", each.title) for name, each in all_themes([]).items())
    return {
        "PRESETS": table("name, edge, rules, bets", presets),
        "RULES": declared_table(RULES, STANDARD),
        "SIDE_BETS": table("bet, goes by, lines from the top", side_bets),
        "PREFERENCES": declared_table(PREFERENCES, Settings()),
        "KEYS": table("action, usual key, does, applies", keys),
        "THEMES": table("name, title", themes),
    }


@pytest.mark.parametrize("name", ["PRESETS", "RULES", "SIDE_BETS", "PREFERENCES", "KEYS", "THEMES"])
def test_the_manual_has_each_table_as_declared(name):
    expected = tables()[name]
    if f"\n\n{expected}\n\n" not in MANUAL:
        pytest.fail(f"The manual should say:\n\n{expected}", pytrace=False)


def test_the_manual_names_every_colour():
    assert [colour for colour in COLOURS if f"`{colour}`" not in MANUAL] == []


def test_the_example_files_work(home):
    for name, text in re.findall(r"```toml\n# (\S+)\n(.*?)```", MANUAL, re.S):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, encoding="utf-8")
    assert find_table("Riverboat, upper deck").rules.min_bet == 25
    assert (read_settings().rules.decks, read_settings().keys["deal"]) == (6, "enter,f2")
    assert load_theme("teal").rail == load_theme("dark").rail
    assert find_system("ace-five").balanced
