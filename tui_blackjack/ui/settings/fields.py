"""The fields of the settings screen, made from the declarations of rules, preferences and keys."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tui_blackjack.config.keymap import ACTIONS, check_keys, key_label, keys_for
from tui_blackjack.config.preferences import PREFERENCES
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.money import DOLLAR, parse_money
from tui_blackjack.engine.rules import RULES, Rule, RuleValue
from tui_blackjack.game.placard import value_words
from tui_blackjack.ui.settings.draft import Draft
from tui_blackjack.ui.widgets.form import Field

# What the arrow keys step through. Any other value can be typed.
_SHARES = tuple(percent / 100 for percent in range(0, 101, 5))
_NUMBERS = (0, 1, 2, 3, 5, 10, 15, 18, 20, 25, 50, 100, 200, 300, 500, 1000, 2000, 2500, 3000,
            5000, 10_000, 25_000, 50_000, 100_000, 1_000_000)  # fmt: skip
_RAMPS = ("", "1:1,2:2,3:4", "1:1,2:2,3:4,4:6,5:8", "1:1,2:4,3:8,4:10,5:12")
_FIRST_KEY_OF = {"hit": "Playing", "insure": "Offers", "deal": "Betting", "settings": "Always"}


def rule_fields(draft: Draft) -> Iterator[Field]:
    rules = draft.now.rules

    def read(key: str, value: object) -> Any:
        return getattr(rules.changed({key: value}), key)

    def put(key: str, value: Any) -> None:
        draft.edit(rules=replace(rules, **{key: value}))

    for key, rule in RULES.items():
        value = getattr(rules, key)
        field = _declared(key, rule, value, rule.choices, partial(read, key), partial(put, key))
        changed = value != getattr(draft.before.rules, key)
        yield replace(field, changed=changed, moot=rule.moot(rules))


def preference_fields(
    draft: Draft, groups: tuple[str, ...], named: Mapping[str, dict[str, str]]
) -> Iterator[Field]:
    """`named` has the choices that depend on the player's files: themes and count systems."""

    def put(key: str, value: object) -> None:
        draft.edit(**{key: value})

    for key, each in PREFERENCES.items():
        if each.group in groups:
            value, choices = getattr(draft.now, key), named.get(key, each.choices)
            field = _declared(key, each, value, choices, partial(each.read, key), partial(put, key))
            changed = value != getattr(draft.before, key)
            yield replace(field, changed=changed, moot=each.idle(draft.now))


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
    """A field that offers its declared choices, or else steps that `read` accepts, and typing."""
    words = dict(choices)
    for step in () if choices else _steps(declared, value):
        with suppress(Unreadable):  # a minimum bet above the maximum is not on offer
            words[read(step)] = value_words(key, declared, step)
    words.setdefault(value, str(value))
    field = Field(declared.label, value, words, put, declared.help, declared.group.split()[0], key)
    if choices:
        return field
    if not declared.bounds:
        question = f"{declared.help} Leave it empty for none."
        return replace(field, read=read, question=question, typed=str(value))
    low, high = (value_words(key, declared, bound) for bound in declared.bounds)
    return replace(
        field,
        is_scale=True,
        read=lambda text: read(_number(text, is_share=isinstance(value, float))),
        question=f"{declared.help} From {low} to {high}.",
        typed=None if value else "0",
    )


def _steps(declared: Rule, value: Any) -> list[Any]:
    if not declared.bounds:
        return [*_RAMPS, value]
    low, high = declared.bounds
    ladder = _SHARES if isinstance(low, float) else _NUMBERS
    return sorted({value, *(step for step in ladder if low <= step <= high)})


def _number(text: str, is_share: bool) -> object:
    """Take a number as the screen shows it: `$1,000` or `75%`."""
    text = text.strip()
    with suppress(ValueError, Unreadable):
        if is_share:
            number = float(text.removesuffix("%"))
            return round(number / 100, 6) if number > 1 or "%" in text else number
        whole, cents = divmod(parse_money(text), DOLLAR)
        return text if cents else whole
    return text
