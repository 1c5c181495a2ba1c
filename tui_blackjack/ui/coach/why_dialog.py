"""The dialog that explains a play at length, over the table or a drill."""

from collections.abc import Sequence

from textual.app import ComposeResult

from tui_blackjack.coach.grading import Assessment, Verdict
from tui_blackjack.coach.names import upcard_name
from tui_blackjack.game import coach_words
from tui_blackjack.game.explanation import Explanation
from tui_blackjack.ui.drawing.gauges import bar_from_zero
from tui_blackjack.ui.drawing.sprite import (
    Placed,
    Sprite,
    beside,
    column,
    line,
    overlay,
    paragraph,
    spaced,
    text,
)
from tui_blackjack.ui.look import ACCENT, BAD, GOOD, MUTED, STRONG, TEXT, Ink
from tui_blackjack.ui.widgets.canvas import Sheet
from tui_blackjack.ui.widgets.dialogs import Dialog
from tui_blackjack.ui.widgets.key_bar import KeyButton
from tui_blackjack.words import capital

_WIDTH = 72
_SQUARE = 7  # columns for each upcard
_VALUES_AT = 40
_SHORT_NAMES = {"surrender": "surr."}


class WhyDialog(Dialog[None]):
    DEFAULT_CSS = f"WhyDialog > Vertical {{ width: {_WIDTH + 4}; }}"

    def __init__(self, subject: Assessment | Verdict) -> None:
        super().__init__(f"Why: {subject.hand}")
        self._sheet = _sheet(Explanation(subject))

    def body(self) -> ComposeResult:
        yield Sheet(lambda width: self._sheet)

    def all_buttons(self) -> Sequence[KeyButton]:
        keys = ["escape", "enter", *self.context.keys["why"]]
        return [KeyButton(keys, "Close", self.cancel, right=True)]


def _sheet(why: Explanation) -> Sprite:
    """At most 19 rows, so that it fits the smallest window."""
    headline, reason = why.saying
    ink = ACCENT
    if isinstance(why.subject, Verdict):
        ink = BAD if why.subject.mistake else GOOD
    *rule, because = reason.split(". ")
    words = [paragraph(headline, _WIDTH, ink)]
    words += [paragraph(f"{each}.", _WIDTH, STRONG) for each in rule]
    words.append(paragraph(because, _WIDTH, TEXT))
    figures = _values(why)
    if why.dealer_endings:
        figures = overlay([Placed(0, 0, _dealer(why)), Placed(_VALUES_AT, 0, figures)])
    parts = [column(words, centred=False), *([_row(why)] if why.row else []), figures]
    roomy = sum(part.height + 1 for part in parts) < 19
    parts.append(text(why.basis, MUTED))
    return spaced(parts) if roomy else column(parts, centred=False)


def _row(why: Explanation) -> Sprite:
    squares = []
    for upcard, play in why.row.items():
        here, name = upcard == why.question.upcard.value, upcard_name(upcard)
        word = coach_words.play_name(play, why.assessment.row)
        heading = text((f"[{name}]" if here else name).center(_SQUARE), STRONG if here else MUTED)
        square = text(_SHORT_NAMES.get(word, word).center(_SQUARE), Ink("auto", play, bold=here))
        squares.append(column([heading, square]))
    return column([text(why.row_heading, ACCENT), beside(squares)], centred=False)


def _dealer(why: Explanation) -> Sprite:
    endings = why.dealer_endings
    names = max(map(len, endings))
    bars = [
        line(
            (f"{name:>{names}} {chance:4.0%} ", TEXT),
            ("■" * min(round(chance * 44), 22), Ink("good") if name == "bust" else MUTED),
        )
        for name, chance in endings.items()
    ]
    return column([text(why.dealer_heading, ACCENT), *bars], centred=False)


def _values(why: Explanation) -> Sprite:
    assessment, ranked = why.assessment, coach_words.ranked_values(why.assessment)
    names, digits = (max(len(each[part]) for each in ranked) for part in (1, 2))
    half = max((_WIDTH - _VALUES_AT - names - digits - 4) // 2, 1)
    scale = half / max(0.5, *map(abs, assessment.values.values()))
    rows = [text(why.values_heading, ACCENT)]
    for play, name, worth in ranked:
        best = play is assessment.best
        words = f"{'▸' if best else ' '}{capital(name):<{names}} {worth:>{digits}} "
        bar = bar_from_zero(round(assessment.values[play] * scale), half, half)
        rows.append(beside([text(words, STRONG if best else TEXT), bar]))
    return column(rows, centred=False)
