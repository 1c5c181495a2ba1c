"""What a player can do at the table: the controller offers these, and a front end runs them."""

from collections.abc import Callable
from dataclasses import dataclass

from tui_blackjack.game.outputs import Outputs


@dataclass(frozen=True)
class Command:
    name: str  # an action in config/keymap.py, which gives its keys
    label: str  # empty for one that is not advertised
    run: Callable[[], Outputs | None]
    why_not: str | None = None  # set when it cannot be done now
    commits: bool = False  # it deals or plays, so a held or early key must not run it
    lesser: bool = False
    wanted: bool = False  # this table or player calls for it, so it is never left to the menu


def lesser(
    name: str,
    label: str,
    run: Callable[[], Outputs | None],
    why_not: str | None,
    *,
    wanted: bool = False,
) -> Command:
    """A command that is shown less prominently, and only while it applies."""
    return Command(name, "" if why_not else label, run, why_not, lesser=True, wanted=wanted)


def unavailable(name: str, why_not: str) -> Command:
    return Command(name, "", lambda: None, why_not)


def unless(applies: object, why_not: str) -> str | None:
    """A command's `why_not`, which is None while it applies."""
    return None if applies else why_not
