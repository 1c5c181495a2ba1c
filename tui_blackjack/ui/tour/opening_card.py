"""Draws what a player should know before a tournament: its table, its plays and its rivals."""

from collections.abc import Sequence

from tui_blackjack.tournament.briefing import Briefing, PlayToKnow
from tui_blackjack.tournament.rivals import RIVALS
from tui_blackjack.ui.drawing.sprite import (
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


def two_columns(briefing: Briefing, width: int, height: int) -> list[Sprite]:
    """The rules beside the plays, on as many sheets as they need. The shorter list repeats."""
    left = _left_width(width)
    right = width - left - _GAP
    side = "The house keeps" if briefing.edge >= 0 else "The house loses"
    rules = [_bullet(words, left) for words in briefing.rules or ["Nothing that bears on play."]]
    rules.append(paragraph(f"{side} {abs(briefing.edge):.2%} of bets.", left, MUTED))
    plays = [_advice(each, right) for each in briefing.plays] or [_bullet("None.", right)]
    headings = ("What is different here", "Plays that change")
    if briefing.plain:
        headings = ("The plain table", "The plays to know")
    first, second = _sheets(headings[0], rules, height), _sheets(headings[1], plays, height)
    rows = Sprite(0, [[]] * max(each.height for each in (*first, *second)))
    return [
        overlay(
            [
                Placed(0, 0, rows),
                Placed(0, 0, first[number % len(first)]),
                Placed(left + _GAP, 0, second[number % len(second)]),
            ]
        )
        for number in range(max(len(first), len(second)))
    ]


def _left_width(width: int) -> int:
    return min(width * 9 // 20, 54)


def company(friends: Sequence[str], rivals: Sequence[str], width: int) -> Sprite:
    """Who else is at the table, two to a row."""
    others = [(name, "plays at this keyboard") for name in friends]
    others += [(name, RIVALS[name].habit) for name in rivals]
    left = _left_width(width) + _GAP
    parts = [Placed(0, 0, text("Against you", ACCENT))]
    for number, (name, habit) in enumerate(others):
        words = line((name, STRONG), (fitted([f" {habit}"], left - len(name) - 1), TEXT))
        parts.append(Placed(left * (number % 2), 1 + number // 2, words))
    if not others:
        parts.append(Placed(0, 1, text("Four rivals, drawn by lot.", TEXT)))
    return overlay(parts)


def _sheets(heading: str, items: list[Sprite], height: int) -> list[Sprite]:
    groups: list[list[Sprite]] = [[]]
    for item in items:
        if groups[-1] and sum(each.height for each in (*groups[-1], item)) >= height:
            groups.append([])
        groups[-1].append(item)
    sheets = []
    for number, group in enumerate(groups, 1):
        count = f"  {number} of {len(groups)} ↓" if len(groups) > 1 else ""
        sheets.append(column([line((heading, ACCENT), (count, MUTED)), *group], centred=False))
    return sheets


def _bullet(words: str, width: int, ink: Ink = MUTED) -> Sprite:
    return overlay([Placed(0, 0, text("•", ink)), Placed(2, 0, paragraph(words, width - 2))])


def _advice(advice: PlayToKnow, width: int) -> Sprite:
    """Its mark has the play's colour on the chart, and it names the old play if there is room."""
    mark = {"hit": "muted", "even money": "accent"}.get(advice.play, str(advice.play))
    if not advice.instead or len(advice.words + advice.instead) + 4 > width or width < 52:
        return _bullet(advice.words, width, Ink(mark))
    return line(("• ", Ink(mark)), (advice.words[:-1], TEXT), (f", {advice.instead}.", MUTED))
