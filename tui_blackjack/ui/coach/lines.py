"""What the coach says, each as one quiet line. Where it is narrow, the least needed words go."""

from collections.abc import Mapping

from rich.text import Text

from tui_blackjack.coach.grading import Assessment, Verdict
from tui_blackjack.coach.reasons import WORDS, cell_name
from tui_blackjack.engine.money import Cents, format_money
from tui_blackjack.engine.plays import Play
from tui_blackjack.game.wording import capital, to_the_cent
from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.strategy.chart import ROWS
from tui_blackjack.strategy.counting.index_plays import INSURANCE
from tui_blackjack.ui.look import Look


def hint_line(assessment: Assessment, look: Look, width: int = 78) -> Text:
    play = Text(_advised(assessment.verdict(assessment.best)), look.style("accent", bold=True))
    reason = Text(f": {assessment.reason}.", look.style("text"))
    return _first_fit(width, [play, reason], [play])


def verdict_line(verdict: Verdict, look: Look, width: int = 78) -> Text:
    """After a play. It names the hand, which may have left the felt by now."""
    role, sign = ("bad", "✗ ") if verdict.mistake else ("good", "✓ ")
    mark = Text(sign, look.style(role, bold=True))
    play = Text(_advised(verdict), look.style(role, bold=True))
    contrast = verdict.mistake and verdict.play is not verdict.best and verdict.row != INSURANCE
    instead = Text(f", not {WORDS[verdict.play]}" if contrast else "", look.style("text"))
    comma = "," if contrast else ""
    on = f"{comma} on {verdict.hand}" if verdict.row in ROWS else ""
    hand, short_hand = (Text(each, look.style("text")) for each in (on, on.replace("hard ", "")))
    reason = Text(f": {verdict.reason}.", look.style("muted"))
    if verdict.departs:
        reason = Text(f" suits these cards; {verdict.reason}.", look.style("muted"))
    cost = Text(f" Cost {price(verdict)}." if verdict.cost else "", look.style("bad"))
    return _first_fit(
        width,
        [mark, play, instead, hand, reason, cost],
        [mark, play, instead, short_hand, reason, cost],
        [mark, play, instead, reason, cost],
        [mark, play, reason, cost],
        [mark, play, instead, Text("."), cost],
    )


def saved_verdict_line(entry: DecisionEntry, look: Look, width: int) -> Text:
    """The coach's line as it was at the table, after the name of anyone but the player."""
    verdict = Verdict(
        entry.play, entry.best, entry.mistake, entry.cost, entry.shortfall, entry.reason, {},
        entry.row, cell_name(entry.row, entry.upcard), entry.stake,
    )  # fmt: skip
    return named_verdict_line("" if entry.person == PLAYER else entry.person, verdict, look, width)


def named_verdict_line(name: str, verdict: Verdict, look: Look, width: int) -> Text:
    who = Text(name and f"{name}: ", look.style("muted"))
    return who + verdict_line(verdict, look, width - who.cell_len)


def warning_line(verdict: Verdict, look: Look, width: int = 78) -> Text:
    """Before a mistake, which the same key confirms."""
    play = Text(_advised(verdict), look.style("accent", bold=True))
    reason = Text(f": {verdict.reason}", look.style("text"))
    yours = "less" if verdict.play is verdict.best else WORDS[verdict.play]
    cost = Text(f". {capital(yours)} costs {price(verdict)}", look.style("bad"))
    again = Text("; again to insist.", look.style("muted"))
    saves = Text(f" saves {price(verdict)}", look.style("accent"))
    return _first_fit(
        width,
        [play, reason, cost, again],
        [play, saves, reason, again],
        [play, saves, reason, Text(".")],
        [play, saves],
    )


def values_line(assessment: Assessment | Verdict, look: Look, width: int = 78) -> Text:
    """What each play is worth on average at this bet, the best first."""
    stake = assessment.stake if isinstance(assessment, Verdict) else assessment.question.stake
    return _first_fit(
        width,
        *(
            [_values(assessment.values, stake, assessment.best, look, gap, letters)]
            for gap, letters in (("   ", 20), ("  ", 20), ("  ", 4), (" ", 3))
        ),
    )


def price(verdict: Verdict) -> str:
    return format_money(verdict.cost_in_cents) if verdict.cost_in_cents else "under a cent"


def worth(value: float, stake: Cents) -> str:
    """An expected value in dollars."""
    return to_the_cent(round(value * stake), signed=True)


def _values(
    values: Mapping[Play, float], stake: Cents, best: Play, look: Look, gap: str, letters: int
) -> Text:
    parts = []
    for play in sorted(values, key=values.__getitem__, reverse=True):
        words = f"{capital(WORDS[play])[:letters]} {worth(values[play], stake)}"
        if play is best:
            parts.append(Text(f"▸{words}", look.style("accent", bold=True)))
        else:
            parts.append(Text(words, look.style("muted")))
    return Text(gap).join(parts)


def _advised(verdict: Verdict) -> str:
    play = verdict.best if verdict.mistake else verdict.play
    if play is Play.DECLINE:
        return "Play on" if verdict.row in ROWS else "Say no"
    too_little = verdict.mistake and verdict.play is play
    return capital(f"{WORDS[play]} in full" if too_little else WORDS[play])


def _first_fit(width: int, *wordings: list[Text]) -> Text:
    lines = [Text("", no_wrap=True, end="").join(parts) for parts in wordings]
    line = next((each for each in lines if each.cell_len <= width), lines[-1])
    line.truncate(max(width, 1), overflow="ellipsis")
    return line
