"""The Practice screen: every drill, with how it has gone so far."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from types import MappingProxyType

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tui_blackjack.engine.cards import parse_cards
from tui_blackjack.practice.catalogue import DRILLS, Drill
from tui_blackjack.practice.scores import Score, Scores
from tui_blackjack.ui.drawing.cards import LARGE, MEDIUM, spread
from tui_blackjack.ui.drawing.gauges import sparkline
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    centred,
    column,
    line,
    paragraph,
    text,
)
from tui_blackjack.ui.look import ACCENT, FAINT, GOOD, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.practice.drill_felt import Mat
from tui_blackjack.ui.practice.drill_page import load_scores
from tui_blackjack.ui.widgets.canvas import Drawing
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.ui.widgets.menu import Menu
from tui_blackjack.ui.widgets.page import Page

_COURSE = Drill(
    "learn", "Course", "Learn to play", "AS KH",
    "From never having played to the whole chart: a few guided hands, then short lessons that "
    "each teach one rule. A second course teaches counting.",
)  # fmt: skip


class DrillMenu(Menu[Drill]):
    """The drills by group, each with its best score."""

    HEADINGS = True
    scores: Mapping[str, Scores] = MappingProxyType({})

    def group_of(self, item: Drill) -> str:
        return item.group

    def row(self, item: Drill, here: bool, width: int) -> Sprite:
        best = self.scores.get(item.name, Scores()).best
        record = "" if not best else f"{best.seconds:.1f} s" if best.asked == 1 else best.percent
        title = item.title.ljust(width - len(record) - 1)
        return line((title, STRONG if here else TEXT), (record, Ink("good")))


class PracticeScreen(Page):
    """Given a drill's name it starts that drill. Given chart cells it drills them, then closes."""

    AUTO_FOCUS = "DrillMenu"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-low"), (32, "-tall")]  # noqa: RUF012
    DEFAULT_CSS = """
    PracticeScreen { align: center middle; }
    PracticeScreen > Horizontal { max-width: 94; max-height: 24; }
    PracticeScreen DrillMenu { width: 35; height: 100%; margin-right: 1; }
    PracticeScreen Drawing { height: 1fr; margin-top: 1; }
    PracticeScreen Mat { display: none; }
    PracticeScreen.-wide.-tall {
        & > Horizontal { max-width: 170; max-height: 48; padding: 1 2; }
        DrillMenu { width: 40; margin-right: 3; }
        Mat { display: block; margin-top: 0; }
        #about { height: 11; }
    }
    """
    heading = "Practice"
    note = "your bankroll is not at stake"

    def __init__(
        self, drill: str | None = None, cells: Collection[tuple[str, int]] | None = None
    ) -> None:
        super().__init__()
        self._starts, self._cells = drill is not None, cells
        self._mat, self._about = Mat(self._cards), Drawing(self._scene, "about")
        self.menu = DrillMenu(self.redraw, self._start)
        self.menu.fill([_COURSE, *DRILLS.values()], 1 + list(DRILLS).index(drill or "leaks"))

    def body(self) -> ComposeResult:
        yield Horizontal(self.menu, Vertical(self._mat, self._about))

    def on_mount(self) -> None:
        if self._cells is not None:
            from tui_blackjack.ui.practice.starting import study

            study(self.app, self._cells)
        elif self._starts:
            self._start()

    def on_screen_resume(self) -> None:
        saved, person = self.context.game.saved, self.context.selected_person
        self.subheading = person.titled(self.table.title)
        self.menu.scores = {name: load_scores(saved, person.name, name) for name in DRILLS}
        self.menu.redraw()
        self.redraw()

    def buttons(self) -> Sequence[KeyButton]:
        keys, open_page = self.context.keys, self.context.open
        return [
            KeyButton(["enter", "space"], "Start", self._start),
            *self.menu.buttons("Choose"),
            self.person_button(self.on_screen_resume),
            KeyButton(keys["chart"], "Chart", partial(open_page, "chart"), spare=2),
            KeyButton(keys["count"], "Index plays", partial(open_page, "indices"), spare=3),
            KeyButton(keys["progress"], "Progress", partial(open_page, "progress"), spare=1),
        ]

    def _start(self) -> None:
        if self.menu.current is _COURSE:
            self.context.open("learn")
            return
        from tui_blackjack.ui.practice.starting import start  # it brings NumPy

        start(self, self.menu.current, self.table)

    def _cards(self, width: int, height: int) -> list[Placed]:
        cards = spread(parse_cards(self.menu.current.cards), LARGE, self.look)
        return [centred(cards, width, height - 1)]

    def _scene(self, width: int, height: int) -> list[Placed]:
        drill, width = self.menu.current, min(width - 4, 90)
        on_mat = self.has_class("-wide", "-tall")
        parts = [
            text(drill.title, ACCENT)
            if on_mat
            else spread(parse_cards(drill.cards), MEDIUM, self.look),
            BLANK,
            paragraph(drill.about, width),
            BLANK,
            *_record(self.menu.scores.get(drill.name, Scores()), width) * (drill is not _COURSE),
        ]
        rule = column([text("│", FAINT)] * height * (not on_mat))
        return [Placed(0, 0, rule), Placed(3, 0, column(parts, centred=False))]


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
