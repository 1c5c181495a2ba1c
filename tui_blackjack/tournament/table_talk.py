"""What is said at a tournament's table: where a player stands, what they need, and the rivals."""

from tui_blackjack.engine.hands import is_blackjack, total_of
from tui_blackjack.engine.money import DOLLAR, Cents, format_money
from tui_blackjack.engine.questions import Question
from tui_blackjack.engine.reading import parse_odds
from tui_blackjack.game.view import TableView
from tui_blackjack.game.wording import shown
from tui_blackjack.storage.state import PLAYER
from tui_blackjack.tournament.contests import draw_lot
from tui_blackjack.tournament.game import Tournament
from tui_blackjack.tournament.position import LEAST_BET, MOST_BET, PLACES_THROUGH, Position
from tui_blackjack.tournament.rivals import RIVALS
from tui_blackjack.tournament.scorecard import ordinal

_BIG = 6 * LEAST_BET  # a bet or a result that is worth a word


def standing(chips: Cents, others: dict[str, Cents]) -> str:
    """`3rd, $150 behind Vera`: against whoever is on the other side of the line."""
    place = ordinal(1 + sum(each > chips for each in others.values()))
    if len(others) < PLACES_THROUGH:
        return place
    name = sorted(others, key=others.__getitem__)[-PLACES_THROUGH]
    if not (lead := chips - others[name]):
        return f"{place}, level with {name}"
    return f"{place}, {format_money(abs(lead))} {'ahead of' if lead > 0 else 'behind'} {name}"


def what_is_needed(position: Position, name: str, key: str) -> str:
    """Where the bettor stands, and what the bet that is on `key` would do about it."""
    bet = position.bet_by_standings()
    amount = f"{format_money(bet)} ({key})"
    waiting = len(position.others) - len(position.placed)
    if position.is_through and bet == LEAST_BET:
        advice = f"A small bet, {amount}, risks the least of your chips."
    elif position.to_pass(they_win=False) > position.most:
        advice = f"One win is not enough, even at {amount}. It will take a double or a split."
        if position.rounds_left > 1:
            advice = f"It will take more than one win. The most you can bet is {amount}."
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
            cards, stake = shown(hand.cards), hand.stakes.get(box.name, 0)
            natural = len(box.hands) == 1 and is_blackjack(total_of(cards), len(hand.cards))
            odds = parse_odds(game.rules.blackjack_pays) if natural else DOLLAR
            if box.name in totals:
                totals[box.name] += stake + stake * odds // DOLLAR + hand.tokens.get(box.name, 0)
    mine = totals.pop(question.bettor)
    words = f"If every hand still in wins, you finish {standing(mine, totals)}."
    behind = sum(each > mine for each in totals.values()) >= PLACES_THROUGH
    return f"{words} A double or a split would add to that." if behind else words


def on_bets(game: Tournament, names: list[str]) -> str | None:
    """The boldest of these players has a word about their bet, if it is big and has gone up."""
    note = game.note
    raised = {
        name: bet
        for name in names
        if game.seating.is_computer(name)
        and (bet := note.placed[name]) >= _BIG
        and bet > note.last.get(name, (0, 0))[0]
    }
    if not raised:
        return None
    name = max(raised, key=raised.__getitem__)
    return f"{name} bets {format_money(raised[name])}. {_one_of(game, RIVALS[name].bold)}"


def on_going_out(game: Tournament) -> str | None:
    names = [name for name, when in game.note.went_out.items() if when == game.note.played]
    words = [
        f"{name} is out. “{RIVALS[name].parting}”"
        if game.seating.is_computer(name)
        else f"{'You are' if name == PLAYER else f'{name} is'} out of chips."
        for name in names
    ]
    return words[0] if words else None


def on_results(game: Tournament) -> str | None:
    """The rival with the biggest win or loss has a word about it."""
    last = game.note.last
    nets = {name: last[name][1] for name in game.players if game.seating.is_computer(name)}
    name = max(nets, key=lambda each: abs(nets[each]), default=None)
    if not name or abs(nets[name]) < _BIG:
        return None
    rival, amount = RIVALS[name], format_money(abs(nets[name]))
    verb, lines = ("wins", rival.glad) if nets[name] > 0 else ("loses", rival.sore)
    return f"{name} {verb} {amount}. {_one_of(game, lines)}"


def _one_of(game: Tournament, lines: tuple[str, ...]) -> str:
    return f"“{lines[(draw_lot(game.note.seed) + game.note.played) % len(lines)]}”"
