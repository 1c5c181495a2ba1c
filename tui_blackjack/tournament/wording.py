"""A tournament's terms and its outcome, in words that every front end uses."""

from tui_blackjack.coach.clauses import an_upcard
from tui_blackjack.engine.money import format_money
from tui_blackjack.storage.entries import DecisionEntry
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.strategy.chart import ALL_ROWS, row_title
from tui_blackjack.tournament.contests import STOPS, Contest
from tui_blackjack.tournament.game import Tournament, TournamentNote
from tui_blackjack.tournament.position import CHIPS_AT_START, ROUNDS, UNGRADED_ROUNDS
from tui_blackjack.tournament.scorecard import ENOUGH_PLAYS, Scorecard, ordinal
from tui_blackjack.words import capital


def terms_of(contest: Contest) -> str:
    terms = f"{ROUNDS} rounds, from {format_money(CHIPS_AT_START)} in chips each."
    stars = f"Stars are for your plays in the first {ROUNDS - UNGRADED_ROUNDS} rounds."
    if contest.day:
        return f"{terms} Your first try counts. {stars}"
    if contest in STOPS:
        return f"{terms} Go on by finishing in the top two, or by making no mistake. {stars}"
    return f"{terms} Your bankroll is not at stake. {stars}"


def how_far(note: TournamentNote) -> str:
    if note.cards.get(PLAYER, Scorecard()).place:
        return "This tournament is over, and its results are waiting."
    return f"This tournament is waiting for you, at round {note.played + 1} of {ROUNDS}."


def headline(game: Tournament) -> str:
    cards, note = game.note.cards, game.note
    if game.seating.company:
        return f"First place: {' and '.join(game.winners)}"
    if PLAYER in note.went_out:
        return f"Out of chips in round {note.went_out[PLAYER]}"
    place = cards[PLAYER].place
    return "You win!" if place == 1 else f"You finish {ordinal(place)}"


def what_follows(game: Tournament) -> str:
    """What the result means for the tour, or for the daily shoe."""
    contest, card = game.contest, game.note.cards[PLAYER]
    if contest.day:
        first = contest.record(game.saved).first == card
        return "Your line to share:" if first else "That was for fun. Your first try stands:"
    if contest not in STOPS:
        return ""
    if not card.goes_on:
        if contest.record(game.saved).passed:
            return "You were through here already."
        return "To go on, finish in the top two or make no mistake. Try again?"
    how = "A place in the top two" if card.in_top_two else "Making no mistake"
    if contest == STOPS[-1]:
        return f"{how} completes the tour. You have been all the way round!"
    return f"{how} takes you on to {STOPS[STOPS.index(contest) + 1].title}."


def about_stars(card: Scorecard) -> str:
    """What the next star asks for."""
    if card.too_short:
        return f"More than one star takes {ENOUGH_PLAYS} plays, if you go out early."
    if card.stars == 2 and not card.mistakes:
        return "The third star is for doing it with no hint, chart or warning."
    return (
        "One star is for three plays in four right.",
        "Two stars allow one mistake.",
        "Three stars are for every play right.",
        "Every play right, with no help.",
    )[card.stars]


def mistake_said(decision: DecisionEntry) -> str:
    hand = row_title(decision.row) if decision.row in ALL_ROWS else decision.row
    words = f"{hand} against {an_upcard(decision.upcard)}: {decision.best}, not {decision.play}."
    return capital(words)
