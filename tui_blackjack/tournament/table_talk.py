"""What is said at a tournament's table: where a player stands, what they need, and the rivals."""

from collections.abc import Iterable

from tui_blackjack.engine.hands import is_blackjack, total_of
from tui_blackjack.engine.money import DOLLAR, Cents, format_money
from tui_blackjack.engine.questions import Question
from tui_blackjack.engine.reading import parse_odds
from tui_blackjack.game.view import TableView
from tui_blackjack.game.wording import face_up
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.tournament.contests import by_lot
from tui_blackjack.tournament.game import Tournament
from tui_blackjack.tournament.position import LEAST_BET, MOST_BET, PLACES_THROUGH, Position
from tui_blackjack.tournament.rivals import RIVALS
from tui_blackjack.tournament.scorecard import ordinal

_BIG = 4 * LEAST_BET  # a bet or a result that is worth a word


def standing(chips: Cents, others: dict[str, Cents]) -> str:
    """`3rd, $150 behind Vera (2nd)`: against whoever is on the other side of the line."""
    place = ordinal(1 + sum(each > chips for each in others.values()))
    if len(others) < PLACES_THROUGH:
        return place
    name = sorted(others, key=lambda each: (others[each], each))[-PLACES_THROUGH]
    if not (lead := chips - others[name]):
        return f"{place}, level with {name}"
    side = "ahead of" if lead > 0 else "behind"
    theirs = ordinal(1 + sum(each > others[name] for each in (chips, *others.values())))
    return f"{place}, {format_money(abs(lead))} {side} {name} ({theirs})"


def what_is_needed(position: Position, name: str, key: str) -> str:
    """Where the bettor stands, and what the bet that is on `key` would do about it."""
    bet = position.bet_by_standings()
    amount = f"{format_money(bet)} ({key})"
    waiting = len(position.others) - len(position.placed)
    if position.is_through and bet == LEAST_BET:
        advice = f"A small bet, {amount}, risks the least of your chips."
    elif position.to_pass(they_win=False) > position.most:
        advice = f"A win at {amount} falls short, unless others lose or you double."
        if position.rounds_left > 1:
            advice = f"One win will not close that gap. The most you can bet is {amount}."
    elif position.to_pass(they_win=True) > position.most:
        advice = f"A win at {amount} is enough only if others fail to win."
    else:
        verb = "keeps you in" if position.is_through else "puts you in"
        even = ", even if those before you win too" if position.placed else ""
        advice = f"A win at {amount} {verb} the top two{even}."
        if position.rounds_left == 1 and position.to_pass(they_win=True, later_bets=MOST_BET) > bet:
            advice = f"A win at {amount} may do, but a later bet can still pass you."
    later = (
        f"{('One', 'Two', 'Three', 'Four')[waiting - 1]} still to bet."
        if waiting
        else "You bet last."
    )
    who = "You are" if name == PLAYER else f"{name}, you are"
    return f"{who} {standing(position.chips, dict(position.others))}. {later} {advice}"


def if_all_win(game: Tournament, view: TableView, question: Question) -> str:
    """Where the last round's hand would leave its player. It goes by the felt alone."""
    totals = {name: game.bankroll(name) + view.moved[name] for name in game.players}
    for box in view.boxes:
        for hand in box.hands:
            cards, stake = face_up(hand.cards), hand.stakes.get(box.name, 0)
            natural = len(box.hands) == 1 and is_blackjack(total_of(cards), len(hand.cards))
            odds = parse_odds(game.rules.blackjack_pays) if natural else DOLLAR
            if box.name in totals:
                totals[box.name] += stake + stake * odds // DOLLAR + hand.tokens.get(box.name, 0)
    mine = totals.pop(question.bettor)
    words = f"If every hand still in wins, you finish {standing(mine, totals)}."
    behind = sum(each > mine for each in totals.values()) >= PLACES_THROUGH
    return f"{words} A double or a split would add to that." if behind else words


class Banter:
    """The rivals' few words. Nobody says the same thing twice, so nobody does all the talking."""

    def __init__(self, game: Tournament) -> None:
        self._game = game
        self._said: set[str] = set()

    def on_bets(self, names: Iterable[str]) -> str | None:
        """A remark by one of these players whose bet is big and has gone up."""
        note = self._game.note
        bets = {name: note.placed[name] for name in names}
        raised = {name: bet for name, bet in bets.items() if bet > note.last.get(name, (0, 0))[0]}
        return self._first_new(
            (f"{name} bets {format_money(bet)}.", RIVALS[name].bold)
            for name, bet in self._big(raised)
        )

    def on_results(self) -> str | None:
        nets = {name: self._game.note.last[name][1] for name in self._game.players}
        return self._first_new(
            (f"{name} wins {format_money(net)}.", RIVALS[name].glad)
            if net > 0
            else (f"{name} loses {format_money(-net)}.", RIVALS[name].sore)
            for name, net in self._big(nets)
        )

    def on_going_out(self) -> str | None:
        game = self._game
        return self._first_new(
            (f"{name} is out.", (RIVALS[name].parting,))
            for name, when in game.note.went_out.items()
            if when == game.note.played and game.seating.is_computer(name)
        )

    def _big(self, amounts: dict[str, Cents]) -> list[tuple[str, Cents]]:
        """The rivals' amounts that are big enough to remark on, the biggest first."""
        rivals = [each for each in amounts.items() if self._game.seating.is_computer(each[0])]
        big = [(name, amount) for name, amount in rivals if abs(amount) >= _BIG]
        return sorted(big, key=lambda each: -abs(each[1]))

    def _first_new(self, occasions: Iterable[tuple[str, tuple[str, ...]]]) -> str | None:
        for fact, lines in occasions:
            for line in by_lot(lines, self._game.note.seed):
                if line not in self._said:
                    self._said.add(line)
                    return f"{fact} “{line}”"
        return None
