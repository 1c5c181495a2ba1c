"""Draws what a player should know before a tournament: its table, its plays and its rivals."""

from collections.abc import Sequence

from tui_blackjack.tournament.briefing import Briefing, PlayToKnow
from tui_blackjack.tournament.rivals import RIVALS
from tui_blackjack.ui.drawing.sprite import (
    BLANK,
    Placed,
    Sprite,
    column,
    fitted,
    line,
    overlay,
    paragraph,
    text,
)
from tui_blackjack.ui.look import ACCENT, MUTED, STRONG, TEXT, Ink

_GAP = 3  # between the columns


def two_columns(briefing: Briefing, width: int, height: int) -> Sprite:
    left = min(width * 9 // 20, 54)
    right = width - left - _GAP
    rules = [_bullet(words, left, MUTED) for words in briefing.rules]
    side = "The house keeps" if briefing.edge >= 0 else "The house loses"
    edge = paragraph(f"{side} {abs(briefing.edge):.2%} of bets.", left, MUTED)
    plays = [_advice(each, right) for each in briefing.plays]
    headings = ("What is different here", "Plays that change")
    if briefing.plain:
        headings = ("The plain table", "The plays to know")
    first = _section(
        headings[0], rules or [_bullet("Nothing that bears on play.", left)], height - 1
    )
    second = _section(headings[1], plays or [_bullet("None.", right)], height, " in the chart")
    return overlay(
        [Placed(0, 0, column([first, edge], centred=False)), Placed(left + _GAP, 0, second)]
    )


def company(friends: Sequence[str], rivals: Sequence[str], width: int) -> Sprite:
    """Who else is at the table, two to a row."""
    others = [(name, "plays at this keyboard") for name in friends]
    others += [(name, RIVALS[name].habit) for name in rivals]
    left = min(width * 9 // 20, 54) + _GAP
    parts = [Placed(0, 0, text("Against you", ACCENT))]
    for number, (name, habit) in enumerate(others):
        words = line((name, STRONG), (fitted([f" {habit}"], left - len(name) - 1), TEXT))
        parts.append(Placed(left * (number % 2), 1 + number // 2, words))
    if not others:
        parts.append(Placed(0, 1, text("Four rivals, drawn by lot.", TEXT)))
    return overlay(parts)


def _section(heading: str, items: list[Sprite], height: int, where: str = "") -> Sprite:
    """As many items as fit, and then how many more there are."""
    kept = list(items)
    while kept and sum(each.height for each in kept) + (len(kept) < len(items)) >= height:
        kept.pop()
    more = [text(f"  and {len(items) - len(kept)} more{where}", MUTED)] * (kept != items)
    return column([text(heading, ACCENT), *kept, *more], centred=False)


def _bullet(words: str, width: int, ink: Ink = MUTED) -> Sprite:
    return overlay([Placed(0, 0, text("•", ink)), Placed(2, 0, paragraph(words, width - 2))])


def _advice(advice: PlayToKnow, width: int) -> Sprite:
    """Its mark has the play's colour on the chart, and it names the old play if there is room."""
    mark = {"hit": "muted", "even money": "accent"}.get(advice.play, str(advice.play))
    if not advice.instead or len(advice.words + advice.instead) + 4 > width or width < 52:
        return _bullet(advice.words, width, Ink(mark))
    return line(("• ", Ink(mark)), (advice.words[:-1], TEXT), (f", {advice.instead}.", MUTED))


def spaced(parts: Sequence[Sprite]) -> Sprite:
    """One under another, with an empty row between them."""
    return column([each for part in parts for each in (part, BLANK)][:-1], centred=False)
