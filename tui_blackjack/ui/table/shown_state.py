"""What the player has been shown so far, which lags behind the game while cards are moving."""

from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine.events import Event
from tui_blackjack.engine.money import Cents
from tui_blackjack.game.game import Game, in_front
from tui_blackjack.game.view import ShoeView, TableView
from tui_blackjack.game.wagers import BetPlace
from tui_blackjack.ui.table import commentary


class ShownState:
    view: TableView
    seen: SeenCards

    def __init__(self, game: Game) -> None:
        self._game = game
        self._before_deal: dict[str, tuple[Cents, Cents]] = {}
        self._new_felt()
        self._take_stock()
        for event in game.round.events if game.round else ():
            self.view.apply(event)
        self.view.shoe = ShoeView.of(game.rules, game.shoes.shoe)

    def money(self, name: str) -> tuple[Cents, Cents]:
        """Someone's chips in hand, and their result since sitting down."""
        bankroll, won = self._before_deal.get(name, (self._game.bankroll(name), 0))
        return bankroll + self.view.moved[name], won

    def watch(self, event: Event) -> None:
        self.seen.watch(event)

    def start_round(self) -> None:
        self.follow_rules()
        self._show_seating()
        self.view.notice, self.view.picked = "", None

    def end_round(self) -> None:
        view = self.view
        view.say(*commentary.summary(view, self._before_deal))
        if not view.dealer:
            view.say("No cards left: the round is void, and bets return\nVoid: no cards left")
        if not self._game.shoes.shoe and view.rules.shuffle == "cut-card":
            view.notice = commentary.SHUFFLE_NEXT

    def follow_rules(self) -> None:
        """Between rounds, other rules get a clean felt."""
        if not self._game.round and self.view.rules != self._game.rules:
            self._new_felt()

    def rest(self, spot: BetPlace, totals: bool, keep_result: bool) -> None:
        """Nothing moves: show the question that waits, or else the bets for the next round."""
        game, view = self._game, self.view
        company = game.seating.company
        if question := game.question:
            view.active = (question.box, question.hand)
            view.say(*commentary.prompt(question, view, company, totals))
            return
        self._take_stock()
        # A finished round stays up as it was, even if the seats changed while it was played.
        if view.rules.boxes == game.rules.boxes and not (keep_result and self._seats_changed()):
            self._show_seating()
            behind = game.seating.seats[spot.box] != spot.bettor
            view.picked = spot if company or behind or len(game.wagers.standing) > 1 else None

    def _take_stock(self) -> None:
        game = self._game
        self._before_deal = {p.name: (p.bankroll, game.won[p.name]) for p in game.people}
        self.seen = SeenCards(game.rules.decks, game.seen.cards)
        self.view.moved.clear()

    def _new_felt(self) -> None:
        self.view = TableView(self._game.rules)
        self.view.shoe = ShoeView.of(self._game.rules, self._game.shoes.shoe)
        self._show_seating()

    def _names(self) -> list[str]:
        game = self._game
        # Flags may have seated a round otherwise than what is saved.
        seats = in_front(game.round.bets) if game.round else game.seating.seats
        return [seats.get(number, "") for number in range(len(self.view.boxes))]

    def _seats_changed(self) -> bool:
        return self._names() != [box.name for box in self.view.boxes]

    def _show_seating(self) -> None:
        game, view = self._game, self.view
        if self._seats_changed():
            view.clear()
        for number, name in enumerate(self._names()):
            view.sit(number, name, own=bool(name) and not game.seating.is_computer(name))
        view.set_bets(() if game.round else game.wagers.bets())
