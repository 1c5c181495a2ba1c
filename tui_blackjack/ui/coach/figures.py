"""Small drawings that the chart and the drills share."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import wrap

from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.plays import Play
from tui_blackjack.game.wording import capital
from tui_blackjack.practice.reasons import WORDS, row_name, upcard_name
from tui_blackjack.strategy.chart import PAIR_ROWS, SOFT_ROWS, UPCARDS, plays_of
from tui_blackjack.ui.canvas import Canvas
from tui_blackjack.ui.coach.lines import worth
from tui_blackjack.ui.drawing.sprite import Placed, Sprite, beside, column, text
from tui_blackjack.ui.look import Ink

TEXT, MUTED, STRONG = Ink("text"), Ink("muted"), Ink("text", bold=True)
ACCENT, GOOD, BAD = (Ink(role, bold=True) for role in ("accent", "good", "bad"))
FAINT = Ink("muted/background/45")
BLANK = text(" ", TEXT)
LABEL_WIDTH = 6


class Drawing(Canvas):
    """A canvas whose scene is a function of its width and height."""

    def __init__(
        self, scene: Callable[[int, int], Sequence[Placed]], id: str | None = None
    ) -> None:
        super().__init__(id)
        self._scene = scene

    def scene(self, width: int, height: int) -> Sequence[Placed]:
        return self._scene(width, height)


def line(*parts: tuple[str, Ink]) -> Sprite:
    return beside([text(words, ink) for words, ink in parts])


def paragraph(words: str, width: int, ink: Ink = TEXT) -> Sprite:
    return column([text(each, ink) for each in wrap(words, max(width, 1))], centred=False)


def centred(sprite: Sprite, width: int, height: int) -> Placed:
    return Placed(max(width - sprite.width, 0) // 2, max(height - sprite.height, 0) // 2, sprite)


def row_label(row: str) -> str:
    if row in PAIR_ROWS:
        return row_name(row)
    return f"A,{int(row[1:]) - 11}" if row in SOFT_ROWS else row[1:]


def cell_words(cell: str) -> str:
    return ", else ".join(WORDS[play] for play in plays_of(cell))


def chart_cell(cell: str, width: int, mark: str = " ", ink: Ink | None = None) -> Sprite:
    """The mark stands just before the letters."""
    words = (" " * ((width - 3) // 2) + mark + cell).ljust(width)
    return text(words, ink or Ink("auto", str(plays_of(cell)[0]), bold=mark != " "))


def upcard_header(title: str, width: int, picked: int | None = None) -> Sprite:
    indent = " " * ((width - 1) // 2)
    return line(
        (title.ljust(LABEL_WIDTH), ACCENT),
        *(
            ((indent + upcard_name(upcard)).ljust(width), ACCENT if upcard == picked else MUTED)
            for upcard in UPCARDS
        ),
    )


def values_row(values: Mapping[Play, float], best: Play, stake: Cents) -> Sprite:
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    return beside(
        [
            text(
                f"{capital(WORDS[play])} {worth(values[play], stake)}",
                ACCENT if play is best else MUTED,
            )
            for play in ranked
        ],
        gap=2,
    )


def value_bars(values: Mapping[Play, float], best: Play, stake: Cents, half: int = 12) -> Sprite:
    """Each play's worth as a bar from zero, to the left for a loss."""
    scale = half / max(0.5, *map(abs, values.values()))
    rows = []
    for play in sorted(values, key=values.__getitem__, reverse=True):
        value = values[play]
        bar = "■" * round(abs(value) * scale)
        ink = ACCENT if play is best else TEXT
        rows.append(
            line(
                (f"{'▸' if play is best else ' '}{capital(WORDS[play]):<10}", ink),
                (f"{worth(value, stake):>10} ", ink),
                ((bar if value < 0 else "").rjust(half), Ink("bad")),
                ("│", MUTED),
                ((bar if value > 0 else "").ljust(half), Ink("good")),
            )
        )
    return column(rows, centred=False)


def progress(words: str, share: float | None) -> Sprite:
    if share is None:
        return text(words, MUTED)
    done = round(share * 30)
    return column([text(words, MUTED), line(("━" * done, ACCENT), ("·" * (30 - done), FAINT))])


def sparkline(shares: Sequence[float]) -> str:
    return "".join("▁▂▃▄▅▆▇█"[min(max(round(share * 7), 0), 7)] for share in shares)
