"""Which of the table's keys are on show. The rest still work, and are in the menu and Help."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from tui_blackjack.ui.widgets.key_bar import KeyButton

MOST_KEYS = 10  # the chips count as one
# Who gets the places that are left. What another kind of table adds comes before all of these.
_BY_WORTH = (
    "hint", "tour", "chart", "settings", "practice", "why", "values", "pays", "amount", "seating",
    "history", "progress",
)  # fmt: skip
_LEFT_TO_THE_MENU = (
    "undo", "repeat", "double_bet", "halve_bet", "previous", "watch", "second_box", "new_shoe",
)  # fmt: skip


def ten_keys(
    buttons: Mapping[str, KeyButton], wanted: Collection[str], chips: bool
) -> list[KeyButton]:
    """All the buttons, with labels taken off the lesser ones until ten are left.

    Those named in `wanted` keep their labels, and do not count toward the ten.
    """
    labelled = [name for name, each in buttons.items() if each.label and name not in wanted]
    quiet = [name for name in labelled if buttons[name].quiet]
    places = max(MOST_KEYS - chips - len(labelled) + len(quiet), 0)
    ranked = sorted(
        (name for name in quiet if name not in _LEFT_TO_THE_MENU),
        key=lambda name: _BY_WORTH.index(name) if name in _BY_WORTH else -1,
    )
    shown = ranked[:places]
    return [
        *(buttons[name] for name in shown),
        *(
            replace(each, label="") if name in quiet else each
            for name, each in buttons.items()
            if name not in shown
        ),
    ]
