"""Every action that has a key, and the check on a player's own bindings.

Keys go by Textual's names. Several keys for one action are written with commas between them.
"""

import re
import string
import unicodedata
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from tui_blackjack.config.pages import PAGES
from tui_blackjack.engine.errors import Unreadable, quoted, unknown
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.reading import plain_key

BETTING, PLAYING, OFFERS = (frozenset({each}) for each in ("betting", "playing", "offers"))
_AT_THE_TABLE = BETTING | PLAYING | OFFERS
ALWAYS = _AT_THE_TABLE | {"always"}


class Action(NamedTuple):
    keys: tuple[str, ...]
    label: str
    contexts: frozenset[str]  # two actions may share a key if they share no context
    about: str = ""  # its line in the table's menu, if it has one


ACTIONS = {
    "hit": Action(("h",), "Hit", PLAYING),
    "stand": Action(("s",), "Stand", PLAYING),
    "double": Action(("d",), "Double", PLAYING | OFFERS),
    "split": Action(("p",), "Split", PLAYING | OFFERS),
    "surrender": Action(("r",), "Surrender", PLAYING | OFFERS),
    "hint": Action(("a",), "Hint", PLAYING | OFFERS, "The best play for this hand"),
    "values": Action(("v",), "Values", _AT_THE_TABLE, "What each play is worth"),
    "why": Action(("z",), "Why", _AT_THE_TABLE, "The reasons for the best play"),
    "insure": Action(("i",), "Insure", OFFERS),
    "even_money": Action(("e",), "Even money", OFFERS),
    "decline": Action(("n",), "No", BETTING | OFFERS),
    "deal": Action(("enter", "space"), "Deal", BETTING),
    "chip_1": Action(("1",), "$1 chip", BETTING),
    "chip_5": Action(("2",), "$5 chip", BETTING),
    "chip_25": Action(("3",), "$25 chip", BETTING),
    "chip_100": Action(("4",), "$100 chip", BETTING),
    "chip_500": Action(("5",), "$500 chip", BETTING),
    "undo": Action(("backspace",), "Take a chip back", BETTING, "Undo the last chip"),
    "clear": Action(("c",), "Clear", BETTING),
    "repeat": Action(("l",), "Last bet", BETTING, "Put the last round's bets back"),
    "double_bet": Action(("plus", "equals_sign"), "Double the bet", BETTING, "Bet twice as much"),
    "halve_bet": Action(("minus",), "Halve the bet", BETTING, "Bet half as much"),
    "side": Action(("f",), "Side bet", BETTING, "Send your chips to a side bet, and back"),
    "pays": Action(
        ("dollar_sign",), "Pay table", _AT_THE_TABLE, "What the side bets pay, and what they cost"
    ),
    "amount": Action(("b",), "Type an amount", _AT_THE_TABLE, "Bet, or double or insure for less"),
    "previous": Action(("left",), "Box to the left", BETTING | OFFERS, "Bet behind another player"),
    "next": Action(("right",), "Box to the right", BETTING | OFFERS),
    "bettor": Action(("up", "down"), "Switch bettor", BETTING, "Whose chips go on this box"),
    "watch": Action(("w",), "Watch a round", BETTING, "Sit out while the cards are dealt"),
    "second_box": Action(("asterisk",), "Second box", BETTING, "Go between one hand and two"),
    "new_shoe": Action(("ctrl+n",), "New shoe", BETTING, "Leave these cards for a fresh shuffle"),
    "seating": Action(("t",), "Seats", BETTING, "More boxes, friends and computer players"),
    "bet_least": Action(("0",), "Least bet (tournament)", BETTING),
    "bet_most": Action(("9",), "Most bet (tournament)", BETTING),
    "bet_needed": Action(("i",), "Bet by the standings (tournament)", BETTING),
    "call": Action(("e",), "Call a dealer's error (rehearsal)", BETTING),
    **{
        name: Action((page.key,), name.capitalize(), ALWAYS)
        for name, page in PAGES.items()
        if page.key
    },
    "count": Action(("k",), "Count", ALWAYS, "The running and true count, if you count cards"),
    "quit": Action(("q",), "Quit", ALWAYS),
}

# The actions of 1.0.0. A later one gives up its key if a player's own bindings have taken it.
FIRST_ACTIONS = frozenset({
    "hit", "stand", "double", "split", "surrender", "hint", "values", "insure", "even_money",
    "decline", "deal", "chip_1", "chip_5", "chip_25", "chip_100", "chip_500", "undo", "clear",
    "repeat", "amount", "previous", "next", "bettor", "watch", "seating", "settings", "chart",
    "practice", "progress", "history", "simulate", "help", "count", "quit",
})  # fmt: skip
_NO_KEY = "menu:"  # before an action's name, it makes a key that only a click can press

