"""The rows of the settings screen, made from the declarations of rules, preferences and keys."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from tui_blackjack.config.keymap import ACTIONS, check_keys, key_label, keys_for
from tui_blackjack.config.preferences import PREFERENCES, Settings
from tui_blackjack.engine.errors import Unreadable
from tui_blackjack.engine.money import DOLLAR, parse_money
from tui_blackjack.engine.rules import RULES, Rule, RuleValue
from tui_blackjack.game.placard import value_words

# What the arrow keys step through. Any other value can be typed.
_SHARES = tuple(percent / 100 for percent in range(0, 101, 5))
_NUMBERS = (0, 1, 2, 3, 5, 10, 15, 18, 20, 25, 50, 100, 200, 300, 500, 1000, 2000, 2500, 3000,
            5000, 10_000, 25_000, 50_000, 100_000, 1_000_000)  # fmt: skip
_RAMPS = ("", "1:1,2:2,3:4", "1:1,2:2,3:4,4:6,5:8", "1:1,2:4,3:8,4:10,5:12")
_FIRST_KEY_OF = {"hit": "Playing", "insure": "Offers", "deal": "Betting", "help": "Always"}


class Option(NamedTuple):
    words: str
    settings: Settings  # as they would be with it
    chosen: bool


@dataclass(frozen=True)
class Row:
    group: str
    label: str
    value: str
    help: str
    changed: bool = False
    moot: str | None = None
    options: list[Option] = field(default_factory=list)
    is_scale: bool = False  # its options are steps with two ends, too many to list
    read: Callable[[str], Settings] | None = None  # for a value that can be typed
    question: str = ""
    run: Callable[[], object] | None = None  # for a row that is a button

    def step(self, direction: int) -> Option | None:
        """The option to the left or the right of the chosen one."""
        if self.moot or len(self.options) < 2:
            return None
        index = [option.chosen for option in self.options].index(True) + direction
        if self.is_scale and not 0 <= index < len(self.options):
            return None
        return self.options[index % len(self.options)]


def rule_rows(draft: Settings, before: Settings) -> Iterator[Row]:
    for key, rule in RULES.items():
        value = getattr(draft.rules, key)
        row = _declared(key, rule, value, rule.choices, partial(_with_rule, draft, key))
        yield replace(row, changed=value != getattr(before.rules, key), moot=rule.moot(draft.rules))


def preference_rows(
    draft: Settings, before: Settings, groups: tuple[str, ...], named: Mapping[str, dict[str, str]]
) -> Iterator[Row]:
    """`named` has the choices that depend on the player's files: themes and count systems."""
    for key, preference in PREFERENCES.items():
        if preference.group in groups:
            value, choices = getattr(draft, key), named.get(key, preference.choices)
            row = _declared(key, preference, value, choices, partial(_with_preference, draft, key))
            yield replace(row, changed=value != getattr(before, key), moot=preference.idle(draft))


def key_rows(draft: Settings, before: Settings) -> Iterator[Row]:
    now, was = keys_for(draft.keys), keys_for(before.keys)
    group = ""
    for name, action in ACTIONS.items():
        group = _FIRST_KEY_OF.get(name, group)
        usual = ", ".join(map(key_label, action.keys))
        yield Row(
            group=group,
            label=action.label,
            value=", ".join(map(key_label, now[name])),
            help=f"Called {name} in the settings file. Its usual key is {usual}.",
            changed=now[name] != was[name],
            read=partial(_with_keys, draft, name),
            question=f"Type a key, or a name such as up, f2 or ctrl+d, with commas between "
            f"several. Leave it empty for {usual}.",
        )


def _declared(
    key: str,
    declared: Rule,
    value: RuleValue,
    choices: Mapping[Any, str],
    change: Callable[[object], Settings],
) -> Row:
    typed = not choices
    if typed:
        choices = {step: value_words(key, declared, step) for step in _steps(declared, value)}
    choices = {**choices, value: choices.get(value, str(value))}
    options = []
    for choice, words in choices.items():
        with suppress(Unreadable):  # a minimum bet above the maximum is not on offer
            options.append(Option(words, change(choice), choice == value))
    row = Row(declared.group, declared.label, choices[value], declared.help, options=options)
    if not typed:
        return row
    if not declared.bounds:
        return replace(row, read=change, question=f"{declared.help} Leave it empty for none.")
    low, high = (value_words(key, declared, bound) for bound in declared.bounds)
    return replace(
        row,
        is_scale=True,
        read=lambda text: change(_number(text, is_share=isinstance(value, float))),
        question=f"{declared.help} From {low} to {high}.",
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


def _with_rule(draft: Settings, key: str, value: object) -> Settings:
    return replace(draft, rules=draft.rules.changed({key: value}))


def _with_preference(draft: Settings, key: str, value: object) -> Settings:
    change: dict[str, Any] = {key: PREFERENCES[key].read(key, value)}
    return replace(draft, **change)


def _with_keys(draft: Settings, action: str, typed: str) -> Settings:
    keys = typed.strip() or ",".join(ACTIONS[action].keys)
    return replace(draft, keys=check_keys({**draft.keys, action: keys}))
