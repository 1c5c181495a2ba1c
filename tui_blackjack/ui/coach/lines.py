"""What the coach says, in a row or two. Where it is narrow, the least needed words go."""

from textwrap import wrap

from rich.text import Text

from tui_blackjack.coach.grading import Assessment, Verdict
from tui_blackjack.game import coach_words
from tui_blackjack.game import outputs as out
from tui_blackjack.game.coach_words import Saying
from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.ui.look import Look


def hint_line(assessment: Assessment, look: Look, width: int = 78, rows: int = 1) -> Text:
    return _fitted(coach_words.hint(assessment), "accent", look, width, rows)


def saved_verdict_line(entry: DecisionEntry, look: Look, width: int) -> Text:
    """The coach's line as it was at the table, after the name of anyone but the player."""
    name = "" if entry.person == PLAYER else entry.person
    return verdict_line(coach_words.saved_verdict(entry), look, width, name=name)


def verdict_line(
    verdict: Verdict, look: Look, width: int = 78, rows: int = 1, name: str = ""
) -> Text:
    role, sign = ("bad", "✗") if verdict.mistake else ("good", "✓")
    headline, reason = coach_words.verdict(verdict)
    who = name and f"{name}: "
    return _fitted(Saying(f"{who}{sign} {headline}", reason), role, look, width, rows)


def warning_line(verdict: Verdict, look: Look, width: int = 78, rows: int = 1) -> Text:
    return _fitted(coach_words.warning(verdict), "accent", look, width, rows)


def values_line(subject: Assessment | Verdict, look: Look, width: int = 78) -> Text:
    """What each play is worth on average at this bet, the best first."""
    best, other = look.style("accent", bold=True), look.style("muted")
    for gap, letters in ("   ", 20), ("  ", 20), ("  ", 4), (" ", 3):
        line = Text(gap, no_wrap=True, end="").join(
            Text(f"▸{name[:letters]} {worth}", best)
            if play is subject.best
            else Text(f"{name[:letters]} {worth}", other)
            for play, name, worth in coach_words.ranked_values(subject)
        )
        if line.cell_len <= width:
            break
    line.truncate(max(width, 1), overflow="ellipsis")
    return line


def coach_says(
    output: out.Hint | out.PlayValues | out.MistakeWarning | out.Graded,
    why_key: str,
    look: Look,
    width: int,
) -> Text:
    """The line under the felt. It covers the lesser keys, so it ends with Why if there is room."""
    match output:
        case out.Hint(assessment):
            line = hint_line(assessment, look, width, rows=2)
        case out.PlayValues(decision):
            line = values_line(decision, look, width)
        case out.MistakeWarning(verdict):
            line = warning_line(verdict, look, width, rows=2)
        case out.Graded(verdict, name):
            line = verdict_line(verdict, look, width, rows=2, name=name)
    why = Text.assemble(
        (f"  {why_key}", look.style("accent", bold=True)), (" Why", look.style("muted"))
    )
    fits = line.split("\n", allow_blank=True)[-1].cell_len + why.cell_len <= width
    return line + why if why_key and fits else line


def _fitted(saying: Saying, role: str, look: Look, width: int, rows: int) -> Text:
    width = max(width, 1)
    layouts = (_rows(saying._replace(reason=each), width) for each in saying.shorter_reasons())
    said = next((each for each in layouts if len(each) <= rows), [saying.headline])
    line = Text("\n".join(said), look.style("text"), no_wrap=True, end="")
    line.stylize(look.style(role, bold=True), 0, len(saying.headline))
    if len(said) == 1:
        line.truncate(width, overflow="ellipsis")
    return line


def _rows(saying: Saying, width: int) -> list[str]:
    """Two rows break before the last sentence, if they can."""
    words = str(saying)
    start, _, last = words.rpartition(". ")
    if len(words) > width > len(start) > 0 and len(last) <= width:
        return [f"{start}.", last]
    return wrap(words, width, break_on_hyphens=False)
