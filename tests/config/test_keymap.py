import re

import pytest
from textual.keys import format_key

from tui_blackjack.config.keymap import ACTIONS, SIGNS, check_keys, key_label, keys_for
from tui_blackjack.engine.errors import Unreadable


@pytest.mark.parametrize(
    ("written", "keys"),
    [
        ("J", ("j",)),
        ("/", ("slash",)),
        (",", ("comma",)),
        ("é", ("é",)),
        (7, ("7",)),
        ("Up, Ctrl+D", ("up", "ctrl+d")),
        (["F2", "+", "f2"], ("f2", "plus")),
        ("space", ("space",)),  # it deals too, but never at the same moment
    ],
)
def test_keys_are_read_as_people_write_them(written, keys):
    assert keys_for(check_keys({"Hit": written}))["hit"] == keys


def test_two_keys_can_be_swapped():
    assert check_keys({"hit": "s", "stand": "h"}) == {"hit": "s", "stand": "h"}


def test_the_keys_as_shown_read_back_as_the_defaults():
    shown = {name: ", ".join(map(key_label, action.keys)) for name, action in ACTIONS.items()}
    assert check_keys(shown) == {}


def test_signs_have_the_names_that_textual_gives_them():
    assert {name: format_key(name) for name in SIGNS} == SIGNS


@pytest.mark.parametrize(
    ("overrides", "complaint"),
    [
        ({"hit": "s"}, "S cannot be the key of both hit and stand"),
        ({"clear": "q"}, "Q cannot be the key of both clear and quit"),
        ({"hitt": "j"}, "unknown action 'hitt'; did you mean 'hit'?"),
        ({"hit": "spase"}, "unknown key 'spase' for hit; did you mean 'space'?"),
        ({"hit": "Esc"}, "hit cannot have Escape, which always goes back"),
        ({"help": "pageup"}, "which other screens need"),
        ({"hit": ""}, "hit needs a key"),
    ],
)
def test_a_clash_or_an_unknown_key_is_refused_by_name(overrides, complaint):
    with pytest.raises(Unreadable, match=re.escape(complaint)):
        check_keys(overrides)
