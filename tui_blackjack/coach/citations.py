"""The rule of thumb that covers a hand."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tui_blackjack.coach.clauses import (
    CellPart,
    Clause,
    Square,
    an_upcard,
    rows_in_words,
    upcards_in_words,
)
from tui_blackjack.coach.rules_of_thumb import RuleBook
from tui_blackjack.engine.hands import Trio
from tui_blackjack.engine.plays import Play
from tui_blackjack.engine.questions import Ask, Question
from tui_blackjack.engine.rules import Rules
from tui_blackjack.strategy.chart import (
    HARD_ROWS,
    PAIR_ROWS,
    SOFT_ROWS,
    TOKEN_ROWS,
    UPCARDS,
    is_rescue_row,
    money_row,
    total_row,
)
from tui_blackjack.strategy.chart_cells import Instruction, instruction_of, plays_of

EXTRAS = (Play.SURRENDER, Play.SPLIT, Play.DOUBLE)  # the plays that a dealer does not have


class Citation(NamedTuple):
    """A rule's words, which say that `play` is made on all of `cells`, or on none of them."""

    words: str
    play: Play
    made: bool = True
    cells: tuple[Square, ...] = ()


@lru_cache(maxsize=8)
def rule_book(rules: Rules) -> RuleBook:
    """Of the table's own chart."""
    from tui_blackjack.strategy.exact.solver import solve  # NumPy waits for the first frame

    return RuleBook(rules, solve(rules).chart)


def cite(question: Question, best: Play, rival: Play) -> Citation | None:
    """The rule that chooses `best` over `rival`, if the chart has one."""
    if question.kind is Ask.INSURANCE:
        if best is Play.EVEN_MONEY:
            return Citation("take even money on a blackjack", best)
        offer = "even money" if rival is Play.EVEN_MONEY else "insurance"
        return Citation(f"never take {offer}", rival, made=False)
    if question.kind in (Ask.DOUBLE_BEHIND, Ask.SPLIT_BEHIND):
        return None
    book, hand = rule_book(question.rules), question.situation
    rows = [book.chart.row_for(hand, question.plays)]
    if question.kind is not Ask.RESCUE:
        rows.append(book.chart.row_for(hand._replace(pair=False)))
    if rival in EXTRAS and best not in EXTRAS:
        row = rows[0] if rival is Play.SPLIT or _has_own_rule(book, rows[0], rival) else rows[-1]
        if rival not in plays_of(book.chart.cell(row, hand.upcard)):
            return _against(book, row, rival)
    return _for(book, question, rows, best)


def _for(book: RuleBook, question: Question, rows: list[str], best: Play) -> Citation | None:
    hand = question.situation
    if rows[-1] in TOKEN_ROWS and best is not Play.SPLIT:
        return _by_row(book, question, rows[-1], best)
    places = [(row, CellPart.WHOLE) for row in rows]
    plain = money_row(rows[0]) if best is Play.SPLIT else total_row(hand.total)
    cell = instruction_of(book.chart.cell(rows[-1], hand.upcard))
    if 0 < cell.hit_from <= hand.cards:
        places.append((plain, CellPart.CARDS))
    if Trio.NONE < cell.hit_for <= hand.trio:
        places.append((plain, CellPart.TRIO))
    if question.kind is not Ask.RESCUE:
        places.append((plain, CellPart.PLAY))
    for row, part in places:
        if clause := book.covering((row, hand.upcard), part, best):
            narrower = (clause.unless or (clause.exceptions and len(clause.rows) > 1)) and (
                _by_cards(book, question, clause) or _by_row(book, question, row, best)
            )
            return narrower or Citation(str(clause), best, True, clause.cells)
    return _by_row(book, question, rows[0], best)