# Textual names a sign as Unicode does, but for these.
_SHORT_NAMES = {"/": "slash", "\\": "backslash", "@": "at", "-": "minus", "+": "plus",
                "_": "underscore"}  # fmt: skip
SIGNS = {
    _SHORT_NAMES.get(sign) or plain_key(unicodedata.name(sign)).replace(" ", "_"): sign
    for sign in string.punctuation
}
_MOVING = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "enter", "space")
_F_KEYS = tuple(f"f{number}" for number in range(1, 13))
_NAMED = (
    *_MOVING,
    *("backspace", "delete", "insert"),
    *_F_KEYS,
    # The other control keys are taken, or reach a program as Backspace, Tab or Enter.
    *(f"ctrl+{letter}" for letter in "abdefgklnorstuvwxy"),
    *SIGNS,
)
_RESERVED = {
    "escape": "goes back",
    "tab": "moves the focus",
    "ctrl+c": "quits",
    "ctrl+q": "quits",
    "ctrl+p": "opens the command palette",
}
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


def action_for(play: Play) -> str:
    """The name of the action that makes a play. The first hand of a split is at the right."""
    rides = {Play.RIDE_FIRST: "next", Play.RIDE_SECOND: "previous"}
    return rides.get(play) or plain_key(play)


def key_label(key: str) -> str:
    """A key as a person reads it: `H`, `?`, `Ctrl+S`."""
    if key.startswith(_NO_KEY):
        return "Menu"
    return SIGNS.get(key) or _ARROWS.get(key) or key.title()


def keys_for(overrides: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Every action's keys.

    One whose usual keys the player has taken gets the last free F key, or else only the menu.
    """
    keys = {
        name: tuple(overrides[name].split(",")) if name in overrides else action.keys
        for name, action in ACTIONS.items()
    }
    for name, action in ACTIONS.items():
        if name not in FIRST_ACTIONS and name not in overrides:
            rivals = (n for n in keys if n != name and ACTIONS[n].contexts & action.contexts)
            taken = {key for rival in rivals for key in keys[rival]}
            spare = [_NO_KEY + name, *(key for key in _F_KEYS if key not in taken)][-1:]
            keys[name] = tuple([key for key in action.keys if key not in taken] or spare)
    return keys


def check_keys(overrides: Mapping[str, object]) -> dict[str, str]:
    """The overrides in their plain spelling. A clash or an unknown name is refused."""
    checked = {}
    for written, value in overrides.items():
        name = plain_key(written)
        if name not in ACTIONS:
            raise unknown("action", written, ACTIONS)
        keys = tuple(dict.fromkeys(_read_key(name, each) for each in _listed(value)))
        if not keys:
            raise Unreadable(f"{name} needs a key")
        if keys != ACTIONS[name].keys:
            checked[name] = ",".join(keys)
    for (one, keys), (other, other_keys) in combinations(keys_for(checked).items(), 2):
        shared = [key for key in keys if key in other_keys]
        if shared and ACTIONS[one].contexts & ACTIONS[other].contexts:
            raise Unreadable(f"{key_label(shared[0])} cannot be the key of both {one} and {other}")
    return checked


def _listed(value: object) -> list[str]:
    if isinstance(value, list):
        return [str(each) for each in value]
    text = str(value)
    return [text] if len(text) == 1 else re.findall(r"[^,\s]+", text)


def _read_key(action: str, written: str) -> str:
    spellings = {sign: name for name, sign in (SIGNS | _ARROWS).items()}
    spellings |= {" ": "space", "esc": "escape", "return": "enter"}
    key = spellings.get(written.lower(), written.strip().lower())
    if key in _RESERVED:
        raise Unreadable(f"{action} cannot have {key_label(key)}, which always {_RESERVED[key]}")
    if key in _MOVING and ACTIONS[action].contexts == ALWAYS:
        raise Unreadable(f"{action} cannot have {key_label(key)}, which other screens need")
    if key in _NAMED or (len(key) == 1 and key.isalnum()):
        return key
    from difflib import get_close_matches

    near = get_close_matches(key[:80], _NAMED, n=1, cutoff=0.75)
    advice = f"did you mean {near[0]!r}?" if near else "use a letter, digit, sign, arrow or F key"
    raise Unreadable(f"unknown key {quoted(written)} for {action}; {advice}")
