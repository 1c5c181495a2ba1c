"""Unused keys: the Latin letter that a Cyrillic key stands for, and why a key did nothing."""

import unicodedata

from tui_blackjack.config.keymap import key_label
from tui_blackjack.ui.widgets.key_bar import KeyButton

# What a Russian or Ukrainian layout types, and the letter that is printed on the same key.
LATIN_FOR = dict(zip("йцукенгшщзфыівапролдячсмить", "qwertyuiopassdfghjklzxcvbnm", strict=True))
# These are not taken for digits, since on other layouts a slip onto ' would add a $100 chip.
_AZERTY_DIGITS = "&é\"'(§èçà"


def why_disabled(button: KeyButton) -> str:
    if button.label:
        return f"{button.label} is not possible just now."
    return why_nothing(button.keys[0], None)


def why_nothing(key: str, character: str | None) -> str:
    if character and character in _AZERTY_DIGITS:
        return f"{character} does nothing here. For a digit on a French keyboard, hold Shift."
    if character and character.isalpha() and "LATIN" not in unicodedata.name(character, ""):
        return f"{character} does nothing here. Switch your keyboard to Latin letters."
    return f"{key_label(key)} does nothing just now. The keys that work are shown below."
