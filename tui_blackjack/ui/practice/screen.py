"""The Practice screen: every drill, with how it has gone so far."""

from collections.abc import Collection, Sequence
from functools import partial

from textual.app import ComposeResult

from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.practice.catalogue import DRILLS, Drill
from tui_blackjack.practice.scores import Score, Scores
from tui_blackjack.ui.drawing.cards import MEDIUM, spread
from tui_blackjack.ui.drawing.gauges import sparkline
from tui_blackjack.ui.drawing.sprite import BLANK, Placed, Sprite, column, line, paragraph, text
from tui_blackjack.ui.look import ACCENT, FAINT, GOOD, MUTED, STRONG, TEXT, Ink, Look
from tui_blackjack.ui.practice.drill_page import load_scores
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.choices import list_buttons, list_row, moved
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.page import Page

_LIST_WIDTH = 36


class PracticeScreen(Page):
    """Given a drill's name it starts that drill. Given chart cells it drills them, then closes."""

    DEFAULT_CSS = "PracticeScreen Drawing { height: 1fr; }"
    heading = "Practice"
    note = "your bankroll is not at stake"

    def __init__(
        self, drill: str | None = None, cells: Collection[tuple[str, int]] | None = None
    ) -> None:
        super().__init__()
        self.picked = DRILLS[drill or "leaks"]
        self._starts, self._cells = drill is not None, cells
        self._scores: dict[str, Scores] = {}
        self._menu = Drawing(self._scene)

    def body(self) -> ComposeResult:
        yield self._menu

    def on_mount(self) -> None:
        if self._cells is not None:
            from tui_blackjack.ui.practice.starting import study

            study(self.app, self._cells)
        elif self._starts:
            self._start()

    def on_screen_resume(self) -> None:
        saved, student = self.context.game.saved, self.context.selected_person
        self.subheading = student.titled(self.table.title)
        self._scores = {name: load_scores(saved, student.name, name) for name in DRILLS}
        self.redraw()

    def buttons(self) -> Sequence[KeyButton]:
        keys, open_page = self.context.keys, self.context.open
        return [
            KeyButton(["enter", "space"], "Start", self._start),
            *list_buttons(self._move, len(DRILLS), "Choose"),
            self.person_button(self.on_screen_resume),
            KeyButton(keys["chart"], "Chart", partial(open_page, "chart"), spare=2),
            KeyButton(keys["count"], "Index plays", partial(open_page, "indices"), spare=3),
            KeyButton(keys["progress"], "Progress", partial(open_page, "progress"), spare=1),
        ]

    def _move(self, step: int) -> None:
        drills = list(DRILLS.values())
        self.picked = drills[moved(drills.index(self.picked), step, len(drills))]
        self._menu.redraw()

    def _clicked(self, drill: Drill) -> None:
        if drill is self.picked:
            self._start()
        self.picked = drill
        self._menu.redraw()

    def _start(self) -> None:
        from tui_blackjack.ui.practice.starting import start  # it brings NumPy

        start(self, self.picked, self.table)

    def _scene(self, width: int, height: int) -> list[Placed]:
        rows: list[tuple[Drill | None, Sprite]] = []
        for group in dict.fromkeys(drill.group for drill in DRILLS.values()):
            rows += [(None, BLANK), (None, text(f"  {group}", ACCENT))]
            rows += [
                (drill, self._entry(drill)) for drill in DRILLS.values() if drill.group == group
            ]
        panel = min(max(width - _LIST_WIDTH - 7, 1), 52)
        left = max(width - _LIST_WIDTH - panel - 5, 0) // 2
        top = max(height - len(rows) - 1, 0) // 2
        scene = []
        for y, (drill, sprite) in enumerate(rows, top):
            scene.append(Placed(left, y, sprite))
            if drill:
                self._menu.targets.append((scene[-1].region, partial(self._clicked, drill)))
        rule = column([text("│", FAINT)] * (len(rows) - 1))
        x = left + _LIST_WIDTH + 2
        return [*scene, Placed(x, top + 1, rule), Placed(x + 3, top + 1, self._about(panel))]

    def _entry(self, drill: Drill) -> Sprite:
        best = self._scores.get(drill.name, Scores()).best
        record = (
            "" if not best else f"{best.seconds:.1f} s" if best.asked == 1 else f"{best.share:.0%}"
        )
        picked = drill is self.picked
        title = drill.title.ljust(_LIST_WIDTH - len(record) - 3)
        row = line((title, STRONG if picked else TEXT), (f"{record} ", Ink("good")))
        return list_row(row, picked)

    def _about(self, width: int) -> Sprite:
        drill, scores = self.picked, self._scores.get(self.picked.name, Scores())
        parts = [paragraph(drill.about, width), BLANK, *_record(scores, width)]
        return column([_emblem(drill, self.look), BLANK, *parts], centred=False)


def _record(scores: Scores, width: int) -> list[Sprite]:
    if not scores.recent:
        return [text("Not tried yet.", MUTED)]

    def row(label: str, score: Score) -> Sprite:
        words = f"{score.right} of {score.asked}, {score.seconds:.1f} s each"
        if score.asked == 1:
            words = f"{score.seconds:.1f} s" if score.right else "a wrong count"
        return line((f"{label:<7}", MUTED), (words, STRONG))

    rows = [row("Last", scores.recent[-1])]
    if scores.best:
        rows.append(row("Best", scores.best))
    if len(scores.recent) > 1:
        trend = sparkline(scores.trend()[-max(width - 7, 1) :])
        rows.append(line(("Trend  ", MUTED), (trend, GOOD)))
    return rows


def _emblem(drill: Drill, look: Look) -> Sprite:
    """A hand that is typical of the drill."""
    return spread(parse_cards(drill.cards), MEDIUM, look)
