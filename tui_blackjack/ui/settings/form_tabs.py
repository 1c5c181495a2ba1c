"""The tabs that are forms: preferences and keys, and house rules with their effect on the edge."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from tui_blackjack.ui.drawing.sprite import NOTHING, Placed, Sprite, beside, fitted, paragraph, text
from tui_blackjack.ui.look import ACCENT, MUTED, PICKED, Ink
from tui_blackjack.ui.settings.background_figures import (
    BackgroundFigures,
    Calculation,
    counting_gain_of,
    edge_of,
)
from tui_blackjack.ui.settings.draft import Draft
from tui_blackjack.ui.settings.fields import rule_fields
from tui_blackjack.ui.widgets.canvas import Target
from tui_blackjack.ui.widgets.form import Field, Form
from tui_blackjack.ui.widgets.menu import MARGIN


class FormTab(Form):
    """A form, with a line of headings for above it and the details of its current field."""

    WIDTHS = (10, 21, 19)
    DETAILS_HEIGHT = 4

    def __init__(self, fields: Callable[[], Iterable[Field]], changed: Callable[[], object]):
        super().__init__(fields, changed, self.WIDTHS, self.aside)

    def aside(self, field: Field, width: int) -> Sprite:
        if field.moot:
            return text(fitted([field.moot, "does not apply"], width), MUTED)
        roomy = width >= 40 and (len(field.choices) > 1 or field.run)
        return text(fitted([field.help], width), MUTED) if roomy else NOTHING

    def header(self, width: int) -> list[Placed]:
        return []

    def wanted(self) -> Iterable[Calculation[Any]]:
        """The figures that this tab shows, the most urgent first."""
        return ()

    def details(self, width: int, targets: list[Target]) -> list[Placed]:
        """Three lines: the field's help, then its choices, which are added to `targets`."""
        field = self.current
        about = paragraph(field.help, width - 2)
        scene = [Placed(1, 1, about)]
        x, y = 1, 1 + about.height
        if field.moot:
            return [*scene, Placed(x, y, text(f"Does not apply. {field.moot}", ACCENT))]
        if field.is_scale:
            return [*scene, Placed(x, y, paragraph(self.note(), width - 2, MUTED))]
        for value, words in field.choices.items() if len(field.choices) > 1 else ():
            pill = text(f" {words} ", PICKED if value == field.value else MUTED)
            pill = beside([pill, self.effect(field, value)])
            if x + pill.width >= width:
                x, y = 1, y + 1
            scene.append(Placed(x, y, pill))
            targets.append((scene[-1].region, partial(self.put, value)))
            x += pill.width + 1
        return scene

    def effect(self, field: Field, value: Any) -> Sprite:
        """What follows a choice in the details."""
        return NOTHING

    def note(self) -> str:
        """What stands in place of the choices of a scale."""
        return "The arrows step it, and Space types any number."


class RulesTab(FormTab):
    def __init__(
        self, draft: Draft, figures: BackgroundFigures, changed: Callable[[], object]
    ) -> None:
        super().__init__(partial(rule_fields, draft), changed)
        self._draft, self._figures = draft, figures

    def header(self, width: int) -> list[Placed]:
        x = MARGIN + self.aside_x
        words = fitted(["Change in the house edge, in points", "Change in the edge"], width - x)
        return [Placed(x, 0, text(words, MUTED))]

    def aside(self, field: Field, width: int) -> Sprite:
        """As many of the changes that move the edge as there is room for."""
        if field.moot:
            return super().aside(field, width)
        if field.key == "penetration" and (gain := self._counting_gain(field.value)):
            return text(fitted([f"a counter gains {gain}"], width), MUTED)
        shown = NOTHING
        for value in _others(field):
            if (effect := self.effect(field, value)).width:
                words = text(fitted([f"if {field.choices[value]}"], width - effect.width), MUTED)
                longer = beside([shown, beside([effect, words])], gap=3)
                if longer.width > width:
                    break
                shown = longer
        return shown

    def effect(self, field: Field, value: Any) -> Sprite:
        """In points. Nothing while it is unknown, or too small to show."""
        old = self._figures.get(edge_of(self._draft.now.rules))
        new = old and self._figures.get(edge_of(self._draft.now.rules, field.key, value))
        if old is None or new is None or not (points := round(100 * (new - old), 2)):
            return NOTHING
        return text(f"{points:+.2f} ", Ink("bad" if points > 0 else "good"))

    def note(self) -> str:
        field = self.current
        if field.key != "penetration" or not (gain := self._counting_gain(field.value)):
            return super().note()
        gains = {field.choices[each]: self._counting_gain(each) for each in sorted(_others(field))}
        others = ", ".join(f"{each} at {words}" for words, each in gains.items() if each)
        return (
            "It matters only to a card counter. Counting Hi-Lo and betting 1 to 8 units takes "
            f"{gain} points off the edge here{f' ({others})' if others else ''}."
        )

    def _counting_gain(self, share: float) -> str:
        gain = self._figures.get(counting_gain_of(self._draft.now.rules, share))
        return "" if gain is None else f"{100 * gain:.2f}"

    def wanted(self) -> Iterator[Calculation[Any]]:
        rules = self._draft.now.rules
        nearest = sorted(range(len(self.items)), key=lambda index: abs(index - self.cursor))
        for field in (self.items[index] for index in nearest):
            if field.key == "penetration" and not field.moot:
                shares = (field.value, *_others(field))
                yield from (counting_gain_of(rules, share) for share in shares)
            yield from (edge_of(rules, field.key, value) for value in _others(field))


def _others(field: Field) -> Sequence[Any]:
    """The other choices, in the order that the right arrow meets them."""
    if field.moot:
        return ()
    if field.is_scale:
        return [each for each in map(field.neighbour, (1, -1)) if each != field.value]
    values = list(field.choices)
    at = values.index(field.value)
    return values[at + 1 :] + values[:at]
