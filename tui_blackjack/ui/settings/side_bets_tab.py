"""The tab of side bets: each one's pay table, its edge, and what it costs in an hour."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tui_blackjack.coach.savings import an_hour
from tui_blackjack.engine.money import format_money
from tui_blackjack.engine.rules import RULES
from tui_blackjack.engine.side_bets import MOST_SIDE_BETS, SIDE_BETS, SideBet
from tui_blackjack.game.placard import pay_lines
from tui_blackjack.game.side_prices import how_often
from tui_blackjack.strategy.side_bets import SideValue
from tui_blackjack.ui.drawing.sprite import NOTHING, Placed, Sprite, column, line, paragraph, text
from tui_blackjack.ui.look import ACCENT, GOOD, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.settings.background_figures import (
    BackgroundFigures,
    Calculation,
    edge_of,
    side_value_of,
)
from tui_blackjack.ui.settings.draft import Draft
from tui_blackjack.ui.settings.form_tabs import FormTab
from tui_blackjack.ui.widgets.canvas import Target
from tui_blackjack.ui.widgets.form import Field
from tui_blackjack.ui.widgets.menu import MARGIN

_PLACARD_ROWS = 5  # a longer one goes in two columns


class SideBetsTab(FormTab):
    WIDTHS = (0, 17, 22)
    DETAILS_HEIGHT = 4 + _PLACARD_ROWS

    def __init__(
        self, draft: Draft, figures: BackgroundFigures, changed: Callable[[], object]
    ) -> None:
        super().__init__(lambda: map(self._field, SIDE_BETS.values()), changed)
        self._draft, self._figures = draft, figures

    def _field(self, bet: SideBet) -> Field:
        key, rules = f"side_{bet.key}", self._draft.now.rules
        value, example = getattr(rules, key), next(iter(bet.common.values()))
        choices = {"none": "none", **{pays: name for name, pays in bet.common.items()}}
        choices.setdefault(value, value)
        full = value == "none" and len(rules.side_bets) >= MOST_SIDE_BETS
        return Field(
            bet.title,
            value,
            choices,
            lambda pays: self._draft.edit(rules=replace(rules, **{key: pays})),
            bet.about,
            key=bet.key,
            read=lambda typed: RULES[key].read(key, typed.strip() or "none"),
            question=f"The odds to 1 of each line, from the top, as in {example}. Its lines are: "
            f"{' / '.join(each.name for each in bet.lines)}.",
            typed="" if value == "none" else value,
            moot="A table offers two at most." if full else None,
            changed=value != getattr(self._draft.before.rules, key),
        )

    def wanted(self) -> Iterator[Calculation[SideValue]]:
        rules = self._draft.now.rules
        pairs = [(field.key, field.value) for field in self.items]
        pairs += [
            (field.key, pays) for field in (self.current, *self.items) for pays in field.choices
        ]
        return (side_value_of(rules, key, pays) for key, pays in pairs if pays != "none")

    def _worth(self, field: Field, pays: str) -> SideValue | None:
        if pays == "none":
            return None
        return self._figures.get(side_value_of(self._draft.now.rules, field.key, pays))

    def header(self, width: int) -> list[Placed]:
        words = f"   Edge  At {format_money(self._draft.usual_bet)} a hand"
        return [
            Placed(MARGIN, 0, text(f"{'Side bet':<19}Pay table", MUTED)),
            Placed(MARGIN + self.aside_x, 0, text(words, MUTED)),
        ]

    def aside(self, field: Field, width: int) -> Sprite:
        if not (worth := self._worth(field, field.value)):
            return NOTHING
        cost = an_hour(worth.edge, self._draft.usual_bet)
        words = f"  {'costs' if cost >= 0 else 'wins'} {format_money(abs(cost))} an hour"
        return line((f"{worth.edge:7.2%}", STRONG), (words, TEXT if cost >= 0 else GOOD))

    def effect(self, field: Field, value: str) -> Sprite:
        worth = self._worth(field, value)
        if not worth or value == field.value:
            return NOTHING
        return text(f"{worth.edge:.2%}", Ink("bad" if worth.edge > 0 else "good"))

    def details(self, width: int, targets: list[Target]) -> list[Placed]:
        """Under the choices: the placard, how often each line is paid, and the price in words."""
        field, scene = self.current, super().details(width, targets)
        table = self._draft.now.rules.side_bets.get(field.key)
        if not table:
            how = "The arrows pick a common pay table, and Space types the odds from any placard."
            return scene if field.moot else [*scene, Placed(1, 4, paragraph(how, width - 2, MUTED))]
        worth = self._worth(field, field.value)
        chances = {name.lower(): p for name, p in worth.line_chances.items()} if worth else {}
        placard = pay_lines(table)
        rows = len(placard) if len(placard) <= _PLACARD_ROWS else (len(placard) + 1) // 2
        for x, lines in (1, placard[:rows]), (1 + width // 2, placard[rows:]):
            names, pays = (max((len(each[part]) for each in lines), default=0) for part in (0, 1))
            drawn = [
                line(
                    (name.ljust(names), TEXT), (f"  {odds:>{pays}}", ACCENT),
                    (f"  {how_often(p)}" if (p := chances.get(name.lower())) else "", MUTED),
                )
                for name, odds in lines
            ]  # fmt: skip
            scene.append(Placed(x, 3 + (rows < _PLACARD_ROWS), column(drawn, centred=False)))
        if worth:
            scene.append(Placed(1, 3 + _PLACARD_ROWS, self._price(worth)))
        return scene

    def _price(self, worth: SideValue) -> Sprite:
        if worth.edge < 0:
            return text("This pay table favours you. Check it against the placard.", GOOD)
        main = self._figures.get(edge_of(self._draft.now.rules))
        words = f"It wins {worth.win_chance:.0%} of the time"
        if main and 0 < 1.5 * main <= worth.edge:
            words += f", and costs {worth.edge / main:.0f} times as much as the main bet"
        return text(f"{words}.", MUTED)
