import re
import string
from itertools import combinations
from random import Random

import pytest
from textual.keys import format_key

from tui_blackjack.config.keymap import (
    ACTIONS,
    FIRST_ACTIONS,
    SIGNS,
    check_keys,
    key_label,
    keys_for,
)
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


F_KEYS = [f"f{number}" for number in range(1, 13)]


def test_a_later_action_gives_way_to_an_f_key_and_then_to_the_menu():
    keys = keys_for(check_keys({"hit": "z", "stand": "f12"}))
    assert (keys["hit"], keys["why"]) == (("z",), ("f11",))
    keys = keys_for(check_keys({"quit": ["z", *F_KEYS]}))
    assert key_label(keys["why"][0]) == "Menu"


def test_no_later_key_displaces_any_key_that_was_free_in_the_first_release():
    rng, first = Random(1), sorted(FIRST_ACTIONS)
    later = [key for name in ACTIONS if name not in first for key in ACTIONS[name].keys]
    pool = [*string.ascii_lowercase, *string.digits, *SIGNS, *F_KEYS, *later * 5]
    for _ in range(150):
        held, own = {name: ACTIONS[name].keys for name in first}, {}
        for name in rng.sample(first, rng.randint(1, 20)):
            rivals = [each for each in first if ACTIONS[each].contexts & ACTIONS[name].contexts]
            free = [key for key in pool if not any(key in held[each] for each in rivals)]
            own[name] = list(
                dict.fromkeys(rng.choices(free or held[name], k=rng.choice([1, 2, 12])))
            )
            held[name] = tuple(own[name])
        keys = keys_for(check_keys(own))
        assert {name: keys[name] for name in first} == held
        assert all(keys.values())
        for one, other in combinations(ACTIONS, 2):
            if ACTIONS[one].contexts & ACTIONS[other].contexts:
                assert not {*keys[one]} & {*keys[other]}