def _by_cards(book: RuleBook, question: Question, clause: Clause) -> Citation | None:
    """The clause with a limit on cards, if its only exceptions are longer hands than this."""
    said = [instruction_of(book.chart.cell(*cell)) for cell in clause.cells]
    most = min((each.hit_from for each in said if each.hit_from), default=0) - 1
    if len(question.cards) > most or len(clause.unless) > 1 or any(each.hit_for for each in said):
        return None
    held = f"up to {most}" if len(question.cards) > 2 or most > 3 else "2"
    words = f"with {held} cards, {replace(clause, unless=())}"
    return Citation(words, clause.play, True, clause.cells)


def _by_row(book: RuleBook, question: Question, row: str, best: Play) -> Citation | None:
    """A rule for this row alone, for when no clause covers the hand without a proviso."""
    hand, legal = question.situation, question.plays

    def barred(upcard: int) -> Play | None:
        first = plays_of(book.chart.cell(row, upcard))[0]
        return None if first in legal else first

    wanted = barred(hand.upcard)
    same = [
        upcard
        for upcard in UPCARDS
        if book.chart.play(hand._replace(upcard=upcard), legal) is best and barred(upcard) is wanted
    ]
    if hand.upcard not in same:
        return None
    outright = [up for up in same if Play.HIT in plays_of(book.chart.cell(row, up))]
    if best is Play.HIT and hand.upcard in outright:  # leave out what only these cards hit
        same = outright
    cells = tuple((row, upcard) for upcard in same)
    said = [instruction_of(book.chart.cell(*cell)) for cell in cells]
    words = str(Clause(CellPart.WHOLE, Instruction((best,)), (row,), tuple(same)))
    if hand.cards > 2 and any(each.hit_from for each in said):
        words = f"with {hand.cards} cards, {words}"
    elif wanted:
        opening = "on a token that" if row in TOKEN_ROWS else "if you"
        words = f"{opening} cannot {wanted}, {words.removeprefix('on a token, ')}"
    elif any(each.hit_for for each in said) and hand.cards == 2:
        words = f"with {' and '.join(an_upcard(card.value) for card in question.cards)}, {words}"
    elif any(each.hit_from for each in said):
        words = f"with 2 cards, {words}"
    return Citation(words, best, True, cells)


def _has_own_rule(book: RuleBook, row: str, play: Play) -> bool:
    """Whether a pair's row makes this play on other upcards than its total's row does."""
    return row in PAIR_ROWS and any(
        book.covering((row, upcard), CellPart.WHOLE, play) for upcard in UPCARDS
    )


def _against(book: RuleBook, row: str, play: Play) -> Citation:
    def made_against(row: str) -> list[int]:
        return [upcard for upcard in UPCARDS if play in plays_of(book.chart.cell(row, upcard))]

    rescue = is_rescue_row(row)
    verb, token = "rescue" if rescue else str(play), "on a token, " * (row in TOKEN_ROWS)
    if upcards := made_against(row):
        words = f"{token}{verb} {rows_in_words([row])} only against {upcards_in_words(upcards)}"
        others = [upcard for upcard in UPCARDS if upcard not in upcards]
        if len(others) == 1:
            words = f"{token}never {verb} {rows_in_words([row])} against {an_upcard(others[0])}"
        return Citation(words, play, False, tuple((row, upcard) for upcard in others))
    rows = [row]
    for kind in HARD_ROWS, SOFT_ROWS:  # take in the neighbours that never make it either
        for step in (-1, 1) if row in kind else ():
            place = kind.index(row) + step
            while 0 <= place < len(kind) and not made_against(kind[place]):
                rows.insert(0 if step < 0 else len(rows), kind[place])
                place += step
    hands = rows_in_words(rows).replace(" and ", " or ")
    if len(rows) in (len(HARD_ROWS), len(SOFT_ROWS)) and rows[-1] in ("H21", "S21"):
        whole = {HARD_ROWS: "a hard hand", SOFT_ROWS: "a soft hand"}
        hands = whole.get(tuple(rows), hands)
    cells = tuple((each, upcard) for each in rows for upcard in UPCARDS)
    return Citation(f"{token}never {verb} {hands}", play, False, cells)
