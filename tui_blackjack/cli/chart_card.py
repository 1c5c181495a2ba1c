"""A strategy chart as one printable page."""

from html import escape
from string import Template

from tui_blackjack.coach.reasons import row_label, upcard_name
from tui_blackjack.engine.cards import VALUES, parse_cards
from tui_blackjack.engine.money import DOLLAR
from tui_blackjack.engine.plays import Play, offers_even_money, surrenders_before_peek
from tui_blackjack.engine.presets import Preset
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.placard import at_a_glance
from tui_blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UPCARDS, Chart
from tui_blackjack.strategy.chart_cells import LEGEND
from tui_blackjack.strategy.composition import full_shoe, without

SECTIONS = {"Hard": HARD_ROWS, "Soft": SOFT_ROWS, "Pairs": PAIR_ROWS}
_LONGEST_TITLE = 80  # more would push the card onto a second page


def legend_of(chart: Chart) -> dict[str, str]:
    used = {cell for row in chart.cells.values() for cell in row.values()}
    return {code: words for code, words in LEGEND.items() if code in used}


def notes_on(rules: Rules) -> list[str]:
    notes = ["The dealer's upcard is across the top."]
    if any(surrenders_before_peek(rules, upcard) for upcard in VALUES):
        notes.append("Surrender before the dealer peeks.")
    if rules.max_hands != 1:
        notes.append("A pair that cannot be split goes by its total.")
    if rules.insurance:
        notes.append("Do not take insurance.")
    if offers_even_money(rules) and _even_money_pays(rules):
        notes.append("Do take even money.")
    return notes


def _even_money_pays(rules: Rules) -> bool:
    from tui_blackjack.strategy.exact.advice import advise

    ace, ten, upcard = cards = parse_cards("A T A")
    unseen = without(full_shoe(rules), (card.value for card in cards))
    question = Question(rules, Ask.INSURANCE, (ace, ten), upcard, DOLLAR)
    return advise(question, unseen).best is Play.EVEN_MONEY


def card(table: Preset, chart: Chart, edge: float) -> str:
    """A whole HTML page in ASCII, which needs no other file."""
    from importlib.resources import files

    hard, soft, pairs = (_grid(title, rows, chart) for title, rows in SECTIONS.items())
    page = Template(files(__package__).joinpath("chart_card.html").read_text(encoding="utf-8"))
    filled = page.substitute(
        title=escape(table.title[:_LONGEST_TITLE]),
        rules=" &middot; ".join(map(escape, at_a_glance(table.rules))),
        edge=f"{edge:z.2%}",
        hard=hard,
        soft=soft,
        pairs=pairs,
        legend="\n".join(
            f'<li><b class="{code[0]}">{code}</b> {words}</li>'
            for code, words in legend_of(chart).items()
        ),
        notes=escape(" ".join(notes_on(table.rules))),
    )
    return filled.encode("ascii", "xmlcharrefreplace").decode().rstrip()


def _grid(title: str, rows: tuple[str, ...], chart: Chart) -> str:
    top = "".join(f'<th scope="col">{upcard_name(upcard)}</th>' for upcard in UPCARDS)
    lines = [f"<thead><tr><th>{title}</th>{top}</tr></thead>"]
    for row in rows:
        codes = (chart.cells[row][upcard] for upcard in UPCARDS)
        cells = "".join(f'<td class="{code[0]}">{code}</td>' for code in codes)
        lines.append(f'<tr><th scope="row">{row_label(row)}</th>{cells}</tr>')
    return "\n".join(["<table>", *lines, "</table>"])
