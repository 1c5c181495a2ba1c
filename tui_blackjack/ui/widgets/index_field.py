"""The choice of index plays, as a line of the settings and of the simulator's form."""

from tui_blackjack.config.indices import lasting_choice, list_names
from tui_blackjack.strategy.counting.index_choice import MOST_INDICES, IndexChoice, read_choice
from tui_blackjack.ui.widgets.form import Field

_NUMBERS = (0, 5, 10, 15, 18, 20, 25, 50, 100, MOST_INDICES)


def index_field(field: Field, system: str) -> Field:
    """The arrows step through some numbers and then the lists. Any other choice can be typed."""

    def read(text: str) -> IndexChoice:
        choice = read_choice(text)
        return lasting_choice(choice, system) if isinstance(choice, str) else choice

    steps = dict.fromkeys([*_NUMBERS, *list_names(system), field.value])
    numbers = sorted(step for step in steps if isinstance(step, int))
    return field._replace(
        choices={number: f"top {number}" for number in numbers}
        | {step: step for step in steps if isinstance(step, str)},
        is_scale=True,
        read=read,
        question=f"How many of the best, from 0 to {MOST_INDICES}; or a list's name or file.",
        typed=str(field.value),
    )
