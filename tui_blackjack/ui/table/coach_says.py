"""The coach's outputs as lines under the felt."""

from functools import partial

from rich.text import Text

from tui_blackjack.game import outputs as out
from tui_blackjack.ui.coach import lines
from tui_blackjack.ui.look import Look


def coach_says(
    output: out.Hint | out.PlayValues | out.MistakeWarning | out.Graded,
    why_key: str,
    look: Look,
    width: int,
) -> Text:
    match output:
        case out.Hint(assessment):
            line = partial(lines.hint_line, assessment)
        case out.PlayValues(decision):
            line = partial(lines.values_line, decision)
        case out.MistakeWarning(verdict):
            line = partial(lines.warning_line, verdict)
        case out.Graded(verdict, name):
            line = partial(lines.named_verdict_line, name, verdict)
    return lines.with_why_key(line(look, width, rows=2), why_key, look, width)
