"""What the player has been shown so far, which lags behind the game while cards are moving."""

from tui_blackjack.coach.seen import SeenCards
from tui_blackjack.engine import events as ev
from tui_blackjack.engine.money import Cents
from tui_blackjack.engine.questions import Ask
from tui_blackjack.game import commentary
from tui_blackjack.game.game import Game, in_front
from tui_blackjack.game.view import ShoeView, TableView
from tui_blackjack.game.wagers import BetPlace

_CardEvent = ev.CardDealt | ev.DealerDealt | ev.HoleCardTurned
_Payment = ev.Settled | ev.SideSettled


class ShownState:
    view: TableView
    seen: SeenCards

    def __init__(self, game: Game) -> None:
        self.game = game
        self.pending: list[ev.Event] = []  # have happened, and are still to be shown
        self._before_deal: dict[str, tuple[Cents, Cents]] = {}
        self._new_felt()
        self._take_stock()
        for event in game.round.events if game.round else ():
            self.view.apply(event)
        self.view.shoe = ShoeView.of(game.rules, game.shoes.shoe)

    def money(self, name: str) -> tuple[Cents, Cents]:
        """Someone's chips in hand, and their result since sitting down."""
        bankroll, won = self._before_deal.get(name, (self.game.bankroll(name), 0))
        return bankroll + self.view.moved[name], won

    def apply(self, event: ev.Event) -> None:
        self.pending.remove(event)
        self.view.apply(event)
        self.seen.watch(event)

    def apply_pending(self) -> None:
        for event in list(self.pending):
            self.apply(event)

    @property
    def enough_to_act(self) -> bool:
        """Whether the hand that waits, or else the round's result, can already be seen."""
        view, question = self.view, self.game.question
        if not self.pending or not view.in_round:
            return not self.pending
        if not question:
            people = self._before_deal.keys() & {*view.moved}
            unpaid = any(isinstance(e, _Payment) and e.bettor in people for e in self.pending)
            cards_to_come = any(isinstance(e, _CardEvent) for e in self.pending)
            return not cards_to_come or (bool(people) and not unpaid)
        for event in self.pending:
            # A key pressed while a hit is on its way was meant for that hand, not the next.
            if isinstance(event, ev.CardDealt) and view.boxes[event.box].own:
                hit = (event.box, event.hand) == view.active and not event.doubled
                if hit and view.active != (question.box, question.hand):
                    return False
        hands = view.boxes[question.box].hands
        needed = 2 if question.kind is Ask.PLAY else len(question.cards)
        dealt = len(hands) == question.hands and len(hands[question.hand].cards) >= needed
        return dealt and bool(view.dealer)

    def start_round(self) -> None:
        self._follow_rules()
        self._show_seating()
        self.view.notice, self.view.picked, self.view.picked_side = "", None, None

    def end_round(self) -> None:
        view = self.view
        view.say(*commentary.summary(view, self._before_deal))
        if not view.dealer:
            view.say("No cards left: the round is void, and bets return\nVoid: no cards left")
        if not self.game.shoes.shoe and view.rules.shuffle == "cut-card":
            view.notice = commentary.SHUFFLE_NEXT

    def show_bets(self, place: BetPlace, side: str | None, keep_result: bool) -> None:
        """Between rounds: the seats, the bets for the next round, and where chips go."""
        if not keep_result:
            self._follow_rules()
        game, view = self.game, self.view
        self._take_stock()
        # A finished round stays up as it was, even if the seats changed while it was played.
        if view.rules.boxes == game.rules.boxes and not (keep_result and self._seats_changed()):
            self._show_seating()
            behind = game.seating.seats[place.box] != place.bettor
            several = game.seating.company or len(game.wagers.standing) > 1
            view.picked = place if behind or several or side else None
            view.picked_side = side

    def _follow_rules(self) -> None:
        """Clear the felt if the rules have changed."""
        if self.view.rules != self.game.rules:
            self._new_felt()

    def _take_stock(self) -> None:
        game = self.game
        self._before_deal = {p.name: (p.bankroll, game.won[p.name]) for p in game.people}
        self.seen = SeenCards(game.rules, game.seen.cards)
        self.view.moved.clear()

    def new_shoe(self) -> None:
        self.view.clear()
        self.view.shoe, self.view.notice = ShoeView.of(self.game.rules), ""

    def _new_felt(self) -> None:
        self.view = TableView(self.game.rules)
        self.view.shoe = ShoeView.of(self.game.rules, self.game.shoes.shoe)
        self._show_seating()

    def _names(self) -> list[str]:
        game = self.game
        # Flags may have seated a round otherwise than what is saved.
        seats = in_front(game.round.bets) if game.round else game.seating.seats
        return [seats.get(number, "") for number in range(len(self.view.boxes))]

    def _seats_changed(self) -> bool:
        return self._names() != [box.name for box in self.view.boxes]

    def _show_seating(self) -> None:
        game, view = self.game, self.view
        if self._seats_changed():
            view.clear()
        for number, name in enumerate(self._names()):
            view.sit(number, name, own=bool(name) and not game.seating.is_computer(name))
        view.set_bets(() if game.round else game.wagers.bets())
