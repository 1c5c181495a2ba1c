"""The fields of the settings screen, made from the declarations of rules, preferences and keys."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from math import inf
from typing import Any

from tui_blackjack.config.keymap import ACTIONS, check_keys, key_label, keys_for
from tui_blackjack.config.preferences import PREFERENCES
from tui_blackjack.engine.rules import RULES, Rule, RuleValue
from tui_blackjack.game.placard import value_words
from tui_blackjack.ui.settings.draft import Draft
from tui_blackjack.ui.widgets.form import Field
from tui_blackjack.ui.widgets.index_field import index_field

# What the arrow keys step through. Any other value can be typed.
_SHARES = tuple(percent / 100 for percent in range(0, 101, 5))
_NUMBERS = (0, 1, 2, 3, 5, 10, 15, 18, 20, 25, 50, 100, 200, 300, 500, 1000, 2000, 2500, 3000,
            5000, 10_000, 25_000, 50_000, 100_000, 1_000_000)  # fmt: skip
_RAMPS = ("", "1:1,2:2,3:4", "1:1,2:2,3:4,4:6,5:8", "1:1,2:4,3:8,4:10,5:12")
_NAMED = ("theme", "count_system")
_FIRST_KEY_OF = {"hit": "Playing", "insure": "Offers", "deal": "Betting", "settings": "Always"}


def rule_fields(draft: Draft) -> Iterator[Field]:
    rules = draft.now.rules

    def read(key: str, value: object) -> Any:
        return getattr(rules.changed({key: value}), key)

    def put(key: str, value: Any) -> None:
        draft.edit(rules=replace(rules, **{key: value}))

    limits = {"min_bet": (0, rules.max_bet), "max_bet": (rules.min_bet, inf)}
    for key, rule in RULES.items():
        if not rule.side_bet:  # those have a tab of their own
            value, was = getattr(rules, key), getattr(draft.before.rules, key)
            choices = rule.choices or _steps(key, value, *limits.get(key, ()))
            field = _declared(key, rule, value, choices, partial(read, key), partial(put, key))
            yield field._replace(changed=value != was, moot=rule.moot(rules))


def preference_fields(
    draft: Draft, groups: tuple[str, ...], named: Mapping[str, dict[str, str]]
) -> Iterator[Field]:
    """`named` has the choices that depend on the player's files: themes and count systems."""

    def put(key: str, value: object) -> None:
        draft.edit(**{key: value})

    for key, each in PREFERENCES.items():
        if each.group in groups:
            value = getattr(draft.now, key)
            choices = named.get(key) or each.choices or _steps(key, value)
            field = _declared(key, each, value, choices, partial(each.read, key), partial(put, key))
            if key == "indices":
                field = index_field(field, draft.now.count_system)
            changed = value != getattr(draft.before, key)
            yield field._replace(changed=changed, moot=each.idle(draft.now))


def key_fields(draft: Draft) -> Iterator[Field]:
    now, was = keys_for(draft.now.keys), keys_for(draft.before.keys)

    def read(name: str, typed: str) -> dict[str, str]:
        return check_keys({**draft.now.keys, name: typed.strip() or ",".join(ACTIONS[name].keys)})

    group = ""
    for name, action in ACTIONS.items():
        group = _FIRST_KEY_OF.get(name, group)
        usual = ", ".join(map(key_label, action.keys))
        yield Field(
            action.label,
            now[name],
            {now[name]: ", ".join(map(key_label, now[name]))},
            lambda keys: draft.edit(keys=keys),
            f"Called {name} in the settings file. Its usual key is {usual}.",
            group,
            read=partial(read, name),
            question=f"Type a key, or a name such as up, f2 or ctrl+d, with commas between "
            f"several. Leave it empty for {usual}.",
            changed=now[name] != was[name],
        )


def _declared(
    key: str,
    declared: Rule,
    value: RuleValue,
    choices: Mapping[Any, str],
    read: Callable[[object], Any],
    put: Callable[[Any], object],
) -> Field:
    """The field for a rule or a preference. If it has no fixed choices, it can be typed."""
    words = choices if value in choices else {**choices, value: str(value)}
    field = Field(declared.label, value, words, put, declared.help, declared.group.split()[0], key)
    if key in _NAMED or declared.choices:
        return field
    if not declared.bounds:
        question = f"{declared.help} Leave it empty for none."
        return field._replace(read=read, question=question, typed=str(value))
    low, high = (value_words(key, declared, bound) for bound in declared.bounds)
    return field._replace(
        is_scale=True,
        read=read,
        question=f"{declared.help} From {low} to {high}.",
        typed=None if value else "0",
    )


@lru_cache(maxsize=64)
def _steps(key: str, value: Any, least: float = 0, most: float = inf) -> dict[Any, str]:
    declared = RULES.get(key) or PREFERENCES[key]
    steps: list[Any] = [*_RAMPS, value]
    if declared.bounds:
        low, high = max(declared.bounds[0], least), min(declared.bounds[1], most)
        ladder = _SHARES if isinstance(value, float) else _NUMBERS
        steps = sorted({value, *(step for step in ladder if low <= step <= high)})
    return {step: value_words(key, declared, step) for step in steps}
