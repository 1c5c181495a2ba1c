"""The tabs that are forms: preferences and keys, and house rules with their effect on the edge."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tui_blackjack.engine.rules import Rules
from tui_blackjack.ui.drawing.sprite import NOTHING, Placed, Sprite, beside, fitted, paragraph, text
from tui_blackjack.ui.look import ACCENT, MUTED, PICKED, Ink
from tui_blackjack.ui.settings.draft import Draft
from tui_blackjack.ui.settings.edges import BackgroundEdges, Figure, edge_of
from tui_blackjack.ui.settings.fields import rule_fields
from tui_blackjack.ui.widgets.canvas import Target
from tui_blackjack.ui.widgets.form import Field, Form
from tui_blackjack.ui.widgets.menu import MARGIN


class FormTab(Form):
    """A form, with a line of headings for above it and the details of its current field."""

    WIDTHS = (10, 21, 19)

    def __init__(self, fields: Callable[[], Iterable[Field]], changed: Callable[[], object]):
        super().__init__(fields, changed, self.WIDTHS, self.aside)

    def aside(self, field: Field, width: int) -> Sprite:
        if field.moot:
            return text(fitted([field.moot, "does not apply"], width), MUTED)
        roomy = width >= 40 and (len(field.choices) > 1 or field.run)
        return text(fitted([field.help], width), MUTED) if roomy else NOTHING

    def header(self, width: int) -> list[Placed]:
        return []

    def wanted(self) -> Iterable[Figure]:
        """The figures that this tab shows, the most urgent first."""
        return ()

    def details(self, width: int, targets: list[Target]) -> list[Placed]:
        """Three lines: the field's help, then its choices, which are added to `targets`."""
        field = self.current
        about = paragraph(field.help, width - 2)
        scene = [Placed(1, 1, about)]
        if field.moot or field.is_scale:
            words = "The arrows step it, and Space types any number."
            more = (
                text(f"Does not apply. {field.moot}", ACCENT) if field.moot else text(words, MUTED)
            )
            return [*scene, Placed(1, 1 + about.height, more)]
        x, y = 1, 1 + about.height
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
        return NOTHING


class RulesTab(FormTab):
    def __init__(self, draft: Draft, edges: BackgroundEdges, changed: Callable[[], object]) -> None:
        super().__init__(partial(rule_fields, draft), changed)
        self._draft, self._edges = draft, edges
        self._alternatives: dict[tuple[str, Any], Rules] = {}

    def reload(self, cursor: int | None = None) -> None:
        self._alternatives = {}
        super().reload(cursor)

    def header(self, width: int) -> list[Placed]:
        x = MARGIN + self.aside_x
        words = fitted(["Change in the house edge, in points", "Change in the edge"], width - x)
        return [Placed(x, 0, text(words, MUTED))]

    def aside(self, field: Field, width: int) -> Sprite:
        """As many of the changes that move the edge as there is room for."""
        if field.moot:
            return super().aside(field, width)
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
        old = self._edges.get(edge_of(self._draft.now.rules))
        new = self._edges.get(edge_of(self._with(field, value)))
        if old is None or new is None or not (points := round(100 * (new - old), 2)):
            return NOTHING
        return text(f"{points:+.2f} ", Ink("bad" if points > 0 else "good"))

    def wanted(self) -> Iterator[Figure]:
        nearest = sorted(range(len(self.items)), key=lambda index: abs(index - self.cursor))
        for field in (self.items[index] for index in nearest):
            yield from (edge_of(self._with(field, value)) for value in _others(field))

    def _with(self, field: Field, value: Any) -> Rules:
        if (field.key, value) not in self._alternatives:
            rules = replace(self._draft.now.rules, **{field.key: value})
            self._alternatives[field.key, value] = rules
        return self._alternatives[field.key, value]


def _others(field: Field) -> Sequence[Any]:
    """The other choices, in the order that the right arrow meets them."""
    if field.moot:
        return ()
    if field.is_scale:
        return [field.neighbour(1), field.neighbour(-1)]
    values = list(field.choices)
    at = values.index(field.value)
    return values[at + 1 :] + values[:at]
