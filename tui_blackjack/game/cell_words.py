"""One cell of a chart in plain words, with the rule of thumb that covers it."""

from tui_blackjack.coach.clauses import TRIO_SUITS, CellPart, Clause, Square
from tui_blackjack.coach.rules_of_thumb import RuleBook
from tui_blackjack.engine.plays import Play, Situation, is_free
from tui_blackjack.engine.rules import Rules
from tui_blackjack.game.coach_words import play_name
from tui_blackjack.strategy.chart import (
    PAIR_ROWS,
    TOKEN_ROWS,
    UPCARDS,
    Chart,
    is_rescue_row,
    money_row,
    row_total,
    total_row,
)
from tui_blackjack.strategy.chart_cells import instruction_of, plays_of


def trio_name(row: str) -> str:
    return "7-7-7" if money_row(row) == "P7" else "6-7-8"


def cell_words(rules: Rules, chart: Chart, square: Square) -> str:
    """`double, else hit`, or `stand, but hit with 4 or more cards`."""
    (row, upcard), cell = square, instruction_of(chart.cell(*square))
    if is_rescue_row(row):
        if not rules.double_rescue:
            return "no rescue is offered"
        return (
            "rescue: give up, and take the double back"
            if cell.plays[0] is Play.SURRENDER
            else "stand"
        )
    hand = Situation(row_total(row), upcard, pair=row in PAIR_ROWS)
    words = ", else ".join(
        play_name(play, row) + " for free" * is_free(rules, hand, play) for play in cell.plays
    )
    unless = [f"with {cell.hit_from} or more cards"] if cell.hit_from else []
    if cell.hit_for:
        unless.append(f"if one card can make {trio_name(row)}{TRIO_SUITS[cell.hit_for]}")
    return f"{words}; but hit {', or '.join(unless)}" if unless else words


def clause_for(book: RuleBook, square: Square) -> Clause | None:
    """The clause for a cell. Tokens fall back on money's rules, and pairs on their total's."""
    (row, upcard), play = square, plays_of(book.chart.cell(*square))[0]
    places = [(row, CellPart.WHOLE), (money_row(row), CellPart.WHOLE)]
    if not is_rescue_row(row):
        places += [(money_row(row), CellPart.PLAY), (total_row(row_total(row)), CellPart.PLAY)]
    found = (book.covering((each, upcard), part, play) for each, part in places)
    return next(filter(None, found), None)


def rule_words(book: RuleBook, square: Square) -> str:
    clause = clause_for(book, square)
    if square[0] in TOKEN_ROWS and not (clause and clause.rows[0] in TOKEN_ROWS):
        return "Against this card, a token plays as money does."
    if clause:
        return f"Rule: {clause}."
    if not is_rescue_row(square[0]):
        return ""
    rescues = filter(None, (clause_for(book, (square[0], upcard)) for upcard in UPCARDS))
    return next((f"Rule: {each}; otherwise stand." for each in rescues), "")


def otherwise(rules: Rules) -> str:
    """What the rules of thumb start from."""
    soft = " and soft 17" * rules.hit_soft_17
    return f"Otherwise copy the dealer: hit 16 or less{soft}, and stand on the rest."
